"""Takes turns and replies out of a hemisphere, and mends the conversation around them."""

import json
from collections.abc import Collection, Sequence
from dataclasses import replace

from bicameral.base.hemisphere import Hemisphere
from bicameral.base.ids import new_id
from bicameral.language.phrase_set import PhraseSet
from bicameral.memory.archive.conversations import title_from
from bicameral.memory.archive.turns import Turn
from bicameral.memory.history.provenance import Relation
from bicameral.memory.history.revisions import dump
from bicameral.memory.history.rows import EACH, listed
from bicameral.memory.removal.history import rows_naming
from bicameral.memory.store import Store

BARE_NOTE = "The context was cleared."


def delete_turn(store: Store, turn: Turn) -> None:
    """Nothing in this file names it afterwards."""
    db = store.db
    _clear_notes(store, turn)
    _drop_proposals(store, turn)
    earlier = store.turns.where(
        "conversation = ? AND position < ?",
        (turn.conversation, turn.position),
        order="position DESC",
        limit=1,
    )
    for relay in store.relays.of(turn.conversation):
        if relay.consumed_by == turn.id:
            store.rows.update("relays", relay.id, consumed_by=relay.id)
        if relay.after_turn == turn.id and earlier:
            store.rows.update("relays", relay.id, after_turn=earlier[0].id)
        elif relay.after_turn == turn.id:
            db.execute("DELETE FROM derived_from WHERE item = ?", (relay.id,))
            store.rows.delete("relays", relay.id)
    # What it replaced stays replaced: the user may have reworded it for a reason.
    db.execute("UPDATE superseded SET replacement = '' WHERE replacement = ?", (turn.id,))
    batch = new_id()
    for table in ("memories", "revisions"):
        db.execute(f"UPDATE {table} SET batch = ? WHERE batch = ?", (batch, turn.id))
    db.execute("DELETE FROM derived_from WHERE item = ?1 OR source = ?1", (turn.id,))
    store.rows.delete("turns", turn.id)


def replace_turn(store: Store, turn: Turn) -> None:
    """Store it anew under another id, so that a reply still streaming to the old one is dropped."""
    db, renamed = store.db, replace(turn, id=new_id())
    _clear_notes(store, turn)
    _drop_proposals(store, turn)
    made = [
        link for link in store.provenance.derived_from(turn.id) if link.relation == Relation.SOURCE
    ]
    db.execute("DELETE FROM derived_from WHERE item = ?1 OR source = ?1", (turn.id,))
    for link in made:
        store.provenance.link(link.item_table, link.item, "turns", renamed.id)
    for table, column in (
        ("superseded", "turn"),
        ("superseded", "replacement"),
        ("relays", "after_turn"),
        ("relays", "consumed_by"),
    ):
        db.execute(f"UPDATE {table} SET {column} = ? WHERE {column} = ?", (renamed.id, turn.id))
    store.rows.delete("turns", turn.id)
    store.turns.add(renamed)


def rewrite_turn(store: Store, turn: Turn) -> None:
    """Save a turn that has lost its reply, and forget what that reply was given."""
    _clear_notes(store, turn)
    fields = ("text", "attachments", "reply", "thinking", "tool_uses", "status", "error", "reason")
    store.turns.update(turn.id, **{name: getattr(turn, name) for name in fields})
    store.db.execute("DELETE FROM contexts WHERE turn = ?", (turn.id,))
    store.db.execute("DELETE FROM derived_from WHERE item = ?", (turn.id,))


def retitle(store: Store, conversation: str) -> None:
    """From the first turn that is left. Safe knows no conversation that it has no turn of."""
    turns = store.turns.where("conversation = ?", (conversation,), order="position", limit=1)
    store.db.execute("DELETE FROM derived_from WHERE item = ?", (conversation,))
    if turns:
        opening = turns[0].text or "".join(item.name for item in turns[0].attachments[:1])
        store.conversations.set(conversation, title=title_from(opening))
        store.provenance.link("conversations", conversation, "turns", turns[0].id)
    elif store.hemisphere is Hemisphere.SAFE:
        store.conversations.delete(conversation)
    else:
        store.rows.update("conversations", conversation, title="")


def place_private_turns(spicy: Store, order: Sequence[Turn], safe_ids: Collection[str]) -> None:
    """Make each spicy turn follow the right safe one, given the whole conversation in order."""
    follows = ""
    for position, turn in enumerate(order, 1):
        if turn.id in safe_ids:
            follows = turn.id
        else:
            spicy.rows.update("turns", turn.id, follows=follows, position=position)


def contexts_naming(store: Store, ids: set[str]) -> list[str]:
    """The turns whose stored context held or left out one of these items."""
    return rows_naming(store, "contexts", "turn", "layout", ids)


def streaming_with(store: Store, search: PhraseSet) -> list[str]:
    """The turns whose reply is still being written with these words in view."""
    return [
        turn.id
        for turn in store.turns.where("status IN ('waiting', 'streaming') AND status = 'streaming'")
        if any(
            search.found_in(part["text"])
            for part in (store.contexts.load(turn.id) or {}).get("parts", ())
        )
    ]


def prune_contexts(store: Store, ids: set[str]) -> None:
    """Drop the parts that were these items, then every piece that no context uses."""
    db = store.db
    for turn in contexts_naming(store, ids):
        layout = json.loads(db.scalar("SELECT layout FROM contexts WHERE turn = ?", (turn,)))
        for name in ("parts", "left_out"):
            layout[name] = [part for part in layout.get(name, ()) if part.get("item") not in ids]
        db.execute("UPDATE contexts SET layout = ? WHERE turn = ?", (dump(layout), turn))
    db.execute(
        "DELETE FROM context_pieces WHERE seq NOT IN"
        " (SELECT part.value ->> 'text' FROM contexts, json_each(layout, '$.parts') AS part)"
    )


def drop_unused_pieces(store: Store, conversation: str) -> None:
    """As `prune_contexts` does, when only this conversation has lost turns."""
    store.db.execute(
        "DELETE FROM context_pieces WHERE conversation = ?1 AND seq NOT IN"
        " (SELECT part.value ->> 'text' FROM turns CROSS JOIN contexts ON turn = turns.id,"
        " json_each(layout, '$.parts') AS part WHERE conversation = ?1)",
        (conversation,),
    )


def forget_superseded(store: Store, ids: Collection[str]) -> None:
    store.db.execute(f"DELETE FROM superseded WHERE turn IN {EACH}", (listed(ids),))


def _clear_notes(store: Store, turn: Turn) -> None:
    for link in store.provenance.derived_from(turn.id):
        if link.item_table == "relays":
            store.rows.update("relays", link.item, note=BARE_NOTE)


def _drop_proposals(store: Store, turn: Turn) -> None:
    """What a dream proposed in the turn's words, unless that has become a memory."""
    store.db.execute(
        "DELETE FROM revisions WHERE seq IN (SELECT revision FROM revision_items WHERE item = ?1)"
        " AND status != 'applied' AND json_extract(details, '$.turn') = ?1",
        (turn.id,),
    )
