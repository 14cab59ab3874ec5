"""Rules for periods named in English."""

import re
from dataclasses import replace
from datetime import date, timedelta

from bicameral.language.lexicon import head_words
from bicameral.language.values import periods
from bicameral.language.values.periods import (
    MONTH_NAMES,
    WEEKDAYS,
    Period,
    PeriodRules,
    SurroundingText,
)

RULES = PeriodRules(
    joiners=("and|to|through|thru|until|till?",),
    habits=(
        r"\b(?:every|each|usually|always|normally|weekly|monthly|yearly|annual(?:ly)?|born)\b",
        r"\b(?:birthday|bday|anniversary)(?:'?s| is| falls)\b",
    ),
    plans=(
        r"\b(?:for|by|due|due on|starting|\w+ing (?:until|till?)) $",
        r"\b(?:mov|push|chang|reschedul|postpon)ed .*(?:to|until|till?) $",
    ),
    origins=(r"\bsince (?:the )?$",),
)

MONTHS = {name[:3]: number for number, name in enumerate(MONTH_NAMES, start=1)}
_MONTH = (
    r"(?P<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b(?!'s)\.?"
)
_DAY = r"(?P<day>\d{1,2})(?P<ordinal>st|nd|rd|th)?\b"
_YEAR = r"(?:,? ?(?:of |in )?(?:(?P<year>(?:19|20)\d\d)\b|(?P<whose>last|this|next) year\b))?"
_WHICH = r"(?P<which>last|this past|past|previous|this coming|coming|this|next)"
_COUNT = (
    r"(?P<count>\d{1,4}|an?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
    r"|fifteen|twenty|thirty|(?:a )?couple(?: of)?|(?:a )?few|several)"
)
_UNIT = r"(?P<unit>day|week|wk|month|year|yr)s?"
_WEEKDAY = f"(?P<weekday>{'|'.join(WEEKDAYS)}|mon|tues?|weds?|thu(?:rs?)?|fri|sat|sun)"
_TOMORROW = r"tomm?orr?ow|tomm?oro|tmrw?|tmw|2morr?ow?"
_PART = re.compile(r"\b(early|mid|late|(?:start|beginning|middle|end)(?= of))(?: of)?[ -]$")
_PARTS = {"start": "early", "beginning": "early", "mid": "middle", "end": "late"}
_WEEKS = ["first", "second", "third", "fourth", "last"]
_WEEK_OF = re.compile(rf"\b({'|'.join(_WEEKS)}) week(?:end)? (?:of|in) $")
_BESIDE = re.compile(r"\b(day|week|weekend|month|\w+day) (before|after) $")
_SEASONS = {"spring": 3, "summer": 6, "autumn": 9, "fall": 9, "winter": 12}
_HOLIDAYS = {"christmas": (12, 25), "christmas eve": (12, 24), "halloween": (10, 31)}
_HOLIDAYS |= {"new year's eve": (12, 31), "new year's day": (1, 1), "valentine's day": (2, 14)}
_STEPS = {"last": -1, "this": 0, "next": 1}
_SAME_AS = {"this past": "last", "past": "last", "previous": "last"}
_SAME_AS |= {"this coming": "next", "coming": "next"}
_TIME_WORD_BEFORE = re.compile(
    r"\b(?:in|during|since|until|till|through|between|early|late|mid|(?:end|start|beginning"
    r"|middle|weeks?|weekend|month) of)(?: the)?[ -]$",
    re.IGNORECASE,
)
_DAY_WORD_BEFORE = re.compile(r"\b(?:on|since|from|by|until|till?|due|is|for|to) $", re.I)
_RANGE_BEFORE = re.compile(rf"\b{_MONTH} (?:and|to) $", re.IGNORECASE)
_RANGE_AFTER = re.compile(rf" (?:and|to|through|until) {_MONTH}", re.IGNORECASE)
_YEAR_BEFORE = re.compile(r"\b(?:year|\d{4} (?:and|to)) $", re.IGNORECASE)
_YEAR_AFTER = re.compile(r" (?:to|until|till?) \d{4}\b", re.IGNORECASE)
_NO_NOUN = re.compile(r"\s*(?:$|[,.!?](?!\d))| (?:at|about|to(?! \d))\b")  # unlike "march 10 miles"
_VERB_AFTER = re.compile(r" (?:be|have|not|well|help|seem|need|take|come|work|go)\b")


@RULES.on(rf"\b{_MONTH} (?:the )?{_DAY}(?!:){_YEAR}")
@RULES.on(rf"(?<![\w:.]){_DAY} ?(?:of )?{_MONTH}{_YEAR}")
def _day_of_month(match: re.Match[str], today: date) -> Period | None:
    month, day, year = MONTHS[match["month"][:3].lower()], int(match["day"]), _year(match, today)
    could_be_verb = match["month"] in ("may", "march") and not (match["ordinal"] or year)
    counts_nothing = match.start() == match.start("month") and _NO_NOUN.match(
        match.string, match.end()
    )
    if could_be_verb and not (counts_nothing or _DAY_WORD_BEFORE.search(_before(match))):
        return None
    return periods.dated(today, year, month, day) if day else None


