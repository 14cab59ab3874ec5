"""Sharpens a question's vector, so that bland memories stop being near to everything."""

import numpy as np

from bicameral.base.resources import resource_lines
from bicameral.language.words import language_of
from bicameral.models.interface import Embedder, Vector

# Not all of it, or a question that says nothing in particular would be left as pure noise.
REMOVED_SHARE = 0.9


class Focus:
    """Takes out what everyday sentences share, and what requests for advice do. Reads no memory."""

    def __init__(self, embedder: Embedder) -> None:
        self._embedder = embedder
        self._directions: dict[tuple[str, str, str], Vector] = {}

    def vector(self, text: str, name: str, advice: float = 0.0) -> Vector:
        """`name` is the embedder's, and `advice` the chance that the text asks for some."""
        vector = self._embedder.embed_one(text)
        for sample, share in (("everyday_sentences", 1.0), ("advice_requests", advice)):
            if share > 0.1:
                common = self._common(name, sample, language_of(text))
                vector = vector - np.float32(REMOVED_SHARE * share * (vector @ common)) * common
        return vector

    def _common(self, name: str, sample: str, language: str) -> Vector:
        key = name, sample, language
        if key not in self._directions:
            lines = resource_lines("language", f"{sample}.txt")
            total = self._embedder.embed([s for s in lines if language_of(s) == language]).sum(0)
            self._directions[key] = total / np.linalg.norm(total)
        return self._directions[key]
