"""Lists memories for the browser: the order of all of them, and the rows of only a few.

Scans go a slice at a time, so that a chat turn never waits long for the database.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from bicameral.base.errors import UserError
from bicameral.base.hemisphere import Hemisphere
from bicameral.language.characters import plain
from bicameral.language.words import index_terms
from bicameral.memory.archive.quotations import with_context
from bicameral.memory.history.rows import EACH, listed
from bicameral.memory.memories.table import Memory, MemoryStatus
from bicameral.memory.recall.focus import focused
from bicameral.memory.store import Store
from bicameral.models.interface import Embedder, Vector

# A key is a memory's sequence number, doubled, plus one in spicy.
Keys: TypeAlias = NDArray[np.int64]

SLICE = 2500
LONGEST_SEARCH = 500
MOST_WORDS = 16
NEAREST = 200  # per hemisphere
LEAST_SIMILARITY = 0.3
WORDS_BONUS = 1.0  # a memory with the very words comes before any that is only alike

_SLICE_OF = "FROM memories INDEXED BY memories_to_browse WHERE status = ? AND seq BETWEEN ? AND ?"


class Order(StrEnum):
    BEST = "best"  # newest first when nothing is searched for
    NEWEST = "newest"
    OLDEST = "oldest"
    ADDED = "added"
    IMPORTANT = "important"
    RECALLED = "recalled"


_RANKS = {
    Order.ADDED: "unixepoch(entered_at)",
    Order.IMPORTANT: "importance",
    Order.RECALLED: "coalesce((SELECT times FROM recalls WHERE memory = memories.id), 0)",
}


@dataclass(frozen=True)
class Query:
    text: str = ""
    by_meaning: bool = True
    status: str = MemoryStatus.ACTIVE
    hemisphere: Hemisphere | None = None
    kind: str | None = None
    category: str | None = None
    author: str | None = None
    period: tuple[datetime, datetime] | None = None  # the end is left out
    importance: tuple[int, int] | None = None  # both ends are included
    pinned: bool | None = None
    reviewed: bool | None = None
    order: Order = Order.BEST
    left: bool | None = None  # whether it has left; the audit knows, so the caller narrows by it
    proposed: str = ""  # a group of a dream's proposals, which the caller narrows to likewise


@dataclass(frozen=True, eq=False)
class Listing:
    keys: Keys = field(default_factory=lambda: np.zeros(0, np.int64))
    without_meaning: bool = False  # it was asked for, but the embedder is unavailable

    def __len__(self) -> int:
        return len(self.keys)

    def position(self, key: int) -> int | None:
        found = np.flatnonzero(self.keys == key)
        return int(found[0]) if len(found) else None


@dataclass(frozen=True)
class Overview:
    """The values that the browser's filters can offer."""

    categories: tuple[str, ...] = ()
    authors: tuple[str, ...] = ()
    inbox: int = 0
    trashed: int = 0


def key_of(memory: Memory) -> int:
    return 2 * memory.seq + (memory.hemisphere == Hemisphere.SPICY)


def hemisphere_of(key: int) -> Hemisphere:
    return Hemisphere.SPICY if key % 2 else Hemisphere.SAFE


def has_revisions(store: Store, batch: str) -> bool:
    return bool(store.db.scalar("SELECT 1 FROM revisions WHERE batch = ? LIMIT 1", (batch,)))


