"""Reads the dates found in imported files, and refuses to guess."""

import re
from datetime import date, datetime, time

from bicameral.base.clock import with_offset
from bicameral.base.errors import UserError
from bicameral.base.local_time import from_epoch
from bicameral.base.messages import Phrase
from bicameral.language.characters import plain
from bicameral.language.languages import LANGUAGES
from bicameral.language.values.periods import MONTH_NAMES

UNREADABLE = Phrase(
    "dates.unreadable", "“{text}” is not a date that can be read; write it like 2024-01-31."
)
AMBIGUOUS = Phrase(
    "dates.ambiguous",
    "“{text}” could be day first or month first; say which, or write it like 2024-01-31.",
)

_LONGEST = 100
_EPOCH = re.compile(r"\d{9,19}(?:\.\d+)?")
_YEAR_LAST = re.compile(r"(?<![\d:./-])(\d{1,2})([-/.]) ?(\d{1,2})\2 ?(\d{4}|\d\d)(?![\d:])")
_YEAR_FIRST = re.compile(r"(\d{4}) ?[-/.:] ?(\d{1,2}) ?[-/.:] ?(\d{1,2})(?!\d) ?\.?,?")
_CLOCK = re.compile(r"\d{1,2}(?: ?: ?\d{1,2}){1,2}")


def parse_date(text: str | float, *, day_first: bool | None = None) -> datetime:
    """A date or an epoch number as a time with an offset; local time when none is given."""
    written = " ".join(plain(str(text)[: _LONGEST + 1]).split())
    try:
        moment = _read(written, day_first) if len(written) <= _LONGEST else None
        if moment:
            return with_offset(moment)
    except (ValueError, OverflowError, OSError):
        pass
    raise UserError(UNREADABLE(text=written[:40]))


def _read(text: str, day_first: bool | None) -> datetime | None:
    if re.fullmatch(r"(?:19|20)\d{12}", text):
        return datetime.strptime(text, "%Y%m%d%H%M%S")
    if _EPOCH.fullmatch(text):
        return _from_epoch(float(text))
    if re.match(r"\d{4}", text):
        try:
            return datetime.fromisoformat(text)
        except ValueError:
            pass
    for language in LANGUAGES:
        text = language.date_in_digits(text)
    if match := _YEAR_FIRST.match(text):
        return _with_time(date(*map(int, match.groups())), text[match.end() :])
    if match := _YEAR_LAST.search(text):
        return _with_time(_year_last(match, day_first), text[: match.start()] + text[match.end() :])
    # Without a year, a word such as "yesterday" would be counted from the day of the import.
    has_year_and_month = re.search(r"\d{4}|\d-[A-Za-z]{3}-\d\d", text) and re.search(
        r"[^\W\d]{3}", text
    )
    return _spelled_out(text) if has_year_and_month else None


def _from_epoch(number: float) -> datetime:
    while number >= 1e11:  # milli-, micro- or nanoseconds
        number /= 1000
    return from_epoch(number)


def _year_last(match: re.Match[str], day_first: bool | None) -> date:
    first, second, year = int(match[1]), int(match[3]), int(match[4])
    if len(match[4]) == 2:
        year += 2000 if year < 69 else 1900
    if max(first, second) > 12 or first == second:
        day_first = first > 12
    elif day_first is None:
        raise UserError(AMBIGUOUS(text=match[0]))
    return date(year, second, first) if day_first else date(year, first, second)


def _with_time(day: date, rest: str) -> datetime | None:
    rest = rest.strip(" ,")
    if not rest:
        return datetime.combine(day, time())
    if _CLOCK.fullmatch(rest):
        hour, minute, second = map(int, f"{rest}:0".split(":")[:3])
        return datetime.combine(day, time(hour, minute, second))
    return _spelled_out(f"{day.day} {MONTH_NAMES[day.month - 1]} {day.year} {rest}")


def _spelled_out(text: str) -> datetime | None:
    import dateparser

    moment: datetime | None = dateparser.parse(
        text,
        languages=["en", "de", "fr", "es", "it", "pt"],
        settings={
            "PARSERS": ["absolute-time"],
            "REQUIRE_PARTS": ["month", "year"],
            "PREFER_DAY_OF_MONTH": "first",
        },
    )
    return moment
