"""Finding the memories that matter for a message."""
