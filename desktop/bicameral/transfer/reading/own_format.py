"""Bicameral's JSON Lines: how a line is sealed, and the checks on one that comes back."""

import hashlib
import json
import re
from collections.abc import Callable, Iterable
from datetime import date
from typing import Any, TypeAlias

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.base.schedule import Repeat, Schedule
from bicameral.intake.intake import cleaned, memory_text
from bicameral.memory.memories.portable import PORTABLE_ACTS
from bicameral.memory.memories.table import Kind
from bicameral.memory.sheet import CAP_BOUNDS, LinePlace
from bicameral.memory.tasks import TaskStatus
from bicameral.memory.wall_rules import RuleKind
from bicameral.transfer import limits
from bicameral.transfer.reading.private_marks import marks_private
from bicameral.transfer.reading.values import keyword, moment
from bicameral.transfer.records import SavedLine

FORMAT = 2
VERSION_KEY = "bicameral"
HELD_KEY = "held_back"

NEWER = Phrase(
    "import.newer_format", "A newer version of Bicameral wrote it; update Bicameral to import it."
)
BAD_FIELD = Phrase(
    "import.bad_field", "Its “{name}” is missing or not valid; correct it, or export it again."
)

# A check returns the value as it is stored, or raises ValueError or TypeError.
Check: TypeAlias = Callable[[Any], Any]
Shape: TypeAlias = dict[str, Check]


def _text(value: Any) -> str:
    if not isinstance(value, str | None) or len(value or "") > limits.RECORD_CHARACTERS:
        raise TypeError
    return cleaned(value or "")


def _statement(value: Any) -> str:
    return memory_text(_text(value))


def _flag(value: Any) -> bool:
    if value not in (None, True, False):
        raise TypeError
    return bool(value)


def _time(value: Any) -> str:
    if (found := moment(value)) is None:
        raise ValueError
    return found.isoformat()


def _matching(pattern: str) -> Check:
    def check(value: Any) -> str:
        if not re.fullmatch(pattern, text := _text(value)):
            raise ValueError
        return text

    return check


def _one_of(choices: Iterable[Any]) -> Check:
    return lambda value: list(choices)[list(choices).index(keyword(value))]


def _between(low: int, high: int) -> Check:
    def check(value: Any) -> int:
        if not low <= (number := float(keyword(value))) <= high:
            raise ValueError
        return round(number)

    return check


def _day(value: Any) -> str:
    return date.fromisoformat(text).isoformat() if (text := _text(value)) else ""


def _wall_time(text: str) -> str:
    return Schedule.parse(text).first.replace(tzinfo=None).isoformat()


def _optional(check: Check) -> Check:
    return lambda value: check(text) if (text := _text(value)) else ""


def _list_of(check: Check) -> Check:
    def each(value: Any) -> list[Any]:
        if not isinstance(value, list | None):
            raise TypeError
        return [check(element) for element in value or ()]

    return each


def _object(shape: Shape) -> Check:
    return lambda value: _checked(dict(value), shape)


