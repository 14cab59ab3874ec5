"""Slow reads that finish even while the profile keeps changing."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject

from bicameral.ui.tasks import Task
from bicameral.ui.widgets.pane import Pane


class SteadyReader(QObject):
    """A new question replaces the one under way. The same question lets it finish, then repeats."""

    def __init__(self, pane: Pane, on_done: Callable[[Any], None]) -> None:
        super().__init__(pane)
        self._pane = pane
        self._on_done = on_done
        self._task: Task | None = None
        self._question: object = None
        self._outdated = False
        pane.context.curtain_changed.connect(self._abandon)

    def read(self, question: object, work: Callable[[], Any]) -> None:
        self._outdated = bool(self._task and not self._task.finished and question == self._question)
        if not self._outdated:
            self._question = question
            self._task = self._pane.context.read(self, work, self._deliver)

    def _deliver(self, result: Any) -> None:
        self._on_done(result)
        if self._outdated:
            self._pane.invalidate()

    def _abandon(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = None
