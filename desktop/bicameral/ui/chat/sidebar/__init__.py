"""The list of conversations, and its menu."""
