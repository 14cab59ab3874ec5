"""What the two protocols share."""

import json
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, TypeAlias

from bicameral.models.interface import ChatEvent, ChatMessage, ChatRequest, Finished, ToolCall
from bicameral.models.providers.config import ModelInfo, Provider

Json: TypeAlias = dict[str, Any]


class StreamError(Exception):
    """The server reported an error after it had answered 200."""

    def __init__(self, payload: Json) -> None:
        super().__init__()
        self.payload = payload


@dataclass
class PartialCall:
    id: str = ""
    name: str = ""
    arguments: str = ""


class ReplyReader(ABC):
    """Turns one reply's events into ChatEvents."""

    def __init__(self) -> None:
        self.reason: Literal["end", "length"] | None = None  # set once the server says it is done
        self.refused = False
        self.ended = False  # nothing more will come
        self.input_tokens: int | None = None
        self.output_tokens: int | None = None
        self.calls: list[PartialCall] = []

    @abstractmethod
    def read_event(self, data: str) -> Iterator[ChatEvent]: ...

    @abstractmethod
    def read_whole(self, reply: Json) -> Iterator[ChatEvent]:
        """For a server that ignores "stream"."""

    def finish(self) -> Iterator[ChatEvent]:
        """Tool calls are held until here, so that one from a cut reply is never run."""
        calls = [] if self.reason == "length" else [call for call in self.calls if call.name]
        for number, call in enumerate(calls, 1):
            yield ToolCall(call.id or call_id(number), call.name, _arguments(call.arguments))
        reason = self.reason or "end"
        yield Finished("tools" if calls else reason, self.input_tokens, self.output_tokens)


class Wire(ABC):
    """One protocol's requests and replies."""

    chat_path: str

    @abstractmethod
    def headers(self, key: str) -> dict[str, str]: ...

    @abstractmethod
    def body(self, provider: Provider, request: ChatRequest) -> Json: ...

    @abstractmethod
    def reader(self) -> ReplyReader: ...

    @abstractmethod
    def models_url(self, provider: Provider, after: str) -> str: ...


def encode(body: Json) -> bytes:
    return compact_json(body).encode(errors="replace")


def compact_json(value: Any) -> str:
    """Unescaped, so that Korean in the ledger reads as Korean."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def count(value: Any) -> int | None:
    """A token count from a server, or None if it is not one."""
    return value if type(value) is int and 0 <= value < 2**40 else None


def call_id(number: int) -> str:
    return f"call{number:05}"  # nine letters and digits: the strictest servers take no other


def with_numbered_calls(messages: Sequence[ChatMessage]) -> list[ChatMessage]:
    """Replace the servers' random call ids, so that the same history gives the same bytes."""
    numbered = []
    waiting: dict[str, list[str]] = {}
    made = 0
    for message in messages:
        if message.tool_calls:
            waiting, calls = {}, []
            for call in message.tool_calls:
                made += 1
                waiting.setdefault(call.id, []).append(call_id(made))
                calls.append(replace(call, id=call_id(made)))
            numbered.append(replace(message, tool_calls=tuple(calls)))
        elif message.role != "tool":
            numbered.append(message)
        elif waiting.get(message.tool_call_id):
            numbered.append(replace(message, tool_call_id=waiting[message.tool_call_id].pop(0)))
        else:
            numbered.append(_as_text(message))  # its call is no longer in the history
    return numbered


def without_tools(request: ChatRequest) -> ChatRequest:
    """For a model that takes no tools: earlier results stay, as text."""
    return replace(request, tools=(), messages=tuple(map(_as_text, request.messages)))


def models_in(listing: Any) -> list[ModelInfo]:
    models = []
    for model in listing if isinstance(listing, list) else listing["data"] or ():
        if model.get("lifecycle") == "retired":
            continue
        sizes = [
            model.get(name) for name in ("max_input_tokens", "context_length", "max_model_len")
        ]
        sizes.append((model.get("meta") or {}).get("n_ctx"))
        models.append(ModelInfo(str(model["id"]), next(filter(None, map(count, sizes)), None)))
    return models


def _as_text(message: ChatMessage) -> ChatMessage:
    if message.role == "tool":
        return ChatMessage("user", f"Result of a tool:\n{message.text}")
    return ChatMessage(message.role, message.text)


def _arguments(text: str) -> Json:
    """Unreadable arguments count as none; the tool then tells the model what is missing."""
    try:
        arguments = json.loads(text)
    except ValueError:
        return {}
    return arguments if isinstance(arguments, dict) else {}
