"""Calendar arithmetic shared by the date rules of every language."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from typing import NamedTuple, TypeAlias

# As dateparser names them in its tables of every language.
MONTH_NAMES = tuple(
    "january february march april may june july august september october november december".split()  # noqa: SIM905
)
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_DAYS_IN = {"day": 1, "week": 7, "month": 31, "year": 366}


@dataclass(frozen=True)
class Period:
    start: date
    end: date  # the first day after it
    later: "Period | None" = None  # what the same words mean in talk of the future, as "Friday" can
    is_ahead: bool = False  # the words name a time only in talk of the future: "in six days"
    goes_on: bool = False  # only its start was named: "since April"


class SurroundingText(NamedTuple):
    """The lower-case text on either side of the words that name a period."""

    before: str
    after: str


Reader: TypeAlias = Callable[[re.Match[str], date], Period | None]
Qualifier: TypeAlias = Callable[[Period, SurroundingText, date], Period | None]


@dataclass
class PeriodRules:
    """How a language names periods. Where two patterns overlap in a text, the earlier wins."""

    joiners: tuple[str, ...] = ()  # between the two ends of a range
    habits: tuple[str, ...] = ()  # in a clause about something that recurs
    plans: tuple[str, ...] = ()  # just before a date that lies ahead whatever the verb's tense
    origins: tuple[str, ...] = ()  # just before a date that lies behind whatever the tense
    readers: list[tuple[str, Reader]] = field(default_factory=list)
    qualifiers: list[Qualifier] = field(default_factory=list)  # "since", "the end of"

    def on(self, pattern: str) -> Callable[[Reader], Reader]:
        def register(reader: Reader) -> Reader:
            self.readers.append((pattern, reader))
            return reader

        return register

    def qualifier(self, qualify: Qualifier) -> Qualifier:
        self.qualifiers.append(qualify)
        return qualify

    def __add__(self, other: "PeriodRules") -> "PeriodRules":
        return PeriodRules(**{name: own + getattr(other, name) for name, own in vars(self).items()})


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
    return Period(today - timedelta(_DAYS_IN[unit] * count), today + timedelta(1))


def coming(today: date, unit: str, count: int) -> Period:
    return days(today, _DAYS_IN[unit] * count + 1)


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
    if today < begun[-1].end:
        return begun[-1]
    return replace(
        in_year(today.year) if which == "this" else begun[-1], later=candidates[len(begun)]
    )


def dated(today: date, year: int, month: int, day: int, which: str = "") -> Period:
    """A day, or with no day a month. The year and the day are 0 where they were not named."""

    def in_year(year: int) -> Period:
        first = date(year, month, day or 1)
        return days(first) if day else months(year, month)

    return in_year(year) if year else yearly(in_year, today, which)


def weekday(today: date, number: int, which: str) -> Period:
    """Monday is 0. A bare weekday is the latest one, today included, or else the next."""
    back = (today.weekday() - number) % 7
    coming = days(today + timedelta(7 - back))
    if which == "next":
        return coming
    if which == "last":
        return days(today - timedelta(back or 7))
    if which == "this" and not back:
        return days(today)
    return replace(days(today - timedelta(back)), later=coming)


def weekend(today: date) -> Period:
    """The weekend that is meant by "the weekend"."""
    this = shifted(today, "weekend", 0)
    return this if this.start <= today else replace(shifted(today, "weekend", -1), later=this)


def day_of_month(today: date, number: int) -> Period:
    """The latest day with this number, or else the next."""
    span = [today + timedelta(step) for step in range(-62, 63)]
    past = [day for day in span if day.day == number and day <= today]
    coming = [day for day in span if day.day == number and day >= today]
    if not past or not coming:
        raise ValueError("no month has this day")
    return replace(days(past[-1]), later=days(coming[0]))


def since(period: Period, today: date) -> Period:
    return Period(period.start, max(period.end, today + timedelta(1)), goes_on=True)


def until(period: Period, today: date) -> Period:
    return Period(min(period.start, today), period.end)


def part_of(period: Period, part: str) -> Period:
    """The early, middle or late third."""
    third = timedelta(-(-(period.end - period.start).days // 3))
    if part == "early":
        return Period(period.start, period.start + third)
    if part == "late":
        return Period(period.end - third, period.end)
    start = period.start + (period.end - period.start - third) // 2
    return Period(start, start + third)
