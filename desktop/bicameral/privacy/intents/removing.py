"""Takes a plan's share out of one hemisphere, in one transaction that can be repeated."""

from dataclasses import replace

from bicameral.base.hemisphere import Hemisphere
from bicameral.base.ids import new_id
from bicameral.base.messages import Phrase
from bicameral.intake.memory_writer import MemoryWriter
from bicameral.language.phrase_set import ERASED, PhraseSet, has_words
from bicameral.memory.archive.turns import Turn, TurnStatus
from bicameral.memory.history.revisions import Revision
from bicameral.memory.memories.table import USER, MemoryStatus
from bicameral.memory.removal import history, items, sweep, transcript
from bicameral.memory.store import Store
from bicameral.privacy.dependents import RemovalPlan

REPLY_ERASED = Phrase(
    "privacy.reply_erased", "This reply was erased with a memory that it drew on."
)
TRIMMED = Phrase("privacy.trimmed", "You erased a memory that this one repeated in part.")
LOST_WORDS = Phrase("privacy.lost_words", "You erased some of its words everywhere.")


def remove(writer: MemoryWriter, plan: RemovalPlan) -> None:
    store = writer.store
    share = plan.share(store.hemisphere)
    gone = {*plan.subjects, *plan.safe.attached, *plan.spicy.attached}
    with store.db.transaction():
        deleted = _remove_turns(store, plan)
        items.delete(store, "tasks", share.tasks)
        items.delete_memories(store, set(share.memories), gone)
        history.prune(store, plan.subjects, gone | deleted)
        transcript.prune_contexts(store, gone | plan.turns | share.trimmed.keys())
        for id, rest in share.trimmed.items():
            store.memories.update(id, text=rest, mined=False)
        items.delete(store, "wall_rules", plan.entries)
        sweep.blank_everywhere(store, PhraseSet([*share.phrases, *plan.subjects]), set(plan.kept))
        for conversation in {turn.conversation for turn in store.turns.by_ids(share.blanked)}:
            if store.conversations.get(conversation).title.endswith("…"):  # perhaps in mid-name
                transcript.retitle(store, conversation)
        for memory in store.memories.by_ids(share.trimmed):
            reason = LOST_WORDS() if ERASED in memory.text else TRIMMED()
            revision = Revision(new_id(), "erase", USER, reason, after=memory.text)
            history.write_down(store, revision, [memory.id])
            if memory.status == MemoryStatus.ACTIVE:
                writer.absorb(memory)


def _remove_turns(store: Store, plan: RemovalPlan) -> set[str]:
    """Returns the ids that no turn has any longer."""
    share = plan.share(store.hemisphere)
    turns = store.turns.by_ids([*share.turns, *share.cuts])
    search, deleted = PhraseSet(share.phrases), set()
    for turn in turns:
        rest = _cut(turn, PhraseSet(share.cuts[turn.id]), search) if turn.id in share.cuts else None
        if rest and turn.status != TurnStatus.STREAMING:
            transcript.rewrite_turn(store, rest)
            continue
        deleted.add(turn.id)
        if rest:
            transcript.replace_turn(store, rest)
        else:
            transcript.delete_turn(store, turn)
    for conversation in {turn.conversation for turn in turns}:
        transcript.retitle(store, conversation)
    if plan.conversation:
        store.conversations.delete(plan.conversation)
    if store.hemisphere is Hemisphere.SPICY:
        transcript.forget_superseded(store, plan.safe.turns)
    return deleted


def _cut(turn: Turn, sentences: PhraseSet, words: PhraseSet) -> Turn | None:
    """What is left of the user's own words, if anything. With no reply it enters no prompt."""

    def rest_of(text: str) -> str:
        return words.blank(sentences.blank(text))

    text = rest_of(turn.text)
    attachments = tuple(
        replace(a, name=rest_of(a.name), text=rest_of(a.text)) for a in turn.attachments
    )
    if not has_words(text) and not any(not turn.document or has_words(a.text) for a in attachments):
        return None
    return replace(
        turn,
        text=text,
        attachments=attachments,
        reply="",
        thinking="",
        tool_uses=(),
        status=TurnStatus.STOPPED,
        error=REPLY_ERASED(),
    )
