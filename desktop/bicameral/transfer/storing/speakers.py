"""Remembers which speaker of an imported chat is the user, and makes that one's words theirs."""

from dataclasses import replace

from bicameral.base.errors import UserError
from bicameral.base.ids import new_id
from bicameral.base.messages import Phrase
from bicameral.intake.facts import knowledge
from bicameral.intake.memory_writer import MemoryWriter
from bicameral.language.note_words import LONGEST_ENTRY, squeezed
from bicameral.memory.history.revisions import Revision
from bicameral.memory.imports import imported_from
from bicameral.memory.memories.table import USER, MemoryStatus
from bicameral.memory.store import Store
from bicameral.transfer.records import label

_KEY = "import:own_names"

NOT_A_NAME = Phrase("import.not_a_name", "That is no speaker's name; write it as the chat does.")
CLAIMED = Phrase("import.claimed", "You said that this speaker is you.")


def own_names(spicy: Store) -> set[str]:
    """In the form that `squeezed` gives."""
    return set(map(squeezed, spicy.state.get(_KEY, ())))


def add_own_name(writers: tuple[MemoryWriter, MemoryWriter], name: str) -> None:
    if not any(map(str.isalnum, name := label(name))) or len(name) > LONGEST_ENTRY:
        raise UserError(NOT_A_NAME())
    spicy, batch = writers[1].store, new_id()
    spicy.state.set(_KEY, sorted({*spicy.state.get(_KEY, ()), name}))
    for writer in writers:
        store = writer.store
        for memory in imported_from(store, lambda speaker: squeezed(speaker) == squeezed(name)):
            revision = Revision(batch, "edit", USER, CLAIMED(), (memory.text,), memory.text)
            with store.revisions.record(revision):
                knowledge.withdraw(store, memory)
                store.memories.update(memory.id, speaker="")
                if memory.status == MemoryStatus.ACTIVE:
                    writer.absorb(replace(memory, speaker=""))
