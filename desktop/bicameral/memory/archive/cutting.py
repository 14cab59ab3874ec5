"""Cuts a text into spans that the embedder can read whole, at the breaks that its writer made."""

import re
from collections.abc import Iterator

from bicameral.language.protocol import Span
from bicameral.language.words import sentence_spans

PASSAGE_BYTES = 600  # about the embedder's 128 tokens, in any script
LEAST_BYTES = 200  # a shorter passage is not ended at a blank line

_HEADING = re.compile(r"^#{1,6} +(.+)$", re.MULTILINE)
_WORDS = re.compile(r"\S.{0,150}(?!\S)|\S.{0,150}")
_HEADING_REACH = 20_000  # characters


def passage_spans(text: str) -> list[Span]:
    spans: list[Span] = []
    size = 0
    for start, stop in _pieces(text):
        more = len(text[start:stop].encode()) + 1
        if spans:
            opens_section = text.startswith("#", start) or "\n\n" in text[spans[-1][1] : start]
            if size + more <= PASSAGE_BYTES and not (opens_section and size >= LEAST_BYTES):
                spans[-1], size = (spans[-1][0], stop), size + more
                continue
        spans.append((start, stop))
        size = more
    return spans


def heading_above(text: str, position: int) -> str:
    """The nearest Markdown heading before this place."""
    found = _HEADING.findall(text, max(0, position - _HEADING_REACH), position)
    return str(found[-1]) if found else ""


def _pieces(text: str) -> Iterator[Span]:
    """Sentences, and runs of words where one is too long."""
    for start, stop in sentence_spans(text):
        if len(text[start:stop].encode()) <= PASSAGE_BYTES:
            yield start, stop
        else:
            yield from (run.span() for run in _WORDS.finditer(text, start, stop))
