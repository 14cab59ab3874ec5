"""`remember`, `recall`, `memories`, `edit` and `delete`."""

from datetime import datetime
from typing import TYPE_CHECKING, Annotated

import typer

from bicameral.base.clock import with_offset
from bicameral.base.errors import UserError
from bicameral.base.hemisphere import Hemisphere
from bicameral.base.local_time import from_epoch
from bicameral.base.messages import Phrase
from bicameral.cli.console import (
    JsonFlag,
    Record,
    Text,
    check_clock,
    emit,
    field,
    for_each_input,
    label_field,
    open_profile,
    open_to_route,
    tell,
)

if TYPE_CHECKING:
    from bicameral.memory.memories.table import Memory

app = typer.Typer()

EARLIER_REPLIES = 3

BAD_TIME = Phrase(
    "cli.bad_time", '"{value}" is not an ISO 8601 time; write it as 2026-03-01T09:30.'
)
BAD_HEMISPHERE = Phrase("cli.bad_hemisphere", '"{value}" is no hemisphere; write safe or spicy.')
MOVED_BY_EDIT = Phrase("cli.moved_by_edit", "The new wording looks private, so it moved to spicy.")


def describe(memory: "Memory") -> tuple[Record, str]:
    record = {
        "id": memory.id,
        "text": memory.text,
        "hemisphere": memory.hemisphere,
        "kind": memory.kind,
        "category": memory.category,
        "importance": memory.importance,
        "at": memory.at.isoformat(),
        "author": memory.author,
        "consolidated": memory.consolidated,
        "ref": memory.ref or None,
        "speaker": memory.speaker or None,
        "pinned": memory.pinned,
        "context": memory.context or None,
    }
    text = " ".join(memory.text.split()) + (f"  ({memory.context})" if memory.context else "")
    return record, f"{memory.id}  {memory.hemisphere:5}  {memory.at.date()}  {text}"


@app.command()
def remember(
    context: typer.Context,
    text: Text,
    private: Annotated[bool, typer.Option("--private", help="Store it in spicy.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Store a memory."""
    from bicameral.transfer.reading.own_format import VERSION_KEY

    with open_to_route(context) as profile:
        check_clock(profile)

        def store(line: Record) -> tuple[Record, str]:
            if VERSION_KEY in line and (kind := field(line, "type", str, "memory")) != "memory":
                return {"skipped": kind}, ""  # an export's turns and tasks are for `import`
            chosen = _hemisphere(field(line, "hemisphere", str, ""))
            is_private = private or field(line, "private", bool, False)
            speaker = field(line, "speaker", str, "").strip()
            memory = profile.intake.remember(
                field(line, "text", str),
                hemisphere=Hemisphere.SPICY if is_private else chosen,
                at=_time(field(line, "at", str, "")),
                speaker="" if speaker.lower() == "user" else speaker,
                thread=label_field(line, "thread"),
                ref=label_field(line, "ref"),
            )
            return describe(memory)

        for_each_input(text, as_json, store)


@app.command()
def recall(
    context: typer.Context,
    text: Text,
    limit: Annotated[int, typer.Option(min=1, max=10_000, help="How many memories.")] = 10,
    safe_only: Annotated[bool, typer.Option("--safe-only", help="Leave spicy out.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Find the memories that best answer a question. Changes nothing."""
    from bicameral.memory.archive.quotations import with_context
    from bicameral.memory.archive.redaction import Redactor

    with open_profile(context) as profile:
        source = profile.safe_recall if safe_only else profile.recall

        def search(line: Record) -> tuple[Record, str]:
            question = field(line, "text", str)
            memories, lines = [], []
            recalled, quoted = source.search_both(question, limit)
            for found in recalled:
                record, for_people = describe(*with_context([found.memory], source.stores))
                memories.append(record | {"score": round(found.score.total, 4)})
                lines.append(f"{found.score.total:.2f}  {for_people}")
            archive: list[Record] = []
            replies: dict[str, Record] = {}
            for hit, words in quoted:
                turn, author = hit.turn, hit.passage.speaker
                about = {"author": author, "hemisphere": turn.hemisphere, "at": turn.at.isoformat()}
                archive.append({"text": words, **about, "score": round(hit.score.total, 4)})
                if author == "assistant" and len(replies) < EARLIER_REPLIES:
                    whole = Redactor(source.stores).turn(turn).reply
                    replies.setdefault(turn.id, archive[-1] | {"text": whole})
                if not any(memory["text"] == words for memory in memories):
                    lines.append(f"{hit.score.total:.2f}  ({author}) {' '.join(words.split())}")
            answer = {"memories": memories, "replies": [*replies.values()], "archive": archive}
            return answer, "\n".join(lines) or "No memories."

        for_each_input(text, as_json, search)


@app.command()
def memories(
    context: typer.Context,
    trash: Annotated[bool, typer.Option("--trash", help="List the trash instead.")] = False,
    inbox: Annotated[
        bool, typer.Option("--inbox", help="List what other assistants left instead.")
    ] = False,
    as_json: JsonFlag = False,
) -> None:
    """List every memory."""
    from bicameral.memory.archive.quotations import with_context
    from bicameral.memory.memories.table import MemoryStatus

    if trash and inbox:
        raise typer.BadParameter("give --trash or --inbox, not both.")
    status = MemoryStatus.TRASHED if trash else MemoryStatus.INBOX if inbox else MemoryStatus.ACTIVE
    with open_profile(context) as profile:
        for store in profile.stores:
            for memory in with_context(store.memories.all(status), profile.stores):
                _print(memory, as_json)


@app.command()
def edit(context: typer.Context, id: str, text: str, as_json: JsonFlag = False) -> None:
    """Reword a memory. One that becomes private moves to spicy first."""
    from bicameral.intake.intake import SensitiveEdit

    with open_to_route(context) as profile:
        try:
            profile.intake.edit(id, text)
        except SensitiveEdit:
            profile.privacy.edit_privately(id, text)
            tell(MOVED_BY_EDIT())
        _print(profile.intake.find(id), as_json)


@app.command()
def delete(context: typer.Context, id: str, as_json: JsonFlag = False) -> None:
    """Move a memory to the trash."""
    with open_profile(context) as profile:
        profile.intake.trash([id])
        record, _ = describe(profile.intake.find(id))
        emit(record, as_json, f"Moved {id} to the trash; `bicameral undelete {id}` restores it.")


@app.command("accept", help="Keep a memory that another assistant left. It stays in spicy.")
@app.command()
def undelete(context: typer.Context, id: str, as_json: JsonFlag = False) -> None:
    """Bring a memory back from the trash."""
    with open_profile(context) as profile:
        profile.intake.restore([id])
        _print(profile.intake.find(id), as_json)


def _print(memory: "Memory", as_json: bool) -> None:
    record, for_people = describe(memory)
    emit(record, as_json, for_people)


def _time(value: str) -> datetime | None:
    try:
        moment = with_offset(datetime.fromisoformat(value.strip())) if value else None
        if moment:
            from_epoch(moment.timestamp())  # refuses the very ends of the calendar
    except (ValueError, OverflowError, OSError):
        raise UserError(BAD_TIME(value=value[:40])) from None
    return moment


def _hemisphere(value: str) -> Hemisphere | None:
    try:
        return Hemisphere(value.strip().lower()) if value else None
    except ValueError:
        raise UserError(BAD_HEMISPHERE(value=value[:40])) from None
