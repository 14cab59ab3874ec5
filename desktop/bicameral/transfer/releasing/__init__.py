"""Routes an import's items, and releases the approved ones to safe."""
