"""Answers questions about what left, from the ledger and the two hemispheres."""
