"""BM25 over every store in view at once, so that their scores are comparable."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from bicameral.memory.indexes.words import WordIndex

SATURATION = 1.2
LENGTH_EFFECT = 0.3
TYPICAL_TERMS = 12
# In a nearly empty store every word would look common; count it as at least this large.
SMALLEST_COLLECTION = 50


class Keywords:
    def __init__(self, terms: Sequence[str], indexes: Sequence[WordIndex], size: int) -> None:
        self._postings = {index: {term: index.holding(term) for term in terms} for index in indexes}
        size = max(size, SMALLEST_COLLECTION)
        self.weights: dict[str, float] = {}
        for term in terms:
            count = sum(len(postings[term]) for postings in self._postings.values())
            self.weights[term] = math.log(1 + (max(size, count) - count + 0.5) / (count + 0.5))
        self._total = sum(self.weights.values()) or 1.0

    def best(
        self, index: WordIndex, limit: int, among: NDArray[np.int64] | None = None
    ) -> list[int]:
        """The rows that hold most of the question's weight; newer first among equals."""
        postings = self._postings[index]
        if not any(len(rows) for rows in postings.values()):
            return []
        rows = np.concatenate(list(postings.values()))
        weights = np.repeat(
            [self.weights[term] for term in postings], [*map(len, postings.values())]
        )
        totals = np.bincount(rows, weights)
        found = np.flatnonzero(totals) if among is None else np.intersect1d(rows, among)
        keys = totals[found] + found * 1e-9
        if len(found) > limit:
            found = found[np.argpartition(keys, -limit)[-limit:]]
        return list(found.tolist())

    def matches(self, terms: str) -> dict[str, float]:
        """Each question term's part of a row's score. A typical row with them all sums to 1."""
        held = terms.split()
        length = SATURATION * (1 - LENGTH_EFFECT + LENGTH_EFFECT * len(held) / TYPICAL_TERMS)
        parts = {}
        for term in sorted(self.weights.keys() & held):  # a fixed order gives a fixed sum
            count = held.count(term)
            saturated = count * (SATURATION + 1) / (count + length)
            parts[term] = saturated * self.weights[term] / self._total
        return parts
