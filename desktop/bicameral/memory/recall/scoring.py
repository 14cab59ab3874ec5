"""A memory's score, in parts that can be shown. No part depends on which store it is in."""

import math
from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from bicameral.base.clock import Clock
from bicameral.language.analysis import analyse
from bicameral.language.search_terms import search_terms
from bicameral.memory.memories.table import NEUTRAL_IMPORTANCE
from bicameral.memory.recall.candidates import PERIOD_GRACE_SECONDS, Candidate
from bicameral.memory.recall.keywords import TYPICAL_TERMS
from bicameral.memory.recall.question import RecallQuestion
from bicameral.memory.recall.weights import MEANING, PERIOD, THREAD, TRANSLATED_FROM_COSINE, WORDS

FIRST_OTHER_SCRIPT = "\u0370"
NEIGHBOUR = {-2: 0.2, -1: 0.25, 1: 0.25, 2: 0.2}
ANSWER = 0.45  # replaces NEIGHBOUR[-1] when the memory before asked a question
NEIGHBOUR_WORDS = 0.35  # question words that only a neighbour holds
LINK = 0.3
SPEAKER = 0.2
FACT = 0.15
SUCCESSOR = 0.9  # "I moved to York" answers what "I live in Leeds" would have
# In a conversation, what says much or says when outranks small talk on the same subject.
DETAIL = 0.05
MOST_DETAILED_TERMS = 30
TELLS_TIME = 0.08
TELLS_TIME_WHEN_ASKED = 0.18
ONLY_ASKS = 0.05
PER_IMPORTANCE_POINT = 0.01
RECENCY = 0.04
RECENCY_HALF_LIFE_DAYS = 60
DAY = 86_400
RERANKED = 15  # how many beyond the limit the factors may lift into it


class Score(NamedTuple):
    meaning: float
    words: float
    nearby: float  # from neighbours, the thread and dream links
    person: float
    date: float
    fact: float
    detail: float  # these three are factors near 1, so they cannot carry an irrelevant memory
    importance: float
    recency: float

    @property
    def own(self) -> float:
        """The evidence in the memory itself."""
        return self.meaning + self.words + self.date + self.fact

    @property
    def total(self) -> float:
        return (self.own + self.nearby + self.person) * self.detail * self.importance * self.recency


def score_best(
    candidates: Sequence[Candidate], question: RecallQuestion, clock: Clock, limit: int
) -> list[tuple[Candidate, Score]]:
    """Scores for the most relevant candidates: enough to hold the best `limit` of them."""
    speakers = {candidate.speaker for candidate in candidates}
    named = {speaker for speaker in speakers if _is_named(speaker, question)}
    _forget_names(candidates, named)
    meaning = {c: meaning_of(c.cosine, c.words, c.text, question) for c in candidates}
    words = {c: WORDS * question.words_weight * c.words for c in candidates}
    relevance = {c: meaning[c] + words[c] for c in candidates}
    inherited = {
        c: max(0.0, *(SUCCESSOR * relevance[old] - relevance[c] for old in c.replaces))
        for c in candidates
        if c.replaces
    }
    for successor, gain in inherited.items():
        relevance[successor] += gain
    relevance |= {c: 0.0 for c in candidates if c.outdated}  # so that they lift no others
    thread_best: dict[str, float] = {}
    for candidate in candidates:
        if candidate.thread and relevance[candidate] > thread_best.get(candidate.thread, 0.0):
            thread_best[candidate.thread] = relevance[candidate]

    def evidence(candidate: Candidate) -> tuple[float, float, float, float, float, float]:
        # A memory with no thread is its own best, so that having one is no advantage.
        thread = thread_best.get(candidate.thread, relevance[candidate])
        return (
            meaning[candidate],
            words[candidate],
            _from_nearby(candidate, relevance) + THREAD * thread,
            SPEAKER * (candidate.speaker in named),
            PERIOD * _in_period(candidate, question),
            FACT * candidate.has_fact + inherited.get(candidate, 0.0),
        )

    weighed = [(candidate, evidence(candidate)) for candidate in candidates]
    weighed.sort(key=lambda pair: (-sum(pair[1]), -pair[0].seq))
    now = clock.now()
    return [
        (candidate, Score(*parts, *_factors(candidate, question, now)))
        for candidate, parts in weighed[: limit + RERANKED]
    ]


