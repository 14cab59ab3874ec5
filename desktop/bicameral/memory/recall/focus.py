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

_known_axes: dict[tuple[str, tuple[str, ...], str], Vector] = {}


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
    axes = _axes(embedder, name, tuple(shares), language)
    return np.asarray(vectors - (vectors @ axes * list(shares.values())) @ axes.T, np.float32)


def _axes(embedder: Embedder, name: str, samples: tuple[str, ...], language: str) -> Vector:
    """A column a sample, at right angles, or taking out one would put back some of another."""
    if (key := (name, samples, language)) not in _known_axes:
        lines = (resource_lines("language", f"{sample}.txt") for sample in samples)
        own = ([line for line in each if language_of(line) == language] for each in lines)
        _known_axes[key] = np.linalg.qr(np.array([embedder.embed(each).sum(0) for each in own]).T).Q
    return _known_axes[key]
