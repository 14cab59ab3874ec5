"""Turns text into vectors in a child process."""

import hashlib
import threading
from collections import OrderedDict
from collections.abc import Sequence

import numpy as np

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.models.child import Child, ProcessDied
from bicameral.models.files.embedder_files import EmbedderFiles, unit, windows_of
from bicameral.models.files.gguf_header import UNLOADABLE
from bicameral.models.interface import Vector
from bicameral.models.library import ModelLibrary

LONGEST_TEXT = 2_000_000
REMEMBERED_TEXTS = 32
TEXTS_A_CALL = 256

MISSING = Phrase(
    "models.embedder_missing",
    "The embedder is not installed yet; download it in Settings, or run `bicameral setup`.",
)
TOO_LONG = Phrase(
    "models.text_too_long",
    "This text has {length} characters and at most {limit} can be embedded; split it into parts.",
)


class LocalEmbedder:
    def __init__(self, library: ModelLibrary) -> None:
        self._library = library
        self._lock = threading.Lock()
        self._running: tuple[EmbedderFiles, Child] | None = None
        self._recent: OrderedDict[tuple[str, bytes], Vector] = OrderedDict()

    @property
    def name(self) -> str:
        """A digest of the weights; until they are here, a name that no vector has."""
        files = self._library.embedder_files
        return files.manifest.name if files else self._library.embedder_source

    @property
    def ready(self) -> bool:
        return self._library.embedder_ready

    @property
    def pid(self) -> int | None:
        running = self._running
        return running[1].pid if running and running[1].alive else None

    def embed(self, texts: Sequence[str]) -> Vector:
        if not texts:
            return np.empty((0, len(self.embed_one(""))), dtype=np.float32)
        files = self._files()
        means = [
            windows.mean(axis=0)
            for start in range(0, len(texts), TEXTS_A_CALL)
            for windows in self._windows(files, texts[start : start + TEXTS_A_CALL])
        ]
        return unit(np.array(means))

    def embed_one(self, text: str) -> Vector:
        return unit(self.embed_windows(text).mean(axis=0))

    def embed_windows(self, text: str) -> Vector:
        files = self._files()
        key = files.manifest.name, hashlib.sha256(text.encode(errors="replace")).digest()
        windows = self._recent.get(key)
        if windows is None:
            # Always alone, so that a remembered answer equals a fresh one to the last bit.
            (windows,) = self._windows(files, [text])
        with self._lock:
            self._recent[key] = windows
            self._recent.move_to_end(key)
            if len(self._recent) > REMEMBERED_TEXTS:
                self._recent.popitem(last=False)
        return windows.copy()

    def warm(self) -> None:
        """Start the process and wait until it answers."""
        self._windows(self._files(), [""])

    def close(self) -> None:
        """End the process and forget recent texts; the next call starts afresh."""
        with self._lock:
            self._recent.clear()
            self._stop()

    def _files(self) -> EmbedderFiles:
        files = self._library.embedder_files
        if not files:
            raise UserError(MISSING())
        return files

    def _windows(self, files: EmbedderFiles, texts: Sequence[str]) -> list[Vector]:
        longest = max(map(len, texts))
        if longest > LONGEST_TEXT:
            raise UserError(TOO_LONG(length=longest, limit=LONGEST_TEXT))
        child = self._child(files)
        try:
            return windows_of(child.ask("embed", texts=list(texts)))
        except ProcessDied:
            if child.closed:
                raise
            # Embedding can be repeated safely, so one death need not cost the user a turn.
            return windows_of(self._child(files).ask("embed", texts=list(texts)))
        except UserError as error:
            if error.code == UNLOADABLE.code:
                files.disown()
            raise

    def _child(self, files: EmbedderFiles) -> Child:
        with self._lock:
            if not self._running or self._running[0] != files or not self._running[1].alive:
                self._stop()
                self._running = (files, files.start())
            return self._running[1]

    def _stop(self) -> None:
        running, self._running = self._running, None
        if running:
            running[1].close()