@RULES.on(rf"\b(?:{_WHICH} )?{_MONTH}{_YEAR}")
def _month(match: re.Match[str], today: date) -> Period | None:
    word = match["month"]
    month, year = MONTHS[word[:3].lower()], _year(match, today)
    if year:
        return periods.months(year, month)
    if word.lower() == "may" and _VERB_AFTER.match(match.string, match.end()):
        return None
    # These are also verbs or first names, so they need a word that says "time".
    doubtful = len(word) <= 4 or word.lower() in ("march", "april", "august")
    if doubtful and word.lower() != "july" and not _month_is_meant(match):
        return None
    return periods.yearly(lambda year: periods.months(year, month), today, _which(match))


@RULES.on(rf"\b(?:{_WHICH} )?(?P<season>{'|'.join(_SEASONS)})\b{_YEAR}")
def _season(match: re.Match[str], today: date) -> Period | None:
    """Northern seasons, by whole months. A winter belongs to the year it starts in."""
    month = _SEASONS[match["season"].lower()]
    if year := _year(match, today):
        return periods.months(year, month, 3)
    if not match["which"] and not re.search(r"(?i)\b(?:in|over|during) the $", _before(match)):
        return None
    return periods.yearly(lambda year: periods.months(year, month, 3), today, _which(match))


@RULES.on(rf"\b(?:{_WHICH}|on|at) (?P<name>{'|'.join(sorted(_HOLIDAYS)[::-1])})\b{_YEAR}")
def _holiday(match: re.Match[str], today: date) -> Period:
    month, day = _HOLIDAYS[match["name"].lower()]
    return periods.dated(today, _year(match, today), month, day, _which(match))


@RULES.on(r"\bq([1-4]) (?:of )?((?:19|20)\d\d)\b")
def _quarter(match: re.Match[str], today: date) -> Period:
    return periods.months(int(match[2]), int(match[1]) * 3 - 2, 3)


@RULES.on(rf"\b{_COUNT} {_UNIT} (?:ago|back)\b")
def _ago(match: re.Match[str], today: date) -> Period:
    return periods.roughly(today, _unit(match), *_count(match))


@RULES.on(rf"\bin (?:about |like |around |just )?{_COUNT} (?:more )?{_UNIT}\b")
@RULES.on(rf"\b{_COUNT} {_UNIT} from (?:now|today)\b")
def _ahead(match: re.Match[str], today: date) -> Period | None:
    if match[0].lower() == "in a day" or re.search(r"(?i)(?:time|n't|not)\b", _before(match)):
        return None  # "for the first time in two years"
    least, most = _count(match)
    return replace(periods.roughly(today, _unit(match), -most, -least), is_ahead=True)


@RULES.on(rf"\b(?:next|coming) {_COUNT} {_UNIT}\b")
def _coming(match: re.Match[str], today: date) -> Period:
    return periods.coming(today, _unit(match), _count(match)[1])


@RULES.on(rf"\b(?:last|past|previous) {_COUNT} {_UNIT}\b")
def _trailing(match: re.Match[str], today: date) -> Period:
    return periods.trailing(today, _unit(match), _count(match)[1])


@RULES.on(rf"\b(?:the last|(?:the|this) past) {_UNIT}\b(?! of| before)")
def _trailing_one(match: re.Match[str], today: date) -> Period:
    return periods.trailing(today, _unit(match), 1)


@RULES.on(rf"\b{_UNIT} (?:before last|(?P<ahead>after next))\b")
def _two_steps(match: re.Match[str], today: date) -> Period:
    return periods.shifted(today, _unit(match), 2 if match["ahead"] else -2)


@RULES.on(rf"\b{_WEEKDAY},? (?:of )?{_WHICH} week\b")
@RULES.on(rf"\b{_WHICH} week(?:'s| on)? {_WEEKDAY}\b")
def _weekday_of_week(match: re.Match[str], today: date) -> Period:
    monday = periods.shifted(today, "week", _STEPS[_which(match)]).start
    return periods.days(monday + timedelta(_weekday_number(match)))


@RULES.on(r"\b(?:this|(?:over|for|on|at|until|till?) the) (?:weekend|wknd)\b(?! of)")
def _weekend(match: re.Match[str], today: date) -> Period:
    return periods.weekend(today)


@RULES.on(r"(?:(?<=end of )the|(?<=rest of )the|\ball) (?P<unit>week|month|year)\b(?! round)")
def _current(match: re.Match[str], today: date) -> Period:
    return periods.shifted(today, _unit(match), 0)


@RULES.on(rf"\b{_WHICH} (?P<unit>weekend|week|wk|month|year|yr)\b(?! of)")
def _relative(match: re.Match[str], today: date) -> Period:
    return periods.shifted(today, _unit(match), _STEPS[_which(match)])


