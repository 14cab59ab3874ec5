"""The model files on disk: which are known, and what they say of themselves."""
