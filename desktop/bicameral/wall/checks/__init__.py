"""The checks that need no model: credentials, numbers and always-private entries."""
