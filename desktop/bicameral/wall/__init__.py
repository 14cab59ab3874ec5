"""Decides which hemisphere a text belongs to, and says why."""
