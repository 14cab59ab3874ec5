"""English words: their stems, their search terms, and which of them are names."""

import re
import threading
import unicodedata
from functools import cache, lru_cache
from typing import Any

from bicameral.language.characters import UNSPACED
from bicameral.language.lexicon import head_words, word_set

_LETTER = rf"[^\W\d_가-힣\u1100-\u11ff{UNSPACED}]"
_TERM = re.compile(
    r"(?P<number>\d+(?:,\d{3}(?!\d))*)(?:(?:st|nd|rd|th)\b)?"
    rf"|(?P<word>{_LETTER}(?:{_LETTER}|\d|'(?={_LETTER}))*)"
    rf"|(?P<unspaced>(?:(?=\w)[{UNSPACED}])+)"
)
_CAPITALISED = re.compile(rf"{_LETTER}(?:{_LETTER}|\d|['-](?={_LETTER}))*")
_CLITIC = re.compile(r"'(?:s|m|d|re|ve|ll)$")
_NOT_NAMES = frozenset(["I", "OK", "Mr", "Mrs", "Ms", "Dr", "Prof", "AM", "PM"])

_stemmer_lock = threading.Lock()


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    """The stem of a lower-case English word; irregular forms share their base's stem."""
    word = head_words("irregular_forms").get(word, word)
    if not word.isascii() or not word.isalpha() or len(word) > 40:
        return word
    with _stemmer_lock:  # a Snowball stemmer keeps its work in itself
        return str(_stemmer().stemWord(word))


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


def spaced_terms(text: str) -> list[str]:
    """Stems, numbers, and pairs of Chinese or Japanese characters. Stored profiles hold these."""
    terms = []
    text = text if text.isascii() else _without_marks(text)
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


def capitalised_runs(sentence: str) -> list[str]:
    runs: list[str] = []
    run_end = -2
    for position, match in enumerate(_CAPITALISED.finditer(sentence)):
        opens = position == 0 or sentence.endswith(('"', ": "), 0, match.start())
        if not (word := _as_name(match[0], opens=opens)):
            continue
        if match.start() == run_end + 1 and sentence[run_end] == " ":
            runs[-1] += f" {word}"
        else:
            runs.append(word)
        run_end = match.start() + len(word)
    return runs


def _without_marks(text: str) -> str:
    """café as cafe. Marks are not alphanumeric, and would cut Hindi or Arabic words apart."""
    letters = unicodedata.normalize("NFD", text)
    kept = "".join(letter for letter in letters if unicodedata.category(letter)[0] != "M")
    return unicodedata.normalize("NFC", kept)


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


def _as_name(word: str, *, opens: bool) -> str:
    """A word without its 's if capitals make it a name; otherwise nothing."""
    word = _CLITIC.sub("", word)
    if not any(map(str.isupper, word)) or word in _NOT_NAMES:
        return ""
    if word.lower() in word_set("calendar_words") or (opens and is_common_word(word)):
        return ""
    return word


@cache
def _stemmer() -> Any:
    from Stemmer import Stemmer

    return Stemmer("english")


@cache
def _common_stems() -> frozenset[str]:
    irregular = head_words("irregular_forms").values()
    return frozenset(map(stem, [*word_set("common_words"), *irregular]))
