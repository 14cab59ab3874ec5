"""Collects cyclic garbage on the window's thread alone.

Python collects on whichever thread happens to allocate. On a task's thread, that would destroy Qt
objects while the window's thread is delivering their timers and events, which crashes.
"""

import gc

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QGuiApplication

TICK_MILLISECONDS = 100
TICKS_BETWEEN_FULL_COLLECTIONS = 600


class Collector(QObject):
    """Takes the place of Python's automatic collection between `start` and `stop`.

    A full collection can take over 50 ms, so it waits until the user is in another program.
    """

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._ticks = 0
        self._timer = QTimer(self, interval=TICK_MILLISECONDS)
        self._timer.timeout.connect(self._collect)

    def start(self) -> None:
        gc.disable()
        self._timer.start()

    def stop(self) -> None:
        self._timer.stop()
        gc.enable()

    def _collect(self) -> None:
        self._ticks += 1
        young, _, old = gc.get_count()
        in_use = QGuiApplication.applicationState() == Qt.ApplicationState.ApplicationActive
        if old and self._ticks >= TICKS_BETWEEN_FULL_COLLECTIONS and not in_use:
            self._ticks = 0
            gc.collect()
        elif young > gc.get_threshold()[0]:
            gc.collect(1)  # each time, or survivors pile up into one long collection
