"""The task list: the state of the work, which outlives any context."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QLineEdit, QWidget

from bicameral.base.hemisphere import Hemisphere
from bicameral.chat.tasks.reminders import due_time
from bicameral.memory.tasks import Task, TaskStatus
from bicameral.ui import theme
from bicameral.ui.chat.link_button import LinkButton
from bicameral.ui.chat.task_dialog import QUEUE, due_words, edit_task
from bicameral.ui.context import WindowContext
from bicameral.ui.widgets.empty_state import EmptyState
from bicameral.ui.widgets.labels import PlainLabel
from bicameral.ui.widgets.layouts import STRETCH, boxed, column, row
from bicameral.ui.widgets.two_line import Entry, EntryList

MOST_DONE = 20
# In the order they are listed.
LOOKS: dict[str, tuple[str, str]] = {
    TaskStatus.PROPOSED: ("lightbulb-outline", "warning"),
    TaskStatus.OPEN: ("checkbox-blank-circle-outline", "accent"),
    TaskStatus.DONE: ("check-circle-outline", "success"),
}


class TaskView(QWidget):
    counted = Signal(int)  # proposed and open

    def __init__(self, context: WindowContext) -> None:
        super().__init__()
        self.conversation = ""  # that a new task belongs to
        self._context = context
        self._tasks = context.profile.tasks
        self._clock = context.profile.clock
        self.field = QLineEdit()
        self.field.setPlaceholderText(self.tr("Add a task, with a time if you like"))
        self.field.setAccessibleName(self.tr("Add a task"))
        self.field.returnPressed.connect(self._add)
        self.list = EntryList(self.tr("Tasks"))
        self.list.current_changed.connect(self._show_actions)
        self.list.doubleClicked.connect(self._edit)
        self.empty = EmptyState(
            "checkbox-marked-circle-outline",
            self.tr("No tasks"),
            self.tr("What you say you will do is proposed here."),
        )
        self.text = PlainLabel(wrap=True, selectable=True)
        self.advance = LinkButton("", self._advance)
        self.edit = LinkButton(self.tr("Edit…"), self._edit)
        self.dismiss = LinkButton(self.tr("Dismiss"), self._dismiss)
        buttons = row(self.advance, self.edit, self.dismiss, STRETCH, spacing=0)
        self._actions = boxed(column(self.text, buttons, spacing=theme.TIGHT))
        layout = column(self.field, self.list, self.empty, self._actions)
        layout.setStretchFactor(self.list, 1)
        layout.setStretchFactor(self.empty, 1)
        layout.setContentsMargins(0, theme.GAP, 0, 0)
        self.setLayout(layout)
        for key, act in (("Space", self._advance), ("F2", self._edit), ("Del", self._dismiss)):
            QShortcut(QKeySequence(key), self.list, act, context=Qt.ShortcutContext.WidgetShortcut)
        self._show([])

    def refresh(self) -> None:
        self._context.read(self, self._tasks.all, self._show)

    def conceal(self) -> None:
        self.field.setText("")
        self._show([entry.value for entry in self.list.entries])

    def _show(self, tasks: list[Task]) -> None:
        if self._context.curtain:
            tasks = [task for task in tasks if task.hemisphere is Hemisphere.SAFE]
        tasks = sorted(tasks, key=lambda task: (task.at, task.seq), reverse=True)
        tasks.sort(key=self._place_in_time)
        tasks.sort(key=lambda task: list(LOOKS).index(task.status))
        unfinished = sum(task.status != TaskStatus.DONE for task in tasks)
        self.list.set_entries([self._entry(task) for task in tasks[: unfinished + MOST_DONE]])
        self.list.setVisible(bool(tasks))
        self.empty.setVisible(not tasks)
        self._show_actions(self.list.current_entry())
        self.counted.emit(unfinished)

    def _place_in_time(self, task: Task) -> tuple[bool, str]:
        due = due_time(task, self._clock) if task.status != TaskStatus.DONE else None
        return due is None, str(due)

    def _entry(self, task: Task) -> Entry:
        icon, tone = LOOKS[task.status]
        words = {"proposed": self.tr("Proposed"), "open": self.tr("To do"), "done": self.tr("Done")}
        when = due_words(task, self._clock) if task.status != TaskStatus.DONE else ""
        return Entry(
            task.id,
            task.text,
            hemisphere=task.hemisphere,
            trailing=when or words[task.status],
            icon="bell-outline" if when and task.status == TaskStatus.OPEN else icon,
            tone=tone,
            dimmed=task.status == TaskStatus.DONE,
            value=task,
        )

    def _show_actions(self, entry: Entry | None) -> None:
        self._actions.setVisible(entry is not None)
        self.text.setText(entry.title[:400] if entry else "")
        verbs = {
            "proposed": self.tr("Accept"),
            "open": self.tr("Finish"),
            "done": self.tr("Reopen"),
        }
        self.advance.setText(verbs[entry.value.status] if entry else "")

    def _add(self) -> None:
        text, conversation = self.field.text(), self.conversation

        def added(task: Task) -> None:
            if self.field.text() == text:
                self.field.clear()

        if text.strip():
            self._write(lambda: self._tasks.add(text, conversation), added)

    def _advance(self) -> None:
        if entry := self.list.current_entry():
            if entry.value.status == TaskStatus.OPEN:
                self._write(lambda: self._tasks.finish(entry.value))
            else:
                self._set_status(entry.value, TaskStatus.OPEN)

    def _dismiss(self) -> None:
        if entry := self.list.current_entry():
            task = entry.value
            self._set_status(task, TaskStatus.DISMISSED)
            self._context.toast(
                self.tr("Task dismissed."), lambda: self._set_status(task, TaskStatus(task.status))
            )

    def _edit(self) -> None:
        if entry := self.list.current_entry():
            edit_task(self._context, self, entry.value)

    def _set_status(self, task: Task, status: TaskStatus) -> None:
        self._write(lambda: self._tasks.set_status(task, status))

    def _write(
        self, work: Callable[[], object], done: Callable[[Task], None] | None = None
    ) -> None:
        self._context.write(self, work, done, queue=QUEUE)
