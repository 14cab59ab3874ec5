"""Stores a document in spicy as a conversation of its own, in the place of its earlier version."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeAlias

from rapidfuzz import fuzz

from bicameral.base.ids import new_id
from bicameral.language.note_words import names_a_person
from bicameral.memory.archive.turns import Attachment, Turn
from bicameral.memory.imports import ImportState
from bicameral.memory.memories.table import Memory, MemoryStatus, joined_terms
from bicameral.transfer.reading.private_marks import without_private_tags
from bicameral.transfer.records import BlockForm, Document, ImportedBlock, ImportedNote
from bicameral.transfer.storing import arrival, versions
from bicameral.transfer.storing.marks import MarkMatch
from bicameral.transfer.storing.pieces import Piece, heading_of, is_of_others, pieces_of
from bicameral.transfer.storing.storer import RecordStorer, Write

ALIKE = 60  # in a hundred: a file from elsewhere is then a version of the note with its name
COMPARED_CHARACTERS = 4000

MoveToSpicy: TypeAlias = Callable[[Sequence[str]], object]  # given the ids of turns


class DocumentStorer:
    def __init__(self, storer: RecordStorer, path: Path, move_to_spicy: MoveToSpicy) -> None:
        self._storer = storer
        self._marks, self._imports, self._batch = storer.marks, storer.imports, storer.batch
        self._spicy, self._safe = storer.spicy, storer.safe
        self._folder = path if path.is_dir() or path.suffix in (".zip", ".dat") else path.parent
        self._move_to_spicy = move_to_spicy
        self._seen: set[str] = set()  # conversations, each of which is one file of this import

    def writes(self, document: Document) -> Iterator[Write]:
        conversation = self._conversation_of(document)
        self._seen.add(conversation)
        self._hold_back(conversation, document)
        stores = (self._safe, self._spicy)
        # An import that was never released leaves safe's part of what it replaced in force.
        pending = versions.not_yet_retired(*stores, conversation)
        earlier = [*versions.current_turns(*stores, conversation), *pending]
        own = {m.id for s in stores for m in versions.made_of(s, s.turns.of(conversation))}
        renamed = None if earlier else self._as_renamed(document)
        blocks = []
        for block in document.blocks:
            note = self._as_note(document, block, block.text)
            if note.private:
                yield partial(self._storer.hold_back, note, own)
            if match := self._marks.find_note(note, self._marks.of_note(note), own) or renamed:
                yield partial(self._storer.pass_over_note, note, match)
            else:
                blocks.append(block)
        pieces, fresh = pieces_of(replace(document, blocks=blocks)), []
        unmatched: dict[tuple[str, str], list[Turn]] = {}
        for turn in (turn for turn in earlier if not turn.error):  # an erase has cut into those
            name, text = "".join(each.name for each in turn.attachments), turn.words
            unmatched.setdefault((name, text), []).append(turn)
        for piece in pieces:
            if same := unmatched.get((piece.name, piece.text)):
                yield partial(self._storer.pass_over, MarkMatch(same.pop(0).batch))
            else:
                fresh.append(piece)
        stale = [turn for turns in unmatched.values() for turn in turns]
        if not document.is_whole:
            stale = []
        elif any(block.form is BlockForm.MESSAGE for block in document.blocks):
            # A later export of a chat may have lost its beginning; only a day that grew is new.
            stale = [t for t in stale if any(p.text.startswith(t.words) for p in fresh)]
        if not fresh and {t.id for t in stale} == {t.id for t in pending}:
            return
        yield partial(self._spicy.turns.reinstate, [turn.id for turn in pending])
        yield from self._prepare_all(document, conversation, fresh, stale)
        if stale:
            yield partial(self._replace, stale)

    def _conversation_of(self, document: Document) -> str:
        """That of the note in the same place, or else of a like one that has the same name."""
        located = self._marks.id_for("note", document.key or str(self._folder / document.origin))
        if document.key or any(store.turns.last(located) for store in (self._safe, self._spicy)):
            return located
        text = "\n".join(block.marker + block.text for block in document.blocks)
        for id, _ in reversed(self._imports.marked(self._marks.of_document(document))):
            turns = [] if id in self._seen else versions.current_turns(self._safe, self._spicy, id)
            if turns and _are_alike("\n".join(turn.words for turn in turns), text):
                return id
        return located

    def _as_renamed(self, document: Document) -> MarkMatch | None:
        """Whether an earlier import brought its every line under another title."""
        # Notes on two people may have been filled in alike.
        if len(document.blocks) < 2 or names_a_person(document.title):
            return None
        batch = None
        for block in document.blocks:
            batch = self._marks.import_of(self._as_note(document, block, block.text))
            if batch in (None, self._batch):
                return None
        return MarkMatch(batch or "")

    def _hold_back(self, conversation: str, document: Document) -> None:
        """Whatever an earlier version brought of the lines that are marked private now."""
        marked = {_bare(block.marker + block.text) for block in document.blocks if block.private}
        is_all = all(block.private for block in document.blocks)
        turns = [
            turn
            for store in (self._safe, self._spicy)
            for turn in (store.turns.of(conversation) if marked else ())
            if is_all or not marked.isdisjoint(map(_bare, turn.words.split("\n")))
        ]
        if released := [t.id for t in turns if t.hemisphere is self._safe.hemisphere]:
            self._move_to_spicy(released)
        if turns:
            made = versions.made_of(self._spicy, turns)
            self._imports.set_state(
                [t.id for t in turns] + [m.id for m in made], ImportState.PRIVATE
            )

    def _prepare_all(
        self, document: Document, conversation: str, fresh: list[Piece], stale: list[Turn]
    ) -> Iterator[Write]:
        # An edit to one line of a list does not bring back the others that stayed private.
        kept_private = {
            line
            for turn in stale
            if turn.hemisphere is self._spicy.hemisphere
            and self._imports.state_of(turn.id) in (ImportState.PRIVATE, ImportState.SETTLED, None)
            for line in turn.words.split("\n")
        }
        threads: dict[int, str] = {}
        if fresh:
            yield partial(self._begin, document, conversation)
        self._storer.expect(piece.as_routed for piece in fresh if not piece.private)
        for piece in fresh:
            first = piece.blocks[0]
            turn = Turn(
                conversation,
                self._spicy.hemisphere,
                first.at or document.file_date or self._spicy.clock.now(),
                "",
                (Attachment(piece.name, piece.text),),
                batch=self._batch,
                document=True,
            )
            joined_terms(piece.text)
            private = piece.private or not kept_private.isdisjoint(piece.text.split("\n"))
            memories = []
            for block, text in piece.statements:
                note = self._as_note(document, block, text)
                if known := self._marks.memory_of(note, among=stale):
                    is_open = known.hemisphere is self._safe.hemisphere and not known.by_hand
                    private = private or not (is_open and known.status == MemoryStatus.ACTIVE)
                else:
                    thread = threads.setdefault(block.section, new_id())
                    memory = self._storer.compose(note, turn.at, thread=thread)
                    memories.append((memory, self._marks.of_note(note)))
            yield partial(self._store, document, piece, turn, memories, private)

    def _as_note(self, document: Document, block: ImportedBlock, text: str) -> ImportedNote:
        return ImportedNote(
            text,
            document.origin,
            block.line,
            block.at,
            private=block.private,
            fields={"heading": heading_of(document, block), "speaker": block.speaker},
            of_others=is_of_others(document, block, self._storer.own_names),
            in_document=True,
        )

    def _begin(self, document: Document, conversation: str) -> None:
        is_chat = any(block.form is BlockForm.MESSAGE for block in document.blocks)
        last = self._spicy.turns.last(conversation)
        if not last or last.batch != self._batch:  # or else this import was cancelled inside it
            self._storer.counts["conversations" if is_chat else "documents"] += 1
        if conversation not in dict(
            self._imports.marked(mark := self._marks.of_document(document))
        ):
            self._imports.add_mark(self._batch, mark, conversation)
        self._imports.add_speakers(self._batch, (block.speaker for block in document.blocks))

    def _store(
        self,
        document: Document,
        piece: Piece,
        turn: Turn,
        memories: list[tuple[Memory, int]],
        private: bool,
    ) -> None:
        storer, imports = self._storer, self._imports
        turn = arrival.add_turn(self._spicy, turn)
        extras = {"origin": document.origin, "title": document.title, "heading": piece.heading}
        extras |= {"section": str(piece.blocks[0].section)} if piece.is_prose else {}
        extras |= {"speakers": "yes"} if piece.blocks[0].speaker else {}
        state = ImportState.PRIVATE if private else ImportState.NEW
        imports.add_item(self._batch, "turns", turn.id, state, extras)
        for memory, mark in memories:
            storer.writer.add(memory, arrival.IMPORTED(), turn, in_bulk=True)
            storer.enter(
                "memories", memory.id, state if private else ImportState.FOLLOWING, {}, mark
            )
        remembered = {memory.text for memory, _ in memories}
        for block in piece.blocks:
            if block.text not in remembered:
                mark = self._marks.of_note(self._as_note(document, block, block.text))
                imports.add_mark(self._batch, mark, turn.id)
        storer.counts["memories"] += len(memories)
        storer.counts["messages"] += sum(block.form is BlockForm.MESSAGE for block in piece.blocks)
        storer.counts["others"] += 1

    def _replace(self, stale: list[Turn]) -> None:
        """Safe lets go of its part only when this import is released."""
        self._spicy.turns.supersede(stale, self._batch)
        made = versions.made_of(self._spicy, stale)
        self._imports.set_state([t.id for t in stale] + [m.id for m in made], ImportState.SETTLED)
        versions.retire(self._storer.writer, stale, self._batch)
        self._storer.counts["replaced"] += len(stale)


def _bare(line: str) -> str:
    return " ".join(without_private_tags(line).split())


def _are_alike(earlier: str, text: str) -> bool:
    """Most of the earlier lines are still there, or the two read nearly the same."""
    lines = set(earlier.split("\n"))
    if 2 * len(lines.intersection(text.split("\n"))) >= max(2, len(lines)):
        return True
    first, second = (each[:COMPARED_CHARACTERS].split() for each in (earlier, text))
    return fuzz.ratio(first, second) >= ALIKE
