"""Assistants, memory stores, note apps and messengers, each in its documented shape."""

import time
from pathlib import Path

import docx
import pytest

from bicameral.transfer import limits
from bicameral.transfer.reading.formats import ImportReader
from bicameral.transfer.records import Document, ImportedChat, ImportedNote
from tests.transfer.samples import blocks, chatgpt, claude, notes, said, skips, zipped


def days(found):
    return [(item.text, str(item.at.date())) for item in found]


@pytest.fixture
def in_auckland(monkeypatch):
    monkeypatch.setenv("TZ", "NZST-12")
    time.tzset()
    yield
    monkeypatch.undo()
    time.tzset()


def test_chatgpts_saved_memories_and_canvases_come_in(file):
    talk = chatgpt("a", "Write a limerick.", "", "Shorter.", "", "Save that I juggle.", "Juggles.")
    messages = [node["message"] for node in talk["mapping"].values()][1:]
    made = '{"name": "verse", "content": "There was an old owl."}'
    messages[1] |= {"recipient": "canmore.create_textdoc"}
    messages[1]["content"] = {"content_type": "code", "text": made}
    messages[3] |= {"recipient": "canmore.update_textdoc"}
    messages[3]["content"]["parts"] = [
        '{"updates": [{"pattern": "(a+)+$", "replacement": "Owl."}]}'
    ]
    messages[5] |= {"recipient": "bio"}
    messages[0]["content"]["parts"].append({"asset_pointer": "file-service://x"})
    known = {
        "content_type": "model_editable_context",
        "model_set_context": "1. [2023-02-01]. Knits.",
    }
    talk["mapping"]["root"]["message"] = {"author": {"role": "assistant"}, "content": known}
    path = file("conversations.json", [talk])
    assert [reply for _, reply in said(path)] == ["There was an old owl.", "Owl.", ""]
    assert [(n.text, n.fields["author"], n.file_date.month) for n in notes(path)] == [
        ("Knits.", "model:ChatGPT", 2),
        ("Juggles.", "model:ChatGPT", 11),
    ]
    assert skips(path) == [
        "conversations.json: Pictures, recordings and files that were left out: 1."
    ]


def test_claudes_artifacts_projects_and_unordered_messages(file, in_auckland):
    talk = claude("k", "A haiku?", "Here.", "Another?", "Done.")
    for message in talk["chat_messages"]:
        del message["parent_message_uuid"]
        message["created_at"] = message["created_at"].replace("T10", "T14")
    artifact = {"type": "tool_use", "name": "artifacts", "input": {"content": "Old pond."}}
    talk["chat_messages"][1]["content"].append(artifact)
    talk["chat_messages"].reverse()
    project = {"name": "Boat", "is_private": True, "prompt_template": "Use knots."}
    project["docs"] = [{"filename": "hull.txt", "content": "The hull is larch."}]
    file("export/projects.json", [project, {"name": "Hi", "docs": [], "is_starter_project": True}])
    file("export/message_feedback.json", [])
    folder = file("export/conversations.json", [talk]).parent
    assert said(folder) == [("A haiku?", "Here.\n\nOld pond."), ("Another?", "Done.")]
    chat, instruction, hull = (
        r for r in ImportReader(folder) if isinstance(r, ImportedChat | ImportedNote | Document)
    )
    assert str(chat.exchanges[0].at.date()) == "2025-02-04"
    assert (instruction.text, instruction.private) == ("Use knots.", False)
    assert (hull.title, hull.blocks[0].text) == ("Boat › hull.txt", "The hull is larch.")
    assert [message.split(":")[0] for message in skips(folder)] == [
        "message_feedback.json",
        "projects.json",
    ]


@pytest.mark.parametrize("kind", ["json", "html"])
def test_geminis_activity_is_joined_into_conversations(file, kind):
    activity = [
        ("Prompted\xa0Is 2 &lt; 3?", "Jun 9, 2025, 9:00:00\u202fAM UTC", "<p>Yes.</p>"),
        ("Used an Assistant feature", "Jun 2, 2025, 9:20:00 AM UTC", ""),
        ("Prompted And geese?", "Jun 2, 2025, 9:10:00 AM UTC", "<ul><li><p>Grass</p></li></ul>"),
        ("Prompted Duck food?", "Jun 2, 2025, 9:00:00 AM UTC", "<p>Peas &amp; <b>oats</b>.</p>"),
    ]
    content = [
        {"header": "Gemini Apps", "title": title.replace("&lt;", "<"), "time": at}
        | {"safeHtmlItem": [{"html": html}]}
        for title, at, html in activity
    ]
    if kind == "html":
        content = "".join(
            '<div class="outer-cell mdl-cell"><div class="header-cell"><p>Gemini Apps<br></p></div>'
            f'<div class="content-cell mdl-cell">{title}<br>{at}<br>{html}</div>'
            '<div class="content-cell mdl-typography--caption"><b>Products:</b></div></div>'
            for title, at, html in activity
        )
    path = file(f"MyActivity.{kind}", content)
    assert said(path) == [
        ("Duck food?", "Peas & oats."),
        ("And geese?", "- Grass"),
        ("Is 2 < 3?", "Yes."),
    ]
    assert [len(r.exchanges) for r in ImportReader(path) if isinstance(r, ImportedChat)] == [2, 1]
    assert skips(path) == [f"{path.name}: Notices and other activity that were left out: 1."]


