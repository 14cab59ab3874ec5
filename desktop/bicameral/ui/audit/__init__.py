"""The Audit pane, and the review of a request before it is sent."""
