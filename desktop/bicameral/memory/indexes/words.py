"""The keyword index over memories, turns or passages."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from bicameral.vault.database import Database


def _quoted(term: str) -> str:
    return '"' + term.replace('"', '""') + '"'


class WordIndex:
    """Takes terms from `language.words.index_terms`, and gives sequence numbers."""

    def __init__(self, db: Database, name: str) -> None:
        self._db = db
        self._table = f"{name}_words"

    def holding(self, term: str) -> NDArray[np.int64]:
        """Every row with the term, ascending."""
        sql = f"SELECT group_concat(rowid, ' ') FROM {self._table} WHERE {self._table} MATCH ?"
        return np.fromstring(self._db.scalar(sql, (_quoted(term),)) or "", dtype=np.int64, sep=" ")

    def holding_near(self, terms: Sequence[str], prefix: str, limit: int) -> NDArray[np.int64]:
        """The newest rows with any of the terms, or with one that begins with the prefix."""
        query = " OR ".join([*map(_quoted, terms), _quoted(prefix) + "*"])
        sql = f"SELECT rowid FROM {self._table} WHERE {self._table} MATCH ?"
        found = self._db.query(f"{sql} ORDER BY rowid DESC LIMIT ?", (query, limit))
        return np.array([seq for (seq,) in found], np.int64)

    def holding_all(
        self, terms: Sequence[str], *, last_is_prefix: bool = False, limit: int = -1
    ) -> list[int]:
        """The rows with every term, newest first."""
        if not terms:
            return []
        query = " ".join(map(_quoted, terms)) + ("*" if last_is_prefix else "")
        sql = f"SELECT rowid FROM {self._table} WHERE {self._table} MATCH ?"
        found = self._db.query(f"{sql} ORDER BY rowid DESC LIMIT ?", (query, limit))
        return [seq for (seq,) in found]

    def rebuild(self) -> None:
        self._db.execute(f"INSERT INTO {self._table} ({self._table}) VALUES ('rebuild')")
