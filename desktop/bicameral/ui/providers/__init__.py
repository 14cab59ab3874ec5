"""Adding and changing cloud providers."""
