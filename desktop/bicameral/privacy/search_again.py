"""Searches the whole profile once more after an erase, and says what is left."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bicameral.base.hemisphere import Hemisphere
from bicameral.base.messages import Message, Phrase
from bicameral.language.phrase_set import PhraseSet
from bicameral.memory.removal import sweep
from bicameral.memory.store import Store
from bicameral.privacy.audit.auditor import Auditor
from bicameral.privacy.dependents import Dependent, DependentKind, Ticks
from bicameral.privacy.planning.phrase_planning import places_of

NOWHERE = Phrase("privacy.found_nowhere", "Searched again: found nowhere.")
STILL_THERE = Phrase(
    "privacy.still_there", "Searched again. Places that still hold some of the words: {count}."
)


@dataclass(frozen=True)
class RemainingPlaces:
    places: tuple[Dependent, ...] = ()

    @property
    def verdict(self) -> Message:
        return STILL_THERE(count=len(self.places)) if self.places else NOWHERE()


def search_again(
    stores: Sequence[Store], auditor: Auditor, phrases: Iterable[str]
) -> RemainingPlaces:
    search, found = PhraseSet(phrases), Ticks()
    for store in stores:
        for hit in sweep.hits(store.db, search):
            for place in places_of(hit, store.hemisphere, search):
                found.offer(*place)
    list_requests(auditor, search, found, addresses=True)
    places = found.in_order()
    # History and stored prompts only repeat the rest, so they are named when nothing else is.
    return RemainingPlaces(tuple([p for p in places if p.kind not in _REPEATING] or places))


def list_requests(
    auditor: Auditor, search: PhraseSet, ticks: Ticks, *, addresses: bool = False
) -> None:
    """An address or a file's name is sealed as it is, so only a later search names it."""
    numbers = auditor.ledger.search(search, ("body", "detail"))
    entries, names = auditor.entries(), auditor.names()
    in_address = {url for url in {e.url for e in entries} if addresses and search.found_in(url)}
    for entry in entries:
        if entry.number in numbers or entry.url in in_address:
            line = f"#{entry.number} · {entry.day} · {entry.purpose} · {names[entry.number]}"
            ticks.offer(DependentKind.REQUEST, str(entry.number), Hemisphere.SAFE, line)


_REPEATING = (DependentKind.REVISION, DependentKind.CONTEXT, DependentKind.FACT)
