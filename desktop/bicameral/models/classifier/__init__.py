"""The one classifier type, with its training lines and its trainer."""
