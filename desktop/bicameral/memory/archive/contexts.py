"""Keeps what each reply was given, sharing the text that a conversation's prompts repeat."""

import json
from typing import Any

from bicameral.memory.history.revisions import dump
from bicameral.memory.history.rows import EACH, listed
from bicameral.vault.database import Database, Row


class Contexts:
    """Stores each reply's context: a JSON object whose `parts` each have a `text`."""

    def __init__(self, db: Database) -> None:
        self._db = db

    def save(self, conversation: str, turn: str, context: dict[str, Any]) -> None:
        with self._db.transaction():
            parts = [self._shared(conversation, part) for part in context["parts"]]
            layout = dump(context | {"parts": parts})
            self._db.execute("INSERT OR REPLACE INTO contexts VALUES (?, ?)", (turn, layout))

    def load(self, turn: str) -> dict[str, Any] | None:
        layout = self._db.scalar("SELECT layout FROM contexts WHERE turn = ?", (turn,))
        if layout is None:
            return None
        context: dict[str, Any] = json.loads(layout)
        seqs = listed(part["text"] for part in context["parts"])
        sql = f"SELECT seq, text FROM context_pieces WHERE seq IN {EACH}"
        texts = dict(self._db.query(sql, (seqs,)))
        for part in context["parts"]:
            part["text"] = texts.get(part["text"], "")
        return context

    def _shared(self, conversation: str, part: Row) -> Row:
        found = (conversation, part["text"])
        seq = self._db.scalar(
            "SELECT seq FROM context_pieces"
            " WHERE conversation = ?1 AND length(text) = length(?2) AND text = ?2",
            found,
        ) or self._db.scalar(
            "INSERT INTO context_pieces (conversation, text) VALUES (?, ?) RETURNING seq", found
        )
        return part | {"text": seq}
