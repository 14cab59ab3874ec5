"""Stores and changes the memories of one hemisphere, once they have been routed there."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from typing import Any

from bicameral.base.errors import UserError
from bicameral.base.ids import new_id
from bicameral.base.messages import Message, Phrase
from bicameral.intake.facts import knowledge
from bicameral.intake.facts.meaning import label
from bicameral.intake.standing import add_instruction
from bicameral.intake.statements import memorable_statements
from bicameral.intake.tagging import tag
from bicameral.memory.archive.turns import Turn
from bicameral.memory.history.revisions import Revision
from bicameral.memory.memories.table import (
    IMPORT,
    MODEL_PREFIX,
    RULE,
    USER,
    Memory,
    MemoryStatus,
    joined_terms,
)
from bicameral.memory.store import Store
from bicameral.models.classifier.shelf import Classifiers

SAID = Phrase("intake.said", "You said it in a conversation.")
SAID_AGAIN = Phrase("intake.said_again", "You said it again.")
ADDED = Phrase("intake.added", "You added it.")
EDITED = Phrase("intake.edited", "You edited it.")
DELETED = Phrase("intake.deleted", "You moved it to the trash.")
RESTORED = Phrase("intake.restored", "You restored it.")

_IN_USE = (MemoryStatus.ACTIVE, MemoryStatus.MERGED)


class MemoryWriter:
    """The safe writer is never handed the spicy store; the spicy one only reads `visible_safe`."""

    def __init__(
        self, store: Store, classifiers: Classifiers, visible_safe: Store | None = None
    ) -> None:
        self.store = store
        self.classifiers = classifiers
        self._embedder = classifiers.embedder
        self.visible_safe = visible_safe

    def compose(self, text: str, *, at: datetime | None = None, **fields: Any) -> Memory:
        """A tagged memory, not stored yet. Its text is its own receipt unless one is given."""
        now = self.store.clock.now()
        joined_terms(text)  # may load the Korean analyser, which no transaction should wait for
        defaults: dict[str, Any] = vars(tag(text)) | {"excerpt": text, "batch": new_id()}
        return Memory(text, self.store.hemisphere, at or now, now, **(defaults | fields))

    def add(self, memory: Memory, reason: Message, turn: Turn | None = None) -> Memory:
        """Store it with its facts, as one revision. Its vector is pending until `embed`."""
        revision = Revision(memory.batch, "add", memory.author, reason, after=memory.text)
        with self.store.revisions.record(revision):
            memory = self.store.memories.add(memory)
            if turn:
                self.store.provenance.link("memories", memory.id, "turns", turn.id)
            # An import waits in spicy whole, so safe does not hold its earlier lines yet.
            if memory.thread and memory.author != IMPORT and self.visible_safe:
                after = self.visible_safe.threads.last_seq(memory.thread)
                self.store.threads.place(memory.seq, after)
            if memory.status == MemoryStatus.ACTIVE:
                self.absorb(memory)
        return memory

    def absorb(self, memory: Memory) -> None:
        """Draw facts and standing instructions from it; call inside a revision."""
        knowledge.absorb(self.store, memory, self.visible_safe)
        add_instruction(self.store, memory)

    def learn_from(self, turn: Turn) -> list[Memory]:
        """Keep what the user said. Attachments and the reply are never read."""
        learned = []
        for statement in memorable_statements(turn.text):
            memory = self.compose(
                statement, at=turn.at, author=RULE, thread=turn.conversation, batch=turn.id
            )
            if known := self._already_said(memory):
                revision = Revision(turn.id, "repeat", RULE, SAID_AGAIN(), after=statement)
                with self.store.revisions.record(revision, about=[known.id]):
                    self.store.provenance.link("memories", known.id, "turns", turn.id)
                    self.absorb(replace(known, at=turn.at))
            else:
                learned.append(self.add(memory, SAID(), turn))
        return learned

    def embed(self, memories: Sequence[Memory]) -> None:
        """At once if the embedder can; otherwise they stay pending and keywords find them."""
        with suppress(UserError):
            for memory in memories:
                vector = self._embedder.embed_one(memory.as_embedded)
                self.store.put_memory_vectors([memory], self._embedder.name, [vector])
                label(self.store, [memory.id], self.classifiers, self.visible_safe)

    def edit(self, memory: Memory, text: str, batch: str) -> Memory:
        """The user's own wording, which outranks the old one everywhere.

        A memory that was merged when the user saw it stands alone again.
        """
        joined_terms(text)
        revision = Revision(batch, "edit", USER, EDITED(), (memory.text,), text)
        edited = replace(memory, text=text, author=USER, by_hand=True)
        with self.store.revisions.record(revision):
            self._retire_summaries(memory)
            knowledge.withdraw(self.store, memory)
            self.store.withdrawals.add(memory.id, memory.text)
            if memory.status == MemoryStatus.MERGED:
                self.store.memories.update(memory.id, status=MemoryStatus.ACTIVE)
            self.store.memories.update(
                memory.id,
                text=text,
                author=USER,
                by_hand=True,
                mined=False,
                **self._retagged(memory, text),
            )
            edited = self.store.memories.get(memory.id) or edited
            if edited.status == MemoryStatus.ACTIVE:
                self.absorb(edited)
            self._withdraw_parts(memory)
        return edited

    def trash(self, memory: Memory, batch: str) -> None:
        if memory.status == MemoryStatus.TRASHED:
            return
        revision = Revision(batch, "delete", USER, DELETED(), (memory.text,))
        with self.store.revisions.record(revision):
            self._retire_summaries(memory)
            self._withdraw(memory)
            self._withdraw_parts(memory)

    def restore(self, memory: Memory, batch: str) -> None:
        """Out of the trash, or out of the inbox."""
        if memory.status == MemoryStatus.ACTIVE:
            return
        revision = Revision(batch, "restore", USER, RESTORED(), after=memory.text)
        with self.store.revisions.record(revision):
            self.store.memories.update(memory.id, status=MemoryStatus.ACTIVE)
            parts = self._deleted_with(memory)
            for part in parts:
                self.store.memories.update(part.id, status=MemoryStatus.MERGED)
            for member in (*parts, memory):
                self.absorb(replace(member, status=MemoryStatus.ACTIVE))

    def _deleted_with(self, memory: Memory) -> list[Memory]:
        """What had been merged into it, and followed it to the trash."""
        deletions = [r for r in self.store.revisions.of_item(memory.id) if r.action == "delete"]
        if not deletions or deletions[-1].before != (memory.text,):
            return []
        was_merged = {"status": MemoryStatus.MERGED}
        ids = {change.id for change in deletions[-1].changes if change.before == was_merged}
        parts = self.store.memories.by_ids(ids - {memory.id})
        return [part for part in parts if part.status == MemoryStatus.TRASHED]

    def _withdraw(self, memory: Memory) -> None:
        knowledge.withdraw(self.store, memory)
        self.store.withdrawals.add(memory.id, memory.text)
        self.store.memories.update(memory.id, status=MemoryStatus.TRASHED)

    def _withdraw_parts(self, memory: Memory) -> None:
        family = self.store.facts.claims.with_merged_sources([memory.id])
        for part in self.store.memories.by_ids(id for _, id in family if id != memory.id):
            self._withdraw(part)

    def _retire_summaries(self, memory: Memory) -> None:
        """Trash what a model wrote from this wording, and free the others that it stood in for."""
        memories = self.store.memories
        stranded: set[str] = set()
        links = self.store.provenance.derived_from(memory.id)
        for summary in memories.by_ids(link.item for link in links):
            if not summary.author.startswith(MODEL_PREFIX) or summary.status not in _IN_USE:
                continue
            sources = self._sources_of(summary)
            # An insight stands beside its sources, so one of them is always active.
            if all(source.status != MemoryStatus.ACTIVE for source in sources):
                stranded.update(source.id for source in sources)
            self.store.withdrawals.add(summary.id, summary.text)
            memories.update(summary.id, status=MemoryStatus.TRASHED)
        parts = [part for part in memories.by_ids(stranded) if part.status == MemoryStatus.MERGED]
        families = self.store.facts.claims.with_merged_sources(part.id for part in parts)
        still_held = {member for head, member in families if member != head}
        for part in parts:
            if part.id != memory.id and part.id not in still_held:
                memories.update(part.id, status=MemoryStatus.ACTIVE)

    def _sources_of(self, memory: Memory) -> list[Memory]:
        links = self.store.provenance.sources_of(memory.id)
        return self.store.memories.by_ids(link.source for link in links)

    def _retagged(self, memory: Memory, text: str) -> dict[str, Any]:
        """New tags, except where the user or a dream had changed the old ones."""
        old, new = vars(tag(memory.text)), vars(tag(text))
        return {name: value for name, value in new.items() if getattr(memory, name) == old[name]}

    def _already_said(self, memory: Memory) -> Memory | None:
        """The same words again. An event on another day is another event."""
        seqs = self.store.memory_words.holding_all(joined_terms(memory.text).split(), limit=20)
        for known in self.store.memories.by_seqs(seqs):
            same_occasion = memory.kind != "episodic" or known.at.date() == memory.at.date()
            is_same = known.text == memory.text and not known.speaker and same_occasion
            if is_same and not self.store.facts.outdated_memories([known.id]):
                return known
        return None
