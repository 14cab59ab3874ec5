"""From starting the program to an open profile."""
