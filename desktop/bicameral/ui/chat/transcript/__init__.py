"""A conversation on screen, drawn only where it is in view."""
