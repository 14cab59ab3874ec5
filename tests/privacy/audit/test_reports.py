"""Reports and the command line keep text as text, and hold only what left."""

import csv
import html
import json

import pytest
from pypdf import PdfReader

from bicameral.base.progress import finish
from bicameral.egress.entries import RequestOutcome
from bicameral.privacy.audit.readable import sections_of
from bicameral.privacy.audit.report import write_report
from tests.support.audit import add_memory
from tests.support.egress import chat_body, erase_words, failure, record
from tests.support.provider import KEY
from tests.support.talk import command

BODY = chat_body('<script>alert("민지")</script>\n<img src=x>')


@pytest.fixture
def ledger(profile):
    private = add_memory(profile.spicy, "Glorbnax was added after the move.")
    record(profile.ledger, BODY, carried=[private.id])
    record(profile.ledger, chat_body("Unsentword"), outcome=RequestOutcome.UNREACHED)
    profile.ledger.record_local("mcp", "<b>client</b>", " =SUM(A1)")
    return profile.ledger


@pytest.fixture
def written(ledger, profile, tmp_path):
    def write(name, **options):
        path = tmp_path / name
        assert finish(write_report(profile.auditor, path, **options)) >= 3
        if path.suffix == ".pdf":
            pages = PdfReader(path).pages
            text = " ".join(" ".join(page.extract_text() for page in pages).split())
        else:
            text = path.read_text("utf-8-sig")
        assert not [word for word in (KEY, "Glorbnax", "Unsentword") if word in text]
        assert path.stat().st_mode & 0o077 == 0
        assert list(ledger.entries())[-1].destination == str(path)
        return text

    return write


def test_json(written):
    report = json.loads(written("report.json"))
    assert (report["summary"]["chain_intact"], report["requests"][0]["body"]) == (True, BODY)
    assert [row["text"] for row in report["disclosed"]] == ["A memory."]


def test_no_cell_of_a_csv_starts_a_formula(written, ledger):
    record(ledger, chat_body("x;=1+1;y"))
    lines = written("report.csv").splitlines(True)
    assert [row["body"] for row in csv.DictReader(lines)][:3] == [BODY, "", "' =SUM(A1)"]
    assert not [c for row in csv.reader(lines, delimiter=";") for c in row if c.startswith("=")]


def test_html(written, ledger):
    record(ledger, chat_body("<i>Hi</i>"))
    page = written("report.HTML")
    assert html.escape(BODY) in page
    assert not [tag for tag in ("<script", "<img", "<b>", "<i>") if tag in page]
    parts = ["Period: 2026-03-10", "Wall check: some", "Chain: intact", "Destinations"]
    parts += ["by category", "What provider.invalid was told", "Appendix"]
    assert sorted(parts, key=page.index) == parts


def test_pdf(written, ledger):
    record(ledger, chat_body("Plan a picnic"))
    text = written("report.pdf")
    assert "Chain: intact" in text and "Appendix" in text and text.count("Plan a picnic") == 2


@pytest.mark.parametrize("suffix", [".html", ".csv", ".json"])
def test_a_summary_has_counts_and_no_text(written, ledger, suffix):
    record(ledger, chat_body("Plan a picnic"))
    text = written(f"summary{suffix}", summary=True)
    assert "provider.invalid" in text and "conversation" in text
    assert not [word for word in ("picnic", "A memory", "민지", "SUM") if word in text]


def test_a_cancelled_or_refused_report_changes_nothing(ledger, profile, tmp_path):
    (folder := tmp_path / "reports").mkdir()
    (earlier := folder / "report.csv").write_text("earlier")
    work = write_report(profile.auditor, earlier)
    next(step for step in work if step.message.code == "audit.writing_report")
    work.close()
    for path, code in (
        (folder / "report.doc", "audit.unknown_format"),
        (folder / "missing" / "report.csv", "audit.unwritable"),
        (profile.settings.path, "audit.inside_profile"),
    ):
        assert failure(finish, write_report(profile.auditor, path)).code == code
    assert [path.read_text() for path in folder.iterdir()] == ["earlier"]
    assert [entry.outcome for entry in ledger.entries()][3:] == ["stopped", "unreached"]


def test_the_readable_form_drops_nothing():
    result = {"type": "tool_result", "tool_use_id": "a", "content": "민지"}
    body = {
        "system": [{"type": "text", "text": "Be brief."}],
        "messages": [
            {"role": "assistant", "content": [{"type": "tool_use", "name": "find", "input": {}}]},
            {"role": "user", "content": [result]},
        ],
        "unheard_of": 7,
    }
    assert [(str(part.heading), part.text) for part in sections_of(json.dumps(body))] == [
        ("Instructions", "Be brief."),
        ("Assistant", "find({})"),
        ("Tool result", "민지"),
        ("Options", "unheard_of: 7"),
    ]
    assert [part.text for part in sections_of('{"messages": 1}')] == ['{"messages": 1}']


def test_the_ledger_commands(ledger, profile):
    erase_words(ledger, ["alert"])
    first = command(profile.folder, "ledger", "list", "--json").records[0]
    assert first.keys() >= {"at", "method", "url", "purpose", "body", "erased", "status"}
    assert (first["body"], first["erased"]) == (BODY.replace("alert", "[erased]"), True)
    (answer,) = command(profile.folder, "ledger", "search", "alert", "--json").records
    assert (answer["requests"], len(answer["erased_requests"])) == ([], 1)
    (told,) = command(profile.folder, "ledger", "disclosed", "--json").records
    assert told.keys() >= {"destination", "text", "category", "first", "last", "times"}

    ledger.db.execute("DELETE FROM requests WHERE number = 2")
    broken = command(profile.folder, "ledger", "verify", "--json")
    assert (broken.returncode, broken.records[0]["problems"]) == (1, ["Request 2 was removed."])
    assert "Traceback" not in broken.stderr
