"""A hemisphere's dreams, and the queries that find a dream its work."""

from collections.abc import Iterable
from datetime import datetime

from bicameral.memory.history.revisions import Revision, RevisionStatus
from bicameral.memory.history.rows import EACH, listed
from bicameral.memory.imports import WAITING_IDS
from bicameral.memory.memories.table import Memory
from bicameral.memory.store import Store

_DREAMT = "batch IN (SELECT id FROM dreams)"
_NEW = f"consolidated = 0 AND status = 'active' AND +id NOT IN {WAITING_IDS}"


def _had(item: str) -> str:
    """A condition that takes an action: the item has a revision of that kind."""
    return (
        "EXISTS (SELECT 1 FROM revision_items AS named CROSS JOIN revisions"
        f" ON revisions.seq = named.revision WHERE named.item = {item} AND action = ?)"
    )


class DreamRecords:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._db = store.db

    def open(self, dream: str) -> None:
        sql = "INSERT INTO dreams (id, at) SELECT ?1, ?2 WHERE ?1 NOT IN (SELECT id FROM dreams)"
        self._db.execute(sql, (dream, self._store.clock.stamp()))

    def has(self, dream: str) -> bool:
        return bool(self._db.scalar("SELECT 1 FROM dreams WHERE id = ?", (dream,)))

    def tallies(self) -> list[tuple[str, datetime, str, RevisionStatus, int]]:
        """How many revisions of each action and status each dream has, oldest dream first."""
        found = self._db.query(
            "SELECT d.id, d.at, action, status, count(*) FROM dreams AS d"
            " CROSS JOIN revisions ON batch = d.id GROUP BY d.seq, action, status ORDER BY d.seq"
        )
        return [
            (id, datetime.fromisoformat(at), action, RevisionStatus(status), count)
            for id, at, action, status, count in found
        ]

    def revisions(self, since: datetime | None = None) -> list[Revision]:
        if since is None:
            return self._store.revisions.where(_DREAMT)
        return self._store.revisions.where(
            f"{_DREAMT} AND unixepoch(at) >= ?", (int(since.timestamp()),)
        )

    def waiting(self) -> list[Revision]:
        return self._store.revisions.where(f"status = 'proposed' AND +{_DREAMT}")

    def history(self, memory: str, actions: Iterable[str]) -> list[Revision]:
        return self._store.revisions.where(
            f"seq IN (SELECT revision FROM revision_items WHERE item = ?) AND action IN {EACH}",
            (memory, listed(actions)),
        )

    def set_status(self, revision: str, status: RevisionStatus) -> None:
        self._db.execute("UPDATE revisions SET status = ? WHERE id = ?", (status, revision))

    def remove(self, revision: Revision) -> None:
        self._db.execute("DELETE FROM revision_items WHERE revision = ?", (revision.seq,))
        self._db.execute("DELETE FROM revisions WHERE seq = ?", (revision.seq,))

    def count_unconsolidated(self) -> int:
        sql = f"SELECT count(*) FROM memories INDEXED BY memories_to_dream WHERE {_NEW}"
        return int(self._db.scalar(sql))

    def unconsolidated(self, after: int, limit: int) -> list[Memory]:
        found = self._db.query(
            f"SELECT seq FROM memories INDEXED BY memories_to_dream WHERE {_NEW} AND seq > ?"
            " ORDER BY seq LIMIT ?",
            (after, limit),
        )
        return self._store.memories.by_seqs(seq for (seq,) in found)

    def arrived_after(self, seq: int, limit: int) -> list[Memory]:
        return self._store.memories.where("+status = 'active' AND seq > ?", (seq,), limit=limit)

    def count_arrived_after(self, seq: int) -> int:
        sql = "SELECT count(*) FROM memories WHERE +status = 'active' AND seq > ?"
        return int(self._db.scalar(sql, (seq,)))

    def past_their_time(
        self, ended_by: str, said_before: str, most_importance: int, action: str
    ) -> list[Memory]:
        """Plans and passing states whose days have gone, and that had no such revision yet."""
        return self._store.memories.where(
            "+status = 'active' AND time IN ('plan', 'passing') AND about = '' AND speaker = ''"
            " AND iif(event_end = '', time = 'passing' AND at < ?,"
            " event_end <= ? AND event_end > substr(at, 1, 10))"
            f" AND importance <= ? AND NOT {_had('memories.id')}",
            (said_before, ended_by, most_importance, action),
        )

    def often_quoted(self, least: int, action: str, limit: int) -> list[tuple[str, int]]:
        """Turns without a memory or such a revision, and how many other conversations saw each."""
        return self._db.query(
            "SELECT said.id, count(DISTINCT asked.conversation) AS times FROM derived_from"
            " CROSS JOIN turns AS said ON said.id = source"
            " CROSS JOIN turns AS asked ON asked.id = item"
            " WHERE relation = 'given' AND source_table = 'turns' AND NOT said.document"
            " AND asked.conversation != said.conversation GROUP BY said.seq"
            " HAVING times >= ? AND NOT EXISTS (SELECT 1 FROM derived_from AS made"
            " WHERE made.source = said.id AND made.item_table = 'memories')"
            f" AND NOT {_had('said.id')} ORDER BY said.seq DESC LIMIT ?",
            (least, action, limit),
        )

    def held_for_import(self, memories: Iterable[str]) -> set[str]:
        """Those that still wait for the user to review their import."""
        sql = f"SELECT item FROM {WAITING_IDS} WHERE item IN {EACH}"
        return {id for (id,) in self._db.query(sql, (listed(memories),))}

    def consolidate(self, dream: str, memories: Iterable[str]) -> None:
        with self._db.transaction():
            self.open(dream)
            flagged = self._db.query(
                f"UPDATE memories SET consolidated = 1 WHERE id IN {EACH} RETURNING id",
                (listed(memories),),
            )
            self._db.execute_many(
                "INSERT OR REPLACE INTO consolidations VALUES (?, ?)",
                [(id, dream) for (id,) in flagged],
            )

    def unconsolidate(self, dream: str) -> None:
        with self._db.transaction():
            self._db.execute(
                "UPDATE memories SET consolidated = 0"
                " WHERE id IN (SELECT memory FROM consolidations WHERE dream = ?)",
                (dream,),
            )
            self._db.execute("DELETE FROM consolidations WHERE dream = ?", (dream,))

    def recalled_since(self, day: str, least_days: int) -> list[tuple[str, int]]:
        """Memories recalled on this day or later, each with on how many days in all."""
        return self._db.query(
            "SELECT id, days FROM recalls CROSS JOIN memories ON id = memory"
            " WHERE last_day >= ? AND days >= ? ORDER BY seq",
            (day, least_days),
        )

    def touched_between(self, first_day: str, end_day: str, most_importance: int) -> list[str]:
        """Active memories that arrived, or were recalled or changed, in these days."""
        found = self._db.query(
            "SELECT id FROM memories WHERE +status = 'active' AND importance <= ?3 AND id IN ("
            " SELECT id FROM memories WHERE entered_at >= ?1 AND entered_at < ?2"
            " UNION SELECT memory FROM recalls WHERE last_day >= ?1 AND last_day < ?2"
            " UNION SELECT item FROM revisions CROSS JOIN revision_items ON revision = seq"
            " WHERE at >= ?1 AND at < ?2) ORDER BY seq",
            (first_day, end_day, most_importance),
        )
        return [id for (id,) in found]

    def last_touched(self, memories: Iterable[str], ignoring: Iterable[str]) -> str:
        """The last day on which one arrived, or was recalled or changed but by those actions."""
        each = "(SELECT value FROM json_each(?1))"
        latest = self._db.scalar(
            f"SELECT max(day) FROM (SELECT entered_at AS day FROM memories WHERE id IN {each}"
            f" UNION ALL SELECT last_day FROM recalls WHERE memory IN {each}"
            " UNION ALL SELECT at FROM revision_items CROSS JOIN revisions ON seq = revision"
            f" WHERE item IN {each} AND action NOT IN (SELECT value FROM json_each(?2)))",
            (listed(memories), listed(ignoring)),
        )
        return str(latest or "")[:10]

    def holds_rule(self, memories: Iterable[str]) -> bool:
        sql = f"SELECT 1 FROM sheet_lines WHERE memory IN {EACH}"
        return bool(self._db.scalar(sql, (listed(memories),)))

    def authors(self) -> dict[str, int]:
        sql = "SELECT author, count(*) FROM memories WHERE +status = 'active' GROUP BY author"
        return dict(self._db.query(sql))

    def most_recalled(self, limit: int) -> list[tuple[str, int]]:
        return self._db.query(
            "SELECT id, times FROM recalls CROSS JOIN memories ON id = memory"
            " WHERE +status = 'active' ORDER BY times DESC, seq LIMIT ?",
            (limit,),
        )

    def turns_given(self, memory: str, limit: int) -> list[int]:
        """The sequence numbers of the latest turns whose prompt held the memory."""
        found = self._db.query(
            "SELECT turns.seq FROM derived_from CROSS JOIN turns ON turns.id = item"
            " WHERE source = ? AND relation = 'given' ORDER BY turns.seq DESC LIMIT ?",
            (memory, limit),
        )
        return [seq for (seq,) in found]

    def chat_activity(self) -> tuple[int, int]:
        """The last turn, and how many are being answered, whichever process wrote them."""
        last, streaming = self._db.query(
            "SELECT (SELECT coalesce(max(seq), 0) FROM turns), (SELECT count(*) FROM turns"
            " WHERE status IN ('waiting', 'streaming') AND status = 'streaming')"
        )[0]
        return last, streaming
