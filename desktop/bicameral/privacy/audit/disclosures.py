"""Answers "what do they know about me?": for each destination, each thing that it was told.

Which things, when and how often comes from the ledger alone. The hemispheres only add labels.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from bicameral.base.hemisphere import Hemisphere
from bicameral.egress.carried import CarriedKind
from bicameral.egress.entries import LedgerEntry
from bicameral.language.phrase_set import ERASED, PhraseSet, has_words
from bicameral.memory import audit_labels
from bicameral.memory.store import Store
from bicameral.memory.withheld import WithheldFor
from bicameral.privacy.audit.departures import has_left, is_copy
from bicameral.privacy.audit.told_index import ToldIndex, ToldThing, text_key
from bicameral.wall.stand_ins.hiding import PLACEHOLDER

# The categories of what gave no memory.
CONVERSATION, DOCUMENTS, TASKS, GENERAL = "conversation", "documents", "tasks", "general"
_BY_KIND = {
    CarriedKind.MESSAGE: CONVERSATION,
    CarriedKind.EXCHANGE: CONVERSATION,
    CarriedKind.DOCUMENT: DOCUMENTS,
    CarriedKind.IMAGE: DOCUMENTS,
    CarriedKind.TASK: TASKS,
}
_NAMED_WITHIN = 400  # characters; a name further into a long text is not what it is about


class Whereabouts(StrEnum):
    """Where a thing that was told is now."""

    SAFE = "safe"
    STOPPED = "stopped"
    HELD = "held"  # by an always-private entry, or for review after an upgrade
    SPICY = "spicy"
    GONE = "gone"  # deleted, or from a request too old to say which item it was


@dataclass(frozen=True, slots=True)
class Disclosure:
    destination: str
    place: int  # in the index, until the next erase
    kind: CarriedKind
    text: str
    category: str
    person: str  # empty if it names nobody
    first: str
    last: str
    times: int  # requests
    standing: Whereabouts
    memories: tuple[str, ...]
    turns: tuple[str, ...]
    tasks: tuple[str, ...]

    @property
    def withheld(self) -> list[str]:
        """The kinds of contact details that went as stand-ins, such as "email"."""
        found = PLACEHOLDER.findall(self.text) if "[" in self.text else ()
        return list(dict.fromkeys(kind.lower() for kind, _ in found))


@dataclass(frozen=True)
class Destination:
    name: str
    entries: Sequence[LedgerEntry]  # those that left, oldest first
    disclosures: Sequence[Disclosure]  # last sent first
    erased: bool  # whether it was told something that has since been erased

    @cached_property
    def categories(self) -> list[tuple[str, int]]:
        return Counter(row.category for row in self.disclosures).most_common()

    @property
    def withheld(self) -> int:
        """How many distinct contact details it got only as stand-ins."""
        texts = (row.text for row in self.disclosures if "[" in row.text)
        return len({match[0] for text in texts for match in PLACEHOLDER.finditer(text)})

    def grouped(self) -> list[tuple[str, str, list[Disclosure]]]:
        return grouped(self.disclosures)


def grouped(rows: Iterable[Disclosure]) -> list[tuple[str, str, list[Disclosure]]]:
    """By category and person. What is about the user's life comes before plain conversation."""
    groups: dict[tuple[str, str], list[Disclosure]] = defaultdict(list)
    for row in rows:
        groups[row.category, row.person].append(row)
    order = sorted(groups, key=lambda key: (key[0] in (CONVERSATION, DOCUMENTS), key))
    return [(*key, groups[key]) for key in order]


