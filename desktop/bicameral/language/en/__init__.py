"""English: its words, clauses and dates."""
