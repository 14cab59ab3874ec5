"""Spells an English text one way, so that two wordings of one statement come out equal."""

import re

from bicameral.language.characters import folded, plain
from bicameral.language.en.words import stem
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
_TOKEN = re.compile(r"-?\d+(?:[.,:]\d+)*|[^\W\d]+|[^\w\s.,;:!'\"()–—-]")
_CLITIC = re.compile(r"'[sm]\b")
# What joining sentences has to add or drop. Tense, negation and prepositions are not among them.
_GLUE = frozenset("a an the and also who which that is are am".split())  # noqa: SIM905
# These look like glue and are not: "9 am", "vitamin A".
_NOT_GLUE = re.compile(r"(?<=\d) ?(?i:am)\b|(?<=\w )A\b")
_AGAIN = frozenset(["often", "regularly", "repeatedly"])
_SUBJECTS = frozenset(["i", "we", "my", "our"])


def wording(text: str) -> tuple[str, ...]:
    spelled = " ".join(spelled_words(folded(text)))
    for pattern, replacement in _SPELLED_OUT:
        spelled = pattern.sub(replacement, spelled)
    words = [head_words("number_words").get(word, word) for word in spelled.split()]
    return (*_with_time_last(words), *(["?"] if "?" in text else []))


def unjoined_words(text: str, *, timeless: bool) -> list[str]:
    text = _NOT_GLUE.sub(lambda kept: f" _{kept[0].strip()}", plain(text)).lower()
    text = _CLITIC.sub("", text.replace("n't", " not"))
    words = [word for word in _TOKEN.findall(text) if word not in _GLUE]
    return [stem(word) for word in words if word not in _AGAIN] if timeless else words


def _with_time_last(words: list[str]) -> list[str]:
    """ "On Tuesdays I swim" as "I swim on Tuesdays". Beside a "not" the place of a time matters."""
    if words and words[0] in _OPENS_A_TIME and "not" not in words:
        for cut in range(1, min(5, len(words))):
            if words[cut] in _SUBJECTS:
                return words[cut:] + words[:cut]
    return words