@RULES.on(
    rf"\b(?:(?P<twice>day (?:before|after) )?(?:yesterday|yday|(?P<ahead>{_TOMORROW}))"
    r"|last (?:night|nite))\b"
)
def _near_day(match: re.Match[str], today: date) -> Period:
    step = 1 if match["ahead"] else -1
    return periods.shifted(today, "day", step * (2 if match["twice"] else 1))


@RULES.on(r"\b(?:today|tonight|tonite|2day|this (?:morning|afternoon|evening))\b")
def _today(match: re.Match[str], today: date) -> Period:
    return periods.days(today)


@RULES.on(
    r"\bthe (?P<day>\d{1,2})(?:st|nd|rd|th)\b(?:(?: of)? (?P<which>last|this|next) month"
    r"|(?= ?$| ?[^\w -]| (?:at|and|to|for|in|with|so|but|i|we|btw|until|till?|is|was|of the m)\b))"
)
def _numbered_day(match: re.Match[str], today: date) -> Period:
    """Only before a word that cannot be what is counted, as in "the 14th floor"."""
    if not match["which"]:
        return periods.day_of_month(today, int(match["day"]))
    first = periods.shifted(today, "month", _STEPS[_which(match)]).start
    return periods.days(first.replace(day=int(match["day"])))


@RULES.on(
    rf"\b(?<!\ba )(?<!black )(?<!good )(?:{_WHICH} )?{_WEEKDAY}\b(?! \w*(?:ing|noon|night)s\b)"
)
def _weekday(match: re.Match[str], today: date) -> Period | None:
    is_also_a_word = match["weekday"].lower() in ("mon", "wed", "sat", "sun", "thu")
    if is_also_a_word and not (match["which"] or _DAY_WORD_BEFORE.search(_before(match))):
        return None
    return periods.weekday(today, _weekday_number(match), _which(match))


@RULES.on(r"(?<=\s)((?:19|20)\d\d)\b(?![-/]|[.,]\d| (?:steps|words|dollars|euros|won|days))")
def _bare_year(match: re.Match[str], today: date) -> Period | None:
    before = _before(match)
    if _TIME_WORD_BEFORE.search(before) or _YEAR_BEFORE.search(before):
        return periods.months(int(match[1]), 1, 12)
    opens_range = before.lower().endswith("from ") and _YEAR_AFTER.match(match.string, match.end())
    return periods.months(int(match[1]), 1, 12) if opens_range else None


@RULES.qualifier
def _qualified(period: Period, around: SurroundingText, today: date) -> Period | None:
    """Applies words such as "since", "till", "the week before" and "the end of"."""
    before = around.before
    if week := _WEEK_OF.search(before):
        if week[1] == "last":
            return periods.days(period.end - timedelta(7), 7)
        return periods.days(period.start + timedelta(weeks=_WEEKS.index(week[1])), 7)
    if beside := _BESIDE.search(before):
        length = {"day": 1, "month": 31}.get(beside[1], 7)
        start = period.end if beside[2] == "after" else period.start - timedelta(length)
        return periods.days(start, length)
    if part := _PART.search(before):
        period = periods.part_of(period, _PARTS.get(part[1], part[1]))
        before = before[: part.start()].removesuffix("the ")
    if before.endswith(("since ", "starting ", "as of ")) or around.after.startswith(" onward"):
        return periods.since(period, today)
    if before.endswith(("until ", "till ", " til ", "through ", "thru ")):
        return periods.until(period, today)
    return period if part else None


def _month_is_meant(match: re.Match[str]) -> bool:
    if match["which"]:
        is_capital = match["month"][0].isupper()
        ends_clause = not match.string[match.end() : match.end() + 2].strip().isalpha()
        return _which(match) != "this" or is_capital or ends_clause
    before = _before(match)
    if before.lower().endswith("the "):
        return False
    return bool(
        _TIME_WORD_BEFORE.search(before)
        or _RANGE_BEFORE.search(before)
        or (before.lower().endswith("from ") and _RANGE_AFTER.match(match.string, match.end()))
    )


def _before(match: re.Match[str]) -> str:
    return match.string[max(0, match.start() - 24) : match.start()]


def _unit(match: re.Match[str]) -> str:
    unit = match["unit"].lower()
    return {"wk": "week", "yr": "year"}.get(unit, unit)


def _weekday_number(match: re.Match[str]) -> int:
    return [name[:3] for name in WEEKDAYS].index(match["weekday"][:3].lower())


def _which(match: re.Match[str]) -> str:
    word = (match["which"] or "").lower()
    return _SAME_AS.get(word, word)


def _year(match: re.Match[str], today: date) -> int:
    if match["whose"]:
        return today.year + _STEPS[match["whose"].lower()]
    return int(match["year"]) if match["year"] else 0


def _count(match: re.Match[str]) -> tuple[int, int]:
    """The least and the most that the words could mean."""
    word = match["count"].lower()
    if "couple" in word:
        return 2, 3
    if "few" in word or word == "several":
        return 2, 6
    count = 1 if word in ("a", "an") else int(head_words("number_words").get(word, word))
    return count, count
