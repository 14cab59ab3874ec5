"""Cuts an erase's words out of the ledger, with the shortened quotations that prompts made."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator

from ahocorasick_rs import AhoCorasick

from bicameral.egress.ledger import Ledger
from bicameral.language.characters import letter_offsets, letters
from bicameral.language.decoding import encodable
from bicameral.language.phrase_set import ERASED, PhraseSet
from bicameral.memory.removal.sweep import said_texts
from bicameral.memory.store import Store
from bicameral.privacy.dependents import RemovalPlan

_SEED = 16  # letters
_SHORTEST_QUOTATION = 40  # letters, about nine words; a shorter one must end at a cut mark
_CUT_MARK = "…"
# What stands before and after a message inside a request.
_OPENINGS, _ENDINGS = ("\n\n", ": ", '"'), ("\n", '"')


def erase_from_ledger(ledger: Ledger, safe: Store, plan: RemovalPlan) -> None:
    """Call once the rows have gone: whatever safe still says is not erased from the ledger."""
    finder = QuotationFinder([*plan.quoted, *plan.messages])
    strings = ledger.strings() if finder.has_sources else ()
    quotations = PhraseSet(found for _, text in strings for found in finder.found_in(text))
    going, messages = set(quotations.phrases), set(filter(None, plan.messages))
    for text in said_texts(safe) if going or messages else ():
        going -= quotations.phrases_in(text)
        messages.discard(text)
    phrases = PhraseSet([*plan.ledger, *going])
    ids = {*plan.safe.memories, *plan.spicy.memories, *plan.safe.turns, *plan.spicy.turns}
    whole = _WholeMessages(messages)
    ledger.erase(lambda text: phrases.blank(whole.blank(text)), ids)


class QuotationFinder:
    """Finds the stretches of a text that were copied from any of the sources."""

    def __init__(self, sources: Iterable[str]) -> None:
        self._places: dict[str, list[tuple[str, int]]] = {}
        for source in map(letters, sorted(set(sources))):
            for at in range(0, len(source) - _SEED + 1, _SEED):
                places = self._places.setdefault(source[at : at + _SEED], [])
                places += [(source, at)][: 4 - len(places)]  # a log repeats itself without end
        self._seeds = list(self._places)
        self._automaton = AhoCorasick(self._seeds, store_patterns=False)

    @property
    def has_sources(self) -> bool:
        return bool(self._seeds)

    def found_in(self, text: str) -> Iterator[str]:
        *cut, last = text.split(_CUT_MARK)
        for part in cut:
            yield from self._runs(part, is_cut=True)
        yield from self._runs(last, is_cut=False)

    def _runs(self, text: str, *, is_cut: bool) -> Iterator[str]:
        copy, reached = letters(text), 0
        matches = self._automaton.find_matches_as_indexes(copy, overlapping=True)
        offsets = letter_offsets(text) if matches else []
        for index, at, _ in matches:
            if at < reached:
                continue
            runs = (_run(copy, at, *place, reached) for place in self._places[self._seeds[index]])
            first, reached = max(runs, key=lambda run: run[1] - run[0])
            start, end = bisect_right(offsets, first) - 1, bisect_left(offsets, reached)
            if (is_cut and reached == len(copy)) or reached - first >= _SHORTEST_QUOTATION:
                yield _whole_words(text, start, end)


class _WholeMessages:
    """Blanks a message, however short and common, only where it stands as a whole message."""

    def __init__(self, messages: Iterable[str]) -> None:
        self._automaton = AhoCorasick(sorted(messages), store_patterns=False)

    def blank(self, text: str) -> str:
        matches = self._automaton.find_matches_as_indexes(encodable(text), overlapping=True)
        limit = len(text)
        for _, start, end in sorted(matches, key=lambda match: (-match[2], match[1])):
            is_last = end == len(text) and (not start or text.endswith(_OPENINGS, 0, start))
            is_quoted = text.endswith(_OPENINGS[1:], 0, start) and text.startswith(_ENDINGS, end)
            if end <= limit and (is_last or is_quoted):
                text, limit = text[:start] + ERASED + text[end:], start
        return text


def _run(copy: str, at: int, source: str, source_at: int, floor: int) -> tuple[int, int]:
    """How far back and on the letters agree around a seed."""
    first, end, shift = at, at + _SEED, source_at - at
    while first > max(floor, -shift) and copy[first - 1] == source[first - 1 + shift]:
        first -= 1
    while end < min(len(copy), len(source) - shift) and copy[end] == source[end + shift]:
        end += 1
    return first, end


def _whole_words(text: str, start: int, end: int) -> str:
    """Less the neighbouring words whose first or last letters agreed by chance."""
    words = text[start:end].split(" ")
    if len(words) > 1 and text[start - 1 : start].isalnum():
        del words[0]
    if len(words) > 1 and text[end : end + 1].isalnum():
        del words[-1]
    return " ".join(words)
