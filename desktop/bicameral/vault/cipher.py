"""Connections to encrypted SQLite files, and whole-file copies of them."""

import os
from contextlib import closing, suppress
from pathlib import Path

import apsw

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.base.paths import sync_folder
from bicameral.vault.faults import explained

BUSY_TIMEOUT_MS = 15_000
STATEMENTS = 400  # kept compiled; a turn uses more than the default 100
COMPANIONS = ("-wal", "-shm", "-journal")

WOULD_OVERWRITE = Phrase("vault.would_overwrite", "{path} already exists; choose another name.")


def create_private(path: Path) -> None:
    """Make an empty file, mode 0600, unless there is one."""
    # Exclusive, because closing any descriptor of a file drops this process's SQLite locks on it.
    with suppress(FileExistsError):
        os.close(os.open(path, os.O_CREAT | os.O_EXCL | os.O_WRONLY, 0o600))


def connect(path: Path, key: bytes) -> apsw.Connection:
    """Open an existing file. Writes nothing, and fails if the key does not fit."""
    connection = apsw.Connection(
        str(path), flags=apsw.SQLITE_OPEN_READWRITE, statementcachesize=STATEMENTS
    )
    try:
        connection.pragma("cipher", "chacha20")
        connection.pragma("key", "raw:" + key.hex())
        connection.set_busy_timeout(BUSY_TIMEOUT_MS)
        connection.pragma("temp_store", "memory")
        connection.pragma("synchronous", "full")
        connection.pragma("fullfsync", "on")  # macOS; it covers checkpoints too
        connection.pragma("secure_delete", "on")
    except BaseException:
        connection.close()
        raise
    return connection


def create_empty(path: Path, key: bytes) -> None:
    """Make a database with one encrypted page, so that a file of no bytes is always a fault."""
    with explained(path):
        create_private(path)
        with closing(connect(path, key)) as connection:
            connection.pragma("journal_mode", "wal")


def copy(source: Path, key: bytes, target: Path, target_key: bytes) -> None:
    """Write a synced copy of one committed state, page for page. Writers are not held up."""
    if target.exists():
        raise UserError(WOULD_OVERWRITE(path=str(target)))
    with explained(source), closing(connect(source, key)) as reader:
        try:
            with explained(target):
                create_private(target)
                _copy_pages(reader, target, target_key)
                sync_folder(target.parent)
        except BaseException as error:
            remove(target)
            # The copy reads and writes in one call; a bad page can only be the source's.
            if isinstance(error.__cause__, apsw.CorruptError | apsw.NotADBError):
                raise error.__cause__ from None
            raise


def _copy_pages(reader: apsw.Connection, target: Path, key: bytes) -> None:
    with closing(connect(target, key)) as writer, writer.backup("main", reader, "main") as backup:
        backup.step()


def is_readable(path: Path, key: bytes) -> bool:
    """Whether every page in use decrypts and is authentic."""
    with explained(path):
        try:
            with closing(connect(path, key)) as connection:
                connection.execute("SELECT count(*) FROM dbstat").fetchall()
        except (apsw.CorruptError, apsw.NotADBError):
            return False
    return True


def inconsistencies(path: Path, key: bytes) -> list[str]:
    """What SQLite's integrity check finds."""
    with explained(path):
        try:
            with closing(connect(path, key)) as connection:
                found = [str(row[0]) for row in connection.execute("PRAGMA integrity_check")]
        except (apsw.CorruptError, apsw.NotADBError) as error:
            return [str(error)]
    return [] if found == ["ok"] else found


def remove(path: Path) -> None:
    """Delete a database together with its log."""
    for suffix in ("", *COMPANIONS):
        path.with_name(path.name + suffix).unlink(missing_ok=True)
