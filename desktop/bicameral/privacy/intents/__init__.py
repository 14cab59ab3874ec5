"""Carries out a recorded move or erase, in steps that can be repeated after a crash."""
