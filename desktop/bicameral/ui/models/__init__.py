"""Downloading, choosing and removing local models."""
