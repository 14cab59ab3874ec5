"""Memories: self-contained statements, and how often they were recalled."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum
from functools import lru_cache
from typing import Any

from bicameral.base.clock import Clock, storable
from bicameral.base.hemisphere import Hemisphere
from bicameral.base.ids import new_id
from bicameral.egress.carried import Carried, CarriedKind
from bicameral.language.words import index_terms
from bicameral.memory.history.rows import EACH, Rows, listed
from bicameral.vault.database import Database, Row

# Authors. A model is "model:NAME" and another assistant "client:NAME".
USER = "user"
RULE = "rule"
IMPORT = "import"
MODEL_PREFIX = "model:"
CLIENT_PREFIX = "client:"

# Whose life an imported line is about, when its "I" or its subject may be somebody else.
UNCLAIMED = "unclaimed"

NEUTRAL_IMPORTANCE = 5
_FLAGS = ("by_hand", "pinned", "reviewed", "consolidated", "mined")
_PAGE = 500
OF_SLOT = "about = ? AND about != ''"  # as the index has it


class Kind(StrEnum):
    EPISODIC = "episodic"
    SEMANTIC = "semantic"
    PROCEDURAL = "procedural"


class MemoryStatus(StrEnum):
    ACTIVE = "active"
    TRASHED = "trashed"
    MERGED = "merged"  # lives on in another memory, as one of its sources
    INBOX = "inbox"  # stored by another assistant and not accepted yet
    ARCHIVED = "archived"  # not worth a row; its words are still found in the archive


class Lifetime(StrEnum):
    LASTING = "lasting"
    EVENT = "event"
    PLAN = "plan"
    PASSING = "passing"  # true for days or weeks


class ContextRole(StrEnum):
    """What a memory has to do with the turn before its own."""

    ANSWERS = "answers"  # the assistant's question
    CHOOSES = "chooses"  # among the assistant's suggestions
    FOLLOWS = "follows"  # the user's message, which says who "she" is
    CORRECTS = "corrects"


@dataclass(frozen=True)
class Memory:
    text: str
    hemisphere: Hemisphere
    at: datetime  # when it was said
    entered_at: datetime  # when it entered this store
    author: str = USER
    kind: str = Kind.SEMANTIC
    category: str = "general"
    importance: int = NEUTRAL_IMPORTANCE
    status: str = MemoryStatus.ACTIVE
    speaker: str = ""  # empty for the user
    thread: str = ""  # memories of one thread are neighbours in sequence
    ref: str = ""
    heading: str = ""  # context from a notebook
    origin: str = ""  # the file it was imported from
    excerpt: str = ""  # the original words, which no edit changes
    batch: str = ""
    by_hand: bool = False  # written or edited by the user in the browser
    pinned: bool = False
    reviewed: bool = False
    consolidated: bool = False
    mined: bool = False  # a model has looked in it for facts
    whose: str = ""  # "me" or "other": whose life it is about
    time: str = ""  # a Lifetime; empty until it is labelled
    about: str = ""  # its place in About you, such as "home"
    event_start: str = ""  # the local date on which it happened or will, if it says
    event_end: str = ""  # the first day after that
    about_choice: str = ""  # the user pinned its line in About you, or switched it off
    lesson: int = 0  # 1 if the user said that it is worth keeping, -1 if that it is not
    context_turn: str = ""  # the earlier turn that makes it clear
    context_role: str = ""
    context: str = field(default="", compare=False)  # not stored: see `quotations.with_context`
    terms: str = field(default="", compare=False)  # as it was indexed when it was read
    id: str = field(default_factory=new_id)
    seq: int = 0

    @property
    def by_model(self) -> bool:
        return self.author.startswith((MODEL_PREFIX, CLIENT_PREFIX))

    @property
    def is_unclaimed(self) -> bool:
        """It says nothing sure of the user, until they edit it."""
        return self.whose == UNCLAIMED and not self.by_hand

    def as_carried(self) -> Carried:
        """For the ledger's record of a request that holds its whole text."""
        return Carried(CarriedKind.MEMORY, (self.id,), self.text, self.category)

    @property
    def with_heading(self) -> str:
        return f"{self.heading}: {self.text}" if self.heading else self.text

    @property
    def as_embedded(self) -> str:
        return f"{self.speaker}: {self.with_heading}" if self.speaker else self.with_heading


@lru_cache(maxsize=256)
def joined_terms(text: str) -> str:
    """Cached so that a writer can pay for the analysis before it opens its transaction."""
    return " ".join(index_terms(text))


def memory_terms(row: Row) -> str:
    parts = (row["speaker"], row["heading"], row["text"])
    return " ".join(joined_terms(part) for part in parts if part)


