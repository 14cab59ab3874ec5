"""Puts an imported turn or statement into a hemisphere, using nothing but that hemisphere."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from bicameral.base.messages import Phrase
from bicameral.intake.memory_writer import SAID_AGAIN, MemoryWriter
from bicameral.memory.archive.turns import Turn, TurnStatus
from bicameral.memory.history.revisions import Revision
from bicameral.memory.memories import portable
from bicameral.memory.memories.table import IMPORT, Kind, Memory, MemoryStatus, joined_terms
from bicameral.memory.removal import transcript
from bicameral.memory.store import Store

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


def statement(writer: MemoryWriter, said: Memory, turn: Turn, origin: str) -> Memory:
    """A memory that waited in spicy, made anew from its words and the turn before."""
    fields = {"author": IMPORT, "thread": turn.conversation, "batch": turn.batch, "origin": origin}
    return writer.compose_again(said, turn.at, fields)


def learn(
    writer: MemoryWriter, memory: Memory, turn: Turn, among: Callable[[Memory], bool]
) -> bool:
    """As in chat, words that were said before strengthen that memory. True if it is a new one."""
    store = writer.store
    seqs = store.memory_words.holding_all(joined_terms(memory.text).split(), limit=20)
    for known in store.memories.by_seqs(seqs):
        same_occasion = memory.kind != Kind.EPISODIC or known.at.date() == memory.at.date()
        if known.text == memory.text and same_occasion and among(known):
            say_again(writer, known, turn)
            return False
    writer.add(memory, SAID(), turn)
    return True


def say_again(writer: MemoryWriter, known: Memory, turn: Turn) -> None:
    revision = Revision(turn.batch, "repeat", IMPORT, SAID_AGAIN(), after=known.text)
    with writer.store.revisions.record(revision, about=[known.id]):
        writer.store.provenance.link("memories", known.id, "turns", turn.id)
        writer.absorb(replace(known, at=turn.at))


def add_saved(writer: MemoryWriter, memory: Memory, extras: dict[str, Any]) -> Memory:
    """A memory of our own export, with the facts and sheet lines that were set by hand."""
    store = writer.store
    revision = Revision(memory.batch, "add", IMPORT, IMPORTED(), after=memory.text)
    with store.revisions.record(revision):
        memory = store.memories.add(memory)
        if memory.status in (MemoryStatus.ACTIVE, MemoryStatus.MERGED):
            writer.absorb(memory)
        portable.attach(store, memory, extras)
    return memory
