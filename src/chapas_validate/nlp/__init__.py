"""All that touches spaCy: its tokeniser, its parser and its vectors."""
