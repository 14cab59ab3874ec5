"""The events that a turn reports while it runs."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import TypeAlias

from bicameral.memory.archive.relays import Relay
from bicameral.memory.archive.turns import ToolUse, Turn
from bicameral.memory.memories.table import Memory
from bicameral.models.interface import TextDelta, ThinkingDelta, Waiting


@dataclass(frozen=True)
class MessageStored:
    """The message is on disk. Until this event it belongs in the composer."""

    turn: Turn
    remembered: tuple[Memory, ...] = ()


@dataclass(frozen=True)
class ContextCleared:
    relay: Relay


TurnEvent: TypeAlias = (
    MessageStored | TextDelta | ThinkingDelta | Waiting | ToolUse | ContextCleared
)

# Returns the turn as stored. A model's failure is its status and error, not an exception.
RunningTurn: TypeAlias = Generator[TurnEvent, None, Turn]
