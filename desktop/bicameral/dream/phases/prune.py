"""Moves what is unimportant and long untouched to the trash."""

from datetime import timedelta
from functools import partial

from bicameral.base.messages import Phrase
from bicameral.base.progress import Progress, Work
from bicameral.dream import lineage
from bicameral.dream.changes import Action
from bicameral.dream.journal import Journal
from bicameral.intake.tagging import INSTRUCTIONS
from bicameral.language.words import index_terms, proper_names
from bicameral.memory.memories.table import NEUTRAL_IMPORTANCE, USER, Kind, Memory, MemoryStatus

UNIMPORTANT = 3
_DONE_UNTIL = "dream.pruned_until"

PRUNING = Phrase("dream.pruning", "Pruning")
PRUNED = Phrase(
    "dream.pruned",
    "Of importance {importance}, and not recalled or changed since {day}. It is in the trash.",
)


def prune(journal: Journal, days: int) -> Work[None]:
    if not days:
        return
    store = journal.store
    cutoff = (store.clock.now() - timedelta(days=days)).date().isoformat()
    since = store.state.get(_DONE_UNTIL, "")
    aged = journal.records.touched_between(since, cutoff, NEUTRAL_IMPORTANCE)
    for done, id in enumerate(aged):
        yield Progress(PRUNING(), done, len(aged))
        for memory in journal.active(store.memories.by_ids([id])):
            if _is_unimportant(memory):
                _prune_if_unneeded(journal, memory, cutoff)
    journal.note(_DONE_UNTIL, cutoff)


def _is_unimportant(memory: Memory) -> bool:
    """Most memories are neutral; of those, only a passing event with no name or number is."""
    if memory.importance <= UNIMPORTANT:
        return True
    if memory.importance > NEUTRAL_IMPORTANCE or memory.kind != Kind.EPISODIC:
        return False
    return not proper_names(memory.text) and not any(map(str.isdigit, index_terms(memory.text)))


def _is_dispensable(journal: Journal, memory: Memory, family: list[Memory]) -> bool:
    """A low rating from the user settles it. Otherwise all that it holds must be unimportant."""
    if labels := lineage.labels_by_hand(journal.store, memory):
        return "importance" in labels and memory.importance <= UNIMPORTANT
    return all(map(_is_unimportant, family))


def _prune_if_unneeded(journal: Journal, memory: Memory, cutoff: str) -> None:
    store = journal.store
    family = lineage.family(store, [memory])
    ids = [member.id for member in family]
    day = journal.records.last_touched(ids, ignoring=[Action.LINK, Action.MERGE])
    is_needed = (
        day >= cutoff
        or any(lineage.is_protected(m) or m.author == USER for m in family)
        or not _is_dispensable(journal, memory, family)
        or memory.category == INSTRUCTIONS
        or journal.records.holds_rule(ids)
        or store.facts.claims.of_memories(ids)  # it states a fact, or is what retired one
        or lineage.supports_another(store, memory)
        or journal.history(memory, Action.PRUNE)  # the user brought it back
    )
    if not is_needed:
        reason = PRUNED(importance=memory.importance, day=day)
        trash = partial(store.memories.update, memory.id, status=MemoryStatus.TRASHED)
        journal.commit(journal.draft(Action.PRUNE, reason, [memory], ""), [memory], trash)
