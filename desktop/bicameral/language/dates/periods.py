"""Calendar arithmetic shared by the English and Korean date rules."""

import re
from collections.abc import Callable
from datetime import date, timedelta
from typing import NamedTuple, TypeAlias

MONTH_NAMES = (
    "january february march april may june july august september october november december"
)
MONTHS = {name[:3]: number for number, name in enumerate(MONTH_NAMES.split(), start=1)}


class Period(NamedTuple):
    start: date
    end: date  # the first day after it


Reader: TypeAlias = Callable[[re.Match[str], date], Period | None]


class Rules(list[tuple[re.Pattern[str], Reader]]):
    """Patterns with their readers. Where two overlap in a text, the earlier rule wins."""

    def on(self, pattern: str) -> Callable[[Reader], Reader]:
        def register(reader: Reader) -> Reader:
            self.append((re.compile(pattern, re.IGNORECASE), reader))
            return reader

        return register


def days(start: date, count: int = 1) -> Period:
    return Period(start, start + timedelta(count))


def months(year: int, month: int, count: int = 1) -> Period:
    """The month may be out of range: month 0 is the December before."""

    def first_day(index: int) -> date:
        return date(year + (index - 1) // 12, (index - 1) % 12 + 1, 1)

    return Period(first_day(month), first_day(month + count))


def shifted(today: date, unit: str, by: int) -> Period:
    """The calendar day, week (from Monday), weekend, month or year, some steps from today's."""
    monday = today - timedelta(today.weekday())
    match unit:
        case "day":
            return days(today + timedelta(by))
        case "week":
            return days(monday + timedelta(weeks=by), 7)
        case "weekend":
            return days(monday + timedelta(5, weeks=by), 2)
        case "month":
            return months(today.year, today.month + by)
    return months(today.year + by, 1, 12)


def roughly(today: date, unit: str, nearest: int, furthest: int) -> Period:
    """From `furthest` units ago to `nearest` units ago."""
    return Period(shifted(today, unit, -furthest).start, shifted(today, unit, -nearest).end)


def trailing(today: date, unit: str, count: int) -> Period:
    length = {"day": 1, "week": 7, "month": 31, "year": 366}[unit] * count
    return Period(today - timedelta(length), today + timedelta(1))


def yearly(in_year: Callable[[int], Period], today: date, which: str) -> Period:
    """Choose the last, this or next of something yearly; otherwise the latest to have begun."""
    candidates = []
    for year in range(today.year - 4, today.year + 5):
        try:
            candidates.append(in_year(year))
        except ValueError:  # 29 February
            continue
    if not candidates:
        raise ValueError("no year has this day")
    begun = [period for period in candidates if period.start <= today]
    if which == "last":
        return [period for period in begun if period.end <= today][-1]
    if which == "next":
        return candidates[len(begun)]
    if which == "this" and today >= begun[-1].end:
        return in_year(today.year)
    return begun[-1]


def weekday(today: date, number: int, which: str) -> Period:
    """Monday is 0. A bare weekday is the latest one, today included."""
    if which == "this":
        return days(today + timedelta(number - today.weekday()))
    if which == "next":
        return days(today + timedelta((number - today.weekday()) % 7 or 7))
    back = (today.weekday() - number) % 7
    return days(today - timedelta(back or (7 if which == "last" else 0)))


def part_of(period: Period, part: str) -> Period:
    """The early, middle or late third."""
    third = timedelta(-(-(period.end - period.start).days // 3))
    if part == "early":
        return Period(period.start, period.start + third)
    if part == "late":
        return Period(period.end - third, period.end)
    start = period.start + (period.end - period.start - third) // 2
    return Period(start, start + third)
