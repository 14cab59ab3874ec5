"""Model processes, providers and downloads."""
