"""Removes one import from both hemispheres."""

from bicameral.base.messages import Phrase
from bicameral.base.progress import Progress, Work
from bicameral.intake.memory_writer import MemoryWriter
from bicameral.language.phrase_set import ERASED
from bicameral.memory.imports import Imports
from bicameral.memory.removal.items import hanging_on, rows_with, shadows_on
from bicameral.memory.removal.unimport import OTHER_TABLES, take_out, written_from
from bicameral.memory.store import Store
from bicameral.transfer.releasing.release import Admitting
from bicameral.transfer.storing import versions

CHUNK = 200
MOST_CHUNKS = 50  # each one scans the history, so a large import takes larger ones

UNDOING = Phrase("import.undoing", "Removing the import")


def undo(
    batch: str, writers: tuple[MemoryWriter, MemoryWriter], imports: Imports, lock: Admitting
) -> Work[None]:
    """Every step can be repeated: spicy, which lists the items, lets go of them last."""
    safe, spicy = (writer.store for writer in writers)
    ids = [item.id for item in reversed(imports.items(batch)) if item.table != "conversations"]
    own = _also_typed(safe, ids) | _also_typed(spicy, ids)
    ids = [id for id in ids if id not in own]
    size = max(CHUNK, len(ids) // MOST_CHUNKS)
    for start in range(0, len(ids), size):
        yield Progress(UNDOING(), start, len(ids))
        with lock(()):
            _remove(ids[start : start + size], safe, spicy, imports)
    with lock(()):
        for writer in writers:
            versions.bring_back(writer, batch)
    imports.forget(batch)
    for store in (safe, spicy):
        store.db.truncate_log()


def _also_typed(store: Store, ids: list[str]) -> set[str]:
    """Words said again in chat got no memory of their own, so the imported one must stay."""
    links = rows_with(store, "derived_from", "item", ids)
    typed = {t.id for t in store.turns.by_ids(link["source"] for link in links) if not t.batch}
    repeated = (link["item"] for link in links if link["source"] in typed)
    return {memory.id for memory in store.memories.by_ids(repeated)}


def _remove(ids: list[str], safe: Store, spicy: Store, imports: Imports) -> None:
    stores = (safe, spicy)
    turns = [turn for store in stores for turn in store.turns.by_ids(ids)]
    memories = [memory for store in stores for memory in store.memories.by_ids(ids)]
    # What an erase has touched keeps its mark, so that importing again cannot bring it back.
    imports.drop_marks(
        [turn.id for turn in turns if not turn.error and ERASED not in turn.words + turn.reply]
        + [memory.id for memory in memories if ERASED not in memory.excerpt]
        + [id for id in ids if any(s.rows.get(t, id) for s in stores for t in OTHER_TABLES)]
    )
    leaving = [*ids, *written_from(safe, ids)]
    shadows = shadows_on(spicy, hanging_on(safe, leaving))
    take_out(safe, ids)
    with spicy.db.transaction():
        take_out(spicy, leaving, shadows)
        for conversation in {turn.conversation for turn in turns}:
            if not any(store.turns.last(conversation) for store in stores):
                spicy.conversations.delete(conversation)
                imports.drop_marks([conversation])
        imports.drop_items(ids)
