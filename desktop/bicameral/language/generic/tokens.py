"""A word as the linter sees it. Each language reads its sentences into these."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum, auto

from bicameral.language.generic import vocabulary

# The words of these cues are judged as cues, so they need no grounding of their own.
_STANCE = {"not", "idiom", "ended", "doubt", "wish", "plan", "future", "yes", "no"}
_STANCE |= {"always", "often", "sometimes"}


class TokenKind(Enum):
    GRAMMAR = auto()  # function words, particles, endings and punctuation
    LIGHT = auto()  # content that may come and go
    WORD = auto()
    NAME = auto()
    NUMBER = auto()
    DATE = auto()  # a month or weekday
    USER = auto()  # I, me, the user


SPECIFIC = (TokenKind.NAME, TokenKind.NUMBER, TokenKind.DATE)


@dataclass(eq=False)
class Token:
    text: str  # as written
    form: str  # in lower case, or the morpheme
    key: str  # the same for every form of a word or spelling of a number
    kind: TokenKind
    tag: str = ""  # the part of speech, where the language has a tagger
    word: str = ""  # the written word that a morpheme is part of, less any particle
    sentence: int = 0
    clause: int = 0
    position: int = 0
    senses: frozenset[str] = frozenset()  # two tokens that share one say the same thing
    cues: set[str] = field(default_factory=set)
    unit: str = ""
    role: str = ""  # "subject", "object", "to", "from" and so on
    optional: bool = False  # a number such as "one", which is often not a count at all
    verb: bool = False
    past: bool = False
    habit: bool = False  # a verb in the simple present
    aside: bool = False  # a verb that opens a further thought, such as a reason
    denies: list["Token"] = field(default_factory=list)  # for a negation, what it surely reaches
    negated: bool | None = False  # None when a negation is near, but may not reach it

    @property
    def is_content(self) -> bool:
        return self.kind is TokenKind.WORD or (self.kind in SPECIFIC and not self.optional)

    @property
    def is_meaningful(self) -> bool:
        return self.kind not in (TokenKind.GRAMMAR, TokenKind.USER)


def cued(tokens: Iterable[Token], *labels: str) -> list[Token]:
    return [token for token in tokens if not token.cues.isdisjoint(labels)]


def mark_cues(tokens: list[Token]) -> None:
    """Labels cue words. The longest cue wins: "not sure" is doubt, not negation."""
    at, cues = 0, vocabulary.cues()
    while at < len(tokens):
        token = tokens[at]
        found = [
            (len(words), label)
            for label, words in cues.get(token.form, []) + cues.get(f"{token.key}*", [])
            if _spells(words, tokens[at : at + len(words)])
        ]
        length = max(found, default=(1, ""))[0]
        labels = {label for size, label in found if size == length}
        for word in tokens[at : at + length]:
            word.cues |= labels
            if labels & _STANCE and word.kind in (TokenKind.WORD, TokenKind.NAME):
                word.kind = TokenKind.LIGHT
            if "not" in labels:
                word.kind = TokenKind.GRAMMAR
        at += length


def _spells(words: list[str], tokens: list[Token]) -> bool:
    return len(tokens) == len(words) and all(
        word in (token.form, f"{token.key}*")
        and not (token.text.istitle() and (token.kind is TokenKind.NAME or token.text == "May"))
        for word, token in zip(words, tokens, strict=True)
    )
