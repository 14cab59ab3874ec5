"""The keyword and vector indexes, and their checks."""
