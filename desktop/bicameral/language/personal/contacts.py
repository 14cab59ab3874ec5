"""Finds e-mail addresses, phone numbers, street addresses and birth dates in a text."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from bicameral.language.characters import lowered
from bicameral.language.personal.cues import Cue, cue_lines


class ContactKind(StrEnum):
    EMAIL = "email"
    PHONE = "phone"
    ADDRESS = "address"  # the street, house and flat; the town is left, since answers need it
    POSTCODE = "postcode"
    BIRTH_DATE = "birth_date"


@dataclass(frozen=True)
class Contact:
    kind: ContactKind
    start: int
    end: int
    text: str
    key: str  # the same for each way of writing one value
    sure: bool = True  # otherwise it only has the shape: any date, any seven digits


_PHONE, _BORN, _BIRTHDAY = Cue("phone"), Cue("born"), Cue("birthday")
_OTHER_NUMBER, _LIVES_AT, _POSTCODE = Cue("other_number"), Cue("lives_at"), Cue("postcode")
_ADDRESS, _MAYBE_ADDRESS = Cue("address"), Cue("maybe_address")
_ANNOUNCED_ADDRESS = Cue("announced_address")

_NEAR = 40  # characters between a label and its value
_MAILBOX = r"(?<![a-z\d._%+-])[a-z\d][a-z\d._%+'-]{0,63}"
_HOST = r"[a-z\d][a-z\d-]{0,62}"
_EMAIL = re.compile(rf"{_MAILBOX}@(?:{_HOST}\.){{1,6}}[a-z]{{2,24}}(?![a-z\d-])")
_NOT_MAIL = re.compile(r"^git@|@\dx\.|\.(?:png|jpe?g|svg|gif|webp|js|css|py|service)$")
_DIGIT_GROUPS = re.compile(
    r"(?<![a-z\d+$€£₩#_/=])(?<!\d[.:-])(?:\+ ?|\(\+?(?=\d{1,5}\)))?"
    r"\d(?:(?:[ .-]|\) ?-?| ?\(| - |/)?\d){6,16}"
    r"(?![a-z\d_%]|[.:-]\d|,\d{2,3}\b(?![ .-]\d))"
)
_NORTH_AMERICAN = re.compile(r"(?:1[ .-]?)?(?:\(\d{3}\) ?-?|[2-9]\d\d[ .-])\d{3}[ .-]\d{4}")
_NOT_PHONE = re.compile(
    r"\d{1,3}(?:\.\d{1,3}){3}|(?:\+\d{3})?\d+\.\d+|(?:19|20)\d\d[./ -]\d\d?[./ -]\d\d?(?: \d\d?)?"
    r"|\d\d?[./-]\d\d?[./-](?:19|20)\d\d(?: \d\d?)?|(?:19|20)\d\d ?[ /-] ?(?:19|20)\d\d"
)
# Where a number with no country code, but with a trunk prefix, is looked up.
_REGIONS = ("KR", "GB", "DE", "FR", "AU", "JP", "IN", "IT", "NL", "RU", "BR")
_DELIMITERS = "\t|;,"


def find_contacts(
    text: str, *, this_year: int = 9999, asked: str = "", unsure: bool = False
) -> list[Contact]:
    """In order and apart. `asked` is what came before the text, which a short one may answer.

    With `unsure`, what only has the shape of a contact detail is given too.
    """
    if not re.search(r"[\d@]|\bat\b", text):
        return []
    is_answer = len(text) <= 2 * _NEAR and "\n" not in text
    reading = _Reading(text, lowered(asked[-200:]) if is_answer else "")
    found = [
        *_emails(reading),
        *_addresses(reading),
        *_birth_dates(reading, this_year),
        *_phones(reading),
    ]
    taken = bytearray(len(text))
    chosen = []
    for contact in sorted(found, key=lambda contact: not contact.sure):
        if (unsure or contact.sure) and not any(taken[contact.start : contact.end]):
            taken[contact.start : contact.end] = b"\1" * len(contact.text)
            chosen.append(contact)
    return sorted(chosen, key=lambda contact: contact.start)


class _Reading:
    """A text, with what is needed to tell whether a label applies to a place in it."""

    def __init__(self, text: str, asked: str) -> None:
        self.text, self.low, self._asked = text, lowered(text), asked
        self._lines = self.low.split("\n")
        self._starts = [0, *(match.end() for match in re.finditer("\n", self.low))]
        self._headers: list[tuple[str, list[str]] | None] = []
        for above, line in zip(["", *self._lines], self._lines, strict=False):
            self._headers.append(self._header_for(line, above))

    def contact(self, kind: ContactKind, span: tuple[int, int], key: str, sure: bool) -> Contact:
        return Contact(kind, *span, self.text[slice(*span)], f"{kind}:{key}", sure)

    def before(self, start: int, reach: int = _NEAR) -> str:
        """The words before a place on its line, or the label on the line above."""
        return self.low[max(0, start - reach) : start].rstrip().rpartition("\n")[2]

    def after(self, end: int, reach: int = _NEAR) -> str:
        return self.low[end : end + reach].partition("\n")[0]

    def is_asked_for(self, cue: Cue, start: int) -> bool:
        """By the question that the text answers, or by the heading of its column in a table."""
        line = bisect_right(self._starts, start) - 1
        if header := self._headers[line]:
            delimiter, names = header
            cells = re.sub(r'"[^"]*"', "", self.low[max(self._starts[line], start - 2000) : start])
            return bool(cue.search(names[min(cells.count(delimiter), len(names) - 1)]))
        return bool(cue.search(self._asked))

    def _header_for(self, line: str, above: str) -> tuple[str, list[str]] | None:
        current = self._headers[-1] if self._headers else None
        if current and current[0] in line:
            return current
        for delimiter in _DELIMITERS:
            if delimiter in above and line.count(delimiter) >= above.count(delimiter):
                names = above.split(delimiter)
                if all(len(name) <= 30 and not re.search(r"\d{3}", name) for name in names):
                    return delimiter, names
        return None


def _emails(reading: _Reading) -> Iterator[Contact]:
    low = reading.low
    for match in _EMAIL.finditer(low) if "@" in low else ():
        is_login = re.search(r"://[^\s/]*$", low[max(0, match.start() - 80) : match.start()])
        if not (is_login or _NOT_MAIL.search(match[0])):
            yield reading.contact(ContactKind.EMAIL, match.span(), match[0], True)
    for match in _spelled_email().finditer(low):
        yield reading.contact(ContactKind.EMAIL, match.span(), match[0], True)


@cache
def _spelled_email() -> re.Pattern[str]:
    """As in "ana at mail dot org" and "ana[at]mail.org"."""
    at, dot = ("|".join(cue_lines(name)) for name in ("spelled_at", "spelled_dot"))
    said_dot = rf"(?: ?[\[(](?:{dot})[\])] ?| (?:{dot}) )"
    any_dot = rf"(?:{said_dot}|\.)"
    return re.compile(
        rf"{_MAILBOX}(?:{said_dot}{_HOST})?(?:(?: ?[\[(](?:{at})[\])] ?| @ ){_HOST}"
        rf"(?:{any_dot}[a-z]{{2,12}}){{1,2}}| (?:{at}) {_HOST}(?:{said_dot}[a-z]{{2,3}}){{1,2}})\b"
    )


def _phones(reading: _Reading) -> Iterator[Contact]:
    for run in _DIGIT_GROUPS.finditer(reading.low):
        start, end = run.span()
        # A number may stand straight after another, such as a postcode or a year.
        if inner := _NORTH_AMERICAN.search(run[0]):
            is_whole = not re.search(r"[\d+][.-]?$", run[0][: inner.start()])
            if is_whole and run[0][0] != "+" and run[0][inner.end() : inner.end() + 1] in ("", " "):
                start, end = start + inner.start(), start + inner.end()
        written = reading.low[start:end]
        if written.count("(") != written.count(")") or _NOT_PHONE.fullmatch(written):
            continue
        digits = re.sub(r"\D", "", written)
        key = _national_number(written, digits)
        sure = bool(key) or (len(digits) <= 15 and _is_called_a_phone(reading, start, end))
        yield reading.contact(ContactKind.PHONE, (start, end), key or digits.lstrip("0"), sure)


def _national_number(written: str, digits: str) -> str:
    """The number without its prefixes, if its form alone shows that it is a phone number."""
    if _NORTH_AMERICAN.fullmatch(written):
        return digits[-10:]
    is_international = "+" in written or (written.startswith("00") and " " in written)
    has_trunk = re.match(r"\(?0[1-9]|8 ?\(|\(\d\d\) ?\d{4,5}-", written) and len(digits) >= 9
    if not (is_international or has_trunk):
        return ""
    import phonenumbers

    try:
        if is_international:
            number = phonenumbers.parse(written.replace("(+", "+("), "GB")
            return str(number.national_number) if phonenumbers.is_possible_number(number) else ""
        numbers = (phonenumbers.parse(digits, region) for region in _REGIONS)
        for number in numbers if written != digits or len(digits) <= 11 else ():
            # Grouped digits need only the right length: a mistyped number is still someone's.
            is_grouped = written != digits and phonenumbers.is_possible_number(number)
            if is_grouped or phonenumbers.is_valid_number(number):
                return digits[1:] if digits[0] in "08" else digits
    except phonenumbers.NumberParseException:
        pass
    return ""


def _is_called_a_phone(reading: _Reading, start: int, end: int) -> bool:
    before = reading.before(start)
    if labels := list(_PHONE.finditer(before)):
        between = before[labels[-1].end() :]
        about_another = _OTHER_NUMBER.search(between) or _OTHER_NUMBER.ends(
            re.sub(r"\w+\W*$", "", labels[-1][0]) if " " in labels[-1][0] else ""
        )
        return not about_another and not re.search(r"[.!?] |[$€£]", between)
    return bool(_PHONE.search(reading.after(end, 16))) or reading.is_asked_for(_PHONE, start)


def _addresses(reading: _Reading) -> Iterator[Contact]:
    low = reading.low
    found = [(match.span(), True) for match in _ADDRESS.finditer(low)]
    for match in _MAYBE_ADDRESS.finditer(low):
        start, end = match.span()
        words = re.findall(r"[^\W\d]+", reading.text[start:end])
        is_name = all(word[0].isupper() for word in words if len(word) > 2)
        is_announced = _LIVES_AT.search(reading.before(start)) or reading.is_asked_for(
            _LIVES_AT, start
        )
        found.append((match.span(), bool(is_name or is_announced or _postcode(reading, end))))
    for label in _LIVES_AT.finditer(low):
        gap = re.match(r"(?: is|[^\s\da-z]{1,2})?:? ", low[label.end() : label.end() + 6])
        named = _ANNOUNCED_ADDRESS.match(low, label.end() + gap.end()) if gap else None
        if named and not reading.text[slice(*named.span())].islower():
            found.append((named.span(), True))
    for (start, end), sure in found:
        if low[start].isdigit() and re.search(r"[\d$€£][.,:]?$", low[max(0, start - 2) : start]):
            continue  # the end of a sum or a time
        key = re.sub(r"\W", "", low[start:end])
        yield reading.contact(ContactKind.ADDRESS, (start, end), key, sure)
        if sure and (code := _postcode(reading, end) or _postcode_before(reading, start)):
            yield reading.contact(ContactKind.POSTCODE, code.span(), code[0].replace(" ", ""), True)


def _postcode(reading: _Reading, end: int) -> re.Match[str] | None:
    """One that follows a street with only the names of places between."""
    for code in _POSTCODE.finditer(reading.low, end, end + _NEAR + 20):
        between = reading.low[end : code.start()]
        is_alone = not re.match(r"[.,-]?\d", reading.low[code.end() : code.end() + 2])
        if (
            is_alone
            and len(between.split()) <= 5
            and not re.search(r"[\d$€£!?:]|\w{4}\. ", between)
        ):
            return code
    return None


def _postcode_before(reading: _Reading, start: int) -> re.Match[str] | None:
    """East Asian addresses start with theirs."""
    if reading.low[start].isascii():
        return None
    codes = _POSTCODE.finditer(reading.low, max(0, start - 24), start)
    return next(
        (code for code in codes if code.start() and reading.low[code.start() - 1] in "(〒"), None
    )


def _birth_dates(reading: _Reading, this_year: int) -> Iterator[Contact]:
    for match in _date_pattern().finditer(reading.low):
        if not (date := _date_in(match[0], this_year)):
            continue
        start, end = match.span()
        year, month_and_day = date
        before = re.split(r"[!?]|(?<=\w{4})\. ", reading.before(start, _NEAR + 20))[-1]
        after = re.split(r"[!?]|\. ", reading.after(end))[0]
        dates_a_note = before.endswith("(") and re.fullmatch(r"\d{4}-\d\d-\d\d", match[0])
        is_past = year < this_year - 1 or this_year == 9999
        is_first = not re.search(r"\d{4}", _after_last(_BORN, before))
        sure = (
            (_BORN.search(before) and is_first)
            or _BORN.search(reading.low[end - 1 : end + 8])
            or reading.is_asked_for(_BORN, start)
            or (is_past and (_BIRTHDAY.search(before) or reading.is_asked_for(_BIRTHDAY, start)))
            or (is_past and not dates_a_note and _is_named_after(after))
        )
        key = f"{year}/{month_and_day}"
        yield reading.contact(ContactKind.BIRTH_DATE, (start, end), key, bool(sure))


def _after_last(cue: Cue, text: str) -> str:
    return text[max((label.end() for label in cue.finditer(text)), default=0) :]


def _is_named_after(after: str) -> bool:
    """As in "… is my birthday", unless the label goes with a date of its own."""
    return bool(_BORN.search(after) or _BIRTHDAY.search(after)) and not re.search(r"\d", after)


@cache
def _months() -> list[re.Pattern[str]]:
    names = zip(*(line.split() for line in cue_lines("months")), strict=True)
    return [re.compile(rf"(?<![^\W\d])(?:{'|'.join(month)})(?![^\W\d])") for month in names]


@cache
def _date_pattern() -> re.Pattern[str]:
    month = f"(?:{'|'.join('|'.join(line.split()) for line in cue_lines('months'))})\\.?"
    filler = f"(?: ?(?:{'|'.join(cue_lines('date_filler'))})(?![a-z])){{0,2}}"
    y, m, d = ("|".join(cue_lines(f"{part}_mark")) for part in ("year", "month", "day"))
    year = r"(?:(?:19|20)\d\d|'?\d\d(?!:))"
    return re.compile(
        r"(?<![a-z\d./-])(?:"
        r"(?:19|20)\d\d(?:-\d\d?-|/\d\d?/|\. ?\d\d?\. ?)\d\d?"
        rf"|\d\d?(?:-\d\d?-|/\d\d?/|\. ?\d\d?\. ?){year}"
        rf"|\d\d?{filler}\.?[ -]?{month}{filler},?[ -]?{year}"
        rf"|{month} (?:the )?\d\d?{filler},? {year}"
        rf"|(?:19|20)?\d\d ?(?:{y}) ?\d\d? ?(?:{m}) ?\d\d? ?(?:{d})"
        r"|(?:19|20)?\d\d(?:0[1-9]|1[0-2])[0-3]\d"
        r")(?!\d|[./-]\d)"
    )


def _date_in(written: str, this_year: int) -> tuple[int, str] | None:
    """The year, and the month with the day. 03/04 is in March, and 03.04 in April."""
    if written.isdigit():
        year, month, day = int(written[:-4]), int(written[-4:-2]), int(written[-2:])
    elif len(numbers := [int(number) for number in re.findall(r"\d+", written)]) == 2:
        day, year = numbers
        month = next((n for n, name in enumerate(_months(), 1) if name.search(written)), 0)
    elif numbers[0] > 31 or not written[-1].isdigit():
        year, month, day = numbers
    else:
        month, day, year = numbers
        if month > 12 or ("." in written and day <= 12):
            month, day = day, month
    if year < 100:
        year += 2000 if 2000 + year <= min(this_year, 2030) else 1900
    return (year, f"{month}/{day}") if 1 <= month <= 12 and 1 <= day <= 31 else None
