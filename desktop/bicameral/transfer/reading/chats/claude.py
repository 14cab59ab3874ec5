"""The conversations, memories, projects and manifest of a Claude export."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.intake.intake import cleaned
from bicameral.memory.archive.turns import Attachment
from bicameral.memory.memories.table import MODEL_PREFIX
from bicameral.transfer.reading.memory_lists import listed_notes
from bicameral.transfer.reading.messages import ExportedMessage, exchanges_of, path_to
from bicameral.transfer.reading.notes.notebooks import document_of
from bicameral.transfer.reading.values import as_dict, as_list, as_text, keyword, moment_or_none
from bicameral.transfer.records import (
    BRANCHES,
    MEDIA,
    TRASH,
    WORKINGS,
    Document,
    FilePosition,
    ImportedChat,
    NonTextParts,
    Record,
    label,
)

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
_THINKING = re.compile(r"<antThinking>[^<]*</antThinking>|</?antArtifact[^<>]*>")
# The tools that write a document, and the arguments that hold its words.
_WRITING_TOOLS = ("artifacts", "create_file", "str_replace")
_WRITTEN = ("title", "content", "file_text", "new_str")


def read_claude(record: dict[str, Any], place: FilePosition) -> Iterator[Record]:
    listed = _in_order([as_dict(message) for message in as_list(record.get("chat_messages"))])
    nodes = {label(m.get("uuid")) or f"#{number}": m for number, m in listed}
    parents = {as_text(message.get("parent_message_uuid")) for _, message in listed}
    path = list(nodes)
    if not parents.isdisjoint(nodes):  # older exports have no parents, and no branches
        leaf = next((key for key in reversed(nodes) if key not in parents), path[-1])
        path = path_to(leaf, nodes, lambda message: message.get("parent_message_uuid"))
    left_out = Counter({BRANCHES: len(nodes) - len(path)})
    said = [
        _said(key, nodes[key], label(record.get("model")), left_out)
        for key in path
        if keyword(nodes[key].get("sender")) in ("human", "user", "assistant")
    ]
    started = moment_or_none(record.get("created_at"))
    exchanges = exchanges_of(said, started)
    key = label(record.get("uuid")) or f"{started} {said[0].key}"
    yield ImportedChat(VENDOR, key, label(record.get("name")), place.origin, exchanges)
    yield from (NonTextParts(*pair) for pair in left_out.items())


def read_memories(record: dict[str, Any], place: FilePosition) -> Iterator[Record]:
    documents: list[tuple[object, str, object]] = [(record.get("conversations_memory"), "", None)]
    documents += [(text, "", None) for text in as_dict(record.get("project_memories")).values()]
    for file in map(as_dict, as_list(record.get("memory_files"))):
        name = label(file.get("path")).strip("/").removesuffix(".md")
        documents.append((file.get("content"), name, file.get("updated_at")))
    for text, heading, updated in documents:
        fields = {"author": MODEL_PREFIX + VENDOR}
        yield from listed_notes(as_text(text), place, heading, moment_or_none(updated), fields)


def read_project(record: dict[str, Any], place: FilePosition) -> Iterator[Record]:
    """Its `is_private` only says that a team cannot see it, and every project has it."""
    if record.get("is_starter_project") is True:
        yield NonTextParts(TRASH)
        return
    name, made = label(record.get("name")), moment_or_none(record.get("created_at"))
    instructions = as_text(record.get("prompt_template"))
    yield from listed_notes(instructions, place, name, made, {"kind": "procedural"})
    files = [{"content": record.get("description")}, *map(as_dict, as_list(record.get("docs")))]
    for file in files:
        title = " › ".join(filter(None, (name, label(file.get("filename")))))
        key = f"{VENDOR} {label(record.get('uuid')) or name} {label(file.get('uuid')) or title}"
        for found in document_of(as_text(file.get("content")), title, place):
            if isinstance(found, Document):
                added = moment_or_none(file.get("created_at")) or made
                # Anybody may have written what was uploaded.
                found = replace(found, key=key, file_date=added, of_others=True, is_file=True)
            yield found


def refuse_manifest(record: dict[str, Any], place: FilePosition) -> Iterator[Record]:
    """The links are never followed, or shown: they are signed for the account."""
    names = []
    for file in map(as_dict, as_list(record.get("data_files"))):
        name = label(file.get("filename") or file.get("name") or file.get("category"))
        if re.search("conversation|memor|project", name, re.IGNORECASE):
            names.append(name)
    raise UserError(MANIFEST(names=", ".join(names[:20]) or "conversations, memories"))


def _in_order(messages: list[dict[str, Any]]) -> list[tuple[int, dict[str, Any]]]:
    """Each with its place in the file. A reply often has the very time of its question."""
    times = [found for m in messages if (found := moment_or_none(m.get("created_at")))]
    replies = [keyword(message.get("sender")) == "assistant" for message in messages]
    numbered = list(enumerate(messages))
    if len(times) < len(messages) or (times == sorted(times) and not any(replies[:1])):
        return numbered
    return sorted(numbered, key=lambda pair: (times[pair[0]], replies[pair[0]]))


def _words_of(block: dict[str, Any], left_out: Counter[Phrase]) -> str:
    kind = keyword(block.get("type"))
    if kind in ("text", "voice_note"):
        return as_text(block.get("text")).strip()
    if kind == "tool_use" and block.get("name") in _WRITING_TOOLS:
        written = (as_text(as_dict(block.get("input")).get(name)) for name in _WRITTEN)
        return "\n\n".join(filter(None, written))
    left_out[MEDIA if kind == "image" else WORKINGS] += kind in ("image", "thinking", "tool_use")
    return ""


def _said(
    key: str, message: dict[str, Any], model: str, left_out: Counter[Phrase]
) -> ExportedMessage:
    if blocks := [as_dict(block) for block in as_list(message.get("content"))]:
        text = "\n\n".join(filter(None, (_words_of(block, left_out) for block in blocks)))
    else:
        text = as_text(message.get("text"))
    by_user = keyword(message["sender"]) != "assistant"
    attachments = tuple(
        Attachment(label(file.get("file_name")), content)
        for file in map(as_dict, as_list(message.get("attachments")))
        if by_user and (content := cleaned(as_text(file.get("extracted_content"))))
    )
    left_out[MEDIA] += max(0, len(as_list(message.get("files"))) - len(attachments))
    text = text if by_user else _THINKING.sub("", _PLACEHOLDER.sub("", text))
    return ExportedMessage(
        key, by_user, text, moment_or_none(message.get("created_at")), model, attachments
    )
