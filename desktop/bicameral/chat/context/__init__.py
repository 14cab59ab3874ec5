"""Builds what one request gives the model: the prompt, its notes and its budget."""
