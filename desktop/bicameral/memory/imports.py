"""Records, in spicy, how far each import got, its items, and what it skipped."""

import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from pathlib import Path
from typing import Any

from bicameral.base.hemisphere import Hemisphere
from bicameral.base.ids import new_id
from bicameral.base.messages import Message
from bicameral.memory.archive.turns import Turn
from bicameral.memory.history.revisions import dump
from bicameral.memory.history.rows import EACH, listed
from bicameral.memory.memories.table import Memory
from bicameral.memory.store import Store

# The items that are in spicy only for the time being.
WAITING_IDS = "(SELECT item FROM import_items WHERE state NOT IN ('private', 'settled'))"
MOST_NAMED_SKIPS = 1000
MOST_SPEAKERS = 300


class ImportStage(StrEnum):
    READING = "reading"
    ROUTING = "routing"
    REVIEW = "review"
    RELEASING = "releasing"
    DONE = "done"
    UNDOING = "undoing"


class ImportState(StrEnum):
    NEW = "new"
    CHECKED = "checked"  # safe, unless something later in the import makes a name in it private
    PROPOSED = "proposed"
    APPROVED = "approved"
    FOLLOWING = "following"  # it goes where its turn or its fact goes
    PRIVATE = "private"
    SETTLED = "settled"


@dataclass(frozen=True)
class Import:
    id: str
    path: Path
    at: datetime
    status: ImportStage
    day_first: bool | None
    memories: int
    conversations: int
    messages: int
    documents: int
    others: int  # pieces of documents, tasks, sheet lines, verdicts on facts and private words
    replaced: int  # pieces that an edited note no longer has
    unread: int  # whole files
    speakers: list[str]
    known: int  # records that were here already, or were erased
    skipped: int
    released: int  # memories, turns and tasks
    proposed: int

    @property
    def added(self) -> int:
        return self.memories + self.messages + self.others + self.replaced


@dataclass(frozen=True)
class ImportItem:
    seq: int
    table: str
    id: str
    extras: dict[str, Any]


