"""Moves between the hemispheres, and erasing."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from bicameral.base.errors import UserError
from bicameral.base.hemisphere import Hemisphere
from bicameral.base.ids import new_id
from bicameral.base.messages import Phrase
from bicameral.egress.carried import Carried
from bicameral.egress.ledger import Ledger
from bicameral.egress.matching import Matcher
from bicameral.intake.intake import NOT_FOUND, memory_text
from bicameral.intake.memory_writer import MemoryWriter
from bicameral.memory.archive.turns import Turn
from bicameral.memory.memories.table import Memory, MemoryStatus
from bicameral.memory.removal.history import earlier_texts
from bicameral.memory.removal.intents import Action, LogEntry
from bicameral.memory.removal.sendable import all_sendable
from bicameral.memory.store import Store
from bicameral.privacy import false_alarms, to_safe
from bicameral.privacy.audit.departures import Departures
from bicameral.privacy.dependents import Dependent, Selection
from bicameral.privacy.false_alarms import Returnable
from bicameral.privacy.journal import Journal, in_ledger
from bicameral.privacy.listing import list_records
from bicameral.privacy.planning import make_plan
from bicameral.privacy.to_spicy import copy_to_spicy
from bicameral.wall.router import Router

MOST_LESSONS = 20  # a larger selection is tidying up, and would only slow the router

NO_TURN = Phrase("privacy.no_turn", "That message is no longer in the conversation.")
NOT_ACTIVE = Phrase(
    "privacy.not_active",
    "This memory is in the trash, in the inbox or merged into another; restore it, then move it.",
)


@dataclass(frozen=True)
class Outcome:
    dependents: list[Dependent]  # those that are not ticked stayed where they were
    departures: Departures  # the requests that had carried the text by then


class Privacy:
    """`keep` names dependents that the user unticked, and `also` those that they ticked."""

    def __init__(
        self, folder: Path, router: Router, safe: MemoryWriter, spicy: MemoryWriter, ledger: Ledger
    ) -> None:
        self._router = router
        self._safe_keeper, self._spicy_keeper = safe, spicy
        self._safe, self._spicy = safe.store, spicy.store
        self._ledger = ledger
        self._journal = Journal(folder, safe, spicy, ledger)
        # Called once an erase has reached every file; again if a crash comes before it returns.
        self.after_erase: list[Callable[[], object]] = self._journal.after_erase
        self.lock = self._journal.lock  # keeps every move and erase out, in any process

    def dependents(
        self,
        memory_ids: Sequence[str] = (),
        turn_ids: Sequence[str] = (),
        *,
        moving: bool = False,
        keep: Collection[str] = (),
        also: Collection[str] = (),
    ) -> list[Dependent]:
        """What an erase would take along, or with `moving` a move to spicy."""
        stores, selection = self._stores(erasing=not moving), Selection(keep, also)
        memories, turns = self._find(stores, memory_ids, turn_ids)
        plan = make_plan(stores, memories, turns, selection, erasing=not moving)
        list_records(stores, plan, selection)
        return selection.in_order()

    def departures(
        self, memory_ids: Sequence[str] = (), turn_ids: Sequence[str] = ()
    ) -> Departures:
        """The requests that carried any of these, in any wording that they have had."""
        stores = self._stores(erasing=True)
        memories, turns = self._find(stores, memory_ids, turn_ids)
        texts = [memory.text for memory in memories] + [turn.text for turn in turns]
        texts += [text for store in stores for _, text in earlier_texts(store, set(memory_ids))]
        phrases = in_ledger(self._ledger, [*memory_ids, *(text.rstrip(".!?。 ") for text in texts)])
        numbers = self._ledger.search(Matcher(phrases), ("body", "carried")) if phrases else set()
        return Departures.among(list(self._ledger.entries()), numbers)

    def turn_ids(self, conversation: str) -> list[str]:
        return [turn.id for turn in false_alarms.in_order(self._safe, self._spicy, conversation)]

    def erase(
        self, ids: Sequence[str], keep: Collection[str] = (), also: Collection[str] = ()
    ) -> Outcome:
        return self._take(Action.ERASE, ids, (), Selection(keep, also))

    def erase_conversation(
        self, id: str, keep: Collection[str] = (), also: Collection[str] = ()
    ) -> Outcome:
        """Its turns in both hemispheres, and the memories that came only from them."""
        with self._journal.lock:
            return self._take(Action.ERASE, (), self.turn_ids(id), Selection(keep, also), id)

    def move_to_spicy(
        self, ids: Sequence[str], keep: Collection[str] = (), also: Collection[str] = ()
    ) -> Outcome:
        lessons = [
            (memory.text, ("memories", memory.id)) for memory in self._safe.memories.by_ids(ids)
        ]
        outcome = self._take(Action.TO_SPICY, ids, (), Selection(keep, also))
        self._teach(lessons, private=True)
        return outcome

    def move_turns_to_spicy(
        self, turn_ids: Sequence[str], keep: Collection[str] = (), also: Collection[str] = ()
    ) -> Outcome:
        """The conversation is private afterwards, if it now ends with a private turn."""
        turns = self._safe.turns.by_ids(turn_ids)
        outcome = self._take(Action.TO_SPICY, (), turn_ids, Selection(keep, also))
        for conversation in {turn.conversation for turn in turns}:
            order = false_alarms.in_order(self._safe, self._spicy, conversation)
            if order and order[-1].hemisphere is Hemisphere.SPICY:
                self._spicy.conversations.set(conversation, private=True)
        self._teach([(turn.text, ("turns", turn.id)) for turn in turns], private=True)
        return outcome

    def edit_privately(
        self, id: str, text: str, keep: Collection[str] = (), also: Collection[str] = ()
    ) -> str:
        """Move, then edit, so that safe never sees the new wording. Returns the edit's batch."""
        text, batch = memory_text(text), new_id()
        with self._journal.lock:
            self._take(Action.TO_SPICY, [id], (), Selection(keep, also))
            (memory,), _ = self._find([self._spicy], [id], ())
            if text != memory.text:
                memory = self._spicy_keeper.edit(memory, text, batch)
        self._spicy_keeper.embed([memory])
        return batch

    def move_to_safe(self, id: str, approved_text: str | None = None) -> Memory:
        """Only the text goes, with its date and speaker. Its receipt and history stay in spicy."""
        with self._journal.lock:
            self._journal.settle_rows()
            (memory,), _ = self._find(self._stores(erasing=True), [id], ())
            if memory.hemisphere is Hemisphere.SAFE:
                return memory
            if memory.status != MemoryStatus.ACTIVE:
                raise UserError(NOT_ACTIVE())
            text = memory.text if approved_text is None else memory_text(approved_text)
            copy = to_safe.approved_copy(self._safe_keeper, memory, text)
            with self.moving_to_safe([[id]]):
                copy = to_safe.insert_memory(self._safe_keeper, copy)
        self._safe_keeper.embed([copy])
        return copy

    def false_alarm(self, conversation: str, turn_id: str) -> list[Returnable]:
        """This private turn, and the later ones that stayed local only because of it."""
        order = false_alarms.in_order(self._safe, self._spicy, conversation)
        (alarm,) = _private_turns(order, [turn_id])
        turns = false_alarms.affected_by(self._router, self._spicy, order, alarm)
        return false_alarms.returnable(self._safe, self._spicy, turns)

    def return_turns_to_safe(
        self, conversation: str, turn_ids: Sequence[str], approved_replies: Collection[str] = ()
    ) -> list[Turn]:
        """A reply that saw anything spicy goes only if its turn is in `approved_replies`."""
        with self._journal.lock:
            self._journal.settle_rows()
            order = false_alarms.in_order(self._safe, self._spicy, conversation)
            turns = _private_turns(order, turn_ids)
            arrivals = [
                to_safe.returning(
                    self._spicy,
                    found.turn,
                    with_reply=not found.reply_is_private or found.turn.id in approved_replies,
                )
                for found in false_alarms.returnable(
                    self._safe, self._spicy, turns, approved_replies
                )
            ]
            ids = [id for arrival in arrivals for id in arrival.ids]
            with self.moving_to_safe([ids]):
                to_safe.insert_turns(self._safe_keeper, order, arrivals)
        self._safe_keeper.embed(self._safe.memories.by_ids(ids))
        alarms = [t for t in turns if t.reason and t.reason.code not in false_alarms.FOLLOWED_ALONG]
        self._teach([(turn.text, ("turns", turn.id)) for turn in alarms], private=False)
        return self._safe.turns.by_ids(turn_ids)

    @contextmanager
    def moving_to_safe(self, groups: Iterable[Sequence[str]] = ()) -> Iterator[None]:
        """Spicy gives up whichever of these ids the block inserts into safe, even after a crash.

        The turns of one group belong to one conversation. No other move or erase runs meanwhile.
        """
        with self._journal.lock:
            self._journal.settle_rows()
            with self._spicy.db.transaction():
                for ids in groups:
                    self._journal.intents.add(Action.TO_SAFE, {"ids": list(ids)})
            try:
                yield
            finally:
                self._journal.finish()

    def settle(self) -> None:
        """Call before building a prompt: another process may have died in the middle of a move."""
        self._journal.settle_rows()

    def may_carry(self, carried: Sequence[Carried]) -> bool:
        """For the gate: whether nothing in a request has been taken back since it was built."""
        return all(
            all_sendable(store, {id for item in carried if item.once is once for id in item.ids})
            for store, once in ((self._safe, False), (self._spicy, True))
        )

    def finish_pending(self) -> None:
        """Complete whatever a crash interrupted. If only old pages remain, a failure can wait."""
        self._journal.settle_rows()
        with suppress(UserError):
            self._journal.finish()

    def log(self) -> list[LogEntry]:
        """What was erased or moved, oldest first, by id alone."""
        return self._journal.intents.log()

    def reapply(self, log: Iterable[Sequence[str]]) -> None:
        """After a restore, redo the erasures and moves to spicy that this log records."""
        entries = [LogEntry(*entry) for entry in log]
        latest = {entry.item: entry for entry in entries if entry.action != Action.KEEP}
        kept = {entry.item for entry in entries if entry.action == Action.KEEP} - latest.keys()
        with self._journal.lock:
            self._journal.settle_rows()
            for action in (Action.ERASE, Action.TO_SPICY):
                ids = [id for id, entry in latest.items() if entry.action == action]
                stores = self._stores(erasing=action is Action.ERASE)
                memories = [m for store in stores for m in store.memories.by_ids(ids)]
                turns = [turn for store in stores for turn in store.turns.by_ids(ids)]
                if memories or turns:
                    self._begin(action, memories, turns, Selection(kept))
                    self._journal.settle_rows()
            for entry in latest.values():
                if entry.table == "conversations" and self._spicy.rows.get(entry.table, entry.item):
                    self._begin(Action.ERASE, [], [], Selection(kept), entry.item)
            self._journal.intents.note(entries)
            self._journal.finish()

    def _take(
        self,
        action: Action,
        memory_ids: Sequence[str],
        turn_ids: Sequence[str],
        selection: Selection,
        conversation: str = "",
    ) -> Outcome:
        with self._journal.lock:
            self._journal.settle_rows()
            departures = self.departures(memory_ids, turn_ids)
            stores = self._stores(erasing=action is Action.ERASE)
            memories, turns = self._find(stores, memory_ids, turn_ids)
            if memories or turns or conversation:
                self._begin(action, memories, turns, selection, conversation)
            self._journal.finish()
        return Outcome(selection.in_order(), departures)

    def _begin(
        self,
        action: Action,
        memories: Sequence[Memory],
        turns: Sequence[Turn],
        selection: Selection,
        conversation: str = "",
    ) -> None:
        erasing = action is Action.ERASE
        plan = make_plan(self._stores(erasing), memories, turns, selection, erasing=erasing)
        plan.conversation = conversation
        with self._spicy.db.transaction():
            if not erasing:
                copy_to_spicy(self._safe, self._spicy, plan.safe)
            self._journal.begin(action, plan)

    def _stores(self, erasing: bool) -> list[Store]:
        return [self._safe, self._spicy] if erasing else [self._safe]

    def _find(
        self, stores: Sequence[Store], memory_ids: Sequence[str], turn_ids: Sequence[str]
    ) -> tuple[list[Memory], list[Turn]]:
        """Those that are in these stores. An id that neither hemisphere has is an error."""
        both = self._stores(erasing=True)
        memories = [memory for store in both for memory in store.memories.by_ids(memory_ids)]
        turns = [turn for store in both for turn in store.turns.by_ids(turn_ids)]
        if missing := set(memory_ids) - {memory.id for memory in memories}:
            raise UserError(NOT_FOUND(id=min(missing)))
        if set(turn_ids) - {turn.id for turn in turns}:
            raise UserError(NO_TURN())
        sides = {store.hemisphere for store in stores}
        memories = [memory for memory in memories if memory.hemisphere in sides]
        return memories, [turn for turn in turns if turn.hemisphere in sides]

    def _teach(self, lessons: Sequence[tuple[str, tuple[str, str]]], *, private: bool) -> None:
        for text, source in lessons if len(lessons) <= MOST_LESSONS else ():
            with suppress(UserError):  # a message that is only an attachment
                self._router.learn(text, private, [source])


def _private_turns(order: Sequence[Turn], ids: Collection[str]) -> list[Turn]:
    turns = [turn for turn in order if turn.hemisphere is Hemisphere.SPICY and turn.id in ids]
    if not turns or len(turns) < len(set(ids)):
        raise UserError(NO_TURN())
    return turns
