"""Changes to the task list, each a revision."""

from typing import Any

from bicameral.base.hemisphere import Hemisphere
from bicameral.base.ids import new_id
from bicameral.base.messages import Phrase
from bicameral.chat.commitments import is_local_and_reversible
from bicameral.intake.intake import memory_text
from bicameral.memory.archive.turns import Turn
from bicameral.memory.history.revisions import Revision
from bicameral.memory.memories.table import USER
from bicameral.memory.store import Store
from bicameral.memory.tasks import Task, TaskStatus
from bicameral.wall.router import Router

ADDED = Phrase("task.added", "A task was added.")
CHANGED = Phrase("task.changed", "A task was changed.")


def add_task(
    store: Store,
    text: str,
    author: str,
    status: str,
    *,
    turn: Turn | None = None,
    conversation: str = "",
) -> Task:
    """Saying a task again does not list it twice."""
    for known in store.tasks.with_status(TaskStatus.OPEN, TaskStatus.PROPOSED):
        if known.text.casefold() == text.casefold():
            if status == TaskStatus.OPEN:
                change_task(store, known, author, status=status)
            return store.tasks.get(known.id) or known
    conversation = turn.conversation if turn else conversation
    unattended = is_local_and_reversible(text)
    task = Task(
        text, store.hemisphere, author, store.clock.stamp(), status, conversation, unattended
    )
    with store.revisions.record(Revision(new_id(), "task", author, ADDED(), after=text)):
        store.tasks.add(task)
        if turn:
            store.provenance.link("tasks", task.id, "turns", turn.id)
    return task


def change_task(store: Store, task: Task, author: str, /, **columns: Any) -> None:
    after = columns.get("text", task.text)
    with store.revisions.record(Revision(new_id(), "task", author, CHANGED(), (task.text,), after)):
        store.tasks.update(task.id, **columns)


class TaskList:
    """The user's own hand on both hemispheres' lists. What they type is routed."""

    def __init__(self, router: Router, safe: Store, spicy: Store) -> None:
        self._router = router
        self._stores = {Hemisphere.SAFE: safe, Hemisphere.SPICY: spicy}

    def all(self) -> list[Task]:
        statuses = (TaskStatus.PROPOSED, TaskStatus.OPEN, TaskStatus.DONE)
        return [task for s in self._stores.values() for task in s.tasks.with_status(*statuses)]

    def add(self, text: str, conversation: str = "") -> Task:
        text = memory_text(text)
        private = self._stores[Hemisphere.SPICY].conversations.get(conversation).private
        store = self._stores[self._router.route(text, conversation_private=private).hemisphere]
        if store.hemisphere is Hemisphere.SAFE and not store.turns.last(conversation):
            conversation = ""  # safe must not learn of a conversation that it has no part in
        return add_task(store, text, USER, TaskStatus.OPEN, conversation=conversation)

    def set_status(self, task: Task, status: TaskStatus) -> None:
        change_task(self._stores[task.hemisphere], task, USER, status=status)

    def edit(self, task: Task, text: str) -> None:
        """A safe task whose new wording is private continues in spicy."""
        text = memory_text(text)
        if task.hemisphere is Hemisphere.SAFE and self._router.route(text).private:
            spicy = self._stores[Hemisphere.SPICY]
            add_task(spicy, text, USER, task.status, conversation=task.conversation)
            self.set_status(task, TaskStatus.DISMISSED)
        else:
            store, unattended = self._stores[task.hemisphere], is_local_and_reversible(text)
            change_task(store, task, USER, text=text, author=USER, unattended=unattended)
