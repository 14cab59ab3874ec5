"""A text's words and word pieces as a sparse vector, for what the embedder blurs."""

import re
import zlib
from collections import Counter
from functools import lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from bicameral.models.interface import Vector
from bicameral.wall.terms import is_personal, topics_named

BUCKETS = 1 << 17
_CUE_BUCKETS = np.array([0, 1, 2], np.int32)  # kept free of hashed features
_CUE_WEIGHT = 0.5
_TERSE = 5  # words; the embedder makes little of so few
_WORD = re.compile(r"\w{1,24}")


def _bucket(feature: str) -> int:
    return len(_CUE_BUCKETS) + zlib.crc32(feature.encode()) % (BUCKETS - len(_CUE_BUCKETS))


@lru_cache(maxsize=4096)
def _pieces(word: str) -> tuple[int, ...]:
    # A Hangul syllable says about as much as two or three letters.
    sizes = (3, 4, 5) if word.isascii() else (1, 2, 3)
    marked = f"<{word}>"
    pieces = [marked[at : at + size] for size in sizes for at in range(len(marked) - size + 1)]
    return tuple(map(_bucket, (marked, *pieces)))


def buckets_of(text: str) -> Counter[int]:
    """How often each hashed word, word piece and pair of words occurs."""
    words = _WORD.findall(text.lower().replace("'", ""))
    counts = Counter(bucket for word in words for bucket in _pieces(word))
    counts.update(_bucket(f"{first} {second}") for first, second in pairwise(words))
    return counts


def weighted(text: str, rarity: Vector) -> tuple[NDArray[np.int32], Vector]:
    """The buckets with their TF-IDF weights at unit length, followed by the cues."""
    counts = buckets_of(text)
    buckets = np.fromiter(counts.keys(), np.int32, len(counts))
    values = (1 + np.log(np.fromiter(counts.values(), np.float32, len(counts)))) * rarity[buckets]
    values /= np.linalg.norm(values) or 1
    sensitive = bool(topics_named(text))
    terse = len(text.split()) <= _TERSE and not text.endswith("?")
    cues = np.array([True, is_personal(text), terse]) * (sensitive * _CUE_WEIGHT)
    return np.append(buckets, _CUE_BUCKETS), np.append(values, cues).astype(np.float32)
