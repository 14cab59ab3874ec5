"""Records, in spicy, the moves and erasures under way, and the ids of those done."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple

from bicameral.memory.history.revisions import dump
from bicameral.vault.database import Database


class RemovalAction(StrEnum):
    ERASE = "erase"
    TO_SPICY = "to_spicy"
    TO_SAFE = "to_safe"
    # These two are only in the log.
    KEEP = "keep"  # a dependent that the user unticked
    CUT = "cut"  # a turn or a memory that lost words


@dataclass(frozen=True)
class Intent:
    seq: int
    action: RemovalAction
    plan: dict[str, Any] | None  # None once the rows are done and only old pages remain
    words: list[str]  # phrases that are still to be erased inside saved copies of the profile


class LogEntry(NamedTuple):
    at: str
    action: str
    table: str
    item: str


class Intents:
    def __init__(self, db: Database) -> None:
        self._db = db

    def add(self, action: RemovalAction, plan: dict[str, Any], words: Sequence[str] = ()) -> None:
        sql = "INSERT INTO intents (action, plan, words) VALUES (?, ?, ?)"
        self._db.execute(sql, (action, dump(plan), dump(words)))

    def pending(self) -> list[Intent]:
        found = self._db.query("SELECT seq, action, plan, words FROM intents ORDER BY seq")
        return [
            Intent(seq, RemovalAction(action), *map(json.loads, stored))
            for seq, action, *stored in found
        ]

    def drop_plan(self, intent: Intent) -> None:
        self._db.execute("UPDATE intents SET plan = 'null' WHERE seq = ?", (intent.seq,))

    def drop_words(self) -> None:
        self._db.execute("UPDATE intents SET words = '[]'")

    def close(self, intent: Intent) -> None:
        self._db.execute("DELETE FROM intents WHERE seq = ?", (intent.seq,))

    def note(self, entries: Iterable[LogEntry]) -> None:
        self._db.execute_many(
            "INSERT OR REPLACE INTO removals (at, action, item_table, item) VALUES (?, ?, ?, ?)",
            list(entries),
        )

    def log(self) -> list[LogEntry]:
        sql = "SELECT at, action, item_table, item FROM removals ORDER BY seq"
        return [LogEntry(*row) for row in self._db.query(sql)]
