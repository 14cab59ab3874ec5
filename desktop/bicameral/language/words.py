"""Sentences, search terms and names, in English and Korean."""

import re
import threading
import unicodedata
from functools import cache, lru_cache
from typing import Any, Literal

from bicameral.language.korean import Morpheme, given_name, morphemes
from bicameral.language.lexicon import head_words, word_set

__all__ = [
    "Morpheme",
    "has_hangul",
    "index_terms",
    "language_of",
    "morphemes",
    "normalize",
    "proper_names",
    "sentences",
    "stem",
]

_HANGUL = re.compile("[가-힣\u1100-\u11ff\u3131-\u318e]")
_SYLLABLES = re.compile("[가-힣]+")
_INVISIBLE = re.compile("[\x00-\x08\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff\ud800-\udfff]")
_QUOTES = str.maketrans("‘’ʼ“”", "'''\"\"")
# Thai, kana and Han: written without spaces, so they are indexed as pairs of characters.
_UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff"
_LETTER = rf"[^\W\d_가-힣\u1100-\u11ff{_UNSPACED}]"
_TERM = re.compile(
    r"(?P<number>\d+(?:,\d{3}(?!\d))*)(?:(?:st|nd|rd|th)\b)?"
    rf"|(?P<word>{_LETTER}(?:{_LETTER}|\d|'(?={_LETTER}))*)"
    rf"|(?P<unspaced>(?:(?=\w)[{_UNSPACED}])+)"
)
_CLITIC = re.compile(r"'(?:s|m|d|re|ve|ll)$")
_KOREAN_CONTENT = frozenset(["NNG", "NNP", "NR", "VV", "VA", "XR", "MAG", "UN"])
_KOREAN_UNITS = frozenset(["년", "월", "일", "주", "달", "개월", "시", "시간", "살", "원", "층"])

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
_CAPITALISED = re.compile(rf"{_LETTER}(?:{_LETTER}|\d|['-](?={_LETTER}))*")
_NOT_NAMES = frozenset(["I", "OK", "Mr", "Mrs", "Ms", "Dr", "Prof", "AM", "PM"])

_stemmer_lock = threading.Lock()


def normalize(text: str) -> str:
    """One spelling for text that looks the same: NFKC, plain quotes, single spaces. Keeps case."""
    text = unicodedata.normalize("NFKC", _INVISIBLE.sub("", text))
    return " ".join(text.translate(_QUOTES).split())


def has_hangul(text: str) -> bool:
    return _HANGUL.search(text) is not None


def language_of(text: str) -> Literal["en", "ko"]:
    """Korean sentences borrow English words far more often than the reverse."""
    words = text.split()
    korean = sum(map(has_hangul, words))
    english = sum(not has_hangul(word) and any(map(str.isalpha, word)) for word in words)
    return "ko" if korean and korean * 2 >= english else "en"


def sentences(text: str) -> list[str]:
    """Exact substrings of the text, in order, without the white space between them."""
    found, start = [], 0
    for end in _SENTENCE_END.finditer(text):
        if end[0] == ".":
            before = text[max(start, end.start() - 12) : end.start()]
            if _ABBREVIATION.search(before):
                continue
            if _MAY_END_OR_NOT.search(before) and _CONTINUES.match(text, end.end()):
                continue
        found.append(text[start : end.end()].strip())
        start = end.end()
    found.append(text[start:].strip())
    return [sentence for sentence in found if sentence]


def index_terms(text: str) -> list[str]:
    """The content of a text as alphanumeric terms, with repeats. Korean terms come last."""
    if text.isascii():
        return _spaced_terms(text)
    text = normalize(text)
    terms = _spaced_terms(_without_marks(text))
    if _SYLLABLES.search(text):
        terms += _korean_terms(text)
    return terms


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    """The stem of a lower-case English word; irregular forms share their base's stem."""
    word = head_words("irregular_forms").get(word, word)
    if not word.isascii() or not word.isalpha() or len(word) > 40:
        return word
    with _stemmer_lock:  # a Snowball stemmer keeps its work in itself
        return str(_stemmer().stemWord(word))


