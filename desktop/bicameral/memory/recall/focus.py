"""Sharpens a question's vector, so that bland memories stop being near to everything."""

import numpy as np

from bicameral.base.resources import resource_lines
from bicameral.language.words import language_of
from bicameral.models.interface import Embedder, Vector

# Not all of it, or a question that says nothing in particular would be left as pure noise.
REMOVED_SHARE = 0.9


class Focus:
    """Takes out the direction that everyday sentences share. It reads no memory."""

    def __init__(self, embedder: Embedder) -> None:
        self._embedder = embedder
        self._directions: dict[tuple[str, str], Vector] = {}

    def vector(self, text: str) -> Vector:
        vector, common = self._embedder.embed_one(text), self._common(language_of(text))
        return np.asarray(vector - REMOVED_SHARE * (vector @ common) * common, dtype=np.float32)

    def _common(self, language: str) -> Vector:
        key = self._embedder.name, language
        if key not in self._directions:
            lines = resource_lines("language", "everyday_sentences.txt")
            total = self._embedder.embed([s for s in lines if language_of(s) == language]).sum(0)
            self._directions[key] = total / np.linalg.norm(total)
        return self._directions[key]
