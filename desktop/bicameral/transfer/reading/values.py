"""Reads single values out of files that nobody has checked."""

import re
import unicodedata
from contextlib import suppress
from datetime import datetime
from typing import Any

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.language.dates.files import UNREADABLE, parse_date
from bicameral.transfer.records import label

BAD_HEMISPHERE = Phrase("import.bad_hemisphere", "“{value}” is no hemisphere; write safe or spicy.")

_YES = ("true", "yes", "y", "1", "x", "private", "spicy", "예", "네", "비공개")
_NO = ("", "false", "no", "n", "0", "none", "public", "safe", "아니오", "아니요", "공개")
_TERMINAL_CODE = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")


def as_dict(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def as_list(value: object) -> list[Any]:
    return value if isinstance(value, list) else []


def as_text(value: object) -> str:
    return value if isinstance(value, str) else ""


def keyword(value: object) -> str:
    """A word from a fixed set, however it was typed: “ Spicy.” and “ｓｐｉｃｙ” are both spicy."""
    return unicodedata.normalize("NFKC", label(value)).casefold().removesuffix(".")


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
    with suppress(UserError):
        found = moment(value)
        return found.replace(microsecond=0) if found else None
    return None


def says_private(value: object) -> bool:
    """For a hemisphere or a private flag. A word that is neither is not taken for safe."""
    word = keyword(str(value))
    if word not in _YES + _NO:
        raise UserError(BAD_HEMISPHERE(value=word[:40]))
    return word in _YES
