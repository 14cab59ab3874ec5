"""A turn as a list of rows. They are plain data, so that they can be made off-thread."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

from bicameral.base.messages import Message
from bicameral.memory.archive.relays import Relay
from bicameral.memory.archive.turns import ToolUse, Turn, TurnStatus
from bicameral.memory.memories.table import Memory
from bicameral.memory.tasks import Task
from bicameral.ui.chat.rows.blocks import split_markdown, split_plain


class RowKind(Enum):
    MESSAGE = auto()
    ATTACHMENT = auto()
    REMEMBERED = auto()
    SPEAKER = auto()
    REMINDER = auto()
    FOLD = auto()
    ASIDE = auto()  # what a fold holds
    FORGET = auto()
    PROSE = auto()
    CODE = auto()
    PROGRESS = auto()
    TROUBLE = auto()
    FOOTER = auto()
    RELAY = auto()


@dataclass(frozen=True)
class Row:
    key: str
    kind: RowKind
    turn: Turn
    value: Any = None
    under: str = ""  # the key of the fold that hides it
    guessed_height: int = 32


@dataclass
class Arriving:
    """A reply as far as it has come. The turn's thread appends, and the window's reads."""

    text: list[str] = field(default_factory=list)
    thinking: list[str] = field(default_factory=list)
    tool_uses: list[ToolUse] = field(default_factory=list)
    waiting: Message | None = None


@dataclass(frozen=True)
class Extras:
    """What is shown with a turn and stored apart from it."""

    remembered: Sequence[Memory] = ()
    to_forget: Mapping[str, Memory] = field(default_factory=dict)
    relays: Sequence[Relay] = ()
    replaced: Sequence[str] = ()  # the turns that it took the place of
    reminders: Sequence[Task] = ()


def rows_of(turn: Turn, extras: Extras, arriving: Arriving | None = None) -> list[Row]:
    rows = _Rows(turn)
    rows.add_message(extras)
    rows.add(RowKind.SPEAKER)
    if arriving:
        rows.add_work("".join(arriving.thinking), list(arriving.tool_uses), extras)
        rows.add_reply("".join(arriving.text))
        rows.add(RowKind.PROGRESS, (arriving.waiting, bool(arriving.text)))
    else:
        rows.add_work(turn.thinking, turn.tool_uses, extras)
        rows.add_reply(turn.reply)
        if turn.error or turn.status != TurnStatus.DONE:
            rows.add(RowKind.TROUBLE)
        rows.add(RowKind.FOOTER, tuple(extras.replaced))
    for relay in extras.relays:
        rows.add_fold(RowKind.RELAY, relay, relay.note)
    return rows.rows


class _Rows:
    def __init__(self, turn: Turn) -> None:
        self.rows: list[Row] = []
        self._turn = turn
        self._counts: dict[RowKind, int] = {}

    def add(self, kind: RowKind, value: Any = None, *, under: str = "", text: str = "") -> str:
        number = self._counts[kind] = self._counts.get(kind, 0) + 1
        key = f"{self._turn.id}/{kind.name}/{number}"
        height = 32 + 18 * text.count("\n") + len(text) // 5
        self.rows.append(Row(key, kind, self._turn, value, under, height))
        return key

    def add_fold(self, kind: RowKind, value: Any, text: str) -> None:
        fold = self.add(kind, value)
        for piece in split_plain(text):
            self.add(RowKind.ASIDE, piece, under=fold, text=piece)

    def add_message(self, extras: Extras) -> None:
        turn = self._turn
        if turn.text or turn.attachments:
            self.add(RowKind.MESSAGE, text=turn.text[:1000])
        for attachment in turn.attachments:
            self.add(RowKind.ATTACHMENT, attachment)
        for memory in extras.remembered:
            self.add(RowKind.REMEMBERED, memory)
        for task in extras.reminders:
            self.add(RowKind.REMINDER, task)

    def add_work(self, thinking: str, uses: Sequence[ToolUse], extras: Extras) -> None:
        if thinking.strip():
            self.add_fold(RowKind.FOLD, None, thinking)
        for use in uses:
            arguments = "".join(f"{name}: {value}\n" for name, value in use.arguments.items())
            self.add_fold(RowKind.FOLD, use, f"{use.name}\n{arguments}→ {use.result}")
            if use.forget in extras.to_forget:
                self.add(RowKind.FORGET, extras.to_forget[use.forget])

    def add_reply(self, reply: str) -> None:
        for block in split_markdown(reply):
            self.add(
                RowKind.PROSE if block.language is None else RowKind.CODE, block, text=block.text
            )
