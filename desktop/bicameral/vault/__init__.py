"""Keys, encrypted files, snapshots and migrations."""
