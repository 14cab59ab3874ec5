"""BM25 over every store in view at once, so that their scores are comparable. It forgives typos."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import OSA

from bicameral.memory.indexes.words import WordIndex

SATURATION = 1.2
LENGTH_EFFECT = 0.3
TYPICAL_TERMS = 12
# In a nearly empty store every word would look common; count it as at least this large.
SMALLEST_COLLECTION = 50
MISSPELLED = 0.6  # the worth of a term that is a slip away from the question's
SHORTEST_MISSPELLED = 5  # letters; shorter words are a slip away from too many others
FEW_ROWS = 3  # a term that more rows hold is spelled right, and so are most of its uses


class Keywords:
    def __init__(self, terms: Sequence[str], indexes: Sequence[WordIndex], size: int) -> None:
        self._postings = {index: {term: index.holding(term) for term in terms} for index in indexes}
        size = max(size, SMALLEST_COLLECTION)
        self.weights: dict[str, float] = {}
        self._uncommon: list[str] = []
        self._stands_for: dict[str, str] = {}
        for term in terms:
            count = sum(len(postings[term]) for postings in self._postings.values())
            self.weights[term] = math.log(1 + (max(size, count) - count + 0.5) / (count + 0.5))
            if count <= FEW_ROWS and _may_be_misspelled(term):
                self._uncommon.append(term)
        self._total = sum(self.weights.values()) or 1.0

    def best(
        self, index: WordIndex, limit: int, among: NDArray[np.int64] | None = None
    ) -> list[int]:
        """The rows that hold most of the question's weight; newer first among equals."""
        postings = [(rows, self.weights[term]) for term, rows in self._postings[index].items()]
        for term in self._uncommon:
            near = index.holding_near(*_slips(term), limit=limit)
            postings.append((near, MISSPELLED * self.weights[term] / (1 + len(near) / FEW_ROWS)))
        if not any(len(rows) for rows, _ in postings):
            return []
        rows = np.concatenate([rows for rows, _ in postings])
        weights = np.repeat([weight for _, weight in postings], [len(rows) for rows, _ in postings])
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
        for word in held if self._uncommon else ():
            if (term := self._meant_by(word)) and term not in parts:
                saturated = (SATURATION + 1) / (1 + length)
                parts[term] = MISSPELLED * saturated * self.weights[term] / self._total
        return parts

    def _meant_by(self, word: str) -> str:
        if word not in self._stands_for:
            near = (term for term in self._uncommon if _is_slip(word, term))
            self._stands_for[word] = next(near, "")
        return self._stands_for[word]


def _may_be_misspelled(term: str) -> bool:
    return term.isalpha() and len(term) >= (SHORTEST_MISSPELLED if term.isascii() else 2)


def _slips(term: str) -> tuple[list[str], str]:
    """The term with a letter dropped or two swapped, and a beginning that later slips keep."""
    if not term.isascii():
        return [], term
    dropped = [term[:at] + term[at + 1 :] for at in range(1, len(term))]
    swapped = [term[:at] + term[at + 1] + term[at] + term[at + 2 :] for at in range(len(term) - 1)]
    return dropped + swapped, term[: SHORTEST_MISSPELLED - 1]


def _is_slip(word: str, term: str) -> bool:
    if not term.isascii():  # without spaces, a word may have been cut too long or too short
        return len(word) > 1 and (word in term or term in word)
    if word[0] != term[0] or len(word) < SHORTEST_MISSPELLED - 1:
        return False
    # A misspelled ending escapes the stemmer.
    shared = min(len(word), len(term))
    if shared > SHORTEST_MISSPELLED and OSA.distance(word[:shared], term[:shared]) <= 1:
        return True
    return OSA.distance(word, term, score_cutoff=1) <= 1
