"""Chooses the memories that a model is shown, asks it, and judges its text."""
