"""Finds a value that is a secret only because of what was asked before it: "mine is 4821"."""

import re
from collections.abc import Sequence

from bicameral.base.messages import Message, Phrase
from bicameral.language.characters import lowered, plain
from bicameral.language.personal.cues import Cue
from bicameral.wall.checks.credentials import (
    CODE_LABEL,
    KEY,
    KEY_LABEL,
    PASSWORD,
    PASSWORD_LABEL,
    bare_words,
    counts_something,
    is_password,
    is_plain_value,
)
from bicameral.wall.checks.numbers import (
    ACCOUNT,
    CARD,
    IDENTITY,
    IDENTITY_LABEL,
    find_private_number,
    names_another_number,
)
from bicameral.wall.checks.tokens import is_key

STATED_MONEY = Phrase("wall.stated_money", "It says what someone earns or has.")

_MINE_IS, _IT_IS, _HANDS_OVER = Cue("mine_is"), Cue("it_is"), Cue("hands_over")
_PAY = Cue("pay_subject")
# Each subject, with the fewest digits that would be a part of its value.
_NUMBERED = (
    (CODE_LABEL, 3, PASSWORD),
    (PASSWORD_LABEL, 4, PASSWORD),
    (Cue("card_subject"), 4, CARD),
    (Cue("account_subject"), 5, ACCOUNT),
    (IDENTITY_LABEL, 5, IDENTITY),
)
_LONGEST_ANSWER = 160  # characters; in a longer message only what follows "mine is" counts
_ENDS = 200  # of a long reply, only so much of the start and the end sets the subject
_NUMBER = re.compile(r"(?<![\d$€£₩.,:/])\d(?:[ -]?\d){2,24}(?![.,:/]?\d|%)")
_YEAR_OR_DATE = re.compile(r"(?:19|20)\d\d(?:-\d\d?-\d\d?|-(?:19|20)\d\d)?")
_SUM = re.compile(r"\d{2,3} ?k\b|\d,\d{3}|(?<!\d)(?!(?:19|20)[1-9]\d\b)\d{4}|[$€£]\d\d")
_LEADING, _TRAILING = re.compile(r"^\D{0,20}([\d -]{2,30})"), re.compile(r"([\d -]{2,30})\D{0,20}$")


def find_bare_value(plain_text: str, earlier: Sequence[str]) -> Message | None:
    """Why this message, after those, seems to give a password or a private number."""
    if not earlier:
        return None
    before = [lowered(plain(_ends_of(text))) for text in earlier]
    if reason := _split_number(plain_text, before):
        return reason
    low = lowered(plain_text)
    mine = _MINE_IS.search(low)
    if len(plain_text) <= _LONGEST_ANSWER:
        answer = plain_text
    elif mine:
        answer = plain_text[mine.start() : mine.end() + _LONGEST_ANSWER // 2]
    else:
        return None
    subject, low = "\n".join(before), lowered(answer)
    is_given = bool(mine) or len(low.split()) <= 2 or not re.search(r"[^\W\d]{3}", low)
    digits = max(_digit_counts(low, years=is_given), default=0)
    for cue, fewest, reason_for in _NUMBERED:
        if digits >= fewest + (not is_given and fewest < 4) and cue.search(subject):
            return reason_for()
    words = bare_words(answer)
    if PASSWORD_LABEL.search(subject) and (
        any(map(is_password, words)) or _is_plain_password(answer, before)
    ):
        return PASSWORD()
    if KEY_LABEL.search(subject) and any(is_key(word) and is_password(word) for word in words):
        return KEY()
    is_sum = (is_given or _IT_IS.search(low) or len(words) <= 4) and _SUM.search(low)
    return STATED_MONEY() if is_sum and _PAY.search("\n".join(before[-2:])) else None


def _ends_of(text: str) -> str:
    return text if len(text) <= 2 * _ENDS else f"{text[:_ENDS]}\n{text[-_ENDS:]}"


def _digit_counts(low: str, *, years: bool) -> list[int]:
    return [
        sum(map(str.isdigit, number[0]))
        for number in _NUMBER.finditer(low)
        if (years or not _YEAR_OR_DATE.fullmatch(number[0]))
        and not counts_something(number)
        and not names_another_number(low[: number.start()])
    ]


def _is_plain_password(answer: str, before: Sequence[str]) -> bool:
    """An ordinary word counts after "mine is", or alone once a password was asked for."""
    low = lowered(answer)
    asked = all(cue.search("\n".join(before[-2:])) for cue in (PASSWORD_LABEL, _HANDS_OVER))
    lead = _MINE_IS.search(low) or (_IT_IS.search(low) if asked else None)
    words = [word for word in bare_words(answer[lead.end() if lead else 0 :]) if word]
    if lead and len(words) >= 3:
        return (
            all(map(str.isalpha, words)) and sum(map(is_plain_value, words)) >= 3 >= len(words) - 2
        )
    return bool(lead or asked) and len(words) == 1 and is_plain_value(words[0])


def _split_number(plain_text: str, before: Sequence[str]) -> Message | None:
    """A number that is whole only with the digits that ended an earlier message."""
    if start := _LEADING.match(plain_text):
        for end in filter(None, map(_TRAILING.search, before)):
            for joint in " -":
                whole = f"{end[1].strip(' -')}{joint}{start[1].strip(' -')}"
                if reason := find_private_number(whole):
                    return reason
    return None
