"""Korean morphemes from Kiwi, mended where it stumbles on people's names."""

import re
import threading
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any, NamedTuple

from bicameral.language.lexicon import word_set

SURNAMES = frozenset(
    "김이박최정강조윤장임한오서신권황안송류전홍고문양손배백허유남심노하곽성차주우구민진"
)

_PARTICLES = "가|는|은|를|을|의|도|만|와|과|랑|하고|한테서?|에게서?|보다|처럼|이"
_NAME_AND_PARTICLE = re.compile(rf"([가-힣]{{2,3}}?)(이?)((?:{_PARTICLES})(?:는|은|도|만)?)?")
_PARTICLE_TAGS = {"가": "JKS", "이": "JKS", "를": "JKO", "을": "JKO", "의": "JKG"}
_PARTICLE_TAGS |= dict.fromkeys(["는", "은", "도", "만"], "JX")
_NOUN_PIECES = ("N", "XSN", "XPN", "MM", "J", "IC")
_HANGUL_WORD = re.compile(r"(?<!\w)[가-힣]{2,7}(?!\w)")
_UNREADABLE = re.compile("[\x00\ud800-\udfff]")
# Kiwi slows sharply on very long input, so it gets pieces, cut at white space where possible.
_PIECE = re.compile(r".{1,2000}(?:\s|\Z)|.{1,2000}", re.DOTALL)

_lock = threading.Lock()


class Morpheme(NamedTuple):
    form: str
    tag: str  # Kiwi's tag, without the -I and -R that mark conjugation classes
    start: int
    end: int


class KiwiToken(NamedTuple):
    """A morpheme as Kiwi gave it."""

    form: str
    tag: str
    start: int
    end: int
    unknown: bool


def tokenize_here(text: str) -> list[KiwiToken]:
    """The first call loads Kiwi, which stops every thread of this process for seconds."""
    with _lock:
        tokens = _kiwi().tokenize(text)
    return [KiwiToken(t.form, t.tag, t.start, t.end, bool(t.oov)) for t in tokens]


_tokenize: Callable[[str], list[KiwiToken]] = tokenize_here


def tokenize_with(tokenize: Callable[[str], list[KiwiToken]]) -> None:
    """Choose where Kiwi runs, for the whole process."""
    global _tokenize
    _tokenize = tokenize
    _tokens_of_piece.cache_clear()
    _morphemes_of_piece.cache_clear()


def morphemes(text: str) -> list[Morpheme]:
    """Analyse text. The first call waits for Kiwi to load, which takes seconds."""
    return [
        Morpheme(form, tag, start + piece.start(), end + piece.start())
        for piece in _PIECE.finditer(_UNREADABLE.sub(" ", text))
        for form, tag, start, end in _morphemes_of_piece(piece[0])
    ]


def unknown_words(text: str) -> list[str]:
    """The words that are not in Kiwi's dictionary."""
    pieces = _PIECE.findall(_UNREADABLE.sub(" ", text))
    return [token.form for piece in pieces for token in _tokens_of_piece(piece) if token.unknown]


@lru_cache(maxsize=64)
def _tokens_of_piece(piece: str) -> list[KiwiToken]:
    return _tokenize(piece)


@lru_cache(maxsize=1024)  # tags, facts, search terms and the router each ask about one text
def _morphemes_of_piece(piece: str) -> tuple[Morpheme, ...]:
    tokens = _tokens_of_piece(piece)
    plain = [Morpheme(t.form, t.tag.partition("-")[0], t.start, t.end) for t in tokens]
    return tuple(_mend_names(piece, plain, {token.start for token in tokens if token.unknown}))


def given_name(name: str) -> str | None:
    """민지 for 김민지; None for anything that does not look like a full name."""
    if len(name) == 3 and name[0] in SURNAMES and looks_like_given_name(name[1:]):
        return name[1:]
    return None


def looks_like_given_name(word: str) -> bool:
    first, second = _name_syllables()
    return len(word) == 2 and word[0] in first and word[1] in second


