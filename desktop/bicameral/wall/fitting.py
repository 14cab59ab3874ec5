"""Fits the head, a squared-hinge support vector machine, and sets its thresholds."""

from collections import Counter
from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from bicameral.base.messages import Phrase
from bicameral.base.progress import Progress, Work
from bicameral.language.words import index_terms
from bicameral.models.interface import Vector
from bicameral.wall.examples import LANGUAGES, Example, digest_of
from bicameral.wall.head import Head, kernel
from bicameral.wall.wording import BUCKETS, buckets_of, weighted

FOLDS = 5
WORDING_SHARE = 0.4  # against the embedding's 1
SOFTNESS = 0.15
# Each language's threshold keeps this share of its held-out private lines local.
HELD_OUT_RECALL = 0.96
_ROUNDS = 4
_MOST_STEPS = 150

FITTING = Phrase("wall.fitting", "Fitting the router")


class _Problem:
    """The examples' similarities: a dense kernel for meaning and a sparse product for wording."""

    def __init__(self, examples: Sequence[Example], vectors: Vector) -> None:
        self.labels = np.array([1 if e.private else -1 for e in examples], np.float32)
        self.spread = float(1 - np.sum(vectors.mean(axis=0) ** 2))
        self.kernel = kernel(vectors, vectors, self.spread)
        counts = [buckets_of(example.text) for example in examples]
        lines_with = np.bincount([bucket for line in counts for bucket in line], minlength=BUCKETS)
        self.rarity = (1 + np.log((1 + len(examples)) / (1 + lines_with))).astype(np.float32)
        buckets, values = zip(*(weighted(e.text, self.rarity) for e in examples), strict=True)
        self._rows = np.repeat(np.arange(len(examples)), [len(line) for line in buckets])
        self._buckets = np.concatenate(buckets).astype(np.intp)
        self._values = np.concatenate(values)

    def wording_weights(self, weights: Vector) -> Vector:
        sums = np.bincount(self._buckets, self._values * weights[self._rows], BUCKETS)
        return (WORDING_SHARE * sums).astype(np.float32)

    def margins(self, weights: Vector) -> Vector:
        products = self._values * self.wording_weights(weights)[self._buckets]
        wording = np.bincount(self._rows, products, len(weights)).astype(np.float32)
        margins: Vector = self.kernel @ weights + wording + weights.sum()
        return margins

    def solve(self, included: NDArray[np.bool_]) -> Vector:
        """Least squares, repeated on the lines that are not yet a full margin from the boundary."""
        active, weights = included, np.zeros_like(self.labels)
        for _ in range(_ROUNDS):
            weights = self._least_squares(active, weights * active)
            active = included & (self.labels * self.margins(weights) < 1)
        return weights

    def _least_squares(self, active: NDArray[np.bool_], start: Vector) -> Vector:
        def multiply(weights: Vector) -> Vector:
            return ((self.margins(weights) + SOFTNESS * weights) * active).astype(np.float32)

        return _conjugate_gradient(multiply, self.labels * active, start)


def _conjugate_gradient(
    multiply: Callable[[Vector], Vector], target: Vector, start: Vector
) -> Vector:
    solution = start.copy()
    residual = target - multiply(solution)
    direction, error = residual.copy(), float(residual @ residual)
    for _ in range(_MOST_STEPS):
        if error <= 1e-4 * float(target @ target):
            break
        product = multiply(direction)
        step = error / float(direction @ product)
        solution += step * direction
        residual -= step * product
        error, previous = float(residual @ residual), error
        direction = residual + error / previous * direction
    return solution


def _topic_weights(examples: Sequence[Example], vectors: Vector, topics: list[str]) -> Vector:
    """Ridge regression from a private line's vector to its topic."""
    private = [at for at, example in enumerate(examples) if example.private]
    inputs = np.column_stack([vectors[private], np.ones(len(private))])
    wanted = np.eye(len(topics))[[topics.index(examples[at].topic) for at in private]]
    normal = inputs.T @ inputs + 0.5 * np.eye(inputs.shape[1])
    return np.linalg.solve(normal, inputs.T @ wanted).astype(np.float32)


def _everyday_terms(examples: Sequence[Example]) -> list[str]:
    ordinary = (example.text for example in examples if not example.private)
    lines_with = Counter(term for text in ordinary for term in set(index_terms(text)))
    return sorted(term for term, lines in lines_with.items() if lines > 1)


def fit(examples: list[Example], vectors: Vector, embedder: str) -> Work[tuple[Head, Vector]]:
    """The head, and each line's margin over the threshold while that line was held out."""
    yield Progress(FITTING(), 0, FOLDS + 1)
    problem = _Problem(examples, vectors)
    folds = np.arange(len(examples)) % FOLDS
    held_out = np.zeros(len(examples), np.float32)
    for fold in range(FOLDS):
        held_out[folds == fold] = problem.margins(problem.solve(folds != fold))[folds == fold]
        yield Progress(FITTING(), fold + 1, FOLDS + 1)

    thresholds = {}
    for language in LANGUAGES:
        spoken = np.array([example.language == language for example in examples])
        private = held_out[spoken & (problem.labels > 0)]
        thresholds[language] = float(np.quantile(private, 1 - HELD_OUT_RECALL))
        held_out[spoken] -= thresholds[language]

    weights = problem.solve(np.ones(len(examples), bool))
    topics = sorted({example.topic for example in examples if example.private})
    head = Head(
        embedder=embedder,
        examples=digest_of(examples),
        spread=problem.spread,
        bias=float(weights.sum()),
        thresholds=thresholds,
        topics=topics,
        everyday=_everyday_terms(examples),
        centre=vectors.mean(axis=0),
        support=vectors[weights != 0],
        support_weights=weights[weights != 0],
        rarity=problem.rarity,
        wording_weights=problem.wording_weights(weights),
        topic_weights=_topic_weights(examples, vectors, topics),
    )
    return head, held_out
