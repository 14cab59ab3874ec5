"""The plain values in which every language reports dates and facts."""
