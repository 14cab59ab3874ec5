"""Splits Markdown and plain text by heading and bullet, keeping the heading as context."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cache
from pathlib import PurePosixPath
from typing import TYPE_CHECKING, Any

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.intake.intake import cleaned
from bicameral.language.dates.files import AMBIGUOUS
from bicameral.transfer import limits
from bicameral.transfer.reading.prose import pieces, plain, unwrapped
from bicameral.transfer.reading.streams import TextStream
from bicameral.transfer.reading.values import moment, moment_or_none, tidied
from bicameral.transfer.records import AT_LINE, PRIVATE_TAG, Note, Skip, label

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

DATE_KEYS = ("date", "created", "created_at", "date created", "creation date", "날짜", "작성일")
# Below the six levels of real headings come a bold line, an italic one and the labels of lists.
BOLD, ITALIC, LIST_LABEL = 7, 8, 9
LABEL_WORDS = 3
DEEPEST_INDENT = 60

TOO_BIG = Phrase("import.notebook_too_big", "A notebook may have {megabytes} MB; split this one.")

_FRONT_MATTER = re.compile(
    r"\A\s*(---|\+\+\+)[ \t]*\n(.{0,20000}?\n)??(?:\1|\.\.\.)[ \t]*$", re.S | re.M
)
_PROPERTY = re.compile(r"^([^\s:=#-][^\n:=]{0,40})[:=](.*(?:\n[ \t]*- .*)*)", re.MULTILINE)
_COMMENT = re.compile(r"<!--(?:(?!<!--).){0,5000}?-->|%%.{0,5000}?%%", re.DOTALL)
_BULLET = re.compile(r"^([ \t]*)(?:[•◦▪‣●○■□·※][ \t]*|[–—][ \t]+)", re.MULTILINE)
_TOO_INDENTED = re.compile(rf"^[ \t]{{{DEEPEST_INDENT},}}", re.MULTILINE)
_LINE_OF_TAGS = re.compile(
    r"^[ \t]*(?:[Tt]ags::?[ \t]+)?(?:#[^\W\d][\w/-]*,?(?:[ \t]+|$))+$", re.MULTILINE
)
_EMPHASISED = re.compile(r"(\*\*|__|\*|_)([^*_\n]{1,80}?):?\1:?")
_DATE = re.compile(
    r"\d{4} ?[-/.년] ?\d{1,2} ?[-/.월] ?\d{1,2}(?!\d)일?(?:[ T]\d\d:\d\d(?::\d\d)?)?"
    r"|\d{1,2}([-/.])\d{1,2}\1\d{4}"
    r"|(?:[A-Z][a-z]{2,8}\.? \d{1,2}(?:st|nd|rd|th)?,?|\d{1,2} [A-Z][a-z]{2,8}) \d{4}"
)


def read_notebook(stream: TextStream, day_first: bool | None) -> Iterator[Note | Skip]:
    if stream.source.size > limits.NOTEBOOK_BYTES:
        raise UserError(TOO_BIG(megabytes=limits.NOTEBOOK_BYTES >> 20))
    in_name = _DATE.search(PurePosixPath(stream.name).stem.replace("_", "-"))
    named_date = moment_or_none(in_name[0]) if in_name else None
    text = "".join(stream.chunks())
    bytes_a_line = stream.source.size / (text.count("\n") + 1)
    for note in notes_in(text, stream.name, day_first=day_first):
        if isinstance(note, Note):
            stream.position = int(note.number * bytes_a_line)  # as if it were being streamed
            note = replace(note, at=note.at or named_date)
        yield note


def notes_in(
    text: str, origin: str, *, heading: str = "", day_first: bool | None = None
) -> Iterator[Note | Skip]:
    properties, body = _split_front_matter(tidied(text))
    written = next((properties[key] for key in DATE_KEYS if properties.get(key)), "")
    # As in Obsidian, tags on a line of their own are the whole note's.
    tags = {line for line in _LINE_OF_TAGS.findall(body) if PRIVATE_TAG.search(line)}
    private = bool(tags) or _is_private(properties)
    top = _Heading(0, heading, _date(written, day_first), private, used=True)
    body = _LINE_OF_TAGS.sub(lambda line: "" if line[0] in tags else line[0], body)
    body = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), body)
    body = _TOO_INDENTED.sub(" " * DEEPEST_INDENT, _BULLET.sub(r"\1- ", body))
    yield from _Outline(origin, top, day_first).read(_parser().parse(body))


@dataclass
class _Heading:
    level: int
    text: str
    at: datetime | None = None
    private: bool = False
    line: int = 0
    used: bool = False
    may_be_remark: bool = False  # emphasised, and with no colon that promises more
    problem: UserError | None = None  # with its date


class _Outline:
    def __init__(self, origin: str, top: _Heading, day_first: bool | None) -> None:
        self._origin = origin
        self._day_first = day_first
        self._headings = [top]
        self._depth = 0  # of lists
        self._private_depth = 0  # of the list item in hand, if it is tagged private
        self._columns: list[str] = []
        self._cells: list[str] = []

    def read(self, tokens: list["Token"]) -> Iterator[Note | Skip]:
        line = 0
        for place, token in enumerate(tokens):
            line = token.map[0] + 1 if token.map else line
            if token.type.endswith(("list_open", "list_close")):
                self._depth += token.nesting
                if token.nesting < 0:
                    yield from self._close(LIST_LABEL + self._depth)
            elif token.type == "list_item_close" and self._depth == self._private_depth:
                self._private_depth = 0
            elif token.type == "fence":
                yield from self._notes(token.content, line)
            elif token.type == "tr_close":
                yield from self._end_row(tokens[place - 1].tag == "th", line)
            elif token.type != "inline":
                continue
            elif (opening := tokens[place - 1]).type == "heading_open":
                yield from self._open(int(opening.tag[1]), plain(token.content), line)
            elif opening.tag in ("th", "td"):
                self._cells.append(plain(token.content))
            else:
                before_list = any(
                    t.type.endswith("list_open") for t in tokens[place + 2 : place + 3]
                )
                yield from self._paragraph(token.content, line, before_list)
        yield from self._close(1)

    def _paragraph(self, content: str, line: int, before_list: bool) -> Iterator[Note | Skip]:
        parts = [(0, content.replace("\n", " "))] if self._depth else list(unwrapped(content))
        if not self._private_depth and PRIVATE_TAG.search(content):
            self._private_depth = self._depth
        for offset, part in parts:
            text, emphasised = plain(part), _EMPHASISED.fullmatch(part)
            is_label = text.endswith(":") or (
                len(text.split()) <= LABEL_WORDS and not text.endswith((".", "!", "?"))
            )
            if emphasised and not self._depth and not emphasised[2].endswith((".", "!")):
                level = BOLD if len(emphasised[1]) == 2 else ITALIC
                yield from self._open(level, emphasised[2], line + offset)
                self._headings[-1].may_be_remark = ":" not in part
            elif before_list and is_label and offset == parts[-1][0] and len(text) < 200:
                yield from self._open(LIST_LABEL + self._depth, text.rstrip(":"), line + offset)
            else:
                yield from self._notes(text, line + offset)

    def _end_row(self, is_header: bool, line: int) -> Iterator[Note | Skip]:
        cells, self._cells = self._cells, []
        if is_header:
            self._columns = cells
            return
        pairs = zip(self._columns, cells, strict=False)
        parts = [f"{column}: {cell}" if column else cell for column, cell in pairs if cell]
        yield from self._notes("; ".join(parts), line)

    def _open(self, level: int, text: str, line: int) -> Iterator[Note | Skip]:
        yield from self._close(level)
        heading = _Heading(level, text, private=bool(PRIVATE_TAG.search(text)), line=line)
        try:
            found = _DATE.search(text[: limits.LABEL_CHARACTERS])
            heading.at = _date(found[0], self._day_first) if found else None
        except UserError as error:
            heading.problem = error
        self._headings.append(heading)

    def _close(self, level: int) -> Iterator[Note | Skip]:
        """A heading with nothing under it is kept if it says something itself."""
        while self._headings[-1].level >= level:
            heading = self._headings.pop()
            too_long = len(heading.text) > limits.LABEL_CHARACTERS
            most_words = 1 if heading.may_be_remark else LABEL_WORDS
            if too_long or (not heading.used and len(heading.text.split()) > most_words):
                yield from self._notes(heading.text, heading.line)

    def _notes(self, text: str, line: int) -> Iterator[Note | Skip]:
        if not any(map(str.isalnum, text)):
            return
        headings = self._headings
        try:
            opening = _DATE.match(text.lstrip("[("))
            at = _date(opening[0], self._day_first) if opening else None
            if not at and (problem := next(filter(None, (h.problem for h in headings)), None)):
                raise problem
        except UserError as error:
            yield Skip(AT_LINE(file=self._origin, number=line, reason=error.message))
            return
        for heading in headings:
            heading.used = True
        at = at or next((h.at for h in reversed(headings) if h.at), None)
        is_tagged = self._private_depth or PRIVATE_TAG.search(text)
        private = bool(is_tagged) or any(h.private for h in headings)
        fields = {"heading": label(" › ".join(h.text for h in headings if h.text))}
        for piece in pieces(cleaned(text)):
            section = headings[-1].line + 1
            yield Note(piece, self._origin, line, at, None, private, fields, section)


def _split_front_matter(text: str) -> tuple[dict[str, str], str]:
    """Read line by line, since people's YAML is often invalid. Line numbers are kept."""
    found = _FRONT_MATTER.match(text)
    if not found or (found[2] and not _PROPERTY.match(found[2].lstrip())):
        return {}, text
    properties = {
        key.strip().lower(): value.strip().strip("\"'[]")
        for key, value in _PROPERTY.findall(found[2] or "")
    }
    return properties, "\n" * found[0].count("\n") + text[found.end() :]


def _is_private(properties: dict[str, Any]) -> bool:
    tags = "".join(f" #{tag}" for tag in re.findall(r"\w+", properties.get("tags", "")))
    return (
        properties.get("private", "false").lower() not in ("false", "no", "")
        or properties.get("hemisphere", "").lower() == "spicy"
        or bool(PRIVATE_TAG.search(tags))
    )


def _date(written: str, day_first: bool | None) -> datetime | None:
    """What only looks like a date is none; one that could be two is refused."""
    try:
        return moment(cleaned(written), day_first)
    except UserError as error:
        if error.code == AMBIGUOUS.code:
            raise
        return None


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # An indented line in a notebook is rarely code. Past its nesting the parser drops text.
    parser = MarkdownIt("commonmark", {"html": False, "maxNesting": 2 * DEEPEST_INDENT})
    return parser.enable("table").disable(["code", "inline", "reference"])
