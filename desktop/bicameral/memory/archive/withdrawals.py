"""Wording that the user edited away or deleted."""

from dataclasses import dataclass

from bicameral.base.clock import Clock
from bicameral.base.ids import new_id
from bicameral.memory.history.rows import Rows
from bicameral.vault.database import Database


@dataclass(frozen=True)
class Withdrawal:
    memory: str
    wording: str
    replacement: str  # the memory's text now; empty once it is deleted
    at: str
    last_turn: int  # later turns are the user's to word as they like


class Withdrawals:
    """Written through `rows` inside the edit's revision, so that an undo takes them back too."""

    def __init__(self, db: Database, rows: Rows, clock: Clock) -> None:
        self._db = db
        self._rows = rows
        self._clock = clock

    def add(self, memory: str, wording: str) -> None:
        last_turn = self._db.scalar("SELECT coalesce(max(seq), 0) FROM turns")
        self._rows.insert(
            "withdrawals",
            {
                "id": new_id(),
                "memory": memory,
                "wording": wording,
                "at": self._clock.stamp(),
                "last_turn": last_turn,
            },
        )

    def any_for(self, memory: str) -> bool:
        return bool(self._db.scalar("SELECT 1 FROM withdrawals WHERE memory = ?", (memory,)))

    def in_force(self) -> list[Withdrawal]:
        """Restoring a memory, or editing it back, lifts the withdrawal of that wording."""
        found = self._db.query(
            "SELECT w.memory, w.wording, iif(m.status IN ('active', 'merged'), m.text, '') AS now,"
            " w.at, w.last_turn FROM withdrawals AS w LEFT JOIN memories AS m ON m.id = w.memory"
            " WHERE w.wording != now ORDER BY w.seq"
        )
        return [Withdrawal(*row) for row in found]
