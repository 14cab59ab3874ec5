"""The phases of a dream. Each works on one hemisphere, through its journal."""
