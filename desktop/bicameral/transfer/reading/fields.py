"""Makes a note of named values: a row of a table, or a line as `remember` takes it."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.intake.intake import memory_text
from bicameral.intake.tagging import CATEGORIES
from bicameral.memory.memories.table import Kind
from bicameral.transfer.reading.values import keyword, moment, says_private, tidied
from bicameral.transfer.records import Note, label

NO_TEXT = Phrase("import.no_text", "It has no text; fill in its “text”.")

# For each field, the names that people give it, the plainest first.
_NAMES = {
    "text": "text memory content note body statement fact message entry memories notes memo "
    "description 내용 메모 기억 본문 텍스트",
    "at": "at date datetime timestamp createdat created datecreated createdtime when day "
    "날짜 일시 일자 작성일",
    "time": "time 시간 시각",
    "heading": "heading title topic subject section 제목 주제",
    "speaker": "speaker 화자",
    "thread": "thread",
    "ref": "ref reference",
    "hemisphere": "hemisphere",
    "private": "private 비공개",
    "kind": "kind",
    "category": "category 분류 카테고리",
    "importance": "importance 중요도",
}
_FIELDS = {
    name: (field, rank)
    for field, names in _NAMES.items()
    for rank, name in enumerate(names.split())
}
_DECORATION = re.compile(r"\([^()]*\)|[\W_]")


def field_of(name: str) -> tuple[str, int] | None:
    """The field that a column or key stands for, and how far down its names this one is."""
    return _FIELDS.get(_DECORATION.sub("", name.casefold())) if len(name) < 40 else None


def named_values(record: Mapping[str, Any]) -> dict[str, Any]:
    named = sorted((found, key) for key in record if (found := field_of(key)))
    return {field: record[key] for (field, _), key in reversed(named)}


def note_from(values: Mapping[str, Any], origin: str, number: int, day_first: bool | None) -> Note:
    text = values.get("text")
    if not isinstance(text, str) or not text.strip():
        raise UserError(NO_TEXT())
    fields: dict[str, Any] = {
        name: label(values.get(name)) for name in ("heading", "speaker", "thread", "ref")
    }
    if keyword(fields["speaker"]) == "user":
        fields["speaker"] = ""
    if (kind := keyword(values.get("kind"))) in list(Kind):
        fields["kind"] = kind
    if keyword(category := label(values.get("category"))) in CATEGORIES:
        fields["category"] = keyword(category)
    elif category and not fields["heading"]:
        fields["heading"] = category
    with suppress(ValueError):  # then it is tagged like any other memory
        if 1 <= (importance := float(keyword(values.get("importance")).replace(",", "."))) <= 10:
            fields["importance"] = round(importance)
    private = any(says_private(values.get(name)) for name in ("hemisphere", "private"))
    at = moment(values["at"] if "at" in values else _dated_time(values), day_first)
    return Note(memory_text(tidied(text)), origin, number, at, private=private, fields=fields)


def _dated_time(values: Mapping[str, Any]) -> object:
    """A lone column called "time" may hold whole dates, or only hours."""
    time = values.get("time")
    return time if re.search(r"\d{4}", label(time)) else None
