"""One encrypted, versioned SQLite file."""

import threading
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NoReturn, TypeAlias

import apsw
import sqlite_vec

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.vault import cipher
from bicameral.vault.faults import BUSY, explain, explained

Parameters: TypeAlias = Sequence[Any] | Mapping[str, Any]
Row: TypeAlias = dict[str, Any]

_IN_MEMORY = Path(":memory:")

NEWER_VERSION = Phrase(
    "vault.newer_version",
    "{path} was written by a newer version of Bicameral and was left as it is; "
    "update Bicameral to open it.",
)
LOG_NOT_TRUNCATED = Phrase(
    "vault.log_not_truncated",
    "Old data remains in the log of {path} because something is still reading it; "
    "close other Bicameral windows and commands, then try again.",
)


class Database:
    """One encrypted SQLite file, on a connection that threads take turns on.

    Opening it runs its migrations, and refuses a newer format. Commits are synced. A full disk, a
    damaged file or a lock that another process keeps raises UserError. A transaction must never
    span a model call or a socket.
    """

    def __init__(
        self,
        path: Path,
        key: bytes,
        migrations: Sequence[str],
        before_migration: Callable[[], None] | None = None,
    ) -> None:
        self.path = path
        self.key = key
        self.closed = False
        self._lock = threading.RLock()
        self._earlier_changes = 0
        self._minor_changes = 0
        self._depth = 0
        self._aborted_by: Exception | None = None
        if path != _IN_MEMORY:
            with explained(path):
                cipher.create_private(path)
        self._connect()
        try:
            self._migrate(migrations, before_migration)
        except BaseException:
            self.close()
            raise

    @classmethod
    def in_memory(cls, migrations: Sequence[str]) -> "Database":
        """A database that never touches the disk."""
        return cls(_IN_MEMORY, b"", migrations)

    def _connect(self) -> None:
        with explained(self.path):
            if self.path == _IN_MEMORY:
                self._connection = apsw.Connection(str(_IN_MEMORY))
                self._connection.pragma("temp_store", "memory")
            else:
                self._connection = cipher.connect(self.path, self.key)
            self._connection.enable_load_extension(True)
            self._connection.load_extension(sqlite_vec.loadable_path())
            self._connection.enable_load_extension(False)
            self._connection.pragma("cache_size", -32_000)
            # Otherwise SQLite compiles a statement again for each new value that is bound to it.
            self._connection.config(apsw.SQLITE_DBCONFIG_ENABLE_QPSG, 1)

    def _migrate(self, migrations: Sequence[str], before: Callable[[], None] | None) -> None:
        """Migrations are only ever appended; the file's user_version counts those it has had."""
        found = self._format(len(migrations))
        self.query("PRAGMA journal_mode = wal")
        if before and 0 < found < len(migrations):
            before()
        for number, script in enumerate(migrations[found:], found + 1):
            with self.transaction():
                # Another process may have got here first.
                if self._format(len(migrations)) < number:
                    self.query(script)
                    self.query(f"PRAGMA user_version = {number}")

    def _format(self, newest: int) -> int:
        found: int = self.scalar("PRAGMA user_version")
        if found > newest:
            raise UserError(NEWER_VERSION(path=str(self.path)))
        return found

    def _fail(self, error: apsw.Error) -> NoReturn:
        fault = explain(error, self.path)
        if self._depth and not self._connection.in_transaction:
            # SQLite rolled everything back. A caller that went on would commit the second half.
            self._aborted_by = fault or error
        if fault:
            raise fault from error
        raise error

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Commits, synced, on leaving. A nested one is a savepoint."""
        with self._lock:
            outermost = not self._connection.in_transaction
            self.query("BEGIN IMMEDIATE" if outermost else "SAVEPOINT nested")
            self._depth += 1
            try:
                yield
                self.query("COMMIT" if outermost else "RELEASE nested")
            except BaseException:
                if self._connection.in_transaction:
                    self.query("ROLLBACK" if outermost else "ROLLBACK TO nested; RELEASE nested")
                raise
            finally:
                self._depth -= 1
                if not self._depth:
                    self._aborted_by = None

    def execute(self, sql: str, parameters: Parameters = ()) -> int:
        """Run a statement and return how many rows it changed."""
        with self._lock:
            self.query(sql, parameters)
            return self._connection.changes()

    def execute_many(self, sql: str, rows: Iterable[Parameters]) -> None:
        with self.transaction():
            try:
                self._connection.executemany(sql, rows).fetchall()
            except apsw.Error as error:
                self._fail(error)

    def query(self, sql: str, parameters: Parameters = ()) -> list[tuple[Any, ...]]:
        with self._lock:
            if self._aborted_by:
                raise self._aborted_by
            try:
                return self._connection.execute(sql, parameters).fetchall()
            except apsw.Error as error:
                self._fail(error)

    def rows(self, sql: str, parameters: Parameters = ()) -> list[Row]:
        """Like query, with each row keyed by column name."""
        with self._lock:
            if self._aborted_by:
                raise self._aborted_by
            try:
                cursor = self._connection.execute(sql, parameters)
                names = [name for name, _ in cursor.get_description()]
                return [dict(zip(names, row, strict=True)) for row in cursor]
            except apsw.ExecutionCompleteError:
                return []
            except apsw.Error as error:
                self._fail(error)

    def scalar(self, sql: str, parameters: Parameters = ()) -> Any:
        """The first column of the first row, or None."""
        found = self.query(sql, parameters)
        return found[0][0] if found else None

    def version(self) -> tuple[int, int]:
        """Changes whenever this process or another one writes; caches and views watch it."""
        with self._lock:
            changes = self._earlier_changes + self._connection.total_changes()
            return self.scalar("PRAGMA data_version"), changes

    def major_version(self) -> tuple[int, int]:
        """Like `version`, but it overlooks what this process wrote in a `minor_transaction`."""
        with self._lock:
            others, own = self.version()
            return others, own - self._minor_changes

    @contextmanager
    def minor_transaction(self) -> Iterator[None]:
        """For what no route or prompt reads, such as a draft."""
        with self._lock:
            before = self._connection.total_changes()
            with self.transaction():
                yield
            self._minor_changes += self._connection.total_changes() - before

    def truncate_log(self) -> None:
        """Move the write-ahead log into the file and empty it, or raise."""
        deadline = time.monotonic() + cipher.BUSY_TIMEOUT_MS / 1000
        with self._lock:
            # SQLite waits for readers and writers, but not for another checkpoint.
            while self.scalar("PRAGMA wal_checkpoint(TRUNCATE)"):
                if time.monotonic() > deadline:
                    raise UserError(LOG_NOT_TRUNCATED(path=str(self.path)))
                time.sleep(0.02)

    def snapshot(self, target: Path) -> None:
        """Write what is committed now to a new file under the same key, while work goes on."""
        cipher.copy(self.path, self.key, target, self.key)

    def check_integrity(self) -> list[str]:
        """What SQLite finds wrong, reading from the disk rather than the cache. Empty if sound."""
        return cipher.inconsistencies(self.path, self.key)

    @contextmanager
    def disconnected(self) -> Iterator[None]:
        """Let go of the file so that it can be replaced and `key` changed. Other threads wait."""
        if not self._lock.acquire(timeout=cipher.BUSY_TIMEOUT_MS / 1000):
            raise UserError(BUSY(path=str(self.path)))
        try:
            if self._connection.in_transaction:
                raise RuntimeError("A file cannot be replaced inside a transaction")
            self._earlier_changes += self._connection.total_changes() + 1
            self._connection.close()
            try:
                yield
            except BaseException:
                with suppress(UserError):
                    self._connect()
                raise
            self._connect()
        finally:
            self._lock.release()

    def close(self) -> None:
        with self._lock:
            self.closed = True
            self._connection.close()
