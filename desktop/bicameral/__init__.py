"""Bicameral: an assistant that remembers you and keeps the private half on your machine."""

__version__ = "0.1.0"
