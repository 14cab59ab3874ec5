"""Dreams: runs that merge, link, prune and rewrite memories, each change a revision."""
