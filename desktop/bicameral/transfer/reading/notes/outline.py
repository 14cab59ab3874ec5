"""Walks the tokens of a Markdown parser, and gives each block its headings, date and privacy."""

import re
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cache
from typing import TYPE_CHECKING

from bicameral.base.errors import UserError
from bicameral.intake.intake import cleaned
from bicameral.language.dates.files import AMBIGUOUS
from bicameral.language.dates.written import WRITTEN_DATE
from bicameral.language.note_words import is_word
from bicameral.transfer import limits
from bicameral.transfer.reading.notes.scaffolding import DEEPEST_INDENT, NOT_TEXT
from bicameral.transfer.reading.private_marks import (
    any_private,
    has_private_property,
    has_private_tag,
    is_flag,
    is_private_title,
    without_private_tags,
)
from bicameral.transfer.reading.prose import plain, shortened, unwrapped
from bicameral.transfer.reading.values import moment
from bicameral.transfer.records import AT_LINE, BlockForm, FilePosition, ImportedBlock, Skip, label

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

# Below the six levels of real headings come a bold line, an italic one and the labels of lists.
BOLD, ITALIC, LIST_LABEL = 7, 8, 9
LABEL_WORDS = 3
PLAIN_FENCES = ("", "text", "txt", "plaintext", "md", "markdown")

_EMPHASISED = re.compile(r"(\*\*|__|\*|_)([^*_\n]{1,80}?):?\1:?")
_CHECKBOX = re.compile(r"\[([ xX/-])\] |(TODO|DOING|NOW|LATER|WAITING|DONE|CANCELL?ED) ")
_DATED = re.compile(r"\[([^\[\]]{1,30})\](?: ?[-–—:.])? +(?=\S)")
_BLOCK_PROPERTY = re.compile(r"([\w.-]{1,40}):: ?(.*)")
_CODE = re.compile(r"[{};=]\s*$|\w\(|^\s*[$>] |\w ?= ?\S|^\s*[\w-]+: \S*$", re.MULTILINE)


@dataclass(eq=False)
class _Scope:
    """A heading or a list item, with all that is under it."""

    level: int
    text: str = ""
    at: datetime | None = None
    private: bool = False
    line: int = 0
    marker: str = ""  # of a list item
    used: bool = False
    is_remark: bool = False  # a callout, or an emphasised line with no colon that promises more
    is_template: bool = False
    problem: UserError | None = None  # with its date


