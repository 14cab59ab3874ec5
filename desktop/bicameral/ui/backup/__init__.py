"""Backing up, restoring and the doctor, in the window."""
