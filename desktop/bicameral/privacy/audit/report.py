"""The ledger as a file. It is made from the ledger alone, so it holds only what really left."""

import csv
import html
import json
import os
import tempfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, TextIO

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.base.progress import Progress, Work
from bicameral.egress.entries import RECORD_FIELDS, Entry, as_record
from bicameral.egress.ledger import Ledger
from bicameral.privacy.audit.departures import has_left

WRITING = Phrase("audit.writing_report", "Writing the report…")
UNKNOWN_FORMAT = Phrase(
    "audit.unknown_format", "End the report's file name in .html, .csv or .json."
)
INSIDE_PROFILE = Phrase(
    "audit.inside_profile", "A report cannot be saved inside the profile; choose another folder."
)
UNWRITABLE = Phrase(
    "audit.unwritable", "The report could not be written to {path} ({cause}); choose another place."
)

Record = dict[str, Any]
# A writer is given the file, the summary and the records; it yields after each record.
Writer = Callable[[TextIO, Record, Iterator[Record]], Iterator[None]]

_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")
_HTML_START = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Bicameral audit report</title>
<style>
:root { color-scheme: light dark; }
body { font: 15px system-ui, sans-serif; max-width: 60rem; margin: 2rem auto; padding: 0 1rem; }
details { border-top: 1px solid #8885; padding: .5rem 0; }
summary { cursor: pointer; }
th { text-align: left; vertical-align: top; padding-right: 1rem; white-space: nowrap; }
td { white-space: pre-wrap; overflow-wrap: anywhere; }
</style>
<h1>Bicameral audit report</h1>
"""


def write_report(ledger: Ledger, path: Path, entries: Sequence[Entry] | None = None) -> Work[int]:
    """Write these requests, or all of them, in the format that the file's name ends in."""
    writer = _WRITERS.get(path.suffix.lower())
    if writer is None:
        raise UserError(UNKNOWN_FORMAT())
    if path.resolve().is_relative_to(ledger.db.path.parent.resolve()):
        raise UserError(INSIDE_PROFILE())
    chosen = list(ledger.entries()) if entries is None else entries
    verification = ledger.verify()
    summary = {
        "made_at": ledger.clock.stamp(),
        "requests_in_report": len(chosen),
        "requests_in_ledger": verification.requests,
        "chain_intact": verification.intact,
        "problems": [str(problem) for problem in verification.problems],
    }
    records = (_record(ledger, entry) for entry in chosen)
    try:
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".report.") as folder:
            draft = Path(folder) / "draft"
            draft.touch(0o600)
            with draft.open("w", encoding="utf-8", newline="") as file:
                for done, _ in enumerate(writer(file, summary, records)):
                    yield Progress(WRITING(), done, len(chosen))
                file.flush()
                os.fsync(file.fileno())
            ledger.record_local("audit report", str(path))
            draft.replace(path)
    except OSError as error:
        raise UserError(UNWRITABLE(path=str(path), cause=str(error.strerror))) from error
    return len(chosen)


def _record(ledger: Ledger, entry: Entry) -> Record:
    """The body of a request that never got a connection has not left, and does not leave here."""
    contents = ledger.contents(entry.number)
    return as_record(entry, contents if has_left(entry) else replace(contents, body="", carried=()))


def _write_json(file: TextIO, summary: Record, records: Iterator[Record]) -> Iterator[None]:
    file.write(f'{{"summary": {json.dumps(summary)},\n"requests": [')
    for position, record in enumerate(records):
        file.write(("," if position else "") + "\n" + json.dumps(record, ensure_ascii=False))
        yield
    file.write("\n]}\n")


def _write_csv(file: TextIO, summary: Record, records: Iterator[Record]) -> Iterator[None]:
    file.write("\ufeff")  # or Excel misreads Korean
    table = csv.writer(file)
    table.writerow(RECORD_FIELDS)
    for record in records:
        table.writerow(_not_a_formula(_plain(record[name])) for name in RECORD_FIELDS)
        yield


def _write_html(file: TextIO, summary: Record, records: Iterator[Record]) -> Iterator[None]:
    file.write(_HTML_START + _html_table(summary) + "<h2>Requests</h2>\n")
    for record in records:
        title = "{number} · {at} · {purpose} · {destination} · {outcome}".format(**record)
        file.write(
            f"<details><summary>{html.escape(title)}</summary>{_html_table(record)}</details>\n"
        )
        yield
    file.write("</html>\n")


def _html_table(record: Record) -> str:
    rows = (
        f"<tr><th>{name.replace('_', ' ')}</th><td>{html.escape(_plain(value))}</td></tr>"
        for name, value in record.items()
        if _plain(value)
    )
    return f"<table>{''.join(rows)}</table>\n"


def _plain(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list | tuple):
        return " ".join(value)
    return "" if value is None else str(value)


def _not_a_formula(cell: str) -> str:
    return f"'{cell}" if cell.lstrip().startswith(_FORMULA_STARTS) else cell


_WRITERS: dict[str, Writer] = {".html": _write_html, ".csv": _write_csv, ".json": _write_json}
