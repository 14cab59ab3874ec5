"""Stores and changes the memories of one hemisphere, once they have been routed there."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from typing import Any

from bicameral.base.errors import UserError
from bicameral.base.ids import new_id
from bicameral.base.messages import Message, Phrase
from bicameral.intake.facts import knowledge, meaning
from bicameral.intake.facts.recipes import REMARKS
from bicameral.intake.instructions import add_instruction
from bicameral.intake.recipes import STATEMENTS
from bicameral.intake.tagging import labels_of, tags_of
from bicameral.memory.archive.turns import Turn, TurnStatus
from bicameral.memory.history.revisions import Revision
from bicameral.memory.memories.table import (
    IMPORT,
    MODEL_PREFIX,
    USER,
    Memory,
    MemoryStatus,
    joined_terms,
)
from bicameral.memory.store import Store
from bicameral.models.classifier.classifier import Scores
from bicameral.models.classifier.shelf import Classifiers, wording_scores

SAID = Phrase("intake.said", "You said it in a conversation.")
SAID_AGAIN = Phrase("intake.said_again", "You said it again.")
ADDED = Phrase("intake.added", "You added it.")
EDITED = Phrase("intake.edited", "You edited it.")
DELETED = Phrase("intake.deleted", "You moved it to the trash.")
RESTORED = Phrase("intake.restored", "You restored it.")

_IN_USE = (MemoryStatus.ACTIVE, MemoryStatus.MERGED)


class MemoryWriter:
    """Labels, stores and changes the memories of one hemisphere, with their facts and vectors.

    It does not route: the caller has already chosen the hemisphere. Each change is a revision that
    can be undone. Without an embedder the memory is stored all the same, and its vector stays
    pending. The safe writer is never handed the spicy store; the spicy one only reads
    `visible_safe`.
    """

    def __init__(
        self, store: Store, classifiers: Classifiers, visible_safe: Store | None = None
    ) -> None:
        self.store = store
        self.classifiers = classifiers
        self._embedder = classifiers.embedder
        self.visible_safe = visible_safe

    def compose(
        self, text: str, *, at: datetime | None = None, by_wording: bool = False, **fields: Any
    ) -> Memory:
        """A labelled memory, not stored yet. Its text is its own receipt unless one is given.

        `by_wording` waits for no model, as a transaction must not, and leaves labels to upkeep.
        """
        if by_wording:
            return self._composed(text, at, vars(tags_of(text, _quick_scores(text))) | fields)
        scores = self.classifiers.scores(STATEMENTS, text)
        said = self.store.clock.local(at or self.store.clock.now())
        labels = vars(tags_of(text, scores)) | labels_of(text, scores, said)
        return self._composed(text, at, labels | fields)

    def compose_again(self, said: Memory, at: datetime, fields: dict[str, Any]) -> Memory:
        """For a memory that arrives with its turn from the other hemisphere. Waits for no model."""
        kept = {name: getattr(said, name) for name in ("id", "context_turn", "context_role")}
        about = {"about": said.about} if said.context_role else {}
        return self.compose(said.text, at=at, by_wording=True, **(kept | about | fields))

    def add(
        self, memory: Memory, reason: Message, turn: Turn | None = None, *, in_bulk: bool = False
    ) -> Memory:
        """Store it with its facts, as one revision. Its vector is pending until `embed`.

        `in_bulk` leaves the facts to upkeep's reading by meaning, where there can be one.
        """
        revision = Revision(memory.batch, "add", memory.author, reason, after=memory.text)
        with self.store.revisions.record(revision):
            memory = self.store.memories.add(memory)
            if turn:
                self.store.provenance.link("memories", memory.id, "turns", turn.id)
            # An import waits in spicy whole, so safe does not hold its earlier lines yet.
            if memory.thread and memory.author != IMPORT and self.visible_safe:
                after = self.visible_safe.threads.last_seq(memory.thread)
                self.store.threads.place(memory.seq, after)
            if memory.status == MemoryStatus.ACTIVE and in_bulk and self._reads_by_meaning:
                knowledge.absorb_later(self.store, memory)
                add_instruction(self.store, memory)
            elif memory.status == MemoryStatus.ACTIVE:
                self.absorb(memory)
        return memory

    @property
    def _reads_by_meaning(self) -> bool:
        return self.classifiers.get(REMARKS) is not None

    def absorb(self, memory: Memory) -> None:
        """Draw facts and standing instructions from it; call inside a revision."""
        knowledge.absorb(self.store, memory, self.visible_safe)
        add_instruction(self.store, memory)

    def embed(self, memories: Sequence[Memory]) -> None:
        """At once if the embedder can; otherwise they stay pending and keywords find them."""
        with suppress(UserError):
            for memory in memories:
                vector = self._embedder.embed_one(memory.as_embedded)
                self.store.put_memory_vectors([memory], self._embedder.name, [vector])
                if not memory.time:
                    self.label(memory, self.classifiers.scores(STATEMENTS, memory.text))
                meaning.label(self.store, [memory.id], self.classifiers, self.visible_safe)

    def label(self, memory: Memory, scores: Scores) -> None:
        """Labels are bookkeeping, so they make no revision."""
        labels = labels_of(memory.text, scores, self.store.clock.local(memory.at))
        if memory.context_role:  # its own words do not say what it is about
            labels["about"] = memory.about
        if memory.is_unclaimed:
            labels |= {"whose": memory.whose, "about": ""}
        with self.store.db.transaction():
            if (now := self.store.memories.get(memory.id)) and now.text == memory.text:
                self.store.memories.update(memory.id, **labels)

    def demote(self, memory: Memory, revision: Revision, **columns: Any) -> None:
        """It leaves the browser, with its facts, and its words stay findable in the archive."""
        revision.before = (memory.text,)
        with self.store.revisions.record(revision):
            self.archive(memory, **columns)

    def archive(self, memory: Memory, **columns: Any) -> None:
        """The writes of `demote`; call inside a revision."""
        if not self._is_in_a_turn(memory):
            note = Turn(new_id(), memory.hemisphere, memory.at, memory.as_embedded)
            note = self.store.turns.add(replace(note, status=TurnStatus.STOPPED, document=True))
            self.store.provenance.link("memories", memory.id, "turns", note.id)
        knowledge.withdraw(self.store, memory)
        self.store.memories.update(memory.id, status=MemoryStatus.ARCHIVED, **columns)

    def reword(self, memory: Memory, text: str, revision: Revision) -> None:
        """A model's wording, which has passed the linter. The user's words stay as its receipt."""
        if not memory.by_hand:
            revision.before, revision.after = (memory.text,), text
            with self.store.revisions.record(revision):
                self.store.memories.update(memory.id, text=text, author=revision.author)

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
                time="",
                **self._retagged(memory, text),
            )
            edited = self.store.memories.get(memory.id) or edited
            if edited.status == MemoryStatus.ACTIVE:
                self.absorb(edited)
            self._withdraw_parts(memory)
        return edited

    def trash(self, memory: Memory, batch: str, revision: Revision | None = None) -> None:
        if memory.status == MemoryStatus.TRASHED:
            return
        revision = revision or Revision(batch, "delete", USER, DELETED())
        revision.before = (memory.text,)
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

    def _is_in_a_turn(self, memory: Memory) -> bool:
        sources = (link.source for link in self.store.provenance.sources_of(memory.id))
        words = memory.excerpt if memory.by_model else memory.text
        return any(words in turn.words for turn in self.store.turns.by_ids(sources))

    def _composed(self, text: str, at: datetime | None, fields: dict[str, Any]) -> Memory:
        now = self.store.clock.now()
        joined_terms(text)  # may load the Korean analyser, which no transaction should wait for
        defaults: dict[str, Any] = {"excerpt": text, "batch": new_id()}
        return Memory(text, self.store.hemisphere, at or now, now, **(defaults | fields))

    def _retagged(self, memory: Memory, text: str) -> dict[str, Any]:
        """The tags that the new wording changes, except where the user had set their own."""
        old, new = (vars(tags_of(words, _quick_scores(words))) for words in (memory.text, text))
        return {name: value for name, value in new.items() if getattr(memory, name) == old[name]}


def _quick_scores(text: str) -> Scores:
    return wording_scores(STATEMENTS, text)
