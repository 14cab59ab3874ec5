"""Dialogs for moving and erasing."""
