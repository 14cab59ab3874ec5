"""A fitted guess at whether a remark tells of a lasting change, and in which part of life."""

import re
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np

from bicameral.base.resources import resource_path
from bicameral.intake.extraction.reading import PETS
from bicameral.language.words import has_hangul
from bicameral.models.embedder_files import unit
from bicameral.models.interface import Vector

STEM = 5  # letters

# The topics of resources/language/change_examples.txt, with the relations that each can change.
TOPICS = {
    "home": ("lives in", "address", "roommate"),
    "work": ("works at", "works as", "team", "manager", "work pattern", "works on"),
    "study": ("studies at", "studies", "learns"),
    "partner": ("partner", "marital status"),
    "transport": ("drives", "rides", "commutes by"),
    "device": ("phone", "computer"),
    "food": ("diet", "avoids", "is allergic to", "eats"),
    "habit": ("drinks", "smokes"),
    "health": ("takes", "condition"),
    "pastime": ("plays", "does", "belongs to", "trains for", "volunteers at"),
    "pet": PETS,
    "routine": ("wakes at", "sleeps at"),
    "service": ("uses", "subscribes to", "bank"),
}


@dataclass(frozen=True)
class Guess:
    change: float  # about -1 for an everyday remark and +1 for a change
    topics: dict[str, float]  # each from about 0 to 1


@dataclass(frozen=True)
class ChangeHead:
    """Linear in the embedding and the wording. Column 0 is the change; the rest are TOPICS."""

    embedder: str
    meaning: Vector  # a row for each dimension, and a last one for the bias
    wording: dict[str, Vector]
    centres: Vector  # the mean vector of English remarks, and of Korean ones

    def guess(self, text: str, vector: Vector) -> Guess:
        scores = np.append(vector, 1) @ self.meaning
        for piece, weight in pieces_of(text).items():
            scores += weight * self.wording.get(piece, 0)
        return Guess(float(scores[0]), dict(zip(TOPICS, scores[1:].tolist(), strict=True)))

    def centred(self, text: str, vector: Vector) -> Vector:
        """Without what its language shares: any two Korean remarks have a cosine near 0.7."""
        return unit(vector - self.centres[int(has_hangul(text))])

    def save(self, path: Path) -> None:
        np.savez_compressed(
            path,
            embedder=self.embedder,
            meaning=self.meaning.astype(np.float16),
            centres=self.centres.astype(np.float16),
            pieces=list(self.wording),
            wording=np.array(list(self.wording.values()), np.float16),
        )


def shipped_path() -> Path:
    return resource_path("language", "change_head.npz")


@cache
def shipped_head() -> ChangeHead:
    with np.load(shipped_path(), allow_pickle=False) as file:
        wording = dict(zip(file["pieces"].tolist(), file["wording"].astype(float), strict=True))
        meaning, centres = file["meaning"].astype(float), file["centres"].astype(float)
        return ChangeHead(str(file["embedder"]), meaning, wording, centres)


def pieces_of(text: str) -> dict[str, float]:
    """Stems, pairs of syllables and pairs of words, weighted to unit length."""
    words = re.findall(r"\w+", re.sub("['’]", "", text.lower()))
    pieces = {f"{first} {second}" for first, second in pairwise(words)}
    for word in words:
        if word.isascii():
            pieces.add(word[:STEM])
        else:
            pieces.update(word[at : at + 2] for at in range(max(1, len(word) - 1)))
    return {piece: len(pieces) ** -0.5 for piece in sorted(pieces)}
