"""Periods written in digits, or in the words that dateparser lists for a language."""

import re
from dataclasses import replace
from datetime import date
from functools import cache, partial
from importlib import import_module
from typing import Any

from bicameral.language.characters import is_unspaced
from bicameral.language.lexicon import word_rows
from bicameral.language.values import periods
from bicameral.language.values.periods import MONTH_NAMES, WEEKDAYS, Period, PeriodRules

RULES = PeriodRules(joiners=("[-–~]",))

_STEP = re.compile(r"(?P<ahead>in )?(?P<count>\d+|\\1) (?P<unit>day|week|month|year)(?: ago)?")


@RULES.on(r"(?<![\d-])((?:19|20)\d\d)([-/.]) ?(\d{1,2})\2 ?(\d{1,2})(?!\d)")
def _year_first(match: re.Match[str], today: date) -> Period:
    return periods.days(date(int(match[1]), int(match[3]), int(match[4])))


@RULES.on(r"(?<![\d-])(\d{1,2})([-/.])(\d{1,2})\2((?:19|20)\d\d)(?!\d)")
def _year_last(match: re.Match[str], today: date) -> Period | None:
    month, day = sorted([int(match[1]), int(match[3])])
    if day <= 12 and day != month:
        return None  # no way to tell the day from the month
    return periods.days(date(int(match[4]), month, day))


@RULES.on(r"(?<![\d-])((?:19|20)\d\d)-(0[1-9]|1[0-2])(?![\d-])")
def _iso_month(match: re.Match[str], today: date) -> Period:
    return periods.months(int(match[1]), int(match[2]))


@cache
def rules_for(code: str) -> PeriodRules:
    """Near days, counted steps, dates and weekdays. dateparser's own search takes seconds."""
    if code == "und":
        return RULES
    words: dict[str, Any] = import_module(f"dateparser.data.date_translation_data.{code}").info
    rules = PeriodRules(habits=tuple(_listed("habits", code)))
    for pattern in _listed("not_dates", code):
        rules.on(pattern)(_refuse)
    rules.on(r"(?:((?:19|20)\d\d) ?年 ?)?(\d{1,2}) ?月(?: ?(\d{1,2}) ?[日号])?")(_han_date)
    for number, name in enumerate(MONTH_NAMES, start=1):
        month = _any_of([word for word in words[name] if len(word) > 3 or word == words[name][-1]])
        day, year = r"\b(?P<day>\d{1,2})\.? (?:de )?", r"(?: (?:de )?(?P<year>\d{4}))?"
        rules.on(day + month + year)(partial(_day_of_month, number))
    steps = [
        (pattern, step)
        for key, listed in words["relative-type"].items()
        if (step := _STEP.fullmatch(key))
        for pattern in (_any_of([word]) for word in listed)
    ]
    steps += [
        (pattern, step)
        for key, listed in words.get("relative-type-regex", {}).items()
        if (step := _STEP.fullmatch(key))
        for pattern in (rf"(?<!\d){word}(?![a-z])" for word in listed)
    ]
    for pattern, step in sorted(steps, key=lambda pair: -len(pair[0])):
        rules.on(pattern)(partial(_stepped, step))
    for number, name in enumerate(WEEKDAYS):
        names = [word for word in words[name] if len(word) > (2 if is_unspaced(word[0]) else 4)]
        rules.on(_any_of(names))(partial(_weekday, number))
    rules.on(r"(?:\b(?:en|em|nel|im jahr) |(?=\d{4} ?年))((?:19|20)\d\d)(?!\d)")(_year)
    return RULES + rules


def _listed(name: str, code: str) -> list[str]:
    rows = word_rows(f"generic/{name}")
    return [_any_of([" ".join(words)]) for row_code, *words in rows if row_code == code]


def _any_of(words: list[str]) -> str:
    whole = (word if is_unspaced(word[0]) else rf"\b{word}\b" for word in map(re.escape, words))
    return f"(?:{'|'.join(whole) or '(?!)'})"


def _refuse(match: re.Match[str], today: date) -> Period:
    raise ValueError("these words only look like a date")


def _stepped(step: re.Match[str], match: re.Match[str], today: date) -> Period:
    count = int(step["count"] if step["count"].isdigit() else match[1])
    period = periods.shifted(today, step["unit"], count if step["ahead"] else -count)
    return replace(period, is_ahead=bool(step["ahead"] and match.groups()))


def _day_of_month(month: int, match: re.Match[str], today: date) -> Period:
    return periods.dated(today, int(match["year"] or 0), month, int(match["day"]))


def _han_date(match: re.Match[str], today: date) -> Period:
    year, month, day = (int(part or 0) for part in match.groups())
    return periods.dated(today, year, month, day)


def _weekday(number: int, match: re.Match[str], today: date) -> Period:
    return periods.weekday(today, number, "")


def _year(match: re.Match[str], today: date) -> Period:
    return periods.months(int(match[1]), 1, 12)
