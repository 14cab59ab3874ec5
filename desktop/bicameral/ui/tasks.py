"""The one adapter between the synchronous core and the window's thread."""

import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Hashable
from contextlib import closing
from dataclasses import dataclass, field
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal
from shiboken6 import isValid

from bicameral.base.progress import Progress

Callback = Callable[[Any], object]
PROGRESS_INTERVAL_SECONDS = 0.03


@dataclass(eq=False)
class BackgroundTask:
    """One piece of work. Its callbacks run on the window's thread, while its owner lives."""

    owner: QObject
    work: Callable[[], Any]
    on_done: Callback | None
    on_step: Callback | None
    on_error: Callable[[Exception], object] | None
    on_end: Callable[[], object] | None
    interrupt: Callable[[], object] | None
    lane: Hashable
    cancelled: bool = False
    superseded: bool = False
    finished: bool = False
    thread: threading.Thread | None = field(default=None, repr=False)

    def cancel(self) -> None:
        """Close a generator at its next step. `on_end` still follows; `on_done` does not."""
        if not (self.cancelled or self.finished):
            self.cancelled = True
            if self.interrupt:
                self.interrupt()

    @property
    def running(self) -> bool:
        return self.thread is not None and self.thread.is_alive()

    @property
    def heard(self) -> bool:
        return not self.superseded and isValid(self.owner)


class Runner(QObject):
    """Runs functions and generators off the window's thread."""

    failed = Signal(object)  # an exception that no `on_error` took
    _posted = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._lanes: dict[Hashable, deque[BackgroundTask]] = {}
        self._mail: deque[tuple[Callable[[BackgroundTask, Any], None], BackgroundTask, Any]] = (
            deque()
        )
        self._closed = False
        self._stopping: list[BackgroundTask] = []
        # Held until their threads end, so that no Qt object loses its last reference on one.
        self._ending: list[BackgroundTask] = []
        self._posted.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def idle(self) -> bool:
        return not self._lanes

    def run(
        self,
        owner: QObject,
        work: Callable[[], Any],
        on_done: Callback | None = None,
        *,
        on_step: Callback | None = None,
        on_error: Callable[[Exception], object] | None = None,
        on_end: Callable[[], object] | None = None,
        interrupt: Callable[[], object] | None = None,
        latest: str | None = None,
        queue: str | None = None,
    ) -> BackgroundTask:
        """Call `work` on a thread; if it returns a generator, run that to its end.

        An owner's tasks with the same `latest` name silence the ones before them. Tasks with the
        same `queue` name all run, one at a time, in order. `interrupt` unblocks work on cancel.
        """
        lane = (id(owner), latest) if latest else queue or object()
        task = BackgroundTask(owner, work, on_done, on_step, on_error, on_end, interrupt, lane)
        if self._closed:
            task.cancelled = task.finished = True
            return task
        waiting = self._lanes.setdefault(lane, deque())
        if latest:
            for earlier in waiting:
                earlier.superseded = True
                earlier.cancel()
        waiting.append(task)
        if len(waiting) == 1:
            self._start(task)
        return task

    def stop(self) -> None:
        """Cancel what is running, and deliver nothing more."""
        self._closed = True
        self._stopping += self._ending
        for waiting in self._lanes.values():
            self._stopping.extend(waiting)
            waiting[0].cancel()
        self._lanes.clear()
        self._mail.clear()

    def wait(self, timeout: float = 10.0) -> bool:
        """After `stop`, on any thread: let queued writes finish, and say whether all ended."""
        deadline = time.monotonic() + timeout
        for task in self._stopping:
            if task.thread is None and isinstance(task.lane, str):
                self._start(task)
            if task.thread:
                task.thread.join(max(0.0, deadline - time.monotonic()))
        return not any(task.running for task in self._stopping)

    def _start(self, task: BackgroundTask) -> None:
        # Decided here, so that a write which was started is never skipped by a later stop.
        target = self._skip if task.cancelled else self._perform
        task.thread = threading.Thread(target=target, args=(task,), name="task", daemon=True)
        task.thread.start()

    def _skip(self, task: BackgroundTask) -> None:
        self._post(self._succeed, task, None)

    def _perform(self, task: BackgroundTask) -> None:
        try:
            result = task.work()
            if isinstance(result, Generator):
                result = self._exhaust(task, result)
        except Exception as error:
            self._post(self._fail, task, error)
        else:
            self._post(self._succeed, task, result)

    def _exhaust(self, task: BackgroundTask, steps: Generator[Any, None, Any]) -> Any:
        shown: Progress | None = None
        shown_at = 0.0
        with closing(steps):
            while not (task.cancelled or self._closed):
                try:
                    step = next(steps)
                except StopIteration as end:
                    return end.value
                if isinstance(step, Progress):
                    if time.monotonic() - shown_at < PROGRESS_INTERVAL_SECONDS and _is_midway(
                        shown, step
                    ):
                        continue
                    shown, shown_at = step, time.monotonic()
                self._post(self._step, task, step)
        return None

    def _post(
        self, handler: Callable[[BackgroundTask, Any], None], task: BackgroundTask, value: Any
    ) -> None:
        if not self._closed:
            self._mail.append((handler, task, value))
            self._posted.emit()

    def _deliver(self) -> None:
        if self._mail and not self._closed:
            handler, task, value = self._mail.popleft()
            handler(task, value)

    def _step(self, task: BackgroundTask, step: Any) -> None:
        if task.on_step and task.heard:
            task.on_step(step)

    def _succeed(self, task: BackgroundTask, result: Any) -> None:
        self._retire(task)
        try:
            if task.on_done and task.heard and not task.cancelled:
                task.on_done(result)
        finally:
            self._end(task)

    def _fail(self, task: BackgroundTask, error: Exception) -> None:
        self._retire(task)
        try:
            if task.on_error and task.heard:
                task.on_error(error)
            elif not task.superseded:
                self.failed.emit(error)
        finally:
            self._end(task)

    def _retire(self, task: BackgroundTask) -> None:
        task.finished = True
        self._ending = [each for each in (*self._ending, task) if each.running]
        waiting = self._lanes[task.lane]
        waiting.popleft()
        if waiting:
            self._start(waiting[0])
        else:
            del self._lanes[task.lane]

    def _end(self, task: BackgroundTask) -> None:
        if task.on_end and task.heard:
            task.on_end()


def _is_midway(shown: Progress | None, step: Progress) -> bool:
    """Whether a step only moves the bar along, so that skipping it hides nothing."""
    return shown is not None and shown.message.code == step.message.code and step.done < step.total
