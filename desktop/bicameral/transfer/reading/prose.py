"""Turns a paragraph of Markdown or plain text into the lines that its writer meant."""

import html
import re
import textwrap
from collections.abc import Iterator

from bicameral.language.words import sentences

LONGEST_NOTE = 1500  # characters; a longer paragraph is cut between sentences
WRAPPED_LINE = 55  # a line this long that ends no sentence was broken by an editor

_INLINE = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"!\[\[[^\[\]\n]*\]\]|!\[[^\[\]\n]*\]\([^()\n]*\)", ""),  # images and embedded notes
        (r"\[([^\[\]\n]+)\]\(\(\([0-9a-f-]{36}\)\)\)", r"\1"),
        (r"\[\[(?:[^\[\]|\n]*\|)?([^\[\]\n]*)\]\]", r"\1"),
        (r"\[([^\[\]\n]+)\]\(([^()\n]+)\)", r"\1 (\2)"),
        (r"\*\*(?=\S)([^*\n]+)\*\*", r"\1"),
        (r"(?<![\w*])\*(?=\S)([^*\n]+)(?<=\S)\*(?![\w*])", r"\1"),
        (r"(?<![\w=])==(?=\S)([^=\n]+)==", r"\1"),
        (r"<br ?/?>", " "),
        (r"</?(?:b|i|u|p|em|strong|div|span|details|summary)(?: [^<>\n]*=[^<>\n]*)?>", ""),
        (r"\\([\\`*_{}\[\]()#+.!|<>-])", r"\1"),
        (r"^\[![A-Za-z]+\][+-]?", ""),  # a callout's kind
        (r"(?:^| )\^(?=[A-Za-z-]{0,40}[\dA-Z-]|[a-z]{6}$)[A-Za-z\d-]{4,40}$", ""),  # a block's id
        (r"\(\([0-9a-f-]{36}\)\)", ""),  # a reference to a block
    )
]
_ENTITY = re.compile(r"&#?\w{2,8};")
_ENDS_SENTENCE = re.compile(r"""[.!?。…]["'”’)]?$""")
_DATED = re.compile(r"\[[^\[\]]{1,30}\](?!\()|\d{4}-\d\d-\d\d ?[-:–—]")
_FIELD = re.compile(r"[^\s:]+(?: [^\s:]+){0,2}::? ")


def plain(markdown: str) -> str:
    for pattern, replacement in _INLINE:
        markdown = pattern.sub(replacement, markdown)
    return " ".join(_ENTITY.sub(lambda entity: html.unescape(entity[0]), markdown).split())


def unwrapped(block: str) -> Iterator[tuple[int, str]]:
    """The lines of a paragraph as they were meant, each after the number of its first line."""
    start = 0
    lines: list[str] = []
    for number, line in enumerate(map(str.strip, block.split("\n"))):
        if lines and not _continues(lines[-1], line):
            yield start, " ".join(lines)
            start, lines = number, []
        lines.append(line)
    yield start, " ".join(lines)


def shortened(text: str) -> Iterator[str]:
    """The text in parts of at most LONGEST_NOTE characters."""
    if len(text) <= LONGEST_NOTE:
        yield text
        return
    piece = ""
    for sentence in sentences(text):
        for start in range(0, len(sentence), 50 * LONGEST_NOTE):  # wrapping is quadratic
            for part in textwrap.wrap(sentence[start : start + 50 * LONGEST_NOTE], LONGEST_NOTE):
                if len(piece) + len(part) >= LONGEST_NOTE and piece:
                    yield piece
                    piece = ""
                piece = f"{piece} {part}".lstrip()
    yield piece


def _continues(before: str, line: str) -> bool:
    if _ENDS_SENTENCE.search(before[-3:]) or _FIELD.match(plain(line[:80])) or _DATED.match(line):
        return False
    return (
        len(before) >= WRAPPED_LINE
        or before.endswith(",")
        or (line[:1].islower() and before[:1].isupper())
    )
