"""The Anthropic Messages protocol."""

import json
from collections.abc import Iterator
from urllib.parse import quote

from bicameral.models.interface import ChatEvent, ChatMessage, ChatRequest, TextDelta, ThinkingDelta
from bicameral.models.providers.config import Provider, Quirk
from bicameral.models.providers.wire import (
    Json,
    PartialCall,
    ReplyReader,
    StreamError,
    Wire,
    count,
)

API_VERSION = "2026-10-21"  # that of the `anthropic` package which the tests compare us with

_CACHE_MARK = {"cache_control": {"type": "ephemeral"}}
_INPUT_COUNTS = ("input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens")
_OUT_OF_ROOM = ("max_tokens", "model_context_window_exceeded")


class AnthropicWire(Wire):
    chat_path = "/v1/messages"

    def headers(self, provider: Provider, key: str) -> dict[str, str]:
        """Anthropic's client now sends a bearer token; older servers know only x-api-key."""
        credentials = {"authorization": f"Bearer {key}", "x-api-key": key} if key else {}
        workspace = {"anthropic-workspace-id": provider.workspace} if provider.workspace else {}
        return {"anthropic-version": API_VERSION} | credentials | workspace

    def body(self, provider: Provider, request: ChatRequest) -> Json:
        """Without a temperature: the protocol no longer has one."""
        mark = {} if Quirk.NO_CACHE_MARKS in provider.quirks else _CACHE_MARK
        body: Json = {"model": provider.model, "max_tokens": request.max_tokens, "stream": True}
        if request.json_schema and Quirk.NO_SCHEMA not in provider.quirks:
            body["output_config"] = {
                "format": {"type": "json_schema", "schema": request.json_schema}
            }
        if request.tools:
            body["tools"] = [
                {
                    "name": tool.name,
                    "description": tool.description,
                    "input_schema": tool.parameters,
                }
                for tool in request.tools
            ]
        if request.system.strip():
            body["system"] = [{"type": "text", "text": request.system} | mark]
        body["messages"] = _messages(request, mark)
        return body

    def reader(self) -> ReplyReader:
        return _MessagesReader()

    def models_url(self, provider: Provider, after: str) -> str:
        page = f"&after_id={quote(after, safe='')}" if after else ""
        return provider.endpoint("/v1/models", f"limit=1000{page}")


def _messages(request: ChatRequest, mark: Json) -> list[Json]:
    """Neighbours of one role become one message, with the end of the stable prefix marked."""
    messages: list[Json] = []
    for position, message in enumerate(request.messages, 1):
        role = "assistant" if message.role == "assistant" else "user"
        blocks = _blocks(message)
        if messages and messages[-1]["role"] == role:
            messages[-1]["content"] += blocks
        elif blocks:
            messages.append({"role": role, "content": blocks})
        if position == request.stable_messages and messages:
            messages[-1]["content"][-1] |= mark
    for wire_message in messages:
        first, *others = wire_message["content"]
        if not others and first.keys() == {"type", "text"}:
            wire_message["content"] = first["text"]
    return messages


def _blocks(message: ChatMessage) -> list[Json]:
    if message.received:
        return list(json.loads(message.received))
    if message.role == "tool":
        return [
            {"type": "tool_result", "tool_use_id": message.tool_call_id, "content": message.text}
        ]
    # The server refuses an empty text block, such as a reply that was stopped at once.
    text = [{"type": "text", "text": message.text}] if message.text.strip() else []
    return [*map(_image, message.images), *text]


def _image(url: str) -> Json:
    kind, _, data = url.removeprefix("data:").partition(";base64,")
    return {"type": "image", "source": {"type": "base64", "media_type": kind, "data": data}}


class _MessagesReader(ReplyReader):
    def __init__(self) -> None:
        super().__init__()
        self._blocks: dict[int, Json] = {}
        self._open_calls: dict[int, PartialCall] = {}
        self._input: dict[str, int] = {}

    def read_event(self, data: str) -> Iterator[ChatEvent]:
        event = json.loads(data)
        match event.get("type"):
            case "message_start":
                self._note_usage(event["message"])
            case "content_block_start":
                yield from self._start_block(event["index"], event["content_block"])
            case "content_block_delta":
                yield from self._extend_block(event["index"], event["delta"])
            case "message_delta":
                self._note_usage(event)
                self._note_reason(event["delta"].get("stop_reason"))
            case "message_stop":
                self.reason = self.reason or "end"
                self.ended = True
            case "error":
                raise StreamError(event)
            case None if "error" in event or "message" in event:  # llama.cpp's form
                raise StreamError(event)

    def read_whole(self, reply: Json) -> Iterator[ChatEvent]:
        if "error" in reply:
            raise StreamError(reply)
        for index, block in enumerate(reply["content"]):
            yield from self._start_block(index, block)
        self._note_usage(reply)
        self._note_reason(reply.get("stop_reason") or "end_turn")

    def received(self) -> list[Json]:
        blocks = []
        for index, block in self._blocks.items():
            if call := self._open_calls.get(index):
                blocks += [block | {"id": call.id, "input": call.parsed}] if call.name else []
            elif block["type"] != "text" or str(block.get("text") or "").strip():
                blocks.append(block)
        return blocks

    def _extend_block(self, index: int, delta: Json) -> Iterator[ChatEvent]:
        yield from _words(delta)
        block = self._blocks.setdefault(index, {"type": "text"})
        for name in ("text", "thinking", "signature"):
            if delta.get(name):
                block[name] = (block.get(name) or "") + delta[name]
                self.pieces += 1
        if (call := self._open_calls.get(index)) and delta.get("partial_json"):
            call.arguments += delta["partial_json"]
            self.pieces += 1

    def _start_block(self, index: int, block: Json) -> Iterator[ChatEvent]:
        yield from _words(block)
        self._blocks[index] = block
        self.pieces += 1
        if block["type"] == "tool_use":
            arguments = json.dumps(block["input"]) if block.get("input") else ""
            call = PartialCall(str(block.get("id") or ""), str(block["name"]), arguments)
            self._open_calls[index] = call
            self.calls.append(call)

    def _note_reason(self, reason: str | None) -> None:
        if reason:
            self.reason = "length" if reason in _OUT_OF_ROOM else "end"
            self.refused = reason == "refusal"

    def _note_usage(self, holder: Json) -> None:
        """Cached input is counted apart from the rest, but fills the context all the same."""
        usage = holder.get("usage") or {}
        self._input |= {name: usage[name] for name in _INPUT_COUNTS if count(usage.get(name))}
        self.input_tokens = sum(self._input.values()) or None
        self.output_tokens = count(usage.get("output_tokens")) or self.output_tokens


def _words(block: Json) -> Iterator[ChatEvent]:
    if block.get("thinking"):
        yield ThinkingDelta(str(block["thinking"]))
    if block.get("text"):
        yield TextDelta(str(block["text"]))
