"""Guesses, without Kiwi, the terms under which Kiwi stored a word. The index then decides."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from bicameral.language.ko.morphemes import given_name
from bicameral.language.ko.words import is_particles, syllable_runs
from bicameral.language.lexicon import head_words, word_set
from bicameral.language.protocol import TermChoices

_LONGEST_WORD = 12  # syllables; a longer run was typed without spaces
# What may follow a verb's stem, and a stem that has merged with 어 or taken a final consonant.
_ENDINGS = tuple(
    "[죠십느고는다지면기게니네자나냐려러며거던더잖겠세시셔신실셨으은을음어아었았습길긴도든대래줘주]"
)
_AFTER_MERGED = frozenset(["", *"서요도야라줘주줄준보봐본볼봤"])
_AFTER_FINAL = frozenset(["", *"까게래지데다니시가수때거걸건줄대"])
_MODIFYING, _PAST = "\u11ab\u11af\u11b7\u11b8", "\u11bb"  # the finals ㄴ ㄹ ㅁ ㅂ, and ㅆ
_RIEUL, _BIEUP, _DIGEUT, _SIOS, _HIEUH = "\u11af", "\u11b8", "\u11ae", "\u11ba", "\u11c2"
_EU = "\u1173"
# Each vowel that a stem's last one makes with 어, and the vowels that it may have been.
_MERGED = {
    "\u1161": "\u1161\u1173",  # 가, 바빠
    "\u1165": "\u1165\u1173",  # 서, 써
    "\u1162": "\u1162\u1161",  # 보내, 해
    "\u1166": "\u1166",  # 세
    "\u1167": "\u1175\u1167",  # 마셔, 켜
    "\u116a": "\u1169",  # 와
    "\u116b": "\u116c",  # 돼
    "\u116f": "\u116e",  # 배워
}


def term_choices(text: str) -> Iterator[TermChoices]:
    for run in syllable_runs(text):
        for start in range(0, len(run), _LONGEST_WORD):
            yield _choices(run[start : start + _LONGEST_WORD])


@lru_cache(maxsize=4096)
def _choices(word: str) -> TermChoices:
    ways: list[tuple[str, ...]] = []
    for stem, rest in _stems(word):
        if len(stem) > 1 and not is_particles(rest):  # a compound, which Kiwi may have cut
            ways += [(stem, second) for second, _ in _stems(rest) if len(second) > 1]
        # Not where it only happens to open a longer word, as 아이 opens 아이스크림.
        if is_particles(rest) or rest.startswith(_ENDINGS) or len(rest) == 1:
            ways.append((stem,))
    cuts = (word[:cut] for cut in range(2, len(word)) if is_particles(word[cut:]))
    ways.append((next(cuts, word),))
    return (*dict.fromkeys(map(_as_terms, ways[:-1])), _as_terms(ways[-1]))


def _as_terms(stems: tuple[str, ...]) -> tuple[str, ...]:
    unstored, numbers = word_set("stop_words") | word_set("ko/grammar"), head_words("number_words")
    return tuple(numbers.get(stem, stem) for stem in stems if stem not in unstored)


def _stems(word: str) -> Iterator[tuple[str, str]]:
    """Each noun or verb stem that the word may open with, longest first, and the rest."""
    for cut in range(len(word), 0, -1):
        head, rest = word[:cut], word[cut:]
        is_doing = head == "해" and rest[:1] in _AFTER_MERGED  # seldom the sun
        if not is_doing and (cut > 1 or is_particles(rest) or rest.startswith(_ENDINGS)):
            yield head, rest
        if short := given_name(head):
            yield short, rest
        for stem in _unconjugated(head, rest):
            yield unicodedata.normalize("NFC", stem), ""


def _unconjugated(head: str, rest: str) -> Iterator[str]:
    """The stems that an ending changes into `head`, with their last syllables taken apart."""
    before, letters = head[:-1], unicodedata.normalize("NFD", head[-1])
    initial, vowel, final, open_syllable = letters[0], letters[1], letters[2:], letters[:2]
    if final == _PAST or (not final and rest[:1] in _AFTER_MERGED):
        if before and open_syllable in ("\u110b\u116f", "\u110b\u116a"):  # 매워, 도와
            yield before + _BIEUP
        yield from (before + initial + was for was in _MERGED.get(vowel, ""))
        if before and initial == "\u1105":  # 몰라
            yield unicodedata.normalize("NFD", before).removesuffix(_RIEUL) + initial + _EU
    elif final and final in _MODIFYING and rest[:1] in _AFTER_FINAL:
        stem = before + open_syllable
        if before and open_syllable == "\u110b\u116e":  # 매운
            yield before + _BIEUP
        yield from (stem, stem + _RIEUL, stem + _HIEUH)  # 간, 만든, 빨간
    if not final and rest.startswith(("는", "니", "네", "세", "시")):  # 사는
        yield head + _RIEUL
    if rest.startswith(tuple("어아었았으은을")):  # 들어, 나아
        yield before + open_syllable + (_DIGEUT if final == _RIEUL else final or _SIOS)
