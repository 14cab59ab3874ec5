"""Runs the phrase search for many phrases in one pass, and cuts out what it finds."""

import json
import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from ahocorasick_rs import AhoCorasick

from bicameral.language.characters import letter_offsets, letters
from bicameral.language.matching import PhraseSearch, merge_spans
from bicameral.language.protocol import Span

ERASED = "[erased]"
# Building an automaton stops every Python thread, the window's too, for as long as it takes.
NEEDLES_PER_AUTOMATON = 2000

_MARKER = re.compile(re.escape(ERASED))
_ESCAPE = re.compile(
    r'\\u[dD][89abAB][0-9a-fA-F]{2}\\u[0-9a-fA-F]{4}|\\u[0-9a-fA-F]{4}|\\["\\/bfnrt]'
)
_DEEPEST_ESCAPING = 2  # a tool's arguments, and JSON that is quoted inside those


class PhraseSet:
    """Finds what `PhraseSearch` finds, in time that grows with the text and not the phrases.

    It also looks through JSON escapes, and never takes the erasure marker for a word.
    """

    def __init__(self, phrases: Iterable[str], *, needles_at_once: int | None = None) -> None:
        self.phrases = sorted({phrase for phrase in phrases if phrase.strip()})
        self._by_needle: dict[str, list[PhraseSearch]] = defaultdict(list)
        self._letterless: list[PhraseSearch] = []
        self._searches = list(map(PhraseSearch, self.phrases))
        for search in self._searches:
            for needle in search.needles:
                self._by_needle[needle].append(search)
            if not search.needles:
                self._letterless.append(search)
        needles, size = list(self._by_needle), needles_at_once or NEEDLES_PER_AUTOMATON
        batches = (needles[at : at + size] for at in range(0, len(needles), size))
        self._automata = [(batch, AhoCorasick(batch, store_patterns=False)) for batch in batches]

    def found_in(self, text: str) -> bool:
        return next(self._hits(text), None) is not None

    def phrases_in(self, text: str) -> set[str]:
        return {phrase for phrase, _ in self._hits(text)}

    def spans(self, text: str) -> list[Span]:
        return merge_spans(span for _, span in self._hits(text))

    def blank(self, text: str) -> str:
        return blank(text, self.spans(text))

    def may_be_in(self, text: str) -> bool:
        """A quick test of the letters alone, for text that is still wrapped in JSON."""
        return bool(self._letterless) or any(
            self._needles_in(reading) for reading, _ in _readings(text, _DEEPEST_ESCAPING + 1)
        )

    def needles(self) -> Iterator[tuple[str, list[str]]]:
        """For each phrase. A text that has it has one of these in its `letters_searched`."""
        return ((search.phrase, search.needles or [""]) for search in self._searches)

    def _hits(self, text: str) -> Iterator[tuple[str, Span]]:
        markers = None
        for reading, to_text in _readings(text, _DEEPEST_ESCAPING) if self.phrases else ():
            for phrase, (start, end) in self._hits_as_written(reading):
                if markers is None:
                    markers = [marker.span() for marker in _MARKER.finditer(text)]
                start, end = to_text(start), to_text(end)
                # A phrase may begin or end with a placeholder.
                start -= phrase.startswith("[") and text[start - 1 : start] == "["
                end += phrase.rstrip(".!?").endswith("]") and text[end : end + 1] == "]"
                first = bisect_right(markers, (start - len(ERASED), len(text)))
                touched = markers[first : bisect_left(markers, (end,))]
                if not touched:
                    yield phrase, (start, end)
                elif ERASED in phrase and letters(phrase) != letters(ERASED):
                    yield phrase, (min(start, touched[0][0]), max(end, touched[-1][1]))

    def _needles_in(self, text: str) -> list[tuple[str, int]]:
        plain = letters(text)
        return [
            (needles[index], at)
            for needles, automaton in self._automata
            for index, at, _ in automaton.find_matches_as_indexes(plain, overlapping=True)
        ]

    def _hits_as_written(self, text: str) -> Iterator[tuple[str, Span]]:
        matches = self._needles_in(text)
        offsets = letter_offsets(text) if matches else []
        for needle, at in matches:
            for search in self._by_needle[needle]:
                if span := search.span_at(text, offsets, needle, at):
                    yield search.phrase, span
        for search in self._letterless:
            yield from ((search.phrase, span) for span in search.spans(text))


def blank(text: str, spans: Iterable[Span]) -> str:
    """Puts the marker in place of each span. Its length says nothing of what was there."""
    parts, at = [], 0
    for start, end in merge_spans(spans):
        parts += [text[at:start], ERASED]
        at = end
    return "".join([*parts, text[at:]])


def letters_searched(text: str) -> str:
    return "".join(letters(reading) for reading, _ in _readings(text, _DEEPEST_ESCAPING))


def has_words(text: str) -> bool:
    """Whether anything but markers and punctuation is left."""
    return bool(letters(text.replace(ERASED, "")))


def _readings(text: str, depth: int) -> Iterator[tuple[str, Callable[[int], int]]]:
    """The text with each layer of escaping undone in turn, and the way back to its offsets."""
    yield text, int
    if not depth or "\\" not in text or not _ESCAPE.search(text):
        return
    parts: list[str] = []
    ends, shifts, at = [0], [0], 0
    for escape in _ESCAPE.finditer(text):
        character = "\n" if escape[0] == "\\n" else json.loads(f'"{escape[0]}"')
        parts += [text[at : escape.start()], character]
        at = escape.end()
        shifts.append(shifts[-1] + len(escape[0]) - len(character))
        ends.append(at - shifts[-1])
    for reading, to_layer in _readings("".join([*parts, text[at:]]), depth - 1):

        def to_text(offset: int, to_layer: Callable[[int], int] = to_layer) -> int:
            offset = to_layer(offset)
            return offset + shifts[bisect_right(ends, offset) - 1]

        yield reading, to_text
