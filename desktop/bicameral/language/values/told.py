"""The plain values in which a language's exact patterns report the facts in a clause."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, Protocol, TypeAlias

# Gives the relation for a noun that names a person or a pet: "mother" for "mum".
RoleOf: TypeAlias = Callable[[str], str | None]


class Person(NamedTuple):
    """Whom a clause is about. With nothing set it is the speaker."""

    role: str = ""
    name: str = ""
    unnamed: bool = False  # "she", or anyone else who is not the speaker


SPEAKER = Person()
SOMEONE = Person(unnamed=True)


class ToldFact(NamedTuple):
    relation: str
    value: str  # as written; empty when an ending does not name what it ends
    ends: bool = False
    ambiguous: bool = False  # "I moved to X" may be about a town or a database


ARTICLE = "article"  # a kind of token that no value starts with


class ToldToken(NamedTuple):
    form: str  # in lower case
    kind: str  # a part of speech, or else the word's shape
    start: int
    end: int


class FactPatterns(Protocol):
    """The module `facts` in a language's folder."""

    def subject_of(self, clause: str, role_of: RoleOf) -> tuple[Person | None, str]:
        """Whom the clause opens with, if anyone, and the rest of it."""

    def told_in(self, predicate: str, role_of: RoleOf) -> Iterator[ToldFact]:
        """What the rest of a clause says of its subject."""

    def is_make_believe(self, text: str) -> bool:
        """Whether it sets up a dream, a game or an exercise, which frames all that follows."""

    def is_unasserted(self, sentence: str) -> bool:
        """Whether it is a wish, a condition, a report, or of the distant past."""

    def is_addition(self, text: str) -> bool:
        """Whether it has a word such as "also", so that it replaces nothing."""

    def joins_list(self, words: str) -> bool:
        """Whether it is all that stands between two items of a list."""

    def relations_asked(self, question: str) -> list[str]:
        """Those that it asks for in words too common to search by: "What do I do?"."""

    def may_ask_of_speaker(self, question: str) -> bool:
        """Whether it has an "I", or the language can leave that out."""

    def tokens(self, text: str) -> list[ToldToken]:
        """The pieces at which a value may start or end."""
