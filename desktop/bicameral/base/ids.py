"""Row identity."""

import secrets


def new_id() -> str:
    """A random id, which says nothing of when or where its row was made."""
    return secrets.token_hex(8)
