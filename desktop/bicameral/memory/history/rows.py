"""Writes to any table with an `id`, in a form that a revision can record and reverse."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from bicameral.vault.database import Database, Row

# Stands for a list in SQL, however long: `WHERE id IN {EACH}` with `listed(ids)`.
EACH = "(SELECT value FROM json_each(?))"


def listed(values: Iterable[str | int]) -> str:
    return json.dumps(list(values))


@dataclass(frozen=True)
class RowChange:
    """An insertion has no before and a deletion no after; an update has the changed columns."""

    table: str
    id: str
    before: Row | None
    after: Row | None

    def inverse(self) -> "RowChange":
        return RowChange(self.table, self.id, self.after, self.before)


class Rows:
    """Inserts, updates and deletes rows.

    Table and column names are checked against the schema, so they may come from stored data.
    """

    def __init__(self, db: Database, indexers: Mapping[str, Callable[[Row], str]]) -> None:
        self._db = db
        self._indexers = indexers  # per table, what computes its `terms` column
        self._columns: dict[str, tuple[str, ...]] = {}
        self._captures: list[list[RowChange]] = []

    def columns(self, table: str) -> tuple[str, ...]:
        """The columns that callers write: all but the computed ones."""
        if table not in self._columns:
            names = self._db.query("SELECT name FROM pragma_table_info(?)", (table,))
            if not names:
                raise KeyError(table)
            computed = "terms" if table in self._indexers else None
            self._columns[table] = tuple(name for (name,) in names if name != computed)
        return self._columns[table]

    def get(self, table: str, id: str) -> Row | None:
        names = ", ".join(f'"{name}"' for name in self.columns(table))
        found = self._db.rows(f"SELECT {names} FROM {table} WHERE id = ?", (id,))
        return found[0] if found else None

    def insert(self, table: str, row: Row) -> int:
        """Returns the new row's sequence number."""
        values = self._checked(table, row) | self._terms(table, row)
        names = ", ".join(f'"{name}"' for name in values)
        marks = ", ".join("?" * len(values))
        with self._db.transaction():
            sql = f"INSERT INTO {table} ({names}) VALUES ({marks}) RETURNING rowid"
            seq: int = self._db.scalar(sql, tuple(values.values()))
            self._record(RowChange(table, row["id"], None, dict(row)))
        return seq

    def update(self, table: str, id: str, /, **columns: Any) -> None:
        """Does nothing to a row that is gone or already has these values."""
        self._checked(table, columns)
        with self._db.transaction():
            row = self.get(table, id)
            changed = {name: value for name, value in columns.items() if row and row[name] != value}
            if row is None or not changed:
                return
            values = changed | self._terms(table, row | changed)
            assignments = ", ".join(f'"{name}" = ?' for name in values)
            self._db.execute(
                f"UPDATE {table} SET {assignments} WHERE id = ?", (*values.values(), id)
            )
            self._record(RowChange(table, id, {name: row[name] for name in changed}, changed))

    def delete(self, table: str, id: str) -> None:
        with self._db.transaction():
            row = self.get(table, id)
            if row is not None:
                self._db.execute(f"DELETE FROM {table} WHERE id = ?", (id,))
                self._record(RowChange(table, id, row, None))

    def apply(self, change: RowChange) -> None:
        if change.after is None:
            self.delete(change.table, change.id)
        elif change.before is not None:
            self.update(change.table, change.id, **change.after)
        elif self.get(change.table, change.id) is None:
            self.insert(change.table, change.after)

    @contextmanager
    def capture(self) -> Iterator[list[RowChange]]:
        """A transaction that lists its writes. Its lock keeps other threads' writes out."""
        with self._db.transaction():
            self._captures.append([])
            try:
                yield self._captures[-1]
            finally:
                self._captures.pop()

    def _record(self, change: RowChange) -> None:
        if self._captures:
            self._captures[-1].append(change)

    def _checked(self, table: str, row: Row) -> Row:
        unknown = row.keys() - set(self.columns(table))
        if unknown:
            raise KeyError(f"{table} has no column {sorted(unknown)}")
        return row

    def _terms(self, table: str, row: Row) -> Row:
        indexer = self._indexers.get(table)
        return {"terms": indexer(row)} if indexer else {}
