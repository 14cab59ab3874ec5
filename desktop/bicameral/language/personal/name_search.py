"""Finds a person's name by any of its parts, in any script that it may be written in."""

import re
from collections.abc import Callable
from itertools import pairwise

from rapidfuzz.distance import OSA
from rapidfuzz.process import extract

from bicameral.language.characters import folded, letters
from bicameral.language.languages import LANGUAGES, own_scripts_in
from bicameral.language.matching import PhraseSearch
from bicameral.language.personal.names import is_common_word, other_spellings, rare_words

_PART = re.compile(r"[가-힣]+|[^\W_가-힣]+")
_SHORTEST_MISSPELLED = 8  # a shorter name is one letter from another name
_TITLES = frozenset(["mr", "mrs", "ms", "dr", "prof", "the", "my", "씨", "님"])


class NameSearch:
    """A name that is also a word, such as Will, counts only with its capital."""

    def __init__(self, name: str) -> None:
        written = _PART.findall(re.sub("['-]", "", folded(name)))
        parts = [part for part in written if part not in _TITLES] or written
        if len(parts) > 1:
            joined = ["".join(pair) for pair in pairwise(parts)]  # Min Ji
            parts = [
                part for part in parts if len(part) >= (2 if own_scripts_in(part) else 3)
            ] + joined
        # Each half of a double surname; those of Min-ji are too short to name anyone.
        parts += [half for half in _PART.findall(folded(name)) if len(half) > 4 and "-" in name]
        parts += [given for part in parts for each in LANGUAGES if (given := each.given_name(part))]
        self._parts = [PhraseSearch(part, loose=True) for part in parts or [name]]
        respelled = {spelling for part in parts for spelling in other_spellings(part)}
        self._respelled = {letters(spelling): spelling for spelling in respelled}

    def found_in(self, text: str) -> bool:
        if any(_names_someone(search, text) for search in self._parts):
            return True
        there = letters(text)
        spellings = (spelling for needle, spelling in self._respelled.items() if needle in there)
        return any(
            _names_someone(s, text) for spelling in spellings for s in _searches(spelling, text)
        )


def misspelling_search(phrase: str) -> Callable[[str], bool]:
    """Finds the phrase's long, rare words with one typo, unless that makes an everyday word."""
    long_words = [word for word in phrase.split() if len(word) >= _SHORTEST_MISSPELLED]
    long_words = [word for word in long_words if word.isascii() and rare_words(word)]

    def found_in(text: str) -> bool:
        words = set(_PART.findall(folded(text))) if long_words else set()
        return any(
            near.isascii() and rare_words(near)
            for word in map(folded, long_words)
            for near, _, _ in extract(word, words, scorer=OSA.distance, score_cutoff=1)
        )

    return found_in


def _searches(spelling: str, text: str) -> list[PhraseSearch]:
    """A guessed spelling must stand alone, or after a surname that is joined to it."""
    full_names = (name for language in LANGUAGES for name in language.with_surnames(spelling))
    return [PhraseSearch(spelling), *(PhraseSearch(name) for name in full_names if name in text)]


def _names_someone(search: PhraseSearch, text: str) -> bool:
    if not (search.phrase.isascii() and is_common_word(search.phrase)):
        return search.found_in(text)
    return any(text[start].isupper() for start, _ in search.spans(text))
