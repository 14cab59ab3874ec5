"""Reads a conversation into rows of plain data, off the window's thread."""
