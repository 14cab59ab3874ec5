"""Walks every text column of a file. It reads the schema, so tables added later are covered."""

import json
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any, Protocol

from bicameral.memory.history.revisions import dump
from bicameral.memory.history.rows import listed
from bicameral.memory.store import Store
from bicameral.vault.database import Database, Row

# Columns and JSON keys that hold the app's own vocabulary. A memory may well say "active".
OUR_WORDS = frozenset(
    """id kind category status author at entered_at last_day act rank place action table item_table
    source_table code english hemisphere section handle embedder key model answered_by
    terms whose time about event_start event_end about_choice context_role""".split()  # noqa: SIM905
)
_UNSWEPT = frozenset(
    ["intents", "removals", "derived_from", "revision_items", "claim_terms", "recalls", "links"]
    + [f"{name}_vectors" for name in ("memory", "turn")]
)
# These rows are worth keeping in themselves. Any other row goes when an item that it names goes.
_STANDALONE = frozenset(
    ["memories", "turns", "tasks", "conversations", "relays", "revisions", "intents", "removals"]
)
_PAGE = 2000


class Blanker(Protocol):
    def may_be_in(self, text: str) -> bool: ...

    def blank(self, text: str) -> str: ...


@dataclass(frozen=True)
class Table:
    name: str
    key: tuple[str, ...]
    texts: tuple[str, ...]
    has_blob: bool


@dataclass(frozen=True)
class Hit:
    table: Table
    key: tuple[Any, ...]
    row: Row  # its text columns as they are
    blanked: Row  # those that hold the words, without them

    @property
    def id(self) -> str:
        return str(self.row.get("id") or ":".join(map(str, (self.table.name, *self.key))))


def tables(db: Database) -> list[Table]:
    found = []
    for name, without_rowid in db.query(
        "SELECT name, wr FROM pragma_table_list"
        " WHERE schema = 'main' AND type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY name"
    ):
        columns = db.query("SELECT name, upper(type), pk FROM pragma_table_info(?)", (name,))
        primary = [column for column, _, place in sorted(columns, key=lambda c: c[2]) if place]
        texts = [column for column, kind, _ in columns if kind not in ("INTEGER", "REAL", "BLOB")]
        has_blob = any(kind == "BLOB" for _, kind, _ in columns)
        found.append(
            Table(name, tuple(primary if without_rowid else ["rowid"]), (*texts,), has_blob)
        )
    return found


def hits(db: Database, blanker: Blanker, skipped: Collection[str] = ()) -> Iterator[Hit]:
    for table in tables(db):
        if table.name in _UNSWEPT or table.name in skipped or not table.texts:
            continue
        for key, texts in scan(db, table.name, table.texts, table.key):
            if blanker.may_be_in("\n".join(texts)):
                row = dict(zip(table.texts, texts, strict=True))
                blanked = _blanked(row, blanker)
                if changed := {name: blanked[name] for name in row if blanked[name] != row[name]}:
                    yield Hit(table, key, row, changed)


def scan(
    db: Database, table: str, columns: tuple[str, ...], key: tuple[str, ...] = ("rowid",)
) -> Iterator[tuple[tuple[Any, ...], tuple[str, ...]]]:
    """Each row's key and texts, a page at a time, so that other threads get their turn."""
    keys = ", ".join(name if name == "rowid" else f'"{name}"' for name in key)
    texts = ", ".join(f"iif(typeof(\"{name}\") = 'text', \"{name}\", '')" for name in columns)
    onward = f"WHERE ({keys}) > ({', '.join('?' * len(key))})"
    last: tuple[Any, ...] = ()
    while rows := db.query(
        f'SELECT {keys}, {texts} FROM "{table}" {onward if last else ""}'
        f" ORDER BY {keys} LIMIT {_PAGE}",
        last,
    ):
        yield from ((row[: len(key)], row[len(key) :]) for row in rows)
        last = rows[-1][: len(key)]


def blank_everywhere(store: Store, blanker: Blanker, kept: Collection[str]) -> None:
    """The last resort, after the rows that are known to depend on the words have gone."""
    for hit in list(hits(store.db, blanker)):
        name, blanked = hit.table.name, hit.blanked
        if name == "memories":  # the text of a memory changes only if the user was shown it
            blanked = {column: text for column, text in blanked.items() if column != "text"}
        if hit.id in kept or not blanked:
            continue
        where = " AND ".join(f"{column} = ?" for column in hit.table.key)
        if name in ("memories", "turns"):
            store.rows.update(name, hit.id, **blanked)
        elif hit.table.has_blob or name in ("claims", "wall_rules"):
            # A vector or a digest of the words gives them away too, and half a rule is no rule.
            store.db.execute(f'DELETE FROM "{name}" WHERE {where}', hit.key)
        else:
            columns = ", ".join(f'"{column}" = ?' for column in blanked)
            sql = f'UPDATE OR REPLACE "{name}" SET {columns} WHERE {where}'
            store.db.execute(sql, (*blanked.values(), *hit.key))


def delete_rows_naming(db: Database, ids: Collection[str]) -> None:
    """All but `revision_items`, by which the history is pruned afterwards."""
    for table in tables(db):
        if ids and table.texts and table.name not in (*_STANDALONE, "revision_items"):
            naming = " OR ".join(f'"{column}" IN gone' for column in table.texts)
            db.execute(
                "WITH gone AS MATERIALIZED (SELECT value FROM json_each(?))"
                f' DELETE FROM "{table.name}" WHERE {naming}',
                (listed(ids),),
            )


def scrub_pages(db: Database) -> None:
    """Leave nothing of deleted rows in the file or its log."""
    # FTS5's secure-delete removes a term from its segment, but not from the b-tree over them.
    for (name,) in db.query(
        "SELECT name FROM sqlite_schema WHERE sql LIKE 'CREATE VIRTUAL TABLE%USING fts5%'"
    ):
        db.execute(f'INSERT INTO "{name}" ("{name}") VALUES (\'rebuild\')')
    # Splitting a page leaves stale copies that secure_delete never sees.
    db.execute("VACUUM")
    db.truncate_log()


def _blanked(value: Any, blanker: Blanker) -> Any:
    """Only strings change, so JSON stays valid however deeply it is nested."""
    if isinstance(value, list):
        return [_blanked(item, blanker) for item in value]
    if isinstance(value, dict):
        return {
            name: item if name in OUR_WORDS and isinstance(item, str) else _blanked(item, blanker)
            for name, item in value.items()
        }
    if not isinstance(value, str) or not blanker.may_be_in(value):
        return value
    if value[0] in '{["':
        try:
            decoded = json.loads(value)
        except (ValueError, RecursionError):
            return blanker.blank(value)
        if (blanked := _blanked(decoded, blanker)) != decoded:
            return dump(blanked)
        return value
    return blanker.blank(value)
