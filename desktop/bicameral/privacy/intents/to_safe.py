"""Inserts into safe the text that the user approved, then deletes spicy's copies."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from bicameral.base.hemisphere import Hemisphere
from bicameral.base.ids import new_id
from bicameral.base.messages import Phrase
from bicameral.intake.memory_writer import ADDED, SAID, MemoryWriter
from bicameral.language.matching import PhraseSearch
from bicameral.memory.archive.turns import Turn, TurnStatus, interleave
from bicameral.memory.history.revisions import Revision
from bicameral.memory.memories.table import RULE, USER, Memory, MemoryStatus
from bicameral.memory.removal import history, items, transcript
from bicameral.memory.store import Store
from bicameral.memory.tasks import Task
from bicameral.wall.labels import private_label
from bicameral.wall.router import Router

UNNAMED_SPEAKER = "someone else"  # with none at all, a model would take the words for the user's

MOVED = Phrase("privacy.moved_to_safe", "You moved it to Safe.")
NOT_PRIVATE = Phrase("privacy.not_private", "You said it is not private.")
REPLY_STAYED = Phrase(
    "privacy.reply_stayed", "Its reply was written with private things in view, so it stayed here."
)


@dataclass(frozen=True)
class ReturningTurn:
    """A turn as safe will get it, with what was drawn from its words alone."""

    turn: Turn
    memories: list[Memory]
    tasks: list[Task]

    @property
    def ids(self) -> list[str]:
        return [self.turn.id, *(m.id for m in self.memories), *(task.id for task in self.tasks)]


def with_safe_labels(
    router: Router, memory: Memory, text: str, with_speaker: bool | None
) -> Memory:
    """The memory with only the speaker and ref that may go with this text."""
    is_reworded, speaker = text != memory.text, memory.speaker
    if with_speaker is None:
        with_speaker = not is_reworded and not private_label(router, speaker)
    if speaker and not with_speaker:
        speaker = "" if is_reworded else UNNAMED_SPEAKER
    ref = "" if is_reworded or private_label(router, memory.ref) else memory.ref
    return replace(memory, speaker=speaker, ref=ref)


def approved_copy(safe: MemoryWriter, memory: Memory, text: str) -> Memory:
    """As if the user had just added this text to safe. An import's ref may name a private file."""
    ref = "" if memory.origin else memory.ref
    return safe.compose(text, at=memory.at, id=memory.id, speaker=memory.speaker, ref=ref)


def insert_memory(safe: MemoryWriter, memory: Memory) -> Memory:
    return safe.add(memory, ADDED())


def returning(spicy: Store, turn: Turn, *, with_reply: bool) -> ReturningTurn:
    made = [link.item for link in spicy.provenance.derived_from(turn.id)]
    memories = [
        memory
        for memory in spicy.memories.by_ids(made)
        if memory.author == RULE
        and memory.status == MemoryStatus.ACTIVE
        and memory.text in turn.text
    ]
    tasks = [
        task
        for task in filter(None, map(spicy.tasks.get, made))
        if task.author == RULE and PhraseSearch(task.text).found_in(turn.text)
    ]
    bare = Turn(
        turn.conversation, Hemisphere.SAFE, turn.at, turn.text, turn.attachments, id=turn.id
    )
    bare = replace(bare, reason=NOT_PRIVATE(), status=TurnStatus.STOPPED, act=turn.act)
    if turn.reply and with_reply:
        status = TurnStatus.DONE if turn.status == TurnStatus.DONE else TurnStatus.STOPPED
        bare = replace(
            bare, reply=turn.reply, status=status, answered_by=turn.answered_by, model=turn.model
        )
    return ReturningTurn(bare, memories, tasks)


