"""The conversations, memories and manifest of a Claude export."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.intake.intake import cleaned
from bicameral.memory.archive.turns import Attachment
from bicameral.memory.memories.table import MODEL_PREFIX
from bicameral.transfer.reading.messages import Said, exchanges_of, path_to
from bicameral.transfer.reading.notebooks import notes_in
from bicameral.transfer.reading.values import as_dict, as_list, as_text, keyword, moment_or_none
from bicameral.transfer.records import Chat, Note, Record, label

VENDOR = "Claude"
MEMORY_KEYS = frozenset(["conversations_memory", "project_memories", "memory_files"])

MANIFEST = Phrase(
    "import.manifest",
    "This is only a list of downloads. Open its links for {names} in your browser, "
    "then import the zips.",
)

_PLACEHOLDER = re.compile(
    r"```\s*(?:This block is not supported on your current device yet"
    r"|Viewing artifacts created via the Analysis Tool[^`]{0,200})\.?\s*```"
)
_THINKING = re.compile(r"<antThinking>[^<]*</antThinking>")


def is_claude(record: dict[str, Any]) -> bool:
    return "chat_messages" in record


def read_claude(record: dict[str, Any], origin: str) -> Chat:
    listed = [as_dict(message) for message in as_list(record.get("chat_messages"))]
    nodes = {label(m.get("uuid")) or f"#{place}": m for place, m in enumerate(listed)}
    parents = {as_text(message.get("parent_message_uuid")) for message in listed}
    path = list(nodes)
    if not parents.isdisjoint(nodes):  # older exports have no parents, and no branches
        leaf = next((key for key in reversed(nodes) if key not in parents), path[-1])
        path = path_to(leaf, nodes, lambda message: message.get("parent_message_uuid"))
    said = [
        _said(key, nodes[key], label(record.get("model")))
        for key in path
        if keyword(nodes[key].get("sender")) in ("human", "user", "assistant")
    ]
    started = moment_or_none(record.get("created_at"))
    exchanges = exchanges_of(said, started)
    key = label(record.get("uuid")) or f"{started} {said[0].key}"
    return Chat(VENDOR, key, label(record.get("name")), origin, exchanges)


def read_memories(record: dict[str, Any], origin: str) -> Iterator[Record]:
    documents: list[tuple[object, str, object]] = [(record.get("conversations_memory"), "", None)]
    documents += [(text, "", None) for text in as_dict(record.get("project_memories")).values()]
    for file in map(as_dict, as_list(record.get("memory_files"))):
        name = label(file.get("path")).strip("/").removesuffix(".md")
        documents.append((file.get("content"), name, file.get("updated_at")))
    for place, (text, heading, updated) in enumerate(documents):
        for note in notes_in(as_text(text), origin, heading=heading):
            if isinstance(note, Note):
                yield replace(
                    note,
                    file_date=moment_or_none(updated),
                    fields=note.fields | {"author": MODEL_PREFIX + VENDOR},
                    section=hash((place, note.section)),
                )
            else:
                yield note


def refuse_manifest(record: dict[str, Any]) -> UserError:
    """The links are never followed, or shown: they are signed for the account."""
    names = []
    for file in map(as_dict, as_list(record.get("data_files"))):
        name = label(file.get("filename") or file.get("name") or file.get("category"))
        if re.search("conversation|memor", name, re.IGNORECASE):
            names.append(name)
    return UserError(MANIFEST(names=", ".join(names[:20]) or "conversations, memories"))


def _said(key: str, message: dict[str, Any], model: str) -> Said:
    if blocks := [as_dict(block) for block in as_list(message.get("content"))]:
        texts = (as_text(b.get("text")) for b in blocks if keyword(b.get("type")) == "text")
        text = "\n\n".join(filter(None, map(str.strip, texts)))
    else:
        text = as_text(message.get("text"))
    by_user = keyword(message["sender"]) != "assistant"
    attachments = tuple(
        Attachment(label(file.get("file_name")), content)
        for file in map(as_dict, as_list(message.get("attachments")))
        if by_user and (content := cleaned(as_text(file.get("extracted_content"))))
    )
    text = text if by_user else _THINKING.sub("", _PLACEHOLDER.sub("", text))
    return Said(key, by_user, text, moment_or_none(message.get("created_at")), model, attachments)
