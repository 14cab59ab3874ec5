"""When a task is due, and how it repeats."""

import calendar
import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import count
from typing import Literal, TypeAlias

Unit: TypeAlias = Literal["hour", "day", "week", "month", "year"]
YEARS = range(1971, 2200)
WORKDAYS = (0, 1, 2, 3, 4)

_UNITS: dict[str, Unit] = {
    "HOURLY": "hour",
    "DAILY": "day",
    "WEEKLY": "week",
    "MONTHLY": "month",
    "YEARLY": "year",
}
_LONGEST_HOURS = {"hour": 1, "day": 24, "week": 7 * 24, "month": 31 * 24, "year": 366 * 24}
_DAYS = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
_RULE = re.compile(rf"FREQ=({'|'.join(_UNITS)})(?:;INTERVAL=([1-9]\d?))?(?:;BYDAY=([A-Z,]+))?")


@dataclass(frozen=True)
class Repeat:
    """Stored as the part of an iCalendar RRULE that it needs."""

    unit: Unit
    every: int = 1
    weekdays: tuple[int, ...] = ()  # of a weekly repeat, in order; Monday is 0

    @classmethod
    def parse(cls, rule: str) -> "Repeat":
        """Raises ValueError."""
        if not (found := _RULE.fullmatch(rule)) or (found[3] and found[1] != "WEEKLY"):
            raise ValueError(rule)
        days = {_DAYS.index(day) for day in found[3].split(",")} if found[3] else set()
        return cls(_UNITS[found[1]], int(found[2] or 1), tuple(sorted(days)))

    def __str__(self) -> str:
        frequency = next(name for name, unit in _UNITS.items() if unit == self.unit)
        interval = f";INTERVAL={self.every}" * (self.every > 1)
        days = ",".join(_DAYS[day] for day in self.weekdays)
        return f"FREQ={frequency}{interval}" + f";BYDAY={days}" * bool(days)

    def times(self, first: datetime, near: datetime) -> Iterator[datetime]:
        """Its occurrences in order and without end, from the last before `near` or earlier."""
        longest = timedelta(hours=_LONGEST_HOURS[self.unit] * self.every)
        for step in count(max(0, (near - first) // longest - 1)):
            if self.unit in ("month", "year"):
                yield months_after(first, step * self.every * (12 if self.unit == "year" else 1))
            else:
                for day in self.weekdays or (first.weekday(),):
                    moment = first + step * longest + timedelta(day - first.weekday())
                    if moment >= first:
                        yield moment


@dataclass(frozen=True)
class Schedule:
    """A time without an offset is on the user's own clock, in whichever zone they are by then.

    One with an offset is an instant, as "in 20 minutes" is. It never repeats.
    """

    first: datetime
    repeat: Repeat | None = None

    @classmethod
    def parse(cls, due: str, rule: str = "") -> "Schedule":
        """Raises ValueError."""
        first = datetime.fromisoformat(due)
        if first.year not in YEARS:
            raise ValueError(due)
        return cls(first.replace(tzinfo=None), Repeat.parse(rule)) if rule else cls(first)

    def columns(self) -> dict[str, str]:
        return {"due": self.first.isoformat(), "repeat": str(self.repeat or "")}


def months_after(moment: datetime, months: int) -> datetime:
    """A day that the month lacks becomes its last."""
    year, month = divmod(moment.year * 12 + moment.month - 1 + months, 12)
    day = min(moment.day, calendar.monthrange(year, month + 1)[1])
    return moment.replace(year=year, month=month + 1, day=day)
