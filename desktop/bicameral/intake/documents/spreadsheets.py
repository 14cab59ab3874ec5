"""Reads an Excel workbook as Markdown tables."""

import io
import warnings
from collections.abc import Iterator
from datetime import datetime, time
from typing import Any

from bicameral.base.errors import UserError
from bicameral.intake.documents.word_and_pdf import (
    DAMAGED,
    TOO_LONG,
    check_office_file,
    markdown_table,
)

MOST_CELLS = 2_000_000  # the empty ones among them too


def workbook_text(data: bytes, name: str, *, most_characters: int) -> str:
    """Hidden sheets are left out, since the user may not know that they would be sent."""
    check_office_file(data, name)
    sheets: dict[str, list[list[str]]] = {}
    cells = length = 0
    try:
        with warnings.catch_warnings(action="ignore"):  # they quote the file
            for title, row in _rows(data):
                cells += len(row) + 1
                while row and not row[-1]:
                    row.pop()
                length += sum(len(cell) + 3 for cell in row)
                if length > most_characters or cells > MOST_CELLS:
                    raise UserError(TOO_LONG(name=name, limit=most_characters))
                if row:
                    sheets.setdefault(title, []).append(row)
    except UserError:
        raise
    except Exception as error:  # a damaged file can make the library raise nearly anything
        raise UserError(DAMAGED(name=name)) from error
    if sum(3 * len(rows) * max(map(len, rows)) for rows in sheets.values()) > most_characters:
        raise UserError(TOO_LONG(name=name, limit=most_characters))
    return "\n\n".join(f"## {title}\n\n{markdown_table(rows)}" for title, rows in sheets.items())


def _rows(data: bytes) -> Iterator[tuple[str, list[str]]]:
    """A formula gives the value that was saved with it, or else itself."""
    from openpyxl import load_workbook

    books: list[Any] = [
        load_workbook(io.BytesIO(data), read_only=True, data_only=saved) for saved in (True, False)
    ]
    for values, formulas in zip(*(book.worksheets for book in books), strict=True):
        if values.sheet_state == "visible":
            values.reset_dimensions()  # some programs write a wrong size
            formulas.reset_dimensions()
            for saved, written in zip(values.iter_rows(), formulas.iter_rows(), strict=True):
                pairs = zip(saved, written, strict=True)
                yield values.title, [_shown(b if a.value is None else a) for a, b in pairs]


def _shown(cell: Any) -> str:
    value = cell.value
    if isinstance(value, datetime) and value.time() == time():
        return str(value.date())
    if type(value) in (int, float):
        return f"{value * 100:.15g}%" if "%" in cell.number_format else f"{value:.15g}"
    return "" if value is None else " ".join(str(getattr(value, "text", value)).split())
