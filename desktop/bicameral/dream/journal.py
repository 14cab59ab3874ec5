"""Writes one dream of one hemisphere, or on a dry run only lists what it would write."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

from bicameral.base.messages import Message
from bicameral.dream.changes import DREAM, Action, DreamChange, sources_of
from bicameral.memory.history.dream_records import DreamRecords
from bicameral.memory.history.revisions import Revision, RevisionStatus
from bicameral.memory.memories.table import Memory, MemoryStatus
from bicameral.memory.store import Store

_TAKES_ITS_SOURCES = (Action.MERGE, Action.REFINE, Action.PRUNE)


class Journal:
    def __init__(self, store: Store, dream: str, *, dry_run: bool) -> None:
        self.store = store
        self.records = DreamRecords(store)
        self.dream = dream
        self.dry_run = dry_run
        self.changes: list[DreamChange] = []
        self._gone: set[str] = set()  # what a dry run would have merged or pruned by now
        self._planned: dict[str, list[Revision]] = {}

    def draft(
        self, action: Action, reason: Message, sources: Sequence[Memory], after: str, **details: Any
    ) -> Revision:
        before = tuple(memory.text for memory in sources)
        details["sources"] = [memory.id for memory in sources]
        return Revision(self.dream, action, DREAM, reason, before, after, details=details)

    def propose(
        self, action: Action, reason: Message, sources: Sequence[Memory], after: str, **details: Any
    ) -> bool:
        """Nothing is changed until the user accepts it: see `carrying_out`."""
        revision = self.draft(action, reason, sources, after, **details)
        revision.status = RevisionStatus.PROPOSED
        return self.commit(revision, sources, lambda: self.tie_to_its_turn(revision))

    def tie_to_its_turn(self, proposal: Revision) -> None:
        """Its one recorded write names the turn that it quotes, so it goes when that turn does."""
        if turn := proposal.details.get("turn"):
            self.store.provenance.link("memories", proposal.details["result"], "turns", turn)

    def commit(
        self, revision: Revision, seen: Sequence[Memory], write: Callable[[], object]
    ) -> bool:
        """Does nothing if one of the `seen` memories has changed since the dream read it."""
        with self.store.db.transaction():
            if list(map(_state, self.current(seen))) != list(map(_state, seen)):
                return False
            if self.dry_run:
                self._plan(revision)
            else:
                self.records.open(self.dream)
                about = [memory.id for memory in seen]
                about += filter(None, [revision.details.get("turn")])
                with self.store.revisions.record(revision, about):
                    write()
                if not revision.seq:
                    return False
        self.changes.append(DreamChange(self.store.hemisphere, revision, self.dry_run))
        return True

    def current(self, memories: Iterable[Memory]) -> list[Memory]:
        """As they are now, in the same order, without those that are gone."""
        ids = [memory.id for memory in memories if memory.id not in self._gone]
        found = {memory.id: memory for memory in self.store.memories.by_ids(ids)}
        return [found[id] for id in ids if id in found]

    def active(self, memories: Iterable[Memory]) -> list[Memory]:
        """The same, of those that a dream may work on."""
        active = [m for m in self.current(memories) if m.status == MemoryStatus.ACTIVE]
        held = self.records.held_for_import(memory.id for memory in active)
        return [memory for memory in active if memory.id not in held]

    def open_to_proposals(self, memories: Iterable[Memory]) -> list[Memory]:
        """The same, less those that are held back or that a waiting proposal would take away."""
        active = self.active(memories)
        held = self.store.withheld.among(memory.id for memory in active)
        return [m for m in active if m.id not in held and not self.waits_to_leave(m)]

    def waits_to_leave(self, memory: Memory) -> bool:
        return any(
            r.status == RevisionStatus.PROPOSED and r.details.get("result") != memory.id
            for r in self.history(memory, Action.JUNK, Action.OVER, Action.MERGE)
        )

    def history(self, memory: Memory, *actions: Action) -> list[Revision]:
        planned = [r for r in self._planned.get(memory.id, ()) if r.action in actions]
        return self.records.history(memory.id, actions) + planned

    def kept_apart_from(self, memory: Memory) -> set[str]:
        """The memories whose merge with this one the user rejected or reverted."""
        return {
            id
            for revision in self.history(memory, Action.MERGE)
            if revision.status in (RevisionStatus.REVERTED, RevisionStatus.REJECTED)
            for id in sources_of(revision)
        }

    def note(self, key: str, value: object) -> None:
        """Remember how far the work has come."""
        if not self.dry_run and self.store.state.get(key) != value:
            self.store.state.set(key, value)

    def _plan(self, revision: Revision) -> None:
        revision.at = self.store.clock.now()
        for id in sources_of(revision):
            self._planned.setdefault(id, []).append(revision)
        if revision.action in _TAKES_ITS_SOURCES and revision.status == RevisionStatus.APPLIED:
            self._gone.update(set(sources_of(revision)) - {revision.details.get("result")})


def _state(memory: Memory) -> Memory:
    """Less the flags that background work sets."""
    return replace(memory, consolidated=False, mined=False, reviewed=False)
