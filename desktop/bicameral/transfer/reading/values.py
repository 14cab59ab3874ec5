"""Reads single values out of files that nobody has checked."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from typing import Any

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.language.characters import folded
from bicameral.language.dates.files import AMBIGUOUS, UNREADABLE, parse_date
from bicameral.transfer.records import label

MIXED_DATES = Phrase(
    "import.mixed_dates",
    "Some dates are day first and some month first; write them all like 2024-01-31.",
)

_NUMERIC_DATE = re.compile(r"(?<![\d:./-])(\d{1,2})([-/.]) ?(\d{1,2})\2 ?(?:\d{4}|\d\d)(?![\d:])")
_TERMINAL_CODE = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")


def as_dict(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def as_list(value: object) -> list[Any]:
    return value if isinstance(value, list) else []


def as_text(value: object) -> str:
    return value if isinstance(value, str) else ""


def keyword(value: object) -> str:
    """A word from a fixed set, however it was typed: “ Spicy.” and “ｓｐｉｃｙ” are both spicy."""
    return folded(label(value)).removesuffix(".")


def tidied(text: str) -> str:
    """Without what copying from a web page or a terminal leaves behind."""
    return _TERMINAL_CODE.sub("", text).replace("\xa0", " ").replace("\0", "")


def moment(value: object, day_first: bool | None = None) -> datetime | None:
    """None for a blank. Raises UserError for anything else that is not clearly one time."""
    if value is None or (isinstance(value, str) and not value.strip()):
        return None
    written = str(value) if type(value) in (str, int, float) else type(value).__name__
    found = parse_date(written, day_first=day_first)
    if not 1 < found.year < 9999:  # the ends of the calendar overflow in another time zone
        raise UserError(UNREADABLE(text=written[:40]))
    return found


def moment_or_none(value: object) -> datetime | None:
    """In the local zone: apps write UTC, in which an evening may be the next day."""
    with suppress(UserError):
        found = moment(value)
        return found.replace(microsecond=0).astimezone() if found else None
    return None


def date_order(dates: Iterable[str]) -> bool | None:
    """One date such as 31/01/2024 settles that the day is first. Without one, none is guessed."""
    orders: set[bool] = set()
    unclear = ""
    for written in dates:
        if found := _NUMERIC_DATE.search(written[:100]):
            first, second = int(found[1]), int(found[3])
            if min(first, second) <= 12 < max(first, second):
                orders.add(first > 12)
            elif first != second and max(first, second) <= 12:
                unclear = unclear or found[0]
    if unclear and len(orders) != 1:
        raise UserError(MIXED_DATES() if orders else AMBIGUOUS(text=unclear))
    return next(iter(orders), None)