class Memories:
    def __init__(self, hemisphere: Hemisphere, db: Database, rows: Rows, clock: Clock) -> None:
        self._hemisphere = hemisphere
        self._db = db
        self._rows = rows
        self._clock = clock

    def add(self, memory: Memory) -> Memory:
        if memory.hemisphere != self._hemisphere:
            raise ValueError("a memory was handed to the other hemisphere")
        if memory.context_turn and self._hemisphere is Hemisphere.SAFE:
            memory = self._without_foreign_context(memory)
        row = vars(memory) | {
            "at": storable(memory.at),
            "entered_at": memory.entered_at.isoformat(),
        }
        del row["hemisphere"], row["seq"], row["context"], row["terms"]
        return replace(memory, seq=self._rows.insert("memories", row))

    def update(self, id: str, /, **columns: Any) -> None:
        self._rows.update("memories", id, **columns)

    def get(self, id: str) -> Memory | None:
        return next(iter(self.where("id = ?", (id,))), None)

    def by_ids(self, ids: Iterable[str]) -> list[Memory]:
        return self.where(f"id IN {EACH}", (listed(ids),)) if (ids := list(ids)) else []

    def by_seqs(self, seqs: Iterable[int]) -> list[Memory]:
        return self.where(f"seq IN {EACH}", (listed(seqs),)) if (seqs := list(seqs)) else []

    def all(self, status: str = MemoryStatus.ACTIVE) -> Iterator[Memory]:
        """In order of arrival, a page at a time."""
        last = 0
        while page := self.where("+status = ? AND seq > ?", (status, last), limit=_PAGE):
            yield from page
            last = page[-1].seq

    def latest(self, limit: int) -> list[Memory]:
        return self.where("status = 'active'", order="epoch DESC, seq DESC", limit=limit)

    def following(self, turns: Iterable[str]) -> list[Memory]:
        """Those whose context is one of these turns."""
        return self.where(f"context_turn != '' AND context_turn IN {EACH}", (listed(turns),))

    def with_about(self, slot: str, limit: int) -> list[Memory]:
        return self.where(
            f"{OF_SLOT} AND status = 'active'", (slot,), order="seq DESC", limit=limit
        )

    def weightiest(self, limit: int) -> list[Memory]:
        """The user's own that are not over: pinned, then important, then lasting, then recent."""
        order = "pinned DESC, importance DESC, time = 'lasting' DESC, seq DESC"
        condition = "status = 'active' AND speaker = '' AND (event_end = '' OR event_end > ?)"
        today = self._clock.now().date().isoformat()
        return self.where(condition, (today,), order=order, limit=limit)

    def unlabelled(self, limit: int = -1) -> list[int]:
        """The sequence numbers of those that still lack their learned labels, newest first."""
        sql = "SELECT seq FROM memories INDEXED BY memories_to_label"
        found = self._db.query(
            f"{sql} WHERE time = '' AND status = 'active' ORDER BY seq DESC LIMIT ?", (limit,)
        )
        return [seq for (seq,) in found]

    def lessons(self, limit: int) -> dict[int, int]:
        """The latest verdicts on what is worth keeping, by sequence number."""
        sql = "SELECT seq, lesson FROM memories WHERE lesson != 0 ORDER BY seq DESC LIMIT ?"
        return dict(self._db.query(sql, (limit,)))

    def count(self, status: str = MemoryStatus.ACTIVE) -> int:
        return int(self._db.scalar("SELECT count(*) FROM memories WHERE status = ?", (status,)))

    def where(
        self, condition: str, parameters: Sequence[Any] = (), *, order: str = "seq", limit: int = -1
    ) -> list[Memory]:
        """For the modules of this package, which hold all the SQL."""
        names = ", ".join(self._rows.columns("memories"))
        sql = f"SELECT {names}, terms FROM memories WHERE {condition} ORDER BY {order} LIMIT ?"
        return [self._from_row(row) for row in self._db.rows(sql, (*parameters, limit))]

    def note_recalled(self, ids: Iterable[str]) -> None:
        today = self._clock.now().date().isoformat()
        self._db.execute_many(
            "INSERT INTO recalls SELECT id, 1, 1, ?2 FROM memories WHERE id = ?1"
            " ON CONFLICT DO UPDATE SET times = times + 1,"
            " days = days + (excluded.last_day > last_day),"
            " last_day = max(last_day, excluded.last_day)",
            [(id, today) for id in dict.fromkeys(ids)],
        )

    def times_recalled(self, id: str) -> int:
        return int(self._db.scalar("SELECT times FROM recalls WHERE memory = ?", (id,)) or 0)

    def link(self, first: str, second: str) -> None:
        """Relate two memories, so that recalling one brings the other near."""
        first, second = sorted((first, second))
        id = f"{first}:{second}"
        if self._rows.get("links", id) is None:
            self._rows.insert("links", {"id": id, "first": first, "second": second})

    def links_of(self, ids: Sequence[str]) -> list[tuple[str, str]]:
        """Pairs of one of the given memories and a memory linked to it."""
        return self._db.query(
            f"SELECT first, second FROM links WHERE first IN {EACH}"
            f" UNION ALL SELECT second, first FROM links WHERE second IN {EACH}",
            (listed(ids), listed(ids)),
        )

    def _without_foreign_context(self, memory: Memory) -> Memory:
        """Safe never names a turn that it does not hold."""
        if self._db.scalar("SELECT 1 FROM turns WHERE id = ?", (memory.context_turn,)):
            return memory
        return replace(memory, context_turn="", context_role="")

    def _from_row(self, row: Row) -> Memory:
        for flag in _FLAGS:
            row[flag] = bool(row[flag])
        row["at"] = datetime.fromisoformat(row["at"])
        row["entered_at"] = datetime.fromisoformat(row["entered_at"])
        return Memory(hemisphere=self._hemisphere, **row)
