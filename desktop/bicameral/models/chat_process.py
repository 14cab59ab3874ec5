"""Keeps the chat model's process: starts it when needed, and ends it when idle or outdated."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from bicameral.base.errors import UserError
from bicameral.base.messages import Message, Phrase
from bicameral.base.settings import Settings
from bicameral.models.child import Frame, ModelProcess
from bicameral.models.computer.machine import physical_cores
from bicameral.models.files.chat_file import ChatFile
from bicameral.models.settings import CONTEXT_TOKENS, IDLE_MINUTES, THREADS, USE_GPU

REST_SECONDS = 60.0  # before a file that failed to load is tried again
IDLE_CHECK_SECONDS = 15.0

STOPPED = Phrase(
    "models.stopped",
    "The local model stopped unexpectedly. Try again; if it keeps happening, close other programs "
    "or choose a smaller model in Settings.",
)


class ChatProcess:
    def __init__(self, settings: Settings) -> None:
        self.gpu_failed = False
        self._settings = settings
        self._lock = threading.Lock()
        self._child: ModelProcess | None = None
        self._watcher: tuple[threading.Thread, threading.Event] | None = None
        self._users = 0
        self._idle_deadline = 0.0
        self._failure: tuple[Frame, Message, float] | None = None

    @property
    def pid(self) -> int | None:
        child = self._child
        return child.pid if child and child.alive else None

    @contextmanager
    def using(self, file: ChatFile) -> Iterator[ModelProcess]:
        options = self._options(file)
        idle_seconds = 60 * self._settings.get(IDLE_MINUTES) or float("inf")
        with self._lock:
            child = self._started(options)
            self._users += 1
        try:
            yield child
        finally:
            with self._lock:
                self._users -= 1
                self._idle_deadline = time.monotonic() + idle_seconds

    def rest(self, child: ModelProcess, reason: Message) -> None:
        """Answer with this reason for a while, instead of starting a process that will fail."""
        self._failure = (child.options, reason, time.monotonic() + REST_SECONDS)
        child.close()

    def unload_if_idle(self, now: float) -> None:
        with self._lock:
            if not self._users and now >= self._idle_deadline:
                self._stop()

    def close(self) -> None:
        with self._lock:
            self._stop()
            watcher, self._watcher = self._watcher, None
        if watcher:
            thread, closed = watcher
            closed.set()
            thread.join()

    def _options(self, file: ChatFile) -> Frame:
        header = file.header
        return {
            "path": str(file.path),
            "version": [header.file_bytes, header.modified],
            "template": header.template,
            "context": file.context_tokens(self._settings.get(CONTEXT_TOKENS)),
            "threads": self._settings.get(THREADS) or physical_cores(),
            "gpu": self._settings.get(USE_GPU) and not self.gpu_failed,
        }

    def _started(self, options: Frame) -> ModelProcess:
        if self._failure:
            failed, reason, until = self._failure
            if failed == options and time.monotonic() < until:
                raise UserError(reason)
        child = self._child
        # A change of model waits for a reply in progress to end.
        if child and child.alive and (child.options == options or self._users):
            return child
        self._stop()
        self._child = ModelProcess("chat", options, STOPPED())
        if not self._watcher:
            closed = threading.Event()
            thread = threading.Thread(target=self._watch, args=(closed,), daemon=True)
            self._watcher = (thread, closed)
            thread.start()
        return self._child

    def _watch(self, closed: threading.Event) -> None:
        while not closed.wait(IDLE_CHECK_SECONDS):
            self.unload_if_idle(time.monotonic())

    def _stop(self) -> None:
        child, self._child = self._child, None
        if child:
            child.close()
