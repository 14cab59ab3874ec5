"""Looks for many phrases at once, quickly enough to read a whole hemisphere."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from itertools import groupby

from bicameral.egress.matching import Matcher, Span, blank, fold, readings

_WORD = re.compile(r"\w+")
_LONGEST_ANCHOR = 24
_FEW_ANCHORS = 16
# A shorter word must stand alone, or as a plural: Porto is not in "portobello".
_MATCHES_INSIDE_WORDS = 8
_REST_OF_WORD = re.compile(r"[A-Za-z0-9]*")


class Hunt:
    """Case, spacing and Unicode form do not matter. Each phrase's longest word sifts the texts."""

    def __init__(self, phrases: Iterable[str]) -> None:
        self._by_anchor: dict[str, list[str]] = defaultdict(list)
        for phrase in sorted(set(phrases)):
            if folded := fold(phrase):
                longest = max(_WORD.findall(folded) or folded.split(), key=len)
                self._by_anchor[longest[:_LONGEST_ANCHOR]].append(phrase)
        self._matchers: dict[str, Matcher] = {}

    def may_be_in(self, text: str) -> bool:
        folded = _sifting_form(text)
        if len(self._by_anchor) <= _FEW_ANCHORS:
            return any(anchor in folded for anchor in self._by_anchor)
        return self._anchors.search(folded) is not None

    def found_in(self, text: str) -> dict[str, list[Span]]:
        """Each phrase that is there, with its places."""
        if not self.may_be_in(text):
            return {}
        found, folded = {}, _sifting_form(text)
        for anchor in self._anchors_in(folded):
            for phrase in self._by_anchor[anchor]:
                if phrase not in self._matchers:
                    self._matchers[phrase] = Matcher([phrase])
                spans = self._matchers[phrase].spans(text)
                if whole := [span for span in spans if _stands_apart(text, span)]:
                    found[phrase] = whole
        return found

    def blank(self, text: str) -> str:
        return blank(text, [span for spans in self.found_in(text).values() for span in spans])

    def _anchors_in(self, folded: str) -> set[str]:
        if len(self._by_anchor) <= _FEW_ANCHORS:
            return {anchor for anchor in self._by_anchor if anchor in folded}
        found: set[str] = set()
        position = 0
        while match := self._anchors.search(folded, position):
            found.update(match[0][:length] for length in range(1, len(match[0]) + 1))
            position = match.start() + 1
        return found & self._by_anchor.keys()

    @cached_property
    def _anchors(self) -> re.Pattern[str]:
        return re.compile(_as_tree(sorted(self._by_anchor)))


def _sifting_form(text: str) -> str:
    if "\\u" in text:
        text = "\n".join(readings(text))
    return text.lower() if text.isascii() else fold(text)


def _as_tree(words: list[str]) -> str:
    """A pattern that shares the sorted words' beginnings, so its cost hardly grows with them."""
    branches = [
        re.escape(first) + _as_tree([word[1:] for word in group])
        for first, group in groupby(filter(None, words), key=lambda word: word[0])
    ]
    return f"(?:{'|'.join(branches)}){'?' if '' in words else ''}" if branches else ""


def _stands_apart(text: str, span: Span) -> bool:
    start, end = span
    found = text[start:end]
    if not found.isascii() or (len(found) >= _MATCHES_INSIDE_WORDS and " " not in found):
        return True
    before = text[max(0, start - 2) : start]
    is_escape = before.startswith("\\")  # a line break in JSON
    if found[0].isalnum() and before[-1:].isascii() and before[-1:].isalnum() and not is_escape:
        return False
    rest = _REST_OF_WORD.match(text, end)
    return not found[-1].isalnum() or rest is None or rest[0] in ("", "s", "es")
