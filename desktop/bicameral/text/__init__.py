"""Words, dates, the linter and the diff, in English and Korean."""
