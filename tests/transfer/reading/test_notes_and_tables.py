"""Notebooks, CSV and plain JSON Lines, as people save them."""

import unicodedata

import pytest

from bicameral.transfer.reading import streams
from tests.transfer.samples import blocks, notes, skips


def lines(path, **options):
    return notes(path, **options) or blocks(path, **options)


def dated(path, **options):
    return [(note.text, note.at and note.at.date().isoformat()) for note in lines(path, **options)]


def test_a_notebook_is_split_by_heading_and_bullet(file):
    notebook = """\
# People
- Mina
  - Plays the **viola** with [[Joon Park|Joon]].
- I met Ola at the lake.
  - She keeps goats.

<!-- not a note -->
## Places
A sentence that an editor wrapped because it had grown far too long for
one line.
One more fact.

| Town | Why |
| --- | --- |
| Braga | The gardens |

• Pasted bullet
## Empty section
"""
    assert [(" › ".join(b.headings), b.text) for b in blocks(file("MEMORY.md", notebook))] == [
        ("People › Mina", "Plays the viola with Joon."),
        ("People", "I met Ola at the lake."),
        ("People", "She keeps goats."),
        ("People › Places", "A sentence that an editor wrapped because it had grown far too long for one line."),  # noqa: E501
        ("People › Places", "One more fact."),
        ("People › Places", "Town: Braga; Why: The gardens"),
        ("People › Places", "Pasted bullet"),
    ]  # fmt: skip


def test_the_nearest_date_wins(file):
    text = "---\ndate: 2020-01-01\n---\nFirst.\n# March 5, 2021\n- Second.\n- 2022-02-02: Third."
    assert [day for _, day in dated(file("2019-09-09.md", text))] == [
        "2020-01-01",
        "2021-03-05",
        "2022-02-02",
    ]
    for name in ("2019-09-09.md", "20190909.md", "2019_09_09 walk.md", "2019/09/09.md"):
        folder = file(f"{name.encode().hex()}/{name}", "Only.").parents[name.count("/")]
        assert dated(folder) == [("Only.", "2019-09-09")]


def test_a_vault_is_read_without_its_hidden_folders_or_links(file):
    outside = file("outside.md", "Not in the vault.")
    file("vault/.trash/old.md", "Thrown away.")
    file("vault/photo.png", b"\x89PNG\0\0")
    file("vault/b.md", "---\ntags:\n  - private\n---\nTagged.")
    folder = file("vault/people/a.md", "Kept.").parents[1]
    (folder / "link.md").symlink_to(outside)
    found = [(block.text, block.private) for block in blocks(folder)]
    assert found == [("tags: private", True), ("Tagged.", True), ("Kept.", False)]
    assert [message.split(":")[0] for message in skips(folder)] == ["link.md", "photo.png"]


def test_a_long_paragraph_is_cut_and_loses_no_word(file):
    text = " ".join(f"Sentence number {number} is here." for number in range(2000))
    found = [note.text for note in blocks(file("long.txt", text))]
    assert max(map(len, found)) <= 1500
    assert " ".join(found) == text


@pytest.mark.parametrize("name", ["a.md", "a.csv"])
@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *(("주말마다 등산을 간다.", e) for e in ("utf-8-sig", "utf-16", "utf-16-be", "cp949")),
        (unicodedata.normalize("NFD", "주말마다 등산을 간다."), "utf-8"),
        ("The café’s crème brûlée is €4.", "cp1252"),
    ],
)
def test_encodings(file, name, text, encoding):
    path = file(name, f"Plain words.\r\n{text}\r\n".encode(encoding))
    assert [note.text for note in lines(path)] == [
        "Plain words.",
        unicodedata.normalize("NFC", text),
    ]


def test_the_encoding_may_show_only_late_in_the_file(file, monkeypatch):
    monkeypatch.setattr(streams, "CHUNK_BYTES", 64)
    path = file("a.csv", ("text\n" + "Plain words\n" * 50 + "등산을 좋아한다\n").encode("cp949"))
    assert notes(path)[-1].text == "등산을 좋아한다"


