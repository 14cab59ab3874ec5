"""One conversation of a ChatGPT export, with its canvases, instructions and saved memories."""

import re
from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from typing import Any

from bicameral.base.messages import Phrase
from bicameral.language.note_words import entries
from bicameral.memory.memories.table import MODEL_PREFIX
from bicameral.transfer.reading.json_stream import parse_line
from bicameral.transfer.reading.memory_lists import listed_notes
from bicameral.transfer.reading.messages import ExportedMessage, exchanges_of, path_to
from bicameral.transfer.reading.values import as_dict, as_list, as_text, keyword, moment_or_none
from bicameral.transfer.records import (
    BRANCHES,
    MEDIA,
    WORKINGS,
    FilePosition,
    ImportedChat,
    NonTextParts,
    Record,
    label,
)

VENDOR = "ChatGPT"
INSTRUCTIONS = {"user_profile": "About me", "user_instructions": "How to respond"}

_ENTITY = re.compile('\ue200entity\ue202\\["[^"]{0,80}", ?"([^"]{1,200})"[^\ue200\ue201]*\ue201')
_CITATION = re.compile(
    "\ue200[^\ue200\ue201]*\ue201|\ue200[a-z_]*(?:\ue202[a-zA-Z0-9-]*)*|[\ue201-\ue206]"
    "|【[^【】†]{0,40}†[^【】]{0,200}】"
)
_FENCED = re.compile(r"```(.*)```", re.DOTALL)


def read_chatgpt(record: dict[str, Any], place: FilePosition) -> Iterator[Record]:
    nodes = {key: as_dict(node) for key, node in as_dict(record.get("mapping")).items()}
    path = path_to(_leaf(record, nodes), nodes, lambda node: node.get("parent"))
    messages = [(key, as_dict(nodes[key].get("message"))) for key in path]
    started = moment_or_none(record.get("create_time")) or moment_or_none(record.get("update_time"))
    remember = not record.get("is_do_not_remember")
    for _, message in messages if remember else ():
        yield from _instructions(as_dict(message.get("content")), place, started)
        yield from _saved_memories(message, place, started)
    model = label(record.get("default_model_slug"))
    left_out = Counter({BRANCHES: sum(bool(nodes[k].get("message")) for k in nodes.keys() - path)})
    said = [found for key, message in messages if (found := _said(key, message, model, left_out))]
    exchanges = exchanges_of(said, started)
    key = label(record.get("conversation_id") or record.get("id")) or f"{started} {said[0].key}"
    yield ImportedChat(VENDOR, key, label(record.get("title")), place.origin, exchanges, remember)
    yield from (NonTextParts(*pair) for pair in left_out.items())


def _leaf(record: dict[str, Any], nodes: dict[str, dict[str, Any]]) -> str:
    if (current := as_text(record.get("current_node"))) in nodes:
        return current
    parents = {as_text(node.get("parent")) for node in nodes.values()}

    def written(key: str) -> float:
        time = as_dict(nodes[key].get("message")).get("create_time")
        return time if isinstance(time, int | float) else 0

    leaves = [key for key in nodes if key not in parents] or list(nodes)
    return max(reversed(leaves), key=written, default="")


def _said(
    key: str, message: dict[str, Any], model: str, left_out: Counter[Phrase]
) -> ExportedMessage | None:
    role = keyword(as_dict(message.get("author")).get("role"))
    content, metadata = as_dict(message.get("content")), as_dict(message.get("metadata"))
    kind, recipient = keyword(content.get("content_type")), label(message.get("recipient"))
    if role not in ("user", "assistant") or recipient == "bio" or kind.endswith("editable_context"):
        return None
    if recipient in ("canmore.create_textdoc", "canmore.update_textdoc"):
        text = _canvas(_text_of(content))
    elif (
        kind not in ("text", "multimodal_text")
        or recipient not in ("", "all")
        or message.get("channel") == "analysis"
        or metadata.get("is_visually_hidden_from_conversation")
        or metadata.get("is_user_system_message")
    ):
        left_out[WORKINGS] += role == "assistant"
        return None
    else:
        text = _CITATION.sub("", _ENTITY.sub(r"\1", _text_of(content)))
    pictures = sum("asset_pointer" in as_dict(part) for part in as_list(content.get("parts")))
    left_out[MEDIA] += max(pictures, len(as_list(metadata.get("attachments"))))
    model = label(metadata.get("model_slug")) or model
    return ExportedMessage(
        key, role == "user", text, moment_or_none(message.get("create_time")), model
    )


def _text_of(content: dict[str, Any]) -> str:
    parts = filter(None, map(_words_of, as_list(content.get("parts"))))
    return "\n".join(parts) or as_text(content.get("text"))


def _canvas(arguments: str) -> str:
    """An update gives its new words. Its pattern is never run, since a file could make it hang."""
    call = as_dict(parse_line(arguments))
    updates = (as_dict(update).get("replacement") for update in as_list(call.get("updates")))
    written = map(as_text, (call.get("content"), *updates))
    return "\n\n".join(filter(None, written)) or arguments


def _words_of(part: object) -> str:
    if as_dict(part).get("content_type") in ("audio_transcription", "text"):
        return as_text(as_dict(part).get("text"))
    return as_text(part)


def _instructions(
    content: dict[str, Any], place: FilePosition, at: datetime | None
) -> Iterator[Record]:
    if content.get("content_type") != "user_editable_context":
        return
    for name, heading in INSTRUCTIONS.items():
        text = as_text(content.get(name))
        # The user's words come fenced, inside a preamble that was written for the model.
        if text.startswith("The user provided") and (fenced := _FENCED.search(text)):
            text = fenced[1]
        kind = {"kind": "procedural"} if name == "user_instructions" else {}
        yield from listed_notes(text, place, heading, at, kind)


def _saved_memories(
    message: dict[str, Any], place: FilePosition, at: datetime | None
) -> Iterator[Record]:
    content = as_dict(message.get("content"))
    text = as_text(content.get("model_set_context"))
    if message.get("recipient") == "bio":
        text, at = _text_of(content), moment_or_none(message.get("create_time")) or at
        if text.startswith(tuple(entries("forgetting"))):
            yield NonTextParts(WORKINGS)
            return
    if text:
        yield from listed_notes(text, place, "", at, {"author": MODEL_PREFIX + VENDOR})
