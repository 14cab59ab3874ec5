"""Accepting, rejecting and reverting the changes of one hemisphere's dreams."""

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.dream.changes import Action, sources_of
from bicameral.dream.junk import is_vouched_for
from bicameral.dream.lineage import is_protected, labels_by_hand, may_give_way
from bicameral.dream.phases.notice import may_keep
from bicameral.dream.reviewing.carrying_out import DONE_ON_ACCEPT, carry_out
from bicameral.intake.memory_writer import MemoryWriter
from bicameral.memory.history.dream_records import DreamRecords
from bicameral.memory.history.revisions import Revision, RevisionConflict, RevisionStatus
from bicameral.memory.memories.table import MemoryStatus
from bicameral.memory.store import Store

NOT_WAITING = Phrase(
    "dream.not_waiting", "That change is not waiting for review; nothing was done."
)
OUTDATED = Phrase(
    "dream.outdated",
    "A memory behind this proposal has changed since, so the proposal was dropped.",
)
EDITED_SINCE = Phrase(
    "dream.edited_since",
    "A memory in this change was edited since. Reverting brings the originals back, and keeps "
    "any wording of yours.",
)
BUILT_UPON = Phrase(
    "dream.built_upon", "A later change builds on this one, and would be reverted with it."
)


def lapse_outdated(store: Store) -> None:
    records = DreamRecords(store)
    for revision in records.waiting():
        if is_outdated(store, revision) or _is_settled(store, revision):
            records.set_status(revision.id, RevisionStatus.REJECTED)


def accept(writer: MemoryWriter, id: str, text: str | None = None) -> None:
    """With `text`, already routed, the memory is the user's edit of the proposal."""
    store = writer.store
    with store.db.transaction():
        revision = store.revisions.get(id)
        if revision is None or revision.status != RevisionStatus.PROPOSED:
            raise UserError(NOT_WAITING())
        has_lapsed = is_outdated(store, revision)
        if has_lapsed:
            store.revisions.revert(id)
        else:
            if revision.action in DONE_ON_ACCEPT:
                carry_out(writer, revision)
            else:
                store.revisions.apply(id)
            made = store.memories.get(revision.details.get("result", ""))
            if made and text and text != made.text:
                writer.edit(made, text, revision.batch)
    if has_lapsed:
        raise UserError(OUTDATED())
    writer.embed(store.memories.by_ids([revision.details.get("result", "")]))


def reject(writer: MemoryWriter, id: str) -> None:
    """A memory that was wrongly called junk teaches that its like is worth keeping."""
    store = writer.store
    with store.db.transaction():
        revision = store.revisions.get(id)
        if revision is None or revision.status != RevisionStatus.PROPOSED:
            raise UserError(NOT_WAITING())
        if revision.action == Action.JUNK and not is_outdated(store, revision):
            store.memories.update(sources_of(revision)[0], lesson=1)
        store.revisions.revert(id)


def revert(writer: MemoryWriter, id: str, *, force: bool) -> None:
    """Exactly, or else RevisionConflict. A proposal is rejected."""
    store = writer.store
    with store.db.transaction():
        revision = store.revisions.get(id)
        if revision is None or revision.status != RevisionStatus.APPLIED:
            store.revisions.revert(id)
            return
        for later in reversed(_built_upon(store, revision)):
            if not force:
                raise RevisionConflict(BUILT_UPON())
            revert(writer, later.id, force=True)
        try:
            store.revisions.revert(id)
        except RevisionConflict:
            if not force:
                raise RevisionConflict(EDITED_SINCE()) from None
            _revert_around_edits(writer, revision)


def revert_dream(writer: MemoryWriter, dream: str, *, force: bool) -> None:
    store = writer.store
    with store.db.transaction():
        for revision in reversed(store.revisions.in_batch(dream)):
            revert(writer, revision.id, force=force)
        DreamRecords(store).unconsolidate(dream)


def restore_originals(writer: MemoryWriter, id: str) -> None:
    store = writer.store
    with store.db.transaction():
        revision = store.revisions.get(id)
        revert(writer, id, force=True)
        if revision and revision.action == Action.REFINE:
            for source in sources_of(revision):
                for earlier in DreamRecords(store).history(source, [Action.REFINE]):
                    if earlier.details["result"] == source:
                        restore_originals(writer, earlier.id)


def is_outdated(store: Store, revision: Revision) -> bool:
    sources = [store.memories.get(id) for id in sources_of(revision)]
    active = [memory for memory in sources if memory and memory.status == MemoryStatus.ACTIVE]
    if len(active) < len(sources):
        return True
    if revision.action == Action.MISSED:
        return not may_keep(store, revision.details["turn"], revision.after)
    if revision.action in DONE_ON_ACCEPT and store.withheld.among(sources_of(revision)):
        return True
    if revision.action == Action.RECONCILE:
        edits = [r for m in active for r in store.revisions.of_item(m.id) if r.action == "edit"]
        return any(edit.seq > revision.seq > 0 for edit in edits)
    if tuple(memory.text for memory in active) != revision.before:
        return True
    if revision.action in (Action.JUNK, Action.OVER):
        return is_vouched_for(store, active[0])
    if revision.action == Action.REWORD:
        return is_protected(active[0]) or active[0].context_turn != revision.details["turn"]
    survivor = next((m for m in active if m.id == revision.details.get("result")), None)
    replaced = active if revision.action in (Action.REFINE, Action.MERGE) else ()
    return not all(m is survivor or may_give_way(store, m, survivor) for m in replaced)


def _is_settled(store: Store, revision: Revision) -> bool:
    """Whether the fact that it asks about was confirmed or retired elsewhere."""
    id, status = revision.details.get("fact", (None, None))
    return id is not None and getattr(store.facts.get(id), "status", None) != status


def _built_upon(store: Store, revision: Revision) -> list[Revision]:
    """Later changes that folded this one's result into another memory, or that need its row."""
    result = revision.details.get("result")
    if result is None:
        return []
    is_new_row = revision.action not in (Action.MERGE, Action.REWORD)
    return [
        later
        for later in DreamRecords(store).history(result, Action)
        if later.seq > revision.seq
        and later.status == RevisionStatus.APPLIED
        and result in sources_of(later)
        and (is_new_row or later.details.get("result", result) != result)
        and later.action != Action.INSIGHT
    ]


def _revert_around_edits(writer: MemoryWriter, revision: Revision) -> None:
    store = writer.store
    for change in reversed(revision.changes):
        memory = store.memories.get(change.id) if change.table == "memories" else None
        if memory and change.before is not None:
            kept = labels_by_hand(store, memory)
            earlier = {name: value for name, value in change.before.items() if name not in kept}
            store.memories.update(memory.id, **earlier)
        elif not (memory and memory.by_hand):  # deleting that row would lose the user's words
            store.rows.apply(change.inverse())
    DreamRecords(store).set_status(revision.id, RevisionStatus.REVERTED)
    # The edit withdrew the originals' facts along with them.
    for memory in store.memories.by_ids(sources_of(revision)):
        if memory.status == MemoryStatus.ACTIVE and not store.facts.claims.of_memories([memory.id]):
            writer.absorb(memory)
