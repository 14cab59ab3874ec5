"""Turns what a message said into memories, and acts on "just kidding" and "forget that"."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Any

from bicameral.base.errors import UserError
from bicameral.base.ids import new_id
from bicameral.base.messages import Phrase
from bicameral.intake.intake import memory_text
from bicameral.intake.keeping.follow_ups import labels_in_context
from bicameral.intake.keeping.lessons import Lessons
from bicameral.intake.keeping.message_reader import MessageReader, Statement
from bicameral.intake.memory_writer import SAID, SAID_AGAIN, MemoryWriter
from bicameral.intake.recipes import STATEMENTS, introduces
from bicameral.language.analysis import analyse
from bicameral.memory.archive.turns import Turn, TurnAct
from bicameral.memory.facts.relations import role_among
from bicameral.memory.history.revisions import Revision
from bicameral.memory.memories.table import (
    RULE,
    USER,
    ContextRole,
    Kind,
    Memory,
    MemoryStatus,
    joined_terms,
)
from bicameral.memory.recall.evidence import memories_from
from bicameral.memory.store import Store

SAME_OCCASION = timedelta(hours=1)
SHORT_WORDS = 6
FURTHEST_MENTION = 3  # turns

TAKEN_BACK = Phrase("intake.taken_back", "You took it back in your next message.")
CHOSEN = Phrase("intake.chosen", "You chose Remember this.")
NOT_WORTH_IT = Phrase("intake.not_worth_it", "You said that it is not worth remembering.")
NOT_IN_TURN = Phrase(
    "intake.not_in_turn", "Those words are not in that message; select them again."
)


@dataclass(frozen=True)
class Learning:
    """What a turn gives, worked out before the transaction that stores it."""

    act: str = ""  # for the turn's row
    memories: tuple[Memory, ...] = ()
    taken_back: Turn | None = None


class Learner:
    """Stores the memories that a turn gives, and takes them back when the user withdraws them.

    Reads and writes what its writer does: safe alone, or both while writing only spicy.
    """

    def __init__(self, writer: MemoryWriter, taught_by: Sequence[Store] = ()) -> None:
        """`taught_by` narrows whose lessons count, for a turn that may yet go to safe."""
        self._writer = writer
        self._store = writer.store
        self._stores = [store for store in (writer.store, writer.visible_safe) if store]
        self._taught_by = taught_by or self._stores

    def read(self, turn: Turn, before: Turn | None, **fields: Any) -> Learning:
        """Writes nothing, and may wait for the embedder. Only the message gives memories."""
        classifiers = self._writer.classifiers
        lessons = Lessons(self._taught_by, classifiers.embedder)
        verdict = MessageReader(classifiers, lessons, turn, before).verdict()
        earlier = self._made_from(before) if before and verdict.act == TurnAct.CORRECTS else []
        if verdict.act == TurnAct.CORRECTS and not earlier:  # of a request, it is no memory
            verdict = replace(verdict, statements=())
        fields = {"author": RULE, "thread": turn.conversation, "batch": turn.id} | fields
        memories = [self._compose(said, turn, before, fields) for said in verdict.statements]
        if earlier:  # "sorry, the 16th" is about whatever it corrects
            names = ("kind", "category", "whose", "time")
            inherited = {name: getattr(earlier[-1], name) for name in names}
            memories = [replace(memory, about="", **inherited) for memory in memories]
        return Learning(verdict.act, tuple(memories), before if verdict.takes_back else None)

    def store(self, turn: Turn, learning: Learning) -> list[Memory]:
        """Call in the transaction that stored the turn. Returns the memories that are new."""
        if (before := learning.taken_back) and before.hemisphere is self._store.hemisphere:
            for memory in self._made_from(before):
                if len(self._store.provenance.sources_of(memory.id)) == 1 and not memory.pinned:
                    self._writer.demote(memory, Revision(turn.id, "demote", RULE, TAKEN_BACK()))
            if learning.act == TurnAct.UNKEPT:
                self._store.turns.update(before.id, act=TurnAct.UNKEPT)
        learned = []
        for memory in learning.memories:
            if known := self._already_said(memory):
                revision = Revision(turn.id, "repeat", RULE, SAID_AGAIN(), after=memory.text)
                with self._store.revisions.record(revision, about=[known.id]):
                    self._store.provenance.link("memories", known.id, "turns", turn.id)
                    self._writer.absorb(replace(known, at=turn.at))
            else:
                learned.append(self._writer.add(memory, SAID(), turn))
        return learned

    def remember_this(self, turn: Turn, words: str, *, from_reply: bool = False) -> Memory:
        """The user chose these words of a turn. It teaches that their like is worth keeping."""
        words, stored = memory_text(words), self._store.turns.get(turn.id)
        if stored is None or not (from_reply or words in stored.text):
            raise UserError(NOT_IN_TURN())
        known = next((m for m in self._made_from(turn) if m.text == words), None)
        if known:
            return known
        fields = {"author": USER, "thread": turn.conversation, "batch": new_id()}
        taught: dict[str, Any] = {"speaker": "assistant"} if from_reply else {"lesson": 1}
        before = None if from_reply else self._turn_before(turn)
        role = ""
        if before and (analyse(words).leans or len(words.split()) <= SHORT_WORDS):
            role = ContextRole.ANSWERS
        memory = self._compose(Statement(words, role), turn, before, fields | taught)
        memory = self._writer.add(memory, CHOSEN(), turn)
        self._writer.embed([memory])
        return memory

    def undo(self, memory: Memory) -> str:
        """Demotes it, and teaches that its like is not worth keeping. Returns a batch."""
        batch = new_id()
        self._writer.embed([memory])  # a lesson is matched by its vector
        self._writer.demote(memory, Revision(batch, "demote", USER, NOT_WORTH_IT()), lesson=-1)
        return batch

    def _compose(
        self, said: Statement, turn: Turn, before: Turn | None, fields: dict[str, Any]
    ) -> Memory:
        if said.context_role and before:
            classifiers, at = self._writer.classifiers, self._store.clock.local(turn.at)
            follows = said.context_role == ContextRole.FOLLOWS
            if follows and introduces(classifiers.scores(STATEMENTS, said.text)):
                before = self._first_mention(before)
            labels = labels_in_context(classifiers, said, before, at)
            fields = (
                labels | fields | {"context_turn": before.id, "context_role": said.context_role}
            )
        return self._writer.compose(said.text, at=turn.at, **fields)

    def _first_mention(self, turn: Turn) -> Turn:
        """The turn that says who "she" is may lie behind short answers about her."""
        for _ in range(FURTHEST_MENTION):
            leans = any(memory.context_turn for memory in self._made_from(turn))
            if leans and not role_among(turn.text):
                turn = self._turn_before(turn) or turn
        return turn

    def _turn_before(self, turn: Turn) -> Turn | None:
        safe = self._writer.visible_safe
        return self._store.turns.before(turn, safe.turns if safe else None)

    def _made_from(self, turn: Turn) -> list[Memory]:
        store = next(store for store in self._stores if store.hemisphere is turn.hemisphere)
        return [m for m in memories_from(store, turn) if m.status == MemoryStatus.ACTIVE]

    def _already_said(self, memory: Memory) -> Memory | None:
        """The same words again. An event told an hour later is another event."""
        if memory.context_role:
            return None
        store = self._store
        seqs = store.memory_words.holding_all(joined_terms(memory.text).split(), limit=20)
        for known in store.memories.by_seqs(seqs):
            is_same = known.text == memory.text and not (known.speaker or known.context_role)
            same_occasion = (
                memory.kind != Kind.EPISODIC or abs(memory.at - known.at) < SAME_OCCASION
            )
            if is_same and same_occasion and not store.facts.outdated_memories([known.id]):
                return known
        return None
