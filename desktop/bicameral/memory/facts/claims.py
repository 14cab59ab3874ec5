"""Claims: what one memory, or the user by hand, says about one fact."""

import hashlib
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields
from datetime import timedelta
from enum import StrEnum
from functools import lru_cache
from typing import Any

from bicameral.base.clock import Clock
from bicameral.base.hemisphere import Hemisphere
from bicameral.language.characters import stored_form
from bicameral.memory.history.provenance import Provenance
from bicameral.memory.history.revisions import dump
from bicameral.memory.history.rows import EACH, Rows, listed
from bicameral.memory.memories.table import Memory
from bicameral.vault.database import Database

TABLE = "claims"
FROM_SAFE = "safe"  # the author of what a safe memory does to a spicy fact
LATEST = "~"  # a rank after every other
# A row with no memory is the user's own act in the Facts, Sheet or Review tab.
LIVE = (
    "(memory = '' OR EXISTS"
    " (SELECT 1 FROM memories WHERE memories.id = memory AND +status IN ('active', 'merged')))"
)

_REPEATS, _BY_HAND = 5000, 9999  # positions after those of a memory's own claims
_EPOCH = 10**11  # so that dates before 1970 sort too
_JUST_SAID = timedelta(minutes=10)  # a turn is stored once its reply has ended
_KEY_WORD = re.compile(r"[\w+#]+(?:[.:]\d+)*")


class Act(StrEnum):
    STATE = "state"
    END = "end"  # an exclusive one ends every value of the relation
    DOUBT = "doubt"
    CONFIRM = "confirm"  # the user says that a doubted or retired fact is true
    SAME = "same"  # the subject is another name for the value
    CHANGE = "change"  # the memory tells of a change; it is read again if an older fact arrives
    # Only in spicy. The value key is the id of a safe claim.
    SHADOW = "shadow"
    SHADOW_DOUBT = "shadow_doubt"
    SHADOW_KEPT = "shadow_kept"  # the user chose to leave the safe fact as it is


@dataclass(frozen=True)
class Claim:
    memory: str  # empty for the user's own act
    act: str
    rank: str  # sorts by when it was said, then by sequence
    at: str
    author: str
    subject_key: str = ""
    relation_key: str = ""
    value_key: str = ""
    role_key: str = ""  # the key of "user's sister", where the value is that sister's name
    exclusive: bool = False  # it retires the relation's other values
    subject: str = ""
    relation: str = ""
    value: str = ""
    saying: int = 0  # how many times its memory had been said before

    @property
    def id(self) -> str:
        """The same while the memory makes the same claim, so that shadows outlast an edit."""
        keys = (self.subject_key, self.relation_key, self.value_key)
        return _digest(" ".join((self.memory or self.rank, self.act, str(self.saying), *keys)))


_COLUMNS = ", ".join(column.name for column in fields(Claim))


@lru_cache(maxsize=4096)
def key_of(words: str) -> str:
    """Equal for spellings that differ only in case, spacing, articles or a plural."""
    kept = [
        word.casefold().removesuffix("s") if len(word) > 3 and word.islower() else word.casefold()
        for word in _KEY_WORD.findall(stored_form(words))
        if word.lower() not in ("a", "an", "the")
    ]
    return _digest("".join(kept) or words)


def end_of_second(rank: str) -> str:
    """The hemispheres share a clock and no sequence, so across them ranks compare by the second."""
    return rank.partition(".")[0] + LATEST


def rank_at(moment: float, seq: int, position: int = 0) -> str:
    return f"{int(moment) + _EPOCH:012d}.{seq:010d}.{position:04d}"


def moment_in(rank: str) -> int:
    return int(rank[:12]) - _EPOCH


def _digest(text: str) -> str:
    return hashlib.blake2s(text.encode(errors="replace"), digest_size=8).hexdigest()


