"""Backups: the file, making and keeping them, and restoring one."""
