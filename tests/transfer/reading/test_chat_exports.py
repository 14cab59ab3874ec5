"""Reading the vendors' exports, in the shapes and wrappings that they come in."""

import json
import zipfile

import pytest

from bicameral.base.errors import UserError
from bicameral.transfer import limits
from bicameral.transfer.reading import streams
from bicameral.transfer.reading.formats import ImportReader
from bicameral.transfer.records import ImportedNote
from tests.transfer.samples import chatgpt, claude, said, skips, zipped


def node(parent, role, content, time=None, **fields):
    message = {"author": {"role": role}, "content": content, "create_time": time} | fields
    return {"parent": parent, "message": message}


def words(*parts, kind="text"):
    return {"content_type": kind, "parts": list(parts)}


def test_chatgpt_keeps_only_what_was_said_on_the_current_branch(file):
    voice = {"content_type": "audio_transcription", "text": "And in winter?"}
    context = {"content_type": "user_editable_context", "user_instructions": "Use metric units."}
    hidden = {"is_visually_hidden_from_conversation": True}
    mapping = {
        "c": node(None, "user", context, metadata=hidden),
        "u": node("c", "user", words("Where do swifts nest?"), 10**9),
        "old": node("u", "assistant", words("Regenerated away."), 10**9 + 1),
        "think": node("u", "assistant", {"content_type": "thoughts"}),
        "call": node("think", "assistant", words("search(swifts)"), recipient="web"),
        "tool": node("call", "tool", words("Ten results.")),
        "a": node(
            "tool", "assistant", words("Under eaves.\ue200cite\ue202turn0\ue201【3†source】")
        ),
        "h": node("a", "user", words("Hidden."), metadata=hidden),
        "v": node("h", "user", words(voice, {"asset_pointer": "x"}, kind="multimodal_text"), 2e9),
    }
    expected = [("Where do swifts nest?", "Under eaves."), ("And in winter?", "")]
    for current in ("v", None, "missing"):
        path = file("conversations.json", [{"mapping": mapping, "current_node": current}])
        assert said(path) == expected
    assert [r.text for r in ImportReader(path) if isinstance(r, ImportedNote)] == [
        "Use metric units."
    ]


def test_a_cycle_of_parents_ends(file):
    talk = chatgpt("a", "One", "Two")
    talk["mapping"]["a-0"]["parent"] = "a-1"
    assert said(file("c.json", [talk])) == [("One", "Two")]


def test_claude_takes_text_blocks_on_the_last_branch(file):
    talk = claude("k", "Which flour?", "Regenerated away.")
    question, first = talk["chat_messages"]
    question["content"].insert(0, {"type": "injected_prompt_block", "text": "Not typed."})
    blocks = [{"type": "thinking", "thinking": "Hm."}, {"type": "text", "text": "Rye."}]
    talk["chat_messages"].append(first | {"uuid": "new", "text": "Hm. Rye.", "content": blocks})
    old = {
        "chat_messages": [{"sender": "human", "text": "Hi"}, {"sender": "assistant", "text": "Yo"}]
    }
    assert said(file("c.json", [talk, old])) == [("Which flour?", "Rye."), ("Hi", "Yo")]


@pytest.mark.parametrize("wrap", [lambda memories: memories, lambda memories: [memories]])
def test_claude_memories_are_a_models(file, wrap):
    page = {"path": "bees.md", "content": "---\nname: bees\n---\nHas two hives."}
    memories = {"conversations_memory": "**Work**\n\nRepairs clocks.", "memory_files": [page]}
    notes = list(ImportReader(file("memories.json", wrap(memories))))
    assert [(note.fields["heading"], note.text, note.fields["author"]) for note in notes] == [
        ("Work", "Repairs clocks.", "model:Claude"),
        ("bees", "Has two hives.", "model:Claude"),
    ]


def test_a_manifest_says_what_to_download(file):
    files = [{"filename": "conversations-000.zip", "export_url": "signed"}, {"filename": "x.zip"}]
    (message,) = skips(file("manifest.json", {"data_files": files}))
    assert "conversations-000.zip" in message
    assert "x.zip" not in message and "signed" not in message


def test_split_wrapped_nested_and_renamed(tmp_path):
    members = {
        "conversations-000.json": [chatgpt("a", "One", "1")],
        "conversations-001.json": {"version": 2, "conversations": [chatgpt("b", "Two", "2")]},
        "user.json": {"text": "someone@example.org"},
    }
    inner = zipped(tmp_path / "inner.zip", members)
    outer = zipped(tmp_path / "download.dat", {"data/inner.zip": inner.read_bytes()})
    assert said(outer) == [("One", "1"), ("Two", "2")]
    assert "never read" in "".join(skips(outer))


def test_the_account_file_is_never_read(file):
    assert "never read" in skips(file("user.json", {"text": "someone@example.org"}))[0]


@pytest.mark.parametrize("chunk", [7, 2**20])
def test_bad_records_are_named_and_the_rest_is_read(file, monkeypatch, chunk):
    monkeypatch.setattr(streams, "CHUNK_BYTES", chunk)
    monkeypatch.setattr(limits, "RECORD_CHARACTERS", 2000)
    first, last = (json.dumps(chatgpt(id, id, 'a "]" \\')) for id in ("first", "last"))
    bare = json.dumps({"title": "Bare", "mapping": None})
    path = file("c.json", f'[{first}, {bare}, {{"a": oops}}, 7, {last}, {last[:50]}')
    assert [text for text, _ in said(path)] == ["first", "last"]
    named = skips(path)
    assert len(named) == 4
    assert "conversation 2 “Bare”" in named[0] and "record 3" in named[1]
    assert "ends in the middle" in named[3]


def test_a_conversation_past_the_limit_is_stepped_over(file, monkeypatch):
    monkeypatch.setattr(streams, "CHUNK_BYTES", 100)
    monkeypatch.setattr(limits, "RECORD_CHARACTERS", 2000)
    path = file("c.json", [chatgpt("big", 'x\\"' * 3000), chatgpt("small", "Hello")])
    assert said(path) == [("Hello", "")]
    assert "over 2000 characters" in skips(path)[0]


def test_endless_nesting_is_refused(file):
    assert "nested over" in skips(file("c.json", "[" * 1_000_000))[0]


def test_zips_past_the_limits_are_refused(tmp_path, monkeypatch):
    path = zipped(tmp_path / "0.zip", {"a.md": "- One note."})
    for depth in range(1, limits.ZIP_DEPTH + 1):
        assert not skips(path)
        path = zipped(tmp_path / f"{depth}.zip", {"in.zip": path.read_bytes()})
    assert "nested more than" in skips(path)[0]

    monkeypatch.setattr(limits, "ZIP_FREE_BYTES", 2**20)
    with pytest.raises(UserError, match="would unpack"):
        skips(zipped(tmp_path / "bomb.zip", {"conversations.json": " " * 2**21}))
    with zipfile.ZipFile(tmp_path / "odd.zip", "w", zipfile.ZIP_BZIP2) as archive:
        archive.writestr("a.md", "- One note.")
    assert "rare method" in skips(tmp_path / "odd.zip")[0]


def test_a_download_that_was_cut_short_says_so(tmp_path):
    path = zipped(tmp_path / "export.zip", {"conversations.json": [chatgpt("a", "One")]})
    path.write_bytes(path.read_bytes()[:-30])
    with pytest.raises(UserError, match="download it again"):
        skips(path)
