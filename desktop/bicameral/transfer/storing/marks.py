"""Recognises a record that was imported before, even if it was edited, moved or erased since."""

import hashlib
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from bicameral.language.phrase_set import ERASED
from bicameral.memory.archive.turns import Turn
from bicameral.memory.imports import Imports
from bicameral.memory.memories.table import Memory
from bicameral.memory.store import Store
from bicameral.transfer.reading.private_marks import without_private_tags
from bicameral.transfer.records import Document, ImportedNote
from bicameral.transfer.storing import versions

# A mark outlasts an erase. One made of words is short, so that countless texts share it.
TEXT_MARK_BITS = 20


@dataclass(frozen=True)
class MarkMatch:
    batch: str  # the import that brought it, if one did
    erased: bool = False


class ImportMarks:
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

    def of_note(self, note: ImportedNote) -> int:
        labels = (note.fields.get(name, "") for name in ("speaker", "thread", "ref"))
        day = note.at.date().isoformat() if note.at else ""
        return self._short("text", " ".join(note.text.split()), day, *labels)

    def of_document(self, document: Document) -> int:
        """Of its file's name, and above the marks of texts. It is only a hint."""
        return self._short("name", document.origin.rpartition("/")[2]) + (1 << TEXT_MARK_BITS)

    def find_record(self, mark: int) -> MarkMatch | None:
        return next((MarkMatch(batch) for _, batch in self._imports.marked(mark)), None)

    def find_note(
        self, note: ImportedNote, mark: int, ignoring: Collection[str] = ()
    ) -> MarkMatch | None:
        """While its memory or piece exists that settles the matter, so only an erased one errs."""
        erased = None
        for id, batch in self._imports.marked(mark):
            if memory := self._memory(id):
                if id not in ignoring and self._stands_for(memory, note):
                    return MarkMatch(batch)
            elif _was_erased_from(self._turn(id), note):
                erased = MarkMatch(batch, erased=True)
        return erased

    def import_of(self, note: ImportedNote) -> str | None:
        """The import that brought these words, under any heading."""
        for id, batch in self._imports.marked(self.of_note(note)):
            memory, piece = self._memory(id), self._turn(id)
            if memory and (not memory.origin or memory.excerpt == note.text):
                return batch
            if not memory and (not piece or note.text in piece.words):
                return batch
        return None

    def memory_of(self, note: ImportedNote, among: Sequence[Turn]) -> Memory | None:
        """The memory that one of these turns gave of the note's words."""
        if not among:
            return None
        made = {memory.id for store in self._stores for memory in versions.made_of(store, among)}
        ids = (id for id, _ in self._imports.marked(self.of_note(note)) if id in made)
        found = filter(None, map(self._memory, ids))
        return next((memory for memory in found if self._stands_for(memory, note)), None)

    def untagged_copies(self, note: ImportedNote) -> list[Memory]:
        """What earlier imports made of these words, under any heading, before a private tag."""
        bare = replace(note, text=without_private_tags(note.text))
        ids = [id for id, _ in self._imports.marked(self.of_note(bare))]
        found = (memory for store in self._stores for memory in store.memories.by_ids(ids))
        return [memory for memory in found if memory.excerpt.split() == bare.text.split()]

    def _memory(self, id: str) -> Memory | None:
        return next(filter(None, (store.memories.get(id) for store in self._stores)), None)

    def _turn(self, id: str) -> Turn | None:
        return next(filter(None, (store.turns.get(id) for store in self._stores)), None)

    def _stands_for(self, memory: Memory, note: ImportedNote) -> bool:
        store = next(store for store in self._stores if store.hemisphere is memory.hemisphere)
        return _came_from(memory, note) and not versions.was_replaced(store, memory)

    def _short(self, *parts: str) -> int:
        return int.from_bytes(self._digest(*parts)) % (1 << TEXT_MARK_BITS)

    def _digest(self, *parts: str) -> bytes:
        joined = "\0".join(parts).encode(errors="replace")
        return hashlib.blake2s(joined, digest_size=8, key=self._key).digest()


def _came_from(memory: Memory, note: ImportedNote) -> bool:
    if not memory.origin or ERASED in memory.excerpt + memory.heading:
        return True  # a move to safe left its receipt behind, or an erase cut into it
    heading = note.fields.get("heading", "")
    # Format 1 did not put a note's title before its headings.
    lacks_title = memory.origin == note.origin and heading.endswith(memory.heading)
    return (
        memory.excerpt.split() == note.text.split()
        and (memory.heading == heading or (lacks_title and note.in_document))
        and note.at in (None, memory.at)
    )


def _was_erased_from(piece: Turn | None, note: ImportedNote) -> bool:
    return piece is None or (ERASED in piece.words and note.text not in piece.words)
