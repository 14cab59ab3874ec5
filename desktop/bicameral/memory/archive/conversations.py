"""Stores one hemisphere's part of each conversation."""

from dataclasses import dataclass
from typing import Any

from bicameral.language.words import sentences
from bicameral.memory.history.rows import EACH, Rows, listed
from bicameral.vault.database import Database

TITLE_LENGTH = 48
# Keys in spicy's state, each followed by a conversation's id.
ATTACHED, EXCLUDED, CHOSEN_MODEL = "draft:attached:", "excluded:", "model:"


@dataclass(frozen=True)
class ConversationRow:
    id: str
    title: str = ""  # made from this hemisphere's first turn
    # The rest is what the user sets, and is used only in spicy.
    name: str = ""
    label: str = ""  # how the command line names it
    draft: str = ""
    pinned: bool = False
    private: bool = False
    seq: int = 0


@dataclass(frozen=True)
class ConversationActivity:
    turns: int
    last_epoch: int


def title_from(text: str) -> str:
    """The opening words, skipping a greeting that is too short to say anything."""
    opening = [" ".join(sentence.split()) for sentence in sentences(text[:1000])] or [""]
    title = next((sentence for sentence in opening if len(sentence) > 12), opening[0])
    if len(title) <= TITLE_LENGTH:
        return title.rstrip(".")
    return title[:TITLE_LENGTH].rsplit(" ", 1)[0].rstrip(",;:") + "…"


class Conversations:
    def __init__(self, db: Database, rows: Rows) -> None:
        self._db = db
        self._rows = rows

    def get(self, id: str) -> ConversationRow:
        """A conversation that this hemisphere has never heard of reads as blank."""
        return ConversationRow(**(self._rows.get("conversations", id) or {"id": id}))

    def set(self, id: str, /, **columns: Any) -> None:
        with self._db.transaction():
            if self._rows.get("conversations", id) is None:
                self._rows.insert("conversations", {"id": id} | columns)
            else:
                self._rows.update("conversations", id, **columns)

    def all(self) -> list[ConversationRow]:
        rows = self._db.rows("SELECT * FROM conversations ORDER BY seq")
        return [ConversationRow(**row) for row in rows]

    def labelled(self, label: str) -> str | None:
        sql = "SELECT id FROM conversations WHERE label = ? AND label != ''"
        id: str | None = self._db.scalar(sql, (label,))
        return id

    def activity(self) -> dict[str, ConversationActivity]:
        sql = "SELECT conversation, count(*), max(epoch) FROM turns GROUP BY conversation"
        return {id: ConversationActivity(turns, last) for id, turns, last in self._db.query(sql)}

    def holding(self, turn_seqs: list[int]) -> list[str]:
        sql = f"SELECT DISTINCT conversation FROM turns WHERE seq IN {EACH}"
        return [id for (id,) in self._db.query(sql, (listed(turn_seqs),))]

    def delete(self, id: str) -> None:
        """Remove the transcript. Memories made from it stay, with their own excerpts."""
        with self._db.transaction():
            self._db.execute(
                "WITH gone AS (SELECT id FROM turns WHERE conversation = ?1"
                " UNION SELECT id FROM relays WHERE conversation = ?1)"
                " DELETE FROM derived_from WHERE item IN gone OR source IN gone",
                (id,),
            )
            for table in ("turns", "superseded", "context_pieces", "relays"):
                self._db.execute(f"DELETE FROM {table} WHERE conversation = ?", (id,))
            self._db.execute("UPDATE tasks SET conversation = '' WHERE conversation = ?", (id,))
            keys = [prefix + id for prefix in (ATTACHED, EXCLUDED, CHOSEN_MODEL)]
            self._db.execute(f"DELETE FROM state WHERE key IN {EACH}", (listed(keys),))
            self._rows.delete("conversations", id)
