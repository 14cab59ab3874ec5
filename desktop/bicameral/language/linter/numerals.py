"""Turns digits, number words and Korean numerals into one spelling of their value."""

import re
from decimal import Decimal

from bicameral.language.ko.dates import DAY_COUNTS
from bicameral.language.lexicon import head_words
from bicameral.language.linter import vocabulary
from bicameral.language.linter.tokens import Kind, Token
from bicameral.language.periods import MONTH_NAMES

_SCALES = {"dozen": 12, "hundred": 100, "thousand": 1000, "grand": 1000, "million": 10**6}
_SCALES |= {"billion": 10**9, "십": 10, "백": 100, "천": 1000, "만": 10**4, "억": 10**8}
_SINO_DIGITS = "영일이삼사오육칠팔구"
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_ORDINAL_VALUES = {word: value for value, word in enumerate(_ORDINALS.split(), start=1)}
_ORDINAL_VALUES |= {"twentieth": 20, "thirtieth": 30, "첫째": 1, "둘째": 2, "셋째": 3, "넷째": 4}
_WITH_UNIT = {"once": (1, "times"), "twice": (2, "times"), "noon": (12, "pm")}
_WITH_UNIT |= {
    "midnight": (12, "am"),
    "정오": (12, "시"),
    "자정": (12, "시"),
    "일주일": (1, "week"),
}
_WITH_UNIT |= {word: (count, "day") for word, count in DAY_COUNTS.items()}
_OFTEN_NOT_COUNTS = frozenset(["one", "once", "first", "한", "하나", "하루", "일주일", "둘"])
_DIGITS = re.compile(r"-?\d+(?:,\d{3})*(?:\.\d+)?")
_CLOCK = re.compile(r"(\d{1,2}):(\d\d)")
_ISO_DATE = re.compile(r"(\d{4})-(0[1-9]|1[0-2])-(\d\d)")
_CURRENCY_SIGNS = frozenset("$€£₩¥")


def with_numbers(tokens: list[Token]) -> list[Token]:
    """Replace each run of numerals by one NUMBER token that knows its unit."""
    result: list[Token] = []
    at = 0
    while at < len(tokens):
        end = _run_end(tokens, at)
        numbers = [_number(tokens[at:end])] if end > at else _special(tokens, at)
        at = max(end, at + 1)
        if not numbers:
            result.append(tokens[at - 1])
            continue
        if result and result[-1].form in _CURRENCY_SIGNS:
            numbers[0].unit = vocabulary.units()[result.pop().form]
        result += numbers
        _take_unit(numbers, tokens[at : at + 3])
    return result


def _parts(token: Token) -> list[Decimal | str]:
    """A numeral as values and scale words; empty for any other token."""
    form = token.form
    if _DIGITS.fullmatch(form) and len(form) < 25:
        return [Decimal(form.replace(",", ""))]
    if token.tag not in ("", "NR", "MM") or token.kind is Kind.NAME:
        return []
    words = head_words("number_words")
    if form in words:
        return [Decimal(words[form])]
    if form in _SCALES:
        return [form]
    if token.tag == "NR" and all(letter in _SINO_DIGITS or letter in _SCALES for letter in form):
        return [s if s in _SCALES else Decimal(_SINO_DIGITS.index(s)) for s in form]
    for cut in range(1, len(form)) if token.tag else ():
        if form[:cut] in words and form[cut:] in words:  # 스물다섯
            return [Decimal(words[form[:cut]]) + Decimal(words[form[cut:]])]
    return []


def _run_end(tokens: list[Token], start: int) -> int:
    end = start
    while end < len(tokens) and end - start < 12:
        token = tokens[end]
        previous = tokens[end - 1] if end > start else None
        following = tokens[end + 1] if end + 1 < len(tokens) else None
        if previous and following and token.form in ("-", "and") and _parts(following):
            spelled = following.form.isalpha() and _continues(previous, following)
            if not spelled or (token.form == "and" and previous.form not in _SCALES):
                break
            end += 2
        elif _parts(token) and (not previous or _continues(previous, token)):
            end += 1
        else:
            break
    return end


