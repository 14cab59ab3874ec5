"""Spells an English text one way, so that two wordings of one statement come out equal."""

import re

from bicameral.language.characters import folded
from bicameral.language.generic.spelling import spelled_words
from bicameral.language.lexicon import head_words

_SPELLED_OUT = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"^(?:(?:oh|well|so|ok|btw|fyi|by the way|also|(?:please )?remember that) )+", ""),
        (r" (?:btw|by the way|fyi|lol|haha)\b", ""),
        (r"\bcan'?t\b|\bcannot\b", "can not"),
        (r"\bwon'?t\b", "will not"),
        (r"\b(do|does|did|is|are|was|were|have|has|had|could|would|should)n'?t\b", r"\1 not"),
        (r"\bi'?m\b", "i am"),
        (r"'re\b", " are"),
        (r"'ve\b|(?<=\bi)ve\b", " have"),
        (r"'ll\b", " will"),
        (r"\b(it|he|she|that)'s\b|\b(she|he|that)s\b", r"\1\2 is"),
        (r"'?s name is\b| is called\b", " is named"),
        (r"(?<!not )\b(?:really|actually) |^the |'", ""),
    )
]
_OPENS_A_TIME = frozenset(["on", "in", "at", "every", "yesterday", "today", "last", "this"])
_SUBJECTS = frozenset(["i", "we", "my", "our"])


def wording(text: str) -> tuple[str, ...]:
    spelled = " ".join(spelled_words(folded(text)))
    for pattern, replacement in _SPELLED_OUT:
        spelled = pattern.sub(replacement, spelled)
    words = [head_words("number_words").get(word, word) for word in spelled.split()]
    return (*_with_time_last(words), *(["?"] if "?" in text else []))


def _with_time_last(words: list[str]) -> list[str]:
    """ "On Tuesdays I swim" as "I swim on Tuesdays". Beside a "not" the place of a time matters."""
    if words and words[0] in _OPENS_A_TIME and "not" not in words:
        for cut in range(1, min(5, len(words))):
            if words[cut] in _SUBJECTS:
                return words[cut:] + words[:cut]
    return words
