"""Gathers all that is known about one memory, for its owner: nothing here is redacted."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from bicameral.base.hemisphere import Hemisphere
from bicameral.memory.archive.quotations import with_context
from bicameral.memory.archive.turns import Turn
from bicameral.memory.facts.fact import Fact
from bicameral.memory.history.provenance import Relation
from bicameral.memory.history.revisions import Revision, RevisionStatus
from bicameral.memory.memories.table import RULE, Memory, MemoryStatus
from bicameral.memory.store import Store

MOST_ANCESTORS = 50


@dataclass(frozen=True)
class Receipt:
    text: str
    at: datetime
    memory: Memory  # the one that was made from it
    turn: Turn | None = None  # None for an excerpt of a file, or what was typed in by hand


@dataclass(frozen=True)
class MemoryDossier:
    memory: Memory
    receipts: tuple[Receipt, ...]
    ancestors: tuple[Memory, ...]  # what it was merged or summarised from, nearest first
    holder: Memory | None  # what it was merged into
    facts: tuple[Fact, ...]
    history: tuple[Revision, ...]  # newest first
    times_recalled: int
    outdated: bool  # so it is recalled only for questions about the past


def dossier_of(memory: Memory, stores: Sequence[Store]) -> MemoryDossier:
    """A safe memory's dossier is read from safe alone."""
    own = next(store for store in stores if store.hemisphere == memory.hemisphere)
    visible = [own] if memory.hemisphere == Hemisphere.SAFE else stores
    ancestors = _ancestors(memory, visible)
    receipts = {
        receipt.turn.id if receipt.turn else receipt.text: receipt
        for member in (memory, *ancestors)
        for receipt in _receipts(member, visible)
    }
    happened = (RevisionStatus.APPLIED, RevisionStatus.REVERTED)
    return MemoryDossier(
        with_context([memory], visible)[0],
        tuple(sorted(receipts.values(), key=lambda receipt: receipt.at)),
        tuple(ancestors),
        _holder(memory, own),
        tuple(own.facts.for_memories([memory.id])),
        tuple(r for r in reversed(own.revisions.of_item(memory.id)) if r.status in happened),
        own.memories.times_recalled(memory.id),
        bool(own.facts.outdated_memories([memory.id])),
    )


def _sources(memory: Memory, stores: Sequence[Store], table: str) -> list[str]:
    return [
        link.source
        for store in stores
        for link in store.provenance.sources_of(memory.id)
        if link.source_table == table and link.relation == Relation.SOURCE
    ]


def _ancestors(memory: Memory, stores: Sequence[Store]) -> list[Memory]:
    found, queue = {memory.id: memory}, [memory]
    while queue and len(found) <= MOST_ANCESTORS:
        ids = [id for id in _sources(queue.pop(0), stores, "memories") if id not in found]
        parents = [parent for store in stores for parent in store.memories.by_ids(ids)]
        found |= {parent.id: parent for parent in parents}
        queue += parents
    return list(found.values())[1 : MOST_ANCESTORS + 1]


def _receipts(memory: Memory, stores: Sequence[Store]) -> list[Receipt]:
    ids = _sources(memory, stores, "turns")
    if turns := [turn for store in stores for turn in store.turns.by_ids(ids)]:
        return [Receipt(turn.words, turn.at, memory, turn) for turn in turns]
    is_own_words = bool(memory.origin) or memory.author == RULE
    is_derived = bool(_sources(memory, stores, "memories")) and not is_own_words
    if is_derived or not memory.excerpt:
        return []
    return [Receipt(memory.excerpt, memory.at, memory)]


def _holder(memory: Memory, store: Store) -> Memory | None:
    if memory.status != MemoryStatus.MERGED:
        return None
    return store.memories.get(store.facts.claims.holders([memory.id]).get(memory.id, ""))
