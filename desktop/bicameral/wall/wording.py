"""A text's words and word pieces as a sparse vector, for what the embedder blurs."""

import re
import zlib
from collections import Counter
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from bicameral.models.interface import Vector

BUCKETS = 1 << 17
_WORD = re.compile(r"\w{1,24}")


def _bucket(feature: str) -> int:
    return zlib.crc32(feature.encode()) % BUCKETS


def _pieces(word: str) -> list[int]:
    # A Hangul syllable says about as much as two or three letters.
    sizes = (3, 4, 5) if word.isascii() else (1, 2, 3)
    marked = f"<{word}>"
    pieces = [marked[at : at + size] for size in sizes for at in range(len(marked) - size + 1)]
    return [_bucket(piece) for piece in (marked, *pieces)]


def buckets_of(text: str) -> Counter[int]:
    """How often each hashed word, word piece and pair of words occurs."""
    words = _WORD.findall(text.lower().replace("'", ""))
    counts = Counter(bucket for word in words for bucket in _pieces(word))
    counts.update(_bucket(f"{first} {second}") for first, second in pairwise(words))
    return counts


def weighted(counts: Counter[int], rarity: Vector) -> tuple[NDArray[np.int32], Vector]:
    """The buckets, and their TF-IDF weights at unit length."""
    buckets = np.fromiter(counts.keys(), np.int32, len(counts))
    values = (1 + np.log(np.fromiter(counts.values(), np.float32, len(counts)))) * rarity[buckets]
    return buckets, (values / (np.linalg.norm(values) or 1)).astype(np.float32)
