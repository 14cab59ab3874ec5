"""Labels memories with facts."""
