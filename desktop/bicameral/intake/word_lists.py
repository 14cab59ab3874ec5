"""Reads the sectioned word lists in resources/language."""

import re
from functools import cache

from bicameral.base.resources import resource_lines


@cache
def word_lists(name: str) -> dict[str, re.Pattern[str]]:
    """A file of [sections], each with comma-separated entries, as one pattern a section."""
    sections: dict[str, list[str]] = {}
    entries: list[str] = []
    for line in resource_lines("language", name):
        if line.startswith("["):
            entries = sections.setdefault(line.strip("[]"), [])
        else:
            entries += [entry.strip().lower() for entry in line.split(",") if entry.strip()]
    return {title: _pattern(words) for title, words in sections.items()}


def _pattern(entries: list[str]) -> re.Pattern[str]:
    choices = []
    for entry in sorted(entries, key=len, reverse=True):
        body = re.escape(entry).replace(r"\*", r"\w*")
        if entry.isascii():
            choices.append(rf"{body}s?\b")
        elif len(entry) == 1:  # a lone syllable starts too many other words
            choices.append(rf"{body}(?=[이가은는을를도과와에]?\b|이랑|한테)")
        else:
            choices.append(body)
    return re.compile(rf"\b(?:{'|'.join(choices)})" if choices else "(?!)")
