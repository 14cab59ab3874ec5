"""Reads Word, PDF and Excel files as Markdown."""
