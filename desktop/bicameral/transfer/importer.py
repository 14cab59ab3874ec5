"""Imports: read into spicy, route, wait for the user, release. Each stage can be resumed."""

import time
from collections import deque
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from bicameral.base.errors import UserError
from bicameral.base.messages import Message, Phrase
from bicameral.base.progress import Progress, Work
from bicameral.intake.archiving import cut_pending
from bicameral.intake.memory_writer import MemoryWriter
from bicameral.intake.upkeep import index_pending
from bicameral.language.decoding import encodable
from bicameral.language.note_words import squeezed
from bicameral.memory.archive.turns import Turn
from bicameral.memory.imports import Import, Imports, ImportStage, ImportState
from bicameral.memory.memories.about_you import about_you
from bicameral.transfer.candidates import candidate_for, said_in
from bicameral.transfer.records import Document, SavedLine
from bicameral.transfer.releasing.proposals import ImportProposalGroup, proposal_groups
from bicameral.transfer.releasing.release import Admitting, Releaser
from bicameral.transfer.releasing.routing import NOT_ROUTED, ImportRouter
from bicameral.transfer.storing import speakers, versions
from bicameral.transfer.storing.documents import DocumentStorer, MoveToSpicy
from bicameral.transfer.storing.marks import ImportMarks
from bicameral.transfer.storing.saved import SavedStorer
from bicameral.transfer.storing.storer import RecordStorer, Write, commit_now
from bicameral.transfer.undo import undo
from bicameral.wall.router import Router

PREPARED_WRITES = 32  # their analysis must still be in the caches when they are run
TRANSACTION_SECONDS = 0.03
PASTED = Path("Pasted text")  # in the place of a path

READING = Phrase("import.reading", "Reading and storing")
EMPTY = Phrase(
    "import.empty",
    "Nothing was imported: {name} holds no conversations or notes. Choose an assistant's export, "
    "notes, documents or a table.",
)
ONE_SKIPPED = Phrase("import.one_skipped", "Nothing was imported. {reason}")
ALL_SKIPPED = Phrase(
    "import.all_skipped", "Nothing was imported: {count} records were skipped. The first: {reason}"
)
FILE_GONE = Phrase(
    "import.file_gone", "The file was gone before all of it was read; import it again for the rest."
)
NO_IMPORT = Phrase("import.no_import", "There is no import with the id {id}; list the imports.")
NOT_READY = Phrase("import.not_ready", "This import is not finished; resume it, then release it.")
BUSY = Phrase("import.busy", "Another import is running; let it finish or cancel it first.")
ODD_PATH = Phrase("import.odd_path", "This path is not valid Unicode; rename it and try again.")


@dataclass(frozen=True)
class ImportReport:
    record: Import  # no longer listed, if it added nothing
    skips: list[Message]
    to_review: list[str]  # this import, and earlier ones of the same records, where any still wait


@dataclass(frozen=True)
class ImportSummary:
    conversations: int
    documents: int
    memories: int
    about_you: int  # lines
    released: int
    private: int


