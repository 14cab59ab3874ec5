"""Sharpens a question's vector, so that bland memories stop being near to everything."""

import numpy as np

from bicameral.base.resources import resource_lines
from bicameral.language.words import language_of
from bicameral.models.interface import Embedder, Vector

EVERYDAY = ("everyday_sentences", "scraps")
ADVICE_REMOVED = 0.9


class Focus:
    """Takes out what everyday messages share, and what requests for advice do. Reads no memory."""

    def __init__(self, embedder: Embedder) -> None:
        self._embedder = embedder
        self._directions: dict[tuple[str, str, str], Vector] = {}

    def vector(self, text: str, name: str, advice: float = 0.0) -> Vector:
        """`name` is the embedder's, and `advice` the chance that the text asks for some."""
        vector, language = self._embedder.embed_one(text), language_of(text)
        shares = dict.fromkeys(EVERYDAY, 1.0)
        if advice > 0.1:
            shares["advice_requests"] = ADVICE_REMOVED * advice
        # At right angles, or taking out one would put back some of another.
        axes = np.linalg.qr(np.array([self._common(name, each, language) for each in shares]).T).Q
        return np.asarray(vector - axes @ (vector @ axes * list(shares.values())), np.float32)

    def _common(self, name: str, sample: str, language: str) -> Vector:
        key = name, sample, language
        if key not in self._directions:
            lines = resource_lines("language", f"{sample}.txt")
            total = self._embedder.embed([s for s in lines if language_of(s) == language]).sum(0)
            self._directions[key] = total / np.linalg.norm(total)
        return self._directions[key]
