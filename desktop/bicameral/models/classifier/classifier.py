"""A fitted classifier: plain arrays over a text's embedding and its wording."""

import io
import json
import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, fields
from functools import cached_property
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from bicameral.base.paths import write_atomically
from bicameral.models.classifier.wording import features_of, pieces_of
from bicameral.models.files.embedder_files import unit
from bicameral.models.interface import Vector

# For each head, the probability of each of its labels.
Scores: TypeAlias = dict[str, dict[str, float]]

KERNEL_SHARPNESS = 2.5


def _nothing() -> Vector:
    return np.zeros(0, np.float32)


@dataclass(frozen=True, eq=False)
class Classifier:
    """Several heads, each a logistic regression or a support vector machine.

    The weights have a column for each label of each head.
    """

    embedder: str  # empty if it goes by wording alone
    lines: str  # the digest of the lines that it was fitted to
    heads: dict[str, list[str]]
    centre: Vector  # the mean of those lines' vectors
    features: NDArray[np.uint32]  # ascending
    rarity: Vector
    meaning_weights: Vector
    wording_weights: Vector
    bias: Vector
    sign_weights: Vector = field(default_factory=_nothing)
    support: Vector = field(default_factory=_nothing)  # the lines near a curved head's boundary
    support_weights: Vector = field(default_factory=_nothing)

    def scores(
        self,
        text: str,
        vector: Vector | None = None,
        before: str = "",
        cues: Iterable[str] = (),
        signs: Sequence[float] = (),
    ) -> Scores:
        """With context, `vector` is the text's embedding followed by that of `before`."""
        places, values = weighted(features_of(text, before, cues), self.features, self.rarity)
        margins = self.bias + values @ self.wording_weights[places]
        if len(self.sign_weights):
            margins = margins + np.array(signs, np.float32) @ self.sign_weights
        if self.embedder:
            if vector is None:
                raise ValueError("this classifier needs the text's vector")
            meaning = unit(vector - self.centre)
            margins = margins + meaning @ self.meaning_weights
            if len(self.support):
                curve = self._curves.get(hash(vector.tobytes()))
                margins = margins + (self._curve(meaning) if curve is None else curve)
        scores, start = {}, 0
        for head, labels in self.heads.items():
            own = margins[start : start + len(labels)]
            odds = np.exp(own - own.max())
            scores[head] = dict(zip(labels, (odds / odds.sum()).tolist(), strict=True))
            start += len(labels)
        return scores

    def prepare(self, vectors: Vector) -> None:
        """Speeds up `scores` for these: the support vectors are then read once for them all."""
        if len(self.support) and len(vectors) > 1:
            curves = self._curve(unit(vectors - self.centre))
            self._curves.clear()
            self._curves.update(zip((hash(row.tobytes()) for row in vectors), curves, strict=True))

    @cached_property
    def _curves(self) -> dict[int, Vector]:
        return {}

    def _curve(self, meaning: Vector) -> Vector:
        margins: Vector = kernel(meaning, self.support) @ self.support_weights
        return margins

    def closeness(self, first: Vector, second: Vector) -> Vector:
        """Cosines without what all messages share: 1 is the same and 0 is unrelated."""
        cosines: Vector = unit(first - self.centre) @ unit(second - self.centre).T
        return cosines

    def rarity_of(self, word: str) -> float:
        """From 1 up: how few of the lines have this word's rarest piece."""
        found = np.array(pieces_of(word), np.uint32)
        places = np.minimum(np.searchsorted(self.features, found), len(self.features) - 1)
        return float(np.where(self.features[places] == found, self.rarity[places], np.inf).max())

    def save(self, path: Path) -> None:
        values = {field.name: getattr(self, field.name) for field in fields(self)}
        arrays = {
            name: value.astype(np.float16) if value.dtype.kind == "f" else value
            for name, value in values.items()
            if isinstance(value, np.ndarray)
        }
        others = {name: value for name, value in values.items() if name not in arrays}
        file = io.BytesIO()
        np.savez_compressed(file, allow_pickle=False, others=json.dumps(others), **arrays)
        write_atomically(path, file.getvalue())

    @classmethod
    def load(cls, path: Path) -> "Classifier":
        with np.load(io.BytesIO(path.read_bytes()), allow_pickle=False) as file:
            stored = {name: file[name] for name in file}
        others = json.loads(str(stored.pop("others")))
        arrays = {
            name: value.astype(np.float32) if value.dtype.kind == "f" else value
            for name, value in stored.items()
        }
        return cls(**others, **arrays)


def best(probabilities: dict[str, float]) -> str:
    """The likeliest label of one head."""
    return max(probabilities, key=probabilities.__getitem__)


def log_odds(probabilities: dict[str, float], label: str) -> float:
    others = sum(chance for other, chance in probabilities.items() if other != label)
    return math.log(max(probabilities[label], 1e-30) / max(others, 1e-30))


def kernel(first: Vector, second: Vector) -> Vector:
    """A Gaussian kernel between vectors of unit length, computed in place."""
    values: Vector = first @ second.T
    values -= 1
    values *= KERNEL_SHARPNESS
    return np.exp(values, out=values)


def weighted(
    counts: Counter[int], features: NDArray[np.uint32], rarity: Vector
) -> tuple[NDArray[np.intp], Vector]:
    """The places of the known features, and their TF-IDF weights at unit length."""
    found = np.fromiter(counts.keys(), np.uint32, len(counts))
    places = np.minimum(np.searchsorted(features, found), len(features) - 1)
    known = features[places] == found
    places = places[known]
    times = np.fromiter(counts.values(), np.float32, len(counts))[known]
    values: Vector = (1 + np.log(times)) * rarity[places]
    values /= np.linalg.norm(values) or 1
    return places, values