def test_open_webui_gives_the_current_branch_without_reasoning(file):
    thought = '<details type="reasoning">Hm.</details>\nA loom.'
    messages = {
        "q": {"role": "user", "content": "What weaves?", "timestamp": 1_700_000_000},
        "old": {"role": "assistant", "content": "A spider.", "parentId": "q"},
        "new": {"role": "assistant", "content": thought, "parentId": "q"},
    }
    chat = {"id": "c", "chat": {"history": {"messages": messages, "currentId": "new"}}}
    path = file("chat-export.json", [chat])
    assert said(path) == [("What weaves?", "A loom.")]
    assert len(skips(path)) == 2


@pytest.mark.parametrize(
    ("user", "assistant"),
    [
        ("## User\n", "## Assistant\n"),
        ("**You:** ", "**GPT-4o:** "),
        ("You said:\n", "ChatGPT said:\n"),
        ("Human: ", "Claude: "),
        ("### 🧑 Me (10:02)\n", "### 🤖 Gemini\n"),
    ],
)
def test_a_chat_saved_as_text_keeps_the_assistants_words_apart(file, user, assistant):
    text = f"# Bio\n\n{user}Invent a bio.\n\n{assistant}I am Ola.\n\n```\nUser: hi\n```\n"
    assert said(file("bio.md", text)) == [("Invent a bio.", "I am Ola.\n\n```\nUser: hi\n```")]


def test_mem0_and_the_memory_servers_graph(file):
    stored = {"results": [{"memory": "Rows.", "user_id": "u", "created_at": "2024-06-01T12:00Z"}]}
    assert days(notes(file("mem0.json", stored))) == [("Rows.", "2024-06-01")]
    graph = [
        {"type": "entity", "name": "Bo_Lind", "entityType": "person", "observations": ["Bakes"]},
        {"type": "entity", "name": "default_user", "observations": ["Skates"]},
        {"type": "relation", "from": "Bo_Lind", "to": "Mill", "relationType": "works_at"},
    ]
    found = notes(file("memory.jsonl", graph))
    assert [(note.fields["heading"], note.text, note.of_others) for note in found] == [
        ("Bo Lind", "Bakes", True),
        ("", "Skates", False),
        ("Bo Lind", "Bo Lind works at Mill", True),
    ]


def test_a_pasted_list_gives_a_memory_a_line():
    answer = (
        "Sure! Here is what I remember about you:\n\n**Work**\n- Repairs lifts\n"
        "- [2024-05-06] - Has a van\n\nLet me know if anything should change."
    )
    records = list(ImportReader(Path("Pasted text"), pasted=answer))
    found = [record for record in records if isinstance(record, ImportedNote)]
    assert [(note.fields["heading"], note.text) for note in found] == [
        ("Work", "Repairs lifts"),
        ("Work", "Has a van"),
    ]
    assert (found[1].file_date.month, len(records)) == (5, 4)


def test_keep_and_day_one(tmp_path):
    listed = [{"text": "Twine", "isChecked": True}]
    entry = {"uuid": "1", "creationDate": "2022-08-01T12:00:00Z", "location": {"country": "Peru"}}
    members = {
        "Takeout/Keep/Shed.json": {"title": "Shed", "listContent": listed, "isTrashed": False},
        "Takeout/Keep/Old.json": {"textContent": "Thrown away.", "isTrashed": True},
        "Journal.json": {"entries": [entry | {"text": "![](dayone-moment://A)\nSaw a condor\\."}]},
    }
    path = zipped(tmp_path / "takeout.zip", members)
    journal, shed = (record for record in ImportReader(path) if isinstance(record, Document))
    assert [block.text for block in journal.blocks] == ["place: Peru", "Saw a condor."]
    assert (journal.file_date.year, shed.title, shed.blocks[0].marker) == (2022, "Shed", "- [x] ")
    assert [message.split(":")[0] for message in skips(path)] == [
        "Journal.json",
        "Takeout/Keep/Old.json",
    ]


