"""Writing a message, and seeing where it will go."""
