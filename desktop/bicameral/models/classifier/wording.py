"""A text's words and word pieces as hashed features, for what the embedder blurs."""

import re
import zlib
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

from bicameral.language.characters import stored_form

_TOKEN = re.compile(r"\w{1,24}|[^\w\s]")
_DIGITS = str.maketrans("123456789", "0" * 9)
_LONGEST_COUNTED = 64  # tokens


def features_of(text: str, before: str = "", cues: Iterable[str] = ()) -> Counter[int]:
    """How often each word, word piece and pair of words occurs. Case and apostrophes are noise."""
    counts = _features(text, 0)
    if before:
        counts.update(_features(before, 1))
    counts.update(zlib.crc32(cue.encode(errors="replace"), 2) for cue in cues)
    return counts


def pieces_of(word: str) -> list[int]:
    """The features that a word has wherever it stands, whatever ending follows it."""
    word = stored_form(word).lower()
    size = min(len(word) + 1, 5 if word.isascii() else 3)
    starts = range(len(word) + 2 - size)
    return [zlib.crc32(f"<{word}"[at : at + size].encode()) for at in starts]


def _features(text: str, seed: int) -> Counter[int]:
    tokens = _TOKEN.findall(stored_form(text).lower().replace("'", "").translate(_DIGITS))
    counts = Counter(feature for token in tokens for feature in _pieces(token, seed))
    pairs = (f"{first} {second}" for first, second in pairwise(["^", *tokens, "$"]))
    length = f"{min(len(tokens), _LONGEST_COUNTED).bit_length()} long"
    counts.update(zlib.crc32(feature.encode(), seed) for feature in (*pairs, length))
    return counts


@lru_cache(maxsize=8192)
def _pieces(word: str, seed: int) -> tuple[int, ...]:
    # A Hangul syllable or a Han character says about as much as two or three letters.
    sizes = (3, 4, 5) if word.isascii() else (1, 2, 3)
    marked = f"<{word}>"
    pieces = {marked[at : at + size] for size in sizes for at in range(len(marked) - size + 1)}
    return tuple(zlib.crc32(piece.encode(), seed) for piece in sorted({marked, *pieces}))
