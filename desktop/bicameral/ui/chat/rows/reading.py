"""Reads a conversation into rows. Runs off the window's thread."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from bicameral.base.hemisphere import Hemisphere
from bicameral.memory.archive.relays import Relay
from bicameral.memory.archive.turns import Turn
from bicameral.memory.memories.table import Memory, MemoryStatus
from bicameral.memory.store import Store
from bicameral.memory.tasks import Task, TaskStatus
from bicameral.ui.chat.long_reads import one_at_a_time
from bicameral.ui.chat.rows.rows import Extras, Row, rows_of

if TYPE_CHECKING:
    from bicameral.profile import Profile


@dataclass
class TranscriptContents:
    """Each by turn id, in the order of the conversation."""

    turns: dict[str, Turn] = field(default_factory=dict)
    extras: dict[str, Extras] = field(default_factory=dict)
    rows: dict[str, list[Row]] = field(default_factory=dict)

    def put(self, turn: Turn, extras: Extras) -> None:
        self.turns[turn.id], self.extras[turn.id] = turn, extras
        self.rows[turn.id] = rows_of(turn, extras)

    def drop_spicy(self) -> None:
        for turn in list(self.turns.values()):
            if turn.hemisphere is Hemisphere.SPICY:
                del self.turns[turn.id], self.extras[turn.id], self.rows[turn.id]


@one_at_a_time()
def read_conversation(
    profile: "Profile", conversation: str, curtain: bool, earlier: TranscriptContents
) -> TranscriptContents:
    """Rows that have not changed are taken from the earlier reading."""
    view = profile.chat.full_view(conversation)
    stores = _visible_stores(profile, conversation, curtain)
    relays: dict[str, list[Relay]] = defaultdict(list)
    replaced: dict[str, list[str]] = defaultdict(list)
    for store in stores:
        for relay in store.relays.of(conversation):
            relays[relay.after_turn].append(relay)
        for old, replacement in store.turns.superseded(conversation).items():
            replaced[replacement].append(old)

    reading, reminders = TranscriptContents(), _reminders(stores)
    turns = view.transcript(conversation)
    turns = [turn for turn in turns if not curtain or turn.hemisphere is Hemisphere.SAFE]
    remembered = profile.conversations.remembered(turns)
    for turn in turns:
        extras = Extras(
            remembered[turn.id],
            _to_forget(turn, [profile.safe] if curtain else [profile.safe, profile.spicy]),
            # A note written in spicy is hidden with the curtain, even after a safe turn.
            relays.get(turn.id, ()),
            _all_replaced(turn.id, replaced),
            reminders.get(turn.id, ()),
        )
        rows = earlier.rows.get(turn.id)
        if rows and rows[0].turn == turn and earlier.extras.get(turn.id) == extras:
            reading.turns[turn.id], reading.extras[turn.id] = rows[0].turn, extras
            reading.rows[turn.id] = rows
        else:
            reading.put(turn, extras)
    return reading


def read_turns(profile: "Profile", conversation: str, ids: list[str], curtain: bool) -> list[Turn]:
    stores = _visible_stores(profile, conversation, curtain)
    return sorted((turn for s in stores for turn in s.turns.by_ids(ids)), key=lambda t: t.at)


def _visible_stores(profile: "Profile", conversation: str, curtain: bool) -> list[Store]:
    return [profile.safe] if curtain else [profile.safe, profile.chat.full_view(conversation).home]


def _reminders(stores: list[Store]) -> dict[str, list[Task]]:
    """The unfinished tasks that have a time, by the turn that they were read from."""
    found: dict[str, list[Task]] = defaultdict(list)
    for store in stores:
        for task in store.tasks.with_status(TaskStatus.OPEN, TaskStatus.PROPOSED):
            for link in store.provenance.sources_of(task.id) if task.due else ():
                found[link.source].append(task)
    return found


def _to_forget(turn: Turn, stores: list[Store]) -> dict[str, Memory]:
    ids = [use.forget for use in turn.tool_uses if use.forget]
    found = (memory for store in stores for memory in store.memories.by_ids(ids)) if ids else ()
    return {memory.id: memory for memory in found if memory.status == MemoryStatus.ACTIVE}


def _all_replaced(turn: str, replaced: dict[str, list[str]]) -> list[str]:
    found = list(replaced.get(turn, ()))
    for old in found:  # grows as it goes, to reach what those had replaced
        found += [older for older in replaced.get(old, ()) if older not in found]
    return found
