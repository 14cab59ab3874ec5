"""Finds the classifier that suits the embedder: the shipped one, or one fitted on this machine."""

import hashlib
import io
import shutil
import zipfile
from collections.abc import Sequence
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

import numpy as np

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.base.paths import write_atomically
from bicameral.base.progress import Progress, Work
from bicameral.base.resources import resource_path
from bicameral.models.classifier.classifier import Classifier, Scores
from bicameral.models.classifier.lines import Recipe, TrainingLine, digest_of
from bicameral.models.classifier.trainer import train
from bicameral.models.interface import Embedder, Vector

BATCH = 64
# A draft is scored while it is typed and again when it is sent, and an import's text at each stage.
REMEMBERED_SCORES = 2048
_UNREADABLE = (OSError, ValueError, KeyError, TypeError, EOFError, zipfile.BadZipFile)

EMBEDDING = Phrase("classifier.embedding_lines", "Teaching the classifiers the new embedder")
UNWRITABLE = Phrase(
    "classifier.unwritable",
    "A classifier could not be saved in {folder}: {cause}. Free some space.",
)


@cache
def shipped_path(recipe: Recipe, *, by_wording: bool = False) -> Path:
    return resource_path("classifiers", f"{recipe.name}{'-wording' * by_wording}.npz")


def wording_scores(recipe: Recipe, text: str, before: str = "", cues: Sequence[str] = ()) -> Scores:
    """Coarser than `Classifiers.scores`, but it waits for no model."""
    return _by_wording(recipe, text, before, tuple(cues))


def line_vectors(recipe: Recipe, lines: Sequence[TrainingLine], embedder: Embedder) -> Vector:
    vectors = embedder.embed([line.text for line in lines])
    if not recipe.with_context:
        return vectors
    earlier = np.zeros_like(vectors)
    if rows := [row for row, line in enumerate(lines) if line.before]:
        earlier[rows] = embedder.embed([lines[row].before for row in rows])
    return np.hstack([vectors, earlier])


class Classifiers:
    """Gives each recipe's classifier for the current embedder, and fits one where none suits.

    The folder holds only what comes from the shipped lines, so it is not encrypted.
    """

    def __init__(self, embedder: Embedder, folder: Path) -> None:
        self.embedder = embedder
        self._folder = folder
        self._fitted: dict[Path, Classifier] = {}

    def get(self, recipe: Recipe) -> Classifier | None:
        """None from a change of embedder until `refit` has finished."""
        name = self.embedder.name
        if (shipped := _shipped(shipped_path(recipe))).embedder == name:
            return shipped
        path = self._path(recipe, name)
        if path not in self._fitted:
            with suppress(*_UNREADABLE):
                self._fitted[path] = Classifier.load(path)
        return self._fitted.get(path)

    def scores(self, recipe: Recipe, text: str, before: str = "") -> Scores:
        """For a `by_wording` recipe: without a usable embedder, the wording alone decides."""
        with suppress(UserError):
            if classifier := self.get(recipe):
                vector = self.embedder.embed_one(text)
                if recipe.with_context:
                    earlier = self.embedder.embed_one(before) if before else 0 * vector
                    vector = np.append(vector, earlier)
                return _by_meaning(recipe, classifier, text, before, vector.tobytes())
        return wording_scores(recipe, text, before)

    def refit(self, recipe: Recipe) -> Work[None]:
        """Each batch of vectors is saved, so a cancelled fit resumes where it stopped."""
        if not recipe.by_meaning or self.get(recipe):
            return
        name, lines = self.embedder.name, recipe.lines()
        batches = self._path(recipe, name).with_suffix(f".{digest_of(lines)}")
        try:
            batches.mkdir(mode=0o700, parents=True, exist_ok=True)
            vectors = []
            for start in range(0, len(lines), BATCH):
                yield Progress(EMBEDDING(), start, len(lines))
                path = batches / f"{start}.npy"
                batch = _read_batch(path)
                if batch is None:
                    batch = line_vectors(recipe, lines[start : start + BATCH], self.embedder)
                    if self.embedder.name != name:  # changed again: these are not its vectors
                        return
                    _write_batch(path, batch)
                vectors.append(batch)
            classifier = yield from train(recipe, lines, np.concatenate(vectors), name)
            classifier.save(self._path(recipe, name))
        except OSError as error:
            cause = str(error.strerror)
            raise UserError(UNWRITABLE(folder=str(self._folder), cause=cause)) from error
        shutil.rmtree(batches, ignore_errors=True)

    def _path(self, recipe: Recipe, embedder: str) -> Path:
        digest = hashlib.sha256(embedder.encode()).hexdigest()[:16]
        return self._folder / f"{recipe.name}-{digest}.npz"


@lru_cache(maxsize=REMEMBERED_SCORES)
def _by_wording(recipe: Recipe, text: str, before: str, cues: tuple[str, ...]) -> Scores:
    classifier = _shipped(shipped_path(recipe, by_wording=True))
    return classifier.scores(text, None, before, cues, recipe.signs(text))


@lru_cache(maxsize=REMEMBERED_SCORES)
def _by_meaning(
    recipe: Recipe, classifier: Classifier, text: str, before: str, vector: bytes
) -> Scores:
    signs = recipe.signs(text)
    return classifier.scores(text, np.frombuffer(vector, np.float32), before, signs=signs)


@cache
def _shipped(path: Path) -> Classifier:
    return Classifier.load(path)


def _read_batch(path: Path) -> Vector | None:
    try:
        vectors: Vector = np.load(path, allow_pickle=False)
    except _UNREADABLE:
        return None
    return vectors


def _write_batch(path: Path, vectors: Vector) -> None:
    file = io.BytesIO()
    np.save(file, vectors, allow_pickle=False)
    write_atomically(path, file.getvalue())
