"""Locks between processes. SQLite's are used: shared or exclusive on every system, and
released by the system when a process dies."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import apsw

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.vault import cipher
from bicameral.vault.faults import explained

IN_USE = Phrase(
    "vault.in_use",
    "This profile is open in another Bicameral window or command, so nothing was changed; "
    "close the other one and try again.",
)

_WAIT_MS = 60_000


def _connect(path: Path) -> apsw.Connection:
    cipher.create_private(path)
    connection = apsw.Connection(str(path))
    connection.set_busy_timeout(_WAIT_MS)
    connection.pragma("journal_mode", "memory")
    return connection


@contextmanager
def changing_keys(folder: Path) -> Iterator[None]:
    """One process or thread at a time rewrites the key file. Not reentrant."""
    with explained(folder), closing(_connect(folder / ".keys.lock")) as connection:
        connection.execute("BEGIN EXCLUSIVE")
        yield


class OpenProfileLock:
    """A shared lock, held by every process that has the profile open."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        with explained(folder):
            self._connection = _connect(folder / ".open.lock")
            self._share()

    def _share(self) -> None:
        self._connection.set_busy_timeout(_WAIT_MS)
        self._connection.execute("BEGIN; SELECT count(*) FROM sqlite_schema").fetchall()

    @contextmanager
    def alone(self) -> Iterator[None]:
        """Keep others out, or refuse if there are any. Call it under `changing_keys`."""
        self._connection.execute("ROLLBACK")
        self._connection.set_busy_timeout(0)
        try:
            try:
                self._connection.execute("BEGIN EXCLUSIVE")
            except apsw.BusyError:
                raise UserError(IN_USE()) from None
            yield
        finally:
            if self._connection.in_transaction:
                self._connection.execute("ROLLBACK")
            self._share()

    def close(self) -> None:
        self._connection.close()
