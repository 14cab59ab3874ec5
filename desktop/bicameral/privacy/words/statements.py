"""Tells whether a sentence says again one of those that are to be erased."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from bicameral.language.analysis import analyse
from bicameral.language.matching import comparable, says_the_same
from bicameral.language.words import index_terms, sentences
from bicameral.privacy.words.telling_words import TellingWords, telling_words

# With fewer terms and no distinctive word, a sentence is something that anyone might say.
TELLING_TERMS = 3
CONTAINED_TERMS = 4
NEARLY_ALL = 0.75


@dataclass(frozen=True)
class ErasedSentence:
    text: str
    terms: frozenset[str]
    words: TellingWords
    speaker: str
    day: str  # of an event, since the same words on another day are another event

    @cached_property
    def spelled(self) -> str:
        return _spelled(self.text)

    def is_all_of(self, sentence: str, terms: frozenset[str]) -> bool:
        """Strict, since a memory that says it again goes with it."""
        theirs = _spelled(sentence)
        if self.spelled == theirs or says_the_same(self.text, sentence):
            return True
        if analyse(sentence).is_negated() != analyse(self.text).is_negated():
            return False
        if self.spelled in theirs and (
            self.words.distinctive or len(self.terms) >= CONTAINED_TERMS
        ):
            return len(self.terms) > 1
        # Only our words, in our order: another pronoun or who owes whom makes it another thing.
        ours = iter(self.spelled.split())
        says_nothing_new = all(word in ours for word in theirs.split())
        is_nearly_all = len(terms) >= NEARLY_ALL * len(self.terms)
        holds_the_words = all(comparable(word) in theirs for word in self.words.distinctive)
        return (
            bool(self.words.distinctive) and holds_the_words and says_nothing_new and is_nearly_all
        )

    def is_told_by(self, terms: frozenset[str]) -> bool:
        return len(self.terms) >= TELLING_TERMS and self.terms <= terms

    def is_echoed_by(self, terms: frozenset[str]) -> bool:
        """Loose: for a reply that is known to have had it in view."""
        return len(self.terms & terms) >= max(2, len(self.terms) / 2)


class ErasedSentences:
    def __init__(self) -> None:
        self.all: dict[tuple[str, str, str], ErasedSentence] = {}
        self._by_term: dict[str, list[ErasedSentence]] = defaultdict(list)

    def add(self, wording: str, speaker: str = "", day: str = "") -> None:
        parts = sentences(wording)
        for text in dict.fromkeys([wording, *parts]):
            if (text, speaker, day) in self.all:
                continue
            terms, words = frozenset(index_terms(text)), telling_words(text)
            is_whole = text == wording and bool(terms) and " " in text
            if is_whole or words.distinctive or len(terms) >= TELLING_TERMS:
                statement = ErasedSentence(text, terms, words, speaker, day)
                self.all[text, speaker, day] = statement
                for term in terms:
                    self._by_term[term].append(statement)

    def __iter__(self) -> Iterator[ErasedSentence]:
        return iter(self.all.values())

    def sharing(self, terms: frozenset[str]) -> Iterator[ErasedSentence]:
        seen = set()
        for term in terms:
            for statement in self._by_term.get(term, ()):
                if id(statement) not in seen:
                    seen.add(id(statement))
                    yield statement


def _spelled(text: str) -> str:
    """Its words alone, each between spaces."""
    return f" {comparable(text)} "
