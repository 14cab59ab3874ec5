"""Detects what this computer and this build of the app can run."""
