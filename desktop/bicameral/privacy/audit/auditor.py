"""Answers the audit's questions from the ledger. It only reads."""

import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar, cast

from bicameral.base.errors import UserError
from bicameral.base.messages import Message, Phrase
from bicameral.base.progress import Work
from bicameral.egress.entries import LedgerEntry
from bicameral.egress.ledger import Ledger
from bicameral.language.phrase_set import PhraseSet
from bicameral.memory.memories.table import Memory
from bicameral.memory.removal.sweep import scan
from bicameral.memory.store import Store
from bicameral.models.interface import Embedder
from bicameral.privacy.audit import near_hits
from bicameral.privacy.audit.departures import Departures, has_left, is_copy
from bicameral.privacy.audit.disclosures import (
    Destination,
    Disclosure,
    DisclosureLabels,
    destination_names,
    destinations,
)
from bicameral.privacy.audit.lookup import requests_holding
from bicameral.privacy.audit.near_hits import NearHit
from bicameral.privacy.audit.told_index import ToldIndex, ToldThing
from bicameral.privacy.audit.wall_check import WallCheck, check_wall
from bicameral.wall.stand_ins.hiding import as_sent

Value = TypeVar("Value")

LONGEST_PHRASE = 2000  # characters
MOST_NAMED = 3

NO_PHRASE = Phrase("audit.no_phrase", "Type a word or a phrase to look for.")
TOO_LONG = Phrase("audit.phrase_too_long", "A search has at most {limit} characters; shorten it.")
WITHHELD = Phrase(
    "audit.withheld", "This was withheld: a stand-in went in its place. Requests: {count}."
)
OTHER_SPELLING = Phrase(
    "audit.other_spelling", "No request has exactly this, but it left spelled {spellings}."
)
OTHER_WORDS = Phrase(
    "audit.other_words", "No request has exactly this, but things like it have left: {count}."
)
UNSEARCHABLE = Phrase(
    "audit.unsearchable",
    "{verdict} Erased passages cannot be searched; requests that have some: {count}.",
)


@dataclass(frozen=True)
class SearchAnswer:
    departures: Departures  # of the very words
    near: Sequence[NearHit] = ()  # looked for only when those have not left
    near_entries: Sequence[LedgerEntry] = ()
    withheld: Sequence[LedgerEntry] = ()  # the requests that had a stand-in for it
    places: frozenset[int] = frozenset()  # the things told that have the words, or nearly

    @property
    def verdict(self) -> Message:
        if self.withheld:
            return WITHHELD(count=len(self.withheld))
        if not self.near:
            return self.departures.verdict
        spellings = [f"“{hit.text}”" for hit in self.near if hit.by == "spelling"][:MOST_NAMED]
        verdict = OTHER_WORDS(count=len(self.near))
        verdict = OTHER_SPELLING(spellings=", ".join(spellings)) if spellings else verdict
        erased = len(self.departures.erased)
        return UNSEARCHABLE(verdict=verdict, count=erased) if erased else verdict


