"""Lets the chat pane's long reads take turns.

Each busy thread takes a share of Python's lock from the window's, and a send starts them together.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

_turn = threading.Lock()


@contextmanager
def one_at_a_time() -> Iterator[None]:
    with _turn:
        yield
