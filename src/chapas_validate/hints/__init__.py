"""Statements and words that the referee would accept. Start reading at `hinter.py`."""
