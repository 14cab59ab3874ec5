"""The Dreams pane."""
