"""How English asks for a reminder, and names a time of day or a repeat."""

import re
from datetime import date, timedelta

from bicameral.base.schedule import WORKDAYS, Repeat, Unit
from bicameral.language.lexicon import head_words
from bicameral.language.values import periods
from bicameral.language.values.timing import DayPart, Timing, TimingRules, clock_time

_REMIND = r"(?:re?m[ia]{0,2}n?d|remnid|remidn|rmind|reming|remine|reind)"
_ASKS = (
    rf"\b(?:{_REMIND} ?(?:me|us)|(?:ping|nudge|alert|notify|wake) me"
    r"|(?:set|add|create|make|put|need|want|give me)(?: up| me| in)?(?: an?)? (?:reminder|alarm)"
    r"(?: for)?|^reminder(?: for)?|(?:don'?t|do not) let me forget)\b"
)
RULES = TimingRules(
    request=rf"(?:\b(?:(?:can|could|would|will) (?:you|u) )?(?:please |pl[sz] )?)?{_ASKS}",
    firm_request=rf"{_ASKS}:?(?: (?!of\b)\S+){{0,3}} to\b",
    no_request=(
        rf"{_ASKS}(?: again)?,?(?: (?:of|about))? (?:what|who|where|why|how|which|when|whether)"
        rf"|(?:n'?t|\bnot|\bnever|\bno need to|\bused to|\bforgot to)(?: need to| have to)? {_ASKS}"
        rf"|\b(?:he|she|they|it|that|this|these|those|which|who)(?:'ll| will| would| always)? "
        rf"{_ASKS}|\b(?:how (?:do|can|to)|did (?:you|u))\b.*{_ASKS}"
        r"|\w\w\ws (?:always |often )?remind me of\b"
    ),
    joiner=r"(?:[\s,:@-]|\b(?:on|at|by|the|in|from|starting|around|and|of|this|again)\b)*",
    whole=r"to[mdn]|tm|every|each|at\b|in\b|next|this",
    opening=r"(?:(?:to|later|about|abt|of|that|for|please|pl[sz]|hey|ok|oh|also|and)\b\W*)*",
    closing=r"(?:\W+(?:please|pl[sz]|thanks|thx|ty|ok|so|and))*",
    topic=r"\b(?:for|about|from|of|until|till?) (?:the )?$",
    waking=r"\b(?:wake|alarm|get up|breakfast)\b",
)

_NUMBER = (
    r"(?:\d{1,3}(?:\.\d)?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
    r"|fifteen|twenty|thirty|forty)"
)
_HOUR = r"(?P<hour>\d{1,2}|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)"
_MINUTE = r"(?:[:. ]?(?P<minute>[0-5]\d))?"
_LENGTH = (
    rf"(?:(?P<half>half an? )|(?P<count>{_NUMBER}|an?|the|(?:a )?couple(?: of)?|a few) ?)"
    r"(?P<unit>minutes?|mins?|m|hours?|hrs?|h|days?|weeks?)"
    r"(?:(?P<more> and a half)| ?(?:and )?(?P<minutes>\d\d?) ?(?:minutes?|mins?|m))?\b"
)
_WEEKDAY = r"(?:mon|tue|wed|thu|fri|sat|sun)(?:s|r|rs|(?:s|nes|rs|ur)?days?)?\b"
_FULL_WEEKDAYS = r"(?:mon|tues|wednes|thurs|fri|satur|sun)days\b"
_MORE_WEEKDAYS = rf"(?:(?:,? and |, ?| ?[/&] ?| ){_WEEKDAY})*"
_EVERY = rf"\b(?:every|each|evry) ?(?P<every>other |second |{_NUMBER} ?)?"
_PARTS: dict[str, DayPart] = {
    "morning": "morning",
    "lunch": "midday",
    "lunchtime": "midday",
    "afternoon": "afternoon",
    "evening": "evening",
    "night": "night",
    "bedtime": "night",
}
_UNITS: dict[str, Unit] = {"h": "hour", "d": "day", "w": "week", "m": "month", "y": "year"}
_AT = r"(?:\b(?:at|around|by) ?|@ ?)"
_AFTER_A_CUE = r"(?:(?<=\bme )|(?<=day )|(?<=row )|(?<=tmrw ))"
# After a bare number, these show that it counts something, or is part of an address.
_NOT_AN_HOUR = (
    r"(?![\d%/]|[.,: ]\d{3}|[.,:]\d| (?:\w+ )?(?:st|street|ave|avenue|road|rd|percent|degrees)\b)"
)


