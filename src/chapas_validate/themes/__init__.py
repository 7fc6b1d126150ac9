"""What a statement is about: Consignas, and the picture game's associations."""
