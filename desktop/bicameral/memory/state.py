"""Small named values that belong to one hemisphere."""

import json
from typing import Any

from bicameral.memory.history.revisions import dump
from bicameral.vault.database import Database


class State:
    def __init__(self, db: Database) -> None:
        self._db = db

    def get(self, key: str, default: Any = None) -> Any:
        stored = self._db.scalar("SELECT value FROM state WHERE key = ?", (key,))
        return default if stored is None else json.loads(stored)

    def keys(self, prefix: str) -> list[str]:
        sql = "SELECT key FROM state WHERE key >= ?1 AND key < ?1 || char(1114111)"
        return [key for (key,) in self._db.query(sql, (prefix,))]

    def set(self, key: str, value: Any) -> None:
        self._db.execute("INSERT OR REPLACE INTO state VALUES (?, ?)", (key, dump(value)))

    def delete(self, key: str) -> None:
        self._db.execute("DELETE FROM state WHERE key = ?", (key,))
