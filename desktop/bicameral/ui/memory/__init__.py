"""The Memory pane: the browser, facts, the core sheet, the review queue and trial recall."""
