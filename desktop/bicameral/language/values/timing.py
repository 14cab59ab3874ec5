"""The plain values in which a language reports when something is due."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import Literal, NamedTuple, TypeAlias

from bicameral.base.schedule import Repeat
from bicameral.language.values.periods import Period

DayPart: TypeAlias = Literal["dawn", "morning", "midday", "afternoon", "evening", "night"]


class Timing(NamedTuple):
    """Each phrase fills in the fields that it names."""

    day: Period | None = None
    clock: tuple[int, int] | None = None  # the hour and the minute
    is_exact: bool = False  # the hour is of a 24-hour clock
    part: DayPart | None = None
    delay: timedelta | None = None  # "in 20 minutes"
    lead: timedelta | None = None  # "an hour before"
    repeat: Repeat | None = None
    later: "tuple[Timing, ...]" = ()  # further times of day: "at 8am and 8pm"


TimingReader: TypeAlias = Callable[[re.Match[str], date], Timing | None]


@dataclass
class TimingRules:
    """A language's patterns for reminders. Where two readers overlap, the earlier wins."""

    request: str = "(?!)"  # "remind me"
    firm_request: str = "(?!)"  # a sentence that asks for a reminder even if it names no time
    no_request: str = "(?!)"  # a sentence that only looks like one: "remind me what I said"
    joiner: str = r"[\s,]*"  # all that may stand between two phrases of one time
    whole: str = "(?!)"  # a time that takes no preposition: "turn it on tomorrow"
    opening: str = ""  # dropped from the start of what the reminder is about
    closing: str = ""  # dropped from its end
    topic: str = "(?!)"  # before a date that is the task's subject: "pack for friday"
    waking: str = "(?!)"  # makes a bare hour one of the morning
    readers: list[tuple[str, TimingReader]] = field(default_factory=list)

    def on(self, pattern: str) -> Callable[[TimingReader], TimingReader]:
        def register(reader: TimingReader) -> TimingReader:
            self.readers.append((pattern, reader))
            return reader

        return register


def clock_time(hour: int, minute: int, *, is_exact: bool = False) -> Timing | None:
    if hour > 24 or minute > 59:
        return None
    return Timing(clock=(hour, minute), is_exact=is_exact or not 0 < hour <= 12)
