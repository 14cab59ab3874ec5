"""Picks the few rows worth reading. Until then, all are scored as arrays from the indexes alone."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bicameral.memory.indexes.sign_bits import NO_SEQS, Seqs, distinct, highest, places_in
from bicameral.memory.indexes.vectors import VectorIndex
from bicameral.memory.indexes.words import WordIndex
from bicameral.memory.recall.keywords import Keywords
from bicameral.memory.recall.question import RecallQuestion
from bicameral.memory.recall.weights import MEANING, PERIOD, TRANSLATED_FROM_COSINE, WORDS

BY_WORDS = 300  # of each store's rows

RESCORED = 1.6  # for each that is kept, so many get their exact cosine


class Searched(NamedTuple):
    """One store's memories, or its passages."""

    vectors: VectorIndex
    words: WordIndex
    dated: Seqs = NO_SEQS  # the rows of the period that is asked about, ascending
    only: Seqs | None = None  # no other rows, and these however weakly they match


class _Estimates(NamedTuple):
    seqs: Seqs
    cosines: NDArray[np.floating]
    words: NDArray[np.floating]
    is_dated: NDArray[np.bool_]


def shortlist(
    searched: Sequence[Searched], question: RecallQuestion, keywords: Keywords, count: int
) -> list[dict[int, float]]:
    """The best `count` rows in all: for each store, its own with their exact cosines."""
    parts = [_estimates(each, question, keywords) for each in searched]
    sides = np.repeat(np.arange(len(parts)), [len(part.seqs) for part in parts])
    found = _Estimates(*map(np.concatenate, zip(*parts, strict=True)))
    kept = highest(_relevance(found, question), round(RESCORED * count))[::-1]
    sides, found = sides[kept], _Estimates._make(column[kept] for column in found)
    for side, each in enumerate(searched):
        seqs = found.seqs[sides == side].tolist()
        if seqs and question.vector is not None:
            exact = each.vectors.similarities(question.vector, question.embedder, seqs)
            found.cosines[sides == side] = [exact.get(seq, 0.0) for seq in seqs]
    chosen: list[dict[int, float]] = [{} for _ in searched]
    for place in highest(_relevance(found, question), count).tolist():
        chosen[sides[place]][int(found.seqs[place])] = float(found.cosines[place])
    return chosen


def _estimates(searched: Searched, question: RecallQuestion, keywords: Keywords) -> _Estimates:
    worded, shares = keywords.shares[searched.words]
    signs = searched.vectors.signs(question.embedder)
    dated, vector = searched.dated, question.vector
    if searched.only is not None:
        seqs = distinct(searched.only)
    else:
        by_words = highest(shares + PERIOD * places_in(dated, worded)[1], BY_WORDS)
        named = [worded[by_words], dated[:BY_WORDS]]
        if vector is not None:
            named.append(signs.near(vector))
            named += [signs.among(dated).near(vector)] if len(dated) > BY_WORDS else []
        seqs = distinct(*named)
    places, is_worded = places_in(worded, seqs)
    return _Estimates(
        seqs,
        np.zeros(len(seqs)) if vector is None else signs.cosines(vector, seqs).astype(float),
        shares[places] * is_worded if len(worded) else np.zeros(len(seqs)),
        places_in(dated, seqs)[1],
    )


def _relevance(found: _Estimates, question: RecallQuestion) -> NDArray[np.floating]:
    # Any row may turn out to be in another script, where meaning stands in for words.
    words = np.maximum(question.words_weight * found.words, found.cosines - TRANSLATED_FROM_COSINE)
    return MEANING * found.cosines + WORDS * words + PERIOD * found.is_dated
