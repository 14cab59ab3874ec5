"""Which hemisphere text belongs to, and why."""
