"""Reads a message for recall: its terms, its vector and the days that it asks about."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from bicameral.language.analysis import analyse
from bicameral.language.search_terms import search_terms
from bicameral.memory.facts.fact import Fact
from bicameral.memory.facts.search import facts_about
from bicameral.memory.recall.keywords import Keywords
from bicameral.memory.store import Store
from bicameral.models.interface import Vector

# A long message is read at both ends, where people put what they are asking.
EDGE_CHARACTERS = 600
MAX_TERMS = 32
FACTS = 5


@dataclass(frozen=True)
class RecallQuestion:
    text: str
    terms: tuple[str, ...]
    embedder: str  # its name
    period: tuple[datetime, datetime] | None
    about_past: bool
    asks_when: bool
    facts: tuple[Fact, ...]  # those that bear on it, from every store in view
    memory_words: Keywords
    passage_words: Keywords
    vector: Vector | None = None  # None while the embedder is unavailable: keywords still work
    words_weight: float = 1.0  # how far shared words are evidence, beside meaning
    said_weight: float = 1.0  # how far having been said in the period is

    @property
    def days(self) -> tuple[str, str] | None:
        """The period as a memory's event has it: its first day and the day after its last."""
        if self.period is None:
            return None
        return self.period[0].date().isoformat(), self.period[1].date().isoformat()


def at_its_ends(text: str) -> str:
    if len(text) <= 2 * EDGE_CHARACTERS:
        return text
    return f"{text[-EDGE_CHARACTERS:]}\n{text[:EDGE_CHARACTERS]}"


def read_question(text: str, embedder: str, stores: Sequence[Store]) -> RecallQuestion:
    """All of it but its vector."""
    now, analysis = stores[0].clock.now(), analyse(text)
    period = analysis.asked_period(now)
    # Last month's "tomorrow" is no answer to today's, so dates are matched as dates.
    spelled = analysis.date_terms if period else ()
    every = _terms_in(text, stores)
    terms = tuple(term for term in dict.fromkeys(every) if term not in spelled)[:MAX_TERMS]
    during = period if period and period[1] <= now else None
    facts = (
        fact for store in stores for fact in facts_about(store.facts, text, every, FACTS, during)
    )
    memories = sum(len(store.memory_vectors.signs(embedder).items) for store in stores)
    passages = sum(len(store.passage_vectors.signs(embedder).items) for store in stores)
    return RecallQuestion(
        text=text,
        terms=terms,
        embedder=embedder,
        period=period,
        about_past=during is not None or analysis.about_past,
        asks_when=analysis.asks_when,
        facts=tuple(facts),
        memory_words=Keywords(terms, [store.memory_words for store in stores], memories),
        passage_words=Keywords(terms, [store.passage_words for store in stores], passages),
    )


def _terms_in(text: str, stores: Sequence[Store]) -> list[str]:
    terms, known = search_terms(text), set[str]()
    for store in stores:
        for index in (store.memory_words, store.passage_words):
            known |= index.known(terms.doubtful - known)
    return terms.among(known)
