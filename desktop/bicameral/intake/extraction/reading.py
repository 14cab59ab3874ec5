"""What a clause says about a fact, before it is matched to what is already known."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from bicameral.language.words import normalize

LONGEST_VALUE = 80
SOMEONE = "?"  # the subject of "she moved" when the text itself does not say who

# Relations by what can end them.
WORK = ("works at", "works as", "team")
PETS = ("pet", "dog", "cat", "rabbit", "hamster", "bird", "turtle", "horse")
BELONGINGS = ("drives", "rides", "phone", "computer", "has", "uses")
PURSUITS = (
    *WORK,
    *("works on", "works in", "work pattern", "studies", "studies at", "learns", "trains for"),
    *("diet", "takes", "drinks", "eats", "smokes", "plays", "does", "commutes by", "goes to"),
    *("belongs to", "subscribes to", "volunteers at", "bank", "uses", "is reading", "is watching"),
)


class Move(Enum):
    STATE = auto()  # the relation has this value
    END = auto()  # `old` no longer holds
    SWITCH = auto()  # `value` takes the place of `old`, whatever its relation was
    CORRECT = auto()  # like SWITCH, and the old fact may be about anyone
    HINT = auto()  # something changed, and the rules cannot tell what
    UNREAD = auto()  # a plain statement that means nothing to the rules, but may to the embedder


@dataclass(frozen=True)
class Reading:
    move: Move
    subject: str
    relation: str = ""
    value: str = ""
    old: str = ""  # the words for what ended; empty for "it" or when none are given
    among: tuple[str, ...] = ()  # the relations it may have ended; empty for any
    replaces: bool = False  # "now", "instead": it takes the place of a value of the same kind
    adds: bool = False  # "also", "a second": it replaces nothing
    sure: bool = True  # if not, what it would retire is only put in doubt
    only_if_new: bool = False  # too weak to overrule what is known
    only_if_known: bool = False  # too vague to start a fact of its own


def in_own_words(value: str, text: str) -> bool:
    """The one check that every fact passes, whoever extracted it: the user wrote this value."""
    value = normalize(value).casefold()
    if not 0 < len(value) <= LONGEST_VALUE or not any(map(str.isalnum, value)):
        return False
    # Korean particles attach to the end of a word, so only Latin letters and digits bound it.
    whole = rf"(?<![a-z0-9]){re.escape(value)}(?![a-z0-9])"
    return re.search(whole, normalize(text).casefold()) is not None


def stated(relation: str, value: str) -> Reading:
    return Reading(Move.STATE, "", relation, value)


def ended(old: str, among: tuple[str, ...], *, sure: bool = True) -> Reading:
    return Reading(Move.END, "", old=old, among=among, sure=sure)


def switched(old: str, new: str, among: tuple[str, ...] = ()) -> Reading:
    return Reading(Move.SWITCH, "", value=new, old=old, among=among)


def ending_of(relation: str, value: str) -> Reading:
    """Giving up a pursuit ends it under whichever relation it was filed."""
    is_loose = relation in PURSUITS and relation not in WORK
    return ended(value, (relation, *PURSUITS) if is_loose else (relation,))
