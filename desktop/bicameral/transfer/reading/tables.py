"""Reads CSV as spreadsheets save it."""

import csv
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from itertools import dropwhile, islice

from bicameral.base.errors import UserError
from bicameral.base.messages import Message, Phrase
from bicameral.intake.intake import cleaned
from bicameral.language.note_words import is_word
from bicameral.transfer import limits
from bicameral.transfer.reading.fields import field_of, note_from
from bicameral.transfer.reading.private_marks import any_private, is_flag
from bicameral.transfer.reading.streams import TextStream
from bicameral.transfer.reading.values import date_order, moment
from bicameral.transfer.records import AT_LINE, IN_FILE, FilePosition, ImportedNote, Skip, label

DELIMITERS = ",;\t|"
NO_DELIMITER = "\x1f"
OPENING_LINES = 60  # where the header is looked for
MOST_FULL_TITLES = 2  # more rows of a header's width above it, and it is a row of data
SPREADSHEET_EPOCH = datetime(1899, 12, 30)

BAD_ROW = Phrase(
    "import.bad_row", "A quotation mark is unclosed or misplaced here; correct it and import again."
)
CELL_TOO_LONG = Phrase(
    "import.cell_too_long",
    "A cell has over {limit} characters; shorten it, or close its quotation mark.",
)
TOO_MANY_CELLS = Phrase(
    "import.too_many_cells",
    "It has more cells than the header; put quotation marks around text that holds “{delimiter}”.",
)
TOTAL_ROW = Phrase("import.total_row", "It is a row of totals.")
UNREAD_COLUMNS = Phrase("import.unread_columns", "These columns were not imported: {names}.")
NO_HEADER = Phrase(
    "import.no_header", "No header row was found; add one that calls the memories' column “text”."
)

_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?\s*$', re.IGNORECASE)
_FENCE = re.compile(r"```\w*")
_SERIAL_DATE = re.compile(r"[2-6]\d{4}(?:[.,]\d+)?")

Row = tuple[int, list[str] | Message]


@dataclass(frozen=True)
class _Layout:
    delimiter: str
    header_line: int  # rows up to here are titles
    names: list[str]
    columns: dict[str, int]  # of the fields that were recognised


def read_table(stream: TextStream, place: FilePosition) -> Iterator[ImportedNote | Skip]:
    day_first = place.day_first
    csv.field_size_limit(limits.CELL_CHARACTERS)
    layout = _layout(list(islice(stream.lines(), OPENING_LINES)))
    if "at" in layout.columns and day_first is None:
        day_first = date_order(_cells_in(_body(stream, layout), layout.columns["at"]))
    used = layout.columns.values()
    others = (name for place, name in enumerate(layout.names) if name and place not in used)
    unread = [name for name in others if not is_flag(name)]
    if unread and "text" in layout.columns:
        remark = UNREAD_COLUMNS(names=label(", ".join(unread)))
        yield Skip(IN_FILE(file=stream.name, reason=remark), count="")
    for number, cells in _body(stream, layout):
        try:
            if isinstance(cells, Message):
                raise UserError(cells)
            private = any_private(zip(layout.names, cells, strict=False))
            note = note_from(
                _values(cells, layout), FilePosition(stream.name, number, day_first), private
            )
            # "Name: Mina; City: Faro" is a row about Mina.
            yield note if "text" in layout.columns else replace(note, of_others=True)
        except UserError as error:
            yield Skip(AT_LINE(file=stream.name, number=number, reason=error.message))


def _rows(lines: Iterable[str], delimiter: str, *, strict: bool = True) -> Iterator[Row]:
    """Those that are not empty, each after the number of its first line."""
    tidy = (line.rstrip(" \n") + "\n" for line in lines)
    reader = csv.reader(tidy, delimiter=delimiter, skipinitialspace=True, strict=strict)
    while True:
        number = reader.line_num + 1
        try:
            cells = [cleaned(cell) for cell in next(reader)]
        except StopIteration:
            return
        except csv.Error as error:
            is_long = "field limit" in str(error)
            yield number, CELL_TOO_LONG(limit=limits.CELL_CHARACTERS) if is_long else BAD_ROW()
        else:
            if any(cells) and not _FENCE.fullmatch("".join(cells)):
                yield number, cells


