"""English words: their stems, their search terms, and which of them are names."""

import re
import threading
from functools import cache, lru_cache
from typing import Any

from bicameral.language.lexicon import head_words, word_set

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


@lru_cache(maxsize=50_000)
def word_term(word: str) -> str:
    """Empty for a stop word."""
    word = _CLITIC.sub("", word.casefold())
    if word.endswith("n't") or word in word_set("stop_words"):
        return ""
    word = "".join(filter(str.isalnum, word))
    return head_words("number_words").get(word) or stem(word)


def is_name_spelled_like_stop_word(word: str, text: str, end: int) -> bool:
    if word in ("US", "IT", "WHO"):
        return not text.isupper()
    if word not in ("May", "Will", "May's", "Will's"):
        return False
    following = text[end : end + 7].lower().split()[:1]
    return not set(following) & {"i", "we", "you", "he", "she", "it", "they", "the", "my", "do"}


def as_name(word: str, *, opens: bool) -> str:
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
