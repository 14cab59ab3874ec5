"""Row changes, the revisions that undo them, and what was derived from what."""
