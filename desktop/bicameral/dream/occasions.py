"""Tells events from lasting states: the same words on two occasions are two events."""

import re
from datetime import timedelta
from functools import lru_cache

from bicameral.language.lexicon import head_words
from bicameral.language.words import language_of, morphemes, normalize
from bicameral.memory.memories.table import Kind, Memory

ONE_OCCASION = timedelta(hours=1)

_ONCE_IN_A_LIFE = re.compile(r"\b(?:was|were) born\b|\bgrew up\b|태어났")
_DATED = re.compile(r"\bin (?:19|20)\d\d\b(?! \w+s\b)|\b\d{4}-\d\d-\d\d\b|(?:19|20)\d\d년")
_UNDER_WAY = re.compile(r"(?:\b(?:am|is|are)|'m|'re) (?:\w+ )?\w{2,}ing\b|\bwill\b|'ll\b|\bnow\b")
_BEFORE_A_STATE = frozenset(["am", "is", "are", "be", "i'm", "it's", "a", "an", "the", "my", "our"])
_STATES = frozenset(["am", "is", "are", "has", "does", "called", "named", "based"])
_HAS_PRESENT_VERB = re.compile(
    r"\b(?:i|we|am|is|are|has|have|does|do|can|always|never|usually|every|please)\b|n't\b"
    r"|^(?:the |my |our )?(?:[a-z']+ ){1,3}(?:lives|works|likes|loves|hates|prefers|plays|speaks"
    r"|teaches|studies|owns|drives|drinks|eats|runs|takes|uses|needs|costs|starts|opens|closes)\b"
)


def is_event(memory: Memory) -> bool:
    """In doubt it is one, since that only keeps two memories apart."""
    return memory.kind == Kind.EPISODIC or _tells_of_an_event(memory.text)


def may_share_a_memory(one: Memory, other: Memory) -> bool:
    """Said by one speaker, under one heading, and not of two occasions."""
    if (one.speaker, one.heading) != (other.speaker, other.heading):
        return False
    if not is_event(one) and not is_event(other):
        return True
    dates = [_DATED.findall(memory.text.lower()) for memory in (one, other)]
    return at_one_sitting(one, other) or (bool(dates[0]) and dates[0] == dates[1])


def at_one_sitting(one: Memory, other: Memory) -> bool:
    return abs(one.at - other.at) <= ONE_OCCASION


@lru_cache(maxsize=4096)
def _tells_of_an_event(text: str) -> bool:
    plain = normalize(text).lower()
    if _ONCE_IN_A_LIFE.search(plain):
        return False
    if language_of(text) == "ko":
        # A jotting such as "납품 완료" has no sentence ending, and no tense to go by.
        return not any(morpheme.tag in ("EF", "EC") for morpheme in morphemes(text))
    words = re.findall(r"[a-z']+", plain)
    is_past = any(
        _looks_past(word) and before not in _BEFORE_A_STATE
        for before, word in zip(["", *words], words, strict=False)
    )
    return is_past or bool(_UNDER_WAY.search(plain)) or not _HAS_PRESENT_VERB.search(plain)


def _looks_past(word: str) -> bool:
    if word in _STATES:
        return False
    is_regular = len(word) > 4 and word.endswith("ed") and not word.endswith("eed")
    return is_regular or (word in head_words("irregular_forms") and not word.endswith("s"))
