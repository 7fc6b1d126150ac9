"""A statement's way: letters, spelling, dialect, syntax, relevance. Each check records its faults and doubts."""