def meaning_of(cosine: float, words: float, text: str, question: RecallQuestion) -> float:
    meaning = MEANING * max(cosine, 0.0)
    if cosine > TRANSLATED_FROM_COSINE and _is_latin(text) != _is_latin(question.text):
        stand_in = cosine - TRANSLATED_FROM_COSINE
        meaning += WORDS * max(0.0, stand_in - words)
    return meaning


def recency_of(epoch: float, now: datetime) -> float:
    """By whole days, so that the same history gives the same request."""
    offset = (now.utcoffset() or timedelta()).total_seconds()
    days = max(0, (now.timestamp() + offset) // DAY - (epoch + offset) // DAY)
    return float(1 + RECENCY * 0.5 ** (days / RECENCY_HALF_LIFE_DAYS))


def _is_latin(text: str) -> bool:
    return text.isascii() or max(filter(str.isalpha, text[:200]), default="a") < FIRST_OTHER_SCRIPT


def _factors(
    candidate: Candidate, question: RecallQuestion, now: datetime
) -> tuple[float, float, float]:
    return (
        _detail(candidate, question),
        1 + PER_IMPORTANCE_POINT * (candidate.importance - NEUTRAL_IMPORTANCE),
        recency_of(candidate.epoch, now),
    )


def _is_named(speaker: str, question: RecallQuestion) -> bool:
    return not search_terms(speaker).possible.isdisjoint(question.terms)


def _forget_names(candidates: Sequence[Candidate], named: set[str]) -> None:
    """Speakers address each other, so among them a name in the text points at the wrong one."""
    terms = sorted(search_terms(" ".join(sorted(named))).possible)
    for candidate in candidates if terms else ():
        for term in terms if candidate.speaker else ():
            candidate.words -= candidate.matches.pop(term, 0.0)


def _detail(candidate: Candidate, question: RecallQuestion) -> float:
    terms = min(candidate.terms.count(" ") + 1, MOST_DETAILED_TERMS)
    for_time = TELLS_TIME_WHEN_ASKED if question.asks_when else TELLS_TIME
    size = DETAIL * math.log((1 + terms) / (1 + TYPICAL_TERMS))
    asks = ONLY_ASKS * candidate.text.endswith("?")
    return 1 + size - asks + for_time * analyse(candidate.text).tells_time


def _from_nearby(candidate: Candidate, relevance: dict[Candidate, float]) -> float:
    if not candidate.neighbours and not candidate.links:
        return 0.0
    best = max((LINK * relevance[other] for other in candidate.links), default=0.0)
    lent: dict[str, float] = {}
    for distance, other in candidate.neighbours.items():
        share = ANSWER if distance == -1 and "?" in other.text else NEIGHBOUR[distance]
        best = max(best, share * relevance[other])
        for term, part in other.matches.items():
            if term not in candidate.matches and not other.outdated:
                lent[term] = max(lent.get(term, 0.0), part)
    return best + NEIGHBOUR_WORDS * sum(lent.values())


def _in_period(candidate: Candidate, question: RecallQuestion) -> float:
    if question.period is None or (days := question.days) is None:
        return 0.0
    if candidate.event_start < days[1] and candidate.event_end > days[0]:
        return 1.0
    epoch = candidate.epoch
    start, end = (moment.timestamp() for moment in question.period)
    if epoch < start:
        return 0.0
    share = 1.0 if epoch < end else 0.7 * (epoch < end + PERIOD_GRACE_SECONDS)
    return question.said_weight * share
