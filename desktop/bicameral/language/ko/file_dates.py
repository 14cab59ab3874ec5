"""Rewrites a date as Korean apps export it, 2024년 3월 5일 오후 3시, in digits and signs."""

import re

_MONTH = re.compile(r"(\d{4}) ?년 ?(\d{1,2}) ?월")
_DAY = re.compile(r"^(\d{4}) ?[-/.년:] ?(\d{1,2}) ?[-/.월:] ?(\d{1,2})(?!\d) ?[일.]?,?")
_WEEKDAY = re.compile(r"\(?[월화수목금토일]요일\)?|\([월화수목금토일]\)")
_TIME = re.compile(
    r"(오전|오후)? ?(?<![\d:])(\d{1,2}) ?[시:] ?(?:(\d{1,2}) ?[분:]? ?)?(?:(\d{1,2}) ?초?)?$"
)


def in_digits(written: str) -> str:
    if month := _MONTH.fullmatch(written):
        return f"{month[1]}-{month[2]}-1"
    written = _DAY.sub(r"\1-\2-\3 ", _WEEKDAY.sub("", written))
    return _TIME.sub(_clock, written.strip(" ,")).strip()


def _clock(time: re.Match[str]) -> str:
    hour, minute, second = (int(part or 0) for part in time.groups()[1:])
    if time[1]:
        hour = hour % 12 + (12 if time[1] == "오후" else 0)
    return f" {hour}:{minute}:{second}"
