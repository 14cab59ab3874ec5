"""A hemisphere and all its SQL."""
