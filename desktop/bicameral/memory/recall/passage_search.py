"""Scores the archive's passages, on the same scale as memories."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from bicameral.memory.archive.passages import MESSAGE, Passage
from bicameral.memory.archive.turns import Turn
from bicameral.memory.recall.keywords import Keywords
from bicameral.memory.recall.question import RecallQuestion
from bicameral.memory.recall.scoring import PERIOD, THREAD, WORDS, Score, meaning_of, recency_of
from bicameral.memory.store import Store

PER_SIGNAL = 30
RESCORED = 120
LENT_WORDS = 0.7  # the worth of a term that only a passage's surroundings have
# A message that tells nothing still shows what was talked about, but it ranks lower.
ONLY_ASKS = 0.7


@dataclass(frozen=True)
class RecalledPassage:
    passage: Passage
    turn: Turn
    score: Score


def rank_passages(
    stores: Sequence[Store],
    question: RecallQuestion,
    embedder: str,
    limit: int,
    among: Sequence[Turn] | None = None,
) -> list[RecalledPassage]:
    """Best first. With `among`, only the passages of those turns, however weakly they match."""
    size = sum(store.passage_vectors.size(embedder) for store in stores)
    keywords = Keywords(question.terms, [store.passage_words for store in stores], size)
    found = [
        entry
        for store in stores
        for entry in _scored(store, question, embedder, keywords, limit, among)
    ]
    found.sort(key=lambda entry: (-entry.score.total, -entry.turn.seq, entry.passage.start))
    return found[:limit]


def _scored(
    store: Store,
    question: RecallQuestion,
    embedder: str,
    keywords: Keywords,
    limit: int,
    among: Sequence[Turn] | None,
) -> list[RecalledPassage]:
    within, dated, wanted = None, [], max(limit, PER_SIGNAL)
    if among is not None:
        turns = (turn.seq for turn in among if turn.hemisphere is store.hemisphere)
        within = np.array([passage.seq for passage in store.passages.of_turns(turns)], np.int64)
    elif question.period:
        start, end = (moment.timestamp() for moment in question.period)
        dated = store.passages.said_between(start, end, PER_SIGNAL)
    seqs = {*keywords.best(store.passage_words, wanted, within), *dated}
    seqs.update(within[:limit].tolist() if within is not None else ())
    cosines: dict[int, float] = {}
    if question.vector is not None:
        vectors = store.passage_vectors
        cosines = dict(vectors.nearest(question.vector, embedder, wanted, within, RESCORED))
        cosines |= vectors.similarities(question.vector, embedder, seqs - cosines.keys())

    def evidence(passage: Passage) -> tuple[float, float, float]:
        matches = {term: LENT_WORDS * part for term, part in keywords.matches(passage.near).items()}
        words = sum((matches | keywords.matches(passage.terms)).values())
        meaning = meaning_of(cosines.get(passage.seq, 0.0), words, passage.terms, question)
        return meaning, WORDS * question.words_weight * words, PERIOD * (passage.seq in dated)

    weighed = [
        (p, evidence(p), told_share(p)) for p in store.passages.by_seqs(seqs | cosines.keys())
    ]
    weighed.sort(key=lambda entry: (-sum(entry[1]) * entry[2], -entry[0].turn, entry[0].start))
    turns_by_seq = {t.seq: t for t in store.turns.by_seqs(p.turn for p, _, _ in weighed[:limit])}
    now, found = store.clock.now(), []
    for passage, (meaning, words, date), detail in weighed[:limit]:
        if turn := turns_by_seq.get(passage.turn):
            recency = recency_of(turn.at.timestamp(), now)
            nearby = THREAD * (meaning + words)  # as for a memory that has no thread
            score = Score(meaning, words, nearby, 0.0, date, 0.0, detail, 1.0, recency)
            found.append(RecalledPassage(passage, turn, score))
    return found


def told_share(passage: Passage) -> float:
    return ONLY_ASKS + (1 - ONLY_ASKS) * passage.tells if passage.part == MESSAGE else 1.0
