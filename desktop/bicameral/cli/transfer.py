"""`import`, `imports` and `export`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bicameral.cli.console import (
    JsonFlag,
    Record,
    emit,
    open_profile,
    open_to_route,
    printable,
    tell,
    with_progress,
)

if TYPE_CHECKING:
    from bicameral.memory.imports import Import

app = typer.Typer()

SKIPS_SHOWN = 50
SPEAKERS_SHOWN = 20
COUNTS = (
    *("memories", "conversations", "documents", "messages", "known", "replaced", "skipped"),
    *("unread", "proposed", "released"),
)


@app.command("import")
def import_(
    context: typer.Context,
    path: Annotated[
        Path,
        typer.Argument(
            help="A file, a folder or a zip; - reads a pasted list of memories.", readable=False
        ),
    ],
    release: Annotated[
        bool, typer.Option("--release", help="Let the items routed safe go to safe.")
    ] = False,
    day_first: Annotated[
        bool | None, typer.Option("--day-first/--month-first", help="How to read 01/02/2024.")
    ] = None,
    me: Annotated[
        str | None, typer.Option(metavar="NAME", help="Your name as a chat export writes it.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Import chat exports, notes, documents or tables. Items wait in spicy."""
    from bicameral.language.decoding import decode
    from bicameral.transfer.limits import NOTEBOOK_BYTES

    pasted = decode(sys.stdin.buffer.read(NOTEBOOK_BYTES + 1)) if str(path) == "-" else None
    with open_to_route(context) as profile:
        importer = profile.importer
        if me:
            importer.set_own_name(me)
        if pasted is None:
            report = with_progress(importer.run(path, day_first=day_first))
        else:
            report = with_progress(importer.paste(pasted, day_first=day_first))
        for skip in report.skips[:SKIPS_SHOWN]:
            tell(printable(f"Not imported: {skip}"))
        if len(report.skips) > SKIPS_SHOWN:
            tell(f"…and more; --json names up to {len(report.skips)}.")
        released = sum(
            with_progress(importer.release(batch)).released
            for batch in (report.to_review if release else ())
        )
        proposed = sum(importer.get(batch).proposed for batch in report.to_review)
        record, lines = _describe(report.record), [_summary(report.record)]
        learned, speakers = (
            importer.learned(report.record),
            importer.unknown_speakers(report.record),
        )
        if speakers:
            names = printable(", ".join(speakers[:SPEAKERS_SHOWN]))
            tell(f"Which of these is you: {names}? Say so with --me NAME; it is asked only once.")
        if release:
            lines.append(
                f"Released to safe: {released}. Kept private: {learned.private}. "
                f"Lines of About you: {learned.about_you}."
            )
        elif proposed:
            lines.append(
                f"Everything waits in spicy. Proposed as safe: {proposed}. "
                "Review them in the window, or run this again with --release."
            )
        record |= {"id": record["id"] if report.record.added else None, "released": released}
        record |= {"private": learned.private, "about_you": learned.about_you, "speakers": speakers}
        record |= {"proposed": proposed, "skips": [str(skip) for skip in report.skips]}
        emit(record, as_json, "\n".join(lines))


@app.command()
def imports(
    context: typer.Context,
    undo: Annotated[
        str | None, typer.Option(metavar="ID", help="Remove all that this import brought.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """List past imports, or undo one."""
    with open_profile(context) as profile:
        if undo is not None:
            with_progress(profile.importer.undo(undo))
            emit({"id": undo, "status": "undone"}, as_json, f"Undid the import {undo}.")
            return
        for found in reversed(profile.importer.all()):
            line = f"{found.id}  {found.at.date()}  {found.status:9}  {found.path}"
            emit(_describe(found), as_json, line)


@app.command()
def export(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(help="JSON Lines, or Markdown if it ends in .md.")],
    include_spicy: Annotated[
        bool, typer.Option("--include-spicy", help="Write the private half too, unencrypted.")
    ] = False,
    conversation: Annotated[
        str, typer.Option(help="A label or id: write only that one, as Markdown.")
    ] = "",
    as_json: JsonFlag = False,
) -> None:
    """Write your memories, conversations and tasks to a plaintext file."""
    from bicameral.transfer.exporting.exporter import PLAINTEXT, PLAINTEXT_SPICY

    with open_profile(context) as profile:
        exporter = profile.exporter
        if conversation:
            id = profile.spicy.conversations.labelled(conversation) or conversation
            done = exporter.save_conversation(id, file, include_spicy=include_spicy)
        else:
            done = with_progress(exporter.run(file, include_spicy=include_spicy))
    tell(PLAINTEXT_SPICY() if include_spicy else PLAINTEXT())
    if not include_spicy:
        tell("Spicy is left out; --include-spicy adds it.")
    record = {"path": str(done.path), "memories": done.memories, "include_spicy": include_spicy}
    emit(record, as_json, f"Wrote {done.path}. Memories: {done.memories}.")


def _describe(found: "Import") -> Record:
    about = {"id": found.id, "path": str(found.path), "at": found.at.isoformat()}
    return about | {"status": found.status} | {name: getattr(found, name) for name in COUNTS}


def _summary(found: "Import") -> str:
    passed_over = f"Here already: {found.known}. Skipped: {found.skipped}."
    passed_over += f" Files not read: {found.unread}." * bool(found.unread)
    passed_over += f" Replaced by a later version: {found.replaced}." * bool(found.replaced)
    if not found.added:
        return f"Nothing new was added. {passed_over}"
    return (
        f"Import {found.id}. Memories: {found.memories}. Conversations: {found.conversations}. "
        f"Notes: {found.documents}. Messages: {found.messages}. {passed_over}"
    )
