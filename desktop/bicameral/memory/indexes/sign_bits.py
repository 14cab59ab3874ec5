"""The signs of many vectors, which fit in RAM and tell roughly how near each is to a query."""

import math
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from bicameral.models.interface import Vector

Seqs: TypeAlias = NDArray[np.int64]

NO_SEQS: Seqs = np.zeros(0, np.int64)
LEAST_NEAR = 600
NEAR_PER_ROOT = 3  # times the square root of the number of vectors
_BLOCK = 32_768  # items compared at a time, so that the work stays in the processor's cache
_SIGNS_OF_BYTES = np.unpackbits(np.arange(256, dtype=np.uint8)[None], axis=0) * np.float32(2) - 1


def packed_signs(vector: Vector) -> bytes:
    packed = np.packbits(vector > 0).tobytes()
    return packed + bytes(-len(packed) % 8)


@dataclass(frozen=True)
class SignBits:
    """No answer depends on the order in which the vectors were added."""

    items: Seqs  # ascending
    words: NDArray[np.uint64]  # a column an item, so that each comparison is one long run

    @classmethod
    def unpacked(cls, items: Seqs, packed: bytes) -> "SignBits":
        return cls(items, np.frombuffer(packed, np.uint64).reshape(len(items), -1).T)

    @classmethod
    def joined(cls, parts: list["SignBits"]) -> "SignBits":
        parts = [part for part in parts if len(part.items)]
        if not parts:
            return cls(NO_SEQS, np.zeros((0, 0), np.uint64))
        items = np.concatenate([part.items for part in parts])
        words = np.empty((len(parts[0].words), len(items)), np.uint64)
        np.concatenate([part.words for part in parts], axis=1, out=words)
        if (items[1:] < items[:-1]).any():
            order = np.argsort(items, kind="stable")
            items, words = items[order], words.take(order, axis=1)
        return cls(items, words)

    def among(self, items: Seqs) -> "SignBits":
        places, is_held = places_in(self.items, distinct(items))
        return SignBits(self.items[places[is_held]], self.words.take(places[is_held], axis=1))

    def near(self, query: Vector, least: int = LEAST_NEAR) -> Seqs:
        """Those that share most signs with the query: enough to hold its nearest few dozen."""
        size = len(self.items)
        count = max(least, NEAR_PER_ROOT * math.isqrt(size))
        if size <= count:
            return self.items
        own = np.frombuffer(packed_signs(query), np.uint64)[:, None]
        distances = np.empty(size, np.uint16)
        for start in range(0, size, _BLOCK):
            differing = np.bitwise_count(self.words[:, start : start + _BLOCK] ^ own)
            differing.sum(axis=0, dtype=np.uint16, out=distances[start : start + _BLOCK])
        return self.items[np.flatnonzero(distances <= np.partition(distances, count)[count])]

    def cosines(self, query: Vector, items: Seqs) -> Vector:
        """Estimates, good to about 0.04. An item without a vector gets 0."""
        if not len(self.items):
            return np.zeros(len(items), np.float32)
        places, is_held = places_in(self.items, items)
        packed = np.ascontiguousarray(self.words.take(places, axis=1).T).view(np.uint8)
        weights = np.zeros(packed.shape[1] * 8, np.float32)
        weights[: len(query)] = query / (np.linalg.norm(query) or 1)
        # Each byte's 256 possible contributions to the dot product, looked up and summed.
        table = weights.reshape(-1, 8) @ _SIGNS_OF_BYTES
        sums = table.take(packed + 256 * np.arange(packed.shape[1])).sum(axis=1)
        estimates: Vector = sums * is_held / np.float32(math.sqrt(2 * len(query) / math.pi))
        return estimates


def distinct(*runs: Seqs) -> Seqs:
    """Ascending. Many times quicker than `np.unique`, which hashes."""
    every = np.sort(np.concatenate(runs))
    return every[np.diff(every, prepend=-1) > 0]


def places_in(ascending: Seqs, wanted: Seqs) -> tuple[NDArray[np.intp], NDArray[np.bool_]]:
    """Where each wanted number is, and whether it is there at all."""
    if not len(ascending):
        return np.zeros(len(wanted), np.intp), np.zeros(len(wanted), np.bool_)
    places = np.minimum(ascending.searchsorted(wanted), len(ascending) - 1)
    return places, ascending[places] == wanted


def highest(scores: NDArray[np.floating], count: int) -> NDArray[np.intp]:
    """The places of the highest scores, best first, and the later place first among equals."""
    places = np.arange(len(scores))
    if len(scores) > count:
        places = np.flatnonzero(scores >= np.partition(scores, -count)[-count])
    return places[np.argsort(scores[places], kind="stable")[::-1][:count]]
