"""The relay: clears a context between turns, and leaves one line that points at the work."""

from bicameral.chat.context import wording
from bicameral.chat.context.prompt import Prompt
from bicameral.chat.view import History, View
from bicameral.memory.archive.redaction import Redactor
from bicameral.memory.archive.relays import Relay
from bicameral.memory.archive.turns import Turn
from bicameral.memory.tasks import Task, TaskStatus


def is_due(prompt: Prompt, history: History) -> bool:
    # This guard must stay. A resume is a turn that a clear started; if it could cause a clear,
    # that clear would start another resume, and the app would talk to itself without end.
    if all(turn.resumes for turn in history.turns):
        return False
    return prompt.history_tokens(history) >= prompt.relay_at


def clear_if_full(prompt: Prompt, history: History) -> Relay | None:
    return clear(prompt.view, history) if is_due(prompt, history) else None


def clear(view: View, history: History) -> Relay | None:
    """None when there is nothing to clear, or another process has just done it."""
    if not history.turns:
        return None
    home, relay = view.home, planned(view, history)
    with home.db.transaction():
        latest = home.relays.latest(relay.conversation)
        if latest and latest.after_turn == relay.after_turn:
            return None
        home.relays.add(relay)
        home.provenance.link("relays", relay.id, "turns", _last_asked(history).id)
    return relay


def planned(view: View, history: History) -> Relay:
    last = history.turns[-1]
    open_tasks = view.home.tasks.with_status(TaskStatus.OPEN)
    tasks = [task.id for task in open_tasks if task.conversation == last.conversation]
    asked = Redactor(view.stores).turn(_last_asked(history)).text
    note = wording.relay_note(asked, has_task=bool(tasks))
    task = tasks[-1] if tasks else ""
    return Relay(last.conversation, last.id, note, view.home.clock.stamp(), task)


def task_to_resume(view: View, history: History) -> Task | None:
    """The task that an unconsumed note points at, if it is unfinished, local and reversible."""
    relay = history.relay
    if relay is None or relay.consumed_by or history.turns:
        return None
    task = view.home.tasks.get(relay.task)
    return task if task and task.status == TaskStatus.OPEN and task.unattended else None


def _last_asked(history: History) -> Turn:
    return next((turn for turn in reversed(history.turns) if turn.text), history.turns[-1])
