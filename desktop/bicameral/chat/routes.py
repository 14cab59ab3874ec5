"""Remembers the routes of long texts, which a draft asks for again at every pause in typing."""

import hashlib
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from bicameral.base.settings import Settings
from bicameral.memory.store import Store
from bicameral.models.interface import Embedder
from bicameral.wall.route import Route
from bicameral.wall.router import FAILED, NOT_FITTED, UNCHECKED, Router

SHORTEST_REMEMBERED = 1000  # characters; routing less is quick
MOST_REMEMBERED = 32
_FAILURES = frozenset(phrase.code for phrase in (FAILED, NOT_FITTED, UNCHECKED))


@dataclass
class _Entry:
    lock: threading.Lock = field(default_factory=threading.Lock)
    route: Route | None = None


class RecentRoutes:
    """Any write to either hemisphere or to the settings, by any process, forgets them all."""

    def __init__(
        self, router: Router, embedder: Embedder, safe: Store, spicy: Store, settings: Settings
    ) -> None:
        self._router = router
        self._embedder = embedder
        self._safe, self._spicy = safe, spicy
        self._settings = settings
        self._lock = threading.Lock()
        self._entries: dict[bytes, _Entry] = {}
        self._spicy_version: object = None
        self._all_else: object = None

    def route(self, text: str) -> Route:
        if len(text) < SHORTEST_REMEMBERED:
            return self._router.route(text)
        entry = self._entry(hashlib.sha256(text.encode(errors="surrogatepass")).digest())
        with entry.lock:  # Enter waits for the answer that typing asked for
            route = entry.route or self._router.route(text)
            if route.reason.code not in _FAILURES:
                entry.route = route
        return route

    def forget(self) -> None:
        with self._lock:
            self._entries = {}

    @contextmanager
    def saving_a_draft(self) -> Iterator[None]:
        """A transaction in spicy that changes no route, since the router never reads drafts."""
        with self._spicy.db.transaction():
            before = self._spicy.db.version()
            yield
            after = self._spicy.db.version()
            with self._lock:
                if self._spicy_version == before:
                    self._spicy_version = after

    def _entry(self, key: bytes) -> _Entry:
        settings = b""
        with suppress(OSError):
            settings = self._settings.path.read_bytes()
        all_else = (self._safe.db.version(), self._embedder.name, settings)
        spicy_version = self._spicy.db.version()
        with self._lock:
            if (spicy_version, all_else) != (self._spicy_version, self._all_else):
                self._spicy_version, self._all_else, self._entries = spicy_version, all_else, {}
            entry = self._entries[key] = self._entries.pop(key, _Entry())
            if len(self._entries) > MOST_REMEMBERED:
                del self._entries[next(iter(self._entries))]
            return entry
