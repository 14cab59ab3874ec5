"""Replaces the contact details in what is about to leave with numbered placeholders."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import count

from bicameral.base.settings import Settings
from bicameral.language.personal.contacts import Contact, ContactKind, find_contacts
from bicameral.memory.stand_ins import StandInNumbers
from bicameral.memory.store import Store
from bicameral.wall.settings import STAND_INS

PLACEHOLDER = re.compile(rf"\[({'|'.join(kind.upper() for kind in ContactKind)})_(\d{{1,9}})\]")
_CUT_OFF = re.compile(r" ?\[?…")  # how a shortened note ends
_STARTS_ALONE = re.compile(r"(?<![A-Za-z\d])(?<!\d[.,])")
_ENDS_ALONE = re.compile(r"(?![A-Za-z\d]|[.,]\d)")
_SHORTEST_PIECE = 6


@dataclass(frozen=True)
class StandIn:
    kind: ContactKind
    key: str  # the same for each way of writing the value
    value: str
    placeholder: str


class StandIns:
    """The placeholders of one request, or of one turn's requests. It is handed safe alone.

    A value keeps its number in every conversation. Nothing is written until `save`.
    """

    def __init__(self, safe: Store, real: Collection[str] = ()) -> None:
        """`real` has the keys of the values that the user chose to send as they are."""
        self._numbers = StandInNumbers(safe.db)
        self._year = safe.clock.now().year
        self._real = real
        self._known = self._numbers.all()
        self._next = count(self._numbers.last() + 1)
        self._new: dict[str, tuple[int, str]] = {}
        self._found: dict[str, list[Contact]] = {}
        self.used: dict[str, StandIn] = {}  # by placeholder, with the latest spelling
        self.left_real: dict[str, StandIn] = {}  # by key

    def learn(self, texts: Sequence[str], asked: Sequence[str] = ()) -> None:
        """Number what these hold, so that a value announced in one is hidden in them all.

        `asked` has, for each text, the one that it answers.
        """
        written = {int(match[2]) for text in texts for match in PLACEHOLDER.finditer(text)}
        for text, question in zip(texts, asked or [""] * len(texts), strict=True):
            for contact in self._contacts(text, question):
                if contact.sure and contact.key not in self._known:
                    number = next(n for n in self._next if n not in written)
                    self._known[contact.key] = self._new[contact.key] = (number, contact.text)

    def hide(self, text: str) -> str:
        """Replaces only what has been learned, now or for an earlier request."""
        pieces, at = [], 0
        for start, end, key in self._spans(text):
            if start >= at:
                pieces += [text[at:start], self._stand_in_for(key, text[start:end])]
                at = end
        return "".join([*pieces, text[at:]])

    def save(self) -> None:
        self._numbers.add(self._new)
        self._new = {}

    def _contacts(self, text: str, asked: str = "") -> list[Contact]:
        if text not in self._found:
            self._found[text] = _possible_contacts(text, self._year, asked)
        return self._found[text]

    def _spans(self, text: str) -> list[tuple[int, int, str]]:
        """Known values in any spelling, and wherever else their first spelling stands."""
        spans = [(c.start, c.end, c.key) for c in self._contacts(text) if c.key in self._known]
        rest = list(text)
        for start, end, _ in spans:
            rest[start:end] = "\0" * (end - start)
        unclaimed = "".join(rest)
        for key, (_, value) in self._known.items():
            start = unclaimed.find(value[:_SHORTEST_PIECE])
            while start >= 0:
                if end := _end_of(value, unclaimed, start):
                    spans.append((start, end, key))
                start = unclaimed.find(value[:_SHORTEST_PIECE], start + 1)
        return sorted(spans, key=lambda span: (span[0], -span[1]))

    def _stand_in_for(self, key: str, written: str) -> str:
        number, first = self._known[key]
        kind = ContactKind(key.partition(":")[0])
        value = first if first.startswith(written) else written  # never the cut-off piece
        stand_in = StandIn(kind, key, value, f"[{kind.upper()}_{number}]")
        if key in self._real:
            self.left_real[key] = stand_in
            return written
        self.used[stand_in.placeholder] = stand_in
        return stand_in.placeholder


@lru_cache(maxsize=256)  # the history and the notes are read for each preview, and again on Enter
def _possible_contacts(text: str, year: int, asked: str) -> list[Contact]:
    return find_contacts(text, this_year=year, asked=asked, unsure=True)


def _end_of(value: str, text: str, start: int) -> int:
    """Where the value ends, if it stands here whole or cut off by shortening; otherwise 0."""
    if not _STARTS_ALONE.match(text, start):
        return 0
    end = start + len(value)
    if text.startswith(value, start):
        return end if _ENDS_ALONE.match(text, end) else 0
    cut = _CUT_OFF.search(text, start, end + 3)
    return cut.start() if cut and value.startswith(text[start : cut.start()]) else 0


def hider(
    safe: Store, settings: Settings, texts: Sequence[str], asked: Sequence[str] = ()
) -> Callable[[str], str]:
    """For texts that leave with no reply to turn back, such as an answer to another assistant."""
    if not settings.get(STAND_INS):
        return str
    stand_ins = StandIns(safe)
    stand_ins.learn(texts, asked)
    stand_ins.save()
    return stand_ins.hide


def as_sent(safe: Store, text: str) -> str:
    """The text with the placeholders that its contact details have left under, if any have."""
    return StandIns(safe).hide(text)
