"""Finds rare words and family names among words in Latin letters, whatever their case."""

import re
from collections.abc import Iterator
from functools import cache

from bicameral.language.characters import folded
from bicameral.language.en.words import is_common_word, stem
from bicameral.language.lexicon import word_set
from bicameral.language.protocol import Span

_LETTER = r"[^\W\d_\u1100-\uffff]"
_WORD = re.compile(rf"{_LETTER}+(?:(?:-|(?<=\b[OoDd])['’]){_LETTER}+)*")
_PART = re.compile(rf"{_LETTER}+(?!{_LETTER}|['’]t\b)")
_SHORTEST_RARE = 3
_TITLE = re.compile(r"(?i)\b(?:mrs?|ms|mx|dr|prof|professor|doctor|miss|sir|herr|frau|sra?)\.? $")
_FAMILY_NAME_IS = re.compile(r"(?i)\b(?:surname|(?:last|family|maiden) name)(?: is| was|'?s|:) $")
_NAME_IS = re.compile(r"(?i)(?:\bname(?: is|'?s|:)|\bcalled|\bnamed|\bcall me) $")
_IS = re.compile(r"(?i)(?:\bis|\bam|\bi'?m) $")
_PLACE = re.compile(r"(?i)\b(?:in|at|from|to|near|for|on|the|of) $")
_NAME_PARTICLES = frozenset(
    ["van", "von", "der", "den", "de", "del", "da", "di", "la", "le", "bin", "al", "dos"]
)


def is_everyday(word: str) -> bool:
    word = folded(word)
    return (
        word in _listed() or stem(word) in word_set("en/everyday_stems") or stem(word) in _listed()
    )


def rare_words(text: str) -> list[str]:
    words = _PART.findall(text)
    return [word for word in words if len(word) >= _SHORTEST_RARE and not is_everyday(word)]


def surname_spans(text: str, *, of_people: bool) -> Iterator[Span]:
    words = list(_WORD.finditer(text))
    at = 0
    while at < len(words):
        word = words[at]
        before = text[max(0, word.start() - 24) : word.start()].replace("’", "'")
        is_titled = _TITLE.search(before) and (word[0][0].isupper() or not is_everyday(word[0]))
        is_family = _FAMILY_NAME_IS.search(before)
        opens = is_titled or is_family or _opens_name(word[0], before, of_people)
        count = _surname_words(text, words[at : at + 5], before) if opens else 0
        if is_family or (is_titled and not count):
            yield word.start(), words[at + count].end()
        elif count:
            yield word.end(), words[at + count].end()
        at += count + 1


def _opens_name(word: str, before: str, of_people: bool) -> bool:
    if folded(word).partition("-")[0] in word_set("generic/given_names"):
        return word[0].isupper() or not is_everyday(word) or bool(_NAME_IS.search(before))
    if not of_people or _PLACE.search(before) or _TITLE.search(f"{word} "):
        return False
    is_capital = word[0].isupper() and before.strip() and not is_common_word(word)
    return bool(is_capital or _NAME_IS.search(before)) or not is_everyday(word)


def _surname_words(text: str, words: list[re.Match[str]], before: str) -> int:
    """How many of the words after the first are the rest of its name."""
    is_introduced = _NAME_IS.search(before) or _IS.search(before)
    count = 0
    for at, word in enumerate(words[1:], start=1):
        gap, written = text[words[at - 1].end() : word.start()], word[0]
        if gap != " " and not (gap == ". " and len(words[at - 1][0]) == 1):
            break
        if written in _NAME_PARTICLES:
            continue
        if written == "I" or (folded(written) in _listed_grammar() and len(written) > 1):
            break
        ends_phrase = not text[word.end() : word.end() + 2].strip().isalpha()
        is_plain_surname = at == 1 and is_introduced and ends_phrase and words[0][0].islower()
        if not (written[0].isupper() or not is_everyday(written) or is_plain_surname):
            break
        count = at
    return count


@cache
def _listed_grammar() -> frozenset[str]:
    return word_set("stop_words") | word_set("calendar_words") | word_set("en/grammar")


@cache
def _listed() -> frozenset[str]:
    modern = word_set("en/modern_words") | word_set("common_words")
    return _listed_grammar() | modern | frozenset(map(stem, modern))
