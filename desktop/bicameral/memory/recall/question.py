"""Reads a message for recall: its terms, its vector and the days that it asks about."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from bicameral.language.analysis import analyse
from bicameral.memory.facts.fact import Fact
from bicameral.memory.facts.search import facts_about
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
    vector: Vector | None  # None while the embedder is unavailable: keywords still work
    period: tuple[datetime, datetime] | None
    about_past: bool
    asks_when: bool
    facts: tuple[Fact, ...]  # those that bear on it, from every store in view
    words_weight: float = 1.0  # how far shared words are evidence, beside meaning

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


def read_question(text: str, vector: Vector | None, stores: Sequence[Store]) -> RecallQuestion:
    now, analysis = stores[0].clock.now(), analyse(text)
    period = analysis.asked_period(now)
    # Last month's "tomorrow" is no answer to today's, so dates are matched as dates.
    spelled = analysis.date_terms if period else ()
    terms = tuple(term for term in dict.fromkeys(analysis.terms) if term not in spelled)
    about_past = (period is not None and period[1] <= now) or analysis.about_past
    during = period if period and period[1] <= now else None
    facts = tuple(
        fact for store in stores for fact in facts_about(store.facts, text, FACTS, during)
    )
    return RecallQuestion(
        text, terms[:MAX_TERMS], vector, period, about_past, analysis.asks_when, facts
    )
