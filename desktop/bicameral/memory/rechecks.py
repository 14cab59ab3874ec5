"""Finds the rows of safe that the wall must look at again."""

import json
from collections.abc import Collection, Iterator

from bicameral.memory.history.rows import EACH, listed
from bicameral.memory.store import Store
from bicameral.memory.withheld import WithheldFor

_PAGE = 2000
# Behind an edit by hand no model sees the receipt, so it does not count.
_SENDABLE = {
    "memories": "text, heading, speaker, ref, thread, iif(by_hand, '', excerpt), '[]'",
    "turns": "text, reply, attachments",
    "tasks": "text, '[]'",
}


def sendable_texts(safe: Store, among: Collection[str] | None = None) -> Iterator[tuple[str, str]]:
    """Each memory, turn, task and sheet line by id, with all of it that a request could carry."""
    chosen, ids = ("", ()) if among is None else (f"AND id IN {EACH}", (listed(among),))
    for table, columns in _SENDABLE.items():
        sql = f"SELECT seq, id, {columns} FROM {table} WHERE seq > ? {chosen} ORDER BY seq LIMIT ?"
        last = 0
        while rows := safe.db.query(sql, (last, *ids, _PAGE)):
            for _, id, *texts, attachments in rows:
                texts += [text for item in json.loads(attachments) for text in item.values()]
                yield id, "\n¶\n".join(filter(None, texts))
            last = rows[-1][0]
    lines = ((line.memory or line.id, line.text) for line in safe.sheet.lines())
    yield from (line for line in lines if among is None or line[0] in among)


def reworded(store: Store) -> list[str]:
    return [id for (id,) in store.db.query("SELECT memory FROM reworded")]


def forget_reworded(store: Store, ids: Collection[str]) -> None:
    if ids:
        store.db.execute(f"DELETE FROM reworded WHERE memory IN {EACH}", (listed(ids),))


def hold_all_after_upgrade(safe: Store) -> None:
    """Once, when a profile first opens in this format: nothing old is sent before it is checked."""
    if not safe.state.get("upgraded"):
        return
    with safe.db.transaction():
        for table in _SENDABLE:
            safe.db.execute(
                "INSERT OR IGNORE INTO withheld (id, item, reason)"
                f" SELECT id || ':' || ?1, id, ?1 FROM {table} ORDER BY seq",
                (WithheldFor.UNCHECKED,),
            )
        safe.state.delete("upgraded")


def unchecked(safe: Store, limit: int, among: Collection[str] | None = None) -> list[str]:
    """Newest first, since those are the likeliest to be wanted."""
    chosen, ids = ("", ()) if among is None else (f"AND item IN {EACH}", (listed(among),))
    sql = f"SELECT item FROM withheld WHERE reason = ? {chosen} ORDER BY seq DESC LIMIT ?"
    return [id for (id,) in safe.db.query(sql, (WithheldFor.UNCHECKED, *ids, limit))]


def always_sent(safe: Store, limit: int) -> list[str]:
    """The latest memories that About you could show, with those behind the core sheet's rules."""
    sql = "SELECT id FROM memories WHERE about != '' ORDER BY seq DESC LIMIT ?"
    return [id for (id,) in safe.db.query(sql, (limit,))] + [x.memory for x in safe.sheet.lines()]


def count_unchecked(safe: Store) -> int:
    sql = "SELECT count(*) FROM withheld WHERE reason = ?"
    return int(safe.db.scalar(sql, (WithheldFor.UNCHECKED,)))
