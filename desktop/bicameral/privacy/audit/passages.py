"""Finds runs of words from many texts in another, in one pass over it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import compress, count, pairwise
from typing import TypeAlias

from bicameral.egress.matching import fold, readings
from bicameral.language.words import sentences

Passage: TypeAlias = tuple[str, ...]

LONGEST = 8  # words: a longer sentence is split, so that a part of it is found too
_FEWEST_LETTERS = 12  # shorter ones ("thank you", "I see") are in every conversation
_FEWEST_LETTERS_ALONE = 8  # for a text that is nothing but this passage
_WORD = re.compile(r"\w+")


def passages_of(text: str) -> set[Passage]:
    """The parts of a text that are long enough to be recognised elsewhere."""
    whole = _words(text)
    found = set()
    if len(whole) <= LONGEST and _letters(whole) >= _FEWEST_LETTERS_ALONE:
        found.add(whole)
    for words in map(_words, sentences(text)):
        last = max(0, len(words) - LONGEST)
        runs = (words[start : start + LONGEST] for start in (*range(0, last, LONGEST // 2), last))
        found.update(run for run in runs if _letters(run) >= _FEWEST_LETTERS)
    return found


class PassageFinder:
    def __init__(self, passages: Iterable[Passage]) -> None:
        self._passages = set(passages)
        self._single_words = {passage[0] for passage in self._passages if len(passage) == 1}
        self._lengths: dict[Passage, set[int]] = defaultdict(set)  # by the first two words
        for passage in self._passages:
            self._lengths[passage[:2]].add(len(passage))

    def found_in(self, text: str) -> set[Passage]:
        return {passage for reading in readings(text) for passage in self._scan(_words(reading))}

    def _scan(self, words: Passage) -> Iterator[Passage]:
        yield from ((word,) for word in self._single_words.intersection(words))
        for start in compress(count(), map(self._lengths.__contains__, pairwise(words))):
            for length in self._lengths[words[start : start + 2]]:
                if words[start : start + length] in self._passages:
                    yield words[start : start + length]


def _words(text: str) -> Passage:
    return tuple(_WORD.findall(fold(text)))


def _letters(words: Passage) -> int:
    return sum(map(len, words))
