"""Memories, turns and tasks that stay where they are, but are given to no provider."""

from collections.abc import Iterable
from enum import StrEnum

from bicameral.memory.history.rows import EACH, Rows, listed
from bicameral.vault.database import Database


class WithheldFor(StrEnum):
    STOPPED = "stopped"  # the user chose Stop sending
    PRIVATE_ENTRY = "private_entry"  # it holds an always-private word or name
    REVIEW = "review"  # an older version stored it, and the router would now keep it private
    UNCHECKED = "unchecked"  # an older version stored it, and the router has yet to see it


class Withheld:
    """Marks items as not to be sent. It holds ids, never words, so safe learns nothing of why."""

    def __init__(self, db: Database, rows: Rows) -> None:
        self._db = db
        self._rows = rows

    def add(self, items: Iterable[str], reason: WithheldFor) -> None:
        with self._db.transaction():
            for item in items:
                if self._rows.get("withheld", id := f"{item}:{reason}") is None:
                    self._rows.insert("withheld", {"id": id, "item": item, "reason": reason})

    def remove(self, items: Iterable[str], reason: WithheldFor) -> None:
        with self._db.transaction():
            for item in items:
                self._rows.delete("withheld", f"{item}:{reason}")

    def exist(self) -> bool:
        return bool(self._db.scalar("SELECT 1 FROM withheld LIMIT 1"))

    def among(self, items: Iterable[str]) -> set[str]:
        sql = f"SELECT item FROM withheld WHERE item IN {EACH}"
        return {item for (item,) in self._db.query(sql, (listed(items),))}

    def items(self, reason: WithheldFor) -> list[str]:
        sql = "SELECT item FROM withheld WHERE reason = ? ORDER BY seq"
        return [item for (item,) in self._db.query(sql, (reason,))]
