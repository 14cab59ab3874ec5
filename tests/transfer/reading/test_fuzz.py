"""Whatever a file holds, reading it ends in records or in a message for the user.

For a longer run, set FUZZ_EXAMPLES.
"""

import io
import json
import os
import zipfile
from contextlib import suppress
from copy import deepcopy

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bicameral.base.errors import UserError
from bicameral.base.progress import finish
from bicameral.intake.intake import MAX_MEMORY_CHARACTERS
from bicameral.transfer.reading.formats import ImportReader
from bicameral.transfer.reading.json_stream import json_records
from bicameral.transfer.records import Document, ImportedNote, Skip
from bicameral.transfer.storing.pieces import pieces_of
from tests.support.talk import say
from tests.transfer.samples import NOTEBOOK, bring_in, chatgpt, claude

fuzz = settings(
    max_examples=int(os.environ.get("FUZZ_EXAMPLES", "50")),
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
ODD = st.sampled_from(["", "\ud800", "\0", "9999-12-31T23:59-23:00", 1e308, 10**30, "text", "user"])
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=8) | ODD,
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3)
    ),
    max_leaves=6,
)
FRAGMENTS = st.sampled_from(
    [
        *('"', ",", ";", "\t", "\n", "\r", "# ", "- ", "  ", "**", "---\n", "|", "```", "[[", "]]"),
        *("text", "date", "01/02/2024", "2024-13-45", "0000-00-00", "한글", "{", "[", ":", "<!--"),
        *("%%", "{{", "> ", "1. ", "[ ] ", ":: ", "* ", "#+", ":END:", "&a ", "*a", "+++\n", "= "),
        *("#private", "You: ", "Claude: ", "13/01/2024, 25:61 - ", "1/1/24, 9:05 PM - A: ", "<br>"),
        *('<div class="outer-cell">Gemini', '<div class="content-cell">Prompted ', "<![", "&#x"),
    ]
)
OTHER_SHAPES = [
    {"name": "a", "prompt_template": "b", "docs": [{"filename": "c", "content": "d"}]},
    {"header": "Gemini", "title": "Prompted a", "time": 10**9, "safeHtmlItem": [{"html": "b"}]},
    {"chat": {"history": {"currentId": "a", "messages": {"a": {"role": "user", "content": "b"}}}}},
    {"results": [{"memory": "a", "hash": "b", "created_at": "2024-01-01", "metadata": {"c": 1}}]},
    {"name": "a", "entityType": "b", "observations": ["c"]},
    {"from": "a", "to": "b", "relationType": "c"},
    {"title": "a", "textContent": "b", "listContent": [{"text": "c"}], "labels": [{"name": "d"}]},
    {"creationDate": "2024-01-01", "text": "a", "tags": ["b"], "location": {"country": "c"}},
]


def read_all(path):
    with suppress(UserError):
        for record in ImportReader(path):
            if isinstance(record, ImportedNote):
                assert 0 < len(record.text) <= MAX_MEMORY_CHARACTERS
                (record.text + "".join(map(str, record.fields.values()))).encode()
            elif isinstance(record, Document):
                for piece in pieces_of(record):
                    assert (piece.name + piece.text).encode()
                    assert all(text and text in piece.text for _, text in piece.statements)
            elif isinstance(record, Skip):
                assert str(record.message).encode()


def damaged(data, value):
    """The value with one part, at any depth, replaced."""
    if not isinstance(value, dict | list) or not value or not data.draw(st.integers(0, 5)):
        return data.draw(VALUES)
    key = data.draw(st.sampled_from(list(value if isinstance(value, dict) else range(len(value)))))
    value[key] = damaged(data, value[key])
    return value


@pytest.mark.parametrize(
    "name", ["a.md", "a.csv", "a.json", "a.jsonl", "a.org", "_chat.txt", "MyActivity.html"]
)
@fuzz
@given(content=st.binary(max_size=60) | st.lists(FRAGMENTS, max_size=40).map("".join))
def test_any_bytes(file, name, content):
    read_all(file(name, content))


@fuzz
@given(data=st.data())
def test_exports_with_any_part_replaced(file, data):
    memories = {"memory_files": [{"path": "a", "content": "b"}], "project_memories": {"p": "c"}}
    line = {"text": "a", "at": "2024-01-01", "hemisphere": "safe", "importance": 3}
    records = [chatgpt("a", "One", "Two"), claude("b", "One", "Two"), memories, line]
    records += deepcopy(OTHER_SHAPES)
    read_all(file("a.json", [damaged(data, record) for record in records]))


@fuzz
@given(place=st.integers(0, 10_000), byte=st.integers(0, 255))
def test_a_zip_with_any_byte_changed(file, place, byte):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        archive.writestr(zipfile.ZipInfo("a.md"), "- One note.", zipfile.ZIP_DEFLATED)
    content = bytearray(buffer.getvalue())
    content[place % len(content)] = byte
    read_all(file("a.zip", bytes(content)))


@fuzz
@given(values=st.lists(VALUES, max_size=4), size=st.integers(1, 9))
def test_streaming_agrees_with_the_standard_parser(values, size):
    text = json.dumps(values)
    chunks = (text[start : start + size] for start in range(0, len(text), size))
    assert list(json_records(chunks)) == json.loads(text)


def test_our_own_lines_with_any_part_replaced_can_be_stored_and_released(new_profile, file):
    source, target = new_profile("source"), new_profile("target")
    bring_in(source, file("a.md", NOTEBOOK))
    say(source, "Always answer briefly. I keep bees.")
    source.tasks.add("Buy frames")
    path = finish(source.exporter.run(file("out.jsonl", ""), include_spicy=True)).path
    lines = [json.loads(line) for line in path.read_text().splitlines()]

    @settings(fuzz, max_examples=60)
    @given(data=st.data(), id=st.uuids())
    def check(data, id):
        line = deepcopy(data.draw(st.sampled_from(lines))) | {"id": id.hex}
        with suppress(UserError):
            bring_in(target, file("in.jsonl", [damaged(data, line)]))

    check()
    assert target.importer.all()
    assert target.spicy.db.check_integrity() == []
