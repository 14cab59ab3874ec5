"""Indexes, from the ledger alone, the distinct things that each request told."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import chain

from bicameral.egress.carried import Carried, CarriedKind
from bicameral.egress.ledger import Ledger
from bicameral.language.phrase_set import ERASED
from bicameral.privacy.audit.format_1 import told_in
from bicameral.privacy.audit.sent_texts import SentTexts

_RANKS = {kind: rank for rank, kind in enumerate(CarriedKind)}
_TELLING_PURPOSES = ("chat", "dream", "mcp")


@dataclass(slots=True)
class ToldThing:
    """The same words are one thing, whether they went as a message, a memory or a quotation."""

    kind: CarriedKind
    text: str
    category: str = ""
    ids: dict[str, None] = field(default_factory=dict)  # of memories, turns and tasks, in order


def text_key(text: str) -> str:
    """Far cheaper than the comparison form, and enough for copies of one text."""
    return " ".join(text.casefold().split()).rstrip(".!?")


class ToldIndex:
    """Reads only the new requests each time, and starts afresh after an erase. Not thread-safe."""

    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self.forget()

    def forget(self) -> None:
        self.things: list[ToldThing] = []
        self.by_request: dict[int, tuple[int, ...]] = {}  # places in `things`
        self.sent_texts = SentTexts()
        self._places: dict[str, int] = {}
        self._in_piece: dict[int, tuple[int, ...]] = {}
        self._stamp: int | None = None
        self._last = 0

    def catch_up(self) -> None:
        if (stamp := self._ledger.pieces.erasure_stamp()) != self._stamp:
            self.forget()
            self._stamp = stamp
        rows = list(self._ledger.telling_tips(self._last))
        # A row that recorded nothing may still have told something, so its body is read.
        tips = {
            number: told or (body if purpose in _TELLING_PURPOSES else [])
            for number, purpose, told, body in rows
        }
        strands = self._ledger.pieces.strands(chain.from_iterable(tips.values()))
        purposes: dict[int, str] = {}
        for number, purpose, _, _ in rows:
            for tip in tips[number]:
                purposes.update(dict.fromkeys(strands[tip], purpose))
        unread = purposes.keys() - self._in_piece.keys()
        for piece, text in self._ledger.pieces.by_ids(unread).items():
            item = Carried.from_text(text)
            self._in_piece[piece] = self._add([item] if item else told_in(text, purposes[piece]))
        for number, own in tips.items():
            pieces = chain.from_iterable(map(strands.__getitem__, own))
            things = chain.from_iterable(filter(None, map(self._in_piece.get, pieces)))
            self.by_request[number] = tuple(set(things))
            self._last = number

    def places_of(self, text: str) -> frozenset[int]:
        place = self._places.get(text_key(text))
        return frozenset(() if place is None else [place])

    def _add(self, items: Iterable[Carried]) -> tuple[int, ...]:
        places = []
        for item in items:
            place = self._places.setdefault(text_key(item.words), len(self.things))
            if place == len(self.things):
                self.things.append(ToldThing(item.kind, item.words))
            thing = self.things[place]
            if _RANKS[item.kind] < _RANKS[thing.kind]:
                thing.kind, thing.text = item.kind, item.words
            thing.category = item.category or thing.category
            thing.ids.update((id, None) for id in item.ids if id != ERASED)
            places.append(place)
        return tuple(places)
