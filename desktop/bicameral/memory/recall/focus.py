"""Takes out of a vector what everyday messages share, so that bland texts are not near everything.

It matters most in casual Korean, which the embedder puts almost at one point. Reads no memory.
"""

import numpy as np
from numpy.typing import NDArray

from bicameral.base.resources import resource_lines
from bicameral.language.words import language_of
from bicameral.models.files.embedder_files import unit
from bicameral.models.interface import Embedder, Vector

EVERYDAY = ("everyday_sentences", "scraps")
ADVICE_REMOVED = 0.9
SAME_SUBJECT = 0.6  # cosine

_directions: dict[tuple[str, str, str], Vector] = {}


def focused(embedder: Embedder, text: str, name: str, advice: float = 0.0) -> Vector:
    """`name` is the embedder's, and `advice` the chance that the text asks for some."""
    shares = dict.fromkeys(EVERYDAY, 1.0)
    if advice > 0.1:
        shares["advice_requests"] = ADVICE_REMOVED * advice
    return _without(embedder.embed_one(text), shares, embedder, name, language_of(text))


def on_its_subject(embedder: Embedder, text: str, others: Vector) -> NDArray[np.bool_]:
    """For each of the vectors, whether it shares more with the text than a manner of speaking."""
    vectors, shares = np.vstack([embedder.embed_one(text), others]), dict.fromkeys(EVERYDAY, 1.0)
    rest = unit(_without(vectors, shares, embedder, embedder.name, language_of(text)))
    return np.asarray(rest[1:] @ rest[0] >= SAME_SUBJECT)


def _without(
    vectors: Vector, shares: dict[str, float], embedder: Embedder, name: str, language: str
) -> Vector:
    directions = np.array([_common(embedder, name, sample, language) for sample in shares])
    axes = np.linalg.qr(directions.T).Q  # or taking out one would put back some of another
    return np.asarray(vectors - (vectors @ axes * list(shares.values())) @ axes.T, np.float32)


def _common(embedder: Embedder, name: str, sample: str, language: str) -> Vector:
    if (key := (name, sample, language)) not in _directions:
        lines = resource_lines("language", f"{sample}.txt")
        own = [line for line in lines if language_of(line) == language]
        _directions[key] = unit(embedder.embed(own).sum(0))
    return _directions[key]
