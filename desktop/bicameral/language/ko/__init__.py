"""Korean: its words, clauses and dates. Only terms, names and wordings need Kiwi."""
