"""Words, dates, the diff and the linter: English and Korean, with no model."""
