"""Reads a text for a search: its terms, chosen among those that an index has."""

from collections.abc import Container
from functools import lru_cache

from bicameral.language.characters import stored_form
from bicameral.language.languages import LANGUAGES


class SearchTerms:
    """Close to `index_terms`, and the same for English, but it loads no analyser."""

    def __init__(self, text: str) -> None:
        text = text if text.isascii() else stored_form(text)
        self._words = [word for each in reversed(LANGUAGES) for word in each.term_choices(text)]
        self.possible = frozenset(term for word in self._words for way in word for term in way)
        # The terms for which it matters whether the index has them.
        self.doubtful = frozenset(term for word in self._words for way in word[:-1] for term in way)

    def among(self, known: Container[str]) -> list[str]:
        """In order, with repeats. A word that `known` lacks still gives its likeliest term."""
        return [
            term
            for word in self._words
            for term in next((way for way in word if all(t in known for t in way)), word[-1])
        ]


@lru_cache(maxsize=1024)
def search_terms(text: str) -> SearchTerms:
    return SearchTerms(text)
