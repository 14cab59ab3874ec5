"""Records the wording that the user edited away or deleted."""

from collections.abc import Iterable
from dataclasses import dataclass

from bicameral.base.clock import Clock
from bicameral.base.ids import new_id
from bicameral.memory.history.rows import EACH, Rows, listed
from bicameral.vault.database import Database


@dataclass(frozen=True)
class Withdrawal:
    memory: str
    wording: str
    replacement: str  # the memory's text now; empty once it is deleted
    at: str
    last_turn: int  # later turns are the user's to word as they like


class Withdrawals:
    """The table of withdrawals. Each is part of its edit's revision, so an undo takes it back."""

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

    def exist(self) -> bool:
        return bool(self._db.scalar("SELECT 1 FROM withdrawals LIMIT 1"))

    def any_for(self, memory: str) -> bool:
        return bool(self._db.scalar("SELECT 1 FROM withdrawals WHERE memory = ?", (memory,)))

    def in_force(self) -> list[Withdrawal]:
        """Restoring a memory, or editing it back, lifts the withdrawal of that wording."""
        return self._in_force("1")

    def of_memories(self, ids: Iterable[str]) -> list[Withdrawal]:
        return self._in_force(f"w.memory IN {EACH}", listed(ids))

    def of_wordings(self, wordings: Iterable[str]) -> list[Withdrawal]:
        return self._in_force(f"w.wording IN {EACH}", listed(wordings))

    def of_sheet(self, limit: int) -> list[Withdrawal]:
        """The latest for rules and lines of About you, which every prompt was given."""
        on_sheet = "SELECT id FROM memories WHERE about != '' AND EXISTS"
        withdrawn = "(SELECT 1 FROM withdrawals WHERE memory = memories.id)"
        return self._in_force(
            f"w.memory IN ({on_sheet} {withdrawn} ORDER BY +seq DESC LIMIT {limit})"
        )

    def _in_force(self, condition: str, *parameters: str) -> list[Withdrawal]:
        found = self._db.query(
            "SELECT w.memory, w.wording,"
            " iif(m.status IN ('active', 'merged', 'archived'), m.text, '') AS now,"
            " w.at, w.last_turn FROM withdrawals AS w LEFT JOIN memories AS m ON m.id = w.memory"
            f" WHERE {condition} AND w.wording != now ORDER BY w.seq",
            parameters,
        )
        return [Withdrawal(*row) for row in found]
