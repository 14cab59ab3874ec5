"""Writes exports, in the app's own format and as Markdown."""
