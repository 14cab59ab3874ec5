"""Chooses the groups of memories that a model is shown. How often one is recalled plays no part."""

from collections.abc import Sequence

from bicameral.dream import lineage
from bicameral.dream.changes import Action, sources_of
from bicameral.dream.comparing.neighbours import Neighbour, terms_of
from bicameral.dream.comparing.occasions import is_event, may_share_a_memory
from bicameral.dream.journal import Journal
from bicameral.intake.facts.knowledge import is_first_hand
from bicameral.language.analysis import analyse
from bicameral.memory.history.revisions import Revision, RevisionStatus
from bicameral.memory.memories.table import Kind, Memory, MemoryStatus

LEAST_COSINE = 0.5
LONGEST_MEMORY = 400  # characters
MOST_REFINED = 4
MOST_ORIGINALS = 6  # behind one refined memory, however many dreams built it
LEAST_OCCASIONS = 3
MOST_OCCASIONS = 6


def to_refine(
    journal: Journal, seed: Memory, near: Sequence[Neighbour], author: str
) -> list[Memory]:
    """Memories on the seed's subject that one memory could replace; empty if there are none."""
    if not _may_be_replaced(journal, seed):
        return []
    cluster, tried = [seed], _tried_with(journal, seed, author)
    for other in _on_its_subject(journal, seed, near):
        fits = (
            other.id not in tried
            and all(may_share_a_memory(other, member) for member in cluster)
            and _may_be_replaced(journal, other)
            and len(lineage.evidence(journal.store, [*cluster, other])) <= MOST_ORIGINALS
        )
        if fits and len(cluster) < MOST_REFINED:
            cluster.append(other)
            tried |= _tried_with(journal, other, author)
    return _in_order(cluster) if len(cluster) > 1 else []


def to_abstract(
    journal: Journal, seed: Memory, near: Sequence[Neighbour], author: str
) -> list[Memory]:
    """Events like the seed, one a day, that no insight has used; empty below three days."""

    def is_unused_event(memory: Memory) -> bool:
        earlier = journal.history(memory, Action.INSIGHT)
        is_used = any(_stands_in_the_way(revision, author) for revision in earlier)
        return is_event(memory) and is_first_hand(memory) and _is_fit(memory) and not is_used

    if not is_unused_event(seed):
        return []
    by_day = {seed.at.date(): seed}
    for other in _on_its_subject(journal, seed, near):
        has_room = len(by_day) < MOST_OCCASIONS
        if has_room and other.speaker == seed.speaker and is_unused_event(other):
            by_day.setdefault(other.at.date(), other)
    return _in_order(list(by_day.values())) if len(by_day) >= LEAST_OCCASIONS else []


def _on_its_subject(journal: Journal, seed: Memory, near: Sequence[Neighbour]) -> list[Memory]:
    close = (n.memory for n in near if n.cosine >= LEAST_COSINE)
    return journal.active(other for other in close if terms_of(other) & terms_of(seed))


def _is_fit(memory: Memory) -> bool:
    return len(memory.text) <= LONGEST_MEMORY and not analyse(memory.text).leans


def _may_be_replaced(journal: Journal, memory: Memory) -> bool:
    store = journal.store
    if memory.kind == Kind.PROCEDURAL or not (
        _is_fit(memory) and lineage.may_give_way(store, memory)
    ):
        return False
    if lineage.is_dreamt(memory):
        originals = lineage.evidence(store, [memory])
        is_refinement = originals and all(m.status == MemoryStatus.MERGED for m in originals)
        if not is_refinement or journal.history(memory, Action.INSIGHT):
            return False
    elif not is_first_hand(memory):
        return False
    waits = any(r.status == RevisionStatus.PROPOSED for r in journal.history(memory, Action.REFINE))
    is_rule = journal.records.holds_rule(m.id for m in lineage.family(store, [memory]))
    return not (
        waits
        or is_rule
        or journal.waits_to_leave(memory)
        or store.facts.outdated_memories([memory.id])
    )


def _tried_with(journal: Journal, memory: Memory, author: str) -> set[str]:
    earlier = journal.history(memory, Action.REFINE)
    refused = [r for r in earlier if r.status != RevisionStatus.APPLIED]
    together = {id for r in refused if _stands_in_the_way(r, author) for id in sources_of(r)}
    return together | journal.kept_apart_from(memory)


def _stands_in_the_way(revision: Revision, author: str) -> bool:
    """What the linter refused from one model, another may try. What the user refused, none may."""
    return revision.author == author or not revision.details["verdict"]["reasons"]


def _in_order(memories: list[Memory]) -> list[Memory]:
    return sorted(memories, key=lambda memory: (memory.at, memory.seq))
