"""The OpenAI Responses protocol, with nothing stored at the provider."""

import json
from collections.abc import Iterator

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

_LEAST_OUTPUT_TOKENS = 16  # OpenAI refuses a smaller limit


class ResponsesWire(Wire):
    chat_path = "/responses"

    def body(self, provider: Provider, request: ChatRequest) -> Json:
        quirks = provider.quirks
        body: Json = {
            "model": provider.model,
            "max_output_tokens": max(_LEAST_OUTPUT_TOKENS, request.max_tokens),
            "stream": True,
            "store": False,
        }
        if request.temperature is not None and Quirk.NO_TEMPERATURE not in quirks:
            body["temperature"] = request.temperature
        if request.json_schema and Quirk.NO_SCHEMA not in quirks:
            schema = {"name": "reply", "schema": request.json_schema, "strict": False}
            body["text"] = {"format": {"type": "json_schema", **schema}}
        if request.tools and Quirk.NO_ENCRYPTED_REASONING not in quirks:
            body["include"] = ["reasoning.encrypted_content"]
        if request.tools:
            # Strict is the default here, and would make every optional argument required.
            body["tools"] = [
                {"type": "function", **vars(tool), "strict": False} for tool in request.tools
            ]
        system = [{"role": "system", "content": request.system}] if request.system.strip() else []
        body["input"] = system + [item for message in request.messages for item in _items(message)]
        return body

    def reader(self) -> ReplyReader:
        return _ResponsesReader()


def _items(message: ChatMessage) -> list[Json]:
    if message.received:
        return list(json.loads(message.received))
    if message.role == "tool":
        result = {"call_id": message.tool_call_id, "output": message.text}
        return [{"type": "function_call_output", **result}]
    if message.images:
        parts = [
            {"type": "input_image", "image_url": url, "detail": "auto"} for url in message.images
        ]
        return [{"role": "user", "content": [*parts, {"type": "input_text", "text": message.text}]}]
    # OpenAI infers the type, but llama.cpp refuses an assistant's message without it.
    plain = {"role": message.role, "type": "message", "content": message.text}
    return [plain] if message.text.strip() else []


class _ResponsesReader(ReplyReader):
    def __init__(self) -> None:
        super().__init__()
        self._items: list[tuple[Json, PartialCall | None]] = []
        self._spoke = False
        self._owes_a_break = False

    def read_event(self, data: str) -> Iterator[ChatEvent]:
        event = json.loads(data)
        kind = event.get("type") or ""
        self.pieces += bool(event.get("delta") or event.get("item"))
        match kind:
            case "response.output_text.delta" | "response.refusal.delta":
                yield self._said(str(event["delta"]))
            case "response.reasoning_summary_text.delta" | "response.reasoning_text.delta":
                yield ThinkingDelta(str(event["delta"]))
            case "response.output_item.done":  # when it is added, its encrypted part is not whole
                self._keep(event["item"])
            case "response.completed" | "response.incomplete" | "response.failed":
                yield from self.read_whole(event["response"])
            case _ if kind == "error" or event.get("error"):
                raise StreamError(event)

    def read_whole(self, reply: Json) -> Iterator[ChatEvent]:
        if reply.get("error") or reply.get("status") == "failed":
            raise StreamError({"error": reply.get("error")})
        usage = reply.get("usage") or {}
        self.input_tokens = count(usage.get("input_tokens"))
        self.output_tokens = count(usage.get("output_tokens"))
        for item in () if self._items else reply["output"]:
            self._keep(item)
        for item, _ in () if self._spoke else self._items:
            for part in item["content"] if item["type"] == "message" else ():
                yield self._said(str(part.get("text") or part.get("refusal") or ""))
        self.refused = (reply.get("incomplete_details") or {}).get("reason") == "content_filter"
        self.reason = "length" if reply.get("status") == "incomplete" else "end"
        self.ended = True

    def received(self) -> list[Json]:
        return [
            item | {"call_id": call.id, "arguments": call.arguments_to_return} if call else item
            for item, call in self._items
            if call is None or call.name
        ]

    def _said(self, text: str) -> TextDelta:
        """A reply can be several messages: a remark on what it will do, and then the answer."""
        text = f"\n\n{text}" if self._owes_a_break else text
        self._spoke, self._owes_a_break = True, False
        return TextDelta(text)

    def _keep(self, item: Json) -> None:
        call = None
        if item["type"] == "function_call":
            fields = (str(item.get(name) or "") for name in ("call_id", "name", "arguments"))
            call = PartialCall(next(fields), next(fields), next(fields))
            self.calls.append(call)
        self._owes_a_break = self._spoke
        self._items.append((item, call))
