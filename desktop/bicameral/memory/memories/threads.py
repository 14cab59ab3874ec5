"""The order of memories within their threads."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence

from bicameral.memory.history.rows import EACH, listed
from bicameral.vault.database import Database

_IN_A_THREAD = "thread != '' AND status = 'active'"  # as the index has it


class Threads:
    def __init__(self, db: Database) -> None:
        self._db = db

    def last_seq(self, thread: str) -> int:
        sql = f"SELECT max(seq) FROM memories WHERE thread = ? AND {_IN_A_THREAD}"
        return int(self._db.scalar(sql, (thread,)) or 0)

    def place(self, seq: int, after: int) -> None:
        """In spicy: this memory follows that safe one, or opens its thread if `after` is 0."""
        self._db.execute("INSERT OR REPLACE INTO thread_places VALUES (?, ?)", (seq, after))

    def places(self, threads: Iterable[str]) -> dict[str, list[tuple[int, int]]]:
        """In spicy: each thread's placed memories in order, as (after, seq)."""
        found = defaultdict(list)
        for thread, after, seq in self._db.query(
            "SELECT thread, after, seq FROM memories INDEXED BY memories_by_thread"
            f" JOIN thread_places ON memory = seq WHERE thread IN {EACH} AND {_IN_A_THREAD}"
            " ORDER BY after, seq",
            (listed(threads),),
        ):
            found[thread].append((after, seq))
        return found

    def around(self, anchors: Sequence[tuple[str, int]], reach: int) -> list[list[int]]:
        """For each thread and seq: that memory and `reach` more on each side, ascending."""
        side = (
            "SELECT group_concat(seq, ' ') FROM (SELECT seq FROM memories"
            f" WHERE thread = value ->> 0 AND {_IN_A_THREAD}"
            " AND seq {} value ->> 1 ORDER BY seq {} LIMIT {})"
        )
        found = self._db.query(
            f"SELECT ({side.format('<=', 'DESC', reach + 1)}), ({side.format('>', 'ASC', reach)})"
            " FROM json_each(?) ORDER BY key",
            (json.dumps(anchors),),
        )
        return [
            sorted(map(int, f"{before or ''} {after or ''}".split())) for before, after in found
        ]
