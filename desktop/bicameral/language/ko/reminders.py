"""How Korean asks for a reminder, and names a time of day or a repeat."""

import re
from datetime import date, timedelta

from bicameral.base.schedule import WORKDAYS, Repeat, Unit
from bicameral.language.values import periods
from bicameral.language.values.timing import DayPart, Timing, TimingRules, clock_time

_PLEASE = r" ?(?:줘|줭|죠|조|주[세라실시겠]|줄래|줄 ?수 ?있)[가-힣]*"
_REMINDS = (
    rf"(?:리마인[드더]|알림|알람)[을를]? ?(?:좀 )?(?:(?:해|맞춰|설정 ?해|등록 ?해|걸어|보내|울려)?"
    rf"{_PLEASE}|부탁[가-힣]*|설정\W*$|\W*$)|(?:상기 ?시켜|깨워){_PLEASE}"
)
_TELLS = rf"(?:알려|말해|얘기해){_PLEASE}"
# 알려줘 alone asks for information: 내일 날씨 알려줘.
_THEN = r"(?:[시분반뒤후전침녁밤]에|마다) ?"
_REPORTED = (
    rf"(?:[라다자]고 ?(?:내일 |\w요일에? )?|(?:잊지|까먹지) ?않[게도].*|안 ?(?:잊|까먹)게.*|{_THEN}"
    rf"|(?:\d ?시|분 ?[뒤후]).*(?:[는할] ?[거것]|하게|하기) ?)(?:(?:좀|꼭|다시|나한테) )*"
)

RULES = TimingRules(
    request=rf"(?:(?:좀|꼭|다시) )*(?:{_REMINDS}|{_TELLS})",
    firm_request=rf"(?:[^이]라고|(?:잊지|까먹지) ?않게).*(?:{_REMINDS}|{_TELLS})|리마인드 ?해",
    no_request=(
        rf"^(?!.*(?:{_REMINDS}|{_REPORTED}{_TELLS}))"
        r"|뭐|무슨|어떻게|어디|언제|누[가구]|[는은인한]지 |방법"
    ),
    joiner=r"(?:[\s,]|(?<=[가-힣\d])(?:에는|에|엔|쯤|경|부터|까지|날|[와과랑]|이랑))*",
    opening=r"(?:(?:나한테|나에게|저한테|나|아|참|그리고|(?:잊지|까먹지) ?않게)\s+)*",
    closing=(
        r"(?: ?(?:하라고|하는 ?[거것]|할 ?[거것]|하게|(?:잊지|까먹지) ?않(?:게|도록)"
        r"|안 ?(?:잊|까먹)게| 좀| 꼭|나한테|[ㄱ-ㅣ]+))*"
    ),
    waking="깨워|기상|일어나|알람",
)

_COUNTS = "한 두 세 네 다섯 여섯 일곱 여덟 아홉 열 열한 열두".split()  # noqa: SIM905
_TENS = {"오": 5, "십": 10, "십오": 15, "이십": 20, "삼십": 30, "사십": 40, "오십": 50}
_NUMBER = rf"(?:\d{{1,3}}|{'|'.join(reversed(_COUNTS))})"
_MINUTES = rf"(?:\d{{1,3}}|{'|'.join(reversed(_TENS))})"
_LENGTH = (
    rf"(?<!\d)(?=\S)(?:(?P<hours>{_NUMBER}) ?시간 ?(?P<half>반)? ?)?"
    rf"(?:(?P<minutes>{_MINUTES}) ?분)?(?<=[간반분 ])"
)
_WEEKDAYS = "월화수목금토일"
_DAY_LIST = rf"(?P<days>[{_WEEKDAYS}](?:(?:요일)?(?:[,/·과]|이랑|하고)? ?[{_WEEKDAYS}])*(?:요일)?)"
_PARTS: dict[str, DayPart] = {
    "새벽": "dawn",
    "아침": "morning",
    "오전": "morning",
    "점심": "midday",
    "낮": "midday",
    "오후": "afternoon",
    "저녁": "evening",
    "밤": "night",
}
_UNITS: dict[str, Unit] = {
    "시간": "hour",
    "일": "day",
    "주": "week",
    "달": "month",
    "월": "month",
    "개월": "month",
    "년": "year",
}


