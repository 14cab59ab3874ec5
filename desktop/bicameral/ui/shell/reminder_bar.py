"""The reminders that are due, above whichever pane is showing."""

from collections.abc import Callable
from datetime import timedelta
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QMenu, QWidget

from bicameral.chat.tasks.reminders import DueReminder
from bicameral.ui import theme
from bicameral.ui.chat.task_dialog import QUEUE, time_words
from bicameral.ui.context import WindowContext
from bicameral.ui.widgets.banner import Banner
from bicameral.ui.widgets.labels import PlainLabel, shortened
from bicameral.ui.widgets.layouts import clear, column

LOOK_MILLISECONDS = 15_000
MOST_SHOWN = 3
LONGEST = 160


class ReminderBar(QWidget):
    """It asks the clock again and again, since a timer set for the due time sleeps with the lid."""

    rang = Signal(list)  # the Ringing that no notification has been shown for
    listed = Signal(list)  # all that are ringing, whenever that changes

    def __init__(self, context: WindowContext) -> None:
        super().__init__()
        self.banners: list[Banner] = []
        self._context = context
        self._tasks = context.profile.tasks
        self._ringing: list[DueReminder] = []
        self._column = column(spacing=theme.TIGHT, margin=theme.GAP)
        self.setLayout(self._column)
        self._timer = QTimer(self, interval=LOOK_MILLISECONDS)
        self._timer.timeout.connect(self.look)
        context.curtain_changed.connect(self._draw)
        self.hide()

    def start(self) -> None:
        self._context.changed.connect(self.look)
        self._timer.start()
        self.look()

    def look(self) -> None:
        # Queued, not superseded: a result that was dropped would be a notification lost.
        self._context.runner.run(
            self, self._tasks.ring, self._show, on_error=self._fail, queue=QUEUE
        )

    def finish(self, due: DueReminder) -> None:
        self._write(lambda: self._tasks.finish(due.task))

    def add_snoozes(self, menu: QMenu, due: DueReminder) -> None:
        for text, length in (
            (self.tr("For 10 minutes"), timedelta(minutes=10)),
            (self.tr("For an hour"), timedelta(hours=1)),
            (self.tr("For a day"), timedelta(days=1)),
        ):
            snooze = partial(self._tasks.snooze, due.task, length)
            menu.addAction(text, partial(self._write, snooze))

    def wording(self, due: DueReminder, *, conceal: bool) -> str:
        if conceal and due.is_private:
            return self.tr("A private reminder")
        return shortened(" ".join(due.task.text.split()), LONGEST)

    def _show(self, ringing: list[DueReminder]) -> None:
        self._timer.start()
        if ringing != self._ringing:
            self._ringing = ringing
            self._draw()
            self.listed.emit(ringing)
        if new := [due for due in ringing if due.is_new]:
            self.rang.emit(new)

    def _fail(self, error: Exception) -> None:
        """Said once, and not again at each look."""
        if self._timer.interval() == LOOK_MILLISECONDS:
            self._timer.setInterval(2 * LOOK_MILLISECONDS)
            self._context.report(error)

    def _draw(self) -> None:
        clear(self._column)
        self.banners = [self._banner(due) for due in self._ringing[:MOST_SHOWN]]
        for banner in self.banners:
            self._column.addWidget(banner)
        if more := len(self._ringing[MOST_SHOWN:]):
            text = self.tr("More that are due: {count}").format(count=more)
            self._column.addWidget(PlainLabel(text, "caption"))
        self.setVisible(bool(self._ringing))

    def _banner(self, due: DueReminder) -> Banner:
        pattern = self.tr("Missed, {time}: {text}") if due.is_missed else "{time}: {text}"
        text = pattern.format(
            time=time_words(due.at, self._context.profile.clock),
            text=self.wording(due, conceal=self._context.curtain),
        )
        banner = Banner(text, "spicy" if due.is_private else "accent")
        menu = QMenu(banner)
        self.add_snoozes(menu, due)
        snooze = banner.add_action(
            self.tr("Snooze"), lambda: menu.popup(snooze.mapToGlobal(snooze.rect().bottomLeft()))
        )
        banner.add_action(self.tr("Done"), lambda: self.finish(due))
        return banner

    def _write(self, work: Callable[[], object]) -> None:
        self._context.write(self, work, queue=QUEUE)
