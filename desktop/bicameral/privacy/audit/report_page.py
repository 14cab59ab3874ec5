"""Lays an audit report out as HTML that is plain enough for Qt to print as well."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from html import escape

from bicameral.base.messages import Message, Phrase
from bicameral.base.resources import resource_path
from bicameral.egress.entries import LedgerEntry, Verification
from bicameral.egress.images import with_images_labelled
from bicameral.egress.ledger import Ledger
from bicameral.privacy.audit.departures import has_left, is_copy
from bicameral.privacy.audit.disclosures import Destination, Disclosure
from bicameral.privacy.audit.wording import CATEGORY_NAMES, KIND_NAMES, WITHHELD_NAMES

TITLE = Phrase("report.title", "What left this computer")
INTRO = Phrase(
    "report.intro",
    "An audit report from Bicameral, made on {day}. Every request was recorded before it was sent.",
)
PERIOD = Phrase("report.period", "Period: {first} to {last}. Requests recorded: {count}.")
NOTHING = Phrase("report.nothing", "Nothing has left this computer.")
ONLY_COUNTS = Phrase("report.only_counts", "This summary has counts, and no text that was sent.")
COPIES = Phrase("report.copies", "Exports, backups and reports saved as files: {count}.")
CHECKS = Phrase("report.checks", "Checks")
WALL_HOLDS = Phrase(
    "report.wall_check_passed", "Wall check: nothing that is private is in these requests."
)
CONSENTED = Phrase(
    "report.consented", "Not counted: private messages that the user chose to send once ({count})."
)
WALL_FINDINGS = Phrase(
    "report.wall_check_found",
    "Wall check: some text is private now but left earlier. Requests that hold it: {count}.",
)
CHAIN_INTACT = Phrase(
    "report.chain_intact", "Chain: intact. No request was edited, removed or cut off."
)
CHAIN_BROKEN = Phrase("report.chain_broken", "Chain: tampered with or damaged.")
ERASED = Phrase(
    "report.erased", "Requests with passages that the user erased, shown as [erased]: {count}."
)
DESTINATIONS = Phrase("report.destinations", "Destinations")
DESTINATION = Phrase("report.destination", "Destination")
ADDRESS = Phrase("report.address", "Address")
REQUESTS = Phrase("report.requests", "Requests")
THINGS = Phrase("report.things", "Things told")
WITHHELD = Phrase("report.withheld", "Withheld")
FIRST = Phrase("report.first", "First sent")
LAST = Phrase("report.last", "Last sent")
TIMES = Phrase("report.times", "Times")
WHAT = Phrase("report.what", "What was sent")
CATEGORY = Phrase("report.category", "Category")
BY_CATEGORY = Phrase("report.by_category", "Things told, by category")
TOLD = Phrase("report.told", "What {name} was told")
WITHHELD_KINDS = Phrase("report.withheld_kinds", "withheld: {kinds}")
APPENDIX = Phrase("report.appendix", "Appendix: the requests as they were sent")
REPEATS = Phrase(
    "report.repeats", "Parts that repeat an earlier request word for word are shown as ⋯."
)

_LONGEST_ROW = 600  # characters; the appendix has the rest
_WIDE = (62, 15, 15, 8)  # percent, for the columns of what was told
_ROWS_A_TABLE = 300  # Qt lays a table out whole


@dataclass(frozen=True)
class AuditReport:
    made_at: str
    entries: Sequence[LedgerEntry]
    destinations: Sequence[Destination]
    verification: Verification
    breaches: list[int]  # the requests that hold what is spicy now
    consented: int
    summary: bool


@dataclass(frozen=True)
class ReportWording:
    """English, unless the window gives its own translations."""

    say: Callable[[Message], str] = str
    category: Callable[[str], str] = str.capitalize
    language: str = "en"
    day: Callable[[str], str] = str  # given as 2026-03-10


class ReportPage:
    def __init__(
        self, report: AuditReport, ledger: Ledger, names: Mapping[int, str], wording: ReportWording
    ) -> None:
        self._report = report
        self._ledger = ledger
        self._names = names
        self._wording = wording

    def as_html(self) -> Iterator[str]:
        style = resource_path("theme", "report.css").read_text("utf-8")
        policy = "default-src 'none'; style-src 'unsafe-inline'"
        yield (
            f'<!doctype html>\n<html lang="{self._wording.language}">\n<meta charset="utf-8">\n'
            f'<meta http-equiv="Content-Security-Policy" content="{policy}">\n'
            f"<title>{self._text(TITLE())}</title>\n<style>\n{style}</style>\n"
        )
        yield from self._findings()
        for entry in self._appendix_entries():
            if entry is self._report.entries[0]:
                yield self._tag("h2", APPENDIX())
            raw = self._raw(entry, self._ledger.contents(entry.number).body)
            yield f"<details><summary>{self._heading(entry)}</summary>{raw}</details>\n"
        yield "</html>\n"

    def for_print(self) -> Iterator[str]:
        """On paper a conversation's history would be repeated on every page."""
        yield from self._findings()
        bodies = dict(self._ledger.tips("body"))
        printed: set[int] = set()
        for entry in self._appendix_entries():
            if entry is self._report.entries[0]:
                yield self._tag("h2", APPENDIX()) + self._tag("p", REPEATS())
            parts: list[str] = []
            for piece, text in self._ledger.pieces.read(bodies[entry.number]):
                if piece not in printed:
                    parts.append(text)
                elif parts[-1:] != [" ⋯ "]:
                    parts.append(" ⋯ ")
                printed.update([piece] if has_left(entry) else ())
            yield f"<h4>{self._heading(entry)}</h4>{self._raw(entry, ''.join(parts))}\n"

    def _appendix_entries(self) -> Sequence[LedgerEntry]:
        return () if self._report.summary else self._report.entries

    def _findings(self) -> Iterator[str]:
        report = self._report
        days = sorted(entry.day for entry in report.entries)
        lines = [INTRO(day=report.made_at[:10])]
        lines += [PERIOD(first=days[0], last=days[-1], count=len(days)) if days else NOTHING()]
        if copies := sum(is_copy(entry) and has_left(entry) for entry in report.entries):
            lines.append(COPIES(count=copies))
        lines += [ONLY_COUNTS()] if report.summary else []
        yield self._tag("h1", TITLE()) + "".join(self._tag("p", line) for line in lines)
        yield self._tag("h2", CHECKS()) + "".join(self._tag("p", line) for line in self._checks())
        if report.destinations:
            yield self._tag("h2", DESTINATIONS()) + self._destinations()
        if told := [one for one in report.destinations if one.disclosures]:
            yield self._tag("h2", BY_CATEGORY()) + self._categories(told)
        for destination in () if report.summary else told:
            yield from self._told(destination)

    def _checks(self) -> Iterator[Message]:
        report = self._report
        yield WALL_FINDINGS(count=len(report.breaches)) if report.breaches else WALL_HOLDS()
        if report.consented:
            yield CONSENTED(count=report.consented)
        yield CHAIN_INTACT() if report.verification.intact else CHAIN_BROKEN()
        yield from report.verification.problems
        if erased := sum(entry.erased for entry in report.entries):
            yield ERASED(count=erased)

    def _destinations(self) -> str:
        rows = (
            (
                *(one.name, ", ".join(dict.fromkeys(e.destination for e in one.entries))),
                *(len(one.entries), len(one.disclosures), one.withheld),
                *(self._wording.day(one.entries[at].day) for at in (0, -1)),
            )
            for one in self._report.destinations
        )
        heads = (DESTINATION, ADDRESS, REQUESTS, THINGS, WITHHELD, FIRST, LAST)
        return self._table([self._text(head()) for head in heads], _escaped(rows))

    def _categories(self, told: Sequence[Destination]) -> str:
        counts = [Counter(dict(one.categories)) for one in told]
        rows = (
            (self._category(category), *(own[category] for own in counts))
            for category, _ in sum(counts, Counter()).most_common()
        )
        heads = [self._text(CATEGORY()), *(escape(one.name) for one in told)]
        return self._table(heads, _escaped(rows))

    def _told(self, destination: Destination) -> Iterator[str]:
        yield self._tag("h2", TOLD(name=destination.name))
        heads = [self._text(head()) for head in (WHAT, FIRST, LAST, TIMES)]
        for category, person, rows in destination.grouped():
            title = " · ".join(filter(None, (self._category(category), person)))
            heading = f"<h3>{escape(title)}</h3>"
            for at in range(0, len(rows), _ROWS_A_TABLE):
                cells = map(self._cells, rows[at : at + _ROWS_A_TABLE])
                yield ("" if at else heading) + self._table(heads, cells, wide=True)

    def _cells(self, row: Disclosure) -> Sequence[str]:
        say = self._wording.say
        notes = [say(KIND_NAMES[row.kind]())]
        if row.withheld:
            kinds = ", ".join(say(WITHHELD_NAMES[kind]()) for kind in row.withheld)
            notes.append(say(WITHHELD_KINDS(kinds=kinds)))
        text = row.text if len(row.text) <= _LONGEST_ROW else f"{row.text[:_LONGEST_ROW]}…"
        told = f'{escape(text)}<br><span class="note">{escape(" · ".join(notes))}</span>'
        first, last = (escape(self._wording.day(at[:10])) for at in (row.first, row.last))
        return told, first, last, str(row.times)

    def _category(self, category: str) -> str:
        own = CATEGORY_NAMES.get(category)
        return self._wording.say(own()) if own else self._wording.category(category)

    def _heading(self, entry: LedgerEntry) -> str:
        name = self._names.get(entry.number, entry.destination)
        parts = (entry.number, entry.at, entry.purpose, name, entry.outcome)
        return escape(" · ".join(map(str, parts)))

    def _raw(self, entry: LedgerEntry, body: str) -> str:
        contents = self._ledger.contents(entry.number)
        head = f"{entry.method} {entry.url}\n{contents.headers}".strip()
        parts = filter(
            None, (head, with_images_labelled(body) if has_left(entry) else "", contents.detail)
        )
        return '<p class="raw">{}</p>'.format(escape("\n\n".join(parts)))

    def _table(
        self, heads: Sequence[str], rows: Iterable[Sequence[str]], *, wide: bool = False
    ) -> str:
        widths = [f' width="{share}%"' for share in _WIDE] if wide else [""] * len(heads)
        head = "".join(f'<th align="left"{w}>{h}</th>' for w, h in zip(widths, heads, strict=True))
        cells = ('</td><td class="figure">'.join(row) for row in rows)
        body = "".join(f"<tr><td>{row}</td></tr>\n" for row in cells)
        table = '<table width="100%" cellspacing="0" cellpadding="4">'
        return f"{table}<thead><tr>{head}</tr></thead>\n{body}</table>\n"

    def _tag(self, tag: str, message: Message) -> str:
        return f"<{tag}>{self._text(message)}</{tag}>\n"

    def _text(self, message: Message) -> str:
        return escape(self._wording.say(message))


def _escaped(rows: Iterable[Sequence[object]]) -> Iterator[list[str]]:
    return ([escape(str(cell)) for cell in row] for row in rows)
