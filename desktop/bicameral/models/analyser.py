"""Runs Kiwi in a child process, since loading it stops every Python thread for seconds."""

import threading
import time

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.language.ko.morphemes import KiwiToken, tokenize_here, tokenize_with
from bicameral.models.child import ModelProcess, ProcessDied

IDLE_SECONDS = 180  # it holds 250 MB, and takes about as long to start as a sentence to type

DIED = Phrase(
    "models.analyser_died",
    "The Korean analyser stopped unexpectedly; close other programs to free memory and try again.",
)


class KoreanAnalyser:
    """Analyses Korean in a child process, which ends when no text has come for a while."""

    def __init__(self) -> None:
        self._used_at = 0.0
        self._timer: threading.Timer | None = None
        self._lock = threading.Lock()
        self._child: ModelProcess | None = None

    @property
    def pid(self) -> int | None:
        child = self._child
        return child.pid if child and child.alive else None

    def install(self) -> None:
        """Have all Korean text in this process analysed by the child from now on."""
        tokenize_with(self.tokenize)

    def uninstall(self) -> None:
        """Go back to analysing in this process, and end the child."""
        tokenize_with(tokenize_here)
        self.close()

    def tokenize(self, text: str) -> list[KiwiToken]:
        has_died = False
        while True:
            try:
                child = self._running()
            except UserError:  # no process can start, and a pause is better than no Korean
                return tokenize_here(text)
            try:
                return [KiwiToken(*token) for token in child.ask("tokenize", text=text)["tokens"]]
            except ProcessDied:
                if has_died and not child.closed:
                    raise
                has_died = has_died or not child.closed

    def close(self) -> None:
        """End the process, whose heap holds recent text. A call that was waiting starts another."""
        with self._lock:
            if self._timer:
                self._timer.cancel()
                self._timer = None
            if self._child:
                self._child.close()

    def _close_if_idle(self) -> None:
        if (left := self._used_at + IDLE_SECONDS - time.monotonic()) <= 0:
            self.close()
            return
        with self._lock:
            if self._timer:
                self._look_again_in(left)

    def _look_again_in(self, seconds: float) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = threading.Timer(seconds, self._close_if_idle)
        self._timer.daemon = True
        self._timer.start()

    def _running(self) -> ModelProcess:
        with self._lock:
            if not (self._child and self._child.alive):
                self._child = ModelProcess("korean", {"analyser": "kiwi"}, DIED())
            self._used_at = time.monotonic()
            if not self._timer:
                self._look_again_in(IDLE_SECONDS)
            return self._child
