"""Finds the prose in a message, as opposed to code, tables, quotations and pasted mail."""

import re

from bicameral.language.protocol import Span

_FENCED = re.compile(r'(```|~~~|""").*?(?:\1|\Z)', re.DOTALL)
_LONG_QUOTE = re.compile(r'"[^"]{160,}"|“[^”“]{160,}”')
_LETTER = re.compile(
    r"^(?:(?:From|Subject|To): |Dear [A-Z][\w. ]{1,40},$|Traceback \(most)",
    re.MULTILINE,
)
_NOT_PROSE = re.compile(
    r"""^(?:\s*>|\s*\||\s*\#{1,6}\s|\$\s|(?:\t|\ {4})(?![-*•]\s)\S
    |\s*(?:def|class)\s+\w+\s*[(:{]|\s*(?:import\s+[\w.]+(?:\s+as\s+\w+)?$|from\s+[\w.]+\s+import)
    |\s*(?:const|let|var)\s+\w+\s*=|\s*(?:function|fn|func)\s*\w*\(|\s*\#include|\s*//
    |\s*(?:SELECT|INSERT|UPDATE|DELETE|CREATE)\s|\s*</?\w+[^>]*>|\s*[\w.\[\]]+\s*[+:]?=\s*\S
    |\s*[\w.]+\(.*\);?$|\s*[{}\[\]]|\s*"\w+"\s*:|\s*\w+(?:Error|Exception):|\s*https?://\S+$
    |\[?\d{4}-\d\d-\d\d[T\ ]\d\d:\d\d|.*(?:[{}]|\);)\s*$)""",
    re.VERBOSE,
)
_LINE = re.compile(r"[^\n]+")
_BULLET = re.compile(r"\s*(?:[-*•]|\d{1,2}[.)])\s+")


def looks_like_code(line: str) -> bool:
    is_other = line.lstrip().startswith((">", "# ", "##", "http"))
    return not is_other and _NOT_PROSE.match(line) is not None


def own_lines(message: str) -> list[Span]:
    """Where the user's own prose lies, a span for each line."""
    own = message
    for pattern in (_FENCED, _LONG_QUOTE):
        own = pattern.sub(lambda found: "\n" * len(found[0]), own)
    if letter := _LETTER.search(own):
        own = own[: letter.start()]
    spans = []
    for line in _LINE.finditer(own):
        if not _NOT_PROSE.match(line[0]):
            bullet = _BULLET.match(line[0])
            spans.append((line.start() + (bullet.end() if bullet else 0), line.end()))
    return spans


def has_list(text: str) -> bool:
    return sum(bool(_BULLET.match(line)) for line in text.splitlines()) > 1
