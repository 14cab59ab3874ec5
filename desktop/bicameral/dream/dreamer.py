"""Runs the phases of a dream over one hemisphere. It has no way to reach the other."""

from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from threading import Event

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.base.progress import Progress, Work
from bicameral.dream.changes import DreamOutcome
from bicameral.dream.comparing.neighbours import Neighbour, neighbours
from bicameral.dream.journal import Journal
from bicameral.dream.phases import notice
from bicameral.dream.phases.link import link_related
from bicameral.dream.phases.merge import merge_duplicates
from bicameral.dream.phases.prune import prune
from bicameral.dream.phases.reconcile import reconcile_conflicts, reconcile_doubts
from bicameral.dream.phases.rehearse import rehearse
from bicameral.dream.phases.rewrite import REWRITING, Rewriter, read_until
from bicameral.dream.phases.sift import left_to_sift, sift
from bicameral.dream.reviewing.review import lapse_outdated
from bicameral.dream.rewriting.writer import ModelWriter
from bicameral.intake.memory_writer import MemoryWriter
from bicameral.intake.upkeep import embed_pending_memories
from bicameral.memory.history.dream_records import DreamRecords
from bicameral.models.interface import LOCAL

PAGE = 100
REST = timedelta(hours=1)  # between dreams that nobody asked for
_UNFINISHED = "dream.unfinished"
_LAST = "dream.last"

COMPARING = Phrase("dream.comparing", "Comparing new memories")


@dataclass(frozen=True)
class DreamOptions:
    writer: ModelWriter | None
    auto_accept: bool
    prune_days: int
    dry_run: bool


class Dreamer:
    """Runs one hemisphere's dream. Each change is committed as it is made, so it can be resumed."""

    def __init__(self, writer: MemoryWriter) -> None:
        self.store = writer.store
        self._writer = writer
        self._embedder = writer.classifiers.embedder

    def is_due(self, *, has_model: bool) -> bool:
        store, records = self.store, DreamRecords(self.store)
        stored, now = store.state.get(_LAST), store.clock.now()
        if stored is None or store.state.get(_UNFINISHED):
            return True
        last = datetime.fromisoformat(stored)
        is_unread = has_model and bool(records.arrived_after(read_until(store), 1))
        has_news = is_unread or records.count_unconsolidated() > 0 or left_to_sift(store) > 0
        return last.date() != now.date() or (has_news and abs(now - last) >= REST)

    def dream(
        self, id: str, options: DreamOptions, stop: Event, outcome: DreamOutcome
    ) -> Work[None]:
        """Each change is committed as it is made. An unfinished dream goes on under its own id."""
        id = self.store.state.get(_UNFINISHED) or id
        journal = Journal(self.store, id, dry_run=options.dry_run)
        # A reply from the cloud is read to its end: a private turn must not cause a second request.
        is_remote = options.writer is not None and options.writer.model.name != LOCAL
        finished = False
        try:
            with closing(self._phases(journal, options, stop, outcome)) as steps:
                for progress in steps:
                    if stop.is_set() and not (is_remote and progress.message == REWRITING()):
                        break
                    yield progress
                else:
                    finished = not stop.is_set()
        finally:
            outcome.changes += journal.changes
            outcome.stopped = not finished
            if not self.store.db.closed:
                journal.note(_UNFINISHED, None if finished else id)
        if finished:
            journal.note(_LAST, self.store.clock.stamp())

    def _phases(
        self, journal: Journal, options: DreamOptions, stop: Event, outcome: DreamOutcome
    ) -> Work[None]:
        if not journal.dry_run:
            lapse_outdated(self.store)
        yield from self._embed()
        yield from rehearse(journal)
        yield from self._consolidate(journal, outcome)
        # Their vectors are half of the evidence, so without an embedder they wait.
        is_embedded = not self.store.memory_vectors.pending(self._embedder.name, 1)
        if is_embedded:
            yield from sift(journal, self._writer)
        yield from reconcile_doubts(journal)
        yield from notice.propose_what_is_over(journal, self._writer.classifiers)
        yield from notice.propose_what_was_missed(journal)
        notice.propose_about_you(journal)
        outcome.left[self.store.hemisphere] = 0 if journal.dry_run else left_to_sift(self.store)
        if options.writer and is_embedded:
            rewriter = Rewriter(journal, self._embedder.name, options.writer, options.auto_accept)
            try:
                yield from rewriter.run(stop)
            except UserError as error:
                outcome.problems.append(error.message)
            yield from self._embed()
        yield from prune(journal, self._writer, options.prune_days)

    def _consolidate(self, journal: Journal, outcome: DreamOutcome) -> Work[None]:
        """Merge, link and reconcile the new memories a page at a time, then flag the page."""
        total, done, last = journal.records.count_unconsolidated(), 0, 0
        while page := journal.records.unconsolidated(last, PAGE):
            # Every merge outdates the vector index's cache, so the searches all come first.
            near: dict[str, list[Neighbour]] = {}
            for memory in page:
                yield Progress(COMPARING(), done + len(near), max(total, done + len(page)))
                near[memory.id] = neighbours(self.store, self._embedder.name, memory)
            done, last = done + len(page), page[-1].seq
            for phase in (merge_duplicates, link_related):
                for memory in page:
                    yield Progress(COMPARING(), done, max(total, done))
                    phase(journal, memory, near[memory.id])
            reconcile_conflicts(journal, page)
            if not journal.dry_run:
                journal.records.consolidate(journal.dream, near)
            outcome.examined += len(page)

    def _embed(self) -> Work[None]:
        with suppress(UserError):  # without an embedder, keywords still find duplicates
            yield from embed_pending_memories(self.store, self._embedder)
