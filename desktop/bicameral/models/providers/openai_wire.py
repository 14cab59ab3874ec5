"""The OpenAI Chat Completions protocol, as OpenAI and compatible servers speak it."""

import json
from collections.abc import Iterator
from typing import Any

from bicameral.models.interface import ChatEvent, ChatRequest, ThinkingDelta, ToolCall
from bicameral.models.providers.config import Provider, Quirk
from bicameral.models.providers.wire import (
    Json,
    PartialCall,
    ReplyReader,
    StreamError,
    Wire,
    compact_json,
    count,
    with_numbered_calls,
)
from bicameral.models.reply import ReplySplitter

# Gemini wants each of its calls returned with a signature; this value stands for "none kept".
_NO_SIGNATURE = {"google": {"thought_signature": "skip_thought_signature_validator"}}


class OpenAIWire(Wire):
    chat_path = "/chat/completions"

    def headers(self, key: str) -> dict[str, str]:
        return {"authorization": f"Bearer {key}"} if key else {}

    def body(self, provider: Provider, request: ChatRequest) -> Json:
        quirks = provider.quirks
        limit = "max_completion_tokens" if Quirk.MAX_COMPLETION_TOKENS in quirks else "max_tokens"
        body: Json = {"model": provider.model, limit: request.max_tokens, "stream": True}
        if Quirk.NO_USAGE not in quirks:
            body["stream_options"] = {"include_usage": True}
        if request.temperature is not None and Quirk.NO_TEMPERATURE not in quirks:
            body["temperature"] = request.temperature
        if request.json_schema and Quirk.NO_SCHEMA not in quirks:
            body["response_format"] = {
                "type": "json_schema",
                "json_schema": {"name": "reply", "schema": request.json_schema},
            }
        if request.tools:
            body["tools"] = [{"type": "function", "function": vars(tool)} for tool in request.tools]
        body["messages"] = _messages(request, Quirk.THOUGHT_SIGNATURES in quirks)
        return body

    def reader(self) -> ReplyReader:
        return _Reader()

    def models_url(self, provider: Provider, after: str) -> str:
        return provider.endpoint("/models")


def _messages(request: ChatRequest, signed: bool) -> list[Json]:
    messages: list[Json] = []
    if request.system.strip():
        messages.append({"role": "system", "content": request.system})
    for message in with_numbered_calls(request.messages):
        plain: Json = {"role": message.role, "content": message.text}
        if message.role == "tool":
            messages.append(plain | {"tool_call_id": message.tool_call_id})
        elif message.tool_calls:
            calls = [_call(call, signed) for call in message.tool_calls]
            messages.append(plain | {"content": message.text or None, "tool_calls": calls})
        elif not message.text.strip():
            continue
        elif messages and messages[-1]["role"] == message.role and "tool_calls" not in messages[-1]:
            messages[-1]["content"] += f"\n\n{message.text}"  # some templates insist on turns
        else:
            messages.append(plain)
    return messages


def _call(call: ToolCall, signed: bool) -> Json:
    function = {"name": call.name, "arguments": compact_json(call.arguments)}
    extra = {"extra_content": _NO_SIGNATURE} if signed else {}
    return {"id": call.id, "type": "function", "function": function, **extra}


class _Reader(ReplyReader):
    def __init__(self) -> None:
        super().__init__()
        self._open_calls: dict[Any, PartialCall] = {}
        self._splitter = ReplySplitter()  # some servers leave <think> in the text

    def read_event(self, data: str) -> Iterator[ChatEvent]:
        if data.strip() == "[DONE]":
            self.reason = self.reason or "end"
            self.ended = True
        else:
            yield from self._read(json.loads(data), "delta")

    def read_whole(self, reply: Json) -> Iterator[ChatEvent]:
        yield from self._read(reply, "message")
        if reply["choices"]:
            self.reason = self.reason or "end"

    def finish(self) -> Iterator[ChatEvent]:
        yield from self._splitter.flush()
        yield from super().finish()

    def _read(self, chunk: Json, part: str) -> Iterator[ChatEvent]:
        if chunk.get("error"):
            raise StreamError(chunk)
        if usage := chunk.get("usage"):
            self.input_tokens = count(usage.get("prompt_tokens"))
            self.output_tokens = count(usage.get("completion_tokens"))
        for choice in (chunk.get("choices") or [])[:1]:
            delta = choice.get(part) or {}
            if thinking := delta.get("reasoning_content") or delta.get("reasoning"):
                yield ThinkingDelta(str(thinking))
            if text := delta.get("content") or delta.get("refusal"):
                yield from self._splitter.feed(_text_of(text))
            for fragment in delta.get("tool_calls") or ():
                self._extend_call(fragment)
            if reason := choice.get("finish_reason"):
                if reason == "error":
                    raise StreamError(choice)
                self.reason = "length" if reason == "length" else "end"
                self.refused = reason == "content_filter"

    def _extend_call(self, fragment: Json) -> None:
        """Some servers give every call the same index, or none: a new id starts a new call."""
        index, new_id = fragment.get("index"), str(fragment.get("id") or "")
        call = self._open_calls.get(index)
        if call is None or new_id not in ("", call.id):
            call = self._open_calls[index] = PartialCall(new_id)
            self.calls.append(call)
        function = fragment.get("function") or {}
        call.name = call.name or str(function.get("name") or "")
        arguments = function.get("arguments") or ""
        call.arguments += arguments if isinstance(arguments, str) else json.dumps(arguments)


def _text_of(content: Any) -> str:
    if isinstance(content, list):
        return "".join(part.get("text", "") for part in content)
    return str(content)
