"""Undoes the spellings that would hide a word or a number from a pattern."""

import re
import unicodedata

# Zero-width and direction marks, soft hyphens, variation selectors and Hangul fillers.
_INVISIBLE = re.compile(
    "[\x00\u00ad\u034f\u061c\u115f\u1160\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f"
    "\u3164\ufe00-\ufe0f\ufeff\uffa0\U000e0000-\U000e007f]"
)
_PUNCTUATION = str.maketrans(
    dict.fromkeys("‐‑‒–—―−", "-") | dict.fromkeys("‘’ʼ", "'") | dict.fromkeys("“”", '"')
)
_FOREIGN_DIGIT = re.compile(r"[^\D0-9]")
_SPACES = re.compile(r"[^\S\n]+")


def plain(text: str) -> str:
    """The text with ordinary-width letters, ASCII digits and dashes, and single spaces."""
    if not text.isascii() or "\x00" in text:
        text = unicodedata.normalize("NFKC", _INVISIBLE.sub("", text)).translate(_PUNCTUATION)
        text = _FOREIGN_DIGIT.sub(lambda digit: str(int(digit[0])), text)
    return _SPACES.sub(" ", text).strip()