def ends_in_consonant(word: str) -> bool:
    return "가" <= word[-1] <= "힣" and (ord(word[-1]) - ord("가")) % 28 != 0


@cache
def _kiwi() -> Any:
    from kiwipiepy import Kiwi

    # The optional dictionaries cost 85 MB or more, and join words that we want apart.
    kiwi = Kiwi(num_workers=1, load_default_dict=False, load_typo_dict=False, load_multi_dict=False)
    for name in sorted(word_set("korean_given_names")):
        kiwi.add_user_word(name, "NNP")
    return kiwi


@cache
def _name_syllables() -> tuple[frozenset[str], frozenset[str]]:
    names = word_set("korean_given_names")
    return frozenset(name[0] for name in names), frozenset(name[-1] for name in names)


def _mend_names(text: str, tokens: list[Morpheme], unknown: set[int]) -> list[Morpheme]:
    """Make a name one morpheme, the same whatever follows it."""
    word_at = {word.start(): word[0] for word in _HANGUL_WORD.finditer(text)}
    mended: list[Morpheme] = []
    position = 0
    while position < len(tokens):
        token = tokens[position]
        word = word_at.pop(token.start, "")
        pieces = [t for t in tokens[position : position + 8] if t.start < token.start + len(word)]
        name = _as_name(word, pieces, token.start in unknown) if word else None
        if not name and word and _is_full_name(pieces[:2]):
            mended.append(Morpheme(word[:3], "NNP", token.start, token.start + 3))
            position += 2
            continue
        mended += name or _without_familiar_suffix(token)
        position += len(pieces) if name else 1
    return mended


def _is_full_name(pieces: list[Morpheme]) -> bool:
    """A surname that Kiwi cut from its given name."""
    return (
        [len(piece.form) for piece in pieces] == [1, 2]
        and pieces[1].tag == "NNP"
        and given_name(pieces[0].form + pieces[1].form) is not None
    )


def _as_name(word: str, pieces: list[Morpheme], unknown: bool) -> list[Morpheme] | None:
    """Reread a word that Kiwi cut inside a name (은/우/도) or did not cut at all (시우의)."""
    match = _NAME_AND_PARTICLE.fullmatch(word)
    if not match or not (looks_like_given_name(match[1]) or given_name(match[1])):
        return None
    name, suffix, particle = match[1], match[2], match[3] or ""
    if suffix and not ends_in_consonant(name):
        return None
    if suffix and not particle:
        suffix, particle = "", suffix
    first = pieces[0]
    cut_short = len(first.form) < len(name) and first.tag != "NP"
    cut_short &= first.tag == "MAG" or first.tag.startswith(_NOUN_PIECES)
    cut_short &= all(piece.tag.startswith(_NOUN_PIECES) for piece in pieces[1:])
    if len(name) == 2 and len(pieces) > 1 and pieces[1].tag.startswith(("J", "NNB")):
        cut_short = False  # a short noun and its particles, as in 소/도/만
    if not (cut_short or unknown or name in word_set("korean_given_names")):
        return None
    result, start = [], first.start
    for form, tag in (
        (name, "NNP"),
        (suffix, "XSN"),
        (particle, _PARTICLE_TAGS.get(particle, "JKB")),
    ):
        if form:
            result.append(Morpheme(form, tag, start, start + len(form)))
            start += len(form)
    return result


def _without_familiar_suffix(token: Morpheme) -> list[Morpheme]:
    """지훈이 is 지훈, with the 이 that friends add after a consonant."""
    form, tag, start, end = token
    if tag == "NNG" and given_name(form.removesuffix("이")) and len(form) == 4:
        tag = "NNP"
    if tag == "NNP" and len(form) > 2 and form[-1] == "이" and ends_in_consonant(form[:-1]):
        return [Morpheme(form[:-1], tag, start, end - 1), Morpheme("이", "XSN", end - 1, end)]
    return [token]
