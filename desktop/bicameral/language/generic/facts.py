"""A language without patterns of its own: the classifier labels all of its facts."""

import re
from collections.abc import Iterator

from bicameral.language.characters import UNSPACED
from bicameral.language.values.told import Person, RoleOf, ToldFact, ToldToken

_LETTER = rf"[^\W{UNSPACED}]"
_TOKEN = re.compile(
    rf"\b(?:Dr|Mrs?|Ms|St)\.|[$€£]?{_LETTER}+(?:[-.:,/@&]{_LETTER}+)*[+#%]*|['’]{_LETTER}*|\S"
)
_ADDITION = re.compile(r"(?i)\b(?:también|además|auch|außerdem|aussi)\b|也|还|另外")
_SCRIPTS = (("hiragana", "\u3040", "\u309f"), ("katakana", "\u30a0", "\u30ff"))


def subject_of(clause: str, role_of: RoleOf) -> tuple[Person | None, str]:
    return None, clause


def told_in(predicate: str, role_of: RoleOf) -> Iterator[ToldFact]:
    return iter(())


def is_make_believe(text: str) -> bool:
    return False


def is_unasserted(sentence: str) -> bool:
    return False


def is_addition(text: str) -> bool:
    return _ADDITION.search(text) is not None


def joins_list(words: str) -> bool:
    return words.strip() in (",", "、", "，", "y", "und", "et", "和", "と")


def relations_asked(question: str) -> list[str]:
    return []


def may_ask_of_speaker(question: str) -> bool:
    return True


def tokens(text: str) -> list[ToldToken]:
    """Words, and single characters where a script has no spaces."""
    return [
        ToldToken(found[0].lower().replace("’", "'"), _shape(found[0]), *found.span())
        for found in _TOKEN.finditer(text)
    ]


def _shape(word: str) -> str:
    if any(map(str.isdigit, word)):
        return "number"
    if not any(map(str.isalpha, word)):
        return "mark"
    if word.lower() == word.upper():
        return next((name for name, first, last in _SCRIPTS if first <= word <= last), "uncased")
    return "lower" if word.islower() or word == "I" else "capital"
