"""Filters the ledger's entries, and counts them by day and destination."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from bicameral.egress.entries import LedgerEntry, RequestOutcome
from bicameral.models.providers.cloud import KEY_TEST, MODEL_LIST
from bicameral.privacy.audit.departures import has_left, is_copy

ON_THIS_MACHINE = ""  # stands for the destination of every export, backup and MCP answer


class RequestKind(StrEnum):
    ALL = "all"
    CHATS = "chats"
    DOWNLOADS = "downloads"
    CHECKS = "checks"
    COPIES = "copies"
    PROGRAMS = "programs"
    FAILED = "failed"
    ERASED = "erased"


def kind_of(entry: LedgerEntry) -> RequestKind:
    if entry.is_local:
        return RequestKind.COPIES if is_copy(entry) else RequestKind.PROGRAMS
    if entry.purpose in (KEY_TEST, MODEL_LIST):
        return RequestKind.CHECKS
    return RequestKind.CHATS if entry.method == "POST" else RequestKind.DOWNLOADS


def place_of(entry: LedgerEntry, names: Mapping[int, str]) -> str:
    return ON_THIS_MACHINE if entry.is_local else names[entry.number]


_FAILURES = (RequestOutcome.REJECTED, RequestOutcome.FAILED, RequestOutcome.UNREACHED)
_TESTS: dict[RequestKind, Callable[[LedgerEntry], bool]] = {
    RequestKind.ALL: lambda entry: True,
    RequestKind.FAILED: lambda entry: entry.outcome in _FAILURES,
    RequestKind.ERASED: lambda entry: entry.erased,
}


@dataclass(frozen=True)
class Timeline:
    entries: Sequence[LedgerEntry]  # newest first
    by_day: dict[str, Counter[str]]  # what left, by place; not narrowed to the chosen day

    @classmethod
    def of(
        cls,
        entries: Iterable[LedgerEntry],
        names: Mapping[int, str],
        kind: RequestKind = RequestKind.ALL,
        place: str | None = None,
        day: str = "",
    ) -> "Timeline":
        wanted = _TESTS.get(kind, lambda entry: kind_of(entry) is kind)
        kept = [
            entry for entry in entries if wanted(entry) and place in (None, place_of(entry, names))
        ]
        by_day: dict[str, Counter[str]] = defaultdict(Counter)
        for entry in filter(has_left, kept):
            by_day[entry.day][place_of(entry, names)] += 1
        shown = [entry for entry in kept if day in ("", entry.day)]
        return cls(sorted(shown, key=lambda entry: -entry.number), dict(by_day))


def places_in(entries: Iterable[LedgerEntry], names: Mapping[int, str]) -> list[str]:
    """Most used first."""
    return [place for place, _ in Counter(place_of(e, names) for e in entries).most_common()]
