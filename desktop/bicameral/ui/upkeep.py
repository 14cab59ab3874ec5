"""Warms the models, then keeps the profile's background work done."""

from contextlib import suppress
from threading import Event

from PySide6.QtCore import QObject, QTimer, Signal

from bicameral.base.errors import UserError
from bicameral.ui.context import WindowContext

QUIET_MILLISECONDS = 1000  # after a change, so that a burst of them makes one run
ROUND_MILLISECONDS = 10 * 60 * 1000  # for work that falls due with time alone


class Upkeep(QObject):
    progressed = Signal(object)  # a Progress, or None when idle
    paused = Signal(object)  # the UserError that stopped it, or None once it runs through

    def __init__(self, parent: QObject, context: WindowContext) -> None:
        super().__init__(parent)
        self._context = context
        self._running = False
        self._wanted_again = False
        self._reported: set[type[Exception]] = set()
        self._soon = QTimer(self, singleShot=True, interval=QUIET_MILLISECONDS)
        self._soon.timeout.connect(self._run)
        self._round = QTimer(self, interval=ROUND_MILLISECONDS)
        self._round.timeout.connect(self._run)

    def start(self) -> None:
        self._context.changed.connect(self._schedule)
        self._context.settings_changed.connect(self._schedule)
        self._round.start()
        stop = Event()
        self._context.runner.run(
            self, lambda: self._warm(stop), on_end=self._run, interrupt=stop.set
        )

    def _warm(self, stop: Event) -> None:
        """Loading can take a minute, and locking or quitting must not wait for it."""
        profile = self._context.profile
        profile.gate.warm()
        # A model that will not start says so when it is first needed.
        with suppress(UserError):
            if profile.library.embedder_ready and not stop.is_set():
                profile.embedder.warm(stop)
            if profile.local_model.ready and not stop.is_set():
                profile.local_model.warm(stop)

    def _schedule(self) -> None:
        if not self._soon.isActive():
            self._soon.start()

    def _run(self) -> None:
        self._wanted_again = self._running
        if not self._running:
            self._running = True
            self._context.runner.run(
                self,
                self._context.profile.upkeep,
                lambda _: self.paused.emit(None),
                on_step=self.progressed.emit,
                on_error=self._fail,
                on_end=self._end,
            )

    def _fail(self, error: Exception) -> None:
        if isinstance(error, UserError):
            self.paused.emit(error)
        elif type(error) not in self._reported:
            self._reported.add(type(error))
            self._context.report(error)

    def _end(self) -> None:
        self._running = False
        self.progressed.emit(None)
        if self._wanted_again:
            self._schedule()