def insert_turns(
    safe: MemoryWriter, order: Sequence[Turn], arrivals: Sequence[ReturningTurn]
) -> None:
    """`order` is the whole conversation as it was. One transaction, so all arrive or none."""
    store, by_id = safe.store, {arrival.turn.id: arrival for arrival in arrivals}
    with store.db.transaction():
        before = 0.0
        for place, turn in enumerate(order):
            if turn.hemisphere is Hemisphere.SAFE:
                before = turn.position
            elif arrival := by_id.get(turn.id):
                later = (t.position for t in order[place:] if t.hemisphere is Hemisphere.SAFE)
                after = next(later, None)
                before = before + 1 if after is None else (before + after) / 2
                _insert(safe, arrival, before)
        transcript.retitle(store, order[0].conversation)


def _insert(safe: MemoryWriter, arrival: ReturningTurn, position: float) -> None:
    store = safe.store
    turn = store.turns.add(replace(arrival.turn, position=position))
    for memory in arrival.memories:
        fields = {"author": RULE, "thread": turn.conversation, "batch": turn.id}
        safe.add(safe.compose_again(memory, turn.at, fields), SAID(), turn)
    for task in arrival.tasks:
        store.tasks.add(replace(task, hemisphere=Hemisphere.SAFE))
        store.provenance.link("tasks", task.id, "turns", turn.id)


def delete_spicy_copies(safe: Store, spicy: Store, ids: Collection[str]) -> list[tuple[str, str]]:
    """Delete from spicy whichever of these arrived in safe; the rest simply stay private.

    Returns the table and id of each that arrived.
    """
    memories, turns = safe.memories.by_ids(ids), safe.turns.by_ids(ids)
    tasks = [row["id"] for row in items.rows_with(safe, "tasks", "id", ids)]
    for arrived in memories:
        if original := spicy.memories.get(arrived.id):
            _delete_memory_copy(spicy, original, arrived)
    history.freeze(spicy, tasks)
    items.delete(spicy, "tasks", tasks)
    if turns:
        _delete_turn_copies(safe, spicy, turns)
    return [("memories", m.id) for m in memories] + [("turns", turn.id) for turn in turns]


def _delete_memory_copy(spicy: Store, original: Memory, arrived: Memory) -> None:
    """Its receipt and history stay in spicy, where the original wording can still be read."""
    claims = [row["id"] for row in items.rows_with(spicy, "claims", "memory", [original.id])]
    history.freeze(spicy, [original.id, *claims])
    items.unhook(spicy, original.id)
    if original.text != arrived.text:
        spicy.withdrawals.add(original.id, original.text)
    revision = Revision(new_id(), "move", USER, MOVED(), (original.text,), arrived.text)
    history.write_down(spicy, revision, [original.id])


def _delete_turn_copies(safe: Store, spicy: Store, arrived: list[Turn]) -> None:
    conversation, replies = arrived[0].conversation, {turn.id: turn.reply for turn in arrived}
    if arrived[0].document:  # its pieces follow no others, and there may be thousands
        items.delete(spicy, "turns", replies)
        transcript.retitle(spicy, conversation)
        return
    staying = [turn for turn in safe.turns.of(conversation) if turn.id not in replies]
    order = []
    for turn in interleave(staying, spicy.turns.of(conversation)):
        if turn.id in replies:
            if turn.reply != replies[turn.id]:
                order.append(_keep_reply(spicy, turn))
            spicy.rows.delete("turns", turn.id)
        order.append(turn)
    if any(turn.id in replies for turn in order):
        transcript.place_private_turns(spicy, order, {*replies, *(turn.id for turn in staying)})
    transcript.drop_unused_pieces(spicy, conversation)
    transcript.retitle(spicy, conversation)
    replaced = spicy.turns.superseded(conversation)
    current = [turn for turn in order if turn.id not in replaced]
    if current and current[-1].id in replies:
        spicy.conversations.set(conversation, private=False)


def _keep_reply(spicy: Store, turn: Turn) -> Turn:
    """As a replaced turn, like any reply that was answered again."""
    kept = spicy.turns.add(replace(turn, id=new_id(), reason=REPLY_STAYED()))
    spicy.turns.supersede([kept], turn.id)
    for link in spicy.provenance.sources_of(turn.id):
        spicy.provenance.unlink(link)
        spicy.provenance.link("turns", kept.id, link.source_table, link.source, link.relation)
    return kept
