"""Turns text into vectors in a child process."""

import threading
from collections import OrderedDict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

import numpy as np

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.models.child import ModelProcess, ProcessDied
from bicameral.models.expected_texts import ExpectedTexts, digest_of_text
from bicameral.models.files.embedder_files import EmbedderFiles, unit, windows_of
from bicameral.models.files.gguf_header import UNLOADABLE
from bicameral.models.interface import Vector
from bicameral.models.library import ModelLibrary

LONGEST_TEXT = 2_000_000
LONGEST_EXPECTED = 10_000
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
    """Turns text into unit vectors, in a child process that starts on first use.

    It raises UserError if the embedder has not been set up.
    """

    def __init__(self, library: ModelLibrary) -> None:
        self._library = library
        self._lock = threading.Lock()
        self._running: tuple[EmbedderFiles, ModelProcess] | None = None
        self._recent: OrderedDict[tuple[str, bytes], Vector] = OrderedDict()
        self._expected: dict[str, ExpectedTexts] = {}  # by the embedder's name

    @property
    def name(self) -> str:
        """A digest of the weights; until they are here, a name that no vector has."""
        files = self._found()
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
        found = {text: self._remembered(files, text) for text in texts}
        means = {text: rows.mean(axis=0) for text, rows in found.items() if rows is not None}
        missing = [text for text in found if text not in means]
        for start in range(0, len(missing), TEXTS_A_CALL):
            part = missing[start : start + TEXTS_A_CALL]
            for text, rows in zip(part, self._windows(files, part), strict=True):
                means[text] = rows.mean(axis=0)
        return unit(np.array([means[text] for text in texts]))

    def embed_one(self, text: str) -> Vector:
        return unit(self.embed_windows(text).mean(axis=0))

    def embed_windows(self, text: str) -> Vector:
        files = self._files()
        key = files.manifest.name, digest_of_text(text)
        windows = self._remembered(files, text)
        if windows is None:
            (windows,) = self._windows(files, [text])
        with self._lock:
            self._recent[key] = windows
            self._recent.move_to_end(key)
            if len(self._recent) > REMEMBERED_TEXTS:
                self._recent.popitem(last=False)
        return windows.copy()

    def expect(self, texts: Iterable[str], *, later: bool = False) -> None:
        if files := self._found():
            fresh = ExpectedTexts(partial(self._windows, files, ahead=True))
            expected = self._expected.setdefault(files.manifest.name, fresh)
            short = (text for text in texts if len(text) <= LONGEST_EXPECTED)
            name = files.manifest.name
            new = (text for text in short if (name, digest_of_text(text)) not in self._recent)
            expected.add(new, later=later)

    def expect_no_more(self) -> None:
        for expected in list(self._expected.values()):
            expected.drop_waiting()

    def warm(self, stop: threading.Event | None = None) -> None:
        """Start the process and wait until it answers, or until `stop` is set."""
        files = self._files()
        with _disowning_if_unloadable(files), self._child(files).call("embed", texts=[""]) as call:
            while not (call.done or (stop and stop.is_set())):
                call.poll()

    def close(self) -> None:
        """End the process and forget recent texts; the next call starts afresh."""
        self.expect_no_more()
        with self._lock:
            expected, self._expected = self._expected, {}
            self._recent.clear()
            self._stop()
        for each in expected.values():
            each.join()
        if expected:  # one of them may have started the process again
            with self._lock:
                self._stop()

    def _remembered(self, files: EmbedderFiles, text: str) -> Vector | None:
        name, digest = files.manifest.name, digest_of_text(text)
        windows, expected = self._recent.get((name, digest)), self._expected.get(name)
        return expected.get(digest) if expected and windows is None else windows

    def _found(self) -> EmbedderFiles | None:
        """While its process runs on them, the files are not checked again for every text."""
        running = self._running
        if running and running[0].is_current(self._library.embedder_source) and running[1].alive:
            return running[0]
        return self._library.embedder_files

    def _files(self) -> EmbedderFiles:
        files = self._found()
        if not files:
            raise UserError(MISSING())
        return files

    def _windows(
        self, files: EmbedderFiles, texts: Sequence[str], ahead: bool = False
    ) -> list[Vector]:
        longest = max(map(len, texts))
        if longest > LONGEST_TEXT:
            raise UserError(TOO_LONG(length=longest, limit=LONGEST_TEXT))
        child = self._child(files)
        try:
            with _disowning_if_unloadable(files):
                return windows_of(child.ask("embed", texts=list(texts), ahead=ahead))
        except ProcessDied:
            if child.closed:
                raise
            # Embedding can be repeated safely, so one death need not cost the user a turn.
            return windows_of(self._child(files).ask("embed", texts=list(texts), ahead=ahead))

    def _child(self, files: EmbedderFiles) -> ModelProcess:
        with self._lock:
            if not self._running or self._running[0] != files or not self._running[1].alive:
                self._stop()
                self._running = (files, files.start())
            return self._running[1]

    def _stop(self) -> None:
        running, self._running = self._running, None
        if running:
            running[1].close()


@contextmanager
def _disowning_if_unloadable(files: EmbedderFiles) -> Iterator[None]:
    try:
        yield
    except UserError as error:
        if error.code == UNLOADABLE.code:
            files.disown()
        raise
