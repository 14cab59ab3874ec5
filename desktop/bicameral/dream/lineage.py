"""Where a memory came from, and how one comes to live on in another.

A dream never changes a memory's text: a rewrite is a new row. So the text of every memory that no
model wrote is original evidence, either as it was first said or as the user edited it.
"""

from collections.abc import Iterable, Sequence

from bicameral.memory.memories import MODEL_PREFIX, Memory, MemoryStatus
from bicameral.memory.provenance import Relation
from bicameral.memory.store import Store


def is_protected(memory: Memory) -> bool:
    return memory.by_hand or memory.pinned


def is_dreamt(memory: Memory) -> bool:
    return memory.author.startswith(MODEL_PREFIX)


def family(store: Store, memories: Iterable[Memory]) -> list[Memory]:
    """These and all that was merged into them."""
    pairs = store.facts.claims.with_merged_sources(memory.id for memory in memories)
    return store.memories.by_ids({member for _, member in pairs})


def made_from(store: Store, memory: Memory) -> list[Memory]:
    """The active memories that a model wrote from this one."""
    links = store.provenance.derived_from(memory.id)
    made = store.memories.by_ids(link.item for link in links if link.relation == Relation.SOURCE)
    return [m for m in made if is_dreamt(m) and m.status == MemoryStatus.ACTIVE]


def evidence(store: Store, memories: Iterable[Memory]) -> list[Memory]:
    """The originals behind these memories, oldest first. Deleted wording is never among them."""
    originals: dict[str, Memory] = {}
    queue, visited = list(memories), set()
    while queue:
        memory = queue.pop()
        if memory.id in visited or memory.status not in (MemoryStatus.ACTIVE, MemoryStatus.MERGED):
            continue
        visited.add(memory.id)
        if is_dreamt(memory):
            queue += store.memories.by_ids(s.source for s in store.provenance.sources_of(memory.id))
        else:
            originals[memory.id] = memory
    ordered = sorted(originals.values(), key=lambda memory: (memory.at, memory.seq))
    return list({memory.text: memory for memory in ordered}.values())


def absorb(store: Store, survivor: Memory, parts: Sequence[Memory]) -> None:
    """Call inside a revision. The survivor takes over the parts' sources, links and insights."""
    # Every source is linked directly, so that editing or deleting the survivor reaches them all.
    for source in family(store, parts):
        store.provenance.link("memories", survivor.id, "memories", source.id)
    ids = [part.id for part in parts]
    for part in parts:
        for insight in made_from(store, part):
            if insight.id != survivor.id:
                store.provenance.link("memories", insight.id, "memories", survivor.id)
        store.memories.update(part.id, status=MemoryStatus.MERGED)
    for _, related in store.memories.links_of(ids):
        if related != survivor.id and related not in ids:
            store.memories.link(survivor.id, related)
    store.memories.update(survivor.id, importance=max(m.importance for m in (survivor, *parts)))
