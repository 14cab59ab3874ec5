"""The fitted classifier: a kernel machine on the embedding plus a linear one on the wording."""

import io
import json
from dataclasses import dataclass, fields
from functools import cached_property
from pathlib import Path

import numpy as np

from bicameral.base.paths import write_atomically
from bicameral.language.words import language_of
from bicameral.models.embedder_files import unit
from bicameral.models.interface import Vector
from bicameral.wall.terms import topics_named
from bicameral.wall.wording import weighted

KERNEL_SHARPNESS = 1.3
NAMED_TOPIC_BONUS = 0.4


@dataclass(frozen=True)
class Head:
    """Margins run from about -1 (ordinary) to +1 (private)."""

    embedder: str
    examples: str  # the digest of the lines it was fitted to
    spread: float  # the mean cosine distance between those lines, which differs by embedder
    bias: float
    thresholds: dict[str, float]  # a margin for each language, from cross-validation
    topics: list[str]
    everyday: list[str]  # search terms that several of the ordinary lines use
    centre: Vector  # the mean of the lines' vectors
    support: Vector  # the lines near the boundary
    support_weights: Vector
    rarity: Vector
    wording_weights: Vector
    topic_weights: Vector

    @cached_property
    def everyday_terms(self) -> frozenset[str]:
        return frozenset(self.everyday)

    def closeness(self, first: Vector, second: Vector) -> Vector:
        """Cosines without what all messages share: 1 is the same and 0 is unrelated."""
        cosines: Vector = unit(first - self.centre) @ unit(second - self.centre).T
        return cosines

    def meaning(self, vectors: Vector) -> Vector:
        """The embedding's share of each margin."""
        return kernel(vectors, self.support, self.spread) @ self.support_weights + self.bias

    def wording(self, text: str) -> float:
        """The wording's share of the margin; it needs no embedding."""
        buckets, values = weighted(text, self.rarity)
        return float(values @ self.wording_weights[buckets])

    def threshold(self, text: str) -> float:
        return self.thresholds[language_of(text)]

    def margins(self, text: str, vectors: Vector) -> Vector:
        """How far above its language's threshold the text is, for each of its vectors."""
        return self.meaning(vectors) + (self.wording(text) - self.threshold(text))

    def topic_of(self, text: str, vector: Vector) -> str:
        named = np.isin(self.topics, list(topics_named(text)))
        scores = np.append(vector, 1) @ self.topic_weights + NAMED_TOPIC_BONUS * named
        return self.topics[int(np.argmax(scores))]

    def save(self, path: Path) -> None:
        values = {field.name: getattr(self, field.name) for field in fields(self)}
        arrays = {name: value for name, value in values.items() if isinstance(value, np.ndarray)}
        others = {name: value for name, value in values.items() if name not in arrays}
        halves = {name: array.astype(np.float16) for name, array in arrays.items()}
        file = io.BytesIO()
        np.savez_compressed(file, allow_pickle=False, others=json.dumps(others), **halves)
        write_atomically(path, file.getvalue())

    @classmethod
    def load(cls, path: Path) -> "Head":
        with np.load(io.BytesIO(path.read_bytes()), allow_pickle=False) as file:
            arrays = {name: file[name].astype(np.float32) for name in file if name != "others"}
            return cls(**json.loads(str(file["others"])), **arrays)


def kernel(first: Vector, second: Vector, spread: float) -> Vector:
    """A Gaussian kernel between the rows of two arrays, computed in place."""
    values: Vector = first @ second.T
    values -= 1
    values *= KERNEL_SHARPNESS / spread
    return np.exp(values, out=values)
