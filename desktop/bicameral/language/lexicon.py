"""Reads the editable word lists in resources/language."""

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
