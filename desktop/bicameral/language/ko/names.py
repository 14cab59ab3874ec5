"""Finds rare words and family names in Korean."""

import re
from collections.abc import Iterator

from bicameral.language.ko.morphemes import SURNAMES, given_name, morphemes, unknown_words
from bicameral.language.ko.words import has_hangul, without_particles
from bicameral.language.protocol import Span

_SURNAME = f"[{''.join(sorted(SURNAMES))}]"
_NAMED = re.compile(
    rf"(?:이름은|이름이|성함은) ?(?P<full>{_SURNAME})"
    r"(?=[가-힣]{2}(?:이?[야고라]|이에요|예요|입니|인데|임|\b))"
    rf"|(?<![가-힣])성은 (?P<told>{_SURNAME})"
    rf"|(?<![가-힣])(?P<titled>(?![이전한주]){_SURNAME})"
    r"(?= ?(?:씨|선생|교수|박사|[과부팀차사원실]장|대리))"
)
_WORD = re.compile("[가-힣]{3,}")
_NOUNS = ("NNG", "NNP", "UN", "XR")


def rare_words(text: str) -> list[str]:
    """Names, words that Kiwi does not know, and nouns that it can only cut into syllables."""
    found = morphemes(text)
    rare = [m.form for m in found if m.tag in ("NNP", "UN")] + unknown_words(text)
    starts = {morpheme.start: morpheme for morpheme in found}
    for word in _WORD.finditer(text):
        noun = without_particles(word[0])
        pieces = [
            starts[at] for at in range(word.start(), word.start() + len(noun)) if at in starts
        ]
        singles = sum(len(piece.form) == 1 for piece in pieces)
        if singles > 1 and all(piece.tag in _NOUNS for piece in pieces):
            rare.append(noun)
    return [without_particles(word) for word in rare if len(word) > 1 and has_hangul(word)]


def surname_spans(text: str) -> Iterator[Span]:
    for match in _NAMED.finditer(text):
        yield match.span(match.lastgroup or 0)
    for form, tag, start, _ in morphemes(text):
        if tag == "NNP" and given_name(form):
            yield start, start + 1
