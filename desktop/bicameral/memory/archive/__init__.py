"""Conversations, their turns, and the passages by which they are found."""