_ID = _matching(r"[^\x00-\x1f]{1,300}")
_KEY = _matching("[0-9a-f]{0,64}")
_LABEL = _matching("[a-z_]{0,20}")
_IMAGE = _matching(r"(data:image/(png|jpeg);base64,(?:[A-Za-z0-9+/]{4})*+[A-Za-z0-9+/=]{0,4})?")
_SOURCES = _list_of(_object({"table": _one_of(("memories", "turns")), "id": _ID}))
_CLAIM: Shape = {
    "act": _one_of(PORTABLE_ACTS),
    # Format 1 also wrote what a safe memory did to a private fact, ranked by its second alone.
    "rank": _matching(r"[0-9]{12}(\.[0-9]{10}\.[0-9]{4}\+{0,999})?"),
    "at": _time,
    "exclusive": _flag,
    "saying": _between(0, 10**6),
    **dict.fromkeys(("subject_key", "relation_key", "value_key", "role_key"), _KEY),
    **dict.fromkeys(("author", "subject", "relation", "value"), _text),
}
_MEMORY: Shape = {
    "id": _ID,
    "at": _time,
    "kind": _one_of(Kind),
    "importance": _between(1, 10),
    **dict.fromkeys(("author", "category"), _ID),
    **dict.fromkeys(("speaker", "thread", "ref", "heading", "origin", "excerpt"), _text),
    **dict.fromkeys(("by_hand", "pinned", "reviewed", "consolidated", "mined"), _flag),
    # Format 1 has none of the rest.
    **dict.fromkeys(("whose", "time", "about", "about_choice", "context_role"), _LABEL),
    **dict.fromkeys(("event_start", "event_end"), _day),
    "context_turn": _text,
    "lesson": lambda value: _between(-1, 1)(value or 0),
}
_MEMORY_EXTRAS: Shape = {
    "sources": _SOURCES,
    "links": _list_of(_ID),
    "claims": _list_of(_object(_CLAIM)),
    "rules": _list_of(_object({"rule": _statement, "place": _one_of(LinePlace)})),
}
_TURN: Shape = {
    "id": _ID,
    "conversation": _ID,
    "at": _time,
    "attachments": _list_of(_object({"name": _text, "text": _text, "image": _IMAGE})),
    **dict.fromkeys(("message", "reply", "answered_by", "model"), _text),
    "act": _LABEL,
    "document": _flag,
}
_TASK: Shape = {
    "id": _ID,
    "wording": _statement,
    "status": _one_of(TaskStatus),
    "due": _optional(lambda text: Schedule.parse(text).first.isoformat()),
    "repeat": _optional(lambda text: str(Repeat.parse(text))),
    **dict.fromkeys(("done_through", "announced"), _optional(_wall_time)),
    "snoozed_until": _optional(_time),
    "at": _time,
    **dict.fromkeys(("conversation", "author"), _text),
}
_CONVERSATION: Shape = {"id": _ID, "name": _text, "label": _text, "draft": _text}
_POINTER: Shape = {"id": _ID, "subject_key": _KEY, "relation_key": _KEY, "at": _time}
_RULE: Shape = {"id": _ID, "kind": _one_of(RuleKind), "wording": _statement, "at": _time}

# For each type of line: its table, its columns, and its extras.
_TYPES: dict[str, tuple[str, Shape, Shape]] = {
    "memory": ("memories", _MEMORY | {"text": _statement}, _MEMORY_EXTRAS),
    "merged": ("memories", _MEMORY | {"wording": _statement}, _MEMORY_EXTRAS),
    "turn": ("turns", _TURN, {"given": _list_of(_ID), "remembered": _list_of(_ID)}),
    "conversation": ("conversations", _CONVERSATION | {"pinned": _flag, "private": _flag}, {}),
    "task": ("tasks", _TASK, {"sources": _SOURCES}),
    "verdict": ("claims", _CLAIM, {}),
    "pointer": ("sheet_lines", _POINTER | {"place": _one_of(LinePlace)}, {}),
    "sheet": ("state", {"cap": _between(*CAP_BOUNDS)}, {}),
    "privacy_rule": ("wall_rules", _RULE, {"sources": _SOURCES}),
}


def sealed(type: str, hemisphere: str, fields: dict[str, Any]) -> dict[str, Any]:
    """The seal shows a later edit of the line. It is a checksum, and no proof of who wrote it."""
    line = {VERSION_KEY: FORMAT, "type": type, "hemisphere": hemisphere} | fields
    return line | {"seal": _seal(line)}


def is_ours(line: dict[str, Any]) -> bool:
    return VERSION_KEY in line


def parse(line: dict[str, Any]) -> SavedLine:
    if type(version := line[VERSION_KEY]) in (int, float) and version > FORMAT:
        raise UserError(NEWER())
    kind = _checked(line, {"type": _one_of(_TYPES)})["type"]
    table, columns, extras = _TYPES[kind]
    row = _checked(line, columns)
    # Only a memory has a "text" in the file, so that no other line is taken for one.
    for name in {"wording", "message"} & row.keys():
        row["text"] = row.pop(name)
    if kind == "merged":
        row["status"] = kind
    private = marks_private("hemisphere", line.get("hemisphere")) or bool(line.get(HELD_KEY))
    return SavedLine(table, row, _checked(line, extras), private, line.get("seal") == _seal(line))


def _checked(values: dict[str, Any], shape: Shape) -> dict[str, Any]:
    row = {}
    for name, check in shape.items():
        try:
            row[name] = check(values.get(name))
        except (ValueError, TypeError):
            raise UserError(BAD_FIELD(name=name)) from None
    return row


def _seal(line: dict[str, Any]) -> str:
    try:
        written = json.dumps({k: v for k, v in line.items() if k != "seal"}, sort_keys=True)
    except RecursionError:
        raise UserError(BAD_FIELD(name="seal")) from None
    return hashlib.sha256(written.encode()).hexdigest()[:16]