@RULES.on(rf"{_EVERY}(?P<days>{_WEEKDAY}{_MORE_WEEKDAYS})")
@RULES.on(rf"\b(?P<every>)(?P<days>{_FULL_WEEKDAYS}{_MORE_WEEKDAYS})")
def _on_weekdays(match: re.Match[str], today: date) -> Timing:
    days = {_weekday_number(word) for word in re.findall(_WEEKDAY, match["days"].lower())}
    return Timing(repeat=Repeat("week", _every(match), tuple(sorted(days))))


@RULES.on(r"\b(?:(?:every|each) (?:week ?day|work ?day|weekend)|weekdays|on weekends)\b")
def _on_workdays(match: re.Match[str], today: date) -> Timing:
    return Timing(repeat=Repeat("week", 1, (5, 6) if "end" in match[0].lower() else WORKDAYS))


@RULES.on(rf"{_EVERY}(?P<unit>hour|hr|day|week|month|year|morning|afternoon|evening|night)s?\b")
def _every_unit(match: re.Match[str], today: date) -> Timing:
    part = _PARTS.get(word := match["unit"].lower())
    return Timing(part=part, repeat=Repeat("day" if part else _UNITS[word[0]], _every(match)))


@RULES.on(r"(?<!the )(?<!\bmy )(?<!our )\b(hourly|daily|(?:bi)?weekly|monthly|yearly|annually)\b")
def _adverb(match: re.Match[str], today: date) -> Timing:
    letter = match[1][0].lower()
    return Timing(repeat=Repeat("week", 2) if letter == "b" else Repeat(_UNITS.get(letter, "year")))


@RULES.on(rf"\b{_LENGTH} (?:before(?:hand)?|earlier|ahead|in advance)\b(?! (?:yes|tom))")
def _lead(match: re.Match[str], today: date) -> Timing:
    return Timing(lead=_length(match))


@RULES.on(rf"\b(?:in|after) (?:about |like )?{_LENGTH}")
@RULES.on(rf"\b{_LENGTH} from now\b")
def _delay(match: re.Match[str], today: date) -> Timing | None:
    length = _length(match)
    if match["unit"][0].lower() in "dw":
        return Timing(day=periods.days(today + length)) if match["count"] != "the" else None
    return Timing(delay=length)


@RULES.on(rf"\b(?P<step>half|(?:a )?quarter) (?P<side>past|to) {_HOUR}(?: ?(?P<half>[ap])m)?\b")
def _by_quarters(match: re.Match[str], today: date) -> Timing | None:
    hour, minute = _hour(match), 30 if match["step"].lower() == "half" else 15
    if match["side"].lower() == "to":
        hour, minute = (hour - 1) % 24 or 12, 60 - minute
    return clock_time(hour, minute, is_exact=bool(match["half"]))


@RULES.on(rf"(?<![\w:.$]){_HOUR}{_MINUTE} ?(?P<half>[ap])(?:\.?m\b\.?|(?<=\d[ap])\b)")
def _with_half(match: re.Match[str], today: date) -> Timing | None:
    return clock_time(_hour(match), int(match["minute"] or 0), is_exact=True)


