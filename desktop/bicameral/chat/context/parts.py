"""Everything that one request gives the model, as parts that the window can show."""

import json
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from bicameral.base.hemisphere import Hemisphere
from bicameral.base.messages import Message
from bicameral.chat.context import wording
from bicameral.egress.carried import Carried
from bicameral.models.interface import ChatMessage, ChatRequest, ToolCall, ToolSpec


class PartKind(StrEnum):
    SYSTEM = "system"
    SHEET = "sheet"
    ABOUT = "about"  # a line of About you; its item is a memory
    TOOL = "tool"
    USER = "user"  # history
    ASSISTANT = "assistant"  # history
    # Notes, which precede the message inside the last user turn:
    LIVE = "live"
    RELAY = "relay"
    TASK = "task"
    FACT = "fact"  # only in the contexts that format 1 stored
    MEMORY = "memory"
    REPLY = "reply"  # a quotation of an earlier exchange; its item is a turn
    DOCUMENT = "document"  # a passage of an attachment or a note; its item is a turn
    MESSAGE = "message"
    # Added while the turn runs:
    TOOL_CALLS = "tool_calls"
    TOOL_RESULT = "tool_result"


@dataclass(frozen=True)
class ContextPart:
    kind: str
    text: str  # exactly as the model gets it
    tokens: int = 0
    item: str = ""  # the id of the memory, fact, task or turn
    hemisphere: str = ""  # of that item
    handle: str = ""  # what the model calls it
    section: str = ""  # a note's key in wording.SECTIONS
    score: float | None = None
    category: str = ""
    at: str = ""  # the local date on which a recalled item was said
    # Where in `text` the quoted words stand, and who said them: user, assistant or document.
    quotes: tuple[tuple[int, int, str], ...] = ()
    quoted_turns: tuple[str, ...] = ()  # the ids of the turns that those come from

    def quoted(self) -> list[tuple[str, str]]:
        """Who said what, without our labels and in the order of the conversation."""
        return [(speaker, self.text[start:end]) for start, end, speaker in self.quotes]

    def is_within(self, other: "ContextPart") -> bool:
        """Whether the other note, of the same day, has all the words that this one quotes."""
        return self.at == other.at and all(words in other.text for _, words in self.quoted())


@dataclass(frozen=True)
class LeftOut:
    """Something that a request did not carry. Named by id alone, so no copy of its text is kept."""

    kind: str
    item: str
    hemisphere: str
    reason: Message
    score: float | None = None


@dataclass
class Context:
    """All that one request gives the model, and what was left out of it."""

    hemisphere: Hemisphere
    window: int
    reply_tokens: int
    relay_at: int  # the history size at which the context is cleared
    parts: list[ContextPart] = field(default_factory=list)
    left_out: list[LeftOut] = field(default_factory=list)
    reported_tokens: int | None = None  # the provider's own count of the first request
    plain: bool = False  # worded for a small model
    lookup: str = ""  # what precedes its message, if that asks for a thing only memory can know
    images: tuple[str, ...] = field(default=(), repr=False)  # of the message; never stored here

    @property
    def tokens(self) -> int:
        return sum(part.tokens for part in self.parts)

    @property
    def history_tokens(self) -> int:
        return sum(part.tokens for part in self.of_kind(PartKind.USER, PartKind.ASSISTANT))

    def of_kind(self, *kinds: str) -> list[ContextPart]:
        return [part for part in self.parts if part.kind in kinds]

    def request(self, carried: tuple[Carried, ...] = ()) -> ChatRequest:
        """The messages array. What changes each turn comes last, so that the prefix is reusable."""
        history = [
            ChatMessage("user" if part.kind == PartKind.USER else "assistant", part.text)
            for part in self.of_kind(PartKind.USER, PartKind.ASSISTANT)
        ]
        system, message = self._plain_texts() if self.plain else self._structured_texts()
        exchanges = map(_tool_message, self.of_kind(PartKind.TOOL_CALLS, PartKind.TOOL_RESULT))
        return ChatRequest(
            self.hemisphere,
            system,
            (*history, ChatMessage("user", message, images=self.images), *exchanges),
            self.reply_tokens,
            tools=tuple(ToolSpec(**json.loads(part.text)) for part in self.of_kind(PartKind.TOOL)),
            carried=carried,
            stable_messages=len(history),
            temperature=0.0 if self.lookup else None,
        )

    def _structured_texts(self) -> tuple[str, str]:
        system = self._texts(PartKind.SYSTEM, PartKind.SHEET)
        if about := self._texts(PartKind.ABOUT):
            system.append("\n".join([wording.ABOUT_HEADING, *about]))
        notes = [(part.section, part.text) for part in self.parts if part.section]
        message = "".join(self._texts(PartKind.MESSAGE))
        return "\n\n".join(system), wording.with_notes(notes, message)

    def _plain_texts(self) -> tuple[str, str]:
        """Tasks seldom change, so they go with the fixed part, and away from the question."""
        system = self._texts(PartKind.SYSTEM, PartKind.SHEET, PartKind.ABOUT, PartKind.TASK)
        notes = [part.text for part in self.parts if part.section and part.kind != PartKind.TASK]
        message = self.lookup + "".join(self._texts(PartKind.MESSAGE))
        return "\n".join(system), "\n\n".join(filter(None, ["\n".join(notes), message]))

    def _texts(self, *kinds: str) -> list[str]:
        return [part.text for part in self.of_kind(*kinds)]

    def to_json(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "images"} | {
            "parts": [vars(part) for part in self.parts],
            "left_out": [vars(gap) | {"reason": gap.reason.to_json()} for gap in self.left_out],
        }

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Context":
        decoded: dict[str, Any] = {
            "hemisphere": Hemisphere(data["hemisphere"]),
            "parts": [_stored_part(part) for part in data["parts"]],
            "left_out": [
                LeftOut(**(gap | {"reason": Message.from_json(gap["reason"])}))
                for gap in data["left_out"]
            ],
        }
        known = {name: value for name, value in data.items() if name in cls.__annotations__}
        return cls(**(known | decoded))


def tool_calls_text(said: str, calls: list[ToolCall]) -> str:
    return json.dumps({"text": said, "calls": [vars(call) for call in calls]}, ensure_ascii=False)


def _stored_part(stored: dict[str, Any]) -> ContextPart:
    part = ContextPart(**stored)
    quotes = tuple((start, end, speaker) for start, end, speaker in part.quotes)
    return replace(part, quotes=quotes, quoted_turns=tuple(part.quoted_turns))


def _tool_message(part: ContextPart) -> ChatMessage:
    if part.kind == PartKind.TOOL_RESULT:
        return ChatMessage("tool", part.text, tool_call_id=part.handle)
    said = json.loads(part.text)
    return ChatMessage("assistant", said["text"], tuple(ToolCall(**c) for c in said["calls"]))
