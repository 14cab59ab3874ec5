"""Starts the gentle worker when the user has been away, and pauses it when they come back."""

import time

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtGui import QCursor, QGuiApplication, QWindow

from bicameral.base.errors import UserError
from bicameral.base.messages import Message
from bicameral.dream.changes import DreamOutcome
from bicameral.dream.service import BUSY
from bicameral.dream.worker import GentleRun, MachineLoad
from bicameral.ui.context import WindowContext

QUEUE = "dream"
POINTER_MILLISECONDS = 500
CHECK_MILLISECONDS = 60_000
SECONDS_AFTER_FAILURE = 3600
_INPUT = frozenset(
    [
        QEvent.Type.KeyPress,
        QEvent.Type.MouseButtonPress,
        QEvent.Type.Wheel,
        QEvent.Type.TouchBegin,
        QEvent.Type.InputMethod,
    ]
)


class IdleDreaming(QObject):
    """Away means no key or click in this app, and no move of the pointer where Qt can see it."""

    failed = Signal(object)  # a Message

    def __init__(self, parent: QObject, context: WindowContext) -> None:
        super().__init__(parent)
        self._context = context
        self.machine = MachineLoad()
        self.last_input = time.monotonic()
        self._not_before = 0.0
        self._pointer = QCursor.pos()
        self._run: GentleRun | None = None
        for interval, look in (
            (POINTER_MILLISECONDS, self._look_at_pointer),
            (CHECK_MILLISECONDS, self.check),
        ):
            timer = QTimer(self, interval=interval)
            timer.timeout.connect(look)
            timer.start()
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        # A filter on the application itself would put Python in the path of every event.
        application.focusWindowChanged.connect(self._listen_to)
        self._listen_to(application.focusWindow())

    def check(self) -> None:
        if self._run or time.monotonic() < self._not_before:
            return
        profile, idle_seconds = self._context.profile, time.monotonic() - self.last_input
        run = self._run = GentleRun(profile.dreams, profile.settings, self.machine)
        self._context.runner.run(
            self,
            lambda: run.if_idle(idle_seconds),
            self._finish,
            on_error=self._fail,
            on_end=self._end,
            interrupt=run.cancel,
            queue=QUEUE,
        )

    def wake(self) -> None:
        self.last_input = time.monotonic()
        if self._run:
            self._run.pause()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _INPUT:
            self.wake()
        return False

    def _listen_to(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)

    def _look_at_pointer(self) -> None:
        if (pointer := QCursor.pos()) != self._pointer:
            self._pointer = pointer
            self.wake()

    def _finish(self, result: DreamOutcome | Message) -> None:
        if isinstance(result, DreamOutcome) and result.stopped:
            self.last_input = time.monotonic()  # someone is chatting, perhaps in a terminal
        if isinstance(result, DreamOutcome) and result.problems:
            self.failed.emit(result.problems[0])

    def _fail(self, error: Exception) -> None:
        self._not_before = time.monotonic() + SECONDS_AFTER_FAILURE
        if not isinstance(error, UserError):
            self._context.report(error)
        elif error.code != BUSY.code:
            self.failed.emit(error.message)

    def _end(self) -> None:
        self._run = None
