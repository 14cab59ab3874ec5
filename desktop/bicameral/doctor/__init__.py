"""Checks a profile's keys, files, indexes, models, ledger and backups."""
