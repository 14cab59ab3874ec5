"""All that the app knows about words. Nothing here needs a model."""
