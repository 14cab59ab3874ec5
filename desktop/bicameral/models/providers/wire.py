"""The base classes of the provider protocols: building a request, and reading its events."""

import json
import math
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, TypeAlias

from bicameral.models.interface import ChatEvent, ChatMessage, ChatRequest, Finished, ToolCall
from bicameral.models.providers.config import ModelInfo, Provider

Json: TypeAlias = dict[str, Any]

_DEEPEST_ARGUMENT = 20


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
    other_fields: Json | None = None  # such as Gemini's thought signature

    @property
    def parsed(self) -> Json:
        """Unreadable arguments count as none; the tool then tells the model what is missing."""
        try:
            arguments = _storable(json.loads(self.arguments), _DEEPEST_ARGUMENT)
        except (ValueError, RecursionError):
            return {}
        return arguments if isinstance(arguments, dict) else {}

    @property
    def arguments_to_return(self) -> str:
        """As they came, unless a server would refuse them or escapes hide words from an erase."""
        parsed = self.parsed
        return self.arguments if parsed and "\\u" not in self.arguments else compact_json(parsed)


class ReplyReader(ABC):
    """Turns one reply's events into ChatEvents, and puts its message together as it came."""

    def __init__(self) -> None:
        self.reason: Literal["end", "length"] | None = None  # set once the server says it is done
        self.refused = False
        self.ended = False  # nothing more will come
        self.pieces = 0  # how many events have added to the reply; a keep-alive does not
        self.fingerprint = ""  # how the server names itself
        self.input_tokens: int | None = None
        self.output_tokens: int | None = None
        self.calls: list[PartialCall] = []

    @abstractmethod
    def read_event(self, data: str) -> Iterator[ChatEvent]: ...

    @abstractmethod
    def read_whole(self, reply: Json) -> Iterator[ChatEvent]:
        """For a server that ignores "stream"."""

    @abstractmethod
    def received(self) -> list[Json]:
        """The assistant's message in the protocol's own form, to go back with the results."""

    def finish(self) -> Iterator[ChatEvent]:
        """Tool calls are held until here, so that one from a cut reply is never run."""
        self.calls = [] if self.reason == "length" else [call for call in self.calls if call.name]
        if not self.calls:
            yield Finished(self.reason or "end", self.input_tokens, self.output_tokens)
            return
        for number, call in enumerate(self.calls, 1):
            # Nine letters and digits: the strictest servers take no other.
            call.id = well_formed(call.id) or f"call{number:05}"
            yield ToolCall(call.id, well_formed(call.name), call.parsed)
        received = compact_json(self.received())
        yield Finished("tools", self.input_tokens, self.output_tokens, received)


class Wire(ABC):
    """One protocol's requests and replies."""

    chat_path: str

    def headers(self, provider: Provider, key: str) -> dict[str, str]:
        return {"authorization": f"Bearer {key}"} if key else {}

    def models_url(self, provider: Provider, after: str) -> str:
        return provider.endpoint("/models")

    @abstractmethod
    def body(self, provider: Provider, request: ChatRequest) -> Json: ...

    @abstractmethod
    def reader(self) -> ReplyReader: ...


def encode(body: Json) -> bytes:
    return compact_json(body).encode()


def compact_json(value: Any) -> str:
    """Unescaped, so that Korean in the ledger reads as Korean."""
    return well_formed(json.dumps(value, ensure_ascii=False, separators=(",", ":")))


def well_formed(text: str) -> str:
    """Joins the halves of an emoji that came in two events, and replaces a half left alone."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def count(value: Any) -> int | None:
    """A token count from a server, or None if it is not one."""
    return value if type(value) is int and 0 <= value < 2**40 else None


def without_tools(request: ChatRequest) -> ChatRequest:
    """For a model that takes no tools: earlier results stay, as text."""
    return replace(request, tools=(), messages=tuple(map(_as_text, request.messages)))


def models_in(listing: Any) -> list[ModelInfo]:
    return [
        _model_info(model)
        for model in (listing if isinstance(listing, list) else listing["data"] or ())
        if model.get("lifecycle") != "retired"
    ]


def _model_info(model: Json) -> ModelInfo:
    """Anthropic, OpenRouter, vLLM, Groq and llama.cpp each have their own names for these."""
    windows = ("max_input_tokens", "context_length", "context_window", "max_model_len")
    replies = ("max_completion_tokens", "max_output_tokens", "top_provider.max_completion_tokens")
    # Elsewhere than beside max_input_tokens, max_tokens may mean the whole window.
    own_limit = ("max_tokens",) if "max_input_tokens" in model else ()
    sees = _field(model, "capabilities.image_input.supported")
    if isinstance(kinds := _field(model, "architecture.input_modalities"), list):
        sees = "image" in kinds
    return ModelInfo(
        well_formed(str(model["id"])),
        _first_count(model, (*windows, "meta.n_ctx")),
        _first_count(model, (*replies, *own_limit)),
        sees if isinstance(sees, bool) else None,
    )


def _first_count(model: Json, paths: Sequence[str]) -> int | None:
    return next(filter(None, (count(_field(model, path)) for path in paths)), None)


def _field(value: Any, path: str) -> Any:
    for name in path.split("."):
        value = value.get(name) if isinstance(value, dict) else None
    return value


def _as_text(message: ChatMessage) -> ChatMessage:
    if message.role == "tool":
        return ChatMessage("user", f"Result of a tool:\n{message.text}")
    return replace(message, tool_calls=(), received="")


def _storable(value: Any, depth: int) -> Any:
    """Raises ValueError for what Python's parser takes and JSON does not have."""
    if depth < 0 or (isinstance(value, float) and not math.isfinite(value)):
        raise ValueError
    if isinstance(value, dict):
        return {well_formed(name): _storable(item, depth - 1) for name, item in value.items()}
    if isinstance(value, list):
        return [_storable(item, depth - 1) for item in value]
    return well_formed(value) if isinstance(value, str) else value
