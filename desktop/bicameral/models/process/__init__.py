"""Code that runs only inside a model process."""
