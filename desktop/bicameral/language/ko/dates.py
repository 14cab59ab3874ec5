"""Rules for periods named in Korean. They need no morpheme analysis, so Kiwi stays unloaded."""

import re
from dataclasses import replace
from datetime import date, timedelta

from bicameral.language.lexicon import head_words
from bicameral.language.values import periods
from bicameral.language.values.periods import Period, PeriodRules, SurroundingText

RULES = PeriodRules(
    joiners=("부터|에서",),
    habits=("매주|매달|매월|매년|매일|마다|보통|항상|생일[은이]|기념일[은이]",),
)

DAY_COUNTS = {"하루": 1, "이틀": 2, "사흘": 3, "나흘": 4, "닷새": 5, "열흘": 10, "보름": 15}

_START = r"(?<![가-힣\d])"
_YEARS = {
    "재작년": -2,
    "작년": -1,
    "지난해": -1,
    "올해": 0,
    "올": 0,
    "금년": 0,
    "내년": 1,
    "내후년": 2,
}
_YEAR = rf"(?P<year>(?:19|20)\d\d ?년도?|\d\d년|{'|'.join(_YEARS)})"
_STEPS = {
    "지지난": -2,
    "저저번": -2,
    "지난": -1,
    "저번": -1,
    "이번": 0,
    "다음": 1,
    "담": 1,
    "다다음": 2,
}
_STEPS |= {"요번": 0, "돌아오는": 1}
_WHICH = rf"(?P<which>{'|'.join(_STEPS)})"
_DAYS = {
    "그끄저께": -3,
    "그저께": -2,
    "그제": -2,
    "엊그제": -2,
    "어제": -1,
    "어저께": -1,
    "어젯밤": -1,
}
_DAYS |= {"간밤": -1, "오늘": 0, "내일": 1, "모레": 2, "내일모레": 2, "낼모레": 2, "글피": 3}
_UNITS = {"일": "day", "주": "week", "주일": "week", "달": "month", "개월": "month", "년": "year"}
_SINO = "일이삼사오육칠팔구십"
_SPAN = (
    rf"(?:(?P<days>{'|'.join(DAY_COUNTS)}|며칠)"
    rf"|(?P<count>\d{{1,4}}|[{_SINO}]|한|두|세|석|네|넉|다섯|여섯|일곱|여덟|아홉|열|몇) ?"
    r"(?P<unit>주일|개월|[일주달년]))"
)
_SEASONS = {"봄": (3, 3), "여름": (6, 3), "가을": (9, 3), "겨울": (12, 3)}
_SEASONS |= {"상반기": (1, 6), "하반기": (7, 6)}
_WEEKDAYS = "월화수목금토일"
_PARTS = {"초": "early", "중순": "middle", "말": "late"}
_PART = re.compile(r" ?(초|중순|말)(?=[에쯤의엔]|부터|까지|\W|$)")
# A particle or the end of the word: 지난 주제 and 다음 달리기 name no time.
_END = r"(?=[^가-힣]|$|[에엔은는도의만쯤중초말]|부터|까지|동안|이[랑었나야]|였|랑|보다)"


@RULES.on(rf"{_START}(?:(?:{_YEAR}|{_WHICH}) ?)?(?P<month>\d{{1,2}})월(?: ?(?P<day>\d{{1,2}})일)?")
def _month_or_day(match: re.Match[str], today: date) -> Period:
    year = _year(match["year"], today) if match["year"] else 0
    return periods.dated(today, year, int(match["month"]), int(match["day"] or 0), _which(match))


@RULES.on(rf"{_START}(?:{_YEAR}|{_WHICH}) ?(?P<season>{'|'.join(_SEASONS)})")
def _season(match: re.Match[str], today: date) -> Period:
    month, length = _SEASONS[match["season"]]
    if match["year"] and match["year"] != "올":
        return periods.months(_year(match["year"], today), month, length)
    which = _which(match) or "this"
    return periods.yearly(lambda year: periods.months(year, month, length), today, which)


@RULES.on(rf"{_START}{_SPAN}(?: ?(?:쯤|정도))? ?전{_END}")
def _ago(match: re.Match[str], today: date) -> Period:
    return periods.roughly(today, *_span(match))


@RULES.on(rf"{_START}{_SPAN} ?(?:(?:뒤|후){_END}|있다가|있으면)")
def _ahead(match: re.Match[str], today: date) -> Period:
    unit, least, most = _span(match)
    return replace(periods.roughly(today, unit, -most, -least), is_ahead=True)


@RULES.on(rf"{_START}앞으로 ?{_SPAN}")
def _coming(match: re.Match[str], today: date) -> Period:
    unit, _, most = _span(match)
    return periods.coming(today, unit, most)


