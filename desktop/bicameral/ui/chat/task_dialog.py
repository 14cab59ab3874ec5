"""Shows and corrects a task's wording, time and repeat."""

from dataclasses import replace
from datetime import datetime, timedelta

from PySide6.QtCore import QCoreApplication, QDate, QLocale, QTime
from PySide6.QtWidgets import QCheckBox, QLineEdit, QTimeEdit, QWidget

from bicameral.base.clock import Clock
from bicameral.base.schedule import WORKDAYS, YEARS, Repeat, Schedule
from bicameral.chat.tasks.reminders import due_time, wall_time
from bicameral.memory.tasks import Task
from bicameral.ui.context import WindowContext
from bicameral.ui.translate import format_recent, format_time
from bicameral.ui.widgets.choice import Choice
from bicameral.ui.widgets.day_field import DayField
from bicameral.ui.widgets.dialogs import MessageBox
from bicameral.ui.widgets.layouts import STRETCH, row

QUEUE = "tasks"
REPEATS = (
    Repeat("day"),
    Repeat("week", 1, WORKDAYS),
    Repeat("week"),
    Repeat("week", 2),
    Repeat("month"),
    Repeat("year"),
)


class TaskDialog(MessageBox):
    def __init__(self, parent: QWidget, task: Task, clock: Clock) -> None:
        super().__init__(
            parent,
            QCoreApplication.translate("TaskDialog", "Edit the task"),
            QCoreApplication.translate(
                "TaskDialog", "If the new wording is private, the task moves to Spicy."
            ),
            QCoreApplication.translate("TaskDialog", "Save"),
        )
        self._before = task.schedule
        soon = wall_time(clock).replace(minute=0) + timedelta(hours=1)
        self._shown = (due_time(task, clock) or soon).replace(second=0)
        self.wording = QLineEdit(task.text)
        self.wording.setAccessibleName(self.tr("Edit the task"))
        self.timed = QCheckBox(self.tr("Remind me"))
        self.day = DayField(self.tr("Day"), self._shown.date())
        self.day.setDateRange(QDate(YEARS[0], 1, 1), QDate(YEARS[-1], 12, 31))
        self.time = QTimeEdit(QTime(self._shown.hour, self._shown.minute))
        self.time.setAccessibleName(self.tr("Time"))
        repeat = self._before.repeat if self._before else None
        offered = dict.fromkeys([None, *REPEATS, repeat])
        self.repeat = Choice(self.tr("Repeat"), [(repeat_words(each), each) for each in offered])
        self.repeat.set_value(repeat)
        self.timed.setChecked(True)
        for field in (self.day, self.time, self.repeat):
            self.timed.toggled.connect(field.setEnabled)
        self.timed.setChecked(self._before is not None)
        self.body.addWidget(self.wording)
        self.body.addLayout(row(self.timed, self.day, self.time, self.repeat, STRETCH))
        self.wording.setFocus()

    def schedule(self) -> Schedule | None:
        if not self.timed.isChecked():
            return None
        day, time, repeat = self.day.day(), self.time.time(), self.repeat.value()
        first = self._shown.replace(day.year, day.month, day.day, time.hour(), time.minute())
        if self._before and (first, repeat) == (self._shown, self._before.repeat):
            return self._before
        if repeat and len(repeat.weekdays) == 1:  # it follows the day that was picked
            repeat = replace(repeat, weekdays=(first.weekday(),))
        return Schedule(first, repeat)


def edit_task(context: WindowContext, parent: QWidget, task: Task) -> None:
    dialog = TaskDialog(parent, task, context.profile.clock)
    if dialog.ask():
        text, schedule = dialog.wording.text(), dialog.schedule()
        if (text, schedule) != (task.text, task.schedule):
            tasks = context.profile.tasks
            context.write(context, lambda: tasks.edit(task, text, schedule), queue=QUEUE)


def due_words(task: Task, clock: Clock) -> str:
    """Such as "Fri, Mar 13 9:00 AM · Every week". Empty for a task with no time."""
    due, schedule = due_time(task, clock), task.schedule
    if due is None or schedule is None:
        return ""
    repeat = f" · {repeat_words(schedule.repeat)}" if schedule.repeat else ""
    return time_words(due, clock) + repeat


def time_words(due: datetime, clock: Clock) -> str:
    now = wall_time(clock)
    day = format_recent(due, now)
    if not 0 <= (now.date() - due.date()).days <= 1:
        pattern = QCoreApplication.translate("TaskDialog", "{weekday}, {date}")
        day = pattern.format(weekday=_weekday(due.weekday()), date=day)
    return f"{day} {format_time(due)}"


def repeat_words(repeat: Repeat | None) -> str:
    if repeat is None:
        return QCoreApplication.translate("TaskDialog", "Once")
    if repeat == Repeat("week", 1, WORKDAYS):
        return QCoreApplication.translate("TaskDialog", "Every weekday")
    single = {
        "hour": QCoreApplication.translate("TaskDialog", "Every hour"),
        "day": QCoreApplication.translate("TaskDialog", "Every day"),
        "week": QCoreApplication.translate("TaskDialog", "Every week"),
        "month": QCoreApplication.translate("TaskDialog", "Every month"),
        "year": QCoreApplication.translate("TaskDialog", "Every year"),
    }
    several = {
        "hour": QCoreApplication.translate("TaskDialog", "Every {count} hours"),
        "day": QCoreApplication.translate("TaskDialog", "Every {count} days"),
        "week": QCoreApplication.translate("TaskDialog", "Every {count} weeks"),
        "month": QCoreApplication.translate("TaskDialog", "Every {count} months"),
        "year": QCoreApplication.translate("TaskDialog", "Every {count} years"),
    }
    words = (several if repeat.every > 1 else single)[repeat.unit].format(count=repeat.every)
    days = ", ".join(map(_weekday, repeat.weekdays))
    return f"{words} ({days})" if len(repeat.weekdays) > 1 else words


def _weekday(number: int) -> str:
    return QLocale().dayName(number + 1, QLocale.FormatType.ShortFormat)
