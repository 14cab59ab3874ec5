"""Turns files into records. Nothing here touches a profile."""
