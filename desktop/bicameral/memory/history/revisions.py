"""Every change, with its author, reason, before and after, and the way back."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from typing import Any

from bicameral.base.clock import Clock
from bicameral.base.errors import UserError
from bicameral.base.ids import new_id
from bicameral.base.messages import Message, Phrase
from bicameral.memory.history.rows import RowChange, Rows
from bicameral.vault.database import Database, Row

NOT_FOUND = Phrase("revision.not_found", "There is no change with the id {id}.")
CONFLICT = Phrase(
    "revision.conflict", "What this change touched has been edited since; review it first."
)

# Background work sets these outside revisions, so a difference in them is no edit.
BOOKKEEPING = frozenset(
    {"consolidated", "labelled", "mined", "reviewed", "seq", "context_turn", "context_role"}
    | {"whose", "time", "about", "event_start", "event_end"}
)


class RevisionStatus(StrEnum):
    APPLIED = "applied"
    PROPOSED = "proposed"  # waits for the user
    REJECTED = "rejected"  # by the user or the linter; never applied
    REVERTED = "reverted"


class RevisionConflict(UserError):
    """The rows have changed since the revision. Ask the user, then repeat with force=True."""


@dataclass
class Revision:
    """One change. Its maker sets `before`, `after` and `details`; the row changes are captured."""

    batch: str
    action: str
    author: str
    reason: Message
    before: tuple[str, ...] = ()  # several texts where many become one
    after: str = ""
    status: RevisionStatus = RevisionStatus.APPLIED
    details: dict[str, Any] = field(default_factory=dict)
    changes: tuple[RowChange, ...] = ()
    id: str = field(default_factory=new_id)
    at: datetime | None = None
    seq: int = 0


class _Rehearsed(Exception):
    """Rolls back the writes of a revision that is only proposed."""


class Revisions:
    """Records each change to a hemisphere's rows, so that it can be reverted or applied again.

    Reverting a change whose rows have changed since raises RevisionConflict and does nothing.
    """

    def __init__(self, db: Database, rows: Rows, clock: Clock) -> None:
        self._db = db
        self._rows = rows
        self._clock = clock

    @contextmanager
    def record(self, revision: Revision, about: Sequence[str] = ()) -> Iterator[Revision]:
        """One transaction whose writes through `rows` become the revision.

        Unless its status is APPLIED, the writes are recorded and rolled back. `about` names
        further items in whose history it belongs, such as the evidence for a proposal.
        """
        with self._db.transaction():
            with suppress(_Rehearsed), self._rows.capture() as changes:
                yield revision
                revision.changes = tuple(changes)
                if revision.status != RevisionStatus.APPLIED:
                    raise _Rehearsed
            if revision.changes or revision.status != RevisionStatus.APPLIED:
                self._insert(revision, about)

    def get(self, id: str) -> Revision | None:
        return next(iter(self.where("id = ?", (id,))), None)

    def in_batch(self, batch: str) -> list[Revision]:
        return self.where("batch = ?", (batch,))

    def of_item(self, item: str) -> list[Revision]:
        return self.where("seq IN (SELECT revision FROM revision_items WHERE item = ?)", (item,))

    def where(self, condition: str, parameters: Sequence[Any] = ()) -> list[Revision]:
        """Oldest first. For the modules of this package, which hold all the SQL."""
        sql = f"SELECT * FROM revisions WHERE {condition} ORDER BY seq"
        return [_from_row(row) for row in self._db.rows(sql, parameters)]

    def revert(self, id: str, *, force: bool = False) -> None:
        """Take an applied revision back; a proposed one is rejected."""
        with self._db.transaction():
            revision = self._require(id)
            if revision.status == RevisionStatus.APPLIED:
                self._play([change.inverse() for change in reversed(revision.changes)], force)
                self._set_status(id, RevisionStatus.REVERTED)
            elif revision.status == RevisionStatus.PROPOSED:
                self._set_status(id, RevisionStatus.REJECTED)

    def apply(self, id: str, *, force: bool = False) -> None:
        """Accept a proposed revision, or redo a reverted one."""
        with self._db.transaction():
            revision = self._require(id)
            if revision.status in (RevisionStatus.PROPOSED, RevisionStatus.REVERTED):
                self._play(revision.changes, force)
                self._set_status(id, RevisionStatus.APPLIED)

    def revert_batch(self, batch: str, *, force: bool = False) -> None:
        """All of the batch or none of it."""
        with self._db.transaction():
            for revision in reversed(self.in_batch(batch)):
                self.revert(revision.id, force=force)

    def redo_batch(self, batch: str, *, force: bool = False) -> None:
        with self._db.transaction():
            for revision in self.in_batch(batch):
                if revision.status == RevisionStatus.REVERTED:
                    self.apply(revision.id, force=force)

    def _play(self, changes: Sequence[RowChange], force: bool) -> None:
        for change in changes:
            if not force and self._conflicts(change):
                raise RevisionConflict(CONFLICT())
            self._rows.apply(change)

    def _conflicts(self, change: RowChange) -> bool:
        # A claim is read off its memory, and a later reading may have moved it.
        if change.before is None or change.table == "claims":
            return False
        row = self._rows.get(change.table, change.id)
        if row is None:
            return change.after is not None and change.table == "memories"
        expected = change.before.items()
        return any(row[name] != value for name, value in expected if name not in BOOKKEEPING)

    def _require(self, id: str) -> Revision:
        revision = self.get(id)
        if revision is None:
            raise UserError(NOT_FOUND(id=id))
        return revision

    def _set_status(self, id: str, status: RevisionStatus) -> None:
        self._db.execute("UPDATE revisions SET status = ? WHERE id = ?", (status, id))

    def _insert(self, revision: Revision, about: Sequence[str]) -> None:
        revision.at = self._clock.now()
        revision.seq = self._db.scalar(
            "INSERT INTO revisions"
            " (id, batch, action, author, reason, before, after, status, at, details, changes)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING seq",
            (
                revision.id,
                revision.batch,
                revision.action,
                revision.author,
                dump(revision.reason.to_json()),
                dump(revision.before),
                revision.after,
                revision.status,
                revision.at.isoformat(),
                dump(revision.details),
                dump([vars(change) for change in revision.changes]),
            ),
        )
        items = {change.id for change in revision.changes if change.table != "derived_from"}
        self._db.execute_many(
            "INSERT INTO revision_items VALUES (?, ?)",
            [(item, revision.seq) for item in items.union(about)],
        )


def dump(value: object) -> str:
    """JSON with its text unescaped, so that erasing can find words in it."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _from_row(row: Row) -> Revision:
    decoded: Row = {
        "reason": Message.from_json(json.loads(row["reason"])),
        "before": tuple(json.loads(row["before"])),
        "status": RevisionStatus(row["status"]),
        "details": json.loads(row["details"]),
        "changes": tuple(RowChange(**change) for change in json.loads(row["changes"])),
        "at": datetime.fromisoformat(row["at"]),
    }
    return Revision(**(row | decoded))
