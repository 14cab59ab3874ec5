"""Carries out recorded intents. Every step can be repeated, by any process, after any crash."""

import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import _lru_cache_wrapper
from pathlib import Path

from filelock import FileLock

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.egress.ledger import Ledger
from bicameral.intake.memory_writer import MemoryWriter
from bicameral.memory.removal.intents import Intent, Intents, LogEntry, RemovalAction
from bicameral.memory.removal.sweep import scrub_pages
from bicameral.privacy.dependents import RemovalPlan
from bicameral.privacy.intents.ledger_erasing import erase_from_ledger
from bicameral.privacy.intents.removing import remove
from bicameral.privacy.intents.to_safe import delete_spicy_copies
from bicameral.privacy.intents.to_spicy import copy_to_spicy, mine_in_spicy
from bicameral.vault.faults import DISK_FULL

PENDING_FULL = Phrase(
    "privacy.pending_full",
    "An erase or a move is recorded but still pending, because the disk is full. Nothing that it "
    "covers will be sent; free some space, and it is finished the next time the profile opens.",
)
PENDING = Phrase(
    "privacy.pending",
    "An erase or a move is recorded but still pending, and is tried again the next time the "
    "profile opens. {cause}",
)


class IntentRunner:
    """Records a move or an erase in spicy, then takes it through the three files.

    Once the intent is committed it will happen. A step that fails, on a full disk for one, raises
    a "pending" error and leaves the intent for the next caller.
    """

    def __init__(
        self, folder: Path, safe: MemoryWriter, spicy: MemoryWriter, ledger: Ledger
    ) -> None:
        self.intents = Intents(spicy.store.db)
        self.lock = FileLock(folder / ".privacy.lock", mode=0o600)  # one move or erase at a time
        self.erase_in_copies: Callable[[Sequence[str]], object] = lambda phrases: None
        self.after_erase: list[Callable[[], object]] = []
        self._safe = safe
        self._spicy = spicy
        self._ledger = ledger

    def run(self, action: RemovalAction, plan: RemovalPlan) -> None:
        """Records the intent and changes the rows; after a crash, the next start finishes it."""
        self._record(action, plan)
        self.settle_rows()

    def _record(self, action: RemovalAction, plan: RemovalPlan) -> None:
        with self._spicy.store.db.transaction():
            if action is RemovalAction.TO_SPICY:
                copy_to_spicy(self._safe.store, self._spicy.store, plan.safe)
            self.intents.add(action, plan.to_json(), plan.words)
            self.note(RemovalAction.KEEP, (("", id) for id in plan.kept))
            for share in (plan.safe, plan.spicy):
                self.note(action, (("memories", id) for id in share.memories))
                self.note(action, (("turns", id) for id in share.turns))
                self.note(action, (("tasks", id) for id in share.tasks))
                self.note(
                    RemovalAction.CUT, (("turns", id) for id in (*share.cuts, *share.blanked))
                )
                self.note(RemovalAction.CUT, (("memories", id) for id in share.trimmed))
            self.note(action, (("wall_rules", id) for id in plan.entries))
            self.note(action, [("conversations", plan.conversation)] if plan.conversation else [])

    def note(self, action: RemovalAction, items: Iterable[tuple[str, str]]) -> None:
        at = self._spicy.store.clock.stamp()
        self.intents.note(LogEntry(at, action, table, id) for table, id in items)

    def settle_rows(self) -> None:
        """The part that decides what a prompt holds. One query when there is nothing to do."""
        if any(intent.plan is not None for intent in self.intents.pending()):
            with self.lock, _explained_as_pending():
                for intent in self.intents.pending():
                    self._settle(intent)

    def finish(self) -> None:
        if not self.intents.pending():
            return
        with self.lock, _explained_as_pending():
            self.settle_rows()
            intents = self.intents.pending()
            actions = {intent.action for intent in intents}
            if actions - {RemovalAction.TO_SAFE}:
                scrub_pages(self._safe.store.db)
            if RemovalAction.ERASE in actions:
                scrub_pages(self._ledger.db)
                self.erase_in_copies([word for intent in intents for word in intent.words])
                self.intents.drop_words()
                self._spicy.store.passages.drop_borrowed()
                scrub_pages(self._spicy.store.db)  # also of the intent's own plan
                drop_cached_text()
                for hook in self.after_erase:
                    hook()
            for intent in intents:
                self.intents.close(intent)
            self._spicy.store.db.truncate_log()

    def _settle(self, intent: Intent) -> None:
        if intent.plan is None:
            return
        safe, spicy = self._safe.store, self._spicy.store
        if intent.action is RemovalAction.TO_SAFE:
            with spicy.db.transaction():
                self.note(
                    RemovalAction.TO_SAFE, delete_spicy_copies(safe, spicy, intent.plan["ids"])
                )
                self.intents.drop_plan(intent)
            return
        plan = RemovalPlan.from_json(intent.plan)
        remove(self._safe, plan)
        if intent.action is RemovalAction.ERASE:
            remove(self._spicy, plan)
            erase_from_ledger(self._ledger, safe, plan)
        with spicy.db.transaction():
            if intent.action is RemovalAction.TO_SPICY:
                mine_in_spicy(self._spicy, plan.safe)
            self.intents.drop_plan(intent)


@contextmanager
def _explained_as_pending() -> Iterator[None]:
    try:
        yield
    except UserError as error:
        if error.code in (PENDING.code, PENDING_FULL.code):
            raise
        is_full = error.code == DISK_FULL.code
        raise UserError(PENDING_FULL() if is_full else PENDING(cause=error.message)) from error


def drop_cached_text() -> None:
    """Empty every bounded cache of ours, since those are keyed by the user's words."""
    for name, module in list(sys.modules.items()):
        for value in list(vars(module).values()) if name.startswith("bicameral.") else ():
            if isinstance(value, _lru_cache_wrapper) and value.cache_parameters()["maxsize"]:
                value.cache_clear()
    re.purge()