class Claims:
    def __init__(
        self, hemisphere: Hemisphere, db: Database, rows: Rows, provenance: Provenance, clock: Clock
    ) -> None:
        self._hemisphere = hemisphere
        self._db = db
        self._rows = rows
        self._provenance = provenance
        self._clock = clock

    def add(self, claim: Claim, terms: Iterable[str] = (), leans_on: Iterable[str] = ()) -> None:
        """`leans_on` names other memories that lent it words; it is withdrawn with them."""
        if self._rows.get(TABLE, claim.id):
            return
        row = vars(claim) | {"id": claim.id, "search": dump(sorted(set(terms)))}
        self._rows.insert(TABLE, row)
        for source in filter(None, (claim.memory, *leans_on)):
            self._provenance.link(TABLE, claim.id, "memories", source)

    def remove(self, id: str) -> None:
        self._provenance.unlink_sources(id)
        self._rows.delete(TABLE, id)

    def where(
        self,
        condition: str,
        parameters: Sequence[Any] = (),
        order: str = "rank",
        limit: int = -1,
        index: str = "",
    ) -> list[Claim]:
        """Those whose memory is not in the trash. For the modules of this package."""
        table = f"{TABLE} INDEXED BY {index}" if index else TABLE
        sql = (
            f"SELECT {_COLUMNS} FROM {table} WHERE {condition} AND {LIVE} ORDER BY {order} LIMIT ?"
        )
        return [Claim(*row) for row in self._db.query(sql, (*parameters, limit))]

    def of_memories(self, ids: Iterable[str]) -> list[Claim]:
        return self.where(f"memory IN {EACH}", (listed(ids),))

    def of_act(self, act: Act) -> list[Claim]:
        return self.where("act = ?", (act,))

    def with_term(
        self, term: str, act: Act, limit: int, after: str = "", before: str = LATEST
    ) -> list[Claim]:
        """The latest first."""
        return self.where(
            "seq IN (SELECT claim FROM claim_terms WHERE term = ? AND act = ?"
            " AND rank > ? AND rank < ? ORDER BY rank DESC LIMIT ?)",
            (term, act, after, before, limit),
            order="rank DESC",
        )

    def stated_with(self, terms: Sequence[str], limit: int) -> list[Claim]:
        """The latest statements with each of the terms, the latest first."""
        return self.where(
            "seq IN (SELECT claim FROM json_each(?) AS each CROSS JOIN claim_terms ON claim IN"
            " (SELECT claim FROM claim_terms WHERE term = each.value AND act = 'state'"
            " ORDER BY rank DESC LIMIT ?))",
            (listed(terms), limit),
            order="rank DESC",
        )

    def latest_stated(self, before: str, limit: int) -> list[Claim]:
        return self.where("act = 'state' AND rank < ?", (before,), "rank DESC", limit)

    def last_seq(self) -> int:
        return int(self._db.scalar(f"SELECT max(seq) FROM {TABLE}") or 0)

    def earliest_stated_since(self, seq: int) -> str:
        """The lowest rank among the statements written after this sequence number."""
        sql = f"SELECT min(+rank) FROM {TABLE} WHERE seq > ? AND +act = 'state'"
        return str(self._db.scalar(sql, (seq,)) or LATEST)

    def telling_since(self, seq: int, rank: str, limit: int) -> list[Claim]:
        """The latest statements and changes written after `seq` or said after `rank`."""
        telling = "act IN ('state', 'change')"
        return [
            *self.where(f"seq > ? AND +{telling}", (seq,), "seq DESC", limit),
            *self.where(f"rank > ? AND {telling}", (rank,), "rank DESC", limit),
        ]

    def followed_from_safe(self) -> list[Claim]:
        return self.where("memory = '' AND author = ?", (FROM_SAFE,))

    def moment_of(self, memory: Memory, safe: "Claims | None", again: bool = False) -> float:
        """When a memory counts as said. What is said now follows all that came before it.

        So a clock that was put back, or a date that lies ahead, cannot freeze a fact.
        """
        entered = self._clock.now() if again else memory.entered_at
        if memory.at < entered - _JUST_SAID:
            return memory.at.timestamp()
        home = safe if safe and safe._hemisphere == memory.hemisphere else self
        earlier = home._db.scalar(
            f"SELECT rank FROM {TABLE} WHERE act = 'state' AND substr(rank, 14, 10) < ?"
            " ORDER BY rank DESC LIMIT 1",
            (LATEST if again else f"{memory.seq:010d}",),
        )
        moments = [moment_in(earlier)] if earlier else []
        if safe and safe is not home:  # spicy goes by safe's clock too, if that ran ahead
            moments += map(moment_in, safe.ranks_ahead_of_clock())
        return max([min(memory.at, entered).timestamp(), *moments])

    def ranks_ahead_of_clock(self) -> list[str]:
        now = end_of_second(rank_at(self._clock.now().timestamp(), 0))
        return [c.rank for c in self.where("act = 'state' AND rank > ?", (now,), "rank DESC", 1)]

    def rank_of_repeat(self, moment: float, position: int) -> str:
        """For a memory said again: after whatever else was said in that second."""
        return rank_at(moment, self._last_memory(), _REPEATS + position)

    def rank_now(self, after: str) -> str:
        """For the user's own act: later than `after` and than all said so far."""
        now = rank_at(self._clock.now().timestamp(), self._last_memory(), _BY_HAND)
        last_act = self._db.scalar("SELECT max(rank) FROM claims WHERE memory = ''") or ""
        if last_act.startswith(now):
            after = max(after, last_act)
        return now if now > after else f"{after}+"

    def with_merged_sources(self, ids: Iterable[str]) -> list[tuple[str, str]]:
        """Each memory paired with itself, and with every memory that was merged into it."""
        return self._db.query(
            "WITH RECURSIVE family (head, member) AS (SELECT value, value FROM json_each(?)"
            " UNION SELECT head, source FROM family CROSS JOIN derived_from ON item = member"
            " CROSS JOIN memories ON memories.id = source WHERE +status = 'merged')"
            " SELECT head, member FROM family",
            (listed(ids),),
        )

    def holders(self, ids: Iterable[str]) -> dict[str, str]:
        """For each merged memory among these, the active memory that it lives on in."""
        return dict(
            self._db.query(
                "WITH RECURSIVE chain (merged, id, status) AS ("
                f" SELECT id, id, status FROM memories WHERE id IN {EACH} AND +status = 'merged'"
                " UNION SELECT merged, memories.id, memories.status FROM chain"
                " CROSS JOIN derived_from ON source = chain.id"
                " CROSS JOIN memories ON memories.id = item WHERE chain.status = 'merged')"
                " SELECT merged, id FROM chain WHERE status = 'active'",
                (listed(ids),),
            )
        )

    def _last_memory(self) -> int:
        return int(self._db.scalar("SELECT max(seq) FROM memories") or 0)
