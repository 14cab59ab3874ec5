"""Small named values that belong to one hemisphere."""

import json
from typing import Any

from bicameral.memory.revisions import dump
from bicameral.vault.database import Database


class State:
    def __init__(self, db: Database) -> None:
        self._db = db

    def get(self, key: str, default: Any = None) -> Any:
        stored = self._db.scalar("SELECT value FROM state WHERE key = ?", (key,))
        return default if stored is None else json.loads(stored)

    def set(self, key: str, value: Any) -> None:
        self._db.execute("INSERT OR REPLACE INTO state VALUES (?, ?)", (key, dump(value)))

    def delete(self, key: str) -> None:
        self._db.execute("DELETE FROM state WHERE key = ?", (key,))
