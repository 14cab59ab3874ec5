"""Facts, read off the claims that memories make."""
