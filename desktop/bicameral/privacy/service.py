"""The service that moves items between the hemispheres and erases them."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from bicameral.base.errors import UserError
from bicameral.base.hemisphere import Hemisphere
from bicameral.base.ids import new_id
from bicameral.base.messages import Phrase
from bicameral.egress.carried import Carried
from bicameral.intake.intake import NOT_FOUND, memory_text
from bicameral.intake.memory_writer import MemoryWriter
from bicameral.language.phrase_set import PhraseSet
from bicameral.memory.archive.turns import Turn
from bicameral.memory.memories.table import Memory, MemoryStatus
from bicameral.memory.removal.intents import LogEntry, RemovalAction
from bicameral.memory.removal.sendable import all_sendable
from bicameral.memory.removal.stops import add_stop, lift_stops
from bicameral.memory.store import Store
from bicameral.privacy import false_alarms
from bicameral.privacy.audit.auditor import Auditor
from bicameral.privacy.audit.departures import Departures
from bicameral.privacy.audit.lookup import requests_holding
from bicameral.privacy.deleting import delete_turns, with_earlier_versions
from bicameral.privacy.dependents import Dependent, RemovalPlan, Ticks
from bicameral.privacy.false_alarms import NO_TURN, ReturnableTurn
from bicameral.privacy.intents import to_safe
from bicameral.privacy.intents.intent_runner import IntentRunner, drop_cached_text
from bicameral.privacy.planning.listing import list_records
from bicameral.privacy.planning.planner import make_plan
from bicameral.privacy.planning.typed_phrases import plan_typed_phrases
from bicameral.privacy.reapplying import reapply
from bicameral.privacy.search_again import RemainingPlaces, list_requests, search_again
from bicameral.wall.router import Router

MOST_LESSONS = 20  # a larger selection is tidying up, and would only slow the router

NOT_IN_SAFE = Phrase("privacy.not_in_safe", "Nothing in Safe has the id {id}.")
NOT_ACTIVE = Phrase(
    "privacy.not_active",
    "This memory is in the trash, in the inbox or merged into another; restore it, then move it.",
)


@dataclass(frozen=True)
class RemovalResult:
    dependents: list[Dependent]  # those that are not ticked stayed where they were
    departures: Departures  # the requests that had carried the text by then
    remaining: RemainingPlaces  # what an erase found when it searched again


class Privacy:
    """Moves items between the hemispheres, stops sending them, and erases them.

    `keep` names dependents that the user unticked, and `also` those that they ticked. A move or an
    erase that fails after it was recorded raises a "pending" error and is finished later.
    """

    def __init__(
        self,
        folder: Path,
        router: Router,
        safe: MemoryWriter,
        spicy: MemoryWriter,
        auditor: Auditor,
    ) -> None:
        self._router = router
        self._safe_writer, self._spicy_writer = safe, spicy
        self._safe, self._spicy = safe.store, spicy.store
        self._auditor, self._ledger = auditor, auditor.ledger
        self._runner = IntentRunner(folder, safe, spicy, auditor.ledger)
        # Called once an erase has reached every file; again if a crash comes before it returns.
        self.after_erase: list[Callable[[], object]] = self._runner.after_erase
        self.lock = self._runner.lock  # keeps every move and erase out, in any process

    def erase_in_copies_with(self, erase: Callable[[Sequence[str]], object]) -> None:
        """It is called during each erase, with the phrases that the user typed, if any."""
        self._runner.erase_in_copies = erase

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
        stores, ticks = self._stores(erasing=not moving), Ticks(keep, also)
        turn_ids = turn_ids if moving else with_earlier_versions(stores, turn_ids)
        memories, turns = self._find(stores, memory_ids, turn_ids)
        plan = make_plan(stores, memories, turns, ticks, erasing=not moving)
        list_records(stores, plan, ticks)
        return ticks.in_order()

    def departures(
        self, memory_ids: Sequence[str] = (), turn_ids: Sequence[str] = ()
    ) -> Departures:
        """The requests that carried any of these, in any wording that they have had."""
        stores = self._stores(erasing=True)
        memories, turns = self._find(stores, memory_ids, turn_ids)
        return self._auditor.departures_among(
            requests_holding(self._ledger, stores, memories, turns)
        )

    def places_of(
        self, phrases: Sequence[str], keep: Collection[str] = (), also: Collection[str] = ()
    ) -> list[Dependent]:
        """Where the words are, with their other spellings and short forms unticked."""
        ticks = Ticks(keep, also)
        plan = plan_typed_phrases(self._stores(erasing=True), self._ledger, phrases, ticks)
        list_requests(self._auditor, PhraseSet(plan.words), ticks)
        return ticks.in_order()

    def departures_of_phrases(self, phrases: Sequence[str]) -> Departures:
        return self._auditor.departures_among(self._ledger.search(PhraseSet(phrases)))

    def turn_ids(self, conversation: str) -> list[str]:
        return [turn.id for turn in false_alarms.in_order(self._safe, self._spicy, conversation)]

    def erase(
        self,
        ids: Sequence[str],
        keep: Collection[str] = (),
        also: Collection[str] = (),
        turn_ids: Sequence[str] = (),
    ) -> RemovalResult:
        """Memories, and messages with their replies and the memories that came only from them."""
        turn_ids = with_earlier_versions(self._stores(erasing=True), turn_ids)
        return self._take(RemovalAction.ERASE, ids, turn_ids, Ticks(keep, also))

    def delete_turn(self, id: str) -> None:
        """Takes a message and its reply out of the transcript and the archive, not the ledger."""
        stores = self._stores(erasing=True)
        with self._runner.lock:
            self._runner.settle_rows()
            _, turns = self._find(stores, (), with_earlier_versions(stores, [id]))
            for writer in (self._safe_writer, self._spicy_writer):
                if own := [turn for turn in turns if turn.hemisphere is writer.store.hemisphere]:
                    delete_turns(writer, own)

    def erase_phrases(
        self, phrases: Sequence[str], keep: Collection[str] = (), also: Collection[str] = ()
    ) -> RemovalResult:
        """Cuts the words out of both hemispheres and the ledger, and changes no other word."""
        ticks = Ticks(keep, also)
        with self._runner.lock:
            self._runner.settle_rows()
            plan = plan_typed_phrases(self._stores(erasing=True), self._ledger, phrases, ticks)
            departures = self.departures_of_phrases(plan.words)
            self._runner.run(RemovalAction.ERASE, plan)
            self._runner.finish()
        return RemovalResult(ticks.in_order(), departures, self._search_again(plan))

    def stop_sending(self, ids: Sequence[str]) -> None:
        """They stay in safe, with all that repeats them, but go to no provider any more."""
        safe = self._safe
        with self._runner.lock:
            self._runner.settle_rows()
            memories, turns = safe.memories.by_ids(ids), safe.turns.by_ids(ids)
            share = make_plan([safe], memories, turns, Ticks(), erasing=False).safe
            tasks = [id for id in ids if safe.tasks.get(id)]
            held = [*share.memories, *share.turns, *share.tasks, *tasks]
            if not held:
                raise UserError(NOT_IN_SAFE(id=", ".join(ids)))
            add_stop(safe, min(set(ids).intersection(held)), held)

    def resume_sending(self, ids: Sequence[str]) -> None:
        lift_stops(self._safe, ids)

    def erase_conversation(
        self, id: str, keep: Collection[str] = (), also: Collection[str] = ()
    ) -> RemovalResult:
        """Its turns in both hemispheres, and the memories that came only from them."""
        with self._runner.lock:
            return self._take(RemovalAction.ERASE, (), self.turn_ids(id), Ticks(keep, also), id)

    def move_to_spicy(
        self, ids: Sequence[str], keep: Collection[str] = (), also: Collection[str] = ()
    ) -> RemovalResult:
        lessons = [
            (memory.text, ("memories", memory.id)) for memory in self._safe.memories.by_ids(ids)
        ]
        outcome = self._take(RemovalAction.TO_SPICY, ids, (), Ticks(keep, also))
        self._teach(lessons, private=True)
        return outcome

    def move_turns_to_spicy(
        self, turn_ids: Sequence[str], keep: Collection[str] = (), also: Collection[str] = ()
    ) -> RemovalResult:
        """The conversation is private afterwards, if it now ends with a private turn."""
        turns = self._safe.turns.by_ids(turn_ids)
        outcome = self._take(RemovalAction.TO_SPICY, (), turn_ids, Ticks(keep, also))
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
        with self._runner.lock:
            self._take(RemovalAction.TO_SPICY, [id], (), Ticks(keep, also))
            (memory,), _ = self._find([self._spicy], [id], ())
            if text != memory.text:
                memory = self._spicy_writer.edit(memory, text, batch)
        self._spicy_writer.embed([memory])
        return batch

    def move_held_back(
        self,
        ids: Sequence[str],
        turn_ids: Sequence[str],
        keep: Collection[str] = (),
        also: Collection[str] = (),
    ) -> RemovalResult:
        """The router objects to these already, so it is taught nothing."""
        return self._take(RemovalAction.TO_SPICY, ids, turn_ids, Ticks(keep, also))

    def move_to_safe(
        self, id: str, approved_text: str | None = None, *, with_speaker: bool | None = None
    ) -> Memory:
        """Only the text goes, with its date. Its receipt and history stay in spicy.

        Text that goes unchanged keeps its ref if that is routed safe. So does the speaker, unless
        the user has decided `with_speaker`.
        """
        with self._runner.lock:
            self._runner.settle_rows()
            (memory,), _ = self._find(self._stores(erasing=True), [id], ())
            if memory.hemisphere is Hemisphere.SAFE:
                return memory
            if memory.status != MemoryStatus.ACTIVE:
                raise UserError(NOT_ACTIVE())
            text = memory.text if approved_text is None else memory_text(approved_text)
            labelled = to_safe.with_safe_labels(self._router, memory, text, with_speaker)
            copy = to_safe.approved_copy(self._safe_writer, labelled, text)
            with self.moving_to_safe([[id]]):
                copy = to_safe.insert_memory(self._safe_writer, copy)
        self._safe_writer.embed([copy])
        return copy

    def false_alarm(self, conversation: str, turn_id: str) -> list[ReturnableTurn]:
        """This private turn, and the later ones that stayed local only because of it."""
        order = false_alarms.in_order(self._safe, self._spicy, conversation)
        (alarm,) = false_alarms.private_turns(order, [turn_id])
        turns = false_alarms.affected_by(self._router, self._spicy, order, alarm)
        return false_alarms.returnable(self._safe, self._spicy, turns)

    def caught_behind(self, conversation: str, *, with_alarm: bool) -> list[ReturnableTurn]:
        """The ordinary turns since the conversation last turned private."""
        safe, spicy = self._safe, self._spicy
        order = false_alarms.in_order(safe, spicy, conversation)
        run = false_alarms.latest_private_run(spicy, order)
        return false_alarms.caught_behind(self._router, safe, spicy, run, with_alarm=with_alarm)

    def return_turns_to_safe(
        self, conversation: str, turn_ids: Sequence[str], approved_replies: Collection[str] = ()
    ) -> list[Turn]:
        """A reply that saw anything spicy goes only if its turn is in `approved_replies`."""
        with self._runner.lock:
            self._runner.settle_rows()
            order = false_alarms.in_order(self._safe, self._spicy, conversation)
            turns = false_alarms.private_turns(order, turn_ids)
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
                to_safe.insert_turns(self._safe_writer, order, arrivals)
        self._safe_writer.embed(self._safe.memories.by_ids(ids))
        alarms = [t for t in turns if t.reason and t.reason.code not in false_alarms.FOLLOWED_ALONG]
        self._teach([(turn.text, ("turns", turn.id)) for turn in alarms], private=False)
        return self._safe.turns.by_ids(turn_ids)

    @contextmanager
    def moving_to_safe(self, groups: Iterable[Sequence[str]] = ()) -> Iterator[None]:
        """Spicy gives up whichever of these ids the block inserts into safe, even after a crash.

        The turns of one group belong to one conversation. No other move or erase runs meanwhile.
        """
        with self._runner.lock:
            self._runner.settle_rows()
            plans = [{"ids": list(ids)} for ids in groups]
            with self._spicy.db.transaction():
                for plan in plans:
                    self._runner.intents.add(RemovalAction.TO_SAFE, plan)
            try:
                yield
            finally:
                if plans:  # an export must not fail over an erase that waits for room
                    self._runner.finish()

    def settle(self) -> None:
        """Call before building a prompt: another process may have died in the middle of a move."""
        self._runner.settle_rows()

    def may_carry(self, carried: Sequence[Carried]) -> bool:
        """For the gate: whether nothing in a request has been taken back since it was built."""
        return all(
            all_sendable(store, {id for item in carried if item.once is once for id in item.ids})
            for store, once in ((self._safe, False), (self._spicy, True))
        )

    def finish_pending(self) -> None:
        """Completes whatever was interrupted. If that fails the profile can still be read.

        Nothing is sent meanwhile, since `settle` raises for as long as any row is left.
        """
        with suppress(UserError):
            self._runner.finish()

    @property
    def is_pending(self) -> bool:
        return bool(self._runner.intents.pending())

    def log(self) -> list[LogEntry]:
        """What was erased or moved, oldest first, by id alone."""
        return self._runner.intents.log()

    def reapply(
        self,
        log: Sequence[LogEntry],
        current: Sequence[Store],
        phrases: Sequence[str] = (),
        lost: Sequence[str] = (),
    ) -> None:
        """On an older copy, redoes what today's log and hemispheres show to have been removed."""
        with self._runner.lock:
            self._runner.settle_rows()
            reapply(self._runner, self._stores(erasing=True), log, current, phrases, lost)
            self._runner.intents.note(log)
            self._runner.finish()

    def _take(
        self,
        action: RemovalAction,
        memory_ids: Sequence[str],
        turn_ids: Sequence[str],
        ticks: Ticks,
        conversation: str = "",
    ) -> RemovalResult:
        with self._runner.lock:
            self._runner.settle_rows()
            departures = self.departures(memory_ids, turn_ids)
            stores = self._stores(erasing=action is RemovalAction.ERASE)
            memories, turns = self._find(stores, memory_ids, turn_ids)
            plan = make_plan(stores, memories, turns, ticks, erasing=action is RemovalAction.ERASE)
            plan.conversation = conversation
            if memories or turns or conversation:
                self._runner.run(action, plan)
            self._runner.finish()
        remaining = self._search_again(plan) if action is RemovalAction.ERASE else RemainingPlaces()
        return RemovalResult(ticks.in_order(), departures, remaining)

    def _search_again(self, plan: RemovalPlan) -> RemainingPlaces:
        remaining = search_again(self._stores(erasing=True), self._auditor, plan.telling)
        drop_cached_text()
        return remaining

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
