"""Finds the period that a question names."""

import re
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from bicameral.language.dates import english, korean, periods
from bicameral.language.dates.periods import Period
from bicameral.language.words import has_hangul, normalize

_JOINER = re.compile(r" ?(?:and|to|through|until|till|[-–~]|부터|에서) ?", re.IGNORECASE)
_PARTS = {"early": "early", "start": "early", "beginning": "early", "초": "early"}
_PARTS |= {"mid": "middle", "middle": "middle", "중순": "middle"}
_PARTS |= {"late": "late", "end": "late", "말": "late"}
_PART_BEFORE = re.compile(r"\b(early|mid|late|(?:start|beginning|middle|end)(?= of))(?: of)?[ -]$")
_PART_AFTER = re.compile(r" ?(초|중순|말)(?=[에쯤의엔]|부터|까지|\W|$)")
_WEEKS = {"first": 0, "second": 1, "third": 2, "fourth": 3}
_WEEK_OF = re.compile(r"\b(first|second|third|fourth|last) week(?:end)? (?:of|in) $")
_BESIDE = re.compile(r"\b(day|week|weekend|month|\w+day) (before|after) $")


class _Mention(NamedTuple):
    start: int
    end: int
    period: Period


def date_range(text: str, now: datetime) -> tuple[datetime, datetime] | None:
    """The period a text names, as start <= moment < end in the time zone of `now`.

    A date without a year is the latest one that has begun, since questions are about the past.
    """
    text, today = normalize(text), now.date()
    mentions = _mentions(text, today)
    if not mentions:
        return None
    try:
        period = _between(text, mentions) or _qualified(text, mentions[0], today)
    except (ValueError, OverflowError):
        return None
    return (
        datetime.combine(period.start, time(), now.tzinfo),
        datetime.combine(period.end, time(), now.tzinfo),
    )


def _mentions(text: str, today: date) -> list[_Mention]:
    """Most exact first."""
    found: list[_Mention] = []
    taken: set[int] = set()
    for pattern, read in [*korean.RULES, *english.RULES] if has_hangul(text) else english.RULES:
        for match in pattern.finditer(text):
            if not taken.isdisjoint(range(*match.span())):
                continue
            try:
                period = read(match, today)
            except (ValueError, OverflowError, KeyError):
                # 30 February names no period, and is not a way to say February.
                taken.update(range(*match.span()))
                continue
            if period:
                found.append(_Mention(match.start(), match.end(), period))
                taken.update(range(*match.span()))
    return found


def _between(text: str, mentions: list[_Mention]) -> Period | None:
    first, second, *_ = [*sorted(mentions), None]
    if not first or not second or not _JOINER.fullmatch(text, first.end, second.start):
        return None
    start, end = first.period.start, second.period.end
    dated = [bool(re.search(r"\d{4}|년|year", text[m.start : m.end])) for m in (first, second)]
    # "From March to May 2023" and "2023년 3월부터 5월까지" give the year once.
    if dated == [False, True]:
        start = periods.yearly(
            lambda year: periods.days(start.replace(year=year)), second.period.start, ""
        ).start
    elif dated == [True, False]:
        end = periods.yearly(lambda year: periods.days(end.replace(year=year)), start, "next").start
    if start >= end:
        return Period(second.period.start, first.period.end)
    return Period(start, end)


def _qualified(text: str, mention: _Mention, today: date) -> Period:
    """Apply words such as "since", "the week before" and "the end of"."""
    period = mention.period
    before = text[max(0, mention.start - 30) : mention.start].lower()
    after = text[mention.end : mention.end + 8]
    if week := _WEEK_OF.search(before):
        if week[1] == "last":
            return periods.days(period.end - timedelta(7), 7)
        return periods.days(period.start + timedelta(weeks=_WEEKS[week[1]]), 7)
    if beside := _BESIDE.search(before):
        length = {"day": 1, "month": 31}.get(beside[1], 7)
        start = period.end if beside[2] == "after" else period.start - timedelta(length)
        return periods.days(start, length)
    if part := _PART_BEFORE.search(before) or _PART_AFTER.match(after):
        return periods.part_of(period, _PARTS[part[1]])
    if before.endswith("since ") or after.lstrip().startswith(("부터", "이후")):
        return Period(period.start, max(period.end, today + timedelta(1)))
    return period
