"""Small exports, built as the vendors shape them."""

import json
import zipfile

from bicameral.base.progress import finish
from bicameral.transfer.reading.formats import ImportReader
from bicameral.transfer.records import Document, ImportedChat, ImportedNote, Skip

NOTEBOOK = """\
---
created: 2023-04-05
---
# About me
- I live in Porto.
- My sister's name is Mina.
## Work
- My secret plan is to leave Quillfeather.
- I cycle to the studio.
"""


def chatgpt(id, *texts, title="A talk", start=1_700_000_000.5, **fields):
    """The texts are the user's and the assistant's in turn."""
    mapping, parent = {"root": {"parent": None, "message": None}}, "root"
    for number, text in enumerate(texts):
        message = {
            "author": {"role": "assistant" if number % 2 else "user"},
            "create_time": start + 60 * number,
            "content": {"content_type": "text", "parts": [text]},
        }
        mapping[key := f"{id}-{number}"] = {"parent": parent, "message": message}
        parent = key
    head = {"id": id, "title": title, "create_time": start, "current_node": parent}
    return head | {"mapping": mapping} | fields


def claude(id, *texts, name="A talk"):
    messages = [
        {
            "uuid": f"{id}-{number}",
            "parent_message_uuid": f"{id}-{number - 1}",
            "sender": "assistant" if number % 2 else "human",
            "content": [{"type": "text", "text": text}],
            "created_at": f"2025-02-03T10:{number:02}:00.000000Z",
        }
        for number, text in enumerate(texts)
    ]
    return {"uuid": id, "name": name, "chat_messages": messages}


def write(path, content):
    """Bytes and text as they are; anything else as JSON, or JSON Lines by the file's name."""
    if not isinstance(content, str | bytes):
        values = content if path.suffix == ".jsonl" else [content]
        content = "".join(json.dumps(value) + "\n" for value in values)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def zipped(path, members):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            data = content if isinstance(content, str | bytes) else json.dumps(content)
            archive.writestr(name, data)
    return path


def notes(path, **options):
    return [record for record in ImportReader(path, **options) if isinstance(record, ImportedNote)]


def blocks(path, **options):
    documents = (record for record in ImportReader(path, **options) if isinstance(record, Document))
    return [block for document in documents for block in document.blocks]


def said(path):
    chats = [record for record in ImportReader(path) if isinstance(record, ImportedChat)]
    return [(exchange.text, exchange.reply) for chat in chats for exchange in chat.exchanges]


def skips(path):
    return [str(record.message) for record in ImportReader(path) if isinstance(record, Skip)]


def bring_in(profile, path, *, release=True):
    report = finish(profile.importer.run(path))
    for batch in report.to_review if release else ():
        finish(profile.importer.release(batch))
    return report


def texts(store):
    return [memory.text for memory in store.memories.all()]


def dump(store):
    """Every row of every ordinary table."""
    sql = "SELECT name FROM pragma_table_list WHERE schema = 'main' AND type = 'table'"
    names = sorted(name for (name,) in store.db.query(sql) if not name.startswith("sqlite_schema"))
    return {name: store.db.query(f'SELECT * FROM "{name}"') for name in names}
