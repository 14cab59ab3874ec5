"""The OpenAI Chat Completions protocol, as OpenAI and compatible servers speak it."""

import json
from collections.abc import Iterator
from typing import Any

from bicameral.models.interface import ChatEvent, ChatMessage, ChatRequest, ThinkingDelta
from bicameral.models.providers.config import Provider, Quirk
from bicameral.models.providers.wire import (
    Json,
    PartialCall,
    ReplyReader,
    StreamError,
    Wire,
    count,
)
from bicameral.models.reply import ReplySplitter

_THINKING_FIELDS = ("reasoning_content", "reasoning")
_REASONING_FIELDS = (*_THINKING_FIELDS, "reasoning_details")
_CALL_FIELDS = ("index", "id", "type", "function")


class OpenAIWire(Wire):
    chat_path = "/chat/completions"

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
        body["messages"] = _messages(request)
        for message in body["messages"]:
            if Quirk.NO_REASONING_BACK in quirks:
                for name in _REASONING_FIELDS:
                    message.pop(name, None)
            elif Quirk.REASONING_ON_EVERY_MESSAGE in quirks and message["role"] == "assistant":
                message.setdefault("reasoning_content", "")
        return body

    def reader(self) -> ReplyReader:
        return _CompletionReader()


def _messages(request: ChatRequest) -> list[Json]:
    messages: list[Json] = []
    if request.system.strip():
        messages.append({"role": "system", "content": request.system})
    for message in request.messages:
        plain: Json = {"role": message.role, "content": message.text}
        if message.received:
            messages += json.loads(message.received)
        elif message.role == "tool":
            messages.append(plain | {"tool_call_id": message.tool_call_id})
        elif message.text.strip() or message.images:
            if messages and messages[-1]["role"] == message.role:  # some templates insist on turns
                plain["content"] = f"{_text_of(messages.pop()['content'])}\n\n{message.text}"
            messages.append(_with_images(plain, message))
    return messages


def _with_images(plain: Json, message: ChatMessage) -> Json:
    images = [{"type": "image_url", "image_url": {"url": url}} for url in message.images]
    text = {"type": "text", "text": plain["content"]}
    return plain | {"content": [*images, text]} if images else plain


class _CompletionReader(ReplyReader):
    def __init__(self) -> None:
        super().__init__()
        self._message: Json = {"role": "assistant", "content": None}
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

    def received(self) -> list[Json]:
        calls = [
            {
                "id": call.id,
                "type": "function",
                "function": {"name": call.name, "arguments": call.arguments_to_return},
                **(call.other_fields or {}),
            }
            for call in self.calls
        ]
        return [self._message | {"tool_calls": calls}]

    def _read(self, chunk: Json, part: str) -> Iterator[ChatEvent]:
        if chunk.get("error"):
            raise StreamError(chunk)
        self.fingerprint = str(chunk.get("system_fingerprint") or self.fingerprint)
        if usage := chunk.get("usage"):
            self.input_tokens = count(usage.get("prompt_tokens"))
            self.output_tokens = count(usage.get("completion_tokens"))
        for choice in (chunk.get("choices") or [])[:1]:
            delta = choice.get(part) or {}
            self._extend_message(delta)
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

    def _extend_message(self, delta: Json) -> None:
        message = self._message
        self.pieces += any(map(delta.get, ("content", "refusal", "tool_calls", *_REASONING_FIELDS)))
        for name in ("content", *_THINKING_FIELDS):
            # DeepSeek wants its reasoning back even when that was empty.
            if delta.get(name) or (name == "reasoning_content" and delta.get(name) == ""):
                message[name] = (message.get(name) or "") + _text_of(delta[name])
        for fragment in delta.get("reasoning_details") or ():
            _extend_details(message.setdefault("reasoning_details", []), fragment)
        if delta.get("extra_content"):
            message["extra_content"] = delta["extra_content"]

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
        if others := {k: v for k, v in fragment.items() if k not in _CALL_FIELDS and v is not None}:
            call.other_fields = (call.other_fields or {}) | others


def _extend_details(details: list[Json], fragment: Json) -> None:
    """OpenRouter streams one block in pieces, and a signature is of the whole block."""
    field = {"reasoning.text": "text", "reasoning.summary": "summary"}.get(fragment.get("type", ""))
    last = details[-1] if details else {}
    same_block = all(last.get(name) == fragment.get(name) for name in ("type", "index"))
    if field and same_block and not last.get("signature"):
        text = (last.get(field) or "") + (fragment.get(field) or "")
        last |= {name: value for name, value in fragment.items() if value} | {field: text}
    else:
        details.append(dict(fragment))


def _text_of(content: Any) -> str:
    if isinstance(content, list):
        return "".join(part.get("text", "") for part in content)
    return str(content)
