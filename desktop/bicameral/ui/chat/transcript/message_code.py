"""Finds the code in a user's message. Nothing else in it is read as Markdown."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import Literal

from bicameral.intake.pasted import looks_like_code

Look = Literal["text", "inline", "block"]
_FENCED = re.compile(
    r"(?:^ *|(?<=\s))(`{3,}|~{3,})[\w+#.-]* *\n(.*?)(?:\n? *\1 *$\n?|\Z)", re.DOTALL | re.MULTILINE
)
_INLINE = re.compile(r"(?<![`\w])(`+)([^`\n]+)\1(?!`)")


def message_lines(message: str) -> Iterator[list[tuple[str, Look]]]:
    """Each line as its pieces, without the fences and backticks."""
    for number, part in enumerate(_FENCED.split(message)):
        if number % 3 == 2:
            for line in part.split("\n"):
                yield [(line, "block")]
        elif number % 3 == 0 and part:
            is_last = message.endswith(part)
            yield from _unfenced((part if is_last else part.removesuffix("\n")).split("\n"))


def _unfenced(lines: list[str]) -> Iterator[list[tuple[str, Look]]]:
    """Pasted code is two or more lines of it together."""
    marks = [looks_like_code(line) for line in lines]
    for at, line in enumerate(lines):
        before, after = at > 0 and marks[at - 1], marks[at + 1 : at + 2] == [True]
        opens = after and line.endswith(":") and lines[at + 1][:1].isspace()
        marks[at] |= opens or (before and (after or line[:1].isspace()))
    for is_code, group in groupby(zip(marks, lines, strict=True), key=lambda pair: pair[0]):
        run = [line for _, line in group]
        for line in run:
            if is_code and len(run) > 1:
                yield [(line, "block")]
            else:
                pieces = enumerate(_INLINE.split(line))
                yield [(p, "inline" if n % 3 else "text") for n, p in pieces if n % 3 != 1]
