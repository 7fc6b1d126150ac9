"""What a word is, and users' text files and tables."""