def proper_names(text: str) -> list[str]:
    """Names as written, once each, without particles or 's. "New York" is one name."""
    text = normalize(text)
    names = [name for sentence in sentences(text) for name in _capitalised_runs(sentence)]
    if _SYLLABLES.search(text):
        names += [m.form for m in morphemes(text) if m.tag == "NNP" and has_hangul(m.form)]
    return list(dict.fromkeys(names))


def is_common_word(word: str) -> bool:
    """Whether an English word could owe its capital to opening a sentence."""
    word = _CLITIC.sub("", word.lower())
    return (
        word.endswith("n't")
        or word in word_set("stop_words")
        or word in head_words("number_words")
        or stem(word.partition("-")[0]) in _common_stems()
        or (len(word) > 6 and word.endswith(("ing", "ed", "ally", "ely", "tly", "tion", "ment")))
    )


def _capitalised_runs(sentence: str) -> list[str]:
    runs: list[str] = []
    run_end = -2
    for position, match in enumerate(_CAPITALISED.finditer(sentence)):
        word = _CLITIC.sub("", match[0])
        if word.islower() or not any(map(str.isupper, word)) or word in _NOT_NAMES:
            continue
        if word.lower() in word_set("calendar_words"):
            continue
        opens = position == 0 or sentence[: match.start()].endswith(('"', ": "))
        if opens and is_common_word(word):
            continue
        if match.start() == run_end + 1 and sentence[run_end] == " ":
            runs[-1] += f" {word}"
        else:
            runs.append(word)
        run_end = match.start() + len(word)
    return runs


def _spaced_terms(text: str) -> list[str]:
    terms = []
    for match in _TERM.finditer(text):
        number, word, unspaced = match.groups()
        if number:
            terms.append(number.replace(",", "").lstrip("0") or "0")
        elif unspaced:
            terms += [unspaced[at : at + 2] for at in range(max(1, len(unspaced) - 1))]
        elif term := _word_term(word):
            terms.append(term)
        elif _is_name_spelled_like_stop_word(word, text, match.end()):
            terms.append(word.lower().removesuffix("'s"))
    return terms


@lru_cache(maxsize=50_000)
def _word_term(word: str) -> str:
    """Empty for a stop word."""
    word = _CLITIC.sub("", word.casefold())
    if word.endswith("n't") or word in word_set("stop_words"):
        return ""
    word = "".join(filter(str.isalnum, word))
    return head_words("number_words").get(word) or stem(word)


def _is_name_spelled_like_stop_word(word: str, text: str, end: int) -> bool:
    if word in ("US", "IT", "WHO"):
        return not text.isupper()
    if word not in ("May", "Will", "May's", "Will's"):
        return False
    following = text[end : end + 7].lower().split()[:1]
    return not set(following) & {"i", "we", "you", "he", "she", "it", "they", "the", "my", "do"}


def _korean_terms(text: str) -> list[str]:
    stop_words, numbers = word_set("stop_words"), head_words("number_words")
    terms = []
    for form, tag, _, _ in morphemes(text):
        if not _SYLLABLES.fullmatch(form):
            if tag in _KOREAN_CONTENT:  # a name with Latin letters or a space in it
                terms += _SYLLABLES.findall(form)
        elif tag in ("NR", "MM") and form in numbers:
            terms.append(numbers[form])
        elif (tag in _KOREAN_CONTENT and form not in stop_words) or (
            tag == "NNB" and form in _KOREAN_UNITS
        ):
            terms.append(form)
            if tag == "NNP" and (short := given_name(form)):
                terms.append(short)
    return terms


def _without_marks(text: str) -> str:
    """café as cafe. Marks are not alphanumeric, and would cut Hindi or Arabic words apart."""
    letters = unicodedata.normalize("NFD", text)
    kept = "".join(letter for letter in letters if unicodedata.category(letter)[0] != "M")
    return unicodedata.normalize("NFC", kept)


@cache
def _stemmer() -> Any:
    from Stemmer import Stemmer

    return Stemmer("english")


@cache
def _common_stems() -> frozenset[str]:
    irregular = head_words("irregular_forms").values()
    return frozenset(map(stem, [*word_set("common_words"), *irregular]))
