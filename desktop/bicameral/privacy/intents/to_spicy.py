"""Copies into spicy what a move is about to take out of safe."""

from dataclasses import replace

import numpy as np

from bicameral.base.hemisphere import Hemisphere
from bicameral.base.ids import new_id
from bicameral.base.messages import Phrase
from bicameral.intake.memory_writer import MemoryWriter
from bicameral.memory.archive.turns import Turn, TurnStatus, interleave
from bicameral.memory.history.revisions import Revision
from bicameral.memory.memories.table import USER, MemoryStatus
from bicameral.memory.removal import history, items, transcript
from bicameral.memory.store import Store
from bicameral.privacy.dependents import HemispherePlan

MOVED = Phrase("privacy.moved_to_spicy", "You moved it to Spicy.")
MOVED_ALONG = Phrase("privacy.turn_moved", "You moved it here, or a memory that it holds.")


def copy_to_spicy(safe: Store, spicy: Store, share: HemispherePlan) -> None:
    """Call inside the spicy transaction that records the intent."""
    turns = safe.turns.by_ids(share.turns)
    for conversation in dict.fromkeys(turn.conversation for turn in turns):
        _copy_turns(safe, spicy, conversation, {turn.id for turn in turns})
    for row in items.rows_with(safe, "tasks", "id", share.tasks):
        items.add_row(spicy, "tasks", row)
    moved = [*share.memories, *share.turns, *share.tasks]
    for link in items.rows_with(safe, "derived_from", "item", moved):
        items.add_row(spicy, "derived_from", link)
    for id in (*share.memories, *share.tasks):
        for revision in safe.revisions.of_item(id):
            history.write_down(spicy, revision, [id])
    _copy_memories(safe, spicy, share)


def mine_in_spicy(writer: MemoryWriter, share: HemispherePlan) -> None:
    """Only once safe has let go of their facts, or they would be read as corrections of those."""
    for memory in writer.store.memories.by_ids(share.memories):
        if memory.status in (MemoryStatus.ACTIVE, MemoryStatus.MERGED):
            writer.absorb(memory)


def _copy_turns(safe: Store, spicy: Store, conversation: str, moving: set[str]) -> None:
    safe_turns = safe.turns.of(conversation)
    order = interleave(safe_turns, spicy.turns.of(conversation))
    replaced = safe.turns.superseded(conversation)
    for turn in safe_turns:
        if turn.id in moving:
            spicy.turns.add(_as_private(turn))
            if context := safe.contexts.load(turn.id):
                spicy.contexts.save(conversation, turn.id, context)
        if turn.id in replaced and not moving.isdisjoint((turn.id, replaced[turn.id])):
            spicy.turns.supersede([turn], replaced[turn.id])
    transcript.place_private_turns(spicy, order, {turn.id for turn in safe_turns} - moving)
    transcript.retitle(spicy, conversation)


def _as_private(turn: Turn) -> Turn:
    status = TurnStatus.STOPPED if turn.status == TurnStatus.STREAMING else turn.status
    return replace(turn, hemisphere=Hemisphere.SPICY, reason=MOVED_ALONG(), status=status)


def _copy_memories(safe: Store, spicy: Store, share: HemispherePlan) -> None:
    batch = new_id()
    items.delete(spicy, "claims", items.shadows_on(spicy, share.attached))
    for memory in safe.memories.by_ids(share.memories):
        copy = spicy.memories.add(replace(memory, hemisphere=Hemisphere.SPICY, mined=False))
        if stored := items.stored_vector(safe, memory):
            spicy.memory_vectors.put(copy.seq, stored[0], np.frombuffer(stored[1], dtype="<f4"))
        history.write_down(
            spicy, Revision(batch, "move", USER, MOVED(), after=copy.text), [copy.id]
        )
    for claim in items.rows_with(safe, "claims", "id", share.attached):
        if not claim["memory"]:  # the user's own verdict on one of its facts
            items.add_row(spicy, "claims", claim)
    for withdrawal in items.rows_with(safe, "withdrawals", "memory", share.memories):
        items.add_row(spicy, "withdrawals", withdrawal | {"last_turn": items.last_turn(spicy)})
    for first, second in safe.memories.links_of(share.memories):
        if second in share.memories:
            spicy.memories.link(first, second)