@pytest.mark.parametrize(
    "stamp",
    [
        "25/03/2024, 21:05 - ",
        "3/25/24, 9:05\u202fPM - ",
        "[25.03.24, 21:05:00] ",
        "\u200e[2024-03-25, 9:05:00 p.m.] ",
        "2024. 3. 25. 오후 9:05 - ",
        "[25.3.2024 klo 21.05.00] ",
    ],
)
def test_whatsapp_in_any_region(file, stamp):
    lines = ["Ola joined", "Ola: See: two\nlines", "Kit Ng: <Media omitted>", "Kit Ng: Good"]
    path = file("talk.txt", "".join(f"{stamp}{line}\n" for line in lines))
    found = blocks(path)
    assert [(block.speaker, block.text) for block in found] == [
        ("Ola", "See: two\nlines"),
        ("Kit Ng", "Good"),
    ]
    assert f"{found[0].at:%F %R}" == "2024-03-25 21:05"
    assert len(skips(path)) == 2


def test_whatsapp_asks_rather_than_guess_the_order_of_dates(file):
    path = file("WhatsApp Chat.txt", "01/02/2024, 10:00 - Ola: Hello\n")
    assert "day first or month first" in skips(path)[0]
    assert days(blocks(path, day_first=True)) == [("Hello", "2024-02-01")]


def test_logseq_and_org_lose_their_bookkeeping(file):
    uuid = "0f0f0f0f-1111-2222-3333-444444444444"
    page = (
        f"alias:: Hives\n\n## May\n\t- Split the colony (({uuid}))\n\t  id:: {uuid}\n\t-\n"
        "\t- TODO Buy wax\n\t  :LOGBOOK:\n\t  CLOCK: [2024-05-01]\n\t  :END:\n"
        "\t- {{query (todo now)}}\n- Visit\n  template:: visit\n\t- Who came:\n"
    )
    assert [block.marker + block.text for block in blocks(file("Bees.md", page))] == [
        "alias: Hives",
        "- Split the colony",
        "- [ ] Buy wax",
    ]
    org = (
        "#+TITLE: Boat\n* Hull <2024-05-02 Thu>\n:PROPERTIES:\n:ID: 7\n:END:\n"
        "It is [[https://example.org][larch]].\n** DONE Tar it\n* The mast is spruce.\n"
    )
    found = blocks(file("b.org", org))
    assert [(block.headings, block.text) for block in found] == [
        (("Hull 2024-05-02",), "It is larch."),
        (("Hull 2024-05-02",), "Tar it"),
        ((), "The mast is spruce."),
    ]
    assert found[0].at.day == 2


def test_a_word_file_is_a_document_within_the_limits(tmp_path, monkeypatch):
    document = docx.Document()
    document.add_heading("Roof", 1)
    document.add_paragraph("The slates were replaced in May.")
    document.save(path := tmp_path / "House.docx")
    inside = zipped(tmp_path / "all.zip", {"House.docx": path.read_bytes()})
    for each in (path, inside):
        assert [(b.headings, b.text) for b in blocks(each)] == [
            (("Roof",), "The slates were replaced in May.")
        ]
    monkeypatch.setattr(limits, "DOCUMENT_BYTES", 100)
    assert "split this one" in skips(inside)[0]


def test_whatever_is_not_read_is_named(file):
    file("vault/.obsidian/templates.json", {"folder": "Meta/Forms"})
    for name in ("Meta/Forms/Day.md", "_templates/Week.md", "logseq/bak/a.md", "a.xyz", "a.html"):
        file(f"vault/{name}", "- Not a note.")
    file("vault/empty.md", "")
    folder = file("vault/a.md", "- One note.").parent
    assert [block.text for block in blocks(folder)] == ["One note."]
    assert sorted(message.split(":")[0] for message in skips(folder)) == [
        *("Meta/Forms/Day.md", "_templates/Week.md", "a.html", "a.xyz", "empty.md"),
        "logseq/bak/a.md",
    ]


def test_a_drawing_gives_its_labels_and_a_fenced_list_its_lines(file):
    drawing = (
        "---\nexcalidraw-plugin: parsed\n---\n%%\n# Excalidraw Data\n## Text Elements\n"
        f"Pond here ^aB3dEf9h\n\n## Drawing\n```compressed-json\n{'QUJD' * 90}\n```\n%%"
    )
    assert [block.text for block in blocks(file("Yard.md", drawing))] == ["Pond here"]
    fenced = "```\n[2021-07-08] - I row.\n[2022-01-02] - I ski.\n```\n```sh\nls -l\n```"
    first, second, code = blocks(file("m.md", fenced))
    assert days([first, second]) == [("I row.", "2021-07-08"), ("I ski.", "2022-01-02")]
    assert code.text == "ls -l"
