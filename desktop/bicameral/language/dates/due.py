"""Reads when a task is due, and what a request for a reminder is about."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from bicameral.base.schedule import YEARS, Schedule
from bicameral.language.languages import identify
from bicameral.language.protocol import Span
from bicameral.language.values.timing import DayPart, Timing

USUAL_HOUR = 9
_USUAL_HOURS: dict[DayPart | None, int] = {
    None: USUAL_HOUR,
    "dawn": 6,
    "morning": USUAL_HOUR,
    "midday": 12,
    "afternoon": 15,
    "evening": 18,
    "night": 20,
}
_FIRST_WAKING_HOUR = 7  # an earlier bare hour is taken for the afternoon's
_LONGEST = 400
_EDGES = " \t,.:;!?~-–—"


class Reminder(NamedTuple):
    about: str  # a stretch of the user's own words
    schedule: Schedule | None


@dataclass
class _Run:
    """Phrases that stand together and name one time, as "friday at 9" does."""

    start: int
    end: int
    timing: Timing


def schedule_in(text: str, now: datetime) -> Schedule | None:
    """The coming time that a task's own words name."""
    reader = _DueReader(text[:_LONGEST], now)
    return reader.schedule(reader.timing(None)[0])


def reminders_in(sentence: str, before: str, now: datetime) -> list[Reminder]:
    """What a sentence asks to be reminded of. "Remind me at 9" is about the sentence `before`."""
    reader = _DueReader(sentence, now)
    if not (request := reader.request()):
        return []
    timing, used = reader.timing(request)
    about = reader.about((request[1], len(sentence)), used) or reader.about((0, request[0]), used)
    if not about and before:
        earlier = _DueReader(before[:_LONGEST], now)
        about, timing = before.strip(_EDGES), _merged(timing, earlier.timing(None)[0])
    further = (_merged(later, timing._replace(clock=None)) for later in timing.later)
    schedules = [*dict.fromkeys(filter(None, map(reader.schedule, (timing, *further))))]
    text = about or sentence.strip(_EDGES)
    text = text[:1].upper() + text[1:]
    untimed = [Reminder(text, None)] if about and reader.is_firm() else []
    return [Reminder(text, schedule) for schedule in schedules] or untimed


class _DueReader:
    def __init__(self, text: str, now: datetime) -> None:
        self._original, self._text, self._now = text, text.replace("’", "'"), now
        code, language = identify(text)
        self._rules, self._day_rules = language.timing_rules(), language.date_rules(code)

    def request(self) -> Span | None:
        found = self._search(self._rules.request)
        return found.span() if found and not self._search(self._rules.no_request) else None

    def is_firm(self) -> bool:
        return self._search(self._rules.firm_request) is not None

    def timing(self, request: Span | None) -> tuple[Timing, list[_Run]]:
        """A time beside the request outranks one at either end, and that one in the middle."""

        def rank(run: _Run) -> tuple[bool, bool, int]:
            start, end = request or (0, 0)
            gap = (end, run.start) if run.start >= end else (run.end, start)
            return not self._joins(*gap), not self._joins(0, run.start), -run.start

        timing, used = Timing(), []
        for run in sorted(self._runs(), key=rank):
            is_topic = re.search(self._rules.topic, self._text[: run.start], re.IGNORECASE)
            if (is_topic and rank(run)[0]) or self._text.startswith("'s", run.end):
                continue
            names_day_again = run.timing.day and (timing.day or timing.repeat)
            is_settled = timing.delay or (timing.clock and run.timing.clock)
            if not (is_settled or names_day_again):
                merged = _merged(timing, run.timing)
                used += [run] * (merged != timing)
                timing = merged
        return timing, used

    def about(self, span: Span, used: list[_Run]) -> str:
        """The words of the span, less the times and the filler at its ends."""
        start, end = span
        for run in sorted(used, key=lambda run: run.start):
            if start <= run.start < end and not self._trimmed(start, run.start, joiners=True):
                joiner = re.compile(self._rules.joiner, re.IGNORECASE).match(self._text, run.end)
                is_particle = joiner and not self._text[run.end : run.end + 1].isspace()
                start = joiner.end() if joiner and is_particle else run.end
        for run in sorted(used, key=lambda run: -run.start):
            if start <= run.start < end and not self._trimmed(run.end, end, joiners=True):
                is_whole = re.match(self._rules.whole, self._text[run.start :], re.IGNORECASE)
                places = range(run.start if is_whole else start, run.start + 1)
                end = next(at for at in places if self._joins(at, run.start))
        return self._trimmed(start, end)

    def schedule(self, timing: Timing) -> Schedule | None:
        if timing.delay and not timing.repeat:
            return Schedule(self._now + timing.delay)
        if not (timing.day or timing.clock or timing.part or timing.repeat):
            return None
        if timing.clock and not timing.part and self._search(self._rules.waking):
            timing = timing._replace(part="morning")
        first = _first_time(timing, self._now.replace(tzinfo=None))
        return Schedule(first, timing.repeat) if first and first.year in YEARS else None

    def _runs(self) -> list[_Run]:
        runs: list[_Run] = []
        for phrase in sorted(self._phrases(), key=lambda phrase: phrase.start):
            if runs and self._joins(runs[-1].end, phrase.start):
                is_range = "-" in self._text[runs[-1].end : phrase.start]
                timing = (_merged if is_range else _continued)(runs[-1].timing, phrase.timing)
                runs[-1].end, runs[-1].timing = phrase.end, timing
            else:
                runs.append(phrase)
        return runs

    def _phrases(self) -> Iterator[_Run]:
        taken: set[int] = set()
        for pattern, read in (*self._rules.readers, *self._day_rules.readers):
            for match in re.finditer(pattern, self._text, re.IGNORECASE):
                if not taken.isdisjoint(places := range(*match.span())):
                    continue
                try:
                    found = read(match, self._now.date())
                except (ValueError, OverflowError, KeyError):
                    taken.update(places)  # 30 February is not a way to say February
                    continue
                if found:
                    taken.update(places)
                    timing = found if isinstance(found, Timing) else Timing(day=found)
                    yield _Run(*match.span(), timing)

    def _trimmed(self, start: int, end: int, *, joiners: bool = False) -> str:
        if joiners and self._joins(start, end):
            return ""
        rules, words = self._rules, self._original[start:end].strip(_EDGES)
        found = re.fullmatch(f"(?is){rules.opening}(.*?){rules.closing}", words)
        return found[1].strip(_EDGES) if found else words

    def _joins(self, start: int, end: int) -> bool:
        joiner = re.compile(self._rules.joiner, re.IGNORECASE)
        return start >= end or joiner.fullmatch(self._text, start, end) is not None

    def _search(self, pattern: str) -> re.Match[str] | None:
        return re.search(pattern, self._text, re.IGNORECASE)


