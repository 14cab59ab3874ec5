"""The answer to "has this ever left, when, to whom?"."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bicameral.base.messages import Message, Phrase
from bicameral.egress.entries import LedgerEntry, RequestOutcome

NEVER_LEFT = Phrase("audit.never_left", "This has never left in a request.")
ONLY_IN_COPIES = Phrase(
    "audit.only_in_copies",
    "This has never left in a request. It may be in an export or a backup that you made.",
)
MAYBE_ERASED = Phrase(
    "audit.maybe_erased",
    "Nothing in the ledger matches. Erased passages cannot be searched; requests that have "
    "some: {count}.",
)
LEFT_ONCE = Phrase("audit.left_once", "This left once, on {day}, to {destinations}.")
LEFT_ON_ONE_DAY = Phrase(
    "audit.left_on_one_day", "This left {count} times, on {day}, to {destinations}."
)
LEFT_OFTEN = Phrase(
    "audit.left_often", "This left {count} times, from {first} to {last}, to {destinations}."
)

_COPY_PURPOSES = ("export", "backup", "audit report")


def is_copy(entry: LedgerEntry) -> bool:
    """A file that the user asked for. The ledger lists it without its contents."""
    return entry.is_local and any(purpose in entry.purpose for purpose in _COPY_PURPOSES)


def has_left(entry: LedgerEntry) -> bool:
    """An unknown outcome counts: the request may well have arrived."""
    return entry.outcome != RequestOutcome.UNREACHED


@dataclass(frozen=True)
class Departures:
    entries: tuple[LedgerEntry, ...]  # those that held it and left, oldest first
    unsent: tuple[LedgerEntry, ...] = ()  # those that held it, but never got a connection
    erased: tuple[LedgerEntry, ...] = ()  # others, whose erased spans may have held it
    copies: int = 0  # exports and backups, which cannot be searched
    destinations: tuple[str, ...] = ()  # by name

    @classmethod
    def among(
        cls, entries: Sequence[LedgerEntry], numbers: set[int], names: Mapping[int, str]
    ) -> "Departures":
        holding = [entry for entry in entries if entry.number in numbers]
        others = [entry for entry in entries if entry.number not in numbers]
        return cls(
            tuple(filter(has_left, holding)),
            tuple(entry for entry in holding if not has_left(entry)),
            tuple(entry for entry in others if entry.erased and has_left(entry)),
            sum(is_copy(entry) and has_left(entry) for entry in others),
            tuple(
                dict.fromkeys(
                    names.get(entry.number, entry.destination)
                    for entry in filter(has_left, holding)
                )
            ),
        )

    @property
    def left(self) -> bool:
        return bool(self.entries)

    @property
    def verdict(self) -> Message:
        if not self.entries:
            if self.erased:
                return MAYBE_ERASED(count=len(self.erased))
            return ONLY_IN_COPIES() if self.copies else NEVER_LEFT()
        count, destinations = len(self.entries), ", ".join(self.destinations)
        first, last = self.entries[0].day, self.entries[-1].day
        if count == 1:
            return LEFT_ONCE(day=first, destinations=destinations)
        if first == last:
            return LEFT_ON_ONE_DAY(count=count, day=first, destinations=destinations)
        return LEFT_OFTEN(count=count, first=first, last=last, destinations=destinations)
