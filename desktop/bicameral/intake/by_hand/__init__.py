"""Changes that the user makes by hand: to facts, the sheet, or many memories at once."""
