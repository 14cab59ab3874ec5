"""What recall reads in a message."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import pairwise

from bicameral.language.analysis import analyse
from bicameral.language.words import has_hangul, morphemes
from bicameral.memory.facts.fact import Fact
from bicameral.memory.memories.table import joined_terms
from bicameral.memory.store import Store
from bicameral.models.interface import Vector

# A long message is read at both ends, where people put what they are asking.
EDGE_CHARACTERS = 600
MAX_TERMS = 32
FACTS = 5

_PAST_ENGLISH = re.compile(
    r"\b(?:did|was|were|had|used to|before|previous(?:ly)?|former(?:ly)?|earlier|old|past|ever|ago"
    r"|history|originally|back then|(?:has|have) (?:\w+ ){1,2}(?:\w+ed|been|done|had))\b",
    re.IGNORECASE,
)
_PAST_KOREAN = re.compile(r"예전|이전|(?<!\w)전에|옛날|과거|원래|그때|[았었했였]었|던\b")
_WHEN = re.compile(
    r"^when\b|\bhow long\b|\b(?:what|which) (?:year|month|day|date)\b|언제|며칠", re.I
)
_PRESENT = re.compile(
    r"\b(?:now|currently|current|these days|how old)\b|지금|요즘|현재", re.IGNORECASE
)


@dataclass(frozen=True)
class Question:
    text: str
    terms: tuple[str, ...]
    vector: Vector | None  # None while the embedder is unavailable: keywords still work
    period: tuple[datetime, datetime] | None
    about_past: bool
    asks_when: bool
    facts: tuple[Fact, ...]  # those that bear on it, from every store in view


def read_question(text: str, vector: Vector | None, stores: Sequence[Store]) -> Question:
    now = stores[0].clock.now()
    if len(text) > 2 * EDGE_CHARACTERS:
        text = f"{text[-EDGE_CHARACTERS:]}\n{text[:EDGE_CHARACTERS]}"
    terms = tuple(dict.fromkeys(joined_terms(text).split()))[:MAX_TERMS]
    period = analyse(text).asked_period(now)
    about_past = (period is not None and period[1] <= now) or _is_in_past_tense(text)
    facts = tuple(fact for store in stores for fact in store.facts.about(text, FACTS))
    return Question(text, terms, vector, period, about_past, bool(_WHEN.search(text)), facts)


def _is_in_past_tense(text: str) -> bool:
    if _PRESENT.search(text):
        return False
    if _PAST_ENGLISH.search(text) or _PAST_KOREAN.search(text):
        return True
    # "뭐였지?" asks to be reminded of the present, so the copula's past does not count.
    tags = [morpheme.tag for morpheme in morphemes(text)] if has_hangul(text) else []
    return any(pair in (("VV", "EP"), ("XSV", "EP")) for pair in pairwise(tags))
