"""One window a profile. A second start knocks on a file, so that no socket is needed."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout
from PySide6.QtCore import QTimer

LISTEN_MILLISECONDS = 250


class SingleInstance:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._lock = FileLock(folder / "window.lock", mode=0o600, blocking=False)
        self._knock = folder / "window.knock"
        self._timer: QTimer | None = None

    def claim(self) -> bool:
        """False if another window has the profile; that one is asked to come forward."""
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._lock.acquire()
        except Timeout:
            with suppress(OSError):
                self._knock.touch(mode=0o600)
            return False
        except OSError:
            pass  # Opening the vault meets the same fault, and explains it.
        return True

    def watch(self, on_knock: Callable[[], object]) -> None:
        def listen() -> None:
            try:
                self._knock.unlink()
            except OSError:
                return
            on_knock()

        self._timer = QTimer(interval=LISTEN_MILLISECONDS)
        self._timer.timeout.connect(listen)
        self._timer.start()

    def release(self) -> None:
        if self._timer:
            self._timer.stop()
        self._lock.release()
