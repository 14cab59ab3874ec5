"""Finds, copies and deletes memories and tasks, with the rows that hang on them."""

from collections.abc import Collection, Iterable

from bicameral.memory.history.rows import EACH, listed
from bicameral.memory.memories.table import Memory, MemoryStatus
from bicameral.memory.removal.sweep import delete_rows_naming
from bicameral.memory.store import Store
from bicameral.vault.database import Row

_KEYS = ("subject_key", "value_key", "role_key")


def rows_with(store: Store, table: str, column: str, values: Iterable[str]) -> list[Row]:
    sql = f"SELECT * FROM {table} WHERE {column} IN {EACH} ORDER BY seq"
    return store.db.rows(sql, (listed(values),))


def hanging_on(store: Store, memories: Collection[str]) -> list[str]:
    """The claims and sheet lines that cannot outlast these memories.

    Among them are other memories' claims that only end or doubt a fact of theirs: those have no
    words, but their keys are digests of the words.
    """
    links = rows_with(store, "derived_from", "source", memories)
    leaning = [link["item"] for link in links if link["item_table"] == "claims"]
    claims = rows_with(store, "claims", "memory", memories) + rows_with(
        store, "claims", "id", leaning
    )
    ids = {claim["id"] for claim in claims}
    keys = {claim[name] for claim in claims for name in _KEYS} - {""}
    orphans = [key for key in sorted(keys) if not _is_stated(store, key, ids)]
    keyed = [("claims", "value_key"), ("claims", "subject_key"), ("sheet_lines", "subject_key")]
    ids.update(row["id"] for place in keyed for row in rows_with(store, *place, orphans))
    ids.update(row["id"] for row in rows_with(store, "sheet_lines", "memory", memories))
    return sorted(ids)


def shadows_on(spicy: Store, safe_claims: Iterable[str]) -> list[str]:
    return [claim["id"] for claim in rows_with(spicy, "claims", "value_key", safe_claims)]


def delete(store: Store, table: str, ids: Iterable[str]) -> None:
    store.db.execute(f"DELETE FROM {table} WHERE id IN {EACH}", (listed(ids),))


def delete_memories(store: Store, ids: Collection[str], gone: Collection[str]) -> None:
    """A memory that lived on only in one of these comes back. `gone` is every id that goes."""
    links = rows_with(store, "derived_from", "item", ids)
    for part in store.memories.by_ids(link["source"] for link in links):
        if part.status == MemoryStatus.MERGED and part.id not in ids:
            store.memories.update(part.id, status=MemoryStatus.ACTIVE)
    delete(store, "memories", ids)
    delete_rows_naming(store.db, gone)


def unhook(store: Store, id: str) -> None:
    """Delete a memory that went to safe. Its provenance stays, for a later erase."""
    for table in ("claims", "sheet_lines"):
        made = [row["id"] for row in rows_with(store, table, "memory", [id])]
        store.db.execute(f"DELETE FROM derived_from WHERE item IN {EACH}", (listed(made),))
        delete(store, table, made)
    store.db.execute("DELETE FROM links WHERE first = ?1 OR second = ?1", (id,))
    delete(store, "memories", [id])


def add_row(store: Store, table: str, row: Row) -> None:
    """A row from the other hemisphere, unless it is here already."""
    if store.rows.get(table, row["id"]) is None:
        store.rows.insert(table, {name: value for name, value in row.items() if name != "seq"})


def stored_vector(store: Store, memory: Memory) -> tuple[str, bytes] | None:
    sql = "SELECT embedder, vector FROM memory_vectors WHERE item = ? AND embedder != ''"
    found = store.db.query(sql, (memory.seq,))
    return (found[0][0], found[0][1]) if found else None


def last_turn(store: Store) -> int:
    return int(store.db.scalar("SELECT coalesce(max(seq), 0) FROM turns"))


def _is_stated(store: Store, key: str, leaving: Collection[str]) -> bool:
    """Whether a claim that stays has the words behind this key."""
    sql = (
        "SELECT 1 FROM claims WHERE (value_key = ?1 AND value != '' OR subject_key = ?1"
        " AND subject != '') AND memory != ''"
        " AND id NOT IN (SELECT value FROM json_each(?2)) LIMIT 1"
    )
    return bool(store.db.scalar(sql, (key, listed(leaving))))
