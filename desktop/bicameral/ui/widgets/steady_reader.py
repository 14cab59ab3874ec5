"""Slow reads that finish even while the profile keeps changing."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject

from bicameral.ui.tasks import BackgroundTask
from bicameral.ui.widgets.pane import Pane


class SteadyReader(QObject):
    """A new question replaces the one under way. The same question lets it finish, then repeats."""

    def __init__(self, pane: Pane, on_done: Callable[[Any], None]) -> None:
        super().__init__(pane)
        self._context = pane.context
        self._on_done = on_done
        self._task: BackgroundTask | None = None
        self._question: object = None
        self._repeat: Callable[[], Any] | None = None
        pane.context.curtain_changed.connect(self._abandon)

    def read(self, question: object, work: Callable[[], Any]) -> None:
        if self._task and not self._task.finished and question == self._question:
            self._repeat = work
        else:
            self._question, self._repeat = question, None
            self._task = self._context.read(self, work, self._deliver)

    def _deliver(self, result: Any) -> None:
        self._on_done(result)
        if self._repeat:
            self.read(self._question, self._repeat)

    def _abandon(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = None