class DisclosureLabels:
    """What the hemispheres say, at one moment, of the items behind the things that were told."""

    def __init__(self, stores: Sequence[Store], index: ToldIndex) -> None:
        self._tables: dict[str, str] = {}
        self._private: set[str] = set()
        self._categories: dict[str, str] = {}
        self._speakers: dict[str, str] = {}
        self._by_text: dict[str, list[str]] = defaultdict(list)
        self.memories_of_turn: dict[str, list[str]] = defaultdict(list)
        names: set[str] = set()
        unnamed = any(not thing.ids and ERASED not in thing.text for thing in index.things)
        for store in stores:
            self._tables |= (tables := audit_labels.item_tables(store))
            self._private.update(tables if store.hemisphere is Hemisphere.SPICY else ())
            for id, category, speaker in audit_labels.memory_labels(store):
                self._categories[id], self._speakers[id] = category, speaker
            for turn, memory in audit_labels.memories_of_turns(store):
                self.memories_of_turn[turn].append(memory)
            for id, text in audit_labels.wordings(store) if unnamed else ():
                self._by_text[text_key(text)].append(id)
            names |= audit_labels.people(store)
        self._people = PhraseSet(names)
        withheld = stores[0].withheld.items
        self._stopped = set(withheld(WithheldFor.STOPPED))
        self._held = {*withheld(WithheldFor.PRIVATE_ENTRY), *withheld(WithheldFor.REVIEW)}

    def ids_of(self, thing: ToldThing) -> Collection[str]:
        return thing.ids or dict.fromkeys(self._by_text.get(text_key(thing.text), ()))

    def row(
        self, name: str, place: int, thing: ToldThing, sent: tuple[str, str, int]
    ) -> Disclosure:
        ids = [id for id in self.ids_of(thing) if id in self._tables]
        by_table: dict[str, tuple[str, ...]] = {"memories": (), "turns": (), "tasks": ()}
        for id in ids:
            by_table[self._tables[id]] += (id,)
        memories, turns, tasks = by_table.values()
        about = list(memories)
        for turn in () if thing.kind is CarriedKind.DOCUMENT else turns:
            about += self.memories_of_turn.get(turn, ())
        known = filter(None, map(self._categories.get, about))
        category = thing.category or next(known, None) or _BY_KIND.get(thing.kind, GENERAL)
        named = self._people.phrases_in(thing.text[:_NAMED_WITHIN])
        person = min(named, default="") or next((self._speakers[id] for id in memories), "")
        labels = (thing.kind, thing.text, category, person)
        return Disclosure(name, place, *labels, *sent, self._standing(ids), memories, turns, tasks)

    def _standing(self, ids: Sequence[str]) -> Whereabouts:
        in_safe = [id for id in ids if id not in self._private]
        if not in_safe:
            return Whereabouts.SPICY if ids else Whereabouts.GONE
        if self._stopped.issuperset(in_safe):
            return Whereabouts.STOPPED
        return Whereabouts.HELD if self._held.issuperset(in_safe) else Whereabouts.SAFE


def destination_names(
    entries: Iterable[LedgerEntry], providers: Mapping[str, str]
) -> dict[int, str]:
    """By request. An old row has only an address, so it takes the name that the address has now."""
    entries = list(entries)
    by_url = {entry.url: entry.recipient for entry in entries if entry.recipient}
    for url in {entry.url for entry in entries if not entry.is_local} - by_url.keys():
        bases = (base for base in providers if url.startswith(f"{base.rstrip('/')}/"))
        by_url[url] = providers.get(max(bases, key=len, default=""), "")
    return {e.number: e.recipient or by_url.get(e.url) or e.destination for e in entries}


def destinations(
    entries: Sequence[LedgerEntry],
    names: Mapping[int, str],
    index: ToldIndex,
    labels: DisclosureLabels,
) -> list[Destination]:
    """Those that were told the most come first."""
    sent: dict[str, list[LedgerEntry]] = defaultdict(list)
    for entry in sorted(entries, key=lambda entry: entry.number):
        if has_left(entry) and not is_copy(entry):
            sent[names[entry.number]].append(entry)
    found = [_destination(name, own, index, labels) for name, own in sent.items()]
    return sorted(found, key=lambda one: (-len(one.disclosures), one.name))


def _destination(
    name: str, entries: list[LedgerEntry], index: ToldIndex, labels: DisclosureLabels
) -> Destination:
    times: Counter[int] = Counter()
    first: dict[int, LedgerEntry] = {}
    last: dict[int, LedgerEntry] = {}
    for entry in entries:
        places = index.by_request.get(entry.number, ())
        times.update(places)
        last.update(dict.fromkeys(places, entry))
    for entry in reversed(entries):
        first.update(dict.fromkeys(index.by_request.get(entry.number, ()), entry))
    rows = [
        labels.row(name, place, thing, (first[place].at, last[place].at, times[place]))
        for place in sorted(times, key=lambda place: (-last[place].number, -place))
        if ERASED not in (thing := index.things[place]).text or has_words(thing.text)
    ]
    return Destination(name, entries, rows, any(entry.erased for entry in entries))
