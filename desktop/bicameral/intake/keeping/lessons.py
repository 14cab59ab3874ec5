"""Learns what this user wants kept, from Remember this, Undo and rejected proposals."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property

import numpy as np

from bicameral.base.errors import UserError
from bicameral.memory.recall.focus import on_its_subject
from bicameral.memory.store import Store
from bicameral.models.interface import Embedder, Vector

LATEST = 500  # lessons in each hemisphere
# Between these cosines a lesson goes from no effect to deciding alone.
LIKENESS = (0.6, 0.9)


class Lessons:
    """Applies the user's lessons to one message. Each is a mark on a memory, erased with it."""

    def __init__(self, stores: Sequence[Store], embedder: Embedder) -> None:
        self._stores = stores
        self._embedder = embedder

    def adjusted(self, text: str, chance: float) -> float:
        """The chance that it is worth keeping, drawn toward the nearest lesson's verdict."""
        with suppress(UserError):
            if self._taught:
                verdicts, vectors = zip(*self._taught, strict=True)
                cosines = np.array(vectors) @ self._embedder.embed_one(text)
                cosines *= on_its_subject(self._embedder, text, np.array(vectors))
                nearest = int(np.argmax(cosines))
                pull = float(np.interp(cosines[nearest], LIKENESS, (0, 1)))
                return chance + pull * (float(verdicts[nearest] > 0) - chance)
        return chance

    @cached_property
    def _taught(self) -> list[tuple[int, Vector]]:
        """The latest first, so that it wins among equals."""
        taught = []
        for store in self._stores:
            verdicts = store.memories.lessons(LATEST)
            vectors = store.memory_vectors.get(verdicts, self._embedder.name)
            taught += [
                (verdict, vectors[seq]) for seq, verdict in verdicts.items() if seq in vectors
            ]
        return taught
