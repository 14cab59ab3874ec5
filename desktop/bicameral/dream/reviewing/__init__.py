"""Accepts, rejects and reverts a dream's changes, and reports on a store's health."""
