"""Passages: the spans of messages, replies and documents by which the archive is searched."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bicameral.memory.archive.turns import Turn
from bicameral.memory.history.rows import EACH, listed
from bicameral.vault.database import Database

MESSAGE, REPLY, FIRST_ATTACHMENT = 0, 1, 2  # the parts of a turn
USER, ASSISTANT, DOCUMENT = "user", "assistant", "document"  # whose words each holds

_UNCUT = "FROM passages JOIN turns ON turns.seq = turn WHERE part = -1 AND status != 'streaming'"


class Passage(NamedTuple):
    turn: int  # its sequence number
    part: int
    start: int
    stop: int
    tells: float  # from 0 to 1: how much it tells of the user's life
    before: str  # the id of the turn before, if that lent it terms
    opener: str  # the same for its conversation's first turn
    terms: str
    near: str  # the terms that it was lent
    seq: int = 0

    @property
    def speaker(self) -> str:
        return (USER, ASSISTANT, DOCUMENT)[min(self.part, FIRST_ATTACHMENT)]

    def text_in(self, turn: Turn) -> str:
        return part_text(turn, self.part)[self.start : self.stop]


_COLUMNS = Passage._fields


def part_text(turn: Turn, part: int) -> str:
    if part >= FIRST_ATTACHMENT:
        return turn.attachments[part - FIRST_ATTACHMENT].text
    return turn.reply if part == REPLY else turn.text


class Passages:
    """The table of passages. Triggers drop a turn's whenever the words that they index change."""

    def __init__(self, db: Database) -> None:
        self._db = db

    def uncut(self, limit: int = -1) -> list[tuple[int, int]]:
        """Each turn that waits to be cut, newest first, with the mark that `fill` takes."""
        sql = f"SELECT turn, passages.seq {_UNCUT} ORDER BY turn DESC LIMIT ?"
        return self._db.query(sql, (limit,))

    def fill(self, mark: int, passages: Sequence[Passage]) -> None:
        """Does nothing if the turn, or one that lent it terms, changed since `uncut`."""
        names, marks = _COLUMNS[:-1], ", ".join("?" * len(_COLUMNS[:-1]))
        with self._db.transaction():
            if self._db.execute("DELETE FROM passages WHERE seq = ?", (mark,)):
                self._db.execute_many(
                    f"INSERT INTO passages ({', '.join(names)}) VALUES ({marks})",
                    [passage[:-1] for passage in passages],
                )

    def drop_borrowed(self) -> None:
        """In spicy, drops those indexed with a safe turn, which no trigger here can watch."""
        self._db.execute(
            "INSERT INTO passages (turn) SELECT DISTINCT turn FROM passages"
            " WHERE before != '' AND before NOT IN (SELECT id FROM turns)"
        )

    def by_seqs(self, seqs: Iterable[int]) -> list[Passage]:
        return self._where(f"seq IN {EACH}", listed(seqs))

    def of_turns(self, turns: Iterable[int]) -> list[Passage]:
        return self._where(f"turn IN {EACH}", listed(turns))

    def beside(self, turn: str, reach: int) -> list[tuple[int, Passage]]:
        """How the messages within reach of a turn open, its own too, each with its distance."""
        found = self._db.query(
            "SELECT near.id = own.id, "
            + ", ".join(f"passages.{name}" for name in _COLUMNS)
            + " FROM turns AS own CROSS JOIN turns AS near ON near.conversation = own.conversation"
            " AND near.position BETWEEN own.position - ?2 AND own.position + ?2"
            f" LEFT JOIN passages ON turn = near.seq AND part = {MESSAGE} AND start = 0"
            " WHERE own.id = ?1 ORDER BY near.position LIMIT 2 * ?2 + 1",
            (turn, reach),
        )
        own = next((place for place, row in enumerate(found) if row[0]), 0)
        return [
            (min(abs(place - own), reach), Passage(*row[1:]))
            for place, row in enumerate(found)
            if row[1] is not None
        ]

    def said_between(self, start: float, end: float, limit: int) -> list[int]:
        """The passages of messages from this time, those that tell most first."""
        found = self._db.query(
            "SELECT passages.seq FROM turns CROSS JOIN passages ON turn = turns.seq"
            " WHERE epoch >= ? AND epoch < ? AND part = 0 ORDER BY tells DESC, 1 LIMIT ?",
            (start, end, limit),
        )
        return [seq for (seq,) in found]

    def _where(self, condition: str, value: str) -> list[Passage]:
        sql = f"SELECT {', '.join(_COLUMNS)} FROM passages WHERE {condition} AND part >= 0"
        return [Passage(*row) for row in self._db.query(f"{sql} ORDER BY seq", (value,))]
