"""Stores records in spicy, where keywords find them at once and they wait to be routed."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import replace
from datetime import datetime
from functools import partial
from itertools import islice
from typing import Any

from bicameral.base.ids import new_id
from bicameral.base.messages import Message, Phrase
from bicameral.intake.keeping.learning import TAKEN_BACK, Learner, Learning
from bicameral.intake.keeping.message_reader import parts_to_judge
from bicameral.intake.memory_writer import MemoryWriter
from bicameral.language.note_words import squeezed
from bicameral.memory.archive.turns import Turn, TurnAct
from bicameral.memory.history.revisions import Revision
from bicameral.memory.imports import MOST_NAMED_SKIPS, Imports, ImportState
from bicameral.memory.memories.table import IMPORT, UNCLAIMED, Memory, joined_terms
from bicameral.memory.store import Store
from bicameral.models.expected_texts import KEPT_WINDOWS
from bicameral.transfer.candidates import said_in
from bicameral.transfer.records import (
    AT_LINE,
    IN_FILE,
    ImportedChat,
    ImportedExchange,
    ImportedNote,
    Record,
    Skip,
)
from bicameral.transfer.storing import arrival
from bicameral.transfer.storing.marks import ImportMarks, MarkMatch
from bicameral.transfer.storing.speakers import own_names
from bicameral.wall.router import ONE_WINDOW

NOTES_AHEAD = KEPT_WINDOWS // 2
EXCHANGES_AHEAD = 32

LOOKS_ERASED = Phrase(
    "import.looks_erased", "It matches something that you erased; to have it, add it by hand."
)
ALREADY_SAFE = Phrase(
    "import.already_safe",
    "It is marked private now, but an earlier import released it; move it to Spicy under Memory.",
)

Write = Callable[[], None]


def commit_now() -> None:
    """Stands among the writes where all before it must be stored before more is prepared."""


class RecordStorer:
    """Stores one import's records in spicy.

    `writes` does the slow analysis; the caller runs what it yields inside short transactions.
    """

    def __init__(
        self, batch: str, writer: MemoryWriter, safe: Store, imports: Imports, marks: ImportMarks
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
        self._room_ahead = NOTES_AHEAD
        self._last: Turn | None = None  # the exchange that was read last
        self.own_names = own_names(self.spicy)

    def writes(self, record: Record) -> Iterator[Write]:
        if isinstance(record, ImportedNote):
            if record.private:
                yield partial(self.hold_back, record, ())
            yield self._prepare_note(record)
        elif isinstance(record, ImportedChat):
            conversation = self.marks.id_for(record.vendor, record.key)
            if record.private:
                yield partial(self._hold_back_chat, record, conversation)
            for number, exchange in enumerate(record.exchanges):
                if record.remember and number % EXCHANGES_AHEAD == 0:
                    self._expect_messages(record, number)
                yield commit_now  # a correction is read with the memories that it corrects
                yield self._prepare_exchange(record, conversation, exchange)
        elif isinstance(record, Skip):
            yield partial(self.skip, record)

    def expect(self, texts: Iterable[str]) -> None:
        """The embedder begins on what routing will need, as far as it can remember it till then."""
        first = list(islice((text for text in texts if len(text) <= ONE_WINDOW), self._room_ahead))
        self._room_ahead -= len(first)
        self.writer.classifiers.embedder.expect(first, later=True)

    def _expect_messages(self, chat: ImportedChat, first: int) -> None:
        """Their sentences and clauses, by which their memories are chosen."""
        fresh = (
            exchange.text
            for exchange in chat.exchanges[first : first + EXCHANGES_AHEAD]
            if not self.marks.find_record(self.marks.of_record(chat.vendor, chat.key, exchange.key))
        )
        self.writer.classifiers.embedder.expect(p for text in fresh for p in parts_to_judge(text))

    def save_counts(self) -> None:
        self.imports.count(self.batch, self.counts)
        self.counts.clear()

    def skip(self, skip: Skip) -> None:
        self.counts.update([skip.count] if skip.count else [])
        self._named += 1
        if self._named <= MOST_NAMED_SKIPS:
            self.imports.add_skip(self.batch, skip.message)

    def pass_over(self, match: MarkMatch) -> None:
        if match.batch != self.batch:
            self.counts["known"] += 1
            self.earlier.add(match.batch)

    def enter(
        self, table: str, id: str, state: ImportState, extras: dict[str, Any], mark: int
    ) -> None:
        self.imports.add_item(self.batch, table, id, state, extras)
        self.imports.add_mark(self.batch, mark, id)

    def add_turn(self, turn: Turn) -> Turn:
        """Until it is released, whatever the user adds to its conversation stays local too."""
        last_safe = self.safe.turns.last(turn.conversation)
        if turn.document:
            self.counts["others"] += 1
            self.counts["documents"] += not (last_safe or self.spicy.turns.last(turn.conversation))
            return arrival.add_turn(self.spicy, turn)
        if not last_safe and not self.spicy.turns.last(turn.conversation):
            self.counts["conversations"] += 1
        turn = arrival.add_turn(
            self.spicy, replace(turn, follows=last_safe.id if last_safe else "")
        )
        self.spicy.conversations.set(turn.conversation, private=True)
        self.counts["messages"] += bool(turn.text or turn.attachments) + bool(turn.reply)
        return turn

    def compose(self, note: ImportedNote, at: datetime | None, **more: str) -> Memory:
        fields = {"author": IMPORT, "origin": note.origin, "batch": self.batch} | note.fields | more
        if squeezed(fields.get("speaker", "")) in self.own_names:
            fields["speaker"] = ""
        if note.of_others and squeezed(fields.get("heading", "")) not in self.own_names:
            fields["whose"] = UNCLAIMED
        memory = self.writer.compose(note.text, at=at, by_wording=True, **fields)
        analyse(memory)
        return memory

    def _prepare_note(self, note: ImportedNote) -> Write:
        mark = self.marks.of_note(note)
        if match := self.marks.find_note(note, mark):
            return partial(self.pass_over_note, note, match)
        section = note.origin, note.section
        thread = {"thread": self._threads.setdefault(section, new_id())} if note.section else {}
        self.expect([note.text])
        memory = self.compose(note, note.at or note.file_date, **thread)
        return partial(self._store_note, note, memory, mark)

    def _store_note(self, note: ImportedNote, memory: Memory, mark: int) -> None:
        if match := self.marks.find_note(note, mark):  # another process may have been quicker
            self.pass_over_note(note, match)
            return
        self.writer.add(memory, arrival.IMPORTED(), in_bulk=True)
        self.enter(
            "memories",
            memory.id,
            ImportState.PRIVATE if note.private else ImportState.NEW,
            {},
            mark,
        )
        self.counts["memories"] += 1

    def hold_back(self, note: ImportedNote, ignoring: Collection[str]) -> None:
        """Marking a note private in its file, and importing again, withdraws its proposal."""
        for copy in self.marks.untagged_copies(note):
            if copy.id in ignoring:
                continue
            if copy.hemisphere is self.spicy.hemisphere:
                pieces = (link.source for link in self.spicy.provenance.sources_of(copy.id))
                self.imports.set_state([copy.id, *pieces], ImportState.PRIVATE)
            else:
                self._remark(note, ALREADY_SAFE())

    def _hold_back_chat(self, chat: ImportedChat, conversation: str) -> None:
        for turn in self.spicy.turns.of(conversation):
            made = (memory.id for memory in said_in(self.spicy, turn))
            self.imports.set_state([turn.id, *made], ImportState.PRIVATE)
        if self.safe.turns.last(conversation):
            self.skip(Skip(IN_FILE(file=chat.origin, reason=ALREADY_SAFE()), count=""))

    def pass_over_note(self, note: ImportedNote, match: MarkMatch) -> None:
        self.pass_over(match)
        if match.erased:
            self._remark(note, LOOKS_ERASED())

    def _remark(self, note: ImportedNote, reason: Message) -> None:
        self.skip(Skip(AT_LINE(file=note.origin, number=note.number, reason=reason), count=""))

    def _prepare_exchange(
        self, chat: ImportedChat, conversation: str, exchange: ImportedExchange
    ) -> Write:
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
        for memory in learning.memories:
            analyse(memory)
        return partial(self._store_exchange, chat, turn, learning, mark)

    def _store_exchange(
        self, chat: ImportedChat, turn: Turn, learning: Learning, mark: int
    ) -> None:
        if match := self.marks.find_record(mark):
            self.pass_over(match)
            return
        turn = self.add_turn(turn)
        if not self.spicy.conversations.get(turn.conversation).name:
            self.spicy.conversations.set(turn.conversation, name=chat.title)
        state = ImportState.NEW if chat.remember and not chat.private else ImportState.PRIVATE
        self.enter("turns", turn.id, state, {"origin": chat.origin}, mark)
        following = ImportState.FOLLOWING if state is ImportState.NEW else state
        if learning.taken_back:
            self._take_back(learning.taken_back, learning.act)
        for memory in learning.memories:
            if arrival.learn(self.writer, memory, turn, among=self._is_waiting):
                self.imports.add_item(self.batch, "memories", memory.id, following, {})
                self.counts["memories"] += 1

    def _take_back(self, before: Turn, act: str) -> None:
        """As in a live chat, "just kidding" and "forget that" undo the message before."""
        for memory in said_in(self.spicy, before):
            if len(self.spicy.provenance.sources_of(memory.id)) == 1:
                self.writer.demote(memory, Revision(self.batch, "demote", IMPORT, TAKEN_BACK()))
                self.counts["memories"] -= 1
        if act == TurnAct.UNKEPT:
            self.spicy.turns.update(before.id, act=act)

    def _is_waiting(self, memory: Memory) -> bool:
        """Only this import's memory can stand for a repeat, since it can go with either turn."""
        return (
            memory.batch == self.batch and self.imports.state_of(memory.id) is ImportState.FOLLOWING
        )


def analyse(memory: Memory) -> None:
    """Fill the caches that storing it draws on, so that no transaction waits for an analyser."""
    for text in (memory.speaker, memory.heading, memory.text):
        joined_terms(text)
