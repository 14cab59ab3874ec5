"""Dreams as the window and the command line use them."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from datetime import datetime
from pathlib import Path
from threading import Event

from filelock import FileLock, Timeout

from bicameral.base.errors import UserError
from bicameral.base.hemisphere import Hemisphere
from bicameral.base.ids import new_id
from bicameral.base.messages import Phrase
from bicameral.base.progress import Progress, Work
from bicameral.base.settings import Settings
from bicameral.dream.changes import Dream, DreamChange, DreamOutcome, sources_of
from bicameral.dream.dreamer import Dreamer, DreamOptions
from bicameral.dream.phases.sift import left_to_sift
from bicameral.dream.reviewing import review
from bicameral.dream.reviewing.health import Health, health_of
from bicameral.dream.rewriting.writer import ModelWriter
from bicameral.dream.settings import AUTO_ACCEPT, PRUNE_DAYS, SAFE_IN_CLOUD
from bicameral.intake.intake import SENSITIVE_EDIT, Intake, SensitiveEdit, memory_text
from bicameral.memory.history.dream_records import DreamRecords
from bicameral.memory.history.revisions import RevisionStatus
from bicameral.memory.memories.table import Memory, joined_terms
from bicameral.memory.store import Store
from bicameral.models.interface import Embedder
from bicameral.models.local import LocalModel
from bicameral.models.providers.registry import Providers
from bicameral.wall.router import Router
from bicameral.wall.stand_ins.model import with_stand_ins

BOTH = (Hemisphere.SAFE, Hemisphere.SPICY)

BUSY = Phrase("dream.busy", "This profile is dreaming already; wait for that dream to end.")
NOT_FOUND = Phrase(
    "dream.not_found", "There is no dream or change with the id {id}; see `bicameral dream log`."
)
NO_TEXT = Phrase("dream.no_text", "That change has no text to edit; accept it or reject it.")
DECIDING = Phrase("dream.deciding", "Tidying")
_PASSED_OVER = (NOT_FOUND.code, review.NOT_WAITING.code, review.OUTDATED.code)


class Dreams:
    """Runs dreams, lists what they did, and accepts, rejects or reverts their changes.

    Only one dream runs at a time, across processes; a second raises UserError. A model that fails
    leaves its part for a later dream. Reverting a change that was built on since raises
    RevisionConflict and does nothing.
    """

    def __init__(
        self,
        folder: Path,
        intake: Intake,
        router: Router,
        embedder: Embedder,
        local: LocalModel,
        providers: Providers,
        settings: Settings,
        check_safe: Callable[[], Work[None]],
    ) -> None:
        """`check_safe` marks what is held back in safe, which a dream then leaves alone."""
        self._check_safe = check_safe
        self._lock_path = folder / ".dream.lock"
        self._intake = intake
        self._router = router
        self._embedder = embedder
        self._local = local
        self._providers = providers
        self._settings = settings
        self._dreamers = {side: Dreamer(intake.writer(side)) for side in BOTH}

    def store(self, side: Hemisphere) -> Store:
        return self._intake.writer(side).store

    def run(
        self,
        sides: Collection[Hemisphere] = BOTH,
        *,
        dry_run: bool = False,
        any_model: bool = False,
        stop: Event | None = None,
        stop_cloud: Event | None = None,
    ) -> Work[DreamOutcome]:
        """Safe dreams first, so that nothing about it depends on what spicy has to do.

        `any_model` lets even the toy write. Given `stop_cloud`, only that cuts a cloud reply short.
        """
        id, outcome, stop = new_id(), DreamOutcome(), stop or Event()
        with self._alone():
            for side in (side for side in BOTH if side in sides and not outcome.stopped):
                if side is Hemisphere.SAFE:
                    yield from self._check_safe()
                # A dry run sends nothing.
                cloud = None if dry_run else self._cloud_writer(side, stop_cloud or stop)
                options = DreamOptions(
                    cloud or self._local_writer(stop, any_model),
                    self._settings.get(AUTO_ACCEPT),
                    self._settings.get(PRUNE_DAYS),
                    dry_run,
                )
                yield from self._dreamers[side].dream(id, options, stop, outcome)
        return outcome

    def due(self) -> list[Hemisphere]:
        """The hemispheres with something to dream about, each judged alone."""
        return [
            side for side in BOTH if self._dreamers[side].is_due(has_model=self.has_model(side))
        ]

    def has_model(self, side: Hemisphere) -> bool:
        return bool(self._cloud_writer(side, Event()) or self._local_writer(Event(), False))

    def all(self, sides: Collection[Hemisphere] = BOTH) -> list[Dream]:
        """Those that changed or tried something, the latest first."""
        dreams: dict[str, Dream] = {}
        for side in sides:
            for id, at, action, status, count in DreamRecords(self.store(side)).tallies():
                dream = dreams.setdefault(id, Dream(id, at))
                dream.hemispheres.add(side)
                dream.statuses[status] += count
                if status == RevisionStatus.APPLIED:
                    dream.applied[action] += count
        return sorted(dreams.values(), key=lambda dream: dream.at)[::-1]

    def log(
        self,
        sides: Collection[Hemisphere] = BOTH,
        *,
        dream: str | None = None,
        since: datetime | None = None,
    ) -> list[DreamChange]:
        """Oldest first."""
        changes = []
        for side in sides:
            store = self.store(side)
            found = (
                store.revisions.in_batch(dream) if dream else DreamRecords(store).revisions(since)
            )
            changes += [DreamChange(side, revision) for revision in found]
        return sorted(changes, key=lambda change: change.revision.at or datetime.min)

    def waiting(self, sides: Collection[Hemisphere] = BOTH) -> list[DreamChange]:
        return [DreamChange(s, r) for s in sides for r in DreamRecords(self.store(s)).waiting()]

    def proposals(self, sides: Collection[Hemisphere] = BOTH) -> list[DreamChange]:
        """Those waiting that can still be accepted."""
        return [change for change in self.waiting(sides) if self.is_still_possible(change)]

    def find(self, id: str) -> DreamChange:
        for side in reversed(BOTH):
            revision = self.store(side).revisions.get(id)
            if revision and DreamRecords(self.store(side)).has(revision.batch):
                return DreamChange(side, revision)
        raise UserError(NOT_FOUND(id=id))

    def evidence(self, change: DreamChange) -> list[Memory]:
        """The originals that the change was judged against, as they are now."""
        ids = change.revision.details.get("evidence") or sources_of(change.revision)
        return self.store(change.hemisphere).memories.by_ids(ids)

    def is_still_possible(self, planned: DreamChange) -> bool:
        """False once a memory in a planned or proposed change was edited, moved or erased."""
        return not review.is_outdated(self.store(planned.hemisphere), planned.revision)

    def accept(
        self, id: str, text: str | None = None, *, approved_for_safe: bool = False
    ) -> DreamChange:
        """With `text` this is Edit, which raises SensitiveEdit as any edit of safe does."""
        change = self.find(id)
        if text is not None:
            if change.verdict is None:
                raise UserError(NO_TEXT())
            joined_terms(text := memory_text(text))
            is_new = text != change.revision.after
            if is_new and change.hemisphere is Hemisphere.SAFE and not approved_for_safe:
                route = self._router.route(text)
                if route.private:
                    raise SensitiveEdit(SENSITIVE_EDIT(reason=route.reason))
        review.accept(self._intake.writer(change.hemisphere), id, text)
        return self.find(id)

    def reject(self, id: str) -> DreamChange:
        review.reject(self._intake.writer(self.find(id).hemisphere), id)
        return self.find(id)

    def decide(self, accept: Sequence[str], reject: Sequence[str] = ()) -> Work[list[DreamChange]]:
        """Many proposals at once. One that has lapsed, or was decided meanwhile, is passed over."""
        decided = []
        for done, id in enumerate([*reject, *accept]):
            yield Progress(DECIDING(), done, len(accept) + len(reject))
            try:
                decided.append(self.reject(id) if done < len(reject) else self.accept(id))
            except UserError as error:
                if error.code not in _PASSED_OVER:
                    raise
        return decided

    def take_back(self, ids: Sequence[str]) -> None:
        """Reverts what `decide` accepted. On RevisionConflict nothing was done."""
        with self.store(BOTH[1]).db.transaction(), self.store(BOTH[0]).db.transaction():
            for id in reversed(ids):
                self.revert(id)

    def left(self, sides: Collection[Hemisphere] = BOTH) -> int:
        """How many memories no dream has looked through yet."""
        return sum(left_to_sift(self.store(side)) for side in sides)

    def revert(
        self, id: str, sides: Collection[Hemisphere] = BOTH, *, force: bool = False
    ) -> list[DreamChange]:
        """One change or a whole dream. On RevisionConflict nothing was done: ask, then force."""
        dreamt_in = [side for side in sides if DreamRecords(self.store(side)).has(id)]
        if not dreamt_in:
            review.revert(self._intake.writer(self.find(id).hemisphere), id, force=force)
            return [self.find(id)]
        with ExitStack() as transactions:
            # Spicy's lock before safe's, as in every spicy write that reads safe.
            for side in (side for side in reversed(BOTH) if side in dreamt_in):
                transactions.enter_context(self.store(side).db.transaction())
                review.revert_dream(self._intake.writer(side), id, force=force)
        return self.log(dreamt_in, dream=id)

    def restore_originals(self, id: str) -> None:
        """Revert a model's change, and every earlier rewrite that it was built on."""
        review.restore_originals(self._intake.writer(self.find(id).hemisphere), id)

    def health(self, sides: Collection[Hemisphere] = BOTH) -> Health:
        return health_of([self.store(side) for side in sides], self._embedder.name)

    def _cloud_writer(self, side: Hemisphere, stop: Event) -> ModelWriter | None:
        if side is not Hemisphere.SAFE or not self._settings.get(SAFE_IN_CLOUD):
            return None
        model = self._providers.model()
        if model is None:
            return None
        return ModelWriter(with_stand_ins(model, self.store(side), self._settings), stop)

    def _local_writer(self, stop: Event, any_model: bool) -> ModelWriter | None:
        local = self._local
        if local.ready and local.capable:
            return ModelWriter(local, stop, local.speaks)
        return ModelWriter(local, stop, is_toy=True) if any_model else None

    @contextmanager
    def _alone(self) -> Iterator[None]:
        lock = FileLock(self._lock_path, timeout=0, mode=0o600, thread_local=False)
        try:
            lock.acquire()
        except Timeout:
            raise UserError(BUSY()) from None
        try:
            yield
        finally:
            lock.release()
