"""Rules that read what a text says about facts. They know nothing of what is stored."""
