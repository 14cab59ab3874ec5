"""A memory's score, in parts that can be shown. No part depends on which store it is in."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from bicameral.base.clock import Clock
from bicameral.memory.memories import NEUTRAL_IMPORTANCE, joined_terms
from bicameral.memory.recall.candidates import PERIOD_GRACE_SECONDS, Candidate
from bicameral.memory.recall.question import Question

MEANING = 0.6
WORDS = 0.6
NEIGHBOUR = {-2: 0.25, -1: 0.2, 1: 0.15, 2: 0.2}
ANSWER = 0.45  # replaces NEIGHBOUR[-1] when the memory before asked a question
NEIGHBOUR_WORDS = 0.25  # question words that only a neighbour holds
THREAD = 0.4
LINK = 0.3
SPEAKER = 0.2
PERIOD = 0.3
FACT = 0.15
PER_IMPORTANCE_POINT = 0.01
RECENCY = 0.04
RECENCY_HALF_LIFE_DAYS = 60


@dataclass(frozen=True)
class Score:
    meaning: float
    words: float
    nearby: float  # from neighbours, the thread and dream links
    person: float
    date: float
    fact: float
    importance: float  # these two are factors near 1, so they cannot carry an irrelevant memory
    recency: float

    @property
    def own(self) -> float:
        """The evidence in the memory itself."""
        return self.meaning + self.words + self.date + self.fact

    @property
    def total(self) -> float:
        return (self.own + self.nearby + self.person) * self.importance * self.recency


def own_relevance(cosine: float, words: float) -> float:
    return MEANING * max(cosine, 0.0) + WORDS * words


def score_all(candidates: Sequence[Candidate], question: Question, clock: Clock) -> list[Score]:
    relevance = {c.seq: own_relevance(c.cosine, c.words) for c in candidates}
    thread_best: dict[str, float] = {}
    for candidate in candidates:
        if candidate.thread:
            best = thread_best.get(candidate.thread, 0.0)
            thread_best[candidate.thread] = max(best, relevance[candidate.seq])
    named = {c.speaker for c in candidates if _is_named(c.speaker, question)}
    now = clock.now()

    def score(candidate: Candidate) -> Score:
        # A memory with no thread is its own best, so that having one is no advantage.
        thread = thread_best.get(candidate.thread, relevance[candidate.seq])
        link = max((relevance[other.seq] for other in candidate.links), default=0.0)
        days = max(
            0, (now.date() - datetime.fromtimestamp(candidate.epoch, now.tzinfo).date()).days
        )
        return Score(
            meaning=own_relevance(candidate.cosine, 0.0),
            words=own_relevance(0.0, candidate.words),
            nearby=max(_from_neighbours(candidate, relevance), LINK * link) + THREAD * thread,
            person=SPEAKER * (candidate.speaker in named),
            date=PERIOD * _in_period(candidate.epoch, question),
            fact=FACT * candidate.has_fact,
            importance=1 + PER_IMPORTANCE_POINT * (candidate.importance - NEUTRAL_IMPORTANCE),
            recency=1 + RECENCY * 0.5 ** (days / RECENCY_HALF_LIFE_DAYS),
        )

    return [score(candidate) for candidate in candidates]


def _is_named(speaker: str, question: Question) -> bool:
    return bool(speaker) and any(term in question.terms for term in joined_terms(speaker).split())


def _from_neighbours(candidate: Candidate, relevance: dict[int, float]) -> float:
    best = 0.0
    lent: dict[str, float] = {}
    for distance, other in candidate.neighbours.items():
        share = ANSWER if distance == -1 and other.asks else NEIGHBOUR[distance]
        best = max(best, share * relevance[other.seq])
        for term, part in other.matches.items():
            if term not in candidate.matches:
                lent[term] = max(lent.get(term, 0.0), part)
    return best + NEIGHBOUR_WORDS * sum(lent.values())


def _in_period(epoch: int, question: Question) -> float:
    if question.period is None:
        return 0.0
    start, end = (moment.timestamp() for moment in question.period)
    if epoch < start:
        return 0.0
    return 1.0 if epoch < end else 0.7 * (epoch < end + PERIOD_GRACE_SECONDS)
