"""Imports: read into spicy, route, wait for the user, release. Each stage can be resumed."""

import time
from collections import deque
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from filelock import FileLock, Timeout

from bicameral.base.errors import UserError
from bicameral.base.messages import Message, Phrase
from bicameral.base.progress import Progress, Work
from bicameral.intake.memory_writer import MemoryWriter
from bicameral.intake.upkeep import embed_pending_memories, index_pending
from bicameral.memory.imports import Import, Imports, Stage, State
from bicameral.models.interface import Embedder
from bicameral.transfer.candidates import candidate_for, said_in
from bicameral.transfer.marks import Marks
from bicameral.transfer.records import Saved
from bicameral.transfer.release import Admitting, Release
from bicameral.transfer.routing import NOT_ROUTED, Routing, replace_blends
from bicameral.transfer.storing import Storer, Write
from bicameral.transfer.storing_saved import SavedStorer
from bicameral.transfer.undo import undo
from bicameral.wall.router import Router

PREPARED_WRITES = 32  # their analysis must still be in the caches when they are run
TRANSACTION_SECONDS = 0.03
PREVIEW_CHARACTERS = 300

READING = Phrase("import.reading", "Reading and storing")
EMPTY = Phrase(
    "import.empty",
    "Nothing was imported: {name} holds no conversations or notes. Choose a ChatGPT, Claude or "
    "Bicameral export, or Markdown, text or CSV files.",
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
class Report:
    record: Import  # no longer listed, if it added nothing
    skips: list[Message]
    to_review: list[str]  # this import, and earlier ones of the same records, where any still wait


@dataclass(frozen=True)
class Proposal:
    id: str
    table: str
    preview: str
    context: str  # its heading or its conversation's title
    at: datetime
    conversation: str  # set where keeping it private keeps the rest of this conversation private


class Importer:
    def __init__(
        self,
        folder: Path,
        key: bytes,
        router: Router,
        embedder: Embedder,
        writers: tuple[MemoryWriter, MemoryWriter],
        moving_to_safe: Admitting,
    ) -> None:
        self._router = router
        self._embedder = embedder
        self._writers = writers
        self._safe, self._spicy = (writer.store for writer in writers)
        self._moving_to_safe = moving_to_safe
        self._imports = Imports(self._spicy)
        self._marks = Marks(key, self._imports, self._safe, self._spicy)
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

    def run(self, path: Path, *, day_first: bool | None = None) -> Work[Report]:
        """Continues an import of this path that was cancelled. Raises if nothing could be read."""
        path = path.expanduser().absolute()
        if str(path) != str(path).encode(errors="replace").decode():
            raise UserError(ODD_PATH())
        with self._alone():
            for record in self.all():
                if record.status is Stage.UNDOING:  # or its items would count as here already
                    yield from self._advance(record.id)
            unfinished = (r for r in self.all() if r.status is Stage.READING and r.path == path)
            record = next(unfinished, None) or self.get(self._imports.begin(path))
            order = record.day_first if day_first is None else day_first
            return (yield from self._read_and_route(record, order))

    def resume(self, batch: str) -> Work[Report | None]:
        """From wherever it stopped; there is a report only if it was still being read."""
        with self._alone():
            record = self.get(batch)
            if record.status is Stage.READING and record.path.exists():
                return (yield from self._read_and_route(record, record.day_first))
            if record.status is Stage.READING:
                with self._spicy.db.transaction():
                    self._imports.add_skip(batch, FILE_GONE())
                    self._imports.set_stage(batch, Stage.ROUTING)
            yield from self._advance(batch)
            return None

    def proposals(self, batch: str) -> list[Proposal]:
        """What would go to safe, in the order of the file."""
        proposals = []
        for item in self._imports.items(batch, State.PROPOSED):
            if not (found := candidate_for(self._spicy, item)):
                continue
            text, context, conversation = next(filter(None, found.texts), ""), "", ""
            if memory := found.memory:
                text, context, at = memory.text, memory.heading or memory.origin, memory.at
            elif turn := found.turn:
                row = self._spicy.conversations.get(turn.conversation)
                context, at = row.name or row.title, turn.at
                conversation = "" if found.was_safe else turn.conversation
            else:
                at = self._spicy.clock.now()
            preview = text[:PREVIEW_CHARACTERS]
            proposals.append(Proposal(item.id, item.table, preview, context, at, conversation))
        return proposals

    def would_release(self, id: str) -> list[str]:
        """Every passage of one proposal: a memory and its receipt, or a message and its reply."""
        item = self._imports.item(id)
        found = item and candidate_for(self._spicy, item)
        if not found:
            return []
        memory = found.memory
        above = [memory.origin, memory.heading, memory.speaker] if memory else []
        return list(dict.fromkeys(filter(None, [" · ".join(filter(None, above)), *found.texts])))

    def release(self, batch: str, keep: Collection[str] = ()) -> Work[Import]:
        """Move what is proposed to safe, but for the items in `keep`, which stay for good."""
        with self._alone():
            status = self.get(batch).status
            if status in (Stage.READING, Stage.ROUTING, Stage.UNDOING):
                raise UserError(NOT_READY())
            proposed = {item.id for item in self._imports.items(batch, State.PROPOSED)}
            kept = self._spicy.turns.by_ids(proposed & set(keep))
            with self._spicy.db.transaction():
                self._imports.set_state(proposed & set(keep), State.PRIVATE)
                for turn in kept:
                    self._imports.set_state(
                        (m.id for m in said_in(self._spicy, turn)), State.PRIVATE
                    )
                self._imports.set_state(proposed - set(keep), State.APPROVED)
                self._imports.set_stage(batch, Stage.RELEASING)
            yield from self._advance(batch)
            return self.get(batch)

    def undo(self, batch: str) -> Work[None]:
        """Remove all that it brought, wherever that is now, with what dreams made of it."""
        with self._alone():
            self._imports.set_stage(self.get(batch).id, Stage.UNDOING)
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
            lock.release()

    def _read_and_route(self, record: Import, day_first: bool | None) -> Work[Report]:
        batch = record.id
        self._imports.read_again(batch, day_first)
        storer = Storer(batch, self._writers[1], self._safe, self._imports, self._marks)
        try:
            yield from self._read(record.path, day_first, storer)
        finally:
            record, skips = self.get(batch), self.skips(batch)
            if not record.added:
                self._imports.forget(batch)
        if not record.added and not record.known:
            raise UserError(_why_nothing(record, skips))
        self._imports.set_stage(batch, Stage.ROUTING)
        related = [r.id for r in reversed(self.all()) if r.id in (batch, *storer.earlier)]
        for id in related:
            yield from self._advance(id)
        to_review = [r.id for r in reversed(self.all()) if r.id in related and r.proposed]
        return Report(self._imports.get(batch) or record, skips, to_review)

    def _read(self, path: Path, day_first: bool | None, storer: Storer) -> Work[None]:
        from bicameral.transfer.reading.formats import Reader

        reader, saved = Reader(path, day_first), SavedStorer(storer)
        prepared: deque[Write] = deque()
        yield Progress(READING())
        for record in reader:
            writes = [saved.prepare(record)] if isinstance(record, Saved) else storer.writes(record)
            for write in writes:
                prepared.append(write)
                if len(prepared) >= PREPARED_WRITES:
                    self._commit(prepared, storer)
                    yield Progress(READING(), reader.done, reader.total)
        self._commit(prepared, storer)

    def _commit(self, prepared: deque[Write], storer: Storer) -> None:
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
        if status is Stage.ROUTING:
            yield from self._route(batch)
            if self.get(batch).proposed:
                self._imports.set_stage(batch, Stage.REVIEW)
                return
        if status in (Stage.ROUTING, Stage.RELEASING):
            parts = (self._imports, self._router, self._moving_to_safe)
            yield from Release(batch, self._writers, *parts).run()
            with suppress(UserError):  # without an embedder, keywords still find them
                yield from replace_blends(batch, self._spicy, self._embedder)
                yield from index_pending(self._writers[1])
                if self.get(batch).released:
                    yield from index_pending(self._writers[0])
            self._imports.set_stage(batch, Stage.DONE)
        elif status is Stage.UNDOING:
            yield from undo(batch, self._safe, self._spicy, self._imports, self._moving_to_safe)

    def _route(self, batch: str) -> Work[None]:
        try:
            self._embedder.embed([])  # raises if it is not installed
            yield from self._router.refit()
            yield from Routing(
                batch, self._spicy, self._imports, self._router, self._embedder
            ).run()
            # Turns are embedded once it is known where they stay.
            yield from embed_pending_memories(self._spicy, self._embedder)
        except UserError as error:
            raise UserError(NOT_ROUTED(cause=error.message)) from error


def _why_nothing(record: Import, skips: list[Message]) -> Message:
    if not record.skipped:
        return EMPTY(name=record.path.name)
    if record.skipped == 1:
        return ONE_SKIPPED(reason=skips[-1])
    return ALL_SKIPPED(count=record.skipped, reason=skips[0])
