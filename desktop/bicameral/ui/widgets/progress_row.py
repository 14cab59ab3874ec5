"""Progress of long work, with the time left and Cancel."""

import time

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from bicameral.base.progress import Progress
from bicameral.ui import theme
from bicameral.ui.tasks import BackgroundTask
from bicameral.ui.translate import say
from bicameral.ui.widgets.buttons import Button
from bicameral.ui.widgets.labels import ElidedLabel, PlainLabel
from bicameral.ui.widgets.layouts import column, row

BAR_STEPS = 1000  # byte counts overflow the bar's own integers
SECONDS_BEFORE_ESTIMATE = 2.0


class ProgressRow(QWidget):
    """Hidden until `start`. Give `show_progress` as a task's on_step and `finish` as its on_end."""

    cancelled = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.label = ElidedLabel()
        self.time_left = PlainLabel(role="caption")
        self.bar = QProgressBar(textVisible=False)
        self.bar.setAccessibleName(self.tr("Progress"))
        self.cancel_button = Button(self.tr("Cancel"), self._cancel)
        words = row(self.label, self.time_left)
        words.setStretchFactor(self.label, 1)
        meter = column(words, self.bar, spacing=theme.TIGHT)
        self.setLayout(row(meter, self.cancel_button, spacing=theme.PAD))
        self._task: BackgroundTask | None = None
        self._stage: tuple[str, int] | None = None
        self._stage_start = (0.0, 0)
        self.hide()

    def start(self, text: str = "", task: BackgroundTask | None = None) -> None:
        self._task, self._stage = task, None
        self.label.setText(text)
        self.time_left.clear()
        self.bar.setRange(0, 0)
        self.cancel_button.setEnabled(True)
        self.show()

    def show_progress(self, progress: Progress) -> None:
        stage = (progress.message.code, progress.total)
        if stage != self._stage:
            self._stage, self._stage_start = stage, (time.monotonic(), progress.done)
        self.label.setText(say(progress.message))
        self.bar.setRange(0, BAR_STEPS if progress.total else 0)
        if progress.total:
            self.bar.setValue(min(BAR_STEPS, BAR_STEPS * progress.done // progress.total))
        self.time_left.setText(self._estimate(progress))
        self.show()

    def finish(self) -> None:
        self._task = None
        self.hide()

    def _estimate(self, progress: Progress) -> str:
        started, done_at_start = self._stage_start
        elapsed, advanced = time.monotonic() - started, progress.done - done_at_start
        if elapsed < SECONDS_BEFORE_ESTIMATE or advanced <= 0 or progress.done >= progress.total:
            return ""
        seconds = elapsed * (progress.total - progress.done) / advanced
        if seconds < 55:
            return self.tr("About {seconds} s left").format(seconds=5 * (int(seconds) // 5 + 1))
        if seconds < 90 * 60:
            return self.tr("About {minutes} min left").format(minutes=round(seconds / 60))
        return self.tr("About {hours} h left").format(hours=round(seconds / 3600))

    def _cancel(self) -> None:
        self.cancel_button.setEnabled(False)
        if self._task:
            self._task.cancel()
        self.cancelled.emit()
