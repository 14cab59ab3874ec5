"""Joins the numerals of a sentence into one token for each number, which knows its unit."""

import re
from collections.abc import Callable, Iterator
from decimal import Decimal

from bicameral.language.generic import vocabulary
from bicameral.language.generic.tokens import Token, TokenKind
from bicameral.language.lexicon import word_rows, word_set

_DIGITS = re.compile(r"-?(?!0\d\d)\d{1,20}(?:,\d{3})*(?:\.\d+)?")  # zeros in front make a code
_CLOCK = re.compile(r"(\d{1,2}):(\d\d)")
_LONGEST = 12  # numerals in one number


def with_numbers(
    tokens: list[Token], spelled: Callable[[Token], list[int]], *, myriads: bool
) -> list[Token]:
    """`spelled` gives the values of a number word, with a scale such as "hundred" as -100."""

    def parts(token: Token) -> list[Decimal | int]:
        is_digits = _DIGITS.fullmatch(token.form)
        return [Decimal(token.form.replace(",", ""))] if is_digits else [*spelled(token)]

    result: list[Token] = []
    at = 0
    while at < len(tokens):
        run, values = [tokens[at]], parts(tokens[at])
        for token in tokens[at + 1 : at + _LONGEST] if values else ():
            if not _continues(values[-1], parts(token)):
                break
            run, values = [*run, token], values + parts(token)
        at += len(run)
        written = ("" if run[0].tag else " ").join(token.text for token in run)
        numbers = [number(written, _total(values, myriads))] if values else [*_special(run[0])]
        if numbers and result and result[-1].form in ("$", "€", "£", "₩", "¥"):
            numbers[0].unit = vocabulary.unit(result.pop().form)
        following = next((token for token in tokens[at : at + 2] if token.form != "-"), None)
        if numbers and following and following.tag not in ("MM", "JX", "EC"):
            _take_unit(numbers[0], following)
        result += numbers or run
    return result


def number(text: str, value: object, unit: str = "") -> Token:
    optional = text.lower() in word_set("linter/vague_numbers")
    return Token(text, text.lower(), f"#{value}", TokenKind.NUMBER, unit=unit, optional=optional)


def _is_scale(value: Decimal | int) -> bool:
    return isinstance(value, int) and value < 0


def _continues(last: Decimal | int, values: list[Decimal | int]) -> bool:
    if not values or _is_scale(last) or _is_scale(values[0]):
        return bool(values)
    return isinstance(last + values[0], int) and last >= 10 and not last % 10 and values[0] < 10


def _total(values: list[Decimal | int], myriads: bool) -> str:
    total = group = pending = Decimal(0)
    for value in values:
        if not _is_scale(value):
            pending += value
        elif -value >= (10_000 if myriads else 1000):
            total += ((group + pending) or 1) * -value
            group = pending = Decimal(0)
        else:
            group += (pending or 1) * -value
            pending = Decimal(0)
    return f"{(total + group + pending).normalize():f}"


def _special(token: Token) -> Iterator[Token]:
    """Times, codes, ordinals and words such as "twice"."""
    if clock := _CLOCK.fullmatch(token.form):
        hour, minute = int(clock[1]), int(clock[2])
        yield number(token.text, hour - 12, "pm") if 12 < hour < 24 else number(token.text, hour)
        yield from [number(token.text, minute)] if minute else []
    elif token.form[0].isdigit():
        yield number(token.text, token.form)
    else:
        rows = word_rows("linter/numerals")
        yield from (number(token.text, *rest) for word, *rest in rows if word == token.form)


def _take_unit(counted: Token, word: Token) -> None:
    if word.kind is TokenKind.DATE:
        counted.optional = False  # the first Sunday
    elif word.form == "k":  # five kilometres or five thousand
        counted.senses |= {f"{counted.key}000"}
    elif unit := vocabulary.unit(word.form):
        counted.unit, word.kind = counted.unit or unit, TokenKind.GRAMMAR