@RULES.on(rf"(?P<which>매주|격주로?) ?{_DAY_LIST}(?:마다)?(?=[^가-힣]|$|에)")
@RULES.on(rf"(?<![가-힣\d])(?P<which>){_DAY_LIST}(?<!^일)(?<! 일) ?마다")
def _on_weekdays(match: re.Match[str], today: date) -> Timing:
    days = {_WEEKDAYS.index(c) for c in match["days"].replace("요일", "") if c in _WEEKDAYS}
    return Timing(repeat=Repeat("week", 1 + ("격" in match["which"]), tuple(sorted(days))))


@RULES.on(r"(?:매주 )?평일(?:마다)?|주말마다|매주 주말")
def _on_workdays(match: re.Match[str], today: date) -> Timing:
    return Timing(repeat=Repeat("week", 1, WORKDAYS if "평일" in match[0] else (5, 6)))


@RULES.on(r"(?:매달|매월) ?(\d\d?)일")
def _day_of_each_month(match: re.Match[str], today: date) -> Timing:
    return Timing(day=periods.day_of_month(today, int(match[1])), repeat=Repeat("month"))


@RULES.on(rf"(?<![가-힣])(?P<count>)매 ?(?P<unit>{'|'.join(_UNITS)})(?:마다)?")
@RULES.on(rf"(?P<count>{_NUMBER}) ?(?P<unit>{'|'.join(_UNITS)})일? ?(?:마다|에 ?한 ?번씩?)")
def _every_unit(match: re.Match[str], today: date) -> Timing:
    return Timing(repeat=Repeat(_UNITS[match["unit"]], min(99, _number(match["count"]) or 1)))


@RULES.on(rf"(날|{'|'.join(_PARTS)})마다|맨날")
def _every_day(match: re.Match[str], today: date) -> Timing:
    return Timing(part=_PARTS.get(match[1]), repeat=Repeat("day"))


@RULES.on(
    rf"(?<![\d:])(?P<hour>{_NUMBER}) ?시(?![간작험청장계])"
    rf"(?: ?(?:(?P<half>반)(?![가-힣](?<![에쯤까]))|(?P<minute>{_MINUTES}) ?분(?P<to> ?전)?))?"
)
def _hour(match: re.Match[str], today: date) -> Timing | None:
    hour, minute = _number(match["hour"]), 30 if match["half"] else _number(match["minute"])
    if match["to"]:
        hour, minute = hour - 1 or 12, 60 - minute
    return clock_time(hour, minute) if min(hour, minute) >= 0 else None


@RULES.on(r"(?<![\d:])(\d{1,2}):(\d\d)(?!\d)")
def _digits(match: re.Match[str], today: date) -> Timing | None:
    return clock_time(int(match[1]), int(match[2]), is_exact=match[1][0] == "0")


@RULES.on(rf"{_LENGTH} ?(?P<side>뒤|후|있다가|이따가?|전)")
def _delay_or_lead(match: re.Match[str], today: date) -> Timing | None:
    minutes = _number(match["minutes"]) + 30 * bool(match["half"])
    if not (length := timedelta(hours=_number(match["hours"]), minutes=minutes)):
        return None
    return Timing(lead=length) if match["side"] == "전" else Timing(delay=length)


@RULES.on(r"하루 ?전|전날")
def _day_before(match: re.Match[str], today: date) -> Timing:
    return Timing(lead=timedelta(1))


@RULES.on(r"정오|자정")
def _twelve(match: re.Match[str], today: date) -> Timing | None:
    return clock_time(12 if match[0] == "정오" else 24, 0, is_exact=True)


@RULES.on(rf"({'|'.join(_PARTS)})(?=에|엔|쯤| ?때| ?{_NUMBER} ?[시:])(?: ?때)?")
@RULES.on(rf"(?:(?<=[일늘낼레])|(?<=[일늘낼레] ))({'|'.join(_PARTS)})(?= )")
def _part_of_day(match: re.Match[str], today: date) -> Timing:
    return Timing(part=_PARTS[match[1]])


def _number(word: str | None) -> int:
    if word in _COUNTS:
        return _COUNTS.index(word) + 1
    return _TENS.get(word or "") or int(word or 0)