def _body(stream: TextStream, layout: _Layout) -> Iterator[Row]:
    def lines() -> Iterator[str]:
        for number, line in enumerate(stream.lines(), 1):
            yield line if number >= layout.header_line else ""

    for number, cells in _rows(lines(), layout.delimiter):
        if number > layout.header_line and cells != layout.names:
            yield number, cells


def _layout(opening: list[str]) -> _Layout:
    declared = _SEPARATOR_LINE.match(opening[0]) if opening else None
    delimiters = declared[1] if declared and declared[1] in DELIMITERS else DELIMITERS
    lines = ["", *opening[1:]] if declared else opening
    tables = {
        delimiter: [
            (number, cells)
            for number, cells in _rows(lines, delimiter, strict=False)
            if isinstance(cells, list)
        ]
        for delimiter in delimiters
    }
    headers = [
        _Layout(delimiter, number, cells, columns)
        for delimiter, rows in tables.items()
        for number, cells in rows
        if "text" in (columns := _columns(cells))
        and (len(columns) > 1 or not _is_below_data(number, len(cells), rows))
    ]
    if headers:
        best = max(headers, key=lambda h: (len(h.columns), len(h.names), -h.header_line))
        # With one column, a comma in a sentence divides nothing.
        return best if len(best.names) > 1 else replace(best, delimiter=NO_DELIMITER)
    return _layout_without_text_column(tables)


def _is_below_data(line: int, width: int, rows: list[tuple[int, list[str]]]) -> bool:
    """A cell that merely says "note" must not turn the rows above it into titles."""
    above = (cells for number, cells in rows if number < line and not _is_title(cells))
    return sum(sum(map(bool, cells)) >= width for cells in above) > MOST_FULL_TITLES


def _is_title(cells: list[str]) -> bool:
    return cells[0].startswith("#") or cells[0].endswith(":") or ": " in cells[0]


def _layout_without_text_column(tables: dict[str, list[tuple[int, list[str]]]]) -> _Layout:
    """Any other table with a header, whose rows are spelled out; or a bare list of lines."""
    for delimiter, with_titles in tables.items():
        rows = list(dropwhile(lambda row: _is_title(row[1]), with_titles))
        widths = [len(cells) for _, cells in rows]
        width = max(set(widths), key=widths.count, default=1)
        if width == 1 or widths.count(width) < 0.7 * len(widths):
            continue
        full = max(sum(map(bool, cells)) for _, cells in rows)
        number, names = next(row for row in rows if sum(map(bool, row[1])) >= min(2, full))
        if not all(map(_could_name_a_column, names)):
            raise UserError(NO_HEADER())
        columns = {name: at for name, at in _columns(names).items() if name == "at"}
        return _Layout(delimiter, number, names, columns)
    return _Layout(NO_DELIMITER, 0, [""], {"text": 0})


def _could_name_a_column(cell: str) -> bool:
    return len(cell.split()) <= 4 and not cell[:1].isdigit() and not cell.endswith(".")


def _columns(cells: list[str]) -> dict[str, int]:
    """Where two columns could be one field, the one with the plainer name is."""
    named = sorted((found, place) for place, cell in enumerate(cells) if (found := field_of(cell)))
    return {field: place for (field, _), place in reversed(named)}


def _values(cells: list[str], layout: _Layout) -> dict[str, object]:
    if is_word("totals", next(filter(None, cells))):
        raise UserError(TOTAL_ROW())
    if any(cells[len(layout.names) :]):
        raise UserError(TOO_MANY_CELLS(delimiter=layout.delimiter))
    values = {name: cells[place] for name, place in layout.columns.items() if place < len(cells)}
    if "text" not in layout.columns:
        values["text"] = "; ".join(
            f"{name}: {cell}" if name else cell
            for name, cell in zip(layout.names, cells, strict=False)
            if cell and not is_flag(name)
        )
    if _SERIAL_DATE.fullmatch(values.get("at", "")):
        seconds = round(float(values["at"].replace(",", ".")) * 86400)
        values["at"] = (SPREADSHEET_EPOCH + timedelta(seconds=seconds)).isoformat()
    elif values.get("at") and values.get("time"):
        with suppress(UserError):  # unless the date has a time of its own
            moment(both := f"{values['at']} {values['time']}", day_first=True)
            values["at"] = both
    return dict(values)


def _cells_in(rows: Iterator[Row], column: int) -> Iterator[str]:
    return (cells[column] for _, cells in rows if isinstance(cells, list) and column < len(cells))
