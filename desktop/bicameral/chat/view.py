"""The stores that a turn may read and write. This is the wall, as the chat code meets it."""

from dataclasses import dataclass
from datetime import datetime

from bicameral.base.hemisphere import Hemisphere
from bicameral.intake.memory_writer import MemoryWriter
from bicameral.memory.archive.relays import Relay
from bicameral.memory.archive.turns import Turn, interleave
from bicameral.memory.recall.search import Recall
from bicameral.memory.store import Store
from bicameral.models.classifier.shelf import Classifiers


@dataclass(frozen=True)
class History:
    turns: list[Turn]  # answered since the last clear, oldest first
    relay: Relay | None = None  # that clear
    cleared: Turn | None = None  # the last turn before it


@dataclass(frozen=True)
class View:
    """The stores that a turn reads, and the one that it writes. A safe view holds only safe."""

    home: Store  # the only store written
    recall: Recall  # over the stores read: safe alone, or both
    classifiers: Classifiers
    writer: MemoryWriter | None  # None off the record, where nothing is learned

    def __post_init__(self) -> None:
        if self.hemisphere is Hemisphere.SAFE and self.stores != (self.home,):
            raise ValueError("a safe view was handed another store")

    @property
    def hemisphere(self) -> Hemisphere:
        return self.home.hemisphere

    @property
    def stores(self) -> tuple[Store, ...]:
        return self.recall.stores

    def store_of(self, hemisphere: Hemisphere) -> Store:
        return self.recall.store_of(hemisphere)

    def transcript(self, conversation: str) -> list[Turn]:
        """Without the turns that a resend replaced."""
        return self._current(conversation, self._all_turns(conversation))

    def history(self, conversation: str, before: str = "") -> History:
        """What the next turn continues from; or what the turn `before` did."""
        if self.hemisphere is Hemisphere.SAFE and not before and (tail := self._tail(conversation)):
            return tail
        turns = self._all_turns(conversation)
        places = {turn.id: place for place, turn in enumerate(turns)}
        end = places.get(before, len(turns))
        start, relay, replaced = 0, None, self._replaced(conversation)
        for store in self._transcript_stores():
            for clear in store.relays.of(conversation):
                # A relay whose turn was moved or erased falls back on its time.
                place = places.get(clear.after_turn, _last_before(turns, clear))
                # One that followed a replaced turn would quote it.
                if start <= place + 1 <= end and clear.after_turn not in replaced:
                    start, relay = place + 1, clear
        cleared = self._answered(conversation, turns[:start])
        return History(self._answered(conversation, turns[start:end]), relay, *cleared[-1:])

    def _tail(self, conversation: str) -> History | None:
        """The usual case, without reading a long conversation from its start."""
        relay = self.home.relays.latest(conversation)
        cleared = self.home.turns.get(relay.after_turn) if relay else None
        if cleared is None or not self._answered(conversation, [cleared]):
            return None
        turns = self.home.turns.of(conversation, after=cleared.position)
        return History(self._answered(conversation, turns), relay, cleared)

    def _transcript_stores(self) -> tuple[Store, ...]:
        return self.stores if self.home in self.stores else (self.home,)

    def _all_turns(self, conversation: str) -> list[Turn]:
        found = {s.hemisphere: s.turns.of(conversation) for s in self._transcript_stores()}
        return interleave(found.get(Hemisphere.SAFE, []), found.get(Hemisphere.SPICY, []))

    def _replaced(self, conversation: str) -> set[str]:
        return {id for s in self._transcript_stores() for id in s.turns.superseded(conversation)}

    def _current(self, conversation: str, turns: list[Turn]) -> list[Turn]:
        replaced = self._replaced(conversation)
        return [turn for turn in turns if turn.id not in replaced]

    def _answered(self, conversation: str, turns: list[Turn]) -> list[Turn]:
        """A message that got no reply is not sent later on the back of another."""
        return [turn for turn in self._current(conversation, turns) if turn.reply.strip()]


def _last_before(turns: list[Turn], relay: Relay) -> int:
    moment = datetime.fromisoformat(relay.at)
    return sum(turn.at < moment for turn in turns) - 1
