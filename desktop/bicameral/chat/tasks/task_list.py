"""Adds, changes and finishes tasks. Each change is a revision."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from typing import Any

from bicameral.base.hemisphere import Hemisphere
from bicameral.base.ids import new_id
from bicameral.base.messages import Phrase
from bicameral.base.schedule import Schedule
from bicameral.chat.tasks.commitments import is_local_and_reversible, users_commitments
from bicameral.chat.tasks.reminders import DueReminder, finishing, ringing, time_within
from bicameral.intake.intake import memory_text
from bicameral.language.dates.due import Reminder, reminders_in, schedule_in
from bicameral.memory.archive.turns import Turn
from bicameral.memory.history.revisions import Revision
from bicameral.memory.memories.table import RULE, USER
from bicameral.memory.store import Store
from bicameral.memory.tasks import Task, TaskStatus
from bicameral.wall.router import Router

ADDED = Phrase("task.added", "A task was added.")
CHANGED = Phrase("task.changed", "A task was changed.")

_MARKS = ("done_through", "announced", "snoozed_until")


def add_task(
    store: Store,
    text: str,
    author: str,
    status: str,
    *,
    turn: Turn | None = None,
    conversation: str = "",
    schedule: Schedule | None = None,
) -> Task:
    """Saying a task again does not list it twice, unless it is for another time."""
    timing: dict[str, Any] = schedule.columns() if schedule else {}
    for known in store.tasks.with_status(TaskStatus.OPEN, TaskStatus.PROPOSED):
        is_other_time = schedule and known.schedule and not _is_on(known, schedule, store)
        if known.text.casefold() == text.casefold() and not is_other_time:
            if status == TaskStatus.OPEN:
                change_task(store, known, author, status=status, **({} if known.due else timing))
                if turn and schedule:
                    store.provenance.link("tasks", known.id, "turns", turn.id)
            return store.tasks.get(known.id) or known
    conversation = turn.conversation if turn else conversation
    unattended = is_local_and_reversible(text) and not schedule
    stamp = store.clock.stamp()
    task = Task(text, store.hemisphere, author, stamp, status, conversation, unattended, **timing)
    with store.revisions.record(Revision(new_id(), "task", author, ADDED(), after=text)):
        store.tasks.add(task)
        if turn:
            store.provenance.link("tasks", task.id, "turns", turn.id)
    return task


def _is_on(task: Task, schedule: Schedule, store: Store) -> bool:
    if not (schedule.repeat and task.repeat == str(schedule.repeat)):
        return task.schedule == schedule
    return bool(time_within(task, store.clock, schedule.first, schedule.first + timedelta(0, 1)))


def tasks_from(store: Store, turns: Sequence[Turn]) -> list[Task]:
    """The unfinished tasks that were read from these turns."""
    links = (link for turn in turns for link in store.provenance.derived_from(turn.id))
    made = dict.fromkeys(link.item for link in links if link.item_table == "tasks")
    tasks = filter(None, map(store.tasks.get, made))
    return [task for task in tasks if task.status in (TaskStatus.PROPOSED, TaskStatus.OPEN)]


def provisional_tasks(store: Store, turns: Sequence[Turn]) -> list[Task]:
    """What a resend of these turns takes back: proposals, and the reminders of the reworded one."""
    reminders = [task for task in tasks_from(store, turns[:1]) if task.due and task.author == RULE]
    proposed = (task for task in tasks_from(store, turns) if task.status == TaskStatus.PROPOSED)
    return list(dict.fromkeys([*reminders, *proposed]))


def take_tasks(store: Store, turn: Turn, replaced: Sequence[Turn]) -> None:
    """Lists what a new message undertakes, in place of what the turns that it replaces did."""
    is_unchanged = bool(replaced) and replaced[0].text == turn.text
    for task in provisional_tasks(store, replaced):
        if task.text.casefold() not in turn.text.casefold() or (task.due and not is_unchanged):
            change_task(store, task, RULE, status=TaskStatus.DISMISSED)
    for task in tasks_from(store, replaced[:1]) if is_unchanged else ():
        if task.due:
            store.provenance.link("tasks", task.id, "turns", turn.id)
    for text, schedule, status in (
        () if turn.act else users_commitments(turn.text, store.clock.now())
    ):
        if not (schedule and is_unchanged):  # or Regenerate would set "in an hour" anew
            add_task(store, text, RULE, status, turn=turn, schedule=schedule)


def change_task(store: Store, task: Task, author: str, /, **columns: Any) -> None:
    after = columns.get("text", task.text)
    with store.revisions.record(Revision(new_id(), "task", author, CHANGED(), (task.text,), after)):
        store.tasks.update(task.id, **columns)


class TaskList:
    """Makes the user's own changes to the tasks of both hemispheres. What they type is routed."""

    def __init__(self, router: Router, safe: Store, spicy: Store) -> None:
        self._router = router
        self._stores = {Hemisphere.SAFE: safe, Hemisphere.SPICY: spicy}

    def all(self) -> list[Task]:
        statuses = (TaskStatus.PROPOSED, TaskStatus.OPEN, TaskStatus.DONE)
        return [
            replace(task, status=TaskStatus.PROPOSED) if self._was_reworded(task) else task
            for store in self._stores.values()
            for task in store.tasks.with_status(*statuses)
        ]

    def _was_reworded(self, task: Task) -> bool:
        """Whether a private resend changed the message that set this safe reminder.

        That resend may not write to safe, so the reminder is only shown as proposed, and silenced.
        """
        safe, spicy = self._stores.values()
        is_set = task.due and task.author == RULE and task.status == TaskStatus.OPEN
        if not is_set or task.hemisphere is Hemisphere.SPICY:
            return False
        replaced = spicy.turns.superseded(task.conversation)
        sources = safe.turns.by_ids(link.source for link in safe.provenance.sources_of(task.id))
        turn = max(sources, key=lambda source: source.seq, default=None)
        while turn and (resend := spicy.turns.get(replaced.get(turn.id, ""))):
            ids = spicy.turns.replaced_by(resend.id)
            if any(other.at < turn.at for s in (safe, spicy) for other in s.turns.by_ids(ids)):
                return False  # an earlier message was resent, and later reminders stand
            if resend.text != turn.text:
                return True
            turn = resend
        return False

    def add(self, text: str, conversation: str = "") -> Task:
        text = memory_text(text)
        private = self._stores[Hemisphere.SPICY].conversations.get(conversation).private
        store = self._stores[self._router.route(text, conversation_private=private).hemisphere]
        if store.hemisphere is Hemisphere.SAFE and not store.turns.last(conversation):
            conversation = ""  # safe must not learn of a conversation that it has no part in
        now = store.clock.now()
        asked = reminders_in(text, "", now) or [Reminder(text, schedule_in(text, now))]
        added = [
            add_task(store, about, USER, TaskStatus.OPEN, conversation=conversation, schedule=when)
            for about, when in asked
        ]
        return added[0]

    def set_status(self, task: Task, status: TaskStatus) -> None:
        store = self._stores[task.hemisphere]
        is_revived = self._was_reworded(store.tasks.get(task.id) or task)
        change_task(store, task, USER, status=status, **({"author": USER} if is_revived else {}))

    def finish(self, task: Task) -> None:
        store = self._stores[task.hemisphere]
        change_task(store, task, USER, **finishing(task, store.clock))

    def snooze(self, task: Task, length: timedelta) -> None:
        store = self._stores[task.hemisphere]
        until = (store.clock.now() + length).isoformat()
        change_task(store, task, USER, snoozed_until=until, announced="")

    def ring(self) -> list[DueReminder]:
        """The reminders that are due, latest first. Each occurrence is new in one call only."""
        found = []
        for store in self._stores.values():
            for task in store.tasks.with_status(TaskStatus.OPEN):
                if (due := ringing(task, store.clock)) and not self._was_reworded(task):
                    if due.is_new:
                        with store.db.transaction():
                            store.tasks.update(task.id, announced=due.at.isoformat())
                    is_held = bool(store.withheld.among([task.id]))
                    is_private = is_held or task.hemisphere is Hemisphere.SPICY
                    found.append(replace(due, is_private=is_private))
        return sorted(found, key=lambda due: due.at, reverse=True)

    def edit(self, task: Task, text: str, schedule: Schedule | None) -> None:
        """A safe task whose new wording is private continues in spicy."""
        text, store = memory_text(text), self._stores[task.hemisphere]
        unattended = is_local_and_reversible(text) and not schedule
        columns: dict[str, Any] = {"text": text, "author": USER, "unattended": unattended}
        if schedule != task.schedule:
            columns |= dict.fromkeys(("due", "repeat", *_MARKS), "")
            columns |= schedule.columns() | {"status": TaskStatus.OPEN} if schedule else {}
        is_reworded = text != task.text
        if task.hemisphere is Hemisphere.SAFE and is_reworded and self._router.route(text).private:
            spicy, edited = self._stores[Hemisphere.SPICY], replace(task, **columns)
            moved = add_task(
                spicy, text, USER, edited.status, conversation=task.conversation, schedule=schedule
            )
            if marks := {name: mark for name in _MARKS if (mark := getattr(edited, name))}:
                change_task(spicy, moved, USER, **marks)
            self.set_status(task, TaskStatus.DISMISSED)
        else:
            change_task(store, task, USER, **columns)
