"""Works out, off the window's thread, what the Audit pane shows."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from bicameral.base.messages import Message, Phrase
from bicameral.base.progress import Work
from bicameral.privacy.audit.departures import Departures
from bicameral.privacy.audit.timeline import RequestKind, Timeline, places_in

if TYPE_CHECKING:
    from bicameral.privacy.audit.auditor import Auditor

BEHIND_CURTAIN = Phrase(
    "audit.behind_curtain",
    "Searching is off while the curtain is drawn: it could show what it hides.",
)


@dataclass(frozen=True)
class Question:
    phrase: str = ""
    subject: str = ""  # the id of a memory or of a warning; it outranks the phrase
    kind: RequestKind = RequestKind.ALL
    place: str | None = None
    day: str = ""
    curtain: bool = False


@dataclass(frozen=True)
class Listing:
    timeline: Timeline
    places: list[str]
    total: int
    verdict: Message | None = None
    tone: str = "accent"
    subject_text: str = ""


def answer(auditor: "Auditor", question: Question) -> Work[Listing]:
    entries = auditor.entries()
    if question.curtain:
        hidden = (yield from auditor.check_wall()).numbers
        entries = [entry for entry in entries if entry.number not in hidden]
    listing = Listing(Timeline((), {}), places_in(entries), len(entries))

    if question.curtain and (question.phrase or question.subject):
        listing = replace(listing, verdict=BEHIND_CURTAIN())
    elif question.phrase or question.subject:
        departures, text = yield from _look_up(auditor, question)
        entries = [*(departures.entries or departures.erased), *departures.unsent]
        tone = "accent" if departures.left else "warning" if departures.erased else "success"
        listing = replace(listing, verdict=departures.verdict, tone=tone, subject_text=text)
    timeline = Timeline.of(entries, question.kind, question.place, question.day)
    return replace(listing, timeline=timeline)


def _look_up(auditor: "Auditor", question: Question) -> Work[tuple[Departures, str]]:
    if not question.subject:
        return auditor.departures_of_phrase(question.phrase), ""
    if memory := auditor.memory(question.subject):
        return auditor.departures_of_memory(memory), memory.text
    for finding in (yield from auditor.check_wall()).findings:
        if finding.id == question.subject:
            return Departures(finding.entries), finding.text
    return auditor.departures_of_phrase(question.subject), ""  # erased since it was asked about
