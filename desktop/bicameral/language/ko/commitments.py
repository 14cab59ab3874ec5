"""Finds what a Korean sentence undertakes to do."""

import re

_UNDERTAKES = re.compile(
    r"[가-힣]야\s?(?:해|돼|함|됨|한다|된다|합니다|겠다|겠어|지)요?[.!~]*$"
    r"|기로 (?:약속)?했"
)


def commitment(sentence: str, *, by_user: bool) -> str | None:
    undertakes = by_user and not sentence.endswith("?") and _UNDERTAKES.search(sentence)
    return sentence.rstrip(".! ") if undertakes else None
