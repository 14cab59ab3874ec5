"""`tasks`: the task list and its reminders."""

from datetime import timedelta
from typing import TYPE_CHECKING, Annotated

import typer

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.cli.console import JsonFlag, emit, open_profile, open_to_route

if TYPE_CHECKING:
    from bicameral.memory.tasks import Task
    from bicameral.profile import Profile

NO_TASK = Phrase("cli.no_task", "No task has the id {id}; `bicameral tasks list` shows them.")
NO_TIME = Phrase("cli.no_time", 'That names no coming time; write one such as "friday at 9".')

app = typer.Typer()
commands = typer.Typer(help="Tasks and reminders.", no_args_is_help=True)
app.add_typer(commands, name="tasks")


@commands.command("list")
def list_tasks(context: typer.Context, as_json: JsonFlag = False) -> None:
    """List the proposed, open and finished tasks."""
    with open_profile(context) as profile:
        for task in profile.tasks.all():
            _show(profile, task, as_json)


@commands.command()
def add(context: typer.Context, text: str, as_json: JsonFlag = False) -> None:
    """Add a task. A time or a repeat in its words makes it a reminder."""
    with open_to_route(context) as profile:
        _show(profile, profile.tasks.add(text), as_json)


@commands.command()
def move(context: typer.Context, id: str, when: str, as_json: JsonFlag = False) -> None:
    """Give a task another time, such as "every monday at 8"."""
    from bicameral.language.dates.due import schedule_in

    with open_profile(context) as profile:
        task = _task(profile, id)
        if not (schedule := schedule_in(when, profile.clock.now())):
            raise UserError(NO_TIME())
        profile.tasks.edit(task, task.text, schedule)
        _show(profile, _task(profile, id), as_json)


@commands.command()
def done(context: typer.Context, id: str, as_json: JsonFlag = False) -> None:
    """Finish a task. One that repeats goes on to its next time."""
    with open_profile(context) as profile:
        profile.tasks.finish(_task(profile, id))
        _show(profile, _task(profile, id), as_json)


@commands.command()
def snooze(
    context: typer.Context,
    id: str,
    minutes: Annotated[int, typer.Option(min=1, max=24 * 60)] = 10,
    as_json: JsonFlag = False,
) -> None:
    """Silence a reminder for a while."""
    with open_profile(context) as profile:
        profile.tasks.snooze(_task(profile, id), timedelta(minutes=minutes))
        _show(profile, _task(profile, id), as_json)


def _task(profile: "Profile", id: str) -> "Task":
    if task := next((task for task in profile.tasks.all() if task.id == id), None):
        return task
    raise UserError(NO_TASK(id=id))


def _show(profile: "Profile", task: "Task", as_json: bool) -> None:
    from bicameral.chat.tasks.reminders import due_time, ringing

    due, rings = due_time(task, profile.clock), ringing(task, profile.clock) is not None
    record = {name: getattr(task, name) for name in ("id", "text", "hemisphere", "status")}
    record |= {"due": due and due.isoformat(), "repeat": task.repeat or None, "ringing": rings}
    when = f"{due:%Y-%m-%d %H:%M}" if due else ""
    emit(record, as_json, f"{task.id}  {'due' if rings else task.status:8}  {when:16}  {task.text}")
