"""Retires the pieces that an edited note no longer has, and brings them back on an undo.

A replaced piece is superseded by the id of the import that replaced it.
"""

from collections.abc import Iterable, Sequence

from bicameral.base.messages import Phrase
from bicameral.intake.memory_writer import MemoryWriter
from bicameral.memory.archive.turns import Turn
from bicameral.memory.history.provenance import Relation
from bicameral.memory.history.revisions import Revision
from bicameral.memory.memories.table import IMPORT, Memory, MemoryStatus
from bicameral.memory.store import Store

REPLACED = Phrase("import.replaced", "You imported a later version of its note, which lacks it.")


def current_turns(safe: Store, spicy: Store, conversation: str) -> list[Turn]:
    replaced = safe.turns.superseded(conversation) | spicy.turns.superseded(conversation)
    turns = [*safe.turns.of(conversation), *spicy.turns.of(conversation)]
    return [turn for turn in turns if turn.id not in replaced]


def not_yet_retired(safe: Store, spicy: Store, conversation: str) -> list[Turn]:
    ids = spicy.turns.superseded(conversation).keys() - safe.turns.superseded(conversation).keys()
    return safe.turns.by_ids(ids)


def made_of(store: Store, turns: Iterable[Turn]) -> list[Memory]:
    links = store.provenance.derived_from_any(turn.id for turn in turns)
    return store.memories.by_ids(link.item for link in links if link.relation == Relation.SOURCE)


def retire(writer: MemoryWriter, turns: Sequence[Turn], batch: str) -> None:
    """Their memories go to the trash, but for those that the user has edited or said again."""
    store = writer.store
    for conversation in dict.fromkeys(turn.conversation for turn in turns):
        current = current_turns(store, store, conversation)
        renewed = "\n".join(memory.excerpt for memory in made_of(store, current))
        text = "\n".join(turn.words for turn in current if turn.batch == batch)
        for memory in made_of(store, (turn for turn in turns if turn.conversation == conversation)):
            is_still_there = memory.excerpt in text and memory.excerpt not in renewed
            if _is_the_notes_alone(store, memory) and not is_still_there:
                writer.trash(memory, batch, Revision(batch, "delete", IMPORT, REPLACED()))


def retire_in_safe(writer: MemoryWriter, spicy: Store, batch: str) -> None:
    safe = writer.store
    if turns := safe.turns.by_ids(spicy.turns.replaced_by(batch)):
        with safe.db.transaction():
            safe.turns.supersede(turns, batch)
            retire(writer, turns, batch)


def bring_back(writer: MemoryWriter, batch: str) -> None:
    store = writer.store
    with store.db.transaction():
        ids = store.turns.replaced_by(batch)
        for memory in made_of(store, store.turns.by_ids(ids)):
            if was_replaced(store, memory):
                writer.restore(memory, batch)
        store.turns.reinstate(ids)


def was_replaced(store: Store, memory: Memory) -> bool:
    if memory.status != MemoryStatus.TRASHED:
        return False
    deletions = [r for r in store.revisions.of_item(memory.id) if r.action == "delete"]
    return bool(deletions) and deletions[-1].reason.code == REPLACED.code


def _is_the_notes_alone(store: Store, memory: Memory) -> bool:
    sources = store.turns.by_ids(link.source for link in store.provenance.sources_of(memory.id))
    is_users = memory.by_hand or memory.pinned or not all(turn.document for turn in sources)
    return not is_users
