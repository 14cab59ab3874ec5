"""Stores where a context was cleared, and the one line left for the next."""

from dataclasses import dataclass, field

from bicameral.base.ids import new_id
from bicameral.memory.history.rows import Rows
from bicameral.vault.database import Database


@dataclass(frozen=True)
class Relay:
    conversation: str
    after_turn: str  # the last turn that was cleared
    note: str
    at: str
    task: str = ""  # the task that the note points at
    consumed_by: str = ""  # the turn that resumed from it
    id: str = field(default_factory=new_id)
    seq: int = 0


class Relays:
    def __init__(self, db: Database, rows: Rows) -> None:
        self._db = db
        self._rows = rows

    def add(self, relay: Relay) -> None:
        row = dict(vars(relay))
        del row["seq"]
        self._rows.insert("relays", row)

    def of(self, conversation: str) -> list[Relay]:
        sql = "SELECT * FROM relays WHERE conversation = ? ORDER BY seq"
        return [Relay(**row) for row in self._db.rows(sql, (conversation,))]

    def latest(self, conversation: str) -> Relay | None:
        sql = "SELECT * FROM relays WHERE conversation = ? ORDER BY seq DESC LIMIT 1"
        return next((Relay(**row) for row in self._db.rows(sql, (conversation,))), None)

    def consume(self, relay: str, turn: str) -> bool:
        """True for exactly one caller, across threads and processes."""
        sql = "UPDATE relays SET consumed_by = ? WHERE id = ? AND consumed_by = ''"
        return self._db.execute(sql, (turn, relay)) == 1