@RULES.on(rf"{_START}(?:지난|최근) ?{_SPAN}")
def _trailing(match: re.Match[str], today: date) -> Period:
    unit, _, most = _span(match)
    return periods.trailing(today, unit, most)


@RULES.on(rf"{_START}{_WHICH} ?주 ?(?P<weekday>[{_WEEKDAYS}])요일")
def _weekday_of_week(match: re.Match[str], today: date) -> Period:
    monday = periods.shifted(today, "week", _STEPS[match["which"]]).start
    return periods.days(monday + timedelta(_WEEKDAYS.index(match["weekday"])))


@RULES.on(rf"{_START}{_WHICH} ?달 ?(?P<day>\d{{1,2}})일")
def _day_of_relative_month(match: re.Match[str], today: date) -> Period:
    first = periods.shifted(today, "month", _STEPS[match["which"]]).start
    return periods.days(first.replace(day=int(match["day"])))


@RULES.on(rf"{_START}(?:이번 ?)?주말{_END}")
def _weekend(match: re.Match[str], today: date) -> Period | None:
    if re.search(rf"(?:{'|'.join(_STEPS)}) ?(?:주 )?$", match.string[: match.start()][-8:]):
        return None
    return periods.weekend(today)


@RULES.on(rf"{_START}{_WHICH} ?(?P<unit>(?:주 )?주말|주|달){_END}")
def _relative(match: re.Match[str], today: date) -> Period:
    return periods.shifted(today, _UNITS.get(match["unit"], "weekend"), _STEPS[match["which"]])


@RULES.on(rf"{_START}(?:{'|'.join(sorted(_DAYS)[::-1])})(?!날|서?야)")
def _near_day(match: re.Match[str], today: date) -> Period:
    return periods.shifted(today, "day", _DAYS[match[0]])


@RULES.on(rf"{_START}(?<![을를] )낼(?![가-힣]| (?:수|거|것|게|때|돈|줄))")
def _tomorrow_for_short(match: re.Match[str], today: date) -> Period:
    """낼 is also a form of the verb 내다."""
    return periods.shifted(today, "day", 1)


@RULES.on(rf"{_START}(?<!주 )(?<!주에 )(?P<day>\d{{1,2}})일(?=에(?! ?한 ?번)| ?날|까지|부터)")
def _numbered_day(match: re.Match[str], today: date) -> Period:
    return periods.day_of_month(today, int(match["day"]))


@RULES.on(rf"{_START}(?<!매주 )(?:{_WHICH} ?)?(?P<weekday>[{_WEEKDAYS}])요일(?!마다)")
def _weekday(match: re.Match[str], today: date) -> Period:
    return periods.weekday(today, _WEEKDAYS.index(match["weekday"]), _which(match))


@RULES.on(rf"{_START}{_YEAR}(?!생|째| ?동안)")
def _whole_year(match: re.Match[str], today: date) -> Period | None:
    # 올 alone is a verb, and 10년 alone is a length of time.
    if match["year"] == "올" or re.fullmatch(r"\d\d년", match["year"]):
        return None
    return periods.months(_year(match["year"], today), 1, 12)


@RULES.qualifier
def _qualified(period: Period, around: SurroundingText, today: date) -> Period | None:
    """Applies 초, 중순 and 말, then 부터 and 까지."""
    after = around.after
    if part := _PART.match(after):
        period, after = periods.part_of(period, _PARTS[part[1]]), after[part.end() :]
    if after.lstrip().startswith(("부터", "이후")):
        return periods.since(period, today)
    if after.lstrip().startswith("까지"):
        return periods.until(period, today)
    return period if part else None


def _which(match: re.Match[str]) -> str:
    if not match["which"]:
        return ""
    step = _STEPS[match["which"]]
    return "last" if step < 0 else "next" if step > 0 else "this"


def _year(word: str, today: date) -> int:
    if word in _YEARS:
        return today.year + _YEARS[word]
    year = int(word.rstrip("년도 "))
    if year < 100:
        year += 2000 if year <= today.year % 100 + 10 else 1900
    return year


def _span(match: re.Match[str]) -> tuple[str, int, int]:
    """The unit, and the least and most of it that the words could mean."""
    word = match["days"] or match["count"]
    unit = "day" if match["days"] else _UNITS[match["unit"]]
    if word in ("며칠", "몇"):
        return unit, 2, 6
    count = DAY_COUNTS.get(word) or _SINO.find(word) + 1
    count = count or int(head_words("number_words").get(word, word))
    return unit, count, count
