"""Fits a classifier to a recipe's lines with scikit-learn, which nothing else needs."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np

from bicameral.base.messages import Phrase
from bicameral.base.progress import Progress, Work
from bicameral.models.classifier.classifier import Classifier, kernel, weighted
from bicameral.models.classifier.lines import Recipe, TrainingLine, digest_of
from bicameral.models.classifier.wording import features_of
from bicameral.models.files.embedder_files import unit
from bicameral.models.interface import Vector

FEWEST_LINES = 2  # with a feature; the others would double the file and teach little
STEP = 1 / 32  # wording weights are rounded to this, so that they compress
SUPPORT_STEP = 1 / 128  # and so are the support vectors
SIGN_SHARE = 0.5  # against the wording's 1
# A curved head is fitted to the lines that a straight one finds hardest; the rest change nothing.
HARDEST_LINES = 11_000
WORDING_SHARE = 0.5  # of its kernel, against the meaning's 1
CURVED_STRENGTH = 1.5
LOG_ODDS_A_MARGIN = 4.0

FITTING = Phrase("classifier.fitting", "Fitting a classifier")


def train(
    recipe: Recipe, lines: Sequence[TrainingLine], vectors: Vector | None, embedder: str = ""
) -> Work[Classifier]:
    """`vectors` has a row for each line; with None the classifier goes by wording alone."""
    from scipy import sparse

    yield Progress(FITTING(), 0, len(recipe.heads))
    counts = [features_of(x.text, x.before if recipe.with_context else "", x.cues) for x in lines]
    lines_with = Counter(feature for line in counts for feature in line)
    features = np.array(sorted(f for f, n in lines_with.items() if n >= FEWEST_LINES), np.uint32)
    times = np.array([lines_with[feature] for feature in features.tolist()])
    rarity = (1 + np.log((1 + len(lines)) / (1 + times))).astype(np.float32)
    places, values = zip(*(weighted(line, features, rarity) for line in counts), strict=True)
    wording = sparse.csr_matrix(
        (np.concatenate(values), np.concatenate(places), np.cumsum([0, *map(len, places)])),
        shape=(len(lines), len(features)),
    )
    if vectors is None:
        vectors = np.zeros((len(lines), 0), np.float32)
    centre = vectors.mean(axis=0)
    meaning = unit(vectors - centre)
    signs = np.array([recipe.signs(line.text) for line in lines], np.float32) * SIGN_SHARE
    wording = sparse.hstack([wording, sparse.csr_matrix(signs)], format="csr")
    inputs = sparse.hstack([sparse.csr_matrix(meaning), wording], format="csr")

    heads, columns, line_columns = {}, [], []
    for head in recipe.heads:
        rows = np.array([row for row, line in enumerate(lines) if head in line.labels])
        labels = [lines[row].labels[head] for row in rows]
        heads[head], fitted = _fit(inputs[rows], labels, recipe, head)
        of_lines = np.zeros((len(lines), fitted.shape[1]), np.float32)
        if head in recipe.curved and embedder:
            sides = np.where(np.array(labels) == heads[head][1], 1, -1)
            ease = sides * (inputs[rows] @ fitted[:-1, 1] + fitted[-1, 1])
            hard = np.argsort(ease, kind="stable")[:HARDEST_LINES]
            rows = rows[hard]
            of_lines[rows, 1], bias = _fit_curved(meaning[rows], wording[rows], sides[hard])
            of_wording = WORDING_SHARE * (wording.T @ of_lines[:, 1])
            fitted[:, 1] = np.concatenate([np.zeros(len(centre)), of_wording, [bias]])
        columns.append(fitted)
        line_columns.append(of_lines)
        yield Progress(FITTING(), len(heads), len(recipe.heads))
    ends = np.cumsum([len(centre), len(features), signs.shape[1]])
    of_meaning, of_wording, of_signs, biases = np.split(np.hstack(columns).astype(np.float32), ends)
    line_weights = np.hstack(line_columns)
    supporting = line_weights.any(axis=1)
    return Classifier(
        embedder=embedder,
        lines=digest_of(lines),
        heads=heads,
        centre=centre,
        features=features,
        rarity=rarity,
        meaning_weights=of_meaning,
        wording_weights=_rounded(of_wording, STEP),
        bias=biases[0],
        sign_weights=of_signs * np.float32(SIGN_SHARE),
        support=_rounded(meaning[supporting], SUPPORT_STEP),
        support_weights=line_weights[supporting],
    )


def _rounded(weights: Vector, step: float) -> Vector:
    return (np.round(weights / step) * step + 0.0).astype(np.float32)  # adding zero turns -0 into 0


def _fit_curved(meaning: Vector, wording: Any, sides: Any) -> tuple[Vector, float]:
    """A support vector machine's weight for each line, and its bias, both in log-odds."""
    from sklearn.svm import SVC

    meaning = _rounded(meaning, SUPPORT_STEP)
    similarities = kernel(meaning, meaning)
    for start in range(0, len(sides), 1000):
        shared = (wording[start : start + 1000] @ wording.T).toarray()
        similarities[start : start + 1000] += WORDING_SHARE * shared
    model = SVC(kernel="precomputed", C=CURVED_STRENGTH).fit(similarities, sides)
    weights = np.zeros(len(sides), np.float32)
    weights[model.support_] = model.dual_coef_[0] * LOG_ODDS_A_MARGIN
    return weights, float(model.intercept_[0]) * LOG_ODDS_A_MARGIN


def _fit(inputs: Any, labels: list[str], recipe: Recipe, head: str) -> tuple[list[str], Vector]:
    """The head's labels, and a column of weights for each, of which the last row is the bias."""
    from sklearn.linear_model import LogisticRegression

    weight = "balanced" if head in recipe.balanced else None
    model = LogisticRegression(C=recipe.strength, class_weight=weight, max_iter=300, tol=1e-4)
    model.fit(inputs, labels)
    weights = np.vstack([model.coef_.T, model.intercept_])
    if len(model.classes_) == 2:  # scikit-learn gives only the second label's column
        weights = np.hstack([np.zeros_like(weights), weights])
    return list(map(str, model.classes_)), weights
