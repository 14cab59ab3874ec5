"""Sorts a sentence's words into those that point at it and those that could be anyone's."""

import re
from dataclasses import dataclass
from functools import cache

from bicameral.base.resources import resource_lines
from bicameral.language.characters import folded
from bicameral.language.lexicon import word_set
from bicameral.language.personal.names import rare_words
from bicameral.language.words import index_terms, proper_names
from bicameral.wall.meaning.terms import topics_named

_ADDRESS = re.compile(r"(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+|https?://\S*[\w/]", re.ASCII)
_WITH_DIGIT = re.compile(r"[A-Za-z0-9]+(?:[-_./,][A-Za-z0-9]+)*")
_GROUPED_DIGITS = re.compile(r"\b\d{3,6}(?:\)? \d{2,6}){1,4}(?:-\d{2,6})?\b")
# A year, a date or a round quantity.
_ORDINARY_NUMBER = re.compile(
    r"(?:19|20)\d\ds?|\d{4}[-./]\d\d?[-./]\d\d?|\d\d?[-./]\d\d?(?:[-./]\d{2,4})?"
    r"|\d{1,3}(?:\.\d+)?-?[A-Za-z]{0,2}|\d+-[a-z-]+|[\d,]*00[A-Za-z]{0,2}"
)
_WORD = re.compile(r"[^\W\d_]+")
_SHORTEST_CODE = 4
_SHORTEST_RARE = 3


@dataclass(frozen=True)
class TellingWords:
    codes: frozenset[str]  # account numbers, keys, addresses: they mean one thing anywhere
    rare: frozenset[str]  # outside everyday language; made-up words are among them
    familiar: frozenset[str]  # known names, round numbers, sensitive terms: telling in context
    names: frozenset[str]  # well-known ones, which mean somebody else elsewhere
    plain: frozenset[str]  # the rare ones that are not written as names, such as "saxophone"

    @property
    def distinctive(self) -> frozenset[str]:
        return self.codes | self.rare


def telling_words(text: str) -> TellingWords:
    numbers = {token for token in _WITH_DIGIT.findall(text) if any(map(str.isdigit, token))}
    codes = {*_ADDRESS.findall(text), *_GROUPED_DIGITS.findall(text), *filter(_is_code, numbers)}
    unusual = set(rare_words(text))
    rare = {word for word in unusual if len(word) >= _SHORTEST_RARE and not _is_well_known(word)}
    names = proper_names(text)
    rare.update(name for name in names if " " in name and not rare.isdisjoint(name.split()))
    in_codes = " ".join(codes)
    plain = {word for word in rare if word.islower() and word not in in_codes}
    familiar = unusual | {part for name in names for part in name.split()}
    familiar |= {number for number in numbers if len(number) > 2}
    familiar |= {
        word for word in set(_WORD.findall(text)) if index_terms(word) and topics_named(word)
    }
    familiar = {word for word in familiar - rare - codes if len(word) > 1}
    return TellingWords(*map(frozenset, (codes, rare, familiar, unusual - rare, plain)))


def _is_code(token: str) -> bool:
    return len(token) >= _SHORTEST_CODE and not _ORDINARY_NUMBER.fullmatch(token)


def _is_well_known(word: str) -> bool:
    return folded(word) in _well_known_names()


@cache
def _well_known_names() -> frozenset[str]:
    public = folded(" ".join(resource_lines("routing", "public-names.txt"))).split()
    return word_set("generic/given_names").union(public, ["bicameral"])
