"""Reads a text once: its language, sentences, clauses, terms, names, negation and dates."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from datetime import UTC, datetime, time
from functools import cached_property, lru_cache
from typing import NamedTuple

from bicameral.language.characters import plain
from bicameral.language.dates.ranges import PeriodReader
from bicameral.language.languages import LANGUAGES, identify
from bicameral.language.protocol import Cue, Language, Span, Tense
from bicameral.language.search_terms import search_terms
from bicameral.language.values.periods import Period
from bicameral.language.words import index_terms, proper_names, sentence_spans

_LONGEST_DATED = 4000  # characters; the dates of a longer text are read at its two ends
_OPENING = 300  # characters; a "she" further on has had time to be introduced
_ANY_DAY = datetime(2024, 6, 15, tzinfo=UTC)


class _Clause(NamedTuple):
    text: str
    code: str
    language: Language


class Analysis:
    """What the words of a text show. Each field is worked out when first asked for.

    A span is a start and an end in `text`. A method that takes one reads the whole text without it.
    Only terms and names load Kiwi, and only for a text with Hangul.
    """

    def __init__(self, text: str) -> None:
        self.text = text

    @cached_property
    def language(self) -> str:
        """An ISO 639-1 code, or "und". Latin letters that show no other language are English."""
        return self._identified[0]

    @cached_property
    def sentences(self) -> tuple[Span, ...]:
        return tuple(sentence_spans(self.text))

    @cached_property
    def clauses(self) -> tuple[Span, ...]:
        """The sentences cut where a new statement or question starts, less the joining words."""
        return tuple(clause for span in self.sentences for clause in self._clauses_of(*span))

    @cached_property
    def terms(self) -> tuple[str, ...]:
        return tuple(index_terms(self.text))

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(proper_names(self.text))

    @cached_property
    def date_terms(self) -> frozenset[str]:
        """The terms that only spell its dates, such as those of "next week"."""
        readers = self._period_readers(None, _ANY_DAY)
        return search_terms(" ".join(w for _, each in readers for w in each.wordings())).possible

    @cached_property
    def leans(self) -> bool:
        """Whether it needs the message before it: "and on friday?", "what does she like"."""
        return self._identified[1].leans(plain(self.text[:_OPENING]))

    @cached_property
    def about_past(self) -> bool:
        """Whether its words look back. A date in the past shows in `asked_period` instead."""
        return self.has_cue("past") and not self.has_cue("present")

    @cached_property
    def asks_when(self) -> bool:
        return self.has_cue("asks_when")

    @cached_property
    def tells_time(self) -> bool:
        """Whether it has a word such as "yesterday". Much quicker than reading its dates."""
        return self.has_cue("tells_time")

    @cached_property
    def feeling(self) -> int:
        """0 for no feeling, 1 for some, 2 for a strong one."""
        return max(language.feeling(plain(self.text)) for language in LANGUAGES)

    @cached_property
    def wording(self) -> tuple[str, ...]:
        """Its words in order, less filler, contractions and politeness."""
        return self._identified[1].wording(self.text)

    @cached_property
    def tells_event(self) -> bool:
        """Whether any clause tells of one occasion and not of a lasting state. In doubt it does."""
        return any(language.tells_event(clause) for clause, _, language in self._read(None))

    def text_of(self, span: Span) -> str:
        return self.text[span[0] : span[1]]

    def has_cue(self, cue: Cue) -> bool:
        return any(language.has_cue(cue, self.text) for language in LANGUAGES)

    def is_question(self, span: Span | None = None) -> bool:
        """Whether any clause of the span asks something, with a question mark or without."""
        return any(language.is_question(clause) for clause, _, language in self._read(span))

    def is_negated(self, span: Span | None = None) -> bool:
        return any(language.is_negated(clause) for clause, _, language in self._read(span))

    def tense(self, span: Span | None = None) -> Tense | None:
        """The tense of the first clause that shows one."""
        tenses = (language.tense(clause) for clause, _, language in self._read(span))
        return next((tense for tense in tenses if tense), None)

    def asked_period(self, now: datetime) -> tuple[datetime, datetime] | None:
        """The days that a question is about, as start <= moment < end in the zone of `now`."""
        readers = sorted(self._period_readers(None, now), key=lambda pair: not pair[0])
        found = next(filter(None, (reader.asked() for _, reader in readers)), None)
        return _moments(found, now) if found else None

    def event_period(
        self, now: datetime, span: Span | None = None
    ) -> tuple[datetime, datetime] | None:
        """The days on which what was said at `now` happened or will happen.

        None without a date, and for a habit or a state that goes on ("since 2019"). Of several
        periods it is the one that ends last, so that nothing is taken to be over too soon.
        """
        found = [told for _, reader in self._period_readers(span, now) if (told := reader.told())]
        return _moments(max(found, key=lambda period: period.end), now) if found else None

    @cached_property
    def _identified(self) -> tuple[str, Language]:
        return identify(self.text)

    def _clauses_of(self, start: int, end: int) -> Iterator[Span]:
        sentence, at = self.text[start:end], start
        for gap_start, gap_end in self._identify(sentence)[1].clause_gaps(sentence):
            if at < start + gap_start and start + gap_end < end:
                yield at, start + gap_start
                at = start + gap_end
        yield at, end

    def _identify(self, part: str) -> tuple[str, Language]:
        """A few words seldom show that they are Spanish or German, so the whole text decides."""
        own = identify(part)
        is_unmarked = own[0] == "en" and not self._identified[1].writes(self.text[:200])
        return self._identified if is_unmarked else own

    def _read(self, span: Span | None) -> Iterator[_Clause]:
        first, last = span or (0, len(self.text))
        at = bisect_right(self.clauses, first, key=lambda clause: clause[1])
        for start, end in self.clauses[at : bisect_left(self.clauses, (last,))]:
            text = plain(self.text[max(start, first) : min(end, last)])
            yield _Clause(text, *self._identify(text))

    def _period_readers(
        self, span: Span | None, now: datetime
    ) -> Iterator[tuple[bool, PeriodReader]]:
        """A reader for each clause, and whether the clause is a question."""
        text = self.text_of(span) if span else self.text
        if len(text) > _LONGEST_DATED:
            half = _LONGEST_DATED // 2 - 1
            yield from Analysis(f"{text[:half]}\n{text[-half:]}")._period_readers(None, now)
            return
        earlier = ""
        for clause, code, language in self._read(span):
            # Only a bare date borrows: "had a scare. dentist friday" has a subject of its own.
            is_bare = sum(word.isalpha() for word in clause.split()) < 2
            reader = PeriodReader(clause, code, language, now.date(), earlier if is_bare else "")
            yield language.is_question(clause), reader
            earlier = clause


@lru_cache(maxsize=256)
def analyse(text: str) -> Analysis:
    return Analysis(text)


def _moments(period: Period, now: datetime) -> tuple[datetime, datetime]:
    start, end = (datetime.combine(day, time(), now.tzinfo) for day in (period.start, period.end))
    return start, end
