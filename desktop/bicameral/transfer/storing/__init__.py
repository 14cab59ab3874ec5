"""Stores what an import has read in spicy, where it waits to be routed."""
