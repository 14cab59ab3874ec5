"""Reads out of a request's body what it told, for the ledger rows that did not record it.

The wording here is that of the prompts of format 1, so it never changes.
"""

import json
import re
from collections.abc import Iterator
from typing import Any

from bicameral.egress.carried import Carried, CarriedKind
from bicameral.privacy.audit.readable import content_text

_SYSTEM = '"system":'
_NOTES = re.compile(r"<notes>\n(.*?)\n</notes>\n\n", re.DOTALL)
_ATTACHMENT = re.compile(r'<attachment name="[^\n]*">\n(.*?)\n</attachment>\n*', re.DOTALL)
_SHEET = "Core sheet (the user's standing instructions):\n"
_RESUME = "Go on with the task in the relay note."
_NOTE_LINES = {
    CarriedKind.MEMORY: re.compile(r"^- \[m\d+\] \([^)]*\) (.*)", re.MULTILINE),
    CarriedKind.FACT: re.compile(r"^- \[f\d+\] \([^)]*\) Fact: (.*)", re.MULTILINE),
    CarriedKind.TASK: re.compile(r"^- \[t\d+\] \w+ task: (.*)", re.MULTILINE),
    CarriedKind.EXCHANGE: re.compile(
        r'^- \([^)]*\) To "(.*?)" the assistant replied: (.*)'
        r"|^- Relay note: .*? last said: (.*)",
        re.MULTILINE,
    ),
}


def told_in(piece: str, purpose: str) -> list[Carried]:
    """The things in one piece of a body. They have no ids, and no category."""
    try:
        return [Carried(kind, (), words) for kind, words in _read(piece, purpose) if words.strip()]
    except (ValueError, KeyError, TypeError, AttributeError):
        return []


def _read(piece: str, purpose: str) -> Iterator[tuple[CarriedKind, str]]:
    if piece.startswith(_SYSTEM):
        message = {"role": "system", "content": _first_value(piece[len(_SYSTEM) :])}
    elif piece.startswith('{"role":'):
        message = dict(_first_value(piece))
    else:
        for memory in json.loads(piece)["memories"] if purpose == "mcp" else ():
            yield CarriedKind.MEMORY, memory["text"]
        return
    text, role = content_text(message["content"]), message["role"]
    if role == "system":
        yield from _bullets(CarriedKind.ABOUT_YOU, text.partition(_SHEET)[2])
    elif role == "tool" or '"type":"tool_result"' in piece:
        yield from _notes(text)
    elif role == "user" and purpose == "dream":
        yield from _bullets(CarriedKind.MEMORY, text)
    elif role == "user":
        yield from _message(text)


def _message(text: str) -> Iterator[tuple[CarriedKind, str]]:
    at = 0
    if notes := _NOTES.match(text):
        yield from _notes(notes[1])
        at = notes.end()
    while attachment := _ATTACHMENT.match(text, at):
        yield CarriedKind.DOCUMENT, attachment[1]
        at = attachment.end()
    if not text.startswith(_RESUME, at):
        yield CarriedKind.MESSAGE, text[at:]


def _notes(text: str) -> Iterator[tuple[CarriedKind, str]]:
    for kind, line in _NOTE_LINES.items():
        for match in line.finditer(text):
            yield from ((kind, words) for words in match.groups() if words)


def _bullets(kind: CarriedKind, text: str) -> Iterator[tuple[CarriedKind, str]]:
    return ((kind, line.removeprefix("- ")) for line in text.splitlines())


def _first_value(text: str) -> Any:
    """A piece goes on to the next seam, past the end of its value."""
    return json.JSONDecoder().raw_decode(text)[0]
