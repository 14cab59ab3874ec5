"""Move, erase and audit."""
