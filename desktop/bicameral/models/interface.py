"""The interfaces of an embedder and of a chat model, local or cloud."""

from collections.abc import Generator, Iterable, Sequence
from dataclasses import dataclass
from threading import Event
from typing import Any, Literal, Protocol, TypeAlias

import numpy as np
from numpy.typing import NDArray

from bicameral.base.hemisphere import Hemisphere
from bicameral.base.messages import Message
from bicameral.egress.carried import Carried

Vector: TypeAlias = NDArray[np.float32]

LOCAL = "local"  # the name under which the app's own llama.cpp answers


class Embedder(Protocol):
    """Turns text into unit vectors. A text's vector never depends on any other text."""

    @property
    def name(self) -> str:
        """The tag stored with each vector: the same weights keep the same name."""

    def embed(self, texts: Sequence[str]) -> Vector:
        """One row a text; a long text is the mean of its windows."""

    def embed_one(self, text: str) -> Vector:
        """One text alone. The last few are remembered, so a message is embedded once."""

    def embed_windows(self, text: str) -> Vector:
        """One row for each overlapping window of the text; shares embed_one's memory."""

    def expect(self, texts: Iterable[str], *, later: bool = False) -> None:
        """Begin on these in the background, and remember several thousand of them.

        They go before those that were expected earlier, unless they are for `later`.
        """

    def expect_no_more(self) -> None:
        """Give up the expected texts that have not been begun."""


@dataclass(frozen=True)
class ToolSpec:
    name: str
    description: str
    parameters: dict[str, Any]  # a JSON schema


@dataclass(frozen=True)
class ToolCall:
    id: str
    name: str
    arguments: dict[str, Any]


@dataclass(frozen=True)
class ChatMessage:
    role: Literal["user", "assistant", "tool"]
    text: str
    tool_calls: tuple[ToolCall, ...] = ()  # on an assistant's message
    tool_call_id: str = ""  # on a tool's message
    received: str = ""  # from Finished: a provider is sent this in place of the text and calls
    images: tuple[str, ...] = ()  # as data URLs, on a user's message


@dataclass(frozen=True)
class ChatRequest:
    hemisphere: Hemisphere  # cloud models refuse spicy; the local one resets when it changes
    system: str
    messages: tuple[ChatMessage, ...]
    max_tokens: int
    tools: tuple[ToolSpec, ...] = ()
    purpose: str = "chat"  # for the ledger
    carried: tuple[Carried, ...] = ()  # what it tells of the user, for the ledger; never sent
    stable_messages: int = 0  # how many leading messages the next request will repeat
    json_schema: dict[str, Any] | None = None
    temperature: float | None = None


@dataclass(frozen=True)
class TextDelta:
    text: str


@dataclass(frozen=True)
class ThinkingDelta:
    text: str


@dataclass(frozen=True)
class Waiting:
    """The model is loading, or the provider asked us to wait before a retry."""

    message: Message


@dataclass(frozen=True)
class Finished:
    reason: Literal["end", "length", "tools", "stopped"]
    input_tokens: int | None = None
    output_tokens: int | None = None
    # A provider's message that calls tools, as it came, with its reasoning and signatures.
    received: str = ""


ChatEvent: TypeAlias = TextDelta | ThinkingDelta | ToolCall | Waiting | Finished


class ChatModel(Protocol):
    @property
    def name(self) -> str:
        """LOCAL, or the provider's name."""

    @property
    def model(self) -> str:
        """The model's own id."""

    @property
    def context_tokens(self) -> int: ...

    @property
    def longest_reply(self) -> int:
        """In tokens, thinking included."""

    @property
    def supports_tools(self) -> bool: ...

    @property
    def small(self) -> bool:
        """So small that it would recite a structured prompt instead of answering it."""

    @property
    def reading_speed(self) -> float:
        """Roughly how many tokens of a prompt it reads in a second."""

    def count_tokens(self, text: str) -> int:
        """Exact for the local model, an estimate for a cloud one."""

    def stream(self, request: ChatRequest, stop: Event) -> Generator[ChatEvent, None, None]:
        """Ends with Finished, or raises UserError. Setting `stop` ends it within a second."""
