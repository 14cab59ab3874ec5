"""Decides which words of a chat message become memories, and stores them."""
