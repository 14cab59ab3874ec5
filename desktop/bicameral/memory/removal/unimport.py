"""Takes an import's items out of one hemisphere. Unlike an erase, it hunts for no words."""

from collections.abc import Collection

from bicameral.memory.history.provenance import Relation
from bicameral.memory.removal import history, items, transcript
from bicameral.memory.store import Store

OTHER_TABLES = ("tasks", "claims", "sheet_lines", "wall_rules")


def written_from(store: Store, ids: Collection[str]) -> set[str]:
    """The memories that a dream made of these. One that came in on its own is not among them."""
    found: set[str] = set()
    sources = set(ids)
    while sources:
        links = items.rows_with(store, "derived_from", "source", sources)
        made = {link["item"] for link in links if link["relation"] == Relation.SOURCE}
        sources = {
            memory.id
            for memory in store.memories.by_ids(made - found - set(ids))
            if not any(revision.action == "add" for revision in store.revisions.of_item(memory.id))
        }
        found |= sources
    return found


def take_out(store: Store, ids: Collection[str], attached: Collection[str] = ()) -> None:
    """One transaction, which can be repeated. `attached` are further claims that go."""
    with store.db.transaction():
        turns = store.turns.by_ids(ids)
        subjects = {*ids, *written_from(store, ids)}
        gone = {*subjects, *attached, *items.hanging_on(store, subjects)}
        for turn in turns:
            transcript.delete_turn(store, turn)
        for table in OTHER_TABLES:
            items.delete(store, table, gone)
        items.delete_memories(store, subjects, gone)
        history.prune(store, subjects, gone)
        transcript.prune_contexts(store, gone)
        for conversation in {turn.conversation for turn in turns}:
            transcript.retitle(store, conversation)
