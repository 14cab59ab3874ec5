"""Reads what another assistant remembers: pasted lists, mem0, and the MCP memory server's file."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import datetime
from typing import Any

from bicameral.base.messages import Phrase
from bicameral.intake.intake import memory_text
from bicameral.language.note_words import is_word, names_a_person
from bicameral.memory.memories.table import MODEL_PREFIX
from bicameral.transfer import limits
from bicameral.transfer.reading.notes.notebooks import document_of
from bicameral.transfer.reading.private_marks import any_private, has_private_tag
from bicameral.transfer.reading.streams import TextStream
from bicameral.transfer.reading.values import as_list, as_text, moment_or_none, tidied
from bicameral.transfer.records import (
    AT_LINE,
    BlockForm,
    Document,
    FilePosition,
    ImportedNote,
    Record,
    Skip,
    label,
)

AROUND_THE_LIST = Phrase("import.around_the_list", "It is a remark around the list.")

_LISTED = (BlockForm.BULLET, BlockForm.NUMBERED, BlockForm.DATED, BlockForm.ROW)


def listed_notes(
    text: str, place: FilePosition, heading: str, at: datetime | None, fields: Mapping[str, Any]
) -> Iterator[Record]:
    """Every line is a memory already, so none is judged."""
    for record in document_of(text, "", place):
        if not isinstance(record, Document):
            yield record
            continue
        for block in record.blocks:
            titles = [title for title in (heading, *block.headings) if title]
            if block.form not in (BlockForm.PROPERTY, BlockForm.BARE_HEADING):
                yield ImportedNote(
                    block.text,
                    place.origin,
                    place.number or block.line,
                    # Its list is given again with each conversation, so it is known by words alone.
                    file_date=block.at or at,
                    private=block.private,
                    fields={"heading": label(" › ".join(titles)), **fields},
                    section=hash((place.number, *titles)),
                    of_others=any(map(names_a_person, titles)),
                )


def read_pasted(stream: TextStream, place: FilePosition) -> Iterator[Record]:
    """An assistant's answer to "what do you remember about me?", without its pleasantries."""
    lines = stream.whole(limits.NOTEBOOK_BYTES).split("\n")
    found = (r for r in document_of("\n".join(lines), "", place) if isinstance(r, Document))
    blocks = [block for document in found for block in document.blocks]
    listed = [block.line for block in blocks if block.form in _LISTED]
    first, last = min(listed, default=0), max(listed, default=len(lines))
    for number, line in enumerate(map(str.strip, lines), 1):
        is_before, is_outside = number < first, not first <= number <= last
        is_heading = line.startswith("#") or (is_before and len(line.split()) <= 4)
        is_part = is_heading or lines[number - 1].startswith(" ") or has_private_tag(line)
        if is_outside and len(line.split()) > 1 and not is_part:
            lines[number - 1] = ""
            yield Skip(AT_LINE(file=place.origin, number=number, reason=AROUND_THE_LIST()), "")
    yield from listed_notes(
        "\n".join(lines), place, "", None, {"author": MODEL_PREFIX + "assistant"}
    )


def read_mem0(record: dict[str, Any], place: FilePosition) -> Iterator[Record]:
    at = moment_or_none(record.get("updated_at")) or moment_or_none(record.get("created_at"))
    note = _note(as_text(record["memory"]), "", "mem0", record, place)
    yield replace(note, at=at)


def read_entity(record: dict[str, Any], place: FilePosition) -> Iterator[Record]:
    name, kind = _spoken(record.get("name")), _spoken(record.get("entityType"))
    observations = [text for text in map(as_text, as_list(record["observations"])) if text.strip()]
    marks = {"type": kind} | {key: record[key] for key in record.keys() - {"observations"}}
    for text in observations or [f"{name} ({kind})"]:
        yield replace(_note(text, name, "MCP memory", marks, place), section=place.number)


def read_relation(record: dict[str, Any], place: FilePosition) -> Iterator[Record]:
    """The memory server says from, relationType and to; mem0 has other names for them."""
    if "relationType" in record:
        keys, source = ("from", "relationType", "to"), "MCP memory"
    else:
        keys, source = (
            ("source", "relationship", "target" if "target" in record else "destination"),
            "mem0",
        )
    words = [_spoken(record.get(key)) for key in keys]
    yield _note(" ".join(words), words[0], source, record, place)


def _note(
    text: str, subject: str, source: str, marks: dict[str, Any], place: FilePosition
) -> ImportedNote:
    subject = "" if is_word("the_user", subject) else subject
    return ImportedNote(
        memory_text(tidied(text)),
        place.origin,
        place.number,
        private=any_private(marks.items()) or has_private_tag(text),
        fields={"heading": subject, "author": MODEL_PREFIX + source},
        of_others=bool(subject),
    )


def _spoken(name: object) -> str:
    return label(name).replace("_", " ")
