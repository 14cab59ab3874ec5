"""Knows a record that was imported before, even if it was edited, moved or erased since."""

import hashlib
from dataclasses import dataclass, replace

from bicameral.language.phrase_set import ERASED
from bicameral.memory.imports import Imports
from bicameral.memory.memories.table import Memory
from bicameral.memory.store import Store
from bicameral.transfer.records import PRIVATE_TAG, Note

# A mark outlasts an erase. One made of words is short, so that countless texts share it.
TEXT_MARK_BITS = 20


@dataclass(frozen=True)
class Match:
    batch: str  # the import that brought it, if one did
    erased: bool = False


class Marks:
    def __init__(self, key: bytes, imports: Imports, safe: Store, spicy: Store) -> None:
        self._key = key[:32]
        self._imports = imports
        self._stores = (spicy, safe)

    def id_for(self, *source_ids: str) -> str:
        """The same in every import into this profile, so that a conversation can be continued."""
        return self._digest("id", *source_ids).hex()

    def of_record(self, *source_ids: str) -> int:
        """Negative, which keeps it apart from the marks of texts."""
        return -1 - (int.from_bytes(self._digest("record", *source_ids)) >> 1)

    def of_note(self, note: Note) -> int:
        labels = (note.fields.get(name, "") for name in ("speaker", "thread", "ref"))
        day = note.at.date().isoformat() if note.at else ""
        digest = self._digest("text", " ".join(note.text.split()), day, *labels)
        return int.from_bytes(digest) % (1 << TEXT_MARK_BITS)

    def find_record(self, mark: int) -> Match | None:
        return next((Match(batch) for _, batch in self._imports.marked(mark)), None)

    def find_note(self, note: Note, mark: int) -> Match | None:
        """While the memory exists its receipt settles the matter, so only an erased one can err."""
        erased = None
        for id, batch in self._imports.marked(mark):
            memory = next(filter(None, (store.memories.get(id) for store in self._stores)), None)
            if memory is None:
                erased = Match(batch, erased=True)
            elif _came_from(memory, note):
                return Match(batch)
        return erased

    def untagged_copies(self, note: Note) -> list[Memory]:
        """What earlier imports made of these words, under any heading, before a private tag."""
        bare = replace(note, text=PRIVATE_TAG.sub("", note.text))
        ids = [id for id, _ in self._imports.marked(self.of_note(bare))]
        found = (memory for store in self._stores for memory in store.memories.by_ids(ids))
        return [memory for memory in found if memory.excerpt.split() == bare.text.split()]

    def _digest(self, *parts: str) -> bytes:
        joined = "\0".join(parts).encode(errors="replace")
        return hashlib.blake2s(joined, digest_size=8, key=self._key).digest()


def _came_from(memory: Memory, note: Note) -> bool:
    if not memory.origin or ERASED in memory.excerpt + memory.heading:
        return True  # a move to safe left its receipt behind, or an erase cut into it
    return (
        memory.excerpt.split() == note.text.split()
        and memory.heading == note.fields.get("heading", "")
        and note.at in (None, memory.at)
    )