def _continues(previous: Token, token: Token) -> bool:
    last, first = _parts(previous)[-1], _parts(token)[0]
    if isinstance(last, str) or isinstance(first, str):
        return True
    spelled = previous.form.isalpha() and token.form.isalpha()
    return spelled and last >= 10 and last % 10 == 0 and first < 10


def _number(run: list[Token]) -> Token:
    total = group = pending = Decimal(0)
    for part in (part for token in run for part in _parts(token)):
        if isinstance(part, Decimal):
            pending += part
        elif _SCALES[part] >= 1000 and part != "천":
            total += ((group + pending) or 1) * _SCALES[part]
            group = pending = Decimal(0)
        else:
            group += (pending or 1) * _SCALES[part]
            pending = Decimal(0)
    written = ("" if run[0].tag else " ").join(token.text for token in run).replace(" - ", "-")
    # Zeros in front matter in a PIN or a phone number.
    is_code = len(run) == 1 and re.fullmatch(r"0\d{2,}", written)
    return _token(written, written if is_code else f"{(total + group + pending).normalize():f}")


def _special(tokens: list[Token], at: int) -> list[Token]:
    """Times, ISO dates, ordinals and words such as "twice"."""
    token = tokens[at]
    form, before = token.form, [earlier.form for earlier in tokens[max(0, at - 2) : at]]
    if clock := _CLOCK.fullmatch(form):
        hour, minute = int(clock[1]), int(clock[2])
        afternoon = 12 < hour < 24
        hours = _token(form, hour - 12 if afternoon else hour, "pm" if afternoon else "")
        return [hours, _token(form, minute)] if minute else [hours]
    if day := _ISO_DATE.fullmatch(form):
        name = MONTH_NAMES[int(day[2]) - 1]
        month = _token(form, int(day[2]), "월") if token.tag else Token(form, name, name, Kind.DATE)
        return [_token(form, day[1]), month, _token(form, int(day[3]))]
    if form in _WITH_UNIT:
        return [_token(token.text, *_WITH_UNIT[form])]
    if form in _ORDINAL_VALUES and not (form == "second" and at and _parts(tokens[at - 1])):
        return [_token(token.text, _ORDINAL_VALUES[form])]
    if form == "반" and before[-1:] in (["시"], ["시간"]):
        return [_token(form, 30, "minute")]
    if form == "half" and "hour" in [later.form for later in tokens[at + 1 : at + 3]]:
        return [_token(token.text, 30, "minute")]
    if form[0].isdigit():  # a version, an address or a very long number
        return [_token(token.text, form)]
    return []


def _take_unit(numbers: list[Token], following: list[Token]) -> None:
    words = [token for token in following if token.form != "-"]
    if not words:
        return
    word, number = words[0], numbers[0]
    if word.kind is Kind.DATE and number.form == "first":
        number.optional = False  # the first Sunday
    if word.form == "k":  # five kilometres or five thousand
        number.senses |= {f"#{Decimal(number.key[1:]) * 1000:.0f}"} if _parts(number) else set()
        word.kind = Kind.GRAMMAR
    elif word.form in ("st", "nd", "rd", "th", "킬로", "키로"):
        word.kind = Kind.GRAMMAR
    elif word.form in vocabulary.units() and word.tag not in ("MM", "JX", "EC"):
        number.unit = number.unit or vocabulary.units()[word.form]
        word.kind = Kind.GRAMMAR


def _token(text: str, value: int | str, unit: str = "") -> Token:
    key, form = f"#{value}", text.lower()
    optional = form in _OFTEN_NOT_COUNTS
    return Token(
        text, form, key, Kind.NUMBER, senses=frozenset([key]), unit=unit, optional=optional
    )
