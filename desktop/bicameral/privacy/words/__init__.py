"""Finds the words and spellings by which something that must go can be recognised."""
