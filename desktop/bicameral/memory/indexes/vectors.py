"""The vector index over memories or passages: sign bits in RAM choose, sqlite-vec scores."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from bicameral.memory.history.rows import EACH, listed
from bicameral.memory.indexes.sign_bits import Seqs, SignBits, highest, packed_signs
from bicameral.models.interface import Vector
from bicameral.vault.database import Database

RESCORED = 300
NEAR_FOR_EACH_RESCORED = 7
_PAGE = 100_000  # serials read at a time, which bounds the memory that loading takes


class _Cache(NamedTuple):
    """Every active vector's signs, as of one state of the table. It is disposable."""

    embedder: str
    generation: int
    last_serial: int
    signs: SignBits


def _blob(vector: Vector) -> bytes:
    return np.asarray(vector, dtype="<f4").tobytes()


class VectorIndex:
    """Items are the sequence numbers of rows. Only vectors of the named embedder count."""

    def __init__(self, db: Database, name: str) -> None:
        self._db = db
        self._name = name
        self._table = f"{name}_vectors"
        self._cache: _Cache | None = None

    def put(self, item: int, embedder: str, vector: Vector) -> None:
        # A new serial is how caches learn of the addition.
        with self._db.transaction():
            active = self._db.scalar(
                f"DELETE FROM {self._table} WHERE item = ? RETURNING active", (item,)
            )
            if active is not None:
                self._db.execute(
                    f"INSERT INTO {self._table} (item, active, embedder, signs, vector)"
                    " VALUES (?, ?, ?, ?, ?)",
                    (item, active, embedder, packed_signs(vector), _blob(vector)),
                )

    def get(self, items: Iterable[int], embedder: str) -> dict[int, Vector]:
        sql = f"SELECT item, vector FROM {self._table} WHERE item IN {EACH} AND +embedder = ?"
        found = self._db.query(sql, (listed(items), embedder))
        return {item: np.frombuffer(blob, dtype="<f4") for item, blob in found}

    def pending(self, embedder: str, limit: int = -1) -> list[int]:
        """Active rows that lack this embedder's vector, the newest first."""
        select = f"SELECT item FROM {self._table} WHERE active = 1 AND embedder"
        sql = f"{select} < ?1 UNION ALL {select} > ?1 ORDER BY 1 DESC LIMIT ?2"
        return [item for (item,) in self._db.query(sql, (embedder, limit))]

    def similarities(self, query: Vector, embedder: str, items: Iterable[int]) -> dict[int, float]:
        """The exact cosine of each of these items that has a vector."""
        if not (items := list(items)):
            return {}
        found = self._db.query(
            f"SELECT item, 1 - vec_distance_cosine(vector, ?) FROM {self._table}"
            f" WHERE item IN {EACH} AND +embedder = ?",
            (_blob(query), listed(items), embedder),
        )
        return {item: cosine or 0.0 for item, cosine in found}

    def nearest(
        self, query: Vector, embedder: str, limit: int, among: Seqs | None = None
    ) -> list[tuple[int, float]]:
        """Items and their cosines, best first."""
        signs, count = self.signs(embedder), max(RESCORED, limit)
        signs = signs if among is None else signs.among(among)
        near = signs.near(query, NEAR_FOR_EACH_RESCORED * count)
        likeliest = near[highest(signs.cosines(query, near), count)]
        cosines = self.similarities(query, embedder, likeliest.tolist())
        return sorted(cosines.items(), key=lambda pair: (-pair[1], -pair[0]))[:limit]

    def signs(self, embedder: str) -> SignBits:
        generation, last_serial = self._db.query(
            f"SELECT generation, (SELECT coalesce(max(serial), 0) FROM {self._table})"
            " FROM vector_generations WHERE name = ?",
            (self._name,),
        )[0]
        cache = self._cache
        if not cache or cache[:2] != (embedder, generation) or cache.last_serial > last_serial:
            cache = self._cache = _Cache(embedder, generation, 0, SignBits.joined([]))
        if cache.last_serial < last_serial:
            starts = range(cache.last_serial, last_serial, _PAGE)
            added = [self._read(embedder, at, min(at + _PAGE, last_serial)) for at in starts]
            signs = SignBits.joined([cache.signs, *added])
            cache = self._cache = _Cache(embedder, generation, last_serial, signs)
        return cache.signs

    def _read(self, embedder: str, after: int, through: int) -> SignBits:
        # Two concatenations load far faster than a Python row for each vector.
        numbers, bits = self._db.query(
            "SELECT group_concat(item, ' '), CAST(group_concat(signs, '') AS BLOB)"
            f" FROM {self._table} WHERE active = 1 AND embedder = ? AND serial > ? AND serial <= ?",
            (embedder, after, through),
        )[0]
        if not numbers:
            return SignBits.joined([])
        return SignBits.unpacked(np.fromstring(numbers, dtype=np.int64, sep=" "), bits)
