"""The SQL of moving and erasing, for one hemisphere at a time."""
