"""Finds the dates in what people say, and reads those in imported files."""
