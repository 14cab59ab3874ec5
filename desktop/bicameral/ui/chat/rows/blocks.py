"""Cuts Markdown into blocks that are each quick to draw.

Appending to the text changes only its last blocks, so a streamed reply redraws only its end.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

PROSE_CHARACTERS, PROSE_LINES = 1600, 24
CODE_CHARACTERS, CODE_LINES = 1200, 30
LONGEST_LINE = 2400

_OPENING_FENCE = re.compile(r"( *)(`{3,}(?=[^`]*$)|~{3,})\s*(\S*)")
_TABLE_RULE = re.compile(r"[ :|-]*-[ :|-]*")


@dataclass(frozen=True)
class Block:
    text: str
    language: str | None = None  # None for prose
    # Long code takes several blocks:
    first: bool = True
    last: bool = True
    whole: str = field(default="", compare=False)


def split_markdown(text: str) -> list[Block]:
    blocks: list[Block] = []
    prose: list[str] = []
    lines, indent = iter(text.split("\n")), 0
    for line in lines:
        if fence := _OPENING_FENCE.match(line):
            indent = len(fence[1])
            blocks += _prose_blocks(prose)
            blocks += _code_blocks(list(_until_closed(lines, fence[2], indent)), fence[3])
            prose = []
        else:
            # The rest of a list item that held code would itself read as code if left indented.
            indent = indent if line[:1] in ("", " ") else 0
            prose.append(_unindented(line, indent))
    return blocks + _prose_blocks(prose)


def split_plain(text: str) -> list[str]:
    pieces = _grouped(text.strip().split("\n"), PROSE_CHARACTERS, PROSE_LINES)
    return [piece for piece in pieces if piece]


def _until_closed(lines: Iterator[str], fence: str, indent: int) -> Iterator[str]:
    for line in lines:
        mark = line.strip()
        is_fence = mark.startswith(fence) and not mark.strip(fence[0])
        if is_fence and not line.startswith(" " * (indent + 4)):
            return
        yield _unindented(line, indent)


def _unindented(line: str, indent: int) -> str:
    return line[:indent].lstrip(" ") + line[indent:] if indent else line


def _code_blocks(lines: list[str], language: str) -> list[Block]:
    pieces, whole = _grouped(lines, CODE_CHARACTERS, CODE_LINES), "\n".join(lines)
    return [
        Block(piece, language, number == 0, number == len(pieces) - 1, whole)
        for number, piece in enumerate(pieces)
    ]


def _grouped(lines: list[str], characters: int, most_lines: int) -> list[str]:
    groups: list[list[str]] = [[]]
    size = 0
    for line in _short(lines):
        if size >= characters or len(groups[-1]) >= most_lines:
            groups.append([])
            size = 0
        groups[-1].append(line)
        size += len(line)
    return ["\n".join(group) for group in groups]


def _prose_blocks(lines: list[str]) -> list[Block]:
    """Cut between paragraphs; inside one, or inside a table, only when it is twice too long."""
    groups: list[list[str]] = [[]]
    table_head: list[str] = []
    size, previous = 0, ""
    for line in _short(lines):
        fullness = max(size / PROSE_CHARACTERS, len(groups[-1]) / PROSE_LINES)
        if not line.strip():
            table_head = []
        elif fullness >= (4 if line[0] in " \t" else 2 if previous.strip() else 1):
            groups.append(list(table_head))
            size = 0
        if "|" in previous and "|" in line and _TABLE_RULE.fullmatch(line):
            table_head = [previous, line]
        groups[-1].append(line)
        size, previous = size + len(line), line
    texts = ("\n".join(group).strip("\n") for group in groups)
    return [Block(text) for text in texts if text.strip()]


def _short(lines: list[str]) -> Iterator[str]:
    for line in lines:
        start = 0
        while len(line) - start > LONGEST_LINE:
            space = line.rfind(" ", start + LONGEST_LINE // 2, start + LONGEST_LINE)
            end = space + 1 if space > 0 else start + LONGEST_LINE
            yield line[start:end]
            start = end
        yield line[start:]
