"""Takes removed items out of the revisions, so that no undo brings them back."""

import json
from collections.abc import Collection, Iterable
from dataclasses import replace

from ahocorasick_rs import AhoCorasick

from bicameral.language.phrase_set import PhraseSet
from bicameral.memory.history.revisions import Revision, RevisionStatus, dump
from bicameral.memory.history.rows import EACH, RowChange, listed
from bicameral.memory.memories.table import MemoryStatus
from bicameral.memory.removal.sweep import scan
from bicameral.memory.store import Store

# A revision with no change to one of these left has nothing to show or undo.
_SUBJECTS = ("memories", "tasks")


def revisions_of(store: Store, ids: Iterable[str]) -> list[Revision]:
    condition = f"seq IN (SELECT revision FROM revision_items WHERE item IN {EACH})"
    return store.revisions.where(condition, (listed(ids),))


def earlier_texts(store: Store, ids: Collection[str]) -> list[tuple[str, str]]:
    """Each wording that these memories have had, after the memory's id."""
    found = store.db.query(
        f"SELECT memory, wording FROM withdrawals WHERE memory IN {EACH}", (listed(ids),)
    )
    return found + [
        (change.id, row["text"])
        for revision in revisions_of(store, ids)
        for change in revision.changes
        for row in (change.before, change.after)
        if change.table == "memories" and change.id in ids and row and "text" in row
    ]


def was_merged(store: Store, id: str) -> bool:
    """Whether a memory that is in the trash got there as a part of another."""
    return any(
        change.id == id
        and (change.before or {}).get("status") == MemoryStatus.MERGED
        and (change.after or {}).get("status") == MemoryStatus.TRASHED
        for revision in revisions_of(store, [id])
        for change in revision.changes
    )


def prune(store: Store, subjects: set[str], gone: set[str]) -> None:
    """`subjects` are the memories and tasks that go; `gone` is every id that does."""
    about = {revision.id for revision in revisions_of(store, subjects)}
    naming = set(rows_naming(store, "revisions", "id", "changes", gone))
    for revision in store.revisions.where(f"id IN {EACH}", (listed(about | naming),)):
        lost = gone | _never_made(store, revision, subjects)
        left = [change for change in revision.changes if not _concerns(change, lost)]
        is_about = revision.id in about or lost != gone
        if not left or (is_about and not _stands_alone(revision, left, lost)):
            store.db.execute("DELETE FROM revisions WHERE seq = ?", (revision.seq,))
        else:
            changes = dump([vars(change) for change in left])
            store.db.execute(
                "UPDATE revisions SET changes = ? WHERE seq = ?", (changes, revision.seq)
            )
    store.db.execute(f"DELETE FROM revision_items WHERE item IN {EACH}", (listed(gone),))


def facts_holding(store: Store, search: PhraseSet) -> list[str]:
    """The claims in the history that have the words. Blanking would leave their digests."""
    return [
        change["id"]
        for _, (changes,) in scan(store.db, "revisions", ("changes",))
        if '"claims"' in changes and search.may_be_in(changes)
        for change in json.loads(changes)
        for row in (change["before"], change["after"])
        if change["table"] == "claims" and row
        if search.found_in(f"{row.get('subject', '')}\n{row.get('value', '')}")
    ]


def rows_naming(store: Store, table: str, key: str, column: str, ids: set[str]) -> list[str]:
    """The keys of the rows that have one of the ids as a string in this JSON column."""
    search = AhoCorasick(list(map(dump, ids)), store_patterns=False)
    rows = scan(store.db, table, (key, column)) if ids else ()
    return [found for _, (found, text) in rows if search.find_matches_as_indexes(text)]


def freeze(store: Store, ids: Collection[str]) -> None:
    """The revisions of items that have left stay readable, but no longer act on them."""
    for revision in revisions_of(store, ids):
        left = [vars(change) for change in revision.changes if not _concerns(change, set(ids))]
        store.db.execute(
            "UPDATE revisions SET changes = ? WHERE seq = ?", (dump(left), revision.seq)
        )


def write_down(store: Store, revision: Revision, about: Iterable[str]) -> None:
    """A line of history with nothing to undo."""
    revision = replace(revision, at=revision.at or store.clock.now())
    if revision.status == RevisionStatus.PROPOSED or store.revisions.get(revision.id):
        return
    row = vars(revision) | {
        "reason": dump(revision.reason.to_json()),
        "before": dump(revision.before),
        "at": revision.at and revision.at.isoformat(),
        "details": dump(revision.details),
        "changes": "[]",
    }
    del row["seq"]
    seq = store.rows.insert("revisions", row)
    store.db.execute_many("INSERT INTO revision_items VALUES (?, ?)", [(id, seq) for id in about])


def _concerns(change: RowChange, ids: set[str]) -> bool:
    if change.id in ids:
        return True
    values = [*(change.before or {}).values(), *(change.after or {}).values()]
    return change.table not in _SUBJECTS and not ids.isdisjoint(values)


def _never_made(store: Store, revision: Revision, subjects: set[str]) -> set[str]:
    """What was drawn from the subjects but exists only here: proposed, rejected or reverted."""
    links = (c.before or c.after or {} for c in revision.changes if c.table == "derived_from")
    return {
        link["item"]
        for link in links
        if link.get("source") in subjects
        and link["item_table"] == "memories"
        and store.rows.get("memories", link["item"]) is None
    }


def _stands_alone(revision: Revision, left: list[RowChange], lost: set[str]) -> bool:
    if revision.status in (RevisionStatus.PROPOSED, RevisionStatus.REJECTED):
        return False
    own = [change for change in left if change.table in _SUBJECTS]
    made_one_lost = any(
        change.table in _SUBJECTS and change.before is None and change.id in lost
        for change in revision.changes
    )
    return any(change.before is None for change in own) if made_one_lost else bool(own)
