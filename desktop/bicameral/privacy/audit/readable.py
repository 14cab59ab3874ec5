"""A request's body as headed sections. Whatever is not recognised is still shown, as JSON."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from bicameral.base.messages import Message, Phrase
from bicameral.egress.images import with_images_labelled

SYSTEM = Phrase("audit.section.system", "Instructions")
USER = Phrase("audit.section.user", "You")
ASSISTANT = Phrase("audit.section.assistant", "Assistant")
TOOL_RESULT = Phrase("audit.section.tool_result", "Tool result")
TOOLS = Phrase("audit.section.tools", "Tools offered")
OPTIONS = Phrase("audit.section.options", "Options")
TEXT = Phrase("audit.section.text", "Text")

_ROLES = {"system": SYSTEM, "user": USER, "assistant": ASSISTANT, "tool": TOOL_RESULT}


@dataclass(frozen=True)
class Section:
    heading: Message
    text: str


def sections_of(body: str) -> list[Section]:
    try:
        return list(_chat_sections(json.loads(with_images_labelled(body))))
    except (ValueError, KeyError, TypeError, AttributeError):
        return [Section(TEXT(), body)] if body else []


def _chat_sections(body: dict[str, Any]) -> Iterator[Section]:
    if system := body.pop("system", None):
        yield Section(SYSTEM(), content_text(system))
    for message in body.pop("input", None) or body.pop("messages"):
        yield _message_section(message) if "role" in message else _item_section(message)
    if tools := [tool.get("function", tool) for tool in body.pop("tools", ())]:
        lines = (f"{tool['name']}: {tool['description']}" for tool in tools)
        yield Section(TOOLS(), "\n".join(lines))
    if body:
        yield Section(OPTIONS(), "\n".join(f"{name}: {_json(body[name])}" for name in body))


def _message_section(message: dict[str, Any]) -> Section:
    parts = [content_text(message["content"])]
    for call in message.get("tool_calls", ()):
        parts.append(f"{call['function']['name']}({call['function']['arguments']})")
    parts += [f"{name}: {_json(message[name])}" for name in message if "reasoning" in name]
    return Section(_heading(message), "\n".join(filter(None, parts)))


def _item_section(item: dict[str, Any]) -> Section:
    """In the Responses protocol, calls, results and reasoning stand beside the messages."""
    if item["type"] == "function_call_output":
        return Section(TOOL_RESULT(), content_text(item["output"]))
    is_call = item["type"] == "function_call"
    return Section(ASSISTANT(), f"{item['name']}({item['arguments']})" if is_call else _json(item))


def _heading(message: dict[str, Any]) -> Message:
    blocks = message["content"] if isinstance(message["content"], list) else []
    if blocks and all(block["type"] == "tool_result" for block in blocks):
        return TOOL_RESULT()
    return _ROLES.get(message["role"], TEXT)()


def content_text(content: Any) -> str:
    if not isinstance(content, list):
        return str(content or "")
    return "\n".join(map(_block, content))


def _block(block: dict[str, Any]) -> str:
    match block["type"]:
        case "image":
            return f"{block['source']['media_type']} {block['source']['data']}"
        case "image_url" | "input_image":
            url = block["image_url"]["url"] if block["type"] == "image_url" else block["image_url"]
            return str(url).removeprefix("data:").replace(";base64,", " ")
        case "text" | "input_text" | "output_text":
            return str(block["text"])
        case "tool_use":
            return f"{block['name']}({_json(block['input'])})"
        case "tool_result":
            return content_text(block["content"])
    return _json(block)


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)
