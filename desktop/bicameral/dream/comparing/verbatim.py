"""The test for applying a model's text unasked. The linter allows paraphrase; this allows none."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from bicameral.language.words import sentences, unjoined_words


def keeps_every_word(sources: Sequence[str], rewrite: str) -> bool:
    """Each sentence of the evidence is in the rewrite, in its own order, and nothing else is."""
    written = unjoined_words(rewrite)
    said = [unjoined_words(sentence) for source in sources for sentence in sentences(source)]
    for words in said:
        places = _tightest_match(words, written)
        if places is None or not _skips_only_its_siblings(words, places, written, said):
            return False
    return Counter(written) <= Counter(word for words in said for word in words)


def adds_no_word(sources: Sequence[str], insight: str) -> bool:
    """All of it but "often" is in every source, in the same order."""
    written = unjoined_words(insight, timeless=True)
    return all(
        _tightest_match(written, unjoined_words(s, timeless=True)) is not None for s in sources
    )


def _skips_only_its_siblings(
    words: list[str], places: list[int], written: list[str], said: list[list[str]]
) -> bool:
    """ "Mina [lives in Porto and] paints" may skip a sentence only if it too begins "Mina"."""
    for shared, (left, right) in enumerate(pairwise(places), 1):
        siblings = [other for other in said if other != words and other[:shared] == words[:shared]]
        if not set(written[left + 1 : right]) <= {word for other in siblings for word in other}:
            return False
    return True


def _tightest_match(words: list[str], within: list[str]) -> list[int] | None:
    """Where the words occur in order, as close together as they can."""
    matches = []
    for start in (at for at, word in enumerate(within) if [word] == words[:1]):
        places = [start]
        for word in words[1:]:
            if word not in within[places[-1] + 1 :]:
                break
            places.append(within.index(word, places[-1] + 1))
        else:
            matches.append(places)
    return min(matches, key=lambda places: places[-1] - places[0], default=None)
