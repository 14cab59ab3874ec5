"""The linter's word lists, from resources/language/linter, keyed by stem as tokens are."""

from collections import defaultdict
from functools import cache

from bicameral.base.resources import resource_lines
from bicameral.language.en.words import stem
from bicameral.language.lexicon import head_words, word_rows, word_set


def senses(key: str) -> frozenset[str]:
    """The key itself and its groups of synonyms."""
    return frozenset([key, *_synonym_groups().get(key, ())])


def concept(key: str) -> str:
    """One label for a word and its closest synonyms."""
    return _synonym_groups().get(key, [key])[0]


def opposites(key: str) -> set[str]:
    return {other for sense in senses(key) for other in _opposites().get(sense, ())}


def family(key: str) -> str:
    """The family of a concrete word, or "". Those marked ? may come and go, and + may only go."""
    return _families().get(key) or _families().get(concept(key), "")


def is_listed(key: str) -> bool:
    return key in _synonym_groups() or key in _opposites() or key in _families()


def unit(form: str) -> str:
    return form if form in _units() else head_words("linter/units").get(form, "")


@cache
def keys(name: str) -> frozenset[str]:
    """The words of one plain list."""
    return frozenset(map(stem, word_set(f"linter/{name}")))


@cache
def thesaurus() -> dict[str, tuple[str, ...]]:
    """For each English stem, its parts of speech and then the words that may restate it."""
    return {row[0]: row[1:] for row in word_rows("linter/thesaurus")}


@cache
def labelled(name: str) -> list[tuple[str, str]]:
    """The lines of a list in the form "label: entries"."""
    lines = resource_lines("language", "linter", f"{name}.txt")
    return [(label, rest) for label, _, rest in (line.partition(":") for line in lines)]


@cache
def cues() -> dict[str, list[tuple[str, list[str]]]]:
    """Each cue's label and words, by its first word."""
    found = defaultdict(list)
    for label, entries in labelled("cues"):
        for entry in entries.split(","):
            words = [f"{stem(word[:-1])}*" if word[-1] == "*" else word for word in entry.split()]
            found[words[0]].append((label, words))
    return dict(found)


@cache
def _units() -> frozenset[str]:
    return frozenset(row[0] for row in word_rows("linter/units"))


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
def _families() -> dict[str, str]:
    found = {}
    for label, words in labelled("details"):
        for key in map(stem, words.split()):
            found[key] = label
            if label.rstrip("?+") in ("people", "animals", "feelings", "hours", "periods"):
                found[concept(key)] = label  # here a synonym is as concrete as the word
    return found
