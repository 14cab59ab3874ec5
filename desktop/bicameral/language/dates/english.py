"""Rules for periods named in English or in digits."""

import re
from datetime import date, timedelta

from bicameral.language.dates import periods
from bicameral.language.dates.periods import MONTHS, Period, Rules
from bicameral.language.lexicon import head_words

RULES = Rules()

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
_UNIT = r"(?P<unit>day|week|month|year)s?"
_WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
_WEEKDAY = f"(?P<weekday>{'|'.join(_WEEKDAYS)})"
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
_RANGE_BEFORE = re.compile(rf"\b{_MONTH} (?:and|to) $", re.IGNORECASE)
_RANGE_AFTER = re.compile(rf" (?:and|to|through|until) {_MONTH}", re.IGNORECASE)
_VERB_AFTER = re.compile(r" (?:be|have|not|well|help|seem|need|take|come|work|go)\b")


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


@RULES.on(rf"\b{_MONTH} (?:the )?{_DAY}(?!:){_YEAR}")
@RULES.on(rf"(?<![\w:.]){_DAY} ?(?:of )?{_MONTH}{_YEAR}")
def _day_of_month(match: re.Match[str], today: date) -> Period | None:
    month, day, year = MONTHS[match["month"][:3].lower()], int(match["day"]), _year(match, today)
    if year:
        return periods.days(date(year, month, day))
    could_be_verb = match["month"] in ("may", "march") and not match["ordinal"]
    if could_be_verb and not re.search(r"(?i)\b(?:on|since|from|by) $", _before(match)):
        return None
    return periods.yearly(lambda year: periods.days(date(year, month, day)), today, "")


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
    if year := _year(match, today):
        return periods.days(date(year, month, day))
    return periods.yearly(lambda year: periods.days(date(year, month, day)), today, _which(match))


@RULES.on(r"\bq([1-4]) (?:of )?((?:19|20)\d\d)\b")
def _quarter(match: re.Match[str], today: date) -> Period:
    return periods.months(int(match[2]), int(match[1]) * 3 - 2, 3)


@RULES.on(rf"\b{_COUNT} {_UNIT} (?:ago|back)\b")
def _ago(match: re.Match[str], today: date) -> Period:
    return periods.roughly(today, match["unit"].lower(), *_count(match))


@RULES.on(rf"\b(?:last|past|previous) {_COUNT} {_UNIT}\b")
def _trailing(match: re.Match[str], today: date) -> Period:
    return periods.trailing(today, match["unit"].lower(), _count(match)[1])


@RULES.on(rf"\b(?:the last|(?:the|this) past) {_UNIT}\b(?! of| before)")
def _trailing_one(match: re.Match[str], today: date) -> Period:
    return periods.trailing(today, match["unit"].lower(), 1)


@RULES.on(rf"\b{_UNIT} before last\b")
def _before_last(match: re.Match[str], today: date) -> Period:
    return periods.shifted(today, match["unit"].lower(), -2)


@RULES.on(rf"\b{_WEEKDAY},? (?:of )?{_WHICH} week\b")
@RULES.on(rf"\b{_WHICH} week(?:'s| on)? {_WEEKDAY}\b")
def _weekday_of_week(match: re.Match[str], today: date) -> Period:
    monday = periods.shifted(today, "week", _STEPS[_which(match)]).start
    return periods.days(monday + timedelta(_WEEKDAYS.index(match["weekday"].lower())))


@RULES.on(rf"\b{_WHICH} (?P<unit>weekend|week|month|year)\b(?! of)")
def _relative(match: re.Match[str], today: date) -> Period:
    return periods.shifted(today, match["unit"].lower(), _STEPS[_which(match)])


@RULES.on(r"\b(?:(?P<twice>day (?:before|after) )?(?P<word>yesterday|tomorrow)|last night)\b")
def _near_day(match: re.Match[str], today: date) -> Period:
    step = 1 if (match["word"] or "").lower() == "tomorrow" else -1
    return periods.shifted(today, "day", step * (2 if match["twice"] else 1))


@RULES.on(r"\b(?:today|tonight|this (?:morning|afternoon|evening))\b")
def _today(match: re.Match[str], today: date) -> Period:
    return periods.days(today)


@RULES.on(rf"\b(?:{_WHICH}|on|since) {_WEEKDAY}\b")
def _weekday(match: re.Match[str], today: date) -> Period:
    period = periods.weekday(today, _WEEKDAYS.index(match["weekday"].lower()), _which(match))
    if match[0].lower().startswith("since"):
        return Period(period.start, today + timedelta(1))
    return period


@RULES.on(r"(?<=\s)((?:19|20)\d\d)\b(?![-/]|[.,]\d| (?:steps|words|dollars|euros|won|days))")
def _bare_year(match: re.Match[str], today: date) -> Period | None:
    before = _before(match)
    if _TIME_WORD_BEFORE.search(before) or re.search(r"(?i)\b(?:year|\d{4} (?:and|to)) $", before):
        return periods.months(int(match[1]), 1, 12)
    return None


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


def _which(match: re.Match[str]) -> str:
    word = (match["which"] or "").lower()
    return _SAME_AS.get(word, word)


def _year(match: re.Match[str], today: date) -> int | None:
    if match["whose"]:
        return today.year + _STEPS[match["whose"].lower()]
    return int(match["year"]) if match["year"] else None


def _count(match: re.Match[str]) -> tuple[int, int]:
    """The least and the most that the words could mean."""
    word = match["count"].lower()
    if "couple" in word:
        return 2, 3
    if "few" in word or word == "several":
        return 2, 6
    count = 1 if word in ("a", "an") else int(head_words("number_words").get(word, word))
    return count, count
