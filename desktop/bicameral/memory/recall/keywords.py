"""BM25 over every store in view at once, so that their scores are comparable. It forgives typos."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import OSA

from bicameral.memory.indexes.sign_bits import NO_SEQS, Seqs, distinct
from bicameral.memory.indexes.words import WordIndex

SATURATION = 1.2
LENGTH_EFFECT = 0.3
TYPICAL_TERMS = 12
# In a nearly empty store every word would look common; count it as at least this large.
SMALLEST_COLLECTION = 50
MISSPELLED = 0.6  # the worth of a term that is a slip away from the question's
SHORTEST_MISSPELLED = 5  # letters; shorter words are a slip away from too many others
FEW_ROWS = 3  # a term that more rows hold is spelled right, and so are most of its uses
MOST_ROWS = 2000  # read for one term, so that a common word costs no more in a larger store
NEAR_ROWS = 50


class Keywords:
    """A question's terms, weighed by how rare each is in the given indexes of `size` rows."""

    def __init__(self, terms: Sequence[str], indexes: Sequence[WordIndex], size: int) -> None:
        postings = {
            index: dict(zip(terms, index.holding(terms, MOST_ROWS), strict=True))
            for index in indexes
        }
        size = max(size, SMALLEST_COLLECTION)
        self.weights: dict[str, float] = {}
        self._uncommon: list[str] = []
        self._stands_for: dict[str, str] = {}
        for term in terms:
            count = sum(_count(own[term]) for own in postings.values())
            self.weights[term] = math.log(1 + (max(size, count) - count + 0.5) / (count + 0.5))
            if count <= FEW_ROWS and _may_be_misspelled(term):
                self._uncommon.append(term)
        self._total = sum(self.weights.values()) or 1.0
        self._initials = tuple({term[0] if term.isascii() else "" for term in self._uncommon})
        # The rows that hold a term, ascending, each with its share of the question's weight.
        self.shares = {index: self._shares(index, own) for index, own in postings.items()}

    def _shares(self, index: WordIndex, own: dict[str, Seqs]) -> tuple[Seqs, NDArray[np.floating]]:
        common = [term for term, rows in own.items() if len(rows) == MOST_ROWS]
        # Each common term gave only its newest rows, so older ones that have them all are added.
        together = np.array(index.holding_all(common, limit=NEAR_ROWS) if common[1:] else [], int)
        postings = [
            (distinct(rows, together) if term in common else rows, self.weights[term])
            for term, rows in own.items()
        ]
        for term in self._uncommon:
            near = index.holding_near(*_slips(term), limit=NEAR_ROWS)
            postings.append((near, MISSPELLED * self.weights[term] / (1 + len(near) / FEW_ROWS)))
        every = np.concatenate([NO_SEQS, *(rows for rows, _ in postings)])
        weights = np.repeat([weight for _, weight in postings], [len(rows) for rows, _ in postings])
        rows, places = np.unique(every, return_inverse=True)
        return rows, np.bincount(places, weights) / self._total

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
            term = self._meant_by(word) if word.startswith(self._initials) else ""
            if term and term not in parts:
                saturated = (SATURATION + 1) / (1 + length)
                parts[term] = MISSPELLED * saturated * self.weights[term] / self._total
        return parts

    def _meant_by(self, word: str) -> str:
        if word not in self._stands_for:
            near = (term for term in self._uncommon if _is_slip(word, term))
            self._stands_for[word] = next(near, "")
        return self._stands_for[word]


def _count(newest: Seqs) -> int:
    """Of a common term, older rows are taken to hold it as often as the newest do."""
    if len(newest) < MOST_ROWS:
        return len(newest)
    return int(MOST_ROWS * newest[0] // (newest[0] - newest[-1] + 1))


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
