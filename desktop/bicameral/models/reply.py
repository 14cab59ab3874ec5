"""Splits a local model's raw output into text, thinking and tool calls, as it streams."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from bicameral.base.ids import new_id
from bicameral.models.interface import ChatEvent, TextDelta, ThinkingDelta, ToolCall, ToolSpec

THINK, END_THINK = "<think>", "</think>"
CALL, END_CALL = "<tool_call>", "</tool_call>"
TAGS = (THINK, END_THINK, CALL, END_CALL)
NEXT_SPEAKER = "\nUser:"  # where a model with no template starts to speak for the user

_FUNCTION = re.compile(r"\s*<function=([^>\n]+)>(.*)</function>\s*", re.DOTALL)
_PARAMETER = re.compile(r"<parameter=([^>\n]+)>\n?(.*?)\n?</parameter>", re.DOTALL)


class ReplySplitter:
    def __init__(self, tools: Sequence[ToolSpec] = (), *, plain: bool = False) -> None:
        self.called_tools = False
        self.ended = False
        self._tools = {tool.name: tool for tool in tools}
        self._plain = plain
        self._inside = ""  # THINK, CALL, or nothing
        self._pending = ""
        self._spoken = False

    def feed(self, text: str) -> Iterator[ChatEvent]:
        self._pending += text
        while not self.ended:
            if not self._spoken and not self._inside:
                self._pending = self._pending.lstrip()
            tags = self._awaited_tags()
            found = [(self._pending.find(tag), tag) for tag in tags if tag in self._pending]
            if not found:
                if self._inside != CALL:
                    yield from self._release(len(self._pending) - _begun_tag(self._pending, tags))
                return
            position, tag = min(found)
            yield from self._release(position)
            self._pending = self._pending.removeprefix(tag)
            self._inside = tag if tag in (THINK, CALL) else ""
            self.ended = tag == NEXT_SPEAKER

    def drop_unfinished_call(self) -> None:
        if self._inside == CALL:
            self._pending = ""

    def flush(self) -> Iterator[ChatEvent]:
        if not self.ended:
            yield from self._release(len(self._pending))

    def _awaited_tags(self) -> list[str]:
        if self._inside:
            return [END_THINK if self._inside == THINK else END_CALL]
        # Thinking counts only at the start: later, the model is talking about the tag.
        may_think = not self._spoken and THINK.startswith(self._pending[: len(THINK)])
        awaited = {THINK: may_think, CALL: bool(self._tools), NEXT_SPEAKER: self._plain}
        return [tag for tag, wanted in awaited.items() if wanted]

    def _release(self, length: int) -> Iterator[ChatEvent]:
        text, self._pending = self._pending[:length], self._pending[length:]
        if not text:
            return
        if self._inside == THINK:
            yield ThinkingDelta(text)
        elif self._inside == CALL and (call := self._parse_call(text)):
            self.called_tools = True
            yield call
        else:  # a call that does not parse is shown, rather than lost
            self._spoken = True
            yield TextDelta(text)

    def _parse_call(self, body: str) -> ToolCall | None:
        """Hermes-style JSON, or the XML that newer Qwen models write."""
        if function := _FUNCTION.fullmatch(body):
            name = function[1]
            values = _PARAMETER.findall(function[2])
            return ToolCall(new_id(), name, {k: self._typed(name, k, text) for k, text in values})
        call = _json_or_text(body)
        if not isinstance(call, dict) or not isinstance(call.get("name"), str):
            return None
        arguments = call.get("arguments", {})
        if isinstance(arguments, str):
            arguments = _json_or_text(arguments)
        return ToolCall(new_id(), call["name"], arguments) if isinstance(arguments, dict) else None

    def _typed(self, tool: str, parameter: str, text: str) -> Any:
        schema = self._tools[tool].parameters if tool in self._tools else {}
        kind = schema.get("properties", {}).get(parameter, {}).get("type", "string")
        return text if kind == "string" else _json_or_text(text)


def _json_or_text(text: str) -> Any:
    try:
        return json.loads(text, strict=False)
    except (ValueError, RecursionError):
        return text


def _begun_tag(text: str, tags: Sequence[str]) -> int:
    """How many of the last characters could be the start of a tag, and so must wait."""
    return max(
        (size for tag in tags for size in range(1, len(tag)) if text.endswith(tag[:size])),
        default=0,
    )
