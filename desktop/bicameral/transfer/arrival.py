"""Puts an imported turn or statement into a hemisphere, using nothing but that hemisphere."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from bicameral.base.messages import Phrase
from bicameral.intake.keeper import SAID_AGAIN, Keeper
from bicameral.memory import portable
from bicameral.memory.memories import IMPORT, Kind, Memory, MemoryStatus, joined_terms
from bicameral.memory.removal import transcript
from bicameral.memory.revisions import Revision
from bicameral.memory.store import Store
from bicameral.memory.turns import Turn, TurnStatus

IMPORTED = Phrase("import.imported", "You imported it.")
SAID = Phrase("import.said", "You said it in a conversation that you imported.")


def add_turn(store: Store, turn: Turn) -> Turn:
    """Last in its conversation. One with no reply is stopped, so that no model answers it now."""
    is_first = store.turns.last(turn.conversation) is None
    status = TurnStatus.DONE if turn.reply else TurnStatus.STOPPED
    turn = store.turns.add(replace(turn, status=status, reason=IMPORTED(), position=0))
    if is_first:
        transcript.retitle(store, turn.conversation)
    return turn


def statement(keeper: Keeper, text: str, turn: Turn, origin: str) -> Memory:
    fields = {"author": IMPORT, "thread": turn.conversation, "batch": turn.batch, "origin": origin}
    return keeper.compose(text, at=turn.at, **fields)


def learn(keeper: Keeper, memory: Memory, turn: Turn, among: Callable[[Memory], bool]) -> bool:
    """As in chat, words that were said before strengthen that memory. True if it is a new one."""
    store = keeper.store
    seqs = store.memory_words.holding_all(joined_terms(memory.text).split(), limit=20)
    for known in store.memories.by_seqs(seqs):
        same_occasion = memory.kind != Kind.EPISODIC or known.at.date() == memory.at.date()
        if known.text == memory.text and same_occasion and among(known):
            say_again(keeper, known, turn)
            return False
    keeper.add(memory, SAID(), turn)
    return True


def say_again(keeper: Keeper, known: Memory, turn: Turn) -> None:
    revision = Revision(turn.batch, "repeat", IMPORT, SAID_AGAIN(), after=known.text)
    with keeper.store.revisions.record(revision, about=[known.id]):
        keeper.store.provenance.link("memories", known.id, "turns", turn.id)
        keeper.absorb(replace(known, at=turn.at))


def add_saved(keeper: Keeper, memory: Memory, extras: dict[str, Any]) -> Memory:
    """A memory of our own export, with the facts and sheet lines that were set by hand."""
    store = keeper.store
    revision = Revision(memory.batch, "add", IMPORT, IMPORTED(), after=memory.text)
    with store.revisions.record(revision):
        memory = store.memories.add(memory)
        if memory.status in (MemoryStatus.ACTIVE, MemoryStatus.MERGED):
            keeper.absorb(memory)
        portable.attach(store, memory, extras)
    return memory
