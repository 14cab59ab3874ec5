"""Placeholders that leave in place of contact details, and are turned back in the reply."""
