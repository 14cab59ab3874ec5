"""One encrypted, versioned SQLite file."""

import os
import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeAlias

import apsw
import sqlite_vec

Parameters: TypeAlias = Sequence[Any] | Mapping[str, Any]
Row: TypeAlias = dict[str, Any]


class Database:
    """A connection that threads take turns on. Transactions never span a model call or a socket."""

    def __init__(self, path: Path, key: bytes, migrations: Sequence[str]) -> None:
        self.path = path
        self._lock = threading.RLock()
        os.close(os.open(path, os.O_CREAT | os.O_RDWR, 0o600))
        self._connection = apsw.Connection(str(path))
        self._connection.pragma("key", "raw:" + key.hex())
        self._connection.set_busy_timeout(15_000)
        self._connection.enable_load_extension(True)
        self._connection.load_extension(sqlite_vec.loadable_path())
        self._connection.enable_load_extension(False)
        for name, value in (
            ("journal_mode", "wal"),
            ("synchronous", "full"),
            ("secure_delete", "on"),
            ("temp_store", "memory"),
            ("cache_size", -32_000),
        ):
            self._connection.pragma(name, value)
        with self.transaction():
            version = self.scalar("PRAGMA user_version")
            for number, script in enumerate(migrations[version:], version + 1):
                self.query(script)
                self.execute(f"PRAGMA user_version = {number}")

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Commits, synced, on leaving. A nested one is a savepoint."""
        with self._lock:
            outermost = not self._connection.in_transaction
            self.execute("BEGIN IMMEDIATE" if outermost else "SAVEPOINT nested")
            try:
                yield
                self.execute("COMMIT" if outermost else "RELEASE nested")
            except BaseException:
                if self._connection.in_transaction:
                    self.execute("ROLLBACK" if outermost else "ROLLBACK TO nested; RELEASE nested")
                raise

    def execute(self, sql: str, parameters: Parameters = ()) -> int:
        """Run a statement and return how many rows it changed."""
        with self._lock:
            self.query(sql, parameters)
            return self._connection.changes()

    def execute_many(self, sql: str, rows: Iterable[Parameters]) -> None:
        with self.transaction():
            self._connection.executemany(sql, rows).fetchall()

    def query(self, sql: str, parameters: Parameters = ()) -> list[tuple[Any, ...]]:
        with self._lock:
            return self._connection.execute(sql, parameters).fetchall()

    def rows(self, sql: str, parameters: Parameters = ()) -> list[Row]:
        """Like query, with each row keyed by column name."""
        with self._lock:
            cursor = self._connection.execute(sql, parameters)
            try:
                names = [name for name, _ in cursor.get_description()]
            except apsw.ExecutionCompleteError:
                return []
            return [dict(zip(names, row, strict=True)) for row in cursor]

    def scalar(self, sql: str, parameters: Parameters = ()) -> Any:
        """The first column of the first row, or None."""
        found = self.query(sql, parameters)
        return found[0][0] if found else None

    def version(self) -> tuple[int, int]:
        """Changes whenever this process or another one writes; caches and views watch it."""
        with self._lock:
            return self.scalar("PRAGMA data_version"), self._connection.total_changes()

    def truncate_log(self) -> None:
        """Move the write-ahead log into the file and empty it."""
        with self._lock:
            self._connection.wal_checkpoint(mode=apsw.SQLITE_CHECKPOINT_TRUNCATE)

    def close(self) -> None:
        with self._lock:
            self._connection.close()
