"""The linter's word lists, from resources/language/linter, keyed as tokens are."""

import re
from collections import defaultdict
from functools import cache
from typing import NamedTuple

from bicameral.base.resources import resource_lines
from bicameral.language.lexicon import word_rows, word_set
from bicameral.language.words import stem


class Family(NamedTuple):
    name: str
    may_be_added: bool
    may_be_lost: bool


class Cue(NamedTuple):
    label: str
    words: tuple[str, ...]  # a form, or a key followed by *


def senses(key: str) -> frozenset[str]:
    """The key itself and its groups of synonyms."""
    return frozenset([key, *_synonym_groups().get(key, ())])


def concept(key: str) -> str:
    """One label for a word and its closest synonyms."""
    return _synonym_groups().get(key, [key])[0]


def opposites(key: str) -> set[str]:
    return {other for sense in senses(key) for other in _opposites().get(sense, ())}


def family(key: str) -> Family | None:
    return _families().get(key) or _families().get(concept(key))


def is_listed(key: str) -> bool:
    return key in _synonym_groups() or key in _opposites() or key in _families()


def is_frame(key: str) -> bool:
    """Whether it only says what kind of thing something is, or how it is had, done or placed."""
    return key in keys("frame_words")


def are_kin(one: str, other: str) -> bool:
    """Whether the thesaurus lets one English word restate the other."""
    return other in _thesaurus().get(one, ())[1:] or one in _thesaurus().get(other, ())[1:]


def is_in_thesaurus(key: str) -> bool:
    return key in _thesaurus()


def is_mostly_a_verb(key: str) -> bool:
    return key in keys("verbs") or _thesaurus().get(key, ("n",))[0] == "v"


def may_be_a_verb(key: str) -> bool:
    return key in keys("verbs") or _thesaurus().get(key, ("n",))[0] != "n"


def with_phrases_as_words(sentence: str) -> str:
    for phrases, word in _phrases():
        sentence = phrases.sub(word, sentence)
    return sentence


@cache
def keys(name: str) -> frozenset[str]:
    """The words of one plain list."""
    return frozenset(map(stem, word_set(f"linter/{name}")))


@cache
def units() -> dict[str, str]:
    return {word: row[0] for row in word_rows("linter/units") for word in row}


@cache
def stock_phrases() -> list[str]:
    return [line.lower() for line in resource_lines("language", "linter", "stock_phrases.txt")]


@cache
def cues() -> dict[str, list[Cue]]:
    """Cues by their first word."""
    found = defaultdict(list)
    for label, entries in _labelled("cues"):
        for entry in entries.split(","):
            words = tuple(
                stem(word[:-1]) + "*" if word.endswith("*") else word for word in entry.split()
            )
            if words:
                found[words[0]].append(Cue(label, words))
    return dict(found)


@cache
def _thesaurus() -> dict[str, tuple[str, ...]]:
    return {row[0]: row[1:] for row in word_rows("linter/thesaurus")}


@cache
def _phrases() -> list[tuple[re.Pattern[str], str]]:
    found = []
    for word, phrases in _labelled("phrases"):
        choices = "|".join(re.escape(phrase.strip()) for phrase in phrases.split(","))
        found.append((re.compile(rf"(?i)\b(?:{choices})\b"), word))
    return found


@cache
def _synonym_groups() -> dict[str, list[str]]:
    groups = defaultdict(list)
    for number, row in enumerate(word_rows("linter/synonyms")):
        for word in row:
            groups[stem(word)].append(f"group {number}")
    return dict(groups)


@cache
def _opposites() -> dict[str, set[str]]:
    found: dict[str, set[str]] = defaultdict(set)
    for line in resource_lines("language", "linter", "opposites.txt"):
        one, _, other = (
            {sense for word in side.split() for sense in (stem(word), concept(stem(word)))}
            for side in line.partition("/")
        )
        for these, those in (one, other), (other, one):
            for sense in these:
                found[sense] |= those - these
    return dict(found)


@cache
def _families() -> dict[str, Family]:
    found = {}
    for label, words in _labelled("details"):
        named = Family(label.rstrip("?+"), label.endswith("?"), label.endswith(("?", "+")))
        for key in map(stem, words.split()):
            found[key] = named
            if named.name in ("people", "animals", "feelings", "hours", "periods"):
                found[concept(key)] = named  # here a synonym is as concrete as the word
    return found


def _labelled(name: str) -> list[tuple[str, str]]:
    lines = resource_lines("language", "linter", f"{name}.txt")
    return [(label, rest) for label, _, rest in (line.partition(":") for line in lines)]
