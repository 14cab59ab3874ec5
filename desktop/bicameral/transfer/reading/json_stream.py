"""Takes the records of a JSON file one at a time, and steps over any that cannot be read."""

import json
import re
from collections.abc import Iterator
from typing import Any

from bicameral.base.errors import UserError
from bicameral.base.messages import Message, Phrase
from bicameral.transfer import limits

# The keys whose lists hold the records.
WRAPPERS = ("conversations", "chats", "memories", "results", "entries", "entities", "relations")
ASIDES = ("`", "/", "#")  # how a code fence or a comment around the records begins

NOT_JSON = Phrase("import.not_json", "It is not valid JSON; repair it or export it again.")
CUT_SHORT = Phrase(
    "import.cut_short", "The file ends in the middle of a record; download or export it again."
)
TOO_BIG = Phrase("import.record_too_big", "It has over {limit} characters; split it.")
TOO_DEEP = Phrase(
    "import.too_deep", "It is nested over {limit} levels deep, as no export is; check the file."
)

_DECODER = json.JSONDecoder(strict=False)  # people paste real tabs and line ends into strings
_NOT_SPACE = re.compile(r"\S")
_LINE_END = re.compile("\\n")
_STRUCTURE = re.compile(r'["\[\]{}]')
_IN_STRING = re.compile(r'["\\]')
_LONGEST_TOKEN = 16


def parse_line(line: str) -> Any:
    """The value, or a Message that says why there is none."""
    try:
        return _DECODER.decode(line.strip().removesuffix(","))
    except RecursionError:
        return TOO_DEEP(limit=limits.JSON_DEPTH)
    except ValueError:
        return NOT_JSON()


def json_records(chunks: Iterator[str]) -> Iterator[Any]:
    """Each element of a list or a wrapped list, or each bare object; a Message for a bad one."""
    cursor = _Cursor(chunks)
    while opening := cursor.peek():
        if opening == "[":
            yield from _elements(cursor)
        elif opening == "{":
            yield from _members(cursor)
        elif opening in ASIDES:
            cursor.skip_line()
        else:
            raise UserError(NOT_JSON())


def _elements(cursor: "_Cursor") -> Iterator[Any]:
    cursor.expect("[")
    while not cursor.take("]"):
        yield cursor.value()
        cursor.take(",")


def _members(cursor: "_Cursor") -> Iterator[Any]:
    members, wraps, start = {}, False, cursor.offset
    cursor.expect("{")
    while not cursor.take("}"):
        if not isinstance(key := cursor.value(), str):
            raise UserError(NOT_JSON())
        cursor.expect(":")
        if key in WRAPPERS and cursor.peek() == "[":
            wraps = True
            yield from _elements(cursor)
        elif isinstance(value := cursor.value(), Message):
            raise UserError(value)
        elif not wraps:
            members[key] = value
            if cursor.offset - start > limits.RECORD_CHARACTERS:
                raise UserError(TOO_BIG(limit=limits.RECORD_CHARACTERS))
        cursor.take(",")
    if not wraps:
        yield members


class _Cursor:
    def __init__(self, chunks: Iterator[str]) -> None:
        self._chunks = chunks
        self._text = ""
        self._at = 0
        self._dropped = 0

    @property
    def offset(self) -> int:
        return self._dropped + self._at

    def peek(self) -> str:
        """The next character that is not a space; empty at the end."""
        found = self._find(_NOT_SPACE)
        return found[0] if found else ""

    def take(self, character: str) -> bool:
        if not (found := self.peek()):
            raise UserError(CUT_SHORT())
        self._at += found == character
        return found == character

    def expect(self, character: str) -> None:
        if not self.take(character):
            raise UserError(NOT_JSON())

    def skip_line(self) -> None:
        self._find(_LINE_END)

    def value(self) -> Any:
        if not self.peek():
            raise UserError(CUT_SHORT())
        while True:
            try:
                value, end = _DECODER.raw_decode(self._text, self._at)
            except RecursionError:
                raise UserError(TOO_DEEP(limit=limits.JSON_DEPTH)) from None
            except ValueError as error:
                held = len(self._text) - self._at
                if held > limits.RECORD_CHARACTERS:
                    return self._step_over(TOO_BIG(limit=limits.RECORD_CHARACTERS))
                wanted = min(held, limits.RECORD_CHARACTERS - held)
                if not (self._may_be_unfinished(error) and self._read(wanted)):
                    return self._step_over(NOT_JSON())
            else:
                # A number at the very end may go on in the next chunk.
                if len(self._text) - end > _LONGEST_TOKEN or not self._read(0):
                    self._at = end
                    return value

    def _may_be_unfinished(self, error: ValueError) -> bool:
        return isinstance(error, json.JSONDecodeError) and (
            error.msg.startswith("Unterminated") or len(self._text) - error.pos <= _LONGEST_TOKEN
        )

    def _step_over(self, reason: Message) -> Message:
        """Find the end of a list, object or string by its brackets and quotes alone."""
        if self.peek() not in '[{"':
            raise UserError(reason)
        depth, in_string = 0, False
        while found := self._find(_IN_STRING if in_string else _STRUCTURE):
            mark = found[0]
            self._at += 1
            if mark == "\\":
                if self._at < len(self._text) or self._read(0):
                    self._at += 1
            elif mark == '"':
                in_string = not in_string
            else:
                depth += 1 if mark in "[{" else -1
            if depth > limits.JSON_DEPTH:
                raise UserError(TOO_DEEP(limit=limits.JSON_DEPTH))
            if not depth and not in_string:
                return reason
        raise UserError(CUT_SHORT())

    def _find(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        while not (found := pattern.search(self._text, self._at)):
            self._at = len(self._text)
            if not self._read(0):
                return None
        self._at = found.start()
        return found

    def _read(self, wanted: int) -> bool:
        """Add more than `wanted` characters, if there are any, and drop those already used."""
        pieces, added = [self._text[self._at :]], 0
        for chunk in self._chunks:
            pieces.append(chunk)
            added += len(chunk)
            if added > wanted:
                break
        if added:
            self._dropped += self._at
            self._text, self._at = "", 0
            self._text = "".join(pieces)
        return bool(added)
