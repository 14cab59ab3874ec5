"""The row under a message that shows the time which was read from it."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication

from bicameral.memory.tasks import Task, TaskStatus
from bicameral.ui import theme
from bicameral.ui.chat.link_button import LinkButton
from bicameral.ui.chat.task_dialog import QUEUE, due_words, edit_task
from bicameral.ui.chat.transcript.virtual_list import RowWidget
from bicameral.ui.widgets.labels import ElidedLabel, IconLabel, plain_tooltip
from bicameral.ui.widgets.layouts import STRETCH, row

if TYPE_CHECKING:
    from bicameral.ui.chat.turn_actions import TurnActions


class ReminderRow(RowWidget):
    def __init__(self, actions: "TurnActions") -> None:
        super().__init__()
        self._context = context = actions.context
        self.label = ElidedLabel(role="caption")
        self.accept = LinkButton(self.tr("Remind me"), lambda: self._set(TaskStatus.OPEN))
        self.change = LinkButton(
            self.tr("Change…"), lambda: edit_task(context, self.window(), self.row.value)
        )
        self.dismiss = LinkButton(
            QCoreApplication.translate("TaskView", "Dismiss"),
            lambda: self._set(TaskStatus.DISMISSED),
        )
        parts = (IconLabel("bell-outline", size=14), self.label, self.accept, self.change)
        self.setLayout(row(STRETCH, *parts, self.dismiss, spacing=theme.TIGHT))

    def show_row(self) -> None:
        task: Task = self.row.value
        text = f"{due_words(task, self._context.profile.clock)} · {task.text}"
        self.label.setText(text)
        self.label.setToolTip(plain_tooltip(text))
        self.accept.setVisible(task.status == TaskStatus.PROPOSED)

    def _set(self, status: TaskStatus) -> None:
        task, context = self.row.value, self._context
        context.write(context, lambda: context.profile.tasks.set_status(task, status), queue=QUEUE)
