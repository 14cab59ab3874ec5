"""Inserts approved items into safe as if they, and nothing else, had just been imported."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import TypeAlias

from bicameral.base.hemisphere import Hemisphere
from bicameral.base.messages import Phrase
from bicameral.base.progress import Progress, Work, finish
from bicameral.intake.archiving import cut_pending
from bicameral.intake.facts.knowledge import read_again
from bicameral.intake.memory_writer import MemoryWriter
from bicameral.memory.archive.turns import Turn
from bicameral.memory.facts.claims import Claim
from bicameral.memory.imports import ImportItem, Imports, ImportState
from bicameral.memory.memories import portable
from bicameral.memory.memories.table import Memory
from bicameral.memory.sheet import DEFAULT_CAP
from bicameral.memory.tasks import Task
from bicameral.transfer.candidates import ReleaseCandidate, breaks_a_rule, candidate_for, said_in
from bicameral.transfer.releasing.vectors import carried_vector, put_vectors
from bicameral.transfer.storing import arrival, versions
from bicameral.transfer.storing.storer import analyse
from bicameral.vault.database import Row
from bicameral.wall.router import Router

CHUNK = 24  # items to a transaction; their analysis must fit the caches

RELEASING = Phrase("import.releasing", "Releasing to Safe")

# While it is held no erase or move runs; afterwards spicy gives up the ids that safe has got.
Admitting: TypeAlias = Callable[[Iterable[Sequence[str]]], AbstractContextManager[None]]
_Insert: TypeAlias = Callable[[], object]


class Releaser:
    def __init__(
        self,
        batch: str,
        writers: tuple[MemoryWriter, MemoryWriter],
        imports: Imports,
        router: Router,
        moving_to_safe: Admitting,
    ) -> None:
        self._batch = batch
        self._writer = writers[0]
        self._safe, self._spicy = (writer.store for writer in writers)
        self._imports = imports
        self._router = router
        self._moving_to_safe = moving_to_safe

    def run(self) -> Work[None]:
        done, total = 0, self._imports.size(self._batch, ImportState.APPROVED)
        following = self._imports.items(self._batch, ImportState.FOLLOWING)
        for item in following if total else ():
            if item.table == "state":
                self._set_cap(item.extras["cap"])
        while items := self._imports.items(self._batch, ImportState.APPROVED, CHUNK):
            yield Progress(RELEASING(), done, total)
            self._release(items)
            done += len(items)
        with self._moving_to_safe(()):
            versions.retire_in_safe(self._writer, self._spicy, self._batch)
        for item in following:
            if item.table in ("claims", "sheet_lines"):
                self._release_with_its_fact(item)
        self._imports.set_state((item.id for item in following), ImportState.SETTLED)
        for item in self._imports.items(self._batch, ImportState.PRIVATE):
            if item.table == "conversations":
                self._spicy.rows.update("conversations", item.id, private=True)
            elif item.table == "memories" and total:
                self._read_against_safe(item.id)
                yield Progress(RELEASING(), total, total)

    def _read_against_safe(self, id: str) -> None:
        """A private memory that overruled a released one must now shadow it instead."""
        spicy = self._spicy
        memory = spicy.memories.get(id)
        if memory and spicy.facts.claims.of_memories([id]):
            with spicy.db.transaction():
                if spicy.memories.get(id) == memory:
                    read_again(spicy, memory, self._safe)

    def _release(self, items: list[ImportItem]) -> None:
        """After a crash, spicy has given up what arrived, and the rest is tried again."""
        with self._moving_to_safe(self._groups(items)):
            ready: list[_Insert] = []
            vectors, embedder = [], self._writer.classifiers.embedder.name
            for item in items:
                candidate = candidate_for(self._spicy, item)
                if candidate and (prepared := self._prepare(candidate)):
                    ready.append(prepared)
                    if (vector := carried_vector(self._spicy, embedder, candidate)) is not None:
                        vectors.append((candidate, vector))
                elif candidate:
                    made = said_in(self._spicy, candidate.turn) if candidate.turn else []
                    self._imports.set_state([item.id, *(m.id for m in made)], ImportState.PRIVATE)
            with self._safe.db.transaction():
                for insert in ready:
                    insert()
                if vectors:
                    finish(cut_pending(self._safe, most=len(ready)))
                    put_vectors(self._safe, embedder, vectors)
        arrived = [item.id for item in items if self._safe.rows.get(item.table, item.id)]
        with self._spicy.db.transaction():
            waiting = [i.id for i in items if self._imports.state_of(i.id) is ImportState.APPROVED]
            self._imports.set_state(waiting, ImportState.SETTLED)
            self._imports.count(self._batch, {"released": len(arrived)})

    def _groups(self, items: list[ImportItem]) -> list[list[str]]:
        groups: dict[str, list[str]] = defaultdict(list)
        for item in items:
            turn = self._spicy.turns.get(item.id)
            ids = groups[turn.conversation if turn else ""]
            ids.append(item.id)
            if turn and not item.extras.get("saved"):
                ids += [memory.id for memory in said_in(self._spicy, turn)]
        return list(groups.values())

    def _prepare(self, candidate: ReleaseCandidate) -> _Insert | None:
        """None if it has changed since it was routed, or a private word added since is in it."""
        if breaks_a_rule(self._router, candidate.all_words):
            return None
        if candidate.turn:
            return self._prepare_turn(candidate, candidate.turn)
        if candidate.memory is None:
            task = self._spicy.tasks.get(candidate.item.id)
            is_edited = bool(self._spicy.revisions.of_item(candidate.item.id))
            if not task or (is_edited and self._router.route(task.text).private):
                return None
            return partial(self._insert_task, task, candidate.item)
        if copy := self._as_imported(candidate.memory):
            analyse(copy)
            return partial(self._insert_memory, copy, candidate.item)
        return None

    def _as_imported(self, memory: Memory) -> Memory | None:
        """Its row as the file gave it, without whatever spicy has done to its tags since."""
        inserted = (
            change.after
            for revision in self._spicy.revisions.of_item(memory.id)
            for change in revision.changes
            if revision.batch == self._batch and change.id == memory.id and change.before is None
        )
        row = next(inserted, None)
        if not row or any(row[n] != getattr(memory, n) for n in ("text", "heading", "status")):
            return None
        fresh: Row = {
            "at": datetime.fromisoformat(row["at"]),
            "entered_at": self._safe.clock.now(),
            "pinned": memory.pinned,
            "speaker": memory.speaker,  # the user may since have said that it is theirs
        }
        return Memory(hemisphere=Hemisphere.SAFE, **(row | fresh))

    def _prepare_turn(self, candidate: ReleaseCandidate, turn: Turn) -> _Insert | None:
        """A turn stays if the user has withdrawn, erased or replaced any of its words."""
        spicy = self._spicy
        made = [link.item for link in spicy.provenance.derived_from(turn.id)]
        if (
            turn.error
            or any(map(spicy.withdrawals.any_for, made))
            or turn.id in spicy.turns.superseded(turn.conversation)
            or (not candidate.was_safe and self._imports.comes_after_private(turn))
        ):
            return None
        bare = replace(turn, hemisphere=Hemisphere.SAFE, follows="", seq=0)
        if candidate.item.extras.get("saved"):
            return partial(arrival.add_turn, self._safe, bare)
        if turn.document:
            stated = [self._as_imported(memory) for memory in said_in(spicy, turn)]
            for copy in filter(None, stated):
                analyse(copy)
            # A memory that has left it for safe has gone in the user's own wording.
            is_whole = all(stated) and not self._safe.memories.by_ids(made)
            return partial(self._insert_piece, bare, [*filter(None, stated)]) if is_whole else None
        # Words that an earlier turn said too have gone to safe with that one.
        released = [m for m in self._safe.memories.by_ids(made) if m.batch == self._batch]
        waiting, origin = said_in(spicy, turn), candidate.item.extras["origin"]
        originals = sorted([*released, *waiting], key=lambda m: turn.text.find(m.excerpt))
        copies = [
            arrival.statement(self._writer, memory, bare, origin)
            for memory in originals
            if memory.text in turn.text and self._safe_or_unchanged(memory)
        ]
        for copy in copies:
            analyse(copy)
        return partial(self._insert_turn, bare, copies)

    def _safe_or_unchanged(self, memory: Memory) -> bool:
        return memory.hemisphere is Hemisphere.SAFE or self._as_imported(memory) is not None

    def _insert_piece(self, turn: Turn, memories: list[Memory]) -> None:
        turn = arrival.add_turn(self._safe, turn)
        for memory in memories:
            self._writer.add(memory, arrival.IMPORTED(), turn, in_bulk=True)

    def _insert_turn(self, turn: Turn, memories: list[Memory]) -> None:
        turn = arrival.add_turn(self._safe, turn)
        for memory in memories:
            if known := self._safe.memories.get(memory.id):
                arrival.say_again(self._writer, known, turn)
            else:
                self._writer.add(memory, arrival.SAID(), turn)

    def _insert_memory(self, memory: Memory, item: ImportItem) -> None:
        if not item.extras.get("saved"):
            self._writer.add(memory, arrival.IMPORTED(), in_bulk=True)
            return
        arrival.add_saved(self._writer, memory, item.extras)
        for link in self._spicy.provenance.derived_from(memory.id):  # from items that came earlier
            is_plain = link.item_table in ("memories", "turns")
            row = self._safe.rows.get(link.item_table, link.item) if is_plain else None
            if row and row["batch"] == self._batch:
                self._safe.provenance.link(**vars(link))

    def _insert_task(self, task: Task, item: ImportItem) -> None:
        conversation = task.conversation if self._safe.turns.last(task.conversation) else ""
        self._safe.tasks.add(replace(task, hemisphere=Hemisphere.SAFE, conversation=conversation))
        portable.link_sources(self._safe, "tasks", task.id, item.extras.get("sources", ()))

    def _set_cap(self, cap: int) -> None:
        if self._safe.sheet.cap == DEFAULT_CAP and self._safe.sheet.used() <= cap:
            self._safe.sheet.set_cap(cap)

    def _release_with_its_fact(self, item: ImportItem) -> None:
        """A verdict or a pointer goes only if safe now has the fact that it is about."""
        safe, spicy = self._safe, self._spicy
        with self._moving_to_safe(()):
            if item.table == "sheet_lines":
                row = spicy.rows.get(item.table, item.id)
                if row and portable.points(safe, row):
                    if not safe.rows.get(item.table, item.id):
                        portable.add_pointer(safe, row)
                    spicy.sheet.remove(item.id)
                return
            for claim in spicy.facts.claims.where("id = ?", (item.id,)):
                self._release_verdict(claim)

    def _release_verdict(self, claim: Claim) -> None:
        if not portable.is_grounded(self._safe, claim):
            return
        if not portable.has_claim(self._safe, vars(claim)):
            copy = portable.add_claim(self._safe, vars(claim))
            self._imports.add_item(self._batch, "claims", copy.id, ImportState.SETTLED, {})
        self._spicy.facts.claims.remove(claim.id)
