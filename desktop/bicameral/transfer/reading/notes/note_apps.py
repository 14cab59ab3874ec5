"""Reads the JSON of Google Keep and Day One."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from typing import Any

from bicameral.transfer.reading.notes.notebooks import document_of
from bicameral.transfer.reading.private_marks import marks_private
from bicameral.transfer.reading.values import as_dict, as_list, as_text, moment_or_none
from bicameral.transfer.records import (
    MEDIA,
    TRASH,
    BlockForm,
    Document,
    FilePosition,
    ImportedBlock,
    NonTextParts,
    Record,
    label,
)

_DAY_ONE_MEDIA = ("videos", "audios", "pdfAttachments")  # photos are counted in the text


def read_keep(record: dict[str, Any], place: FilePosition) -> Iterator[Record]:
    if record.get("isTrashed"):
        yield NonTextParts(TRASH)
        return
    # In Keep a line ends only where its writer ended it.
    lines = [as_text(record.get("textContent")).replace("\n", "\n\n")]
    for item in map(as_dict, as_list(record.get("listContent"))):
        lines.append(f"- [{'x' if item.get('isChecked') else ' '}] {as_text(item.get('text'))}")
    for link in map(as_dict, as_list(record.get("annotations"))):
        lines.append(f"\n> {label(link.get('title'))} {label(link.get('url'))}")
    made, edited = (record.get(f"{when}TimestampUsec") for when in ("created", "userEdited"))
    tags = [label(as_dict(tag).get("name")) for tag in as_list(record.get("labels"))]
    title, at = label(record.get("title")), moment_or_none(edited) or moment_or_none(made)
    key = f"Keep {label(made)} {place.origin.rpartition('/')[2]}" if made else ""
    yield NonTextParts(MEDIA, len(as_list(record.get("attachments"))))
    text = "\n".join(lines).strip() or title
    yield from _entry(text, title * (text != title), key, at, {"tags": tags}, place)


def read_day_one(record: dict[str, Any], place: FilePosition) -> Iterator[Record]:
    at, where = moment_or_none(record["creationDate"]), as_dict(record.get("location"))
    properties = {
        "tags": list(map(label, as_list(record.get("tags")))),
        "place": [label(where.get(name)) for name in ("localityName", "country")],
    }
    key = f"Day One {label(record.get('uuid')) or label(record['creationDate'])}"
    yield NonTextParts(MEDIA, sum(len(as_list(record.get(name))) for name in _DAY_ONE_MEDIA))
    title = at.date().isoformat() if at else ""
    yield from _entry(as_text(record.get("text")), title, key, at, properties, place)


def _entry(
    text: str,
    title: str,
    key: str,
    at: datetime | None,
    properties: dict[str, list[str]],
    place: FilePosition,
) -> Iterator[Record]:
    private = marks_private("tags", properties["tags"])
    for found in document_of(text, title, place):
        if isinstance(found, Document):
            is_private = private or any(block.private for block in found.blocks)
            told = [
                ImportedBlock(label(f"{name}: {joined}"), BlockForm.PROPERTY, 1, private=is_private)
                for name, values in properties.items()
                if (joined := ", ".join(filter(None, values)))
            ]
            blocks = [replace(block, private=block.private or private) for block in found.blocks]
            found = replace(found, blocks=[*told, *blocks], key=key, file_date=at)
        yield found
