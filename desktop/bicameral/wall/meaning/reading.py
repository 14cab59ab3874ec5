"""Scores a text whole, and then the parts of it that could hide a disclosure."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from textwrap import wrap

import numpy as np
from numpy.typing import NDArray

from bicameral.language.analysis import analyse
from bicameral.language.words import sentences
from bicameral.memory.recall.focus import on_its_subject
from bicameral.models.classifier.classifier import Classifier, Scores, log_odds
from bicameral.models.classifier.shelf import wording_scores
from bicameral.models.interface import Embedder, Vector
from bicameral.wall.meaning.prose import Prose, prose_of
from bicameral.wall.meaning.recipe import ROUTING, signs_of
from bicameral.wall.meaning.terms import topics_named

THRESHOLD = -1.2  # the log-odds from which a text stays local
MARGIN_SCALE = 4.0  # log-odds to a margin of one
LONGEST_WHOLE = 2500  # characters; of a longer text only the likeliest parts are embedded
PASSAGE = 400  # characters
MOST_PASSAGES = 3
ENDS = 5000  # characters at each end, from which those are chosen
MOST_PART_CHARACTERS = 2500  # about half a second of embedding
LONGEST_SENTENCE = 32  # words
FAINTEST_WORDING = -3.0  # the log-odds by wording alone below which a part is not embedded
# The more parts a text has, the likelier one scores high by chance, so each must score higher.
PART_HANDICAP = 0.25
HANDICAP_GROWTH = 0.07
# Out of context, "It has been five months" sounds grave.
VAGUE_HANDICAP = 0.3  # for a part with no sensitive term
WITHIN_HANDICAP = 0.15  # for a part of a comment, a string or a cell
_REMEMBERED_PARTS = 12


@dataclass(frozen=True)
class ScoredPart:
    text: str  # the whole text, for a window
    vector: Vector
    scores: Scores
    margin: float  # zero or more is private


class MeaningReader:
    def __init__(self, classifier: Classifier, embedder: Embedder) -> None:
        self.classifier = classifier
        self._embedder = embedder

    def read(self, text: str, vector: Vector | None = None, handicap: float = 0.0) -> ScoredPart:
        vector = self._embedder.embed_one(text) if vector is None else vector
        if not np.isfinite(vector).all():
            raise ValueError("the embedder returned a vector that is not a number")
        scores = self.classifier.scores(text, vector, signs=signs_of(text))
        margin = (log_odds(scores["private"], "yes") - THRESHOLD) / MARGIN_SCALE
        return ScoredPart(text, vector, scores, margin - handicap)

    def whole(self, text: str, windows: Vector | None = None) -> list[ScoredPart]:
        """The text window by window, or the likeliest passages of a long one."""
        if len(text) > LONGEST_WHOLE:
            return self._read_each(_likeliest_passages(text))
        windows = self._embedder.embed_windows(text) if windows is None else windows
        return [self.read(text, window, _crowding(len(windows))) for window in windows]

    def parts(self, prose: Prose) -> list[ScoredPart]:
        """Sentences and clauses, because one private sentence is lost among ordinary ones."""
        return self._read_each(_likeliest_parts(prose))

    def on_its_subject(self, text: str, others: Vector) -> NDArray[np.bool_]:
        return on_its_subject(self._embedder, text, others)

    def _read_each(self, handicaps: dict[str, float]) -> list[ScoredPart]:
        if len(handicaps) <= _REMEMBERED_PARTS:
            # The embedder remembers these, so typing on pays only for what is new.
            return [self.read(text, None, handicap) for text, handicap in handicaps.items()]
        vectors = zip(handicaps, self._embedder.embed(list(handicaps)), strict=True)
        return [self.read(text, vector, handicaps[text]) for text, vector in vectors]


def texts_to_embed(text: str) -> list[str]:
    """What routing will probably embed for this text, so that an import can begin on it early."""
    prose = prose_of(text)
    whole = [text if text.split() == prose.own.split() else prose.own]
    if len(prose.own) > LONGEST_WHOLE:
        whole = list(_likeliest_passages(prose.own))
    return [*whole, *_likeliest_parts(prose)]


def _likeliest_passages(text: str) -> dict[str, float]:
    """Each with its handicap. People write about themselves before and after what they paste."""
    ends = text if len(text) <= 2 * ENDS else f"{text[:ENDS]} {text[-ENDS:]}"
    chosen = sorted(wrap(ends, PASSAGE), key=_suspicion, reverse=True)[:MOST_PASSAGES]
    return dict.fromkeys(chosen, _crowding(len(text) // PASSAGE))


def _likeliest_parts(prose: Prose) -> dict[str, float]:
    """Each with its handicap."""
    own = [part for part in _parts_of(prose.own) if part != prose.own]
    within = [piece for part in prose.within for piece in _pieces(part)]
    handicaps = dict.fromkeys(within, WITHIN_HANDICAP) | dict.fromkeys(own, 0.0)
    crowding = PART_HANDICAP + _crowding(len(handicaps) or 1)
    suspicions = {part: _suspicion(part) for part in handicaps}
    chosen, room = {}, MOST_PART_CHARACTERS
    for part in sorted(suspicions, key=suspicions.__getitem__, reverse=True):
        room -= len(part)
        if room < 0 or suspicions[part] < FAINTEST_WORDING:
            break
        chosen[part] = crowding + handicaps[part] + VAGUE_HANDICAP * (not topics_named(part))
    return chosen


@lru_cache(maxsize=2048)
def _suspicion(text: str) -> float:
    return log_odds(wording_scores(ROUTING, text)["private"], "yes")


def _crowding(parts: int) -> float:
    return HANDICAP_GROWTH * math.log(parts)


def _parts_of(text: str) -> Iterator[str]:
    for sentence in sentences(text):
        yield from _pieces(sentence)
    if len(text) <= LONGEST_WHOLE:  # a disclosure is often the reason for an everyday request
        analysis = analyse(text)
        clauses = map(analysis.text_of, analysis.clauses)
        yield from (clause for clause in clauses if 2 < len(clause.split()) <= LONGEST_SENTENCE)


def _pieces(sentence: str) -> list[str]:
    """A sentence that runs on is cut into overlapping pieces."""
    words = sentence.split()
    if len(words) <= LONGEST_SENTENCE:
        return wrap(sentence, PASSAGE) if len(sentence) > PASSAGE else [sentence]
    size, step = LONGEST_SENTENCE * 2 // 3, LONGEST_SENTENCE // 3
    return [" ".join(words[at : at + size])[:PASSAGE] for at in range(0, len(words) - step, step)]
