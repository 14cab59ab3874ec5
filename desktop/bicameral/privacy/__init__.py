"""Moves items between the hemispheres, erases them, and audits what left."""
