"""The numbers under which contact details have left, so that each keeps its placeholder."""

from collections.abc import Mapping

from bicameral.vault.database import Database


class StandInNumbers:
    def __init__(self, db: Database) -> None:
        self._db = db

    def all(self) -> dict[str, tuple[int, str]]:
        """Each value's number and first spelling, by its key."""
        found = self._db.query("SELECT key, seq, value FROM stand_ins ORDER BY seq")
        return {key: (number, value) for key, number, value in found}

    def last(self) -> int:
        """The highest number ever given. One whose value was erased is not given again."""
        return int(self._db.scalar("SELECT seq FROM sqlite_sequence WHERE name = 'stand_ins'") or 0)

    def add(self, values: Mapping[str, tuple[int, str]]) -> None:
        """If another process has just taken a number, that value is numbered anew next time."""
        rows = [(key, number, value) for key, (number, value) in values.items()]
        if rows:
            with self._db.transaction():
                sql = "INSERT OR IGNORE INTO stand_ins (key, seq, value) VALUES (?, ?, ?)"
                self._db.execute_many(sql, rows)
