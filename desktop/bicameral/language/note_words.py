"""Reads resources/language/note_words.toml, and tells whether a title names a person."""

import re
import tomllib
from functools import cache, lru_cache
from typing import Any

from bicameral.base.resources import resource_path
from bicameral.language.characters import folded
from bicameral.language.languages import LANGUAGES
from bicameral.language.lexicon import word_set
from bicameral.language.personal.names import rare_words

LONGEST_ENTRY = 60
MOST_NAME_WORDS = 4

_DECORATION = re.compile(r"[\s\ufe0f!-/:-@\[-`{-~‘’“”«»–—·：．。]")
_WORD = re.compile(r"[^\W\d_]+")


@lru_cache(maxsize=256)
def squeezed(text: str) -> str:
    """The form in which entries are compared. A long text is none of them."""
    return _DECORATION.sub("", folded(text)) if len(text) <= LONGEST_ENTRY else "…"


def is_word(name: str, text: str) -> bool:
    """Whether the whole text is an entry of this list."""
    return squeezed(text) in _squeezed_entries(name)


def entries(name: str) -> list[str]:
    return _split(_lists()[name])


@cache
def column_names() -> dict[str, tuple[str, int]]:
    """Each name of a column, with its field and how far down that field's names it is."""
    return {
        squeezed(name): (field, rank)
        for field, names in _lists()["columns"].items()
        for rank, name in enumerate(_split(names))
    }


@lru_cache(maxsize=256)
def names_a_person(title: str) -> bool:
    """It errs toward yes, so a title that is only a town or a brand may pass too."""
    words = [
        word
        for word in _WORD.findall(title[:200])
        if not (
            is_word("assistants", word)
            or is_word("plain_titles", word)
            or word.lower() in word_set("calendar_words")
        )
    ]
    if any(map(_is_given_name, words)):
        return True
    if not 0 < len(words) <= MOST_NAME_WORDS or is_word("plain_titles", title):
        return False
    is_capitalised = words[0].istitle() and words[-1].istitle()
    return is_capitalised and any(map(rare_words, words)) and not is_word("not_names", title)


def _is_given_name(word: str) -> bool:
    if folded(word) in word_set("generic/given_names"):
        return word.istitle() or bool(rare_words(word))
    return any(language.is_given_name(word) for language in LANGUAGES)


@cache
def _squeezed_entries(name: str) -> frozenset[str]:
    return frozenset(map(squeezed, entries(name)))


def _split(listed: str) -> list[str]:
    return [entry.strip() for entry in listed.split(",")]


@cache
def _lists() -> dict[str, Any]:
    return tomllib.loads(resource_path("language", "note_words.toml").read_text("utf-8"))
