"""Routes a draft in its conversation, once: the preview, Enter and the turn share the answer."""

import hashlib
import threading
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from bicameral.base.hemisphere import Hemisphere
from bicameral.base.settings import Settings
from bicameral.chat.draft import Draft
from bicameral.memory.archive.turns import Turn, interleave
from bicameral.memory.store import Store
from bicameral.models.interface import Embedder
from bicameral.wall.route import Exchange, Route
from bicameral.wall.router import FAILED, NOT_FITTED, UNCHECKED, Router

EARLIER_TURNS = 4
MOST_REMEMBERED = 32
_FAILURES = frozenset(phrase.code for phrase in (FAILED, NOT_FITTED, UNCHECKED))


@dataclass
class _Entry:
    lock: threading.Lock = field(default_factory=threading.Lock)
    route: Route | None = None


def exchange_of(turn: Turn) -> Exchange:
    return Exchange(turn.text, turn.reply, turn.hemisphere is Hemisphere.SPICY)


class RecentRoutes:
    """Remembers the latest drafts' routes, until any process writes to a store or the settings."""

    def __init__(
        self, router: Router, embedder: Embedder, safe: Store, spicy: Store, settings: Settings
    ) -> None:
        self._router = router
        self._embedder = embedder
        self._safe, self._spicy = safe, spicy
        self._settings = settings
        self._lock = threading.Lock()
        self._entries: dict[bytes, _Entry] = {}
        self._state: object = None

    def route(self, draft: Draft) -> Route:
        """The route of its most private part. A long ordinary part cannot dilute a private one."""
        earlier = [exchange_of(turn) for turn in self.turns_before(draft)[-EARLIER_TURNS:]]
        routes = [self._route(draft.text, earlier)] if draft.text or not draft.attachments else []
        routes += [self._route(f"{item.name}\n{item.text}", ()) for item in draft.attachments]
        for piece in draft.pieces:
            routes.append(self._route(piece, earlier))
            earlier = [*earlier, Exchange(piece)]
        return max(routes, key=lambda route: (route.private, not route.borderline, route.score))

    def turns_before(self, draft: Draft, most: int = 3 * EARLIER_TURNS) -> list[Turn]:
        """The end of the conversation as the user sees it, up to the draft."""
        id, stores, ends = draft.conversation, (self._safe, self._spicy), []
        for store in stores:
            last = None if draft.replaces else store.turns.last(id)
            ends.append(store.turns.of(id, after=last.position - most if last else 0))
        replaced = {turn for store in stores for turn in store.turns.superseded(id)}
        turns = takewhile(lambda turn: turn.id != draft.replaces, interleave(*ends))
        return [turn for turn in turns if turn.id not in replaced]

    def _route(self, text: str, earlier: Sequence[Exchange]) -> Route:
        entry = self._entry(hashlib.sha256(ascii((text, tuple(earlier))).encode()).digest())
        with entry.lock:  # Enter waits for the answer that typing asked for
            route = entry.route or self._router.route(text, earlier=earlier)
            if route.reason.code not in _FAILURES:
                entry.route = route
        return route

    def forget(self) -> None:
        with self._lock:
            self._entries = {}

    def _entry(self, key: bytes) -> _Entry:
        versions = [store.db.major_version() for store in (self._safe, self._spicy)]
        state = (versions, self._embedder.name, self._settings.as_stored())
        with self._lock:
            if state != self._state:
                self._state, self._entries = state, {}
            entry = self._entries[key] = self._entries.pop(key, _Entry())
            if len(self._entries) > MOST_REMEMBERED:
                del self._entries[next(iter(self._entries))]
            return entry
