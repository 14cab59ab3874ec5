"""Fits a classifier to a recipe's lines with scikit-learn, which nothing else needs."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np

from bicameral.base.messages import Phrase
from bicameral.base.progress import Progress, Work
from bicameral.models.classifier.classifier import Classifier, weighted
from bicameral.models.classifier.lines import Line, Recipe, digest_of
from bicameral.models.classifier.wording import features_of
from bicameral.models.embedder_files import unit
from bicameral.models.interface import Vector

FEWEST_LINES = 2  # with a feature; the others would double the file and teach little
STEP = 1 / 32  # wording weights are rounded to this, so that they compress

FITTING = Phrase("classifier.fitting", "Fitting a classifier")


def train(
    recipe: Recipe, lines: Sequence[Line], vectors: Vector | None, embedder: str = ""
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
    inputs = sparse.hstack([sparse.csr_matrix(unit(vectors - centre)), wording], format="csr")

    heads, columns = {}, []
    for head in recipe.heads:
        rows = [row for row, line in enumerate(lines) if head in line.labels]
        heads[head], fitted = _fit(inputs[rows], [lines[row].labels[head] for row in rows], recipe)
        columns.append(fitted)
        yield Progress(FITTING(), len(heads), len(recipe.heads))
    weights = np.hstack(columns).astype(np.float32)
    return Classifier(
        embedder=embedder,
        lines=digest_of(lines),
        heads=heads,
        centre=centre,
        features=features,
        rarity=rarity,
        meaning_weights=weights[: len(centre)],
        wording_weights=np.round(weights[len(centre) : -1] / STEP) * np.float32(STEP),
        bias=weights[-1],
    )


def _fit(inputs: Any, labels: list[str], recipe: Recipe) -> tuple[list[str], Vector]:
    """The head's labels, and a column of weights for each, of which the last row is the bias."""
    from sklearn.linear_model import LogisticRegression

    model = LogisticRegression(C=recipe.strength, max_iter=300, tol=1e-4).fit(inputs, labels)
    weights = np.vstack([model.coef_.T, model.intercept_])
    if len(model.classes_) == 2:  # scikit-learn gives only the second label's column
        weights = np.hstack([np.zeros_like(weights), weights])
    return list(map(str, model.classes_)), weights