class Auditor:
    """Lists what each destination was told, and looks words and memories up in the ledger.

    Answers are kept until a file changes. Any thread may ask.
    """

    def __init__(
        self,
        ledger: Ledger,
        stores: Sequence[Store],
        embedder: Embedder,
        providers: Callable[[], Mapping[str, str]],
    ) -> None:
        """`stores` is safe then spicy; `providers` gives each provider's name by its address."""
        self.ledger = ledger
        self._stores = stores
        self._embedder = embedder
        self._providers = providers
        self._index = ToldIndex(ledger)
        self._lock = threading.RLock()
        self._kept: dict[str, tuple[object, object]] = {}

    def forget(self) -> None:
        """After an erase: the answers hold text."""
        with self._lock:
            self._kept.clear()
            self._index.forget()

    def entries(self) -> Sequence[LedgerEntry]:
        """Every request, oldest first."""
        version = self.ledger.db.version()
        return self._cached("entries", version, lambda: tuple(self.ledger.entries()))

    def names(self) -> Mapping[int, str]:
        """The name of each request's destination: the provider's, or else the address."""
        providers = self._providers()
        version = (self.ledger.db.version(), providers)
        return self._cached("names", version, lambda: destination_names(self.entries(), providers))

    def destinations(self, entries: Sequence[LedgerEntry] | None = None) -> list[Destination]:
        """What each was told, in these requests or in all."""

        def read() -> list[Destination]:
            chosen, names = self.entries() if entries is None else entries, self.names()
            return destinations(chosen, names, self._index, self._labels())

        with self._lock:
            version = (self._versions(), self._providers())
            return self._cached("destinations", version, read) if entries is None else read()

    def requests_telling(self, places: frozenset[int]) -> list[LedgerEntry]:
        with self._lock:
            self._index.catch_up()
            told = self._index.by_request
            return [e for e in self._sent() if not places.isdisjoint(told.get(e.number, ()))]

    def memories_that_left(self) -> frozenset[str]:
        """The ids of those that went as a memory or a fact, with their turn, or as plain words."""

        def read() -> frozenset[str]:
            labels, things = self._labels(), self._things()
            left = {id for thing in things.values() for id in labels.ids_of(thing)}
            left.update([id for turn in left for id in labels.memories_of_turn.get(turn, ())])
            rest = [
                (id, text)
                for store in (self._stores if things else ())
                for _, (id, text) in scan(store.db, "memories", ("id", "text"))
                if id not in left
            ]
            sent = {place: thing.text for place, thing in things.items()}
            found = self._index.sent_texts.among({text for _, text in rest}, sent)
            return frozenset(left.union(id for id, text in rest if text in found))

        with self._lock:
            return self._cached("left", self._versions(), read)

    def departures_of_phrase(self, text: str) -> Departures:
        if not text.strip():
            raise UserError(NO_PHRASE())
        if len(text) > LONGEST_PHRASE:
            raise UserError(TOO_LONG(limit=LONGEST_PHRASE))
        return self.departures_among(self.ledger.search(PhraseSet([text])))

    def search(self, text: str) -> SearchAnswer:
        """Looks for the words; failing that for a stand-in, another spelling or their meaning."""
        answer, words = SearchAnswer(self.departures_of_phrase(text)), text
        if not answer.departures.left and (hidden := as_sent(self._stores[0], text)) != text:
            withheld, words = self.departures_of_phrase(hidden).entries, hidden
            answer = replace(answer, withheld=withheld)
        with self._lock:
            labels, things, search = self._labels(), self._things(), PhraseSet([words])
        if answer.departures.left or answer.withheld:
            places = (place for place, thing in things.items() if search.found_in(thing.text))
            return replace(answer, places=frozenset(places))
        near = near_hits.by_spelling(text.strip(), things)
        near = near or near_hits.by_meaning(text, things, labels, self._stores, self._embedder)
        found = frozenset(place for hit in near for place in hit.places)
        return replace(answer, near=near, near_entries=self.requests_telling(found), places=found)

    def departures_of_memory(self, memory: Memory) -> Departures:
        return self.departures_among(requests_holding(self.ledger, self._stores, [memory]))

    def departures_of_row(self, row: Disclosure) -> Departures:
        """By its text, since an erase gives the things new places."""
        with self._lock:
            self._index.catch_up()
            entries, names = self.requests_telling(self._index.places_of(row.text)), self.names()
        return self.departures_among(
            {e.number for e in entries if names[e.number] == row.destination}
        )

    def departures_among(self, numbers: set[int]) -> Departures:
        entries = self.entries()  # first, so that each has a name
        return Departures.among(entries, numbers, self.names())

    def memory(self, memory_id: str) -> Memory | None:
        """Spicy first: during a move a memory is in both, and counts as spicy."""
        found = (store.memories.get(memory_id) for store in reversed(self._stores))
        return next(filter(None, found), None)

    def check_wall(self) -> Work[WallCheck]:
        """What is spicy now but is in the ledger."""
        version, kept = self._versions(), self._kept.get("wall")
        if kept is None or kept[0] != version:
            self._kept["wall"] = kept = version, (yield from check_wall(self.ledger, *self._stores))
        return cast(WallCheck, kept[1])

    def _sent(self) -> list[LedgerEntry]:
        return [entry for entry in self.entries() if has_left(entry) and not is_copy(entry)]

    def _things(self) -> dict[int, ToldThing]:
        """Those that have left. Call it under the lock, after `_labels`."""
        told = self._index.by_request
        places = set().union(*(told.get(entry.number, ()) for entry in self._sent()))
        return {place: self._index.things[place] for place in sorted(places)}

    def _labels(self) -> DisclosureLabels:
        def read() -> DisclosureLabels:
            self._index.catch_up()
            return DisclosureLabels(self._stores, self._index)

        return self._cached("labels", self._versions(), read)

    def _versions(self) -> object:
        return [self.ledger.db.version(), *(store.db.version() for store in self._stores)]

    def _cached(self, name: str, version: object, read: Callable[[], Value]) -> Value:
        kept = self._kept.get(name)
        if kept is None or kept[0] != version:
            self._kept[name] = kept = (version, read())
        return cast(Value, kept[1])
