"""`bicameral ledger`: what left this machine."""

import textwrap
from pathlib import Path
from typing import Annotated

import typer

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.base.progress import finish
from bicameral.cli.console import JsonFlag, emit, open_profile, tell, with_progress
from bicameral.egress.entries import LedgerEntry, as_record

NOT_INTACT = Phrase(
    "ledger.not_intact",
    "The ledger has been tampered with or damaged: {first} Compare it with a backup.",
)
WALL_BREACHED = Phrase(
    "ledger.wall_breached",
    "Text that is spicy now is in the ledger; review it in the Audit pane, where it is marked.",
)

group = typer.Typer(help="The record of everything that left this machine.", no_args_is_help=True)
app = typer.Typer()
app.add_typer(group, name="ledger")


@group.command("list")
def list_requests(context: typer.Context, as_json: JsonFlag = False) -> None:
    """Every request, oldest first. With --json, each has its exact body."""
    with open_profile(context) as profile:
        for entry in profile.ledger.entries():
            record = as_record(entry, profile.ledger.contents(entry.number)) if as_json else {}
            emit(record, as_json, _line(entry))


@group.command()
def verify(context: typer.Context, as_json: JsonFlag = False) -> None:
    """Check that no request was edited, removed or cut off."""
    with open_profile(context) as profile:
        result = profile.ledger.verify()
    problems = [str(problem) for problem in result.problems]
    record = {
        "ok": result.intact,
        "requests": result.requests,
        "erased": result.erased,
        "problems": problems,
    }
    summary = f"The ledger is intact. Requests: {result.requests}; partly erased: {result.erased}."
    emit(record, as_json, "\n".join(problems) or summary)
    if problems:
        raise UserError(NOT_INTACT(first=result.problems[0]))


@group.command()
def search(context: typer.Context, phrase: str, as_json: JsonFlag = False) -> None:
    """Has this phrase ever left, when, and to whom?"""
    with open_profile(context) as profile:
        answer = profile.auditor.search(phrase)
    departures = answer.departures
    record = {
        "requests": [as_record(entry) for entry in departures.entries],
        "erased_requests": [as_record(entry) for entry in departures.erased],
        "near": [{"by": hit.by, "text": hit.text} for hit in answer.near],
        "near_requests": [entry.number for entry in answer.near_entries],
        "withheld_in": [entry.number for entry in answer.withheld],
        "verdict": str(answer.verdict),
    }
    near = (f"  near by {hit.by}: {_brief(hit.text)}" for hit in answer.near)
    entries = departures.entries or answer.withheld or answer.near_entries
    emit(record, as_json, "\n".join([str(answer.verdict), *near, *map(_line, entries)]))


@group.command()
def disclosed(context: typer.Context, as_json: JsonFlag = False) -> None:
    """Each thing that each destination was told, by category and person."""
    from bicameral.privacy.audit.report import disclosure_record

    with open_profile(context) as profile:
        told = [one for one in profile.auditor.destinations() if one.disclosures]
    if not told:
        tell("No destination has been told anything.")
    for destination in told:
        heading = f"{destination.name}\n"
        for category, person, rows in destination.grouped():
            heading += f"  {' · '.join(filter(None, (category, person)))}\n"
            for row in rows:
                sent = f"{row.first[:10]} to {row.last[:10]}  ×{row.times:<4}"
                withheld = f"  (withheld: {', '.join(row.withheld)})" if row.withheld else ""
                line = f"{heading}    {sent} {_brief(row.text)}{withheld}"
                emit(disclosure_record(row), as_json, line)
                heading = ""


@group.command("check-wall")
def check_wall(context: typer.Context, as_json: JsonFlag = False) -> None:
    """Scan the ledger for anything that is spicy now."""
    with open_profile(context) as profile:
        check = finish(profile.auditor.check_wall())
    for finding in check.findings:
        numbers = [entry.number for entry in finding.entries]
        record = {"kind": finding.kind, "id": finding.id, "requests": numbers}
        emit(record, as_json, f"{finding.kind} {finding.id}: requests {numbers}")
    if check.findings:
        raise UserError(WALL_BREACHED())
    tell(check.verdict)


@group.command()
def report(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(help="Ends in .html, .pdf, .csv or .json.")],
    summary: Annotated[bool, typer.Option("--summary", help="Counts, and no text.")] = False,
) -> None:
    """Write a report of what left, for a person to read."""
    from bicameral.privacy.audit.report import write_report

    with open_profile(context) as profile:
        with_progress(write_report(profile.auditor, file, summary=summary))
    tell(f"Wrote {file}. It is not encrypted.")


def _brief(text: str) -> str:
    return textwrap.shorten(text[:1000], 160, placeholder="…")


def _line(entry: LedgerEntry) -> str:
    outcome = f"{entry.status or ''} {entry.outcome}".strip()
    erased = ", partly erased" if entry.erased else ""
    what = f"{entry.method} {entry.url}  {entry.purpose}"
    return f"{entry.number:>5}  {entry.at}  {what} ({outcome}{erased})"
