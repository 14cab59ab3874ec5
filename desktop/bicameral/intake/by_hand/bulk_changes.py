"""Labels, trashes and restores many memories at once."""

from collections.abc import Callable, Sequence
from functools import partial

from bicameral.base.errors import UserError
from bicameral.base.hemisphere import Hemisphere
from bicameral.base.messages import Message, Phrase
from bicameral.base.progress import Progress, Work
from bicameral.intake.intake import Intake, cleaned
from bicameral.intake.keeping.learning import NOT_WORTH_IT
from bicameral.intake.memory_writer import MemoryWriter
from bicameral.intake.tagging import CATEGORIES
from bicameral.memory.history.revisions import Revision
from bicameral.memory.memories.browse import has_revisions
from bicameral.memory.memories.table import USER, Kind, Memory
from bicameral.wall.router import Router

MOST_AT_ONCE = 5000  # an undo is one transaction, which everything else waits for
PER_TRANSACTION = 25
LONGEST_CATEGORY = 40
IMPORTANCE = range(1, 11)

WORKING = Phrase("organise.working", "Changing memories")
PINNED = Phrase("organise.pinned", "You pinned it.")
UNPINNED = Phrase("organise.unpinned", "You unpinned it.")
REVIEWED = Phrase("organise.reviewed", "You marked it as reviewed.")
UNREVIEWED = Phrase("organise.unreviewed", "You marked it as not reviewed.")
RECATEGORISED = Phrase("organise.recategorised", "You changed its category.")
KIND_SET = Phrase("organise.kind_set", "You changed its kind.")
IMPORTANCE_SET = Phrase("organise.importance_set", "You changed its importance.")
TOO_MANY = Phrase(
    "organise.too_many",
    "{count} memories are selected and one step takes {limit}; select fewer, or filter the list.",
)
BAD_CATEGORY = Phrase("organise.bad_category", "Give the category a name of 1 to {limit} letters.")
BAD_IMPORTANCE = Phrase("organise.bad_importance", "Importance is a whole number from 1 to 10.")
PRIVATE_CATEGORY = Phrase(
    "organise.private_category",
    "This category name looks private, so nothing was changed. "
    "Choose another name, or move the memories to Spicy first. {reason}",
)
NO_WAY_BACK = Phrase(
    "organise.no_way_back",
    "That step is no longer in the history, because its memories were moved or erased.",
)


def require_few_enough(count: int) -> None:
    if count > MOST_AT_ONCE:
        raise UserError(TOO_MANY(count=count, limit=MOST_AT_ONCE))


class BulkEditor:
    """Changes many memories under one batch, so that work cancelled halfway can still be undone."""

    def __init__(self, intake: Intake, router: Router) -> None:
        self._intake = intake
        self._router = router

    def pin(self, ids: Sequence[str], batch: str, pinned: bool) -> Work[None]:
        return self._label(ids, batch, PINNED() if pinned else UNPINNED(), "pinned", pinned)

    def mark_reviewed(self, ids: Sequence[str], batch: str, reviewed: bool) -> Work[None]:
        reason = REVIEWED() if reviewed else UNREVIEWED()
        return self._label(ids, batch, reason, "reviewed", reviewed)

    def set_kind(self, ids: Sequence[str], batch: str, kind: str) -> Work[None]:
        return self._label(ids, batch, KIND_SET(), "kind", Kind(kind))

    def set_importance(self, ids: Sequence[str], batch: str, importance: int) -> Work[None]:
        if importance not in IMPORTANCE:
            raise UserError(BAD_IMPORTANCE())
        return self._label(ids, batch, IMPORTANCE_SET(), "importance", importance)

    def recategorise(self, ids: Sequence[str], batch: str, category: str) -> Work[None]:
        """A name of the user's own is routed before it is written to safe."""
        category = " ".join(cleaned(category).split())
        if not 0 < len(category) <= LONGEST_CATEGORY:
            raise UserError(BAD_CATEGORY(limit=LONGEST_CATEGORY))
        if category.lower() in CATEGORIES:
            category = category.lower()
        elif self._intake.writer(Hemisphere.SAFE).store.memories.by_ids(ids):
            route = self._router.route(category)
            if route.private:
                raise UserError(PRIVATE_CATEGORY(reason=route.reason))
        return self._label(ids, batch, RECATEGORISED(), "category", category)

    def trash(self, ids: Sequence[str], batch: str) -> Work[None]:
        return self._each(ids, partial(MemoryWriter.trash, batch=batch))

    def archive(self, ids: Sequence[str], batch: str) -> Work[None]:
        """Back to the archive, which teaches that their like is not worth keeping."""

        def demote(writer: MemoryWriter, memory: Memory) -> None:
            writer.demote(memory, Revision(batch, "demote", USER, NOT_WORTH_IT()), lesson=-1)

        return self._each(ids, demote)

    def restore(self, ids: Sequence[str], batch: str) -> Work[None]:
        """Out of the trash, or accepted from the inbox."""
        return self._each(ids, partial(MemoryWriter.restore, batch=batch))

    def has_changes(self, batch: str) -> bool:
        stores = (self._intake.writer(side).store for side in Hemisphere)
        return any(has_revisions(store, batch) for store in stores)

    def replay(self, batch: str, *, backward: bool, force: bool = False) -> None:
        """Undo or redo. A conflict in one hemisphere leaves the other as it was too."""
        # Spicy is locked first, as by a spicy write that reads safe.
        safe, spicy = (
            self._intake.writer(side).store for side in (Hemisphere.SAFE, Hemisphere.SPICY)
        )
        with spicy.db.transaction(), safe.db.transaction():
            if not self.has_changes(batch):
                raise UserError(NO_WAY_BACK())
            (self._intake.undo if backward else self._intake.redo)(batch, force=force)

    def _label(
        self, ids: Sequence[str], batch: str, reason: Message, column: str, value: object
    ) -> Work[None]:
        def change(writer: MemoryWriter, memory: Memory) -> None:
            with writer.store.revisions.record(Revision(batch, "label", USER, reason)):
                writer.store.memories.update(memory.id, **{column: value})

        return self._each(ids, change)

    def _each(
        self, ids: Sequence[str], change: Callable[[MemoryWriter, Memory], None]
    ) -> Work[None]:
        require_few_enough(len(ids))
        for start in range(0, len(ids), PER_TRANSACTION):
            if start:
                yield Progress(WORKING(), start, len(ids))
            for writer in map(self._intake.writer, Hemisphere):
                with writer.store.db.transaction():
                    for id in ids[start : start + PER_TRANSACTION]:
                        # Read one by one: trashing a memory may take its summary along.
                        if memory := writer.store.memories.get(id):
                            change(writer, memory)
