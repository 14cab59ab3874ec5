"""Finds the head that suits the embedder: the shipped one, or one re-fitted on this machine."""

import hashlib
import io
import shutil
import zipfile
from pathlib import Path

import numpy as np

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.base.paths import write_atomically
from bicameral.base.progress import Progress, Work
from bicameral.base.resources import resource_path
from bicameral.models.interface import Embedder, Vector
from bicameral.wall.examples import Example, digest_of, load_examples
from bicameral.wall.fitting import fit
from bicameral.wall.head import Head

BATCH = 64
_UNREADABLE = (OSError, ValueError, KeyError, TypeError, EOFError, zipfile.BadZipFile)

EMBEDDING = Phrase("wall.embedding_examples", "Teaching the router the new embedder")
UNWRITABLE = Phrase(
    "wall.unwritable", "The router could not be saved in {folder}: {cause}. Free some space."
)


def shipped_head_path() -> Path:
    return resource_path("routing", "head.npz")


class Heads:
    """The folder holds only what comes from the shipped examples, so it is not encrypted."""

    def __init__(self, embedder: Embedder, folder: Path) -> None:
        self._embedder = embedder
        self._folder = folder
        self._loaded: dict[Path, Head] = {}

    def current(self) -> Head | None:
        """None until a head has been fitted to this embedder."""
        name = self._embedder.name
        for path in (shipped_head_path(), self._path(name)):
            head = self._load(path)
            if head and head.embedder == name:
                return head
        return None

    def refit(self, examples: list[Example] | None = None) -> Work[None]:
        """Each batch of vectors is saved, so a cancelled re-fit resumes where it stopped."""
        if self.current():
            return
        name, examples = self._embedder.name, examples or load_examples()
        batches = self._path(name).with_suffix(f".{digest_of(examples)}")
        try:
            batches.mkdir(mode=0o700, parents=True, exist_ok=True)
            vectors = []
            for start in range(0, len(examples), BATCH):
                yield Progress(EMBEDDING(), start, len(examples))
                path = batches / f"{start}.npy"
                batch = _read_batch(path)
                if batch is None:
                    batch = self._embedder.embed([e.text for e in examples[start : start + BATCH]])
                    if self._embedder.name != name:  # changed again: these are not its vectors
                        return
                    _write_batch(path, batch)
                vectors.append(batch)
            head, _ = yield from fit(examples, np.concatenate(vectors), name)
            head.save(self._path(name))
        except OSError as error:
            cause = str(error.strerror)
            raise UserError(UNWRITABLE(folder=str(self._folder), cause=cause)) from error
        shutil.rmtree(batches, ignore_errors=True)

    def _path(self, embedder: str) -> Path:
        return self._folder / f"{hashlib.sha256(embedder.encode()).hexdigest()[:16]}.npz"

    def _load(self, path: Path) -> Head | None:
        if path not in self._loaded:
            try:
                self._loaded[path] = Head.load(path)
            except _UNREADABLE:
                return None
        return self._loaded[path]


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
