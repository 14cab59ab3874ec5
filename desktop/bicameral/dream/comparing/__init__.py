"""Compares memories without a language model."""
