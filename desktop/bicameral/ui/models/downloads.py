"""Model downloads, which outlive the wizard or dialog that started them."""

from collections.abc import Callable
from contextlib import suppress
from threading import Event

from PySide6.QtCore import QObject, Signal

from bicameral.base.errors import UserError
from bicameral.base.messages import Message
from bicameral.base.progress import Progress, Work
from bicameral.egress.errors import Stopped
from bicameral.ui.context import WindowContext
from bicameral.ui.tasks import BackgroundTask
from bicameral.ui.translate import say

EMBEDDER = "embedder"  # the embedder's job; a chat model's is its choice


class Downloads(QObject):
    changed = Signal()
    progressed = Signal(str, object)

    @classmethod
    def of(cls, context: WindowContext) -> "Downloads":
        return context.findChild(cls) or cls(context)

    def __init__(self, context: WindowContext) -> None:
        super().__init__(context)
        self.running: dict[str, BackgroundTask] = {}
        self.failures: dict[str, Message] = {}
        self.in_view = False  # whether a manager is there to show how a job ended
        self._context = context
        self._library = context.profile.library

    def fetch_embedder(self, source: str | None = None) -> None:
        self._start(EMBEDDER, lambda stop: self._library.fetch_embedder(source, stop))

    def fetch_chat_model(self, choice: str) -> None:
        self._start(choice, lambda stop: self._library.fetch_chat_model(choice, stop))

    def cancel(self, job: str) -> None:
        if task := self.running.get(job):
            task.cancel()

    def _start(self, job: str, fetch: Callable[[Event], Work[None]]) -> None:
        if job in self.running:
            return
        stop = Event()

        def work() -> Work[None]:
            with suppress(Stopped):
                yield from fetch(stop)

        def step(progress: Progress) -> None:
            self.progressed.emit(job, progress)

        self.failures = {}
        self.running[job] = self._context.runner.run(
            self,
            work,
            lambda _: self._succeed(job),
            on_step=step,
            on_error=lambda error: self._fail(job, error),
            on_end=lambda: self._end(job),
            interrupt=stop.set,
        )
        self.changed.emit()

    def _succeed(self, job: str) -> None:
        if self.in_view:
            return
        if job == EMBEDDER:
            self._context.toast(self.tr("The embedder is ready."))
        else:
            self._context.toast(self.tr("The local model is ready."))

    def _fail(self, job: str, error: Exception) -> None:
        if not isinstance(error, UserError):
            self._context.report(error)
            return
        self.failures[job] = error.message
        if not self.in_view:
            self._context.toast(say(error.message))

    def _end(self, job: str) -> None:
        del self.running[job]
        self.changed.emit()
        self._context.notify_settings_changed()
        self._context.notify_changed()