@RULES.on(r"(?<![\w:.])(?P<hour>\d{1,2}):(?P<minute>\d\d)\b")
@RULES.on(rf"\b{_HOUR}{_MINUTE} ?(?:o'? ?clock|ish)\b")
@RULES.on(rf"{_AFTER_A_CUE}{_AT}{_HOUR}{_MINUTE}\b{_NOT_AN_HOUR}")
@RULES.on(rf"{_AT}{_HOUR}{_MINUTE}\b{_NOT_AN_HOUR}(?! (?!\w+days|thanks|this|tues)\w{{3,}}s\b)")
@RULES.on(
    rf"(?:(?<=day )|(?<=row )|(?<=tmrw )|(?<=tmr )|(?<=night )|(?<=fri )|(?<=der for )"
    rf"|(?<=arm for )){_HOUR}{_MINUTE}(?= to\b| about\b| tom|\W*$)"
)
def _bare_hour(match: re.Match[str], today: date) -> Timing | None:
    return clock_time(
        int(_number(match["hour"])), int(match["minute"] or 0), is_exact=match["hour"][0] == "0"
    )


@RULES.on(r"\b(?:12 )?(noon|midday|midnight)\b")
def _twelve(match: re.Match[str], today: date) -> Timing | None:
    return clock_time(24 if match[1].lower() == "midnight" else 12, 0, is_exact=True)


@RULES.on(r"\b(?:toni(?:ght|te)|this (morning|afternoon|evening))\b")
def _later_today(match: re.Match[str], today: date) -> Timing:
    return Timing(day=periods.days(today), part=_PARTS[(match[1] or "night").lower()])


@RULES.on(
    r"(?:\b(?:in the|at) |(?<=day )|(?<=ow )|(?<=tmrw )|(?<=tmr )|(?<=\b(?:mon|tue|wed|thu|fri"
    rf"|sat|sun) ))({'|'.join(_PARTS)})\b"
)
def _part_of_day(match: re.Match[str], today: date) -> Timing:
    return Timing(part=_PARTS[match[1].lower()])


@RULES.on(r"(?:^|(?<=\bme )|(?<=\d[ap]m ))(mon|wed|thu|sat|sun)\b")
@RULES.on(r"(?<!the )(?<!next )(?<!week )\b(mon|wed|thu|sat|sun)(?= at \d| \d| morning| night|$)")
def _short_weekday(match: re.Match[str], today: date) -> Timing:
    """Beside a time, "sat" is a day."""
    return Timing(day=periods.weekday(today, _weekday_number(match[1].lower()), ""))


@RULES.on(r"(?:\bthe |(?<=every ))(\d\d?)(?:st|nd|rd|th)(?= of (?:every|each|the month)| every)")
def _day_of_each_month(match: re.Match[str], today: date) -> Timing:
    return Timing(day=periods.day_of_month(today, int(match[1])))


@RULES.on(r"(?<![\d/])(\d\d?)/(\d\d?)(?![\d/])")
def _slashed_day(match: re.Match[str], today: date) -> Timing | None:
    """Only where the day can be told from the month."""
    month, day = sorted([int(match[1]), int(match[2])])
    return Timing(day=periods.dated(today, 0, month, day)) if day > 12 else None


def _number(word: str) -> float:
    return float(head_words("number_words").get(word.lower(), word))


def _hour(match: re.Match[str]) -> int:
    hour = int(_number(match["hour"]))
    return hour % 12 + 12 * (match["half"].lower() == "p") if match["half"] and hour <= 12 else hour


def _every(match: re.Match[str]) -> int:
    word = (match["every"] or "1").strip().lower()
    return 2 if word in ("other", "second") else min(99, max(1, int(_number(word))))


def _weekday_number(word: str) -> int:
    return [name[:3] for name in periods.WEEKDAYS].index(word[:3])


def _length(match: re.Match[str]) -> timedelta:
    word = (match["count"] or "0.5").lower()
    vague = {"a": 1, "an": 1, "the": 1, "a few": 3}
    count = 2 if "couple" in word else vague.get(word) or _number(word)
    minutes = {"m": 1, "h": 60, "d": 1440, "w": 10080}[match["unit"][0].lower()]
    count += 0.5 * bool(match["more"])
    return timedelta(minutes=count * minutes + int(match["minutes"] or 0))
