"""Finds the clauses of a memory that state a retired fact, so that the rest stays findable."""

from collections.abc import Sequence

from bicameral.language.analysis import analyse
from bicameral.language.matching import PhraseSearch
from bicameral.language.protocol import Span
from bicameral.language.words import index_terms

FEWEST_TERMS = 2  # a clause with fewer, such as "it's lovely", says nothing on its own


def retired_clauses(text: str, retired: Sequence[str], live: Sequence[str]) -> list[Span]:
    """Those that hold a retired value and no live one."""
    return [
        span
        for span in analyse(text).clauses
        if _holds(text[slice(*span)], retired) and not _holds(text[slice(*span)], live)
    ]


def is_wholly_retired(text: str, retired: Sequence[str], live: Sequence[str]) -> bool:
    if live:
        return False
    clauses, gone = analyse(text).clauses, retired_clauses(text, retired, live)
    rest = [text[slice(*span)] for span in clauses if span not in gone]
    return len(clauses) == 1 or all(len(index_terms(words)) < FEWEST_TERMS for words in rest)


def _holds(clause: str, values: Sequence[str]) -> bool:
    return any(PhraseSearch(value).found_in(clause) for value in values)
