"""Every ordinary way of marking a note private, and the lookalikes that are no mark."""

import pytest

from bicameral.transfer.reading.formats import ImportReader
from bicameral.transfer.records import Document, ImportedChat, ImportedNote

FIGS = "\n- I like figs.\n"


def privacy(path):
    """Each line's text, with whether it is marked."""
    found = {}
    for record in ImportReader(path):
        if isinstance(record, Document):
            found |= {block.text: block.private for block in record.blocks}
        elif isinstance(record, ImportedNote):
            found[record.text] = record.private
        elif isinstance(record, ImportedChat):
            found |= {exchange.text: record.private for exchange in record.exchanges}
    return found


def figs_are_private(path):
    (private,) = (private for text, private in privacy(path).items() if "figs" in text)
    return private


@pytest.mark.parametrize(
    "properties",
    [
        "# mine\nPrivate: Yes",
        "'private': on",
        "   private: 1",
        "{private: true}",
        "private: maybe",
        "private: true\nprivate: false",
        "is-private: true",
        "meta:\n  private: true",
        "tags:\n\n  - walks\n\n  - Private",
        "tags: walks private",
        'tags: ["[[Private]]"]',
        "tags: [life/private/2024]",
        "visibility: friends",
        "privacy: high",
        "public: false",
        "status: confidential",
        "hemisphere: spciy",
        "비공개: 예",
        "title: a: b\ntags: [walks, private",
        "a: &mark private\ntags: [*mark]",
    ],
)
def test_front_matter(file, properties):
    assert figs_are_private(file("a.md", f"---\n{properties}\n---\n{FIGS}"))


@pytest.mark.parametrize(
    "above",
    [
        "+++\nprivate = true\n+++",
        "---\nprivate: true\n",
        "private:: true",
        "tags:: walks, [[private]]",
        "- tags: #private",
        "**Tags**: private, walks",
        "Only for my eyes: #Private",
        "**The cottage** #private",
        "#walks #private/family",
        "#[[no ai]]",
        "@private",
        "CONFIDENTIAL",
        "Visibility: private",
        "[private:: true]",
        "<!-- private -->",
        "%% #private %%",
        "> [!private]",
        "# Cottage (private)",
        "# 🔒 Cottage",
        "## Private",
        "#비공개",
        "| Key | Value |\n| --- | --- |\n| private | yes |",
    ],
)
def test_marks_above_a_line(file, above):
    assert figs_are_private(file("a.md", f"{above}\n{FIGS}"))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", "text,Is private?\nI like figs.,TRUE"),
        ("a.csv", 'text,labels\nI like figs.,"food; Private"'),
        ("a.csv", "text,visibility\nI like figs.,only me"),
        ("a.csv", "text,category\nI like figs.,private"),
        ("a.csv", "text,remark\nI like figs.,#private"),
        ("a.csv", "text\nI like figs.#private"),
        ("a.jsonl", [{"text": "I like figs.", "metadata": {"tags": [{"name": "Private"}]}}]),
        ("a.jsonl", [{"text": "I like figs.", "private": "?!"}]),
        ("a.json", {"private": True, "memories": [{"text": "I like figs."}]}),
        ("a.json", {"textContent": "I like figs.", "labels": [{"name": "Private"}]}),
        ("a.json", {"creationDate": "2024-01-01", "text": "I like figs.", "tags": ["private"]}),
        ("a.org", "#+FILETAGS: :food:private:\n* I like figs."),
        ("a.org", "* Food :crypt:\n** I like figs."),
        ("a.org", "* I like figs.\n:PROPERTIES:\n:PRIVATE: t\n:END:"),
        ("a.md", "| Fruit | Private |\n| --- | --- |\n| figs | x |"),
        ("a.md", "- I like figs.\n  private:: true"),
        ("a.md", "---\nprivate: true\n---\nYou: I like figs.\nClaude: Good."),
        ("Private/a.md", FIGS),
        ("food.private.md", FIGS),
    ],
)
def test_marks_in_other_formats(file, name, content):
    assert figs_are_private(file(name, content))


@pytest.mark.parametrize(
    "above",
    [
        "---\nprivate: false\nvisibility: public\nshared: yes\ntags: [privateer]\n---",
        "---\ntitle: a: b\ncreated: {{date}}\n---",
        "# Private equity",
        "I went to a private beach.",
        "Access: by the side gate",
        "See https://example.org/#private for more.",
        '```json\n{"private": true}\n```',
    ],
)
def test_lookalikes_are_no_mark(file, above):
    assert not figs_are_private(file("a.md", f"{above}\n{FIGS}"))


@pytest.mark.parametrize(
    ("name", "content", "private"),
    [
        ("a.md", "- What we said on Monday #private\n  - Joon.\n- Figs.", [True, True, False]),
        ("a.md", "# Monday\n- Joon.\n\n# Tuesday\n- Figs.\n\n#journal #private\n", [True, True]),
        ("a.md", "## Monday\nA bad day. #private\n\nJoon.\n## Tuesday\nFigs.", [True, True, False]),
        ("a.md", "- Figs.\n\nPrivate:\n- Joon.\n\nOthers:\n- Pears.", [False, True, False]),
        ("a.csv", "Name,City,Private\nJoon,Oslo,yes\nMina,Faro,no\n", [True, False]),
    ],
)
def test_a_mark_covers_all_that_it_stands_over(file, name, content, private):
    assert list(privacy(file(name, content)).values()) == private
