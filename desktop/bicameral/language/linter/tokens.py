"""What the linter knows about one word."""

from dataclasses import dataclass, field
from enum import Enum, auto


class Kind(Enum):
    GRAMMAR = auto()  # function words, particles, endings and punctuation
    LIGHT = auto()  # content that may come and go
    WORD = auto()
    NAME = auto()
    NUMBER = auto()
    DATE = auto()  # a month or weekday
    USER = auto()  # I, me, the user


SPECIFIC = (Kind.NAME, Kind.NUMBER, Kind.DATE)


@dataclass(eq=False)
class Token:
    text: str  # as written
    form: str  # in lower case; for Korean, the morpheme
    key: str  # the same for every form of a word or spelling of a number
    kind: Kind
    tag: str = ""  # Korean part of speech
    word: str = ""  # the Korean word it is part of, less any particle
    sentence: int = 0
    clause: int = 0
    position: int = 0
    senses: frozenset[str] = frozenset()  # two tokens that share one say the same thing
    cues: set[str] = field(default_factory=set)
    unit: str = ""
    role: str = ""  # the preposition or particle that ties it to its clause
    optional: bool = False  # a number such as "one", which is often not a count at all
    past: bool = False
    negated: bool | None = False  # None when a negation is near, but may not reach it

    @property
    def is_content(self) -> bool:
        return self.kind is Kind.WORD or (self.kind in SPECIFIC and not self.optional)

    @property
    def is_meaningful(self) -> bool:
        return self.kind not in (Kind.GRAMMAR, Kind.USER)


def grammar(form: str) -> Token:
    return Token(form, form, form, Kind.GRAMMAR)
