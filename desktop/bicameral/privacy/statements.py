"""The sentences that are to go, and whether another sentence says one of them again."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from bicameral.egress.matching import fold
from bicameral.language.words import index_terms, sentences
from bicameral.privacy.vocabulary import Words, words_of

# With fewer terms and no distinctive word, a sentence is something that anyone might say.
TELLING_TERMS = 3
CONTAINED_TERMS = 4
NEARLY_ALL = 0.75

_NEGATION = re.compile(r"(?i)\b(?:no|not|never)\b|n['’]t\b|(?<!\S)(?:안|못)(?!\S)|않|없|아니")
_PRONOUNS = frozenset(["i", "my", "you", "your", "he", "his", "she", "her", "they", "their"])


@dataclass(frozen=True)
class Statement:
    text: str
    terms: frozenset[str]
    words: Words
    speaker: str
    day: str  # of an event, since the same words on another day are another event

    @property
    def phrases(self) -> set[str]:
        return {self.text, self.text.rstrip(".!?…。 ")}

    def is_all_of(self, sentence: str, terms: frozenset[str]) -> bool:
        """Strict, since a memory that says it again goes with it."""
        ours, theirs = _spelled(self.text), _spelled(sentence)
        if ours == theirs:
            return True
        if bool(_NEGATION.search(sentence)) != bool(_NEGATION.search(self.text)):
            return False
        if ours in theirs and (self.words.distinctive or len(self.terms) >= CONTAINED_TERMS):
            return len(self.terms) > 1
        same_people = _PRONOUNS.intersection(ours.split()) == _PRONOUNS.intersection(theirs.split())
        says_nothing_new = terms <= self.terms and len(terms) >= NEARLY_ALL * len(self.terms)
        holds_the_words = all(fold(word) in fold(sentence) for word in self.words.distinctive)
        return bool(self.words.distinctive) and holds_the_words and same_people and says_nothing_new

    def is_told_by(self, terms: frozenset[str]) -> bool:
        return len(self.terms) >= TELLING_TERMS and self.terms <= terms

    def is_echoed_by(self, terms: frozenset[str]) -> bool:
        """Loose: for a reply that is known to have had it in view."""
        return len(self.terms & terms) >= max(2, len(self.terms) / 2)


class Statements:
    def __init__(self) -> None:
        self.all: dict[tuple[str, str, str], Statement] = {}
        self._by_term: dict[str, list[Statement]] = defaultdict(list)

    def add(self, wording: str, speaker: str = "", day: str = "") -> None:
        parts = sentences(wording)
        for text in dict.fromkeys([wording, *parts]):
            if (text, speaker, day) in self.all:
                continue
            terms, words = frozenset(index_terms(text)), words_of(text)
            is_whole = text == wording and bool(terms) and " " in text
            if is_whole or words.distinctive or len(terms) >= TELLING_TERMS:
                statement = Statement(text, terms, words, speaker, day)
                self.all[text, speaker, day] = statement
                for term in terms:
                    self._by_term[term].append(statement)

    def __iter__(self) -> Iterator[Statement]:
        return iter(self.all.values())

    def sharing(self, terms: frozenset[str]) -> Iterator[Statement]:
        seen = set()
        for term in terms:
            for statement in self._by_term.get(term, ()):
                if id(statement) not in seen:
                    seen.add(id(statement))
                    yield statement


def _spelled(text: str) -> str:
    """Its words alone, each between spaces."""
    return " {} ".format(" ".join(re.findall(r"\w+", fold(text))))
