"""What the user changes by hand: facts and the sheet, many memories at once, merges and splits."""
