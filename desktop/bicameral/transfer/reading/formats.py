"""Tells which kind of file each one is, and hands it to its reader."""

import re
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any

from bicameral.base.errors import UserError
from bicameral.base.messages import Message, Phrase
from bicameral.transfer import own_format
from bicameral.transfer.reading import chatgpt, claude
from bicameral.transfer.reading.fields import named_values, note_from
from bicameral.transfer.reading.json_stream import ASIDES, json_records, parse_line
from bicameral.transfer.reading.notebooks import read_notebook
from bicameral.transfer.reading.sources import JSON, NOTEBOOKS, TABLES, list_sources
from bicameral.transfer.reading.streams import TextStream
from bicameral.transfer.reading.tables import read_table
from bicameral.transfer.records import (
    AT_CONVERSATION,
    AT_LINE,
    AT_RECORD,
    IN_FILE,
    Note,
    Record,
    Skip,
    label,
)

NOT_A_RECORD = Phrase("import.not_a_record", "It is neither a conversation nor a memory.")
ACCOUNT_FILE = Phrase(
    "import.account_file", "It holds account details and is never read; import conversations.json."
)
UNKNOWN_KIND = Phrase(
    "import.unknown_kind",
    "This kind of file cannot be imported; save it as Markdown, text, CSV or JSON Lines.",
)

_LOOKS_LIKE_JSON = re.compile(r'\s*(?:\[\s*)?\{\s*"')


class Reader:
    """The records of a file, folder or zip. `done` and `total` are in bytes."""

    def __init__(self, path: Path, day_first: bool | None = None) -> None:
        self._path = path
        self._day_first = day_first
        self.done = self.total = 0

    def __iter__(self) -> Iterator[Record]:
        with ExitStack() as opened:
            sources, skips = list_sources(self._path, opened)
            self.total = sum(source.size for source in sources)
            yield from skips
            for source in sources:
                stream, before = TextStream(source), self.done
                try:
                    for record in self._read(stream):
                        self.done = before + stream.position
                        if isinstance(record, Note) and not record.file_date:
                            record = replace(record, file_date=source.modified)
                        yield record
                except UserError as error:
                    yield Skip(IN_FILE(file=source.name, reason=error.message))
                self.done = before + source.size

    def _read(self, stream: TextStream) -> Iterator[Record]:
        suffix = stream.source.suffix
        if stream.source.is_account_file:
            raise UserError(ACCOUNT_FILE())
        opening = next(stream.chunks())
        if suffix in JSON or (suffix not in TABLES and _LOOKS_LIKE_JSON.match(opening)):
            return self._read_json(stream, _has_a_record_a_line(opening, suffix))
        if suffix in TABLES:
            return read_table(stream, self._day_first)
        if suffix in NOTEBOOKS or not suffix:
            return read_notebook(stream, self._day_first)
        raise UserError(UNKNOWN_KIND())

    def _read_json(self, stream: TextStream, by_line: bool) -> Iterator[Record]:
        if by_line:
            lines = enumerate(stream.lines(), 1)
            values = ((number, parse_line(line)) for number, line in lines if _has_data(line))
        else:
            values = (pair for pair in enumerate(json_records(stream.chunks()), 1))
        for number, value in values:
            if isinstance(value, dict) and "data_files" in value:
                raise claude.refuse_manifest(value)
            try:
                yield from self._interpret(value, stream.name, number)
            except UserError as error:
                title = isinstance(value, dict) and label(value.get("title") or value.get("name"))
                place = AT_LINE if by_line else AT_CONVERSATION if title else AT_RECORD
                named = {"title": title[:80]} if title and not by_line else {}
                yield Skip(place(file=stream.name, number=number, reason=error.message, **named))

    def _interpret(self, value: Any, origin: str, number: int) -> Iterator[Record]:
        if isinstance(value, Message):
            raise UserError(value)
        if isinstance(value, str):
            value = {"text": value}
        if not isinstance(value, dict):
            raise UserError(NOT_A_RECORD())
        if own_format.is_ours(value):
            yield own_format.parse(value)
        elif claude.is_claude(value):
            yield claude.read_claude(value, origin)
        elif not claude.MEMORY_KEYS.isdisjoint(value):
            yield from claude.read_memories(value, origin)
        elif "mapping" not in value and "text" in (values := named_values(value)):
            yield note_from(values, origin, number, self._day_first)
        elif chatgpt.is_chatgpt(value):
            yield from chatgpt.read_chatgpt(value, origin, number)
        else:
            raise UserError(NOT_A_RECORD())


def _has_data(line: str) -> bool:
    return line.lstrip()[:1] not in ("", *ASIDES)


def _has_a_record_a_line(opening: str, suffix: str) -> bool:
    """Judged by its first few lines, of which one may be the bad record."""
    lines = list(islice(filter(_has_data, opening.split("\n", 200)), 5))
    if not lines or lines[0].strip() == "{" or lines[0].lstrip().startswith("["):
        return False
    whole = sum(isinstance(parse_line(line), dict) for line in lines if line.startswith("{"))
    return whole > 1 or suffix in (".jsonl", ".ndjson")
