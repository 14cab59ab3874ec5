"""Where a memory came from, and how one comes to live on in another.

A refinement is a new row, and a reworded fragment takes the model as its author. So the text
of every memory that no model wrote is original evidence, as first said or as the user edited it.
"""

from collections.abc import Iterable, Sequence

from bicameral.dream.comparing.occasions import is_event
from bicameral.memory.history.revisions import RevisionStatus
from bicameral.memory.memories.table import MODEL_PREFIX, USER, Memory, MemoryStatus
from bicameral.memory.store import Store

_LABELS = ("importance", "kind", "category")


def is_protected(memory: Memory) -> bool:
    return memory.by_hand or memory.pinned


def is_dreamt(memory: Memory) -> bool:
    return memory.author.startswith(MODEL_PREFIX)


def labels_by_hand(store: Store, memory: Memory) -> dict[str, object]:
    """Those of its importance, kind and category that the user set."""
    return {
        name: getattr(memory, name)
        for revision in store.revisions.of_item(memory.id)
        if (revision.author, revision.action) == (USER, "label")
        and revision.status == RevisionStatus.APPLIED
        for change in revision.changes
        for name in _LABELS
        if name in (change.after or {})
    }


def family(store: Store, memories: Iterable[Memory]) -> list[Memory]:
    """These and all that was merged into them."""
    pairs = store.facts.claims.with_merged_sources(memory.id for memory in memories)
    return store.memories.by_ids({member for _, member in pairs})


def supports_another(store: Store, memory: Memory) -> bool:
    """Whether an insight stands on it. Merged away, it would be deleted along with that insight."""
    return any(link.item_table == "memories" for link in store.provenance.derived_from(memory.id))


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
    # The same event on another day is further evidence; the same state is not.
    return list({(m.text, is_event(m) and m.at.date()): m for m in ordered}.values())


def absorb(store: Store, survivor: Memory, parts: Sequence[Memory]) -> None:
    """Call inside a revision. The survivor takes over the parts' sources and links."""
    # Every source is linked directly, so that editing or deleting the survivor reaches them all.
    for source in family(store, parts):
        store.provenance.link("memories", survivor.id, "memories", source.id)
    ids = [part.id for part in parts]
    for part in parts:
        store.memories.update(part.id, status=MemoryStatus.MERGED)
    for _, related in store.memories.links_of(ids):
        if related != survivor.id and related not in ids:
            store.memories.link(survivor.id, related)
    if not is_protected(survivor) and "importance" not in labels_by_hand(store, survivor):
        store.memories.update(survivor.id, importance=max(m.importance for m in (survivor, *parts)))


def may_give_way(store: Store, part: Memory, survivor: Memory | None = None) -> bool:
    """Whether it can live on in the survivor, or in a model's text, with nothing of it lost."""
    kept = labels_by_hand(store, survivor) if survivor else {}
    loses_a_label = not labels_by_hand(store, part).items() <= kept.items()
    is_chosen = is_protected(part) or bool(part.about_choice)
    return not (is_chosen or loses_a_label or supports_another(store, part))
