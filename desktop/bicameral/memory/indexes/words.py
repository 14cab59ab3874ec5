"""The keyword index over memories, turns or passages."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from bicameral.memory.history.rows import listed
from bicameral.memory.indexes.sign_bits import Seqs
from bicameral.vault.database import Database

_PAGES = 200  # merged in one transaction


def _quoted(term: str) -> str:
    return '"' + term.replace('"', '""') + '"'


class WordIndex:
    """Takes terms from `language.words.index_terms`, and gives sequence numbers."""

    def __init__(self, db: Database, name: str) -> None:
        self._db = db
        self._table = f"{name}_words"

    def holding(self, terms: Sequence[str], limit: int = -1) -> list[Seqs]:
        """For each term, the rows with it, newest first."""
        return self._matching([_quoted(term) for term in terms], limit)

    def known(self, terms: Iterable[str]) -> set[str]:
        """Those of the terms that some row has."""
        terms = list(terms)
        return {term for term, rows in zip(terms, self.holding(terms, 1), strict=True) if len(rows)}

    def holding_near(self, terms: Sequence[str], prefix: str, limit: int) -> Seqs:
        """The newest rows with any of the terms, or with one that begins with the prefix."""
        query = " OR ".join([*map(_quoted, terms), _quoted(prefix) + "*"])
        return self._matching([query], limit)[0]

    def holding_all(
        self, terms: Sequence[str], *, last_is_prefix: bool = False, limit: int = -1
    ) -> list[int]:
        """The rows with every term, newest first."""
        if not terms:
            return []
        query = " ".join(map(_quoted, terms)) + ("*" if last_is_prefix else "")
        return list(self._matching([query], limit)[0].tolist())

    def last_row(self) -> int:
        return int(self._db.scalar(f"SELECT max(id) FROM {self._table}_docsize") or 0)

    def merge_segments(self) -> Iterator[None]:
        """In short steps. Each write leaves a segment, and a search reads a page of every one."""
        sql, pages = f"INSERT INTO {self._table} ({self._table}, rank) VALUES ('merge', ?)", -_PAGES
        while True:
            with self._db.transaction():
                before = self._db.version()[1]
                self._db.execute(sql, (pages,))
                if self._db.version()[1] - before < 2:  # how FTS5 says that it had nothing to do
                    return
            pages = _PAGES  # go on with that merge, rather than begin another
            yield

    def rebuild(self) -> None:
        self._db.execute(f"INSERT INTO {self._table} ({self._table}) VALUES ('rebuild')")

    def _matching(self, queries: list[str], limit: int) -> list[Seqs]:
        rows = f"SELECT rowid AS seq FROM {self._table} WHERE {self._table} MATCH value"
        joined = f"SELECT group_concat(seq, ' ') FROM ({rows} ORDER BY rowid DESC LIMIT ?)"
        sql = f"SELECT ({joined}) FROM json_each(?) ORDER BY key"
        found = self._db.query(sql, (limit, listed(queries))) if queries else []
        return [np.fromstring(seqs or "", dtype=np.int64, sep=" ") for (seqs,) in found]
