"""The task list: the state of the work, kept outside any context."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from bicameral.base.hemisphere import Hemisphere
from bicameral.base.ids import new_id
from bicameral.base.schedule import Schedule
from bicameral.memory.history.rows import EACH, Rows, listed
from bicameral.vault.database import Database


class TaskStatus(StrEnum):
    PROPOSED = "proposed"
    OPEN = "open"
    DONE = "done"
    DISMISSED = "dismissed"


@dataclass(frozen=True)
class Task:
    text: str
    hemisphere: Hemisphere
    author: str
    at: str
    status: str = TaskStatus.OPEN
    conversation: str = ""
    unattended: bool = False  # local and reversible, so a relay may resume it unasked
    id: str = field(default_factory=new_id)
    seq: int = 0
    due: str = ""  # this and `repeat` are the columns of a Schedule
    repeat: str = ""
    done_through: str = ""  # the latest finished occurrence of one that repeats
    announced: str = ""  # the latest occurrence that a notification was shown for
    snoozed_until: str = ""

    @property
    def schedule(self) -> Schedule | None:
        return Schedule.parse(self.due, self.repeat) if self.due else None


class Tasks:
    def __init__(self, hemisphere: Hemisphere, db: Database, rows: Rows) -> None:
        self._hemisphere = hemisphere
        self._db = db
        self._rows = rows

    def add(self, task: Task) -> None:
        row = dict(vars(task))
        del row["hemisphere"], row["seq"]
        self._rows.insert("tasks", row)

    def update(self, id: str, /, **columns: Any) -> None:
        self._rows.update("tasks", id, **columns)

    def get(self, id: str) -> Task | None:
        row = self._rows.get("tasks", id)
        return Task(hemisphere=self._hemisphere, **row) if row else None

    def with_status(self, *statuses: str) -> list[Task]:
        sql = f"SELECT * FROM tasks WHERE status IN {EACH} ORDER BY seq"
        rows = self._db.rows(sql, (listed(statuses),))
        return [Task(hemisphere=self._hemisphere, **row) for row in rows]