class Imports:
    def __init__(self, spicy: Store) -> None:
        if spicy.hemisphere is not Hemisphere.SPICY:
            raise ValueError("imports are recorded in spicy")
        self._store = spicy
        self._db = spicy.db

    def begin(self, path: Path) -> str:
        row = {"id": new_id(), "path": str(path), "at": self._store.clock.stamp()}
        self._store.rows.insert("imports", row | {"status": ImportStage.READING})
        return row["id"]

    def read_again(self, batch: str, day_first: bool | None) -> None:
        """Reading always starts from the top, so what it passes over is counted afresh."""
        counts = dict.fromkeys(("known", "skipped", "unread"), 0)
        with self._db.transaction():
            self._store.rows.update("imports", batch, day_first=day_first, **counts)
            self._db.execute("DELETE FROM import_skips WHERE batch = ?", (batch,))

    def all(self) -> list[Import]:
        """The latest first."""
        return self._select("1", ())

    def get(self, batch: str) -> Import | None:
        return next(iter(self._select("id = ?", (batch,))), None)

    def set_stage(self, batch: str, stage: ImportStage) -> None:
        self._store.rows.update("imports", batch, status=stage)

    def count(self, batch: str, counts: Mapping[str, int]) -> None:
        if row := self._store.rows.get("imports", batch):
            sums = {name: row[name] + number for name, number in counts.items()}
            self._store.rows.update("imports", batch, **sums)

    def add_speakers(self, batch: str, names: Iterable[str]) -> None:
        if (named := list(filter(None, names))) and (row := self._store.rows.get("imports", batch)):
            speakers = list(dict.fromkeys([*json.loads(row["speakers"]), *named]))
            self._store.rows.update("imports", batch, speakers=dump(speakers[:MOST_SPEAKERS]))

    def forget(self, batch: str) -> None:
        with self._db.transaction():
            for table in ("import_skips", "import_items"):
                self._db.execute(f"DELETE FROM {table} WHERE batch = ?", (batch,))
            self._store.rows.delete("imports", batch)

    def add_skip(self, batch: str, message: Message) -> None:
        sql = "INSERT INTO import_skips (batch, message) VALUES (?, ?)"
        self._db.execute(sql, (batch, dump(message.to_json())))

    def skips(self, batch: str) -> list[Message]:
        sql = "SELECT message FROM import_skips WHERE batch = ? ORDER BY seq"
        return [Message.from_json(json.loads(text)) for (text,) in self._db.query(sql, (batch,))]

    def add_item(
        self, batch: str, table: str, id: str, state: ImportState, extras: Mapping[str, Any]
    ) -> None:
        self._db.execute(
            "INSERT OR REPLACE INTO import_items (batch, item_table, item, state, extras)"
            " VALUES (?, ?, ?, ?, ?)",
            (batch, table, id, state, "{}" if state is ImportState.PRIVATE else dump(extras)),
        )

    def items(
        self, batch: str, state: ImportState | None = None, limit: int = -1
    ) -> list[ImportItem]:
        """In the order of the file."""
        found = self._db.query(
            "SELECT seq, item_table, item, extras FROM import_items"
            f" WHERE batch = ?1 AND {'state = ?2' if state else '?2 IS NULL'}"
            " ORDER BY seq LIMIT ?3",
            (batch, state, limit),
        )
        return [ImportItem(seq, table, id, json.loads(extras)) for seq, table, id, extras in found]

    def item(self, id: str) -> ImportItem | None:
        sql = "SELECT seq, item_table, extras FROM import_items WHERE item = ?"
        found = self._db.query(sql, (id,))
        return ImportItem(found[0][0], found[0][1], id, json.loads(found[0][2])) if found else None

    def order_of(self, id: str) -> int:
        return int(self._db.scalar("SELECT seq FROM import_items WHERE item = ?", (id,)) or 0)

    def size(self, batch: str, state: ImportState) -> int:
        sql = "SELECT count(*) FROM import_items WHERE batch = ? AND state = ?"
        return int(self._db.scalar(sql, (batch, state)))

    def state_of(self, id: str) -> ImportState | None:
        state = self._db.scalar("SELECT state FROM import_items WHERE item = ?", (id,))
        return ImportState(state) if state else None

    def set_state(self, ids: Iterable[str], state: ImportState) -> None:
        """What stays keeps only the number of its section, by which its neighbours are judged."""
        section = "json_patch('{}', json_object('section', extras ->> 'section'))"
        self._db.execute(
            f"UPDATE import_items SET state = ?, extras = iif(?, {section}, extras)"
            f" WHERE item IN {EACH}",
            (state, state in (ImportState.PRIVATE, ImportState.SETTLED), listed(ids)),
        )

    def add_extras(self, id: str, extras: Mapping[str, Any]) -> None:
        sql = "UPDATE import_items SET extras = json_patch(extras, ?) WHERE item = ?"
        self._db.execute(sql, (dump(extras), id))

    def kept_private(self, batch: str) -> int:
        """How many messages, pieces and memories stay, not counting a memory beside its turn."""
        return int(
            self._db.scalar(
                "SELECT count(*) FROM import_items AS i WHERE batch = ? AND state = 'private'"
                " AND item_table IN ('turns', 'memories') AND NOT EXISTS (SELECT 1"
                " FROM derived_from WHERE item = i.item"
                " AND item_table = 'memories' AND source_table = 'turns')",
                (batch,),
            )
        )

    def partly_private(self, batch: str) -> set[str]:
        """The conversations and documents of which a turn stays in spicy."""
        found = self._db.query(
            "SELECT conversation FROM import_items JOIN turns ON turns.id = item"
            " WHERE import_items.batch = ? AND state = 'private'",
            (batch,),
        )
        return {id for (id,) in found}

    def drop_items(self, ids: Iterable[str]) -> None:
        self._db.execute(f"DELETE FROM import_items WHERE item IN {EACH}", (listed(ids),))

    def waiting_texts(self) -> set[str]:
        sql = f"SELECT text FROM memories WHERE id IN {WAITING_IDS}"
        return {text for (text,) in self._db.query(sql)}

    def comes_after_private(self, turn: Turn) -> bool:
        """Whether an earlier turn of its conversation is in spicy to stay."""
        return not turn.document and bool(
            self._db.scalar(
                "SELECT 1 FROM turns LEFT JOIN import_items ON item = turns.id"
                " WHERE conversation = ? AND position < ?"
                " AND coalesce(state, 'private') IN ('private', 'settled') LIMIT 1",
                (turn.conversation, turn.position),
            )
        )

    def add_mark(self, batch: str, mark: int, id: str) -> None:
        sql = "INSERT INTO import_marks (mark, item, batch) VALUES (?, ?, ?)"
        self._db.execute(sql, (mark, id.encode(), batch))

    def marked(self, mark: int) -> list[tuple[str, str]]:
        """The id and the batch of each item with this mark."""
        found = self._db.query("SELECT item, batch FROM import_marks WHERE mark = ?", (mark,))
        return [(id.decode(), batch) for id, batch in found]

    def drop_marks(self, ids: Iterable[str]) -> None:
        sql = "DELETE FROM import_marks WHERE item = ?"
        self._db.execute_many(sql, [(id.encode(),) for id in ids])

    def any_erased(self, ids: Iterable[str]) -> bool:
        sql = f"SELECT 1 FROM removals WHERE item IN {EACH} AND action = 'erase' LIMIT 1"
        return bool(self._db.scalar(sql, (listed(ids),)))

    def _select(self, condition: str, parameters: tuple[str, ...]) -> list[Import]:
        rows = self._db.rows(
            "SELECT *, (SELECT count(*) FROM import_items WHERE batch = imports.id"
            f" AND state = 'proposed') AS proposed FROM imports WHERE {condition}"
            " ORDER BY seq DESC",
            parameters,
        )
        for row in rows:
            del row["seq"]
            row["path"], row["status"] = Path(row["path"]), ImportStage(row["status"])
            row["speakers"] = json.loads(row["speakers"])
            row["at"] = datetime.fromisoformat(row["at"])
            row["day_first"] = None if row["day_first"] is None else bool(row["day_first"])
        return [Import(**row) for row in rows]


def imported_from(store: Store, is_wanted: Callable[[str], bool]) -> list[Memory]:
    """The imported memories of the speakers that pass this test."""
    sql = "SELECT DISTINCT speaker FROM memories WHERE speaker != '' AND author = 'import'"
    speakers = [name for (name,) in store.db.query(sql) if is_wanted(name)]
    return store.memories.where(f"author = 'import' AND speaker IN {EACH}", (listed(speakers),))


def has_notes(spicy: Store) -> bool:
    return bool(spicy.db.scalar("SELECT 1 FROM turns WHERE document LIMIT 1"))


def bare_private_pieces(spicy: Store, seqs: Iterable[int]) -> list[Turn]:
    """Of these turns, the pieces of notes that an import kept private and that gave no memory."""
    return spicy.turns.where(
        f"seq IN {EACH} AND document"
        " AND EXISTS (SELECT 1 FROM import_items WHERE item = turns.id AND state = 'private')"
        " AND NOT EXISTS (SELECT 1 FROM derived_from"
        " WHERE source = turns.id AND item_table = 'memories')",
        (listed(seqs),),
    )
