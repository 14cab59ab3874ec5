"""Finds the dates that people write in notes, headings and file names."""

import re

WRITTEN_DATE = re.compile(
    r"\d{4} ?[-/.년] ?\d{1,2} ?[-/.월] ?\d{1,2}(?!\d)일?(?:[ T]\d\d:\d\d(?::\d\d)?)?"
    r"|\d{1,2}([-/.])\d{1,2}\1\d{4}"
    r"|(?:[A-Z][a-z]{2,8}\.? \d{1,2}(?:st|nd|rd|th)?,?|\d{1,2} [A-Z][a-z]{2,8}) \d{4}"
)
# The time of a message, as a phone writes it in any region.
TIME_STAMP = (
    r"(?P<day>\d{1,4}[-/.년] ?\d{1,2}[-/.월] ?\d{1,4})[.일]?,? (?:[^\W\d]{1,5}\.? )??"
    r"(?P<before>오전|오후|上午|下午|午前|午後)? ?(?P<hour>\d{1,2})[:.](?P<minute>\d\d)"
    r"(?:[:.](?P<second>\d\d))?(?: ?(?P<after>[AaPp])\.? ?[Mm]\.?)?"
)

_COMPACT = re.compile(r"(?<!\d)((?:19|20)\d\d)(0[1-9]|1[0-2])([0-3]\d)(?:\d{4}|\d{6})?(?!\d)")


def with_plain_dates(name: str) -> str:
    """A file's name, with 20240312 and 2024_03_12 written as 2024-03-12."""
    return re.sub(r"(?<=\d)_(?=\d)", "-", _COMPACT.sub(r"\1-\2-\3", name))


def clock_time(stamp: re.Match[str]) -> str:
    """The time of a TIME_STAMP, on a 24-hour clock."""
    hour, half = int(stamp["hour"]), stamp["before"] or stamp["after"]
    if half:
        hour = hour % 12 + 12 * (half in ("p", "P", "오후", "下午", "午後"))
    return f"{hour:02}:{stamp['minute']}:{stamp['second'] or '00'}"
