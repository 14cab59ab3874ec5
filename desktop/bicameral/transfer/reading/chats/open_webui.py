"""Reads one chat of Open WebUI, or any list of messages that have a role and a content."""

import re
import zlib
from collections.abc import Iterator
from typing import Any

from bicameral.transfer.reading.messages import ExportedMessage, exchanges_of, path_to
from bicameral.transfer.reading.private_marks import marks_private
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

VENDOR = "Open WebUI"

_WORKINGS = re.compile(r"<(details|think)\b(?:(?!<\1).)*?</\1>", re.DOTALL)


def read_open_webui(record: dict[str, Any], place: FilePosition) -> Iterator[Record]:
    chat = as_dict(record.get("chat")) or record
    history = as_dict(chat.get("history"))
    nodes = {key: as_dict(node) for key, node in as_dict(history.get("messages")).items()}
    path = path_to(as_text(history.get("currentId")), nodes, lambda node: node.get("parentId"))
    listed = list(map(as_dict, as_list(chat.get("messages")))) or list(nodes.values())
    messages = [nodes[key] for key in path] or listed
    yield NonTextParts(BRANCHES, max(0, len(nodes) - len(messages)))
    said = []
    for number, message in enumerate(messages):
        if (role := keyword(message.get("role"))) not in ("user", "assistant"):
            continue
        content = message.get("content")
        parts = [as_text(as_dict(part).get("text")) for part in as_list(content)]
        text, thoughts = as_text(content) or "\n".join(filter(None, parts)), 0
        if role == "assistant":
            text, thoughts = _WORKINGS.subn("", text)
        yield NonTextParts(WORKINGS, thoughts)
        yield NonTextParts(MEDIA, len(as_list(message.get("files"))) + parts.count(""))
        key, at = label(message.get("id")) or f"#{number}", moment_or_none(message.get("timestamp"))
        said.append(ExportedMessage(key, role == "user", text, at, label(message.get("model"))))
    started = moment_or_none(record.get("created_at")) or moment_or_none(chat.get("timestamp"))
    exchanges = exchanges_of(said, started)
    opening = zlib.crc32(exchanges[0].text.encode()) % 4096
    key = label(record.get("id")) or f"{place.origin} {place.number} {opening}"
    tags = [*as_list(chat.get("tags")), *as_list(as_dict(record.get("meta")).get("tags"))]
    title = label(record.get("title") or chat.get("title"))
    vendor = VENDOR if "chat" in record or history else "Assistant"
    yield ImportedChat(
        vendor, key, title, place.origin, exchanges, private=marks_private("tags", tags)
    )
