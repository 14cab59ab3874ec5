"""Writes the audit as a file. Its text comes from the ledger, so it holds only what really left."""

import csv
import io
import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, BinaryIO, TypeAlias

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.base.progress import Progress, Work
from bicameral.egress.entries import RECORD_FIELDS, LedgerEntry, as_record
from bicameral.egress.ledger import Ledger
from bicameral.egress.plain_files import writing_plain_file
from bicameral.privacy.audit.auditor import Auditor
from bicameral.privacy.audit.departures import has_left
from bicameral.privacy.audit.disclosures import Disclosure
from bicameral.privacy.audit.pdf import printing_to_pdf
from bicameral.privacy.audit.report_page import AuditReport, ReportPage, ReportWording

WRITING = Phrase("audit.writing_report", "Writing the report…")
UNKNOWN_FORMAT = Phrase(
    "audit.unknown_format", "End the report's file name in .html, .pdf, .csv or .json."
)
INSIDE_PROFILE = Phrase(
    "audit.inside_profile", "A report cannot be saved inside the profile; choose another folder."
)
UNWRITABLE = Phrase(
    "audit.unwritable", "The report could not be written to {path} ({cause}); choose another place."
)

Record: TypeAlias = dict[str, Any]

# Spreadsheets also split at semicolons and tabs, and then no longer see the quotation marks.
_FORMULA_START = re.compile(r"(?:^|(?<=[;\t\r\n]))(?=[ \"]*[=+\-@＝＋－＠])")


def write_report(
    auditor: Auditor,
    path: Path,
    entries: Sequence[LedgerEntry] | None = None,
    *,
    summary: bool = False,
    wording: ReportWording | None = None,
) -> Work[int]:
    """Writes these requests, or all of them, in the format that the file's name ends in.

    A summary has counts, and neither text nor people's names.
    """
    ledger, suffix = auditor.ledger, path.suffix.lower()
    if suffix not in (".html", ".pdf", ".csv", ".json"):
        raise UserError(UNKNOWN_FORMAT())
    if path.resolve().is_relative_to(ledger.db.path.parent.resolve()):
        raise UserError(INSIDE_PROFILE())
    chosen = auditor.entries() if entries is None else entries
    wall = yield from auditor.check_wall()
    breaches = {e.number for finding in wall.findings for e in finding.entries}
    report = AuditReport(
        ledger.clock.stamp(),
        chosen,
        auditor.destinations(entries),
        ledger.verify(),
        [entry.number for entry in chosen if entry.number in breaches],
        wall.consented,
        summary,
    )
    page = ReportPage(report, ledger, auditor.names(), wording or ReportWording())
    if suffix in (".html", ".pdf"):
        texts = page.as_html() if suffix == ".html" else page.for_print()
    else:
        texts = _as_csv(report, ledger) if suffix == ".csv" else _as_json(report, ledger)
    output = printing_to_pdf if suffix == ".pdf" else _writing_text
    try:
        with writing_plain_file(ledger, "audit report", path) as file, output(file) as write:
            for done, text in enumerate(texts):
                write(text)
                yield Progress(WRITING(), min(done, len(chosen)), len(chosen))
    except OSError as error:
        raise UserError(UNWRITABLE(path=str(path), cause=str(error.strerror))) from error
    return len(chosen)


def disclosure_record(row: Disclosure) -> Record:
    """The fields that the command line and reports publish."""
    names = ("destination", "text", "category", "first", "last", "times", "kind", "person")
    ids = [*row.memories, *row.turns, *row.tasks]
    fields = {name: getattr(row, name) for name in names}
    return fields | {"withheld": row.withheld, "now": row.standing, "ids": ids}


@contextmanager
def _writing_text(file: BinaryIO) -> Iterator[Callable[[str], object]]:
    yield lambda text: file.write(text.encode(errors="replace"))


def _requests(report: AuditReport, ledger: Ledger) -> Iterator[Record]:
    """The body of a request that never got a connection has not left, and does not leave here."""
    for entry in report.entries:
        contents = ledger.contents(entry.number)
        sent = contents if has_left(entry) else replace(contents, body="", carried=())
        yield as_record(entry, sent)


def _counts(report: AuditReport) -> Iterator[Record]:
    for one in report.destinations:
        for category, things in one.categories:
            yield {"destination": one.name, "category": category, "things": things}


def _as_json(report: AuditReport, ledger: Ledger) -> Iterator[str]:
    summary = {
        "made_at": report.made_at,
        "requests_in_report": len(report.entries),
        "requests_in_ledger": report.verification.requests,
        "chain_intact": report.verification.intact,
        "problems": [str(problem) for problem in report.verification.problems],
        "requests_with_spicy_text": report.breaches,
        "counts": list(_counts(report)),
    }
    yield f'{{"summary": {json.dumps(summary, ensure_ascii=False)}'
    if not report.summary:
        rows = (row for one in report.destinations for row in one.disclosures)
        records = (disclosure_record(row) for row in rows)
        # Where a thing is kept now is no business of the report's reader.
        public = ({k: v for k, v in r.items() if k not in ("now", "ids")} for r in records)
        yield "".join(_json_list("disclosed", public))
        yield from _json_list("requests", _requests(report, ledger))
    yield "}\n"


def _json_list(name: str, records: Iterable[Record]) -> Iterator[str]:
    yield f',\n"{name}": ['
    for position, record in enumerate(records):
        yield ("," if position else "") + "\n" + json.dumps(record, ensure_ascii=False)
    yield "\n]"


def _as_csv(report: AuditReport, ledger: Ledger) -> Iterator[str]:
    names = ("destination", "category", "things") if report.summary else RECORD_FIELDS
    yield "\ufeff" + _csv_line(names)  # without the mark, Excel misreads Korean
    for record in _counts(report) if report.summary else _requests(report, ledger):
        yield _csv_line(_FORMULA_START.sub("'", _plain(record[name])) for name in names)


def _csv_line(cells: Iterable[str]) -> str:
    line = io.StringIO()
    csv.writer(line).writerow(cells)
    return line.getvalue()


def _plain(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list | tuple):
        return " ".join(value)
    return "" if value is None else str(value)
