"""Compares a restored hemisphere with today's, to find the words that were erased in between.

An erase keeps no word and no digest, so the markers that it left are the only record of it.
"""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from bicameral.language.phrase_set import ERASED
from bicameral.memory.removal.sweep import named_rows
from bicameral.memory.store import Store


@dataclass(frozen=True)
class ErasedCell:
    table: str
    id: str
    column: str
    text: str  # as it is today
    words: list[str]  # what the restored row has in place of the markers


def erased_cells(restored: Store, current: Store) -> Iterator[ErasedCell]:
    for table, key, columns in named_rows(current.db):
        for column in columns:
            select = f'SELECT "{key}", "{column}" FROM "{table}" WHERE'
            for id, text in current.db.query(f'{select} instr("{column}", ?)', (ERASED,)):
                for _, earlier in restored.db.query(f'{select} "{key}" = ?', (id,)):
                    if words := in_place_of_markers(earlier, text):
                        yield ErasedCell(table, id, column, text, words)


def in_place_of_markers(earlier: str, text: str) -> list[str]:
    """Empty unless the earlier text is the same everywhere else."""
    first, *middle, last = text.split(ERASED)
    at, end, words = len(first), len(earlier) - len(last), []
    if at >= end or not (earlier.startswith(first) and earlier.endswith(last)):
        return []
    for part in middle:
        if (found := earlier.find(part, at + 1, end)) < 0:
            return []
        words.append(earlier[at:found])
        at = found + len(part)
    return [_unescaped(word) for word in (*words, earlier[at:end]) if word not in ("", ERASED)]


def _unescaped(word: str) -> str:
    with suppress(ValueError):
        return str(json.loads(f'"{word}"'))
    return word
