"""Routes again what an older version put in safe. Until an item has passed, it is not sent."""

from collections.abc import Collection
from contextlib import suppress

from bicameral.base.messages import Phrase
from bicameral.base.progress import Progress, Work
from bicameral.memory import rechecks
from bicameral.memory.archive.turns import Turn
from bicameral.memory.memories.table import Memory
from bicameral.memory.recall.search import Recall
from bicameral.memory.store import Store
from bicameral.memory.tasks import TaskStatus
from bicameral.memory.withheld import WithheldFor
from bicameral.wall.labels import private_label
from bicameral.wall.route import Exchange, Route
from bicameral.wall.router import NOT_FITTED, UNCHECKED, Router

CHECKING = Phrase("privacy.checking_old", "Checking what an older version kept in Safe…")

BATCH = 16
ALL_AT_ONCE = 60  # so few take a moment, and are all checked before the first request
MOST_RECALLED = 20
LAST_TURNS = 30
_NO_VERDICT = {phrase.code for phrase in (NOT_FITTED, UNCHECKED)}
_USERS_CHOICE = ("chat.overruled_safe", "privacy.not_private")


class _NoVerdict(Exception):
    """The router cannot judge for now, so the rest stays unchecked and unsent."""


class UpgradeReview:
    """Routes old safe items again. What fails is not moved but marked, and waits for the user."""

    def __init__(self, router: Router, safe_recall: Recall, spicy: Store) -> None:
        self._router = router
        self._recall = safe_recall
        (self._safe,) = safe_recall.stores
        self._spicy = spicy
        rechecks.hold_all_after_upgrade(self._safe)

    def check_pending(self, most: int | None = None) -> Work[None]:
        total = rechecks.count_unchecked(self._safe)
        total = min(total, most or total)
        with suppress(_NoVerdict):
            for done in range(0, total, BATCH):
                yield Progress(CHECKING(), done, total)
                self._check(rechecks.unchecked(self._safe, BATCH))

    def check_what_bears_on(self, text: str, conversation: str) -> None:
        """So that a large profile answers from memory before all of it has been checked."""
        safe = self._safe
        ids = rechecks.unchecked(safe, ALL_AT_ONCE + 1)
        if not ids:
            return
        if len(ids) > ALL_AT_ONCE:
            wanted = [turn.id for turn in safe.turns.of(conversation)[-LAST_TURNS:]]
            wanted += [task.id for task in safe.tasks.with_status(TaskStatus.OPEN)]
            wanted += rechecks.always_sent(safe, ALL_AT_ONCE)
            if text.strip():
                question = self._recall.question(text)
                wanted += [hit.memory.id for hit in self._recall.rank(question, MOST_RECALLED)]
                wanted += [
                    hit.turn.id for hit in self._recall.passages(question, MOST_RECALLED // 2)
                ]
            ids = rechecks.unchecked(safe, -1, wanted)
        with suppress(_NoVerdict):
            self._check(ids)

    def _check(self, ids: Collection[str]) -> None:
        """A memory goes by the turn that it came from too: "I have it" says nothing alone."""
        safe = self._safe
        sources = {id: [link.source for link in safe.provenance.sources_of(id)] for id in ids}
        memories = safe.memories.by_ids(ids)
        said_in = [id for memory in memories for id in sources[memory.id]]
        for turn in safe.turns.by_ids(rechecks.unchecked(safe, -1, [*ids, *said_in])):
            self._record(turn.id, self._route_turn(turn))
        doubted = set(safe.withheld.items(WithheldFor.REVIEW)).intersection(said_in)
        for memory in memories:
            if doubted.intersection(sources[memory.id]):
                safe.withheld.add([memory.id], WithheldFor.REVIEW)
            self._record(memory.id, self._route_memory(memory))
        for task in filter(None, map(safe.tasks.get, ids)):
            self._record(task.id, [self._router.route(task.text)])
        known = {id for id, _ in rechecks.sendable_texts(safe, ids)}
        safe.withheld.remove(set(ids) - known, WithheldFor.UNCHECKED)

    def _route_turn(self, turn: Turn) -> list[Route]:
        if turn.reason and turn.reason.code in _USERS_CHOICE:
            return []
        last = self._safe.turns.before(turn)
        before = (self._safe.turns.before(last), last) if last else ()
        earlier = [Exchange(one.text, one.reply) for one in before if one]
        attached = (f"{item.name}\n{item.text}" for item in turn.attachments)
        return [self._router.route(turn.text, earlier=earlier), *map(self._router.route, attached)]

    def _route_memory(self, memory: Memory) -> list[Route]:
        if any(revision.action == "move" for revision in self._spicy.revisions.of_item(memory.id)):
            routes = []  # the user approved its text, though not what went along with it
        else:
            name = self._recall.embedder.name
            vector = self._safe.memory_vectors.get([memory.seq], name).get(memory.seq)
            is_own = vector is not None and memory.as_embedded == memory.text
            vectors = vector[None] if vector is not None and is_own else None
            routes = self._router.route_many([memory.text], vectors)
        label = private_label(self._router, memory.speaker, memory.ref, memory.thread)
        return [*routes, label] if label else routes

    def _record(self, id: str, routes: list[Route]) -> None:
        if any(route.reason.code in _NO_VERDICT for route in routes):
            raise _NoVerdict
        with self._safe.db.transaction():
            if any(route.private for route in routes):
                self._safe.withheld.add([id], WithheldFor.REVIEW)
            self._safe.withheld.remove([id], WithheldFor.UNCHECKED)
