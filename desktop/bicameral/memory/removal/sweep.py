"""Walks every text column of a file. It reads the schema, so tables added later are covered."""

import json
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import compress
from typing import Any

from bicameral.language.phrase_set import PhraseSet
from bicameral.memory.history.revisions import dump
from bicameral.memory.history.rows import listed
from bicameral.memory.store import Store
from bicameral.vault.database import Database, Row

# Columns and JSON keys that hold the app's own vocabulary. A memory may well say "active".
OUR_WORDS = frozenset(
    """id kind category status author at entered_at last_day act rank place action table item_table
    source_table code english hemisphere section handle embedder key model answered_by terms whose
    due repeat done_through announced snoozed_until
    time about about_choice event_start event_end context_role context_turn image""".split()  # noqa: SIM905
)
_UNSWEPT = frozenset(
    """intents removals derived_from revision_items claim_terms recalls links withheld stops
    memory_vectors passages passage_vectors vector_generations""".split()  # noqa: SIM905
)
# These rows are worth keeping in themselves. Any other row goes when an item that it names goes.
_STANDALONE = frozenset(
    ["memories", "turns", "tasks", "conversations", "relays", "revisions", "intents", "removals"]
)
_PROSE = frozenset(["text", "reply", "thinking", "excerpt", "draft", "wording", "result"])
_SAID = {
    "memories": ("text", "heading", "speaker"),
    "turns": ("text", "reply"),
    "tasks": ("text",),
    "conversations": ("name", "draft"),
}
_ID = re.compile("[0-9a-f]{16}")
_PAGE = 2000


@dataclass(frozen=True)
class SweptTable:
    name: str
    key: tuple[str, ...]
    texts: tuple[str, ...]
    has_blob: bool


@dataclass(frozen=True)
class SweptRow:
    table: SweptTable
    key: tuple[Any, ...]
    row: Row  # its text columns as they are
    blanked: Row  # those that hold the words, without them

    @property
    def id(self) -> str:
        return str(self.row.get("id") or ":".join(map(str, (self.table.name, *self.key))))


def tables(db: Database) -> list[SweptTable]:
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
            SweptTable(name, tuple(primary if without_rowid else ["rowid"]), (*texts,), has_blob)
        )
    return found


def named_rows(db: Database) -> Iterator[tuple[str, str, list[str]]]:
    """Each table whose rows keep their name in a backup, with that column and those of text."""
    for table in tables(db):
        key = next((name for name in ("id", "key") if name in table.texts), None)
        if key and table.name not in _UNSWEPT:
            yield table.name, key, [name for name in table.texts if name not in OUR_WORDS]


def said_texts(store: Store) -> Iterator[str]:
    """What was said, kept or drafted, without the copies of it in history and indexes."""
    for table, columns in _SAID.items():
        for _, texts in scan(store.db, table, columns):
            yield from filter(None, texts)
    for _, (attachments,) in scan(store.db, "turns", ("attachments",)):
        yield from _strings(json.loads(attachments))


def text_holding(cell: str, search: PhraseSet) -> str:
    """For a preview: the cell, or if it is JSON the string in it that has the words."""
    with suppress(ValueError, RecursionError):
        return next(filter(search.found_in, _strings(json.loads(cell))), cell)
    return cell


def overwrite(store: Store, table: str, id: str, columns: Row) -> None:
    if table == "state":
        store.db.execute("UPDATE state SET value = ? WHERE key = ?", (columns["value"], id))
    else:
        store.rows.update(table, id, **columns)


def hits(db: Database, search: PhraseSet, skipped: Collection[str] = ()) -> Iterator[SweptRow]:
    for table in tables(db):
        if table.name in _UNSWEPT or table.name in skipped or not table.texts:
            continue
        searched = [name not in OUR_WORDS for name in table.texts]
        for key, texts in scan(db, table.name, table.texts, table.key):
            if search.may_be_in("\n".join(compress(texts, searched))):
                row = dict(zip(table.texts, texts, strict=True))
                if table.name == "state" and row["value"][:1] not in '{["':
                    continue  # a number or a flag
                blanked = _blanked(row, search)
                if changed := {name: blanked[name] for name in row if blanked[name] != row[name]}:
                    yield SweptRow(table, key, row, changed)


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


def blank_everywhere(store: Store, search: PhraseSet, kept: Collection[str]) -> None:
    """The last resort, after the rows that are known to depend on the words have gone."""
    for hit in list(hits(store.db, search)):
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
    try:
        db.execute("VACUUM")
    finally:
        db.truncate_log()  # also after a failure, whose log may be what fills the disk


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        yield from _strings([item for name, item in value.items() if name != "image"])
    elif isinstance(value, list):
        for item in value:
            yield from _strings(item)


def _blanked(value: Any, search: PhraseSet) -> Any:
    """Only strings change, so JSON stays valid however deeply it is nested."""
    if isinstance(value, list):
        return [_blanked(item, search) for item in value]
    if isinstance(value, dict):
        return {name: _blanked_field(name, item, search) for name, item in value.items()}
    if not isinstance(value, str) or not search.may_be_in(value):
        return value
    if _ID.fullmatch(value):  # a number may be a part of one by chance
        return search.blank(value) if search.spans(value) == [(0, len(value))] else value
    if value[0] in '{["':
        try:
            decoded = json.loads(value)
        except (ValueError, RecursionError):
            return search.blank(value)
        if (blanked := _blanked(decoded, search)) != decoded:
            return dump(blanked)
        return value
    return search.blank(value)


def _blanked_field(name: str, value: Any, search: PhraseSet) -> Any:
    if not isinstance(value, str):
        return _blanked(value, search)
    if name in _PROSE:  # JSON that the user pasted is text, with its keys and its spacing
        return search.blank(value)
    is_ours = name in OUR_WORDS or (name, value) == ("subject", "user")
    return value if is_ours else _blanked(value, search)
