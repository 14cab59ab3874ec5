"""Judges what a text means: alone, in its conversation, and beside private memories."""
