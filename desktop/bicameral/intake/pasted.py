"""Finds the parts of a message that the user wrote, as opposed to pasted."""

import re

Span = tuple[int, int]

LONG_BLOCK = 500  # characters; a longer block that never mentions its writer is a document

_FENCED = re.compile(r'(```|~~~|""").*?(?:\1|\Z)', re.DOTALL)
_LONG_QUOTE = re.compile(r'"[^"]{160,}"|“[^”“]{160,}”')
_MATERIAL = (
    r"(?:text|article|e-?mail|mail|message|letter|document|doc|essay|paragraph|passage|post|"
    r"review|transcript|report|draft|story|poem|code|log|error|output|excerpt|abstract|sentence)s?"
)
_EDITING = (
    r"(?:summari[sz]e|translate|proofread|rewrite|rephrase|paraphrase|edit|fix|correct|review|"
    r"shorten|improve|polish|analy[sz]e|explain|critique|check|read|reply to|respond to|tl;?dr)"
)
_INTRODUCTION = re.compile(
    rf"\b{_EDITING}\b[^\n:.]{{0,60}}(?::(?!\d)|\b(?:this|following|below)\b[^\n:.]{{0,40}}[.?]?\n)"
    rf"|\b(?:here(?:'s|’s| is| are)|below is|this|following) (?:\w+ ){{0,3}}{_MATERIAL}\b"
    r"[^\n:.]{0,60}:(?!\d)"
    r"|\b(?:wrote|sent me this|sent this|it says|it reads)\s?:"
    r"|(?:요약|번역|교정|첨삭|검토|수정|분석|다듬어|고쳐)[^\n:.]{0,12}"
    r"(?:줘|주세요|줄래|봐)요?[.?]?[ \t]*[:\n]"
    r"|^-+ ?(?:forwarded|original) message ?-+$",
    re.IGNORECASE | re.MULTILINE,
)
_LETTER = re.compile(
    r"^(?:(?:From|Subject|To|보낸 ?사람|제목) ?: |Dear [A-Z][\w. ]{1,40},$|Traceback \(most)",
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
_WRITER = re.compile(
    r"\b(?:i|my|me|we|our)\b|(?<![가-힣])(?:나|난|내|저|제|우리)(?:는|가|도|를|의|한테)?\s"
    r"|(?:어|아|해|야|요|거든|는데|네)[.!?~]",
    re.IGNORECASE,
)
_BLOCK = re.compile(r"\S(?:.|\n(?!\s*\n))*")
_LINE = re.compile(r"[^\n]+")
_BULLET = re.compile(r"\s*(?:[-*•]|\d{1,2}[.)])\s+")


def own_lines(message: str) -> list[Span]:
    """Where the user's own prose lies, a span for each line."""
    own = message
    for pattern in (_FENCED, _LONG_QUOTE):
        own = pattern.sub(lambda found: "\n" * len(found[0]), own)
    if introduction := _INTRODUCTION.search(own):
        own = own[: introduction.end()]
    if letter := _LETTER.search(own):
        own = own[: letter.start()]
    spans = []
    for block in _BLOCK.finditer(own):
        if _is_document(block[0]):
            continue
        for line in _LINE.finditer(own, block.start(), block.end()):
            if not _NOT_PROSE.match(line[0]):
                bullet = _BULLET.match(line[0])
                spans.append((line.start() + (bullet.end() if bullet else 0), line.end()))
    return spans


def is_about_writer(text: str) -> bool:
    return bool(_WRITER.search(text))


def _is_document(block: str) -> bool:
    return len(block) > LONG_BLOCK and len(_WRITER.findall(block)) * LONG_BLOCK < len(block)
