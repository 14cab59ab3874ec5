"""A prepared embedder on disk, and the process that runs it."""

import base64
import hashlib
import json
import re
from contextlib import suppress
from dataclasses import asdict, dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np

from bicameral.base.messages import Phrase
from bicameral.base.paths import write_atomically
from bicameral.models.child import Frame, ModelProcess
from bicameral.models.computer.bundle import bundled_models_folder
from bicameral.models.computer.machine import physical_cores
from bicameral.models.interface import Vector

MANIFEST = "manifest.json"
SOURCE_FOLDER = "source"  # the hub's own files, which only sentence-transformers reads
MOST_THREADS = 8  # a small model gains nothing from more

STOPPED = Phrase(
    "models.embedder_stopped", "The embedder's process stopped unexpectedly; try again."
)


@dataclass(frozen=True)
class Manifest:
    """Written last, so that its presence means the embedder is whole and checked."""

    name: str
    window: int  # tokens seen at once on llama.cpp; 0 when sentence-transformers runs it
    cosine: float  # the worst agreement of the two on the probes
    sizes: dict[str, int]  # of the files that it needs, to notice one lost or cut short

    def save(self, folder: Path) -> None:
        write_atomically(folder / MANIFEST, json.dumps(asdict(self), indent=2).encode())


@dataclass(frozen=True)
class EmbedderFiles:
    folder: Path
    source: Path
    manifest: Manifest
    chosen_as: str
    prepared_ns: int  # when the manifest was written

    @classmethod
    def find(cls, models_folder: Path, source: str) -> "EmbedderFiles | None":
        folder = embedder_folder(models_folder, source)
        try:
            prepared = (folder / MANIFEST).stat().st_mtime_ns
            manifest = Manifest(**json.loads((folder / MANIFEST).read_bytes()))
            sizes = {name: (folder / name).stat().st_size for name in manifest.sizes}
        except (OSError, ValueError, TypeError):
            return None
        files = cls(folder, source_folder(folder, source), manifest, source, prepared)
        whole = sizes == manifest.sizes and (files.converted or files.source.is_dir())
        return files if whole else None

    @property
    def converted(self) -> bool:
        return self.manifest.window > 0

    def is_current(self, source: str) -> bool:
        """Whether it is that embedder, and has not been prepared again or disowned since."""
        with suppress(OSError):
            prepared = (self.folder / MANIFEST).stat().st_mtime_ns
            return (source, prepared) == (self.chosen_as, self.prepared_ns)
        return False

    def disown(self) -> None:
        """Count it as missing, so that set-up converts it again. A packaged app could not."""
        if bundled_models_folder() not in self.folder.parents:
            with suppress(OSError):
                (self.folder / MANIFEST).unlink()

    def start(self) -> ModelProcess:
        return start_embedder(self.folder if self.converted else self.source, self.manifest.window)


@lru_cache(maxsize=8)  # asked for whenever a text is embedded
def embedder_folder(models_folder: Path, source: str) -> Path:
    """Where the embedder from a hub name or an absolute path is kept once prepared."""
    label = re.sub(r"[^\w.-]", "-", Path(source).name)[:60]
    digest = hashlib.sha256(source.encode(errors="replace")).hexdigest()[:8]
    return models_folder / "embedders" / f"{label}-{digest}"


def source_folder(folder: Path, source: str) -> Path:
    return Path(source) if Path(source).is_absolute() else folder / SOURCE_FOLDER


def start_embedder(folder: Path, window: int) -> ModelProcess:
    options = {
        "folder": str(folder),
        "converted": window > 0,
        "window": window,
        "threads": min(physical_cores(), MOST_THREADS),
    }
    return ModelProcess("embed", options, STOPPED())


def windows_of(answer: Frame) -> list[Vector]:
    """For each text in the process's answer, one unit row a window."""
    counts = answer["counts"]
    values = np.frombuffer(base64.b64decode(answer["vectors"]), dtype=np.float32)
    return np.split(unit(values.reshape(sum(counts), -1)), np.cumsum(counts)[:-1])


def unit(vectors: Vector) -> Vector:
    lengths = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return np.asarray(vectors / np.maximum(lengths, 1e-12), dtype=np.float32)
