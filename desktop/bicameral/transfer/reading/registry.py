"""Every kind of file and JSON record that can be imported, with its reader. The first fit wins."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from bicameral.base.errors import UserError
from bicameral.base.messages import Message, Phrase
from bicameral.transfer import limits
from bicameral.transfer.reading import memory_lists, own_format
from bicameral.transfer.reading.chats import claude, gemini, whatsapp
from bicameral.transfer.reading.chats.chatgpt import read_chatgpt
from bicameral.transfer.reading.chats.open_webui import read_open_webui
from bicameral.transfer.reading.fields import named_values, note_from
from bicameral.transfer.reading.json_stream import ASIDES, WRAPPERS, json_records, parse_line
from bicameral.transfer.reading.notes import note_apps, notebooks
from bicameral.transfer.reading.private_marks import any_private
from bicameral.transfer.reading.streams import TextStream
from bicameral.transfer.reading.tables import read_table
from bicameral.transfer.reading.values import as_dict, as_list
from bicameral.transfer.records import (
    AT_CONVERSATION,
    AT_LINE,
    AT_RECORD,
    FilePosition,
    Record,
    Skip,
    as_private,
    label,
)

NOT_A_RECORD = Phrase("import.not_a_record", "It is neither a conversation nor a memory.")

_LOOKS_LIKE_JSON = re.compile(r'\s*(?:\[\s*)?\{\s*"')
_TEXT = (".md", ".markdown", ".mdown", ".txt", ".text", "")


@dataclass(frozen=True)
class RecordKind:
    fits: Callable[[dict[str, Any]], bool]
    read: Callable[[dict[str, Any], FilePosition], Iterator[Record]]


@dataclass(frozen=True)
class FileKind:
    suffixes: tuple[str, ...]
    read: Callable[[TextStream, FilePosition], Iterator[Record]]
    fits: Callable[[str, str], object] | None = None  # given its name and its opening


def _having(*keys: str) -> Callable[[dict[str, Any]], bool]:
    """Every one of the keys, where "a|b" stands for either."""
    return lambda record: all(any(name in record for name in key.split("|")) for key in keys)


def _read_own(record: dict[str, Any], place: FilePosition) -> Iterator[Record]:
    yield own_format.parse(record)


def _read_plain(record: dict[str, Any], place: FilePosition) -> Iterator[Record]:
    yield note_from(named_values(record), place, any_private(record.items()))


RECORD_KINDS = (
    RecordKind(own_format.is_ours, _read_own),
    RecordKind(_having("data_files"), claude.refuse_manifest),
    RecordKind(_having("chat_messages"), claude.read_claude),
    RecordKind(_having("|".join(claude.MEMORY_KEYS)), claude.read_memories),
    RecordKind(_having("name", "docs|prompt_template"), claude.read_project),
    RecordKind(_having("mapping"), read_chatgpt),
    RecordKind(_having("header", "time", "title|products"), gemini.read_activity),
    RecordKind(_having("memory", "hash|user_id|agent_id"), memory_lists.read_mem0),
    RecordKind(_having("name", "observations"), memory_lists.read_entity),
    RecordKind(_having("from", "to", "relationType"), memory_lists.read_relation),
    RecordKind(_having("source", "target|destination", "relationship"), memory_lists.read_relation),
    RecordKind(_having("textContent|listContent|userEditedTimestampUsec"), note_apps.read_keep),
    RecordKind(_having("creationDate", "uuid|timeZone|text"), note_apps.read_day_one),
    RecordKind(lambda record: "text" in named_values(record), _read_plain),
    RecordKind(_having("chat|messages|history"), read_open_webui),
    RecordKind(_having("current_node|conversation_id"), read_chatgpt),
)


def _read_json(stream: TextStream, place: FilePosition) -> Iterator[Record]:
    by_line = _has_a_record_a_line(next(stream.chunks()), stream.source.suffix)
    if by_line:
        lines = enumerate(stream.lines(), 1)
        values = ((number, parse_line(line)) for number, line in lines if _has_data(line))
    else:
        values = (pair for pair in enumerate(json_records(stream.chunks()), 1))
    private = not by_line and _is_marked_as_a_whole(stream)
    for number, value in values:
        try:
            records = _interpret(value, replace(place, number=number))
            yield from map(as_private, records) if private else records
        except UserError as error:
            title = isinstance(value, dict) and label(value.get("title") or value.get("name"))
            where = AT_LINE if by_line else AT_CONVERSATION if title else AT_RECORD
            named = {"title": title[:80]} if title and not by_line else {}
            yield Skip(where(file=stream.name, number=number, reason=error.message, **named))


def _interpret(value: Any, place: FilePosition, *, may_wrap: bool = True) -> Iterator[Record]:
    if isinstance(value, Message):
        raise UserError(value)
    record = {"text": value} if isinstance(value, str) else value
    if not isinstance(record, dict):
        raise UserError(NOT_A_RECORD())
    if kind := next((kind for kind in RECORD_KINDS if kind.fits(record)), None):
        yield from kind.read(record, place)
    elif may_wrap and (inner := [each for key in WRAPPERS for each in as_list(record.get(key))]):
        for each in inner:
            yield from _interpret(each, place, may_wrap=False)
    else:
        raise UserError(NOT_A_RECORD())


def _is_marked_as_a_whole(stream: TextStream) -> bool:
    """Beside the list of its records, where streaming would pass the mark or meet it too late."""
    if stream.source.size > limits.NOTEBOOK_BYTES or next(stream.chunks()).lstrip()[:1] != "{":
        return False
    whole = as_dict(parse_line(stream.whole(limits.NOTEBOOK_BYTES)))
    beside = [(key, value) for key, value in whole.items() if key not in WRAPPERS]
    return len(beside) < len(whole) and any_private(beside)


def _has_data(line: str) -> bool:
    return line.lstrip()[:1] not in ("", *ASIDES)


def _has_a_record_a_line(opening: str, suffix: str) -> bool:
    """Judged by its first few lines, of which one may be the bad record."""
    lines = list(islice(filter(_has_data, opening.split("\n", 200)), 5))
    if not lines or lines[0].strip() == "{" or lines[0].lstrip().startswith("["):
        return False
    whole = sum(isinstance(parse_line(line), dict) for line in lines if line.startswith("{"))
    return whole > 1 or suffix in (".jsonl", ".ndjson")


PASTED = ".pasted"  # the suffix that stands for text from the clipboard
FILE_KINDS = (
    FileKind((".json", ".jsonl", ".ndjson"), _read_json),
    FileKind((".csv", ".tsv"), read_table),
    FileKind((".docx", ".pdf"), notebooks.read_word_or_pdf),
    FileKind((".org",), notebooks.read_org),
    FileKind((".html",), gemini.read_activity_page, gemini.is_activity_page),
    FileKind((*_TEXT, ".dat", PASTED), _read_json, lambda _, text: _LOOKS_LIKE_JSON.match(text)),
    FileKind((*_TEXT, PASTED), whatsapp.read_whatsapp, whatsapp.is_whatsapp),
    FileKind((PASTED,), memory_lists.read_pasted),
    FileKind(_TEXT, notebooks.read_markdown),
)
