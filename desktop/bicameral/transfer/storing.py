"""Stores records in spicy, where keywords find them at once and they wait to be routed."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from bicameral.base.ids import new_id
from bicameral.base.messages import Message, Phrase
from bicameral.intake.learning import Learner, Learning
from bicameral.intake.memory_writer import MemoryWriter
from bicameral.memory.archive.turns import Turn
from bicameral.memory.imports import MOST_NAMED_SKIPS, Imports, State
from bicameral.memory.memories.table import IMPORT, Memory, joined_terms
from bicameral.memory.store import Store
from bicameral.transfer import arrival
from bicameral.transfer.marks import Marks, Match
from bicameral.transfer.records import AT_LINE, Chat, Exchange, Note, Record, Skip

LOOKS_ERASED = Phrase(
    "import.looks_erased", "It matches something that you erased; to have it, add it by hand."
)
ALREADY_SAFE = Phrase(
    "import.already_safe",
    "It is marked private now, but an earlier import released it; move it to Spicy under Memory.",
)

Write = Callable[[], None]


class Storer:
    _last: Turn | None = None  # the exchange that was read last

    """`writes` does the slow analysis; the caller runs what it yields inside short transactions."""

    def __init__(
        self, batch: str, writer: MemoryWriter, safe: Store, imports: Imports, marks: Marks
    ) -> None:
        self.batch = batch
        self.writer = writer
        self.spicy, self.safe = writer.store, safe
        self.imports = imports
        self.marks = marks
        self.counts: Counter[str] = Counter()
        self.earlier: set[str] = set()  # the imports that brought what was here already
        self._threads: dict[tuple[str, int], str] = {}
        self._named = 0

    def writes(self, record: Record) -> Iterator[Write]:
        if isinstance(record, Note):
            if record.private:
                yield partial(self._hold_back, record)
            yield self._prepare_note(record)
        elif isinstance(record, Chat):
            conversation = self.marks.id_for(record.vendor, record.key)
            for exchange in record.exchanges:
                yield self._prepare_exchange(record, conversation, exchange)
        elif isinstance(record, Skip):
            yield partial(self.skip, record)

    def save_counts(self) -> None:
        self.imports.count(self.batch, self.counts)
        self.counts.clear()

    def skip(self, skip: Skip) -> None:
        self.counts["skipped"] += skip.counted
        self._named += 1
        if self._named <= MOST_NAMED_SKIPS:
            self.imports.add_skip(self.batch, skip.message)

    def pass_over(self, match: Match) -> None:
        if match.batch != self.batch:
            self.counts["known"] += 1
            self.earlier.add(match.batch)

    def enter(self, table: str, id: str, state: State, extras: dict[str, Any], mark: int) -> None:
        self.imports.add_item(self.batch, table, id, state, extras)
        self.imports.add_mark(self.batch, mark, id)

    def add_turn(self, turn: Turn) -> Turn:
        """Until it is released, whatever the user adds to its conversation stays local too."""
        last_safe = self.safe.turns.last(turn.conversation)
        if not last_safe and not self.spicy.turns.last(turn.conversation):
            self.counts["conversations"] += 1
        turn = arrival.add_turn(
            self.spicy, replace(turn, follows=last_safe.id if last_safe else "")
        )
        self.spicy.conversations.set(turn.conversation, private=True)
        self.counts["messages"] += bool(turn.text or turn.attachments) + bool(turn.reply)
        return turn

    def _prepare_note(self, note: Note) -> Write:
        mark = self.marks.of_note(note)
        if match := self.marks.find_note(note, mark):
            return partial(self._pass_over_note, note, match)
        fields = {"author": IMPORT, "origin": note.origin, "batch": self.batch} | note.fields
        if note.section:
            fields["thread"] = self._threads.setdefault((note.origin, note.section), new_id())
        memory = self.writer.compose(
            note.text, at=note.at or note.file_date, by_wording=True, **fields
        )
        analyse(memory)
        return partial(self._store_note, note, memory, mark)

    def _store_note(self, note: Note, memory: Memory, mark: int) -> None:
        if match := self.marks.find_note(note, mark):  # another process may have been quicker
            self._pass_over_note(note, match)
            return
        self.writer.add(memory, arrival.IMPORTED())
        self.enter("memories", memory.id, State.PRIVATE if note.private else State.NEW, {}, mark)
        self.counts["memories"] += 1

    def _hold_back(self, note: Note) -> None:
        """Marking a note private in its file, and importing again, withdraws its proposal."""
        for copy in self.marks.untagged_copies(note):
            if copy.hemisphere is self.spicy.hemisphere:
                self.imports.set_state([copy.id], State.PRIVATE)
            else:
                self._remark(note, ALREADY_SAFE())

    def _pass_over_note(self, note: Note, match: Match) -> None:
        self.pass_over(match)
        if match.erased:
            self._remark(note, LOOKS_ERASED())

    def _remark(self, note: Note, reason: Message) -> None:
        self.skip(Skip(AT_LINE(file=note.origin, number=note.number, reason=reason), counted=False))

    def _prepare_exchange(self, chat: Chat, conversation: str, exchange: Exchange) -> Write:
        mark = self.marks.of_record(chat.vendor, chat.key, exchange.key)
        if match := self.marks.find_record(mark):
            return partial(self.pass_over, match)
        turn = Turn(
            conversation,
            self.spicy.hemisphere,
            exchange.at or self.spicy.clock.now(),
            exchange.text,
            exchange.attachments,
            exchange.reply,
            answered_by=chat.vendor if exchange.reply else "",
            model=exchange.model,
            batch=self.batch,
        )
        for text in (turn.text, turn.reply, *(item.text for item in turn.attachments)):
            joined_terms(text)
        before = self._last if self._last and self._last.conversation == conversation else None
        learning = Learning()
        if chat.remember:  # what may go to safe must not depend on a private lesson
            fields = {"author": IMPORT, "batch": self.batch, "origin": chat.origin}
            learning = Learner(self.writer, taught_by=[self.safe]).read(turn, before, **fields)
        self._last = turn = replace(turn, act=learning.act)
        memories = list(learning.memories)
        for memory in memories:
            analyse(memory)
        return partial(self._store_exchange, chat, turn, memories, mark)

    def _store_exchange(self, chat: Chat, turn: Turn, memories: list[Memory], mark: int) -> None:
        if match := self.marks.find_record(mark):
            self.pass_over(match)
            return
        turn = self.add_turn(turn)
        if not self.spicy.conversations.get(turn.conversation).name:
            self.spicy.conversations.set(turn.conversation, name=chat.title)
        state = State.NEW if chat.remember else State.PRIVATE
        self.enter("turns", turn.id, state, {"origin": chat.origin}, mark)
        for memory in memories:
            if arrival.learn(self.writer, memory, turn, among=self._is_waiting):
                self.imports.add_item(self.batch, "memories", memory.id, State.FOLLOWING, {})
                self.counts["memories"] += 1

    def _is_waiting(self, memory: Memory) -> bool:
        """Only this import's memory can stand for a repeat, since it can go with either turn."""
        return memory.batch == self.batch and self.imports.state_of(memory.id) is State.FOLLOWING


def analyse(memory: Memory) -> None:
    """Fill the caches that storing it draws on, so that no transaction waits for an analyser."""
    for text in (memory.speaker, memory.heading, memory.text):
        joined_terms(text)
