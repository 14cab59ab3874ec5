"""Looks memories and phrases up in the ledger. It only reads."""

from collections.abc import Sequence

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.base.progress import Work
from bicameral.egress.entries import Entry
from bicameral.egress.ledger import Ledger
from bicameral.language.phrase_set import PhraseSet
from bicameral.memory.memories.table import Memory
from bicameral.memory.store import Store
from bicameral.privacy.audit.departures import Departures
from bicameral.privacy.audit.lookup import requests_holding
from bicameral.privacy.audit.wall_check import WallCheck, check_wall

NO_PHRASE = Phrase("audit.no_phrase", "Type a word or a phrase to look for.")


class Auditor:
    def __init__(self, ledger: Ledger, safe: Store, spicy: Store) -> None:
        self._ledger = ledger
        self._safe = safe
        self._spicy = spicy
        self._entries: tuple[object, tuple[Entry, ...]] = (None, ())
        self._check: tuple[object, WallCheck] | None = None

    def entries(self) -> Sequence[Entry]:
        """Every request, oldest first; read again only when the ledger has changed."""
        version = self._ledger.db.version()
        if version != self._entries[0]:
            self._entries = (version, tuple(self._ledger.entries()))
        return self._entries[1]

    def departures_of_phrase(self, text: str) -> Departures:
        if not text.strip():
            raise UserError(NO_PHRASE())
        numbers = self._ledger.search(PhraseSet([text]))
        return Departures.among(self.entries(), numbers)

    def departures_of_memory(self, memory: Memory) -> Departures:
        numbers = requests_holding(self._ledger, (self._safe, self._spicy), [memory])
        return Departures.among(self.entries(), numbers)

    def memory(self, memory_id: str) -> Memory | None:
        """Spicy first: during a move a memory is in both, and counts as spicy."""
        return self._spicy.memories.get(memory_id) or self._safe.memories.get(memory_id)

    def check_wall(self) -> Work[WallCheck]:
        """What is spicy now but is in the ledger."""
        version = [part.db.version() for part in (self._ledger, self._safe, self._spicy)]
        if self._check is None or self._check[0] != version:
            self._check = version, (yield from check_wall(self._ledger, self._safe, self._spicy))
        return self._check[1]
