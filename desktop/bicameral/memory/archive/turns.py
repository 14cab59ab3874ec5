"""Turns: a user's message and its reply."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum
from typing import Any

from bicameral.base.clock import storable
from bicameral.base.hemisphere import Hemisphere
from bicameral.base.ids import new_id
from bicameral.base.messages import Message
from bicameral.memory.history.revisions import dump
from bicameral.memory.history.rows import EACH, Rows, listed
from bicameral.memory.memories.table import joined_terms
from bicameral.vault.database import Database, Row

PASTED_CHARACTERS = 2000  # a longer message is a document


class TurnStatus(StrEnum):
    WAITING = "waiting"  # stored, and no model has been asked yet
    STREAMING = "streaming"  # also what a crash leaves, with the partial reply
    DONE = "done"
    STOPPED = "stopped"
    FAILED = "failed"


class TurnAct(StrEnum):
    """What a message does to memory, apart from telling."""

    UNKEPT = "unkept"  # the user asked that it not be remembered
    RETRACTS = "retracts"  # it takes back the message before
    CORRECTS = "corrects"
    MADE_UP = "made_up"  # homework, a hypothetical, or text to translate
    PLAYS = "plays"  # part of a role-play, which goes on until it is ended


@dataclass(frozen=True)
class Attachment:
    name: str
    text: str
    image: str = field(default="", repr=False)  # a data URL; its text is then empty

    def to_json(self) -> dict[str, str]:
        return {name: value for name, value in vars(self).items() if value or name != "image"}


@dataclass(frozen=True)
class ToolUse:
    name: str
    arguments: dict[str, Any]
    result: str
    forget: str = ""  # a memory that the model asked to forget; only the user's click does it


@dataclass(frozen=True)
class Turn:
    conversation: str
    hemisphere: Hemisphere
    at: datetime
    text: str
    attachments: tuple[Attachment, ...] = ()
    reply: str = ""
    thinking: str = ""
    tool_uses: tuple[ToolUse, ...] = ()
    status: str = TurnStatus.WAITING
    answered_by: str = ""
    model: str = ""
    reason: Message | None = None  # why it is in this hemisphere
    error: Message | None = None
    follows: str = ""  # in spicy: the safe turn it comes after
    resumes: str = ""  # the relay that started it, if the user did not
    batch: str = ""  # the import it came with
    act: str = ""  # a TurnAct
    document: bool = False  # a note or a file, which is in the archive and in no chat
    position: float = 0  # order among the conversation's turns in this hemisphere
    id: str = field(default_factory=new_id)
    seq: int = 0

    @property
    def words(self) -> str:
        """What its memories were taken from: its message, or its piece of a document."""
        pieces = self.attachments if self.document else ()
        return self.text + "\n".join(piece.text for piece in pieces)

    @property
    def is_made_up(self) -> bool:
        return self.act in (TurnAct.PLAYS, TurnAct.MADE_UP)


def turn_terms(row: Row) -> str:
    attached = (attachment["text"] for attachment in json.loads(row["attachments"]))
    return " ".join(joined_terms(part) for part in (row["text"], *attached, row["reply"]) if part)


class Turns:
    def __init__(self, hemisphere: Hemisphere, db: Database, rows: Rows) -> None:
        self._hemisphere = hemisphere
        self._db = db
        self._rows = rows

    def add(self, turn: Turn) -> Turn:
        """Goes last in its conversation, unless it has a position."""
        if turn.hemisphere != self._hemisphere:
            raise ValueError("a turn was handed to the other hemisphere")
        if self._hemisphere is Hemisphere.SAFE:  # a picture cannot be routed, so safe has none
            turn = replace(turn, attachments=tuple(replace(a, image="") for a in turn.attachments))
        with self._db.transaction():
            last = self.last(turn.conversation)
            turn = replace(turn, position=turn.position or (last.position if last else 0) + 1)
            row = _encoded(vars(turn))
            del row["hemisphere"], row["seq"]
            return replace(turn, seq=self._rows.insert("turns", row))

    def update(self, id: str, /, **fields: Any) -> None:
        self._rows.update("turns", id, **_encoded(fields))

    def save_partial(self, id: str, reply: str, thinking: str) -> None:
        """Keep a running reply from a crash, without the cost of indexing it each time."""
        sql = "UPDATE turns SET reply = ?, thinking = ? WHERE id = ?"
        self._db.execute(sql, (reply, thinking, id))

    def get(self, id: str) -> Turn | None:
        return next(iter(self.where("id = ?", (id,))), None)

    def by_ids(self, ids: Iterable[str]) -> list[Turn]:
        return self.where(f"id IN {EACH}", (listed(ids),)) if (ids := list(ids)) else []

    def by_seqs(self, seqs: Iterable[int]) -> list[Turn]:
        return self.where(f"seq IN {EACH}", (listed(seqs),)) if (seqs := list(seqs)) else []

    def of(self, conversation: str, *, after: float = float("-inf")) -> list[Turn]:
        condition = "conversation = ? AND position > ?"
        return self.where(condition, (conversation, after), order="position")

    def last(self, conversation: str) -> Turn | None:
        found = self.where("conversation = ?", (conversation,), order="position DESC", limit=1)
        return next(iter(found), None)

    def with_documents(self, conversation: str, limit: int) -> list[Turn]:
        """The conversation's latest turns that have an attachment or a long pasted text."""
        condition = (
            f"conversation = ? AND (attachments != '[]' OR length(text) > {PASTED_CHARACTERS})"
        )
        return self.where(condition, (conversation,), order="position DESC", limit=limit)

    def ids_of(self, conversation: str) -> list[str]:
        sql = "SELECT id FROM turns WHERE conversation = ?"
        return [id for (id,) in self._db.query(sql, (conversation,))]

    def before(self, turn: Turn, safe: "Turns | None" = None) -> Turn | None:
        """The turn that it follows. That of a spicy turn may be among the `safe` ones."""
        own = self._neighbour(turn, "<", "position DESC")
        if safe and turn.follows and (own is None or own.follows != turn.follows):
            return safe.get(turn.follows) or own
        return own

    def after(self, turn: Turn) -> Turn | None:
        return self._neighbour(turn, ">", "position")

    def opener(self, turn: Turn) -> Turn | None:
        """Its conversation's first turn in this hemisphere, unless it is that itself."""
        return self._neighbour(turn, "<", "position")

    def waiting(self) -> list[Turn]:
        return self.where("status IN ('waiting', 'streaming') AND status = 'waiting'")

    def where(
        self, condition: str, parameters: Sequence[Any] = (), *, order: str = "seq", limit: int = -1
    ) -> list[Turn]:
        """For the modules of this package, which hold all the SQL."""
        names = ", ".join(self._rows.columns("turns"))
        sql = f"SELECT {names} FROM turns WHERE {condition} ORDER BY {order} LIMIT ?"
        return [self._from_row(row) for row in self._db.rows(sql, (*parameters, limit))]

    def supersede(self, turns: Iterable[Turn], replacement: str) -> None:
        self._db.execute_many(
            "INSERT OR IGNORE INTO superseded VALUES (?, ?, ?)",
            [(turn.id, turn.conversation, replacement) for turn in turns],
        )

    def superseded(self, conversation: str) -> dict[str, str]:
        """Each replaced turn's id, with the id of the turn that replaced it."""
        sql = "SELECT turn, replacement FROM superseded WHERE conversation = ?"
        return dict(self._db.query(sql, (conversation,)))

    def replaced_by(self, replacement: str) -> list[str]:
        sql = "SELECT turn FROM superseded WHERE replacement = ?"
        return [id for (id,) in self._db.query(sql, (replacement,))]

    def reinstate(self, ids: Iterable[str]) -> None:
        self._db.execute(f"DELETE FROM superseded WHERE turn IN {EACH}", (listed(ids),))

    def documents(self) -> set[str]:
        """The conversations that are documents, and no chat."""
        sql = "SELECT DISTINCT conversation FROM turns WHERE document"
        return {id for (id,) in self._db.query(sql)}

    def _neighbour(self, turn: Turn, side: str, order: str) -> Turn | None:
        condition = (
            f"conversation = ? AND position {side} ? AND id NOT IN (SELECT turn FROM superseded)"
        )
        found = self.where(condition, (turn.conversation, turn.position), order=order, limit=1)
        return next(iter(found), None)

    def _from_row(self, row: Row) -> Turn:
        row["at"] = datetime.fromisoformat(row["at"])
        row["document"] = bool(row["document"])
        row["attachments"] = tuple(Attachment(**item) for item in json.loads(row["attachments"]))
        row["tool_uses"] = tuple(ToolUse(**item) for item in json.loads(row["tool_uses"]))
        for name in ("reason", "error"):
            row[name] = Message.from_json(json.loads(row[name])) if row[name] else None
        return Turn(hemisphere=self._hemisphere, **row)


def _encoded(fields: Row) -> Row:
    row = dict(fields)
    for name, value in fields.items():
        if name == "at":
            row[name] = storable(value)
        elif name == "attachments":
            row[name] = dump([item.to_json() for item in value])
        elif name == "tool_uses":
            row[name] = dump([vars(item) for item in value])
        elif name in ("reason", "error"):
            row[name] = dump(value.to_json()) if value else ""
    return row


def interleave(safe: Sequence[Turn], spicy: Sequence[Turn]) -> list[Turn]:
    """One conversation's turns from both hemispheres, in the order they happened."""
    places = {turn.id: place for place, turn in enumerate(safe)}

    def place_of(turn: Turn) -> int:
        if not turn.follows:
            return -1
        if turn.follows in places:
            return places[turn.follows]
        # The turn it followed was moved or erased.
        return sum(other.at <= turn.at for other in safe) - 1

    placed = [((place, 0, 0.0), turn) for place, turn in enumerate(safe)]
    placed += [((place_of(turn), 1, turn.position), turn) for turn in spicy]
    return [turn for _, turn in sorted(placed, key=lambda pair: pair[0])]
