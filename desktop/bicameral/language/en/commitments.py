"""Finds what an English sentence undertakes to do."""

import re

_USERS = re.compile(
    r"\b(?:(?:i|we) (?:still |really |also )?(?:need|have) to"
    r"|(?:i|we) must|i(?:'ve)? (?:got to|gotta)|i promised(?: \w+)? (?:to|i'd)|to-?do:)"
    r" (?!(?:know|say|admit|ask you|understand|be|tell you|have)\b)(?P<task>.{4,})"
    r"|\bi(?:'ll| will) (?P<dated>.{4,}\b(?:by|before|tomorrow|tonight|next week|on \w+day)\b.*)",
    re.IGNORECASE,
)
_ASSISTANTS = re.compile(
    r"^(?:next|then|after that),? i(?:'ll| will) (?P<task>.{4,})"
    r"|^i(?:'ll| will) (?P<dated>.{4,}\b(?:next|later|afterwards))\W*$",
    re.IGNORECASE,
)


def commitment(sentence: str, *, by_user: bool) -> str | None:
    plain = sentence.replace("’", "'")
    if plain.endswith("?"):
        return None
    match = (_USERS if by_user else _ASSISTANTS).search(plain)
    task = (match["task"] or match["dated"]).rstrip(".!? ") if match else ""
    return task[:1].upper() + task[1:] or None
