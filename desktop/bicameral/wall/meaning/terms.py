"""Sensitive terms: a cue that the classifier weighs beside a text's meaning and wording."""

import re
from functools import cache, lru_cache

from bicameral.base.resources import resource_lines
from bicameral.language.characters import folded
from bicameral.language.words import stem

_WORD = re.compile(r"[a-z0-9]+")
_LONGEST_TERM = 3  # words


@lru_cache(maxsize=256)
def topics_named(text: str) -> frozenset[str]:
    """The topics of the sensitive terms in the text."""
    latin, others, any_other = _terms()
    text = folded(text)
    stems = [stem(word) for word in _WORD.findall(text)]
    topics = {
        latin[term]
        for size in range(1, _LONGEST_TERM + 1)
        for term in zip(*(stems[at:] for at in range(size)), strict=False)
        if term in latin
    }
    if not text.isascii():
        topics.update(others[term] for term in any_other.findall(text))
    return frozenset(topics)


@cache
def _terms() -> tuple[dict[tuple[str, ...], str], dict[str, str], re.Pattern[str]]:
    latin, others = {}, {}
    for line in resource_lines("routing", "sensitive-terms.txt"):
        topic, terms = line.split(": ")
        for term in folded(terms).split(", "):
            if term.isascii():
                latin[tuple(map(stem, _WORD.findall(term)))] = topic
            else:
                others[term] = topic
    return latin, others, re.compile("|".join(map(re.escape, others)))