def _merged(first: Timing, second: Timing) -> Timing:
    merged = Timing._make(own or other for own, other in zip(first, second, strict=True))
    return merged._replace(is_exact=first.is_exact if first.clock else second.is_exact)


def _continued(run: Timing, phrase: Timing) -> Timing:
    """A second hour, or a second part of the day, starts a further time."""
    last = run.later[-1] if run.later else run
    if (last.clock and phrase.clock) or (last.clock and last.part and phrase.part):
        return run._replace(later=(*run.later, phrase))
    if run.later and (phrase.clock or phrase.part):
        return run._replace(later=(*run.later[:-1], _merged(last, phrase)))
    return _merged(run, phrase)


def _first_time(timing: Timing, now: datetime) -> datetime | None:
    """The first reading that lies ahead. None if the words name a day that is over."""
    repeat, has_hour = timing.repeat, bool(timing.clock or timing.part)
    if repeat and repeat.unit == "hour" and not (has_hour or timing.day):
        return now.replace(second=0) + timedelta(hours=repeat.every)
    days, hours = _days(timing, now.date()), _hours(timing)
    if repeat or (timing.day and days != [now.date()]):
        # "Friday at 9", said on Friday at noon, is not tonight; a bare "at 9" is.
        hours = hours[:1]
    lead = timing.lead or timedelta()
    readings = [datetime.combine(day, time()) + hour - lead for day in days for hour in hours]
    if ahead := [moment for moment in readings if moment > now]:
        return ahead[0]
    if not readings:
        return None
    return readings[-1] if timing.clock else now.replace(second=0) + timedelta(hours=1)


def _days(timing: Timing, today: date) -> list[date]:
    named, weekdays = timing.day, timing.repeat.weekdays if timing.repeat else ()
    if named and not weekdays:
        periods = [period for period in (named, named.later) if period and period.end > today]
        days = [max(period.start, today) for period in periods]
        if not timing.repeat or days != [today]:
            return days
    start = max(today, (named.later or named).start) if named else today
    coming = (start + timedelta(step) for step in range(8))
    return [day for day in coming if not weekdays or day.weekday() in weekdays]


def _hours(timing: Timing) -> list[timedelta]:
    """The times since midnight that the words could mean, the likelier first."""
    if not timing.clock:
        return [timedelta(hours=_USUAL_HOURS[timing.part])]
    hour, minute = timing.clock
    if timing.is_exact:
        hours = [hour]
    elif timing.part in ("dawn", "morning"):
        hours = [hour % 12]
    elif timing.part in ("evening", "night") and hour % 12 < (5 if timing.part == "night" else 1):
        hours = [hour % 12 + 24]
    elif timing.part and not (timing.part == "midday" and hour >= 10):
        hours = [hour % 12 + 12]
    else:
        hours = [hour, hour + 12] if _FIRST_WAKING_HOUR <= hour < 12 else [hour % 12 + 12]
    return [timedelta(hours=hour, minutes=minute) for hour in hours]
