"""The one normaliser: removes the differences between characters that a reader would not notice.

`plain`, `folded` and `letters` each go a step further than the last, and `lowered` is `folded`
with every offset kept. `stored_form` belongs to the file format and stands apart.
"""

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache
from itertools import accumulate

# Thai, kana and Han are written without spaces between words.
UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff"

_PUNCTUATION = dict.fromkeys("‐‑‒–—―−", "-") | dict.fromkeys("‘’‚‛ʼʻ´′", "'")
_PUNCTUATION |= dict.fromkeys("“”„", '"') | {"♯": "#", "™": " ", "℠": " "}
# Unicode counts these as letters of their own, not as a letter with an accent.
_PLAIN_LETTERS = dict(zip("łøđðħıŧ", "loddhit", strict=True)) | {"æ": "ae", "œ": "oe", "þ": "th"}
_ASCII_NON_LETTERS = bytes(code for code in range(128) if not chr(code).isalnum())
_NEEDS_TABLE = re.compile("([^\x00-\x7f\uac00-\ud7a3]+)")  # neither ASCII nor Hangul syllables
_SPACES = re.compile(r"[^\S\n]+")
_FILLERS = "\u034f\u115f\u1160\u3164\uffa0"
# Latin, Greek, Cyrillic, Hebrew and Arabic. In other scripts a mark is part of the spelling.
_ACCENTS = ((0x300, 0x36F), (0x591, 0x5C7), (0x64B, 0x670), (0x1AB0, 0x1AFF), (0x1DC0, 0x20FF))
_NOT_STORED = re.compile("[\x00-\x08\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff\ud800-\udfff]")
_STORED_QUOTES = str.maketrans("‘’ʼ“”", "'''\"\"")


class _Table(dict[int, str]):
    """A table for `str.translate` that works out each character when it is first met."""

    def __init__(self, convert: Callable[[str], str]) -> None:
        self._convert = convert

    def __missing__(self, code: int) -> str:
        self[code] = converted = self._convert(chr(code))
        return converted


def plain(text: str) -> str:
    """Ordinary-width letters, ASCII digits, quotes and dashes, and single spaces. Lines stay."""
    return _SPACES.sub(" ", unicodedata.normalize("NFC", text.translate(_PLAIN))).strip()


def folded(text: str) -> str:
    """Plain characters in lower case and without accents. Punctuation and spacing stay."""
    return unicodedata.normalize("NFC", text.translate(_FOLDED))


def lowered(text: str) -> str:
    """Folded as far as it can be while each character keeps its place, for patterns with spans."""
    return text.lower() if text.isascii() else text.translate(_LOWERED)


@lru_cache(maxsize=8)  # one text is searched for many phrases in a row
def letters(text: str) -> str:
    """The folded letters, digits and emoji alone, with Hangul syllables taken apart."""
    # An erase passes the whole profile through here, so the table is the last resort.
    data = text.encode(errors="surrogatepass").lower().translate(None, _ASCII_NON_LETTERS)
    if (text := data.decode(errors="surrogatepass")).isascii():
        return text
    runs = _NEEDS_TABLE.split(text)
    runs[::2] = [unicodedata.normalize("NFD", run) for run in runs[::2]]
    runs[1::2] = [run.translate(_LETTERS) for run in runs[1::2]]
    return "".join(runs)


def letter_offsets(text: str) -> list[int]:
    """For each offset in the text, its end included, how many of `letters(text)` lie before it."""
    return [0, *accumulate(map(len, map(_LETTERS.__getitem__, map(ord, text))))]


def stored_form(text: str) -> str:
    """What stored terms, fact keys and trained weights are made from, so it can never change."""
    text = unicodedata.normalize("NFKC", _NOT_STORED.sub("", text))
    return " ".join(text.translate(_STORED_QUOTES).split())


def is_letter(character: str) -> bool:
    """Whether `letters` keeps the character."""
    return bool(_LETTERS[ord(character)])


def is_accent(character: str) -> bool:
    code = ord(character)
    return unicodedata.category(character)[0] == "M" and (
        any(first <= code <= last for first, last in _ACCENTS) or _is_invisible(character)
    )


def is_unspaced(character: str) -> bool:
    return any(UNSPACED[at] <= character <= UNSPACED[at + 2] for at in range(0, len(UNSPACED), 3))


def _is_invisible(character: str) -> bool:
    if character in _FILLERS or "\ufe00" <= character <= "\ufe0f":
        return True
    return unicodedata.category(character) in ("Cc", "Cf", "Cs") and not character.isspace()


def _plain(character: str) -> str:
    if _is_invisible(character):
        return ""
    if character.isdecimal():
        return str(int(character))
    parts = _PUNCTUATION.get(character) or unicodedata.normalize("NFKD", character)
    return "".join(_PUNCTUATION.get(part, part) for part in parts)


def _folded(character: str) -> str:
    parts = unicodedata.normalize("NFKD", _plain(character).casefold())
    return "".join(_PLAIN_LETTERS.get(part, part) for part in parts if not is_accent(part))


def _lowered(character: str) -> str:
    forms = folded(character), character.lower(), character
    return next(form for form in forms if len(form) == 1)


def _letters(character: str) -> str:
    categories = ((part, unicodedata.category(part)) for part in _folded(character))
    return "".join(part for part, kind in categories if kind[0] in "LNM" or kind == "So")


_PLAIN, _FOLDED, _LOWERED, _LETTERS = map(_Table, (_plain, _folded, _lowered, _letters))
