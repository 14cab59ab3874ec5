"""Runs work that must stay on the window's thread a step at a time, so that input gets through."""

import importlib
from collections.abc import Iterable, Iterator

from PySide6.QtCore import QObject, QTimer

STEP_MILLISECONDS = 5  # long enough for what a step showed to be painted before the next


def run_in_steps(owner: QObject, steps: Iterator[int]) -> None:
    """Take the first step now. Each yields the milliseconds to wait before the next.

    The remaining steps are dropped when `owner` is deleted.
    """
    pause = next(steps, None)
    if pause is not None:
        QTimer.singleShot(pause, owner, lambda: run_in_steps(owner, steps))


def import_in_steps(modules: Iterable[str], pause: int) -> Iterator[int]:
    """Import modules of `ui`, one a step. Name the inner ones first, so that each step is short.

    A task's thread is not used: PySide makes its classes on first use, by running Python code
    that the window's thread could interrupt.
    """
    for module in modules:
        yield pause
        importlib.import_module(f"bicameral.ui.{module}")
