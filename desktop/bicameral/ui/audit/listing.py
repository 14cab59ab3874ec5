"""Works out, off the window's thread, what the Audit pane shows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from bicameral.base.messages import Message, Phrase
from bicameral.base.progress import Work
from bicameral.egress.entries import LedgerEntry
from bicameral.privacy.audit.departures import Departures
from bicameral.privacy.audit.disclosures import Destination, Disclosure
from bicameral.privacy.audit.timeline import RequestKind, Timeline, places_in

if TYPE_CHECKING:
    from bicameral.privacy.audit.auditor import Auditor

BEHIND_CURTAIN = Phrase(
    "audit.behind_curtain",
    "Searching is off while the curtain is drawn: it could show what it hides.",
)


@dataclass(frozen=True)
class AuditQuestion:
    phrase: str = ""
    subject: str | Disclosure = ""  # a row, or the id of a memory or a warning; before the phrase
    kind: RequestKind = RequestKind.ALL
    place: str | None = None
    day: str = ""
    curtain: bool = False


@dataclass(frozen=True)
class AuditListing:
    timeline: Timeline
    places: list[str]
    names: Mapping[int, str]
    total: int
    destinations: Sequence[Destination]
    matching: frozenset[int] | None = None  # the things told that a search found
    verdict: Message | None = None
    tone: str = "accent"
    subject_text: str = ""
    marked: str = ""  # the words to highlight


def answer(auditor: "Auditor", question: AuditQuestion) -> Work[AuditListing]:
    entries, names = auditor.entries(), auditor.names()
    if question.curtain:
        hidden = (yield from auditor.check_wall()).numbers
        entries = [entry for entry in entries if entry.number not in hidden]
    destinations = auditor.destinations(entries if question.curtain else None)
    listing = AuditListing(
        Timeline((), {}), places_in(entries, names), names, len(entries), destinations
    )
    if question.curtain and (question.phrase or question.subject):
        listing = replace(listing, verdict=BEHIND_CURTAIN())
    elif question.subject:
        departures, text = yield from _look_up(auditor, question.subject)
        entries = [*(departures.entries or departures.erased), *departures.unsent]
        listing = replace(listing, verdict=departures.verdict, tone=_tone(departures))
        listing = replace(listing, subject_text=text, marked=text)
    elif question.phrase:
        entries, listing = _search(auditor, question.phrase, listing)
    timeline = Timeline.of(entries, names, question.kind, question.place, question.day)
    return replace(listing, timeline=timeline)


def _search(
    auditor: "Auditor", phrase: str, listing: AuditListing
) -> tuple[list[LedgerEntry], AuditListing]:
    found = auditor.search(phrase)
    exact = found.departures
    entries = exact.entries or found.withheld or found.near_entries or exact.erased
    tone = "success" if found.withheld else "warning" if found.near else _tone(exact)
    marked = next((hit.text for hit in found.near if hit.by == "spelling"), phrase)
    listing = replace(listing, verdict=found.verdict, tone=tone, marked=marked)
    return [*entries, *exact.unsent], replace(listing, matching=found.places)


def _look_up(auditor: "Auditor", subject: str | Disclosure) -> Work[tuple[Departures, str]]:
    if isinstance(subject, Disclosure):
        return auditor.departures_of_row(subject), subject.text
    if memory := auditor.memory(subject):
        return auditor.departures_of_memory(memory), memory.text
    for finding in (yield from auditor.check_wall()).findings:
        if finding.id == subject:
            return auditor.departures_among(
                {entry.number for entry in finding.entries}
            ), finding.text
    return auditor.departures_among(set()), ""  # erased since it was asked about


def _tone(departures: Departures) -> str:
    return "accent" if departures.left else "warning" if departures.erased else "success"
