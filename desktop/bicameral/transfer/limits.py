"""The size limits of an import. The manual lists these."""

RECORD_CHARACTERS = 32_000_000  # one conversation, or one line of JSON Lines
MESSAGE_CHARACTERS = 2_000_000
CELL_CHARACTERS = 1_000_000
LABEL_CHARACTERS = 300  # a heading, a title, a speaker; longer ones are cut
NOTEBOOK_BYTES = 20 * 2**20
DOCUMENT_BYTES = 100 * 2**20  # Word, PDF, and the text of a messenger or a Takeout
DOCUMENT_PAGES = 2000
JSON_DEPTH = 900
ZIP_DEPTH = 3
ZIP_RATIO = 200  # checked only beyond ZIP_FREE_BYTES, since a small file may be very repetitive
ZIP_FREE_BYTES = 100 * 2**20
TOTAL_BYTES = 50 * 2**30
FILES = 200_000
