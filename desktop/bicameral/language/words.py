"""Sentences, search terms and names, in any language."""

import re
from functools import cache, lru_cache
from itertools import pairwise

from bicameral.language.characters import folded, stored_form
from bicameral.language.languages import LANGUAGES, has_folder, identify, writer_of
from bicameral.language.lexicon import word_set
from bicameral.language.protocol import Span

_SENTENCE_END = re.compile(
    r"(?<![.!?…])[.!?…]++[\"'”’)\]]*+(?=\s|\Z|(?<=[가-힣].)[가-힣])|[。！？]+|\n"
)
_ABBREVIATION = re.compile(
    r"(?<![\w'’])(?:(?i:mrs?|ms|dr|prof|st|mt|vs|approx|e\.g|i\.e)|[A-HJ-Z])\Z|^\s*\d{1,2}\Z"
)
_CONTINUES = re.compile(r" +[a-z\d]")
_MAY_END_OR_NOT = re.compile(
    r"(?i)\b(?:[ap]\.m|etc|inc|ltd|jr|sr|jan|feb|mar|apr|aug|sept?|oct|nov|dec)\Z|\d\. ?\d+\Z"
)


def language_of(text: str) -> str:
    """The code of the text's language if that has a folder, and otherwise that of English."""
    return identify(text)[0] if has_folder(text) else "en"


def sentences(text: str) -> list[str]:
    """Exact substrings of the text, in order, without the white space between them."""
    return [text[start:end] for start, end in sentence_spans(text)]


def sentence_spans(text: str) -> list[Span]:
    cuts = [0]
    for end in _SENTENCE_END.finditer(text):
        if end[0] == ".":
            before = text[max(cuts[-1], end.start() - 12) : end.start()]
            if _ABBREVIATION.search(before):
                continue
            if _MAY_END_OR_NOT.search(before) and _CONTINUES.match(text, end.end()):
                continue
        cuts.append(end.end())
    pieces = ((start, text[start:end]) for start, end in pairwise([*cuts, len(text)]))
    return [
        (start + len(piece) - len(piece.lstrip()), start + len(piece.rstrip()))
        for start, piece in pieces
        if piece.strip()
    ]


def index_terms(text: str) -> list[str]:
    """The content of a text as alphanumeric terms, with repeats."""
    text = text if text.isascii() else stored_form(text)
    return [term for language in reversed(LANGUAGES) for term in language.terms(text)]


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    """A lower-case word as a search term has it. It loads no analyser, so particles stay."""
    return writer_of(word).stem(word)


@cache
def filler_terms() -> frozenset[str]:
    """The terms that two texts may differ by and still say the same."""
    return frozenset(index_terms(" ".join(sorted(word_set("en/filler")))))


def unjoined_words(text: str, *, timeless: bool = False) -> list[str]:
    """Every word but those that joining sentences adds. `timeless` drops tense and "often"."""
    return writer_of(folded(text)).unjoined_words(text, timeless=timeless)


def commitment_in(sentence: str, *, by_user: bool) -> str | None:
    """The task that the user, or else the assistant, undertakes in a sentence."""
    found = (language.commitment(sentence, by_user=by_user) for language in LANGUAGES)
    return next(filter(None, found), None)


def proper_names(text: str) -> list[str]:
    """Names as written, once each, without particles or 's. "New York" is one name."""
    parts = sentences(stored_form(text))
    found = (name for language in reversed(LANGUAGES) for name in language.names(parts))
    return list(dict.fromkeys(found))