class MemoryCatalog:
    """Filters, orders and counts the memories of the given stores, for the browser."""

    def __init__(self, stores: Sequence[Store], embedder: Embedder) -> None:
        self._stores = stores
        self._embedder = embedder

    def listing(self, query: Query) -> Listing:
        # Only active memories are in the vector index.
        wants_meaning = query.by_meaning and query.status == MemoryStatus.ACTIVE
        text = plain(query.text[:LONGEST_SEARCH].replace("\n", " "))
        vector = self._embed(text) if text and wants_meaning else None
        stores = [store for store in self._stores if query.hemisphere in (None, store.hemisphere)]
        tables = [self._table(store, query, text, vector) for store in stores]
        keys, epochs, ranks = np.concatenate([np.zeros((0, 3), np.int64), *tables]).T
        order = np.lexsort((keys, epochs, ranks))
        return Listing(
            keys[order if query.order == Order.OLDEST else order[::-1]],
            without_meaning=bool(text) and wants_meaning and vector is None,
        )

    def narrowed(self, listing: Listing, ids: Iterable[str], *, inside: bool) -> Listing:
        """To the memories that have these ids, or to the others."""
        sql, wanted = f"SELECT seq FROM memories WHERE id IN {EACH}", listed(ids)
        keys = [
            2 * seq + (store.hemisphere == Hemisphere.SPICY)
            for store in self._stores
            for (seq,) in store.db.query(sql, (wanted,))
        ]
        return replace(listing, keys=listing.keys[np.isin(listing.keys, keys, invert=not inside)])

    def arranged(self, listing: Listing, memories: Iterable[Memory]) -> Listing:
        """Narrowed to these memories, in their order."""
        keys = np.array(list(dict.fromkeys(map(key_of, memories))), np.int64)
        return replace(listing, keys=keys[np.isin(keys, listing.keys)])

    def memories(self, keys: Iterable[int]) -> list[Memory]:
        """In the order of the keys; one that is gone is left out."""
        keys = [int(key) for key in keys]
        found: dict[int, Memory] = {}
        for store in self._stores:
            seqs = [key // 2 for key in keys if hemisphere_of(key) == store.hemisphere]
            for start in range(0, len(seqs), SLICE // 10):
                page = store.memories.by_seqs(seqs[start : start + SLICE // 10])
                found |= {key_of(memory): memory for memory in page}
        return with_context((found[key] for key in keys if key in found), self._stores)

    def find(self, id: str) -> Memory | None:
        """Spicy first: while a move is under way it holds the copy that counts."""
        return next(filter(None, (s.memories.get(id) for s in reversed(self._stores))), None)

    def overview(self) -> Overview:
        pairs = {
            pair
            for store in self._stores
            for status in (MemoryStatus.ACTIVE, MemoryStatus.INBOX, MemoryStatus.TRASHED)
            for bounds in _slices(store, status)
            for pair in store.db.query(f"SELECT DISTINCT category, author {_SLICE_OF}", bounds)
        }
        return Overview(
            tuple(sorted({category for category, _ in pairs})),
            tuple(sorted({author for _, author in pairs})),
            sum(store.memories.count(MemoryStatus.INBOX) for store in self._stores),
            sum(store.memories.count(MemoryStatus.TRASHED) for store in self._stores),
        )

    def _embed(self, text: str) -> Vector | None:
        try:
            return focused(self._embedder, text, self._embedder.name)
        except UserError:
            return None

    def _table(self, store: Store, query: Query, text: str, vector: Vector | None) -> Keys:
        """A row of key, time and rank for each memory to list."""
        table = _scan(store, query)
        if text:
            seqs = table[:, 0]
            has_words = np.isin(seqs, _with_words(store, query.status, text))
            scores = WORDS_BONUS * has_words
            if vector is not None:
                scores += self._similarities(store, vector, seqs, seqs[has_words])
            if query.order == Order.BEST:
                table[:, 2] = scores * 1e6
            table = table[scores >= LEAST_SIMILARITY]
        table[:, 0] = 2 * table[:, 0] + (store.hemisphere == Hemisphere.SPICY)
        return table

    def _similarities(
        self, store: Store, vector: Vector, seqs: Keys, with_words: Keys
    ) -> NDArray[np.float64]:
        """For each of the ascending `seqs`; zero unless it is among the nearest."""
        similarities = np.zeros(len(seqs))
        for among in (seqs, with_words):
            if len(among):
                nearest = store.memory_vectors.nearest(vector, self._embedder.name, NEAREST, among)
                places = np.searchsorted(seqs, [seq for seq, _ in nearest])
                similarities[places] = [max(cosine, 0.0) for _, cosine in nearest]
        return similarities


def _slices(store: Store, status: str) -> Iterator[tuple[str, int, int]]:
    following = "SELECT min(seq) FROM memories WHERE status = ? AND seq > ?"
    last = 0
    while (first := store.db.scalar(following, (status, last))) is not None:
        last = first + SLICE - 1
        yield status, first, last


def _numbers(store: Store, status: str, shown: str, conditions: dict[str, Sequence[Any]]) -> Keys:
    """One concatenation a slice loads far faster than a Python row a memory."""
    sql = " AND ".join([f"SELECT group_concat({shown}, ' ') {_SLICE_OF}", *conditions])
    values = [value for parameters in conditions.values() for value in parameters]
    parts = [
        np.fromstring(store.db.scalar(sql, (*bounds, *values)) or "", dtype=np.int64, sep=" ")
        for bounds in _slices(store, status)
    ]
    return np.concatenate([np.zeros(0, np.int64), *parts])


def _scan(store: Store, query: Query) -> Keys:
    """A row of sequence number, time and rank for each memory that passes the filters."""
    conditions: dict[str, Sequence[Any]] = {
        f"{column} = ?": (value,)
        for column in ("kind", "category", "author", "pinned", "reviewed")
        if (value := getattr(query, column)) is not None
    }
    if query.importance:
        conditions["importance BETWEEN ? AND ?"] = query.importance
    if query.period:
        seconds = [moment.timestamp() for moment in query.period]
        conditions["unixepoch(at) >= ? AND unixepoch(at) < ?"] = seconds
    shown = f"printf('%d %d %d', seq, unixepoch(at), {_RANKS.get(query.order, '0')})"
    table = _numbers(store, query.status, shown, conditions).reshape(-1, 3)
    return table[np.argsort(table[:, 0], kind="stable")]


def _with_words(store: Store, status: str, text: str) -> Keys:
    """By stems where the keyword index has them; else by the letters as they were typed."""
    terms = index_terms(text)[:MOST_WORDS]
    if status == MemoryStatus.ACTIVE and (
        found := store.memory_words.holding_all(terms, last_is_prefix=True)
    ):
        return np.array(found, np.int64)
    words = text.split()[:MOST_WORDS]
    typed = " AND ".join(["instr(lower(text), lower(?))"] * len(words))
    stemmed = " AND ".join(["instr(' ' || terms, ' ' || ?)"] * len(terms)) or "0"
    return _numbers(store, status, "seq", {f"({typed} OR {stemmed})": (*words, *terms)})
