"""Finds phrases in stored text whatever their case, spacing, Unicode form or JSON escaping."""

import json
import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import TypeAlias

ERASED = "[erased]"

Span: TypeAlias = tuple[int, int]

_ESCAPE = re.compile(
    r'\\u[dD][89abAB][0-9a-fA-F]{2}\\u[0-9a-fA-F]{4}|\\u[0-9a-fA-F]{4}|\\["\\/bfnrt]'
)
_DEEPEST_ESCAPING = 3  # a body, a tool's arguments inside it, and JSON quoted inside those
_WHOLE_WORD_BELOW = 5  # "Max" must not match "maximum"; a longer word also matches its plural
_REST_OF_LETTER = "\u0300-\u036f\u1161-\u11ff"  # accents, and Hangul vowels and finals
# The protocols' own words and our marker are never the user's text.
_STRUCTURE = re.compile(
    re.escape(ERASED) + r'|(?<!\\)"(?:role":"(?:user|assistant|system|tool)"|type":"text"'
    r'|max_(?:completion_)?tokens":\d+|stream":true'
    r'|(?:content|messages|model|name|stream|system|text|tools|type)":)'
)


def fold(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKD", text.casefold()).casefold().split())


def readings(text: str) -> Iterator[str]:
    """The text as stored, then with each layer of JSON escaping undone."""
    yield text
    for _ in range(_DEEPEST_ESCAPING):
        if "\\" not in text:
            return
        text, escapes = _ESCAPE.subn(_unescape, text)
        if not escapes:
            return
        yield text


class Matcher:
    """Looks for any of several phrases. With `anywhere`, short ones match inside words too."""

    def __init__(self, phrases: Iterable[str], *, anywhere: bool = False) -> None:
        self.needles = sorted({fold(phrase) for phrase in phrases} - {""})
        self._patterns = [_pattern(needle, anywhere) for needle in self.needles]

    def found_in(self, text: str) -> bool:
        return any(
            pattern.search(folded)
            for folded in map(fold, readings(text))
            for pattern in self._patterns
        )

    def spans(self, text: str) -> list[Span]:
        """Where the phrases are in the stored text, in order and not overlapping."""
        if not self.found_in(text):
            return []
        found = []
        for reading, starts in _traced_readings(text):
            folded, sources = _traced_fold(reading)
            for pattern in self._patterns:
                for match in pattern.finditer(folded):
                    first, last = sources[match.start()], sources[match.end() - 1]
                    found.append((starts[first], starts[last + 1]))
        structure = [match.span() for match in _STRUCTURE.finditer(text)]
        escapes = [match.span() for match in _ESCAPE.finditer(text)]
        return merge_spans(
            _keep_escapes_whole(span, escapes) for span in found if not _inside(span, structure)
        )


def merge_spans(spans: Iterable[Span]) -> list[Span]:
    merged: list[Span] = []
    for start, end in sorted(spans):
        if merged and start < merged[-1][1]:
            merged[-1] = (merged[-1][0], max(end, merged[-1][1]))
        else:
            merged.append((start, end))
    return merged


def blank(text: str, spans: Iterable[Span]) -> str:
    """Put the marker in place of each span. Its length says nothing of what was there."""
    for start, end in reversed(merge_spans(spans)):
        text = text[:start] + ERASED + text[end:]
    return text


def _pattern(needle: str, anywhere: bool) -> re.Pattern[str]:
    pattern = re.escape(needle)
    if anywhere:
        return re.compile(pattern)
    if needle.isascii() and needle.isalnum() and len(needle) < _WHOLE_WORD_BELOW:
        pattern = f"(?<![a-z0-9_]){pattern}(?![a-z0-9_])"
    return re.compile(f"{pattern}(?![{_REST_OF_LETTER}])")


def _unescape(escape: re.Match[str]) -> str:
    return "\n" if escape[0] == "\\n" else str(json.loads(f'"{escape[0]}"'))


def _traced_readings(text: str) -> Iterator[tuple[str, list[int]]]:
    """Each reading, with where each of its characters (and its end) lies in the stored text."""
    starts = list(range(len(text) + 1))
    for reading in readings(text):
        yield reading, starts
        kept: list[int] = []
        position = 0
        for escape in _ESCAPE.finditer(reading):
            kept += starts[position : escape.start()]
            kept += [starts[escape.start()]] * len(_unescape(escape))
            position = escape.end()
        starts = kept + starts[position:]


def _traced_fold(text: str) -> tuple[str, list[int]]:
    """Like fold, with the index of the character that each folded one came from."""
    letters: list[str] = []
    sources: list[int] = []
    for index, character in enumerate(text):
        for letter in unicodedata.normalize("NFKD", character.casefold()).casefold():
            if letter.isspace() and letters[-1:] == [" "]:
                continue
            letters.append(" " if letter.isspace() else letter)
            sources.append(index)
    return "".join(letters), sources


def _inside(span: Span, others: list[Span]) -> bool:
    return any(start <= span[0] and span[1] <= end for start, end in others)


def _keep_escapes_whole(span: Span, escapes: list[Span]) -> Span:
    """Half an escape left behind would make the body invalid JSON."""
    start, end = span
    for first, last in escapes:
        if first < start < last:
            start = first
        if first < end < last:
            end = last
    return start, end
