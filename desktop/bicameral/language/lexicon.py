"""Reads the editable word lists in resources/language."""

import re
from functools import cache

from bicameral.base.resources import resource_lines


@cache
def word_rows(name: str) -> tuple[tuple[str, ...], ...]:
    return tuple(tuple(line.split()) for line in resource_lines("language", f"{name}.txt"))


@cache
def word_set(name: str) -> frozenset[str]:
    return frozenset(word for row in word_rows(name) for word in row)


@cache
def head_words(name: str) -> dict[str, str]:
    """Maps each later word of a line to the line's first word."""
    return {word: row[0] for row in word_rows(name) for word in row[1:]}


@cache
def word_patterns(name: str) -> dict[str, re.Pattern[str]]:
    """A file of [sections] of comma-separated entries, as one pattern a section.

    An entry matches from the start of a word, and * in it stands for any letters. An entry in
    Latin letters must end the word too, give or take an s.
    """
    sections: dict[str, list[str]] = {}
    entries: list[str] = []
    for line in resource_lines("language", f"{name}.txt"):
        if line.startswith("["):
            entries = sections.setdefault(line.strip("[]"), [])
        else:
            entries += [entry.strip().lower() for entry in line.split(",") if entry.strip()]
    return {title: _any_entry(entries) for title, entries in sections.items()}


def _any_entry(entries: list[str]) -> re.Pattern[str]:
    choices = (
        re.escape(entry).replace(r"\*", r"\w*") + (r"s?\b" if entry.isascii() else "")
        for entry in sorted(entries, key=len, reverse=True)
    )
    return re.compile(rf"\b(?:{'|'.join(choices) or '(?!)'})")