class Importer:
    """Reads files into spicy, routes what they hold, and releases what the user approves to safe.

    Nothing reaches safe before `release`. Each stage commits as it goes, so an import that was
    cancelled or killed can be resumed, and `undo` removes all that it brought. A record that cannot
    be read is skipped and named. UserError is raised if nothing could be read, or if another import
    is running.
    """

    def __init__(
        self,
        folder: Path,
        key: bytes,
        router: Router,
        writers: tuple[MemoryWriter, MemoryWriter],
        moving_to_safe: Admitting,
        move_to_spicy: MoveToSpicy,
    ) -> None:
        self._router = router
        self._embedder = writers[0].classifiers.embedder
        self._move_to_spicy = move_to_spicy
        self._writers = writers
        self._safe, self._spicy = (writer.store for writer in writers)
        self._moving_to_safe = moving_to_safe
        self._imports = Imports(self._spicy)
        self._marks = ImportMarks(key, self._imports, self._safe, self._spicy)
        self._lock_path = folder / ".import.lock"
        self.running = False  # upkeep leaves the embedding to the import meanwhile

    def all(self) -> list[Import]:
        return self._imports.all()

    def get(self, batch: str) -> Import:
        if record := self._imports.get(batch):
            return record
        raise UserError(NO_IMPORT(id=batch))

    def skips(self, batch: str) -> list[Message]:
        return self._imports.skips(batch)

    def run(self, path: Path, *, day_first: bool | None = None) -> Work[ImportReport]:
        """Continues an import of this path that was cancelled. Raises if nothing could be read."""
        path = path.expanduser().absolute()
        if str(path) != encodable(str(path)):
            raise UserError(ODD_PATH())
        with self._alone():
            for record in self.all():
                if record.status is ImportStage.UNDOING:  # or its items would count as here already
                    yield from self._advance(record.id)
            unfinished = (
                r for r in self.all() if r.status is ImportStage.READING and r.path == path
            )
            record = next(unfinished, None) or self.get(self._imports.begin(path))
            order = record.day_first if day_first is None else day_first
            return (yield from self._read_and_route(record, order))

    def paste(self, text: str, *, day_first: bool | None = None) -> Work[ImportReport]:
        """What another assistant listed as its memories. The text itself is written to no file."""
        if not text.strip():
            raise UserError(EMPTY(name=PASTED.name))
        with self._alone():
            record = self.get(self._imports.begin(PASTED))
            return (yield from self._read_and_route(record, day_first, text))

    def resume(self, batch: str) -> Work[ImportReport | None]:
        """From wherever it stopped; there is a report only if it was still being read."""
        with self._alone():
            record = self.get(batch)
            if (
                record.status is ImportStage.READING
                and record.path != PASTED
                and record.path.exists()
            ):
                return (yield from self._read_and_route(record, record.day_first))
            if record.status is ImportStage.READING:
                with self._spicy.db.transaction():
                    self._imports.add_skip(batch, FILE_GONE())
                    self._imports.set_stage(batch, ImportStage.ROUTING)
            yield from self._advance(batch)
            return None

    def proposals(self, batch: str) -> list[ImportProposalGroup]:
        return proposal_groups(self._spicy, batch)

    def learned(self, record: Import) -> ImportSummary:
        record = self._imports.get(record.id) or record
        lines = (line for store in (self._safe, self._spicy) for line in about_you(store))
        return ImportSummary(
            record.conversations,
            record.documents,
            record.memories,
            sum(line.in_prompt and line.memory.batch == record.id for line in lines),
            record.released,
            self._imports.kept_private(record.id),
        )

    def unknown_speakers(self, record: Import) -> list[str]:
        """The people in its chats, until one of them is known to be the user."""
        is_known = not speakers.own_names(self._spicy).isdisjoint(map(squeezed, record.speakers))
        return [] if is_known else record.speakers

    def set_own_name(self, name: str) -> None:
        """What this speaker said, in any import so far or to come, is the user's own."""
        with self._alone(), self._moving_to_safe(()):
            speakers.add_own_name(self._writers, name)

    def pieces_of(self, conversation: str) -> list[Turn]:
        """A document as it is now, in the order in which it came."""
        turns = versions.current_turns(self._safe, self._spicy, conversation)
        return sorted(turns, key=lambda turn: self._imports.order_of(turn.id))

    def would_release(self, id: str) -> list[str]:
        """Every passage of one proposal: a memory and its receipt, or a message and its reply."""
        item = self._imports.item(id)
        found = item and candidate_for(self._spicy, item)
        if not found:
            return []
        memory = found.memory
        above = [memory.origin, memory.heading, memory.speaker] if memory else []
        if found.turn and not memory:
            above = [attachment.name for attachment in found.turn.attachments]
        return list(dict.fromkeys(filter(None, [" · ".join(filter(None, above)), *found.texts])))

    def release(self, batch: str, keep: Collection[str] = ()) -> Work[Import]:
        """Move what is proposed to safe, but for the items in `keep`, which stay for good."""
        with self._alone():
            status = self.get(batch).status
            if status in (ImportStage.READING, ImportStage.ROUTING, ImportStage.UNDOING):
                raise UserError(NOT_READY())
            proposed = {item.id for item in self._imports.items(batch, ImportState.PROPOSED)}
            kept = self._spicy.turns.by_ids(proposed & set(keep))
            with self._spicy.db.transaction():
                self._imports.set_state(proposed & set(keep), ImportState.PRIVATE)
                for turn in kept:
                    self._imports.set_state(
                        (m.id for m in said_in(self._spicy, turn)), ImportState.PRIVATE
                    )
                self._imports.set_state(proposed - set(keep), ImportState.APPROVED)
                self._imports.set_stage(batch, ImportStage.RELEASING)
            yield from self._advance(batch)
            return self.get(batch)

    def undo(self, batch: str) -> Work[None]:
        """Remove all that it brought, wherever that is now, with what dreams made of it."""
        with self._alone():
            self._imports.set_stage(self.get(batch).id, ImportStage.UNDOING)
            yield from self._advance(batch)

    @contextmanager
    def _alone(self) -> Iterator[None]:
        lock = FileLock(self._lock_path, mode=0o600, thread_local=False)
        try:
            lock.acquire(timeout=0)
        except Timeout:
            raise UserError(BUSY()) from None
        self.running = True
        try:
            yield
        finally:
            self.running = False
            self._embedder.expect_no_more()
            lock.release()

    def _read_and_route(
        self, record: Import, day_first: bool | None, pasted: str = ""
    ) -> Work[ImportReport]:
        batch = record.id
        self._imports.read_again(batch, day_first)
        storer = RecordStorer(batch, self._writers[1], self._safe, self._imports, self._marks)
        try:
            yield from self._read(record.path, day_first, pasted, storer)
        finally:
            record, skips = self.get(batch), self.skips(batch)
            if not record.added:
                self._imports.forget(batch)
        if not record.added and not record.known:
            raise UserError(_why_nothing(record, skips))
        self._imports.set_stage(batch, ImportStage.ROUTING)
        related = [r.id for r in reversed(self.all()) if r.id in (batch, *storer.earlier)]
        for id in related:
            yield from self._advance(id)
        to_review = [r.id for r in reversed(self.all()) if r.id in related and r.proposed]
        return ImportReport(self._imports.get(batch) or record, skips, to_review)

    def _read(
        self, path: Path, day_first: bool | None, pasted: str, storer: RecordStorer
    ) -> Work[None]:
        from bicameral.transfer.reading.formats import ImportReader

        reader, saved = ImportReader(path, day_first, pasted), SavedStorer(storer)
        documents = DocumentStorer(storer, path, self._move_to_spicy)
        prepared: deque[Write] = deque()
        before = 0
        yield Progress(READING())
        for record in reader:
            size = 1
            if isinstance(record, Document):
                writes, size = documents.writes(record), len(record.blocks)
            else:
                writes = (
                    iter([saved.prepare(record)])
                    if isinstance(record, SavedLine)
                    else storer.writes(record)
                )
            for number, write in enumerate(writes, 1):
                prepared.append(write)
                if len(prepared) >= PREPARED_WRITES or write is commit_now:
                    self._commit(prepared, storer)
                    done = before + (reader.done - before) * min(number, size) // size
                    yield Progress(READING(), done, reader.total)
            before = reader.done
        self._commit(prepared, storer)

    def _commit(self, prepared: deque[Write], storer: RecordStorer) -> None:
        while prepared:
            with self._spicy.db.transaction():
                deadline = time.monotonic() + TRANSACTION_SECONDS
                prepared.popleft()()
                while prepared and time.monotonic() < deadline:
                    prepared.popleft()()
                storer.save_counts()
            time.sleep(0.001)  # the lock is not fair: give a waiting chat its turn

    def _advance(self, batch: str) -> Work[None]:
        """Finish the stage that it is in, unless that takes the file or the user."""
        status = self.get(batch).status
        if status is ImportStage.ROUTING:
            yield from self._route(batch)
            if self.get(batch).proposed:
                self._imports.set_stage(batch, ImportStage.REVIEW)
                return
        if status in (ImportStage.ROUTING, ImportStage.RELEASING):
            parts = (self._imports, self._router, self._moving_to_safe)
            yield from Releaser(batch, self._writers, *parts).run()
            with suppress(UserError):  # without an embedder, keywords still find them
                if self.get(batch).released:  # first, since a private fact may overrule a safe one
                    yield from index_pending(self._writers[0])
                yield from index_pending(self._writers[1])
            self._imports.set_stage(batch, ImportStage.DONE)
        elif status is ImportStage.UNDOING:
            yield from undo(batch, self._writers, self._imports, self._moving_to_safe)

    def _route(self, batch: str) -> Work[None]:
        try:
            self._embedder.embed([])  # raises if it is not installed
            yield from self._router.refit()
            if self.get(batch).others:  # routing gives each piece of a document its vector
                yield from cut_pending(self._spicy, self._safe)
            yield from ImportRouter(
                batch, (self._safe, self._spicy), self._imports, self._router, self._embedder
            ).run()
        except UserError as error:
            raise UserError(NOT_ROUTED(cause=error.message)) from error


def _why_nothing(record: Import, skips: list[Message]) -> Message:
    if not record.skipped:
        return EMPTY(name=record.path.name)
    if record.skipped == 1:
        return ONE_SKIPPED(reason=skips[-1])
    return ALL_SKIPPED(count=record.skipped, reason=skips[0])
