"""Runs Kiwi in a child process, since loading it stops every Python thread for seconds."""

import threading

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.language.ko.morphemes import KiwiToken, tokenize_here, tokenize_with
from bicameral.models.child import ModelProcess, ProcessDied

DIED = Phrase(
    "models.analyser_died",
    "The Korean analyser stopped unexpectedly; close other programs to free memory and try again.",
)


class KoreanAnalyser:
    """Analyses Korean in a child process, which starts with the first text. Thread-safe."""

    def __init__(self) -> None:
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
            if self._child:
                self._child.close()

    def _running(self) -> ModelProcess:
        with self._lock:
            if not (self._child and self._child.alive):
                self._child = ModelProcess("korean", {"analyser": "kiwi"}, DIED())
            return self._child
