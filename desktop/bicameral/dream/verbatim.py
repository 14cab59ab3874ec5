"""The test for applying a model's text unasked. The linter allows paraphrase; this allows none."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from bicameral.language.words import has_hangul, morphemes, normalize, sentences, stem

_TOKEN = re.compile(r"-?\d+(?:[.,:]\d+)*|[^\W\d]+|[^\w\s.,;:!'\"()–—-]")
_CLITIC = re.compile(r"'[sm]\b")
# What joining sentences has to add or drop. Tense, negation and prepositions are not among them.
_GLUE = frozenset("a an the and also who which that is are am".split())  # noqa: SIM905
# These look like glue and are not: "9 am", "vitamin A".
_NOT_GLUE = re.compile(r"(?<=\d) ?(?i:am)\b|(?<=\w )A\b")
_KOREAN_GLUE_TAGS = frozenset(["EF", "JX", "JC", "MAJ", "VCP", "SF", "SP", "JKG"])
_KOREAN_GLUE = frozenset(["고", "며", "으며"])
_KOREAN_LIMITS = frozenset(["만", "밖에", "까지", "부터", "마다", "나", "이나"])
_AGAIN = frozenset(["often", "regularly", "repeatedly", "자주", "종종"])


def keeps_every_word(sources: Sequence[str], rewrite: str) -> bool:
    """Each sentence of the evidence is in the rewrite, in its own order, and nothing else is."""
    written = _words(rewrite)
    said = [_words(sentence) for source in sources for sentence in sentences(source)]
    for words in said:
        places = _tightest_match(words, written)
        if places is None or not _skips_only_its_siblings(words, places, written, said):
            return False
    return Counter(written) <= Counter(word for words in said for word in words)


def adds_no_word(sources: Sequence[str], insight: str) -> bool:
    """All of it but "often" is in every source, in the same order."""
    written = [word for word in _words(insight, stemmed=True) if word not in _AGAIN]
    return all(_tightest_match(written, _words(s, stemmed=True)) is not None for s in sources)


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


def _words(text: str, *, stemmed: bool = False) -> list[str]:
    if has_hangul(text):
        ignored = _KOREAN_GLUE_TAGS | ({"EP"} if stemmed else set())
        return [
            form
            for form, tag, _, _ in morphemes(normalize(text).lower())
            if form in _KOREAN_LIMITS or not (tag in ignored or form in _KOREAN_GLUE)
        ]
    plain = _NOT_GLUE.sub(lambda kept: f" _{kept[0].strip()}", normalize(text)).lower()
    plain = _CLITIC.sub("", plain.replace("n't", " not"))
    words = [word for word in _TOKEN.findall(plain) if word not in _GLUE]
    return [word if word in _AGAIN else stem(word) for word in words] if stemmed else words
