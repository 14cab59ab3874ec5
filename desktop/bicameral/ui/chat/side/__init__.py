"""The side pane: what a model is given, and the task list."""