@pytest.mark.parametrize(
    "table",
    [
        'text,date\n"Tea, no milk",2024-03-15\nRuns daily,2024-01-02\n',
        "My notes\n;\n Date ; TEXT \n15.03.2024;Tea, no milk\n;\n\n02.01.2024;Runs daily\n",
        "sep=;\nMemory;Created At\nTea, no milk;3/15/24\nRuns daily;1/2/24",
        "내용\t날짜\nTea, no milk\t2024년 3월 15일\nRuns daily\t2024. 1. 2.\n",
        'note,day,\n"Tea, no milk",45366,\nnote,day,\nRuns daily,45293,\n',
    ],
)
def test_tables_as_spreadsheets_save_them(file, table):
    path = file("a.csv", table)
    assert dated(path) == [("Tea, no milk", "2024-03-15"), ("Runs daily", "2024-01-02")]
    assert not skips(path)


def test_a_table_with_no_text_column_is_spelled_out(file):
    path = file("a.csv", "Name,Birthday\nMina,3 May\n")
    assert [note.text for note in notes(path)] == ["Name: Mina; Birthday: 3 May"]


def test_an_ambiguous_date_is_never_guessed(file):
    path = file("a.csv", "text,date\nOne,01/02/2024\n")
    assert not notes(path)
    assert "“01/02/2024” could be day first or month first" in skips(path)[0]
    assert dated(path, day_first=True) == [("One", "2024-02-01")]


def test_bad_rows_are_named_by_line(file):
    path = file(
        "a.csv", 'text,date\nGood,\nBad,soon\n,2024-01-01\nTea, no milk,2024-01-01\n"Open,\n'
    )
    assert dated(path) == [("Good", None)]
    assert [message.split(":")[0] for message in skips(path)] == [
        f"a.csv, line {number}" for number in (3, 4, 5, 6)
    ]


def test_lines_as_remember_takes_them(file):
    lines = [
        '{"text": "One", "speaker": "Mina", "thread": 7, "ref": "D1", "hemisphere": "spicy"}',
        '{"text": "unclosed',
        '{"text": "Two", "hemisphere": "spciy"}',
        '{"text": "Three \\ud800"}',
    ]
    path = file("a.jsonl", "\n".join(lines))
    first, unclear, last = notes(path)
    assert first.private and unclear.private and last.text.startswith("Three")
    assert first.fields.items() >= {"speaker": "Mina", "thread": "7", "ref": "D1"}.items()
    assert len(skips(path)) == 1


@pytest.mark.parametrize(
    ("name", "pasted"),
    [
        (
            "a.csv",
            "```csv\ntext,speaker,importance\n\x1b[1mI\xa0row\x1b[0m,User.,７\nTotal,,7\n```",
        ),
        (
            "a.jsonl",
            '// mine\n```\n{"Text": "I\xa0row", "speaker": "USER", "importance": 7.0}\n```',
        ),
        ("a.json", '```json\n[\n{"text": "I row", "importance": "7"}\n]\n```'),
    ],
)
def test_what_pasting_leaves_around_the_data(file, name, pasted):
    (note,) = notes(file(name, pasted))
    assert (note.text, note.fields["speaker"], note.fields["importance"]) == ("I row", "", 7)


def test_a_cell_past_the_limit_is_named_for_its_length(file):
    assert "over 1000000 characters" in skips(file("a.csv", f"text\n{'x' * 1_000_001}\n"))[0]


def test_a_bold_line_with_nothing_under_it_is_a_note(file):
    found = blocks(file("a.md", "**Notes:**\n\n**Allergic to penicillin**\n"))
    assert [note.text for note in found] == ["Allergic to penicillin"]


def test_a_table_without_a_text_column_keeps_every_row(file):
    rows = ["# Exported: 2024-01-02", "# Source: a shelf", "Name,Sort", "Figs,Fruit", "Oak,Tree"]
    rows += ["Dune,Book", "Shopping,Note", "Rex,Dog"]
    found = [note.text for note in notes(file("a.csv", "\n".join(rows)))]
    assert (found[0], len(found)) == ("Name: Figs; Sort: Fruit", 5)
