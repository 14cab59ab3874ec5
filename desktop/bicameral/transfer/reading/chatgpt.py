"""One conversation of a ChatGPT export."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from bicameral.transfer.reading.messages import Said, exchanges_of, path_to
from bicameral.transfer.reading.notebooks import notes_in
from bicameral.transfer.reading.values import as_dict, as_list, as_text, keyword, moment_or_none
from bicameral.transfer.records import Chat, Note, Record, label

VENDOR = "ChatGPT"
INSTRUCTIONS = {"user_profile": "About me", "user_instructions": "How to respond"}

_ENTITY = re.compile('\ue200entity\ue202\\["[^"]{0,80}", ?"([^"]{1,200})"[^\ue200\ue201]*\ue201')
_CITATION = re.compile(
    "\ue200[^\ue200\ue201]*\ue201|\ue200[a-z_]*(?:\ue202[a-zA-Z0-9-]*)*|[\ue201-\ue206]"
    "|【[^【】†]{0,40}†[^【】]{0,200}】"
)
_FENCED = re.compile(r"```(.*)```", re.DOTALL)


def is_chatgpt(record: dict[str, Any]) -> bool:
    return "mapping" in record or "current_node" in record or "conversation_id" in record


def read_chatgpt(record: dict[str, Any], origin: str, number: int) -> Iterator[Record]:
    nodes = {key: as_dict(node) for key, node in as_dict(record.get("mapping")).items()}
    path = path_to(_leaf(record, nodes), nodes, lambda node: node.get("parent"))
    messages = [(key, as_dict(nodes[key].get("message"))) for key in path]
    started = moment_or_none(record.get("create_time")) or moment_or_none(record.get("update_time"))
    remember = not record.get("is_do_not_remember")
    for _, message in messages if remember else ():
        for note in _instructions(as_dict(message.get("content")), origin):
            yield replace(note, number=number, file_date=started)
    default_model = label(record.get("default_model_slug"))
    said = [found for key, message in messages if (found := _said(key, message, default_model))]
    exchanges = exchanges_of(said, started)
    key = label(record.get("conversation_id") or record.get("id")) or f"{started} {said[0].key}"
    yield Chat(VENDOR, key, label(record.get("title")), origin, exchanges, remember)


def _leaf(record: dict[str, Any], nodes: dict[str, dict[str, Any]]) -> str:
    if (current := as_text(record.get("current_node"))) in nodes:
        return current
    parents = {as_text(node.get("parent")) for node in nodes.values()}

    def written(key: str) -> float:
        time = as_dict(nodes[key].get("message")).get("create_time")
        return time if isinstance(time, int | float) else 0

    leaves = [key for key in nodes if key not in parents] or list(nodes)
    return max(reversed(leaves), key=written, default="")


def _said(key: str, message: dict[str, Any], default_model: str) -> Said | None:
    role = keyword(as_dict(message.get("author")).get("role"))
    content, metadata = as_dict(message.get("content")), as_dict(message.get("metadata"))
    if (
        role not in ("user", "assistant")
        or content.get("content_type") not in ("text", "multimodal_text")
        or message.get("recipient") not in (None, "all")
        or message.get("channel") == "analysis"
        or metadata.get("is_visually_hidden_from_conversation")
        or metadata.get("is_user_system_message")
    ):
        return None
    text = "\n".join(filter(None, map(_words_of, as_list(content.get("parts")))))
    text = _CITATION.sub("", _ENTITY.sub(r"\1", text))
    model = label(metadata.get("model_slug")) or default_model
    return Said(key, role == "user", text, moment_or_none(message.get("create_time")), model)


def _words_of(part: object) -> str:
    if as_dict(part).get("content_type") in ("audio_transcription", "text"):
        return as_text(as_dict(part).get("text"))
    return as_text(part)


def _instructions(content: dict[str, Any], origin: str) -> Iterator[Note]:
    if content.get("content_type") != "user_editable_context":
        return
    for name, heading in INSTRUCTIONS.items():
        text = as_text(content.get(name))
        # The user's words come fenced, inside a preamble that was written for the model.
        if text.startswith("The user provided") and (fenced := _FENCED.search(text)):
            text = fenced[1]
        for note in notes_in(text, origin, heading=heading):
            if isinstance(note, Note):
                kind = {"kind": "procedural"} if name == "user_instructions" else {}
                yield replace(note, fields=note.fields | kind)
