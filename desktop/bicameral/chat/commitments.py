"""Finds what someone has undertaken to do, and whether a model could go on with it unattended."""

import re

from bicameral.intake.pasted import own_lines
from bicameral.language.words import sentences

MOST_PER_MESSAGE = 3
LONGEST = 200

_USERS = re.compile(
    r"\b(?:remind me to|don't let me forget to|(?:i|we) (?:still |really |also )?(?:need|have) to"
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
_KOREAN = re.compile(
    r"[가-힣]야\s?(?:해|돼|함|됨|한다|된다|합니다|겠다|겠어|지)요?[.!~]*$"
    r"|기로 (?:약속)?했|잊지 않게|라고 알려\s?줘|리마인드"
)
_WRITING = re.compile(
    r"^(?:finish |continue |keep )?(?:draft|(?:re)?writ|outlin|summari[sz]|translat|proofread"
    r"|shorten|brainstorm|revis|list|plan)(?:e|ing)?\b|초안|작성|요약|번역|개요|퇴고",
    re.IGNORECASE,
)
_ACTING = re.compile(
    r"\b(?:send|e-?mail (?:it|them)|mail|post|publish|submit|share|upload|call|text|book|buy|order"
    r"|pay|transfer|sign|cancel|delete|erase|forget|remove|approv\w+|ask|confirm)\b"
    r"|보내|전송|발송|제출|게시|올리|공유|전화|예약|구매|주문|결제|송금|서명|취소|삭제|지우|승인",
    re.IGNORECASE,
)


def users_commitments(message: str) -> list[str]:
    own = "\n".join(message[start:end] for start, end in own_lines(message))
    return _commitments(own, _USERS, _KOREAN)


def assistants_commitments(reply: str) -> list[str]:
    return _commitments(reply[-600:], _ASSISTANTS, None)


def is_local_and_reversible(task: str) -> bool:
    """True only for plain writing work. Whatever is not recognised waits for the user."""
    return bool(_WRITING.search(task)) and not _ACTING.search(task)


def _commitments(text: str, english: re.Pattern[str], korean: re.Pattern[str] | None) -> list[str]:
    found = []
    for sentence in sentences(text):
        plain = sentence.replace("’", "'")
        if len(plain) > LONGEST or (plain.endswith("?") and "remind me" not in plain.lower()):
            continue
        if match := english.search(plain):
            task = (match["task"] or match["dated"]).rstrip(".!? ")
            found.append(task[0].upper() + task[1:])
        elif korean and korean.search(plain):
            found.append(sentence.rstrip(".! "))
    return found[:MOST_PER_MESSAGE]
