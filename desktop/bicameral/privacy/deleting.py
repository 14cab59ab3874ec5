"""Deletes single messages from the transcript. Unlike an erase, it searches for no words."""

from collections.abc import Sequence

from bicameral.base.ids import new_id
from bicameral.intake.memory_writer import MemoryWriter
from bicameral.memory.archive.turns import Turn
from bicameral.memory.history.provenance import Relation
from bicameral.memory.memories.table import MemoryStatus
from bicameral.memory.removal import transcript
from bicameral.memory.store import Store


def with_earlier_versions(stores: Sequence[Store], ids: Sequence[str]) -> list[str]:
    """The turns, and those that they replaced, which nothing would lead to afterwards.

    `stores` is safe then spicy. A private turn takes no safe one along: safe never heard of it.
    """
    found = dict.fromkeys(ids)
    conversations = {turn.conversation for s in stores for turn in s.turns.by_ids(ids)}
    for store in stores:
        replaced = {k: v for one in conversations for k, v in store.turns.superseded(one).items()}
        own = [turn.id for turn in store.turns.by_ids(replaced)]
        while earlier := [id for id in own if replaced[id] in found and id not in found]:
            found |= dict.fromkeys(earlier)
    return list(found)


def delete_turns(writer: MemoryWriter, turns: Sequence[Turn]) -> None:
    """The memories that came only from them go to the trash."""
    store, ids, batch = writer.store, {turn.id for turn in turns}, new_id()
    with store.db.transaction():
        links = store.provenance.derived_from_any(ids)
        made = (link.item for link in links if link.relation == Relation.SOURCE)
        for memory in store.memories.by_ids(made):
            sources = store.provenance.sources_of(memory.id)
            if memory.status == MemoryStatus.ACTIVE and all(s.source in ids for s in sources):
                writer.trash(memory, batch)
        for turn in turns:
            transcript.delete_turn(store, turn)
        transcript.prune_contexts(store, ids)
        for conversation in {turn.conversation for turn in turns}:
            transcript.retitle(store, conversation)
