"""Chooses the tasks that a message is given, and words their times for a model."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from bicameral.base.clock import Clock
from bicameral.chat.tasks.reminders import due_time, time_within, wall_time
from bicameral.language.analysis import analyse
from bicameral.language.values.periods import WEEKDAYS
from bicameral.memory.tasks import Task, TaskStatus

MOST_TASKS, MOST_ON_THE_DAY = 12, 30


def agenda(
    tasks: Iterable[Task], clock: Clock, conversation: str, message: str | None
) -> list[tuple[Task, datetime | None]]:
    """Each with its time: first those of the days that the message names, then the rest.

    A task with a time is given only where it bears on the message. With no message, all are.
    """
    now, asked = wall_time(clock), analyse(message or "")
    tasks = list(tasks)
    has_times = any(task.due for task in tasks)
    period = asked.asked_period(clock.now()) if has_times else None
    wants_all = message is None or (has_times and asked.has_cue("agenda"))
    on_the_day: list[tuple[Task, datetime]] = []
    others: list[tuple[Task, datetime | None]] = []
    for task in tasks:
        due, is_own = due_time(task, clock), task.conversation == conversation
        if due and period:
            start, end = (moment.replace(tzinfo=None) for moment in period)
            is_overdue = task.status == TaskStatus.OPEN and due < start <= now < end
            if time := time_within(task, clock, start, end) or (due if is_overdue else None):
                on_the_day.append((task, time))
                continue
        if task.status != TaskStatus.OPEN and not is_own:
            continue
        if not due or is_own or wants_all or {*asked.terms} & {*analyse(task.text).terms}:
            others.append((task, due))

    def rank(pair: tuple[Task, datetime | None]) -> tuple[bool, bool, timedelta, int]:
        task, due = pair
        is_open, is_own = task.status == TaskStatus.OPEN, task.conversation == conversation
        return not is_open, not is_own, abs(due - now) if due else timedelta(), -task.seq

    on_the_day.sort(key=lambda pair: (abs(pair[1].date() - now.date()), pair[1], pair[0].seq))
    return [*on_the_day[:MOST_ON_THE_DAY], *sorted(others, key=rank)[:MOST_TASKS]]


def time_label(task: Task, due: datetime, clock: Clock) -> str:
    now, repeat = wall_time(clock), task.schedule.repeat if task.schedule else None
    day = "today" if due.date() == now.date() else WEEKDAYS[due.weekday()].capitalize()
    label = f"{'was due' if due < now else 'due'} {day}, {due:%Y-%m-%d %H:%M}"
    if repeat:
        step = f"{repeat.every} {repeat.unit}s" if repeat.every > 1 else repeat.unit
        days = ", ".join(WEEKDAYS[day].capitalize() for day in repeat.weekdays)
        label += f"; repeats every {step}" + f" on {days}" * bool(days)
    return label + "; the app will remind the user" * (task.status == TaskStatus.OPEN and due > now)
