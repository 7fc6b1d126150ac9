"""The referee's checks, one to a file. Each reads a statement and records its faults and doubts."""
