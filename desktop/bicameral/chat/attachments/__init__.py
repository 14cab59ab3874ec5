"""Reads the files and pictures that are attached to a message."""
