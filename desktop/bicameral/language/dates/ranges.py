"""Finds the period that a clause names, by the rules of its language."""

import re
from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

from bicameral.language.protocol import Language, Tense
from bicameral.language.values import periods
from bicameral.language.values.periods import Period, SurroundingText

_AROUND = 40  # characters that may qualify a date
_VERB_REACH = 300
_YEAR = re.compile(r"\d{4}")
_SOON = timedelta(14)
_NEXT_MONTH = timedelta(31)


class _Mention(NamedTuple):
    start: int
    end: int
    period: Period


class PeriodReader:
    """Reads one clause. A date with no year or week lies on the side that its tense points to."""

    def __init__(
        self, clause: str, code: str, language: Language, today: date, earlier: str
    ) -> None:
        self._text, self._language, self._today = clause, language, today
        self._earlier = earlier  # the clause before, whose tense carries over to a fragment
        self._rules = language.date_rules(code)

    def asked(self) -> Period | None:
        """The period that a question is about. With no verb to go by, it is about the past."""
        return self._read(self._mentions(), is_question=True)

    def told(self) -> Period | None:
        """When the event of a statement is. A habit, or a state that goes on, has no such time."""
        mentions = self._mentions()
        if (
            mentions
            and self._tense(mentions[0].start) != "past"
            and _any(self._rules.habits, self._text)
        ):
            mentions = [mention for mention in mentions if not mention.period.later]
        period = self._read(mentions, is_question=False)
        return None if period and period.goes_on else period

    def wordings(self) -> list[str]:
        """The words that name the clause's dates."""
        return [self._text[mention.start : mention.end] for mention in self._mentions()]

    def _read(self, mentions: list[_Mention], *, is_question: bool) -> Period | None:
        if not mentions:
            return None
        try:
            if period := self._between(sorted(mentions, key=lambda m: m.start), is_question):
                return period
            period, around = self._chosen(mentions[0], is_question), self._around(mentions[0])
            qualified = (qualify(period, around, self._today) for qualify in self._rules.qualifiers)
            return next(filter(None, qualified), period)
        except (ValueError, OverflowError):
            return None

    def _mentions(self) -> list[_Mention]:
        """Most exact first."""
        found: list[_Mention] = []
        taken: set[int] = set()
        for pattern, read in self._rules.readers:
            for match in re.finditer(pattern, self._text, re.IGNORECASE):
                if not taken.isdisjoint(range(*match.span())):
                    continue
                try:
                    period = read(match, self._today)
                except (ValueError, OverflowError, KeyError):
                    # 30 February names no period, and is not a way to say February.
                    taken.update(range(*match.span()))
                    continue
                if period and not (period.is_ahead and self._tense(match.start()) == "past"):
                    found.append(_Mention(match.start(), match.end(), period))
                    taken.update(range(*match.span()))
        return found

    def _tense(self, at: int) -> Tense | None:
        """The tense since the last comma, if it shows one: "we chose a school, starts in May"."""
        nearby = self._text[self._text.rfind(",", 0, at) + 1 :].strip()
        parts = (nearby, self._text, self._earlier)
        return next(
            filter(None, (self._language.tense(part[:_VERB_REACH]) for part in parts)), None
        )

    def _around(self, mention: _Mention) -> SurroundingText:
        before = self._text[max(0, mention.start - _AROUND) : mention.start]
        return SurroundingText(
            before.lower(), self._text[mention.end : mention.end + _AROUND].lower()
        )

    def _chosen(self, mention: _Mention, is_question: bool) -> Period:
        """The earlier or the later reading of words such as "Friday" and "in June"."""
        earlier, later, today = mention.period, mention.period.later, self._today
        before, tense = self._around(mention).before, self._tense(mention.start)
        if not later or _any(self._rules.origins, before):
            return earlier
        is_soon = later.start - today <= _SOON
        if tense == "future":
            return later
        if _any(self._rules.plans, before) and (is_soon or not is_question):
            return later
        if tense == "past" or (is_question and not tense):
            return earlier
        if is_question and earlier.start <= today < earlier.end:
            return earlier
        is_nearer = later.start - today <= today - earlier.end
        is_stated_ahead = not is_question and (tense or later.start - today <= _NEXT_MONTH)
        return later if is_soon or is_nearer or is_stated_ahead else earlier

    def _between(self, mentions: list[_Mention], is_question: bool) -> Period | None:
        if len(mentions) < 2:
            return None
        first, second = mentions[:2]
        joiner = self._text[first.end : second.start].strip()
        if not re.fullmatch("|".join(self._rules.joiners), joiner, re.IGNORECASE):
            return None
        opening, closing = self._chosen(first, is_question), self._chosen(second, is_question)
        start, end = opening.start, closing.end
        # "From March to May 2023" gives the year once.
        dated = [self._names_year(mention) for mention in (first, second)]
        if dated == [False, True]:
            start = periods.dated(closing.start, 0, start.month, start.day).start
        elif dated == [True, False]:
            end = periods.dated(start, 0, end.month, end.day, "next").start
        elif start >= end and opening is not first.period:  # it began already, and ends ahead
            start = first.period.start
        elif start >= end and second.period.later:
            end = second.period.later.end
        return Period(start, end) if start < end else Period(closing.start, opening.end)

    def _names_year(self, mention: _Mention) -> bool:
        is_long_ago = not mention.period.later and mention.period.end.year < self._today.year
        return is_long_ago or _YEAR.search(self._text, mention.start, mention.end) is not None


def _any(patterns: Iterable[str], text: str) -> bool:
    return any(re.search(pattern, text, re.IGNORECASE) for pattern in patterns)
