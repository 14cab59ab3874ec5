"""What was remembered and the task list, over the meter."""

from PySide6.QtWidgets import QTabWidget, QWidget

from bicameral.base.hemisphere import Hemisphere
from bicameral.chat.chat import Preview
from bicameral.memory.archive.turns import Turn
from bicameral.ui import theme
from bicameral.ui.chat.session import Session
from bicameral.ui.chat.side.context_view import ContextView
from bicameral.ui.chat.side.meter import Meter
from bicameral.ui.chat.side.task_view import TaskView
from bicameral.ui.context import WindowContext
from bicameral.ui.widgets.layouts import column


class SidePane(QWidget):
    def __init__(self, context: WindowContext, session: Session) -> None:
        super().__init__()
        self._context = context
        self._session = session
        self.meter = Meter()
        self.given = ContextView(context)
        self.tasks = TaskView(context)
        self.tabs = QTabWidget()
        self.tabs.addTab(self.given, self.tr("Remembered"))
        self.tabs.addTab(self.tasks, self.tr("Tasks"))
        self.setLayout(column(self.tabs, self.meter, margin=theme.PAD))
        self.setMinimumWidth(270)
        self.meter.hide()
        self.given.details_shown.connect(self.meter.setVisible)
        self.meter.clear_requested.connect(self.clear_context)
        self.tasks.counted.connect(self._count_tasks)
        self.given.detail.exclusion_toggled.connect(self._toggle_exclusion)

    def open(self, session: Session) -> None:
        self._session = session
        # Not even the id of an off-the-record conversation is stored.
        self.tasks.conversation = "" if session.off_the_record else session.conversation
        self._reset()
        self.follow_session()

    def follow_session(self) -> None:
        self.meter.set_busy(self._session.busy)
        self.given.detail.show_excluded(self._session.unsent.excluded)

    def refresh(self) -> None:
        self.tasks.refresh()
        if self.given.shown_turn:
            self.given.refresh()

    def conceal(self) -> None:
        self._reset()
        self.tasks.conceal()

    def show_preview(self, preview: Preview | None) -> None:
        context = preview.context if preview else None
        if context and self._context.curtain and context.hemisphere is Hemisphere.SPICY:
            context = None
        self.meter.show_context(context)
        self.given.show_draft(context)

    def show_turn(self, turn: Turn) -> None:
        self.tabs.setCurrentWidget(self.given)
        self.given.show_turn(turn)

    def clear_context(self) -> None:
        session, chat = self._session, self._context.profile.chat
        if not session.busy:
            self._context.write(
                session,
                lambda: chat.clear_now(session.conversation),
                lambda _: session.resume_if_due(),
            )

    def _reset(self) -> None:
        self.meter.show_context(None)
        self.given.reset()

    def _toggle_exclusion(self, memory: str) -> None:
        unsent = self._session.unsent
        unsent.set_excluded(unsent.excluded ^ {memory})

    def _count_tasks(self, count: int) -> None:
        counted = self.tr("Tasks ({count})").format(count=count)
        self.tabs.setTabText(1, counted if count else self.tr("Tasks"))
