"""Scores the archive's passages, on the same scale as memories."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from bicameral.memory.archive.passages import MESSAGE, Passage
from bicameral.memory.archive.turns import Turn
from bicameral.memory.recall.question import RecallQuestion
from bicameral.memory.recall.scoring import RECENCY, Score, meaning_of, recency_of
from bicameral.memory.recall.shortlist import Searched, shortlist
from bicameral.memory.recall.weights import PERIOD, THREAD, WORDS
from bicameral.memory.store import Store

READ_BEYOND = 10  # so many more than were asked for are read, since scoring reorders them
MOST_DATED = 30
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
    limit: int,
    among: Sequence[Turn] | None = None,
    least: float = 0.0,
) -> list[RecalledPassage]:
    """Best first, and none whose score is under `least`.

    With `among`, only the passages of those turns, however weakly they match.
    """
    searched = [_searched(store, question, among) for store in stores]
    cosines = shortlist(searched, question, question.passage_words, limit + READ_BEYOND)
    weighed = []
    for store, own, each in zip(stores, cosines, searched, strict=True):
        in_period = set(each.dated.tolist())
        for passage in store.passages.by_seqs(own):
            meaning, words = _evidence(passage, own[passage.seq], question)
            date = PERIOD * question.said_weight * (passage.seq in in_period)
            detail = told_share(passage)
            nearby = THREAD * (meaning + words)  # as for a memory that has no thread
            score = Score(meaning, words, nearby, 0.0, date, 0.0, detail, 1.0, 1.0)
            if score.total * (1 + RECENCY) >= least:  # its date is known only from its turn
                weighed.append((store, passage, score))
    weighed.sort(key=lambda entry: (-entry[2].total, -entry[1].turn, entry[1].start))
    now, found = stores[0].clock.now(), []
    for store in stores:
        best = [(passage, score) for side, passage, score in weighed[:limit] if side is store]
        turns = {turn.seq: turn for turn in store.turns.by_seqs(p.turn for p, _ in best)}
        for passage, score in best:
            if turn := turns.get(passage.turn):
                recency = recency_of(turn.at.timestamp(), now)
                found.append(RecalledPassage(passage, turn, score._replace(recency=recency)))
    found.sort(key=lambda entry: (-entry.score.total, -entry.turn.seq, entry.passage.start))
    return found


def _searched(store: Store, question: RecallQuestion, among: Sequence[Turn] | None) -> Searched:
    searched = Searched(store.passage_vectors, store.passage_words)
    if among is not None:
        turns = (turn.seq for turn in among if turn.hemisphere is store.hemisphere)
        seqs = [passage.seq for passage in store.passages.of_turns(turns)]
        return searched._replace(only=np.array(seqs, np.int64))
    if question.period:
        start, end = (moment.timestamp() for moment in question.period)
        seqs = sorted(store.passages.said_between(start, end, MOST_DATED))
        return searched._replace(dated=np.array(seqs, np.int64))
    return searched


def _evidence(passage: Passage, cosine: float, question: RecallQuestion) -> tuple[float, float]:
    """From its meaning, and from its words."""
    keywords = question.passage_words
    matches = {term: LENT_WORDS * part for term, part in keywords.matches(passage.near).items()}
    words = sum((matches | keywords.matches(passage.terms)).values())
    meaning = meaning_of(cosine, words, passage.terms, question)
    return meaning, WORDS * question.words_weight * words


def told_share(passage: Passage) -> float:
    return ONLY_ASKS + (1 - ONLY_ASKS) * passage.tells if passage.part == MESSAGE else 1.0
