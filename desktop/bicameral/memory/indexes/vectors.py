"""The vector index over memories or passages: sign bits in RAM choose, sqlite-vec scores."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from bicameral.memory.history.rows import EACH, listed
from bicameral.models.interface import Vector
from bicameral.vault.database import Database

# The Hamming distance keeps this many times the rows that the query's floats, held against their
# signs, then pass on to be scored exactly.
COARSE_FACTOR = 7
FINE_CANDIDATES = 300


@dataclass(frozen=True)
class _Signs:
    """A disposable cache of every active vector's sign bits."""

    embedder: str
    generation: int
    last_serial: int
    items: NDArray[np.int64]
    words: NDArray[np.uint64]  # a column an item, so that each comparison is one long run


def _sign_bits(vector: Vector) -> bytes:
    packed = np.packbits(vector > 0).tobytes()
    return packed + bytes(-len(packed) % 8)


def _blob(vector: Vector) -> bytes:
    return np.asarray(vector, dtype="<f4").tobytes()


def _best(scores: NDArray[np.generic], count: int) -> NDArray[np.intp]:
    if len(scores) <= count:
        return np.arange(len(scores))
    return np.argpartition(scores, len(scores) - count)[-count:]


def _candidates(signs: _Signs, query: Vector, count: int) -> list[int]:
    if len(signs.items) <= count:
        return list(signs.items.tolist())
    agreeing = np.zeros(len(signs.items), dtype=np.uint16)
    for row, word in zip(signs.words, np.frombuffer(_sign_bits(query), np.uint64), strict=True):
        agreeing += np.bitwise_count(row ^ ~word)
    coarse = _best(agreeing, COARSE_FACTOR * count)
    packed = np.ascontiguousarray(signs.words[:, coarse].T).view(np.uint8)
    # Each byte's 256 possible contributions to the dot product, looked up and summed.
    weights = np.zeros(packed.shape[1] * 8, dtype=np.float32)
    weights[: len(query)] = query
    bits = np.unpackbits(np.arange(256, dtype=np.uint8)[None], axis=0).astype(np.float32)
    table = weights.reshape(-1, 8) @ bits
    estimates = table[np.arange(packed.shape[1]), packed].sum(axis=1)
    return list(signs.items[coarse[_best(estimates, count)]].tolist())


class VectorIndex:
    """Items are the sequence numbers of rows. Only vectors of the named embedder count."""

    def __init__(self, db: Database, name: str) -> None:
        self._db = db
        self._name = name
        self._table = f"{name}_vectors"
        self._signs: _Signs | None = None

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
                    (item, active, embedder, _sign_bits(vector), _blob(vector)),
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
        found = self._db.query(
            f"SELECT item, 1 - vec_distance_cosine(vector, ?) FROM {self._table}"
            f" WHERE item IN {EACH} AND +embedder = ?",
            (_blob(query), listed(items), embedder),
        )
        return {item: cosine or 0.0 for item, cosine in found}

    def nearest(
        self,
        query: Vector,
        embedder: str,
        limit: int,
        among: NDArray[np.int64] | None = None,
        rescored: int = FINE_CANDIDATES,
    ) -> list[tuple[int, float]]:
        """Items and their cosines, best first."""
        signs = self._current_signs(embedder)
        if among is not None and len(signs.items):
            kept = np.isin(signs.items, among)
            signs = replace(signs, items=signs.items[kept], words=signs.words[:, kept])
        candidates = _candidates(signs, query, max(rescored, limit))
        cosines = self.similarities(query, embedder, candidates)
        return sorted(cosines.items(), key=lambda pair: (-pair[1], -pair[0]))[:limit]

    def size(self, embedder: str) -> int:
        return len(self._current_signs(embedder).items)

    def _current_signs(self, embedder: str) -> _Signs:
        generation, last_serial = self._db.query(
            f"SELECT generation, (SELECT coalesce(max(serial), 0) FROM {self._table})"
            " FROM vector_generations WHERE name = ?",
            (self._name,),
        )[0]
        signs = self._signs
        if (
            signs is None
            or (signs.embedder, signs.generation) != (embedder, generation)
            or signs.last_serial > last_serial
        ):
            signs = _Signs(embedder, generation, 0, np.zeros(0, np.int64), np.zeros(0, np.uint64))
        if signs.last_serial < last_serial:
            signs = self._extended(signs, last_serial)
        self._signs = signs
        return signs

    def _extended(self, signs: _Signs, last_serial: int) -> _Signs:
        # Two concatenations load far faster than a Python row for each vector.
        numbers, bits = self._db.query(
            "SELECT group_concat(item, ' '), unhex(group_concat(hex(signs), ''))"
            f" FROM {self._table} WHERE active = 1 AND embedder = ? AND serial > ? AND serial <= ?",
            (signs.embedder, signs.last_serial, last_serial),
        )[0]
        items, words = signs.items, signs.words
        if numbers:
            added = np.fromstring(numbers, dtype=np.int64, sep=" ")
            columns = np.frombuffer(bits, dtype=np.uint64).reshape(len(added), -1).T
            words = np.hstack([words, columns]) if len(items) else np.ascontiguousarray(columns)
            items = np.concatenate([items, added])
        return _Signs(signs.embedder, signs.generation, last_serial, items, words)