class Outline:
    """A mark reaches back over its own scope, so privacy is settled only at the end."""

    def __init__(self, place: FilePosition, at: datetime | None, private: bool) -> None:
        self.skips: list[Skip] = []
        self.removed = 0
        self._place = place
        self._headings = [_Scope(0, at=at, private=private, used=True)]
        self._items: list[_Scope] = []
        self._quotes: list[_Scope] = []
        self._columns: list[str] = []
        self._cells: list[str] = []
        self._found: list[tuple[ImportedBlock, list[_Scope]]] = []

    @property
    def private(self) -> bool:
        """Whether a mark covers the whole note."""
        first = self._found[0][1][1:2] if self._found else []
        is_title = all(scopes[1:2] == first for _, scopes in self._found)
        return self._headings[0].private or (is_title and any(scope.private for scope in first))

    def blocks(self, markdown: str) -> list[ImportedBlock]:
        self._read(_parser().parse(markdown), 0)
        self._close(1)
        return [
            replace(block, private=block.private or any(scope.private for scope in scopes))
            for block, scopes in self._found
            if not any(scope.is_template for scope in scopes)
        ]

    def _read(self, tokens: list["Token"], offset: int) -> None:
        line = offset
        for place, token in enumerate(tokens):
            line = offset + token.map[0] + 1 if token.map else line
            if token.type == "list_item_open":
                bullet = f"{token.info}." if token.info else "-"
                self._items.append(_Scope(0, marker=f"{'  ' * len(self._items)}{bullet} "))
            elif token.type == "list_item_close":
                self._items.pop()
            elif token.type.endswith("list_close"):
                self._close(LIST_LABEL + len(self._items))
            elif token.type == "blockquote_open":
                self._quotes.append(_Scope(0))
            elif token.type == "blockquote_close":
                self._quotes.pop()
            elif token.type == "fence":
                self._fence(token, line, may_hold_notes=not offset)
            elif token.type == "tr_close":
                self._end_row(tokens[place - 1].tag == "th", line)
            elif token.type != "inline":
                continue
            elif (opening := tokens[place - 1]).type == "heading_open":
                self._open(int(opening.tag[1]), token.content, line)
            elif opening.tag in ("th", "td"):
                self._cells.append(token.content)
            else:
                following = tokens[place + 2 : place + 3]
                before_list = any(t.type.endswith("list_open") for t in following)
                self._paragraph(token.content, line, before_list)

    def _fence(self, token: "Token", line: int, *, may_hold_notes: bool) -> None:
        kind = token.info.strip().lower()
        is_code = len(_CODE.findall(token.content)) * 3 > token.content.count("\n")
        if kind in NOT_TEXT:
            self.removed += 1
        elif kind in PLAIN_FENCES and may_hold_notes and not is_code:
            # Assistants fence whatever they are asked to hand over.
            self._read(_parser().parse(token.content), line)
        else:
            self._add(token.content.rstrip(), BlockForm.VERBATIM, line)

    def _paragraph(self, content: str, line: int, before_list: bool) -> None:
        self._heed_marks(content, before_list)
        if self._quotes and content.startswith("[!"):
            self._quotes[-1].is_remark = not content.lower().startswith(("[!quote", "[!cite"))
        lines = [self._without_property(each) for each in content.split("\n")]
        if not (content := "\n".join(filter(None, lines))):
            return
        parts = [(0, content.replace("\n", " "))] if self._items else list(unwrapped(content))
        for offset, part in parts:
            text, emphasised = plain(part), _EMPHASISED.fullmatch(part)
            is_label = text.endswith(":") or (
                len(text.split()) <= LABEL_WORDS and not text.endswith((".", "!", "?"))
            )
            if emphasised and not self._items and not emphasised[2].endswith((".", "!")):
                self._open(
                    BOLD if len(emphasised[1]) == 2 else ITALIC, emphasised[2], line + offset
                )
                self._headings[-1].is_remark = ":" not in part
            elif before_list and is_label and offset == parts[-1][0] and len(text) < 200:
                self._open(LIST_LABEL + len(self._items), part.rstrip(":"), line + offset)
            elif not _is_only_a_mark(part):
                self._line(text, line + offset)

    def _heed_marks(self, content: str, before_list: bool) -> None:
        """A mark covers its list item or its section. One on a line of its own covers the note."""
        lines = content.split("\n")
        alone = any(map(_is_only_a_mark, lines))
        if not (alone or has_private_tag(content) or has_private_property(content)):
            return
        if self._quotes and content.startswith("[!") and len(lines) > 1:
            scope = self._quotes[-1]
        elif self._items and (before_list or not _is_only_a_mark(lines[0])):
            scope = self._items[-1]
        elif len(self._items) > 1:
            scope = self._items[-2]
        elif before_list and self._found and is_word("private", content):
            return  # "Private:" labels the list, and is read as that list's heading
        elif alone:
            scope = self._headings[0]
        else:
            scope = [heading for heading in self._headings if heading.level < BOLD][-1]
        scope.private = True

    def _without_property(self, line: str) -> str:
        """Logseq and Dataview write `name:: value` under a block."""
        if not (found := _BLOCK_PROPERTY.fullmatch(line.strip())):
            return line
        if found[1] == "template" and self._items:
            self._items[-1].is_template = True
            self.removed += 1
        elif not is_word("housekeeping", found[1]) and found[2]:
            return f"{found[1]}: {found[2]}"
        return ""

    def _line(self, text: str, line: int) -> None:
        marker = self._items[-1].marker if self._items else ""
        form = (
            BlockForm.NUMBERED
            if "." in marker
            else BlockForm.BULLET
            if self._items
            else BlockForm.PARAGRAPH
        )
        written, dated = "", _DATED.match(text)
        if self._items and (box := _CHECKBOX.match(text)):
            done = box[1] in ("x", "X") or box[2] == "DONE"
            form, marker, text = BlockForm.CHECKBOX, f"{marker}[{' x'[done]}] ", text[box.end() :]
        elif dated and (WRITTEN_DATE.search(dated[1]) or is_word("undated", dated[1])):
            form, written, text = BlockForm.DATED, dated[1], text[dated.end() :]
        if self._quotes and not self._quotes[-1].is_remark:
            form, marker = BlockForm.VERBATIM, f"> {marker}"
        self._add(text, form, line, marker, written)

    def _end_row(self, is_header: bool, line: int) -> None:
        cells, self._cells = self._cells, []
        if is_header:
            self._columns = cells
            return
        pairs = list(zip(map(plain, self._columns), cells, strict=False))
        shown = [(column, plain(cell)) for column, cell in pairs if not is_flag(column)]
        parts = [f"{column}: {cell}" if column else cell for column, cell in shown if cell]
        private = any_private(pairs) or any(map(has_private_tag, self._columns))
        if len(cells) == 2 and any_private([(plain(cells[0]), plain(cells[1]))]):
            self._headings[0].private = True  # a table of the note's properties
        self._add("; ".join(parts), BlockForm.ROW, line, private=private)

    def _open(self, level: int, written: str, line: int) -> None:
        self._close(level)
        if not (text := plain(written)) and not has_private_tag(written):
            return
        heading = _Scope(level, text, line=line)
        heading.private = is_private_title(text) or has_private_tag(written)
        if has_private_property(written):  # unfenced front matter reads as an underlined heading
            self._headings[0].private = True
        try:
            found = WRITTEN_DATE.search(text[: limits.LABEL_CHARACTERS])
            heading.at = date_in(found[0], self._place) if found else None
        except UserError as error:
            heading.problem = error
        self._headings.append(heading)

    def _close(self, level: int) -> None:
        """A heading with nothing under it is kept if it may say something itself."""
        while self._headings[-1].level >= level:
            heading = self._headings.pop()
            if heading.private and not heading.used:
                self._headings[0].private = True  # such as "# private", meant as a tag
            most_words = 1 if heading.is_remark else LABEL_WORDS - 1
            too_long = len(heading.text) > limits.LABEL_CHARACTERS
            if too_long or (not heading.used and len(heading.text.split()) > most_words):
                form = (
                    BlockForm.PARAGRAPH if heading.is_remark or too_long else BlockForm.BARE_HEADING
                )
                self._add(heading.text, form, heading.line, private=heading.private)

    def _add(
        self,
        text: str,
        form: BlockForm,
        line: int,
        marker: str = "",
        written: str = "",
        private: bool = False,
    ) -> None:
        if not any(map(str.isalnum, text)):
            return
        headings = self._headings
        try:
            opening = WRITTEN_DATE.search(written) or WRITTEN_DATE.match(text.lstrip("[("))
            at = date_in(opening[0], self._place) if opening else None
            if not at and (problem := next(filter(None, (h.problem for h in headings)), None)):
                raise problem
        except UserError as error:
            reason = AT_LINE(file=self._place.origin, number=line, reason=error.message)
            self.skips.append(Skip(reason))
            return
        for heading in headings:
            heading.used = True
        at = at or next((h.at for h in reversed(headings) if h.at), None)
        titles = tuple(label(heading.text) for heading in headings if heading.text)
        for part in shortened(cleaned(text)):
            block = ImportedBlock(
                part, form, line, titles, headings[-1].line + 1, marker, at, private
            )
            self._found.append((block, [*headings, *self._items, *self._quotes]))


def date_in(written: str, place: FilePosition) -> datetime | None:
    """What only looks like a date is none; one that could be two is refused."""
    try:
        return moment(cleaned(written), place.day_first)
    except UserError as error:
        if error.code == AMBIGUOUS.code:
            raise
        return None


def _is_only_a_mark(line: str) -> bool:
    """Such as "#diary #private", "Tags: private", "private:: true" or "CONFIDENTIAL"."""
    if len(line) > limits.LABEL_CHARACTERS:
        return False
    if is_word("private", line):
        return True
    name, _, value = plain(line).partition(":")
    if has_private_property(line) and (is_word("tags", name) or is_flag(name)):
        return is_word("tags", name) or len(value.split()) <= 2
    rest = re.sub(r"[#@]\S+", "", without_private_tags(line))
    return has_private_tag(line) and not any(map(str.isalnum, rest))


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # An indented line in a notebook is rarely code. Past its nesting the parser drops text.
    parser = MarkdownIt("commonmark", {"html": False, "maxNesting": 2 * DEEPEST_INDENT})
    return parser.enable("table").disable(["code", "inline", "reference"])
