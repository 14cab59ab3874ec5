"""Runs work that must stay on the window's thread a step at a time, so that input gets through."""

from collections.abc import Iterator

from PySide6.QtCore import QObject, QTimer

STEP_MILLISECONDS = 5  # long enough for what a step showed to be painted before the next


def run_in_steps(owner: QObject, steps: Iterator[int]) -> None:
    """Take the first step now. Each yields the milliseconds to wait before the next.

    The remaining steps are dropped when `owner` is deleted.
    """
    pause = next(steps, None)
    if pause is not None:
        QTimer.singleShot(pause, owner, lambda: run_in_steps(owner, steps))
