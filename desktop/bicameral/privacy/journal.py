"""Carries out recorded intents. Every step can be repeated, by any process, after any crash."""

import re
import sys
from collections.abc import Callable, Iterable
from functools import _lru_cache_wrapper
from pathlib import Path

from filelock import FileLock

from bicameral.egress.ledger import Ledger
from bicameral.egress.pieces import may_cross_pieces
from bicameral.intake.memory_writer import MemoryWriter
from bicameral.memory.removal.intents import Action, Intent, Intents, LogEntry
from bicameral.memory.removal.sweep import scrub_pages
from bicameral.privacy.dependents import Plan
from bicameral.privacy.hunt import Hunt
from bicameral.privacy.removing import remove
from bicameral.privacy.to_safe import delete_spicy_copies
from bicameral.privacy.to_spicy import mine_in_spicy


class Journal:
    def __init__(
        self, folder: Path, safe: MemoryWriter, spicy: MemoryWriter, ledger: Ledger
    ) -> None:
        self.intents = Intents(spicy.store.db)
        self.lock = FileLock(folder / ".privacy.lock", mode=0o600)  # one move or erase at a time
        self.after_erase: list[Callable[[], object]] = []
        self._safe = safe
        self._spicy = spicy
        self._ledger = ledger

    def begin(self, action: Action, plan: Plan) -> None:
        """From this commit on, it will happen."""
        with self._spicy.store.db.transaction():
            self.intents.add(action, plan.to_json())
            self.note(Action.KEEP, (("", id) for id in plan.kept))
            for share in (plan.safe, plan.spicy):
                self.note(action, (("memories", id) for id in share.memories))
                self.note(action, (("turns", id) for id in share.turns))
            self.note(action, [("conversations", plan.conversation)] if plan.conversation else [])

    def note(self, action: Action, items: Iterable[tuple[str, str]]) -> None:
        at = self._spicy.store.clock.stamp()
        self.intents.note(LogEntry(at, action, table, id) for table, id in items)

    def settle_rows(self) -> None:
        """The part that decides what a prompt holds. One query when there is nothing to do."""
        if any(intent.plan is not None for intent in self.intents.pending()):
            with self.lock:
                for intent in self.intents.pending():
                    self._settle(intent)

    def finish(self) -> None:
        if not self.intents.pending():
            return
        with self.lock:
            self.settle_rows()
            intents = self.intents.pending()
            actions = {intent.action for intent in intents}
            if actions - {Action.TO_SAFE}:
                scrub_pages(self._safe.store.db)
            if Action.ERASE in actions:
                scrub_pages(self._spicy.store.db)  # also of the intent's own plan
                _drop_cached_text()
                for hook in self.after_erase:
                    hook()
            for intent in intents:
                self.intents.close(intent)
            self._spicy.store.db.truncate_log()

    def _settle(self, intent: Intent) -> None:
        if intent.plan is None:
            return
        safe, spicy = self._safe.store, self._spicy.store
        if intent.action is Action.TO_SAFE:
            with spicy.db.transaction():
                self.note(Action.TO_SAFE, delete_spicy_copies(safe, spicy, intent.plan["ids"]))
                self.intents.drop_plan(intent)
            return
        plan = Plan.from_json(intent.plan)
        remove(self._safe, plan)
        if intent.action is Action.ERASE:
            remove(self._spicy, plan)
            self._erase_from_ledger(plan)
        with spicy.db.transaction():
            if intent.action is Action.TO_SPICY:
                mine_in_spicy(self._spicy, plan.safe)
            self.intents.drop_plan(intent)

    def _erase_from_ledger(self, plan: Plan) -> None:
        memories = [*plan.safe.memories, *plan.spicy.memories]
        self._ledger.erase_spans(in_ledger(self._ledger, [*plan.ledger, *memories]))


def in_ledger(ledger: Ledger, phrases: Iterable[str]) -> list[str]:
    """Those that may be there. The ledger's own search takes one pass for each phrase."""
    wanted = set(phrases)
    found = {phrase for phrase in wanted if may_cross_pieces(phrase)}
    hunt = Hunt(wanted)
    for _, text in ledger.pieces.texts():
        found.update(hunt.found_in(text))
    return sorted(found)


def _drop_cached_text() -> None:
    """Empty every bounded cache of ours, since those are keyed by the user's words."""
    for name, module in list(sys.modules.items()):
        for value in list(vars(module).values()) if name.startswith("bicameral.") else ():
            if isinstance(value, _lru_cache_wrapper) and value.cache_parameters()["maxsize"]:
                value.cache_clear()
    re.purge()
