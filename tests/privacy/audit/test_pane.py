"""The Audit pane and the review dialog, as real widgets."""

import json
import threading
from datetime import date

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel, QMenu, QWidget

from bicameral.egress.settings import REVIEW_REQUESTS
from bicameral.privacy.audit.timeline import RequestKind
from bicameral.ui import theme
from bicameral.ui.audit.pane import AuditPane
from bicameral.ui.audit.review import Reviewer
from tests.support.audit import add_memory
from tests.support.egress import ask, chat_body, erase_words, question, record
from tests.support.provider import KEY

DEBT = "I owe Glorbnax a lot of money."


@pytest.fixture
def pane(qtbot, context, settle, profile, clock):
    theme.current().apply("light")
    sister = add_memory(profile.safe, "My sister is <b>민지</b>.")
    record(profile.ledger, chat_body(f"{sister.text}\nWho?"), [sister.id], host="a.invalid")
    clock.advance(days=1)
    record(profile.ledger, chat_body(DEBT), host="b.invalid")
    profile.ledger.record_local("backup", "/backups/one")
    qtbot.addWidget(pane := AuditPane(context))
    pane.resize(950, 680)
    pane.show()
    pane.tabs.setCurrentWidget(pane.scaffold)
    qtbot.waitUntil(lambda: bool(pane.requests.entries), timeout=30_000)
    settle()
    return pane


@pytest.fixture
def listed(pane, settle, qtbot):
    def numbers():
        qtbot.wait(5)
        settle()
        return [entry.number for entry in pane.requests.entries]

    return numbers


def search(qtbot, pane, text):
    pane.filters.search.setText(text)
    qtbot.keyClick(pane.filters.search, Qt.Key.Key_Return)


def test_a_request_is_shown_readable_and_raw(pane, listed, profile):
    pane.requests.select(1)
    assert listed() == [3, 2, 1]
    body = pane.detail.body
    assert "You\nMy sister is <b>민지</b>.\nWho?" in body.readable.toPlainText()
    body.setCurrentWidget(body.raw)
    assert body.raw.toPlainText().endswith(profile.ledger.contents(1).body)
    assert "[key hidden]" in body.raw.toPlainText()
    assert "12 tokens in" in pane.detail.facts.text()
    assert [row.title for row in pane.detail.memories.entries] == ["My sister is <b>민지</b>."]
    assert {label.textFormat() for label in pane.findChildren(QLabel)} == {Qt.TextFormat.PlainText}


def test_a_long_body_arrives_whole_and_copies_exactly(pane, listed, profile, context, qtbot):
    record(profile.ledger, body := chat_body("가나다 " * 20_000 + "END"))
    context.notify_changed()
    assert (listed()[0], pane.requests.current().number) == (4, 3)  # the selection stays
    pane.requests.select(4)
    qtbot.waitUntil(lambda: "END" in pane.detail.body.readable.toPlainText(), timeout=30_000)
    pane.detail.body.copy_button.click()
    assert QApplication.clipboard().text() == body


def test_a_row_shows_what_was_asked_until_it_is_erased(pane, profile, context, qtbot):
    def shows(row, start):
        model = pane.requests.model()
        qtbot.waitUntil(lambda: model.index(row).data().startswith(start), timeout=30_000)

    record(profile.ledger, chat_body("<notes>\nI like tea.\n</notes>\n\nAsk Zorblat of Ghent."))
    context.notify_changed()
    shows(0, "Ask Zorblat of Ghent.")
    for word, left in (("Zorblat", "Ask [erased] of Ghent"), ("Ghent", "Ask [erased] of [erased]")):
        erase_words(profile.ledger, [word])
        context.notify_changed()
        shows(0, left)
    context.set_curtain(True)
    qtbot.waitUntil(lambda: bool(pane.requests.entries), timeout=30_000)
    shows(0, "Chat · ")


def test_search_says_whether_a_phrase_left(pane, listed, qtbot, profile):
    search(qtbot, pane, "민지")
    assert (listed(), pane.verdict.text()) == (
        [1],
        "This left once, on Mar 10, 2026, to a.invalid.",
    )
    assert pane.detail.body.readable.extraSelections()
    search(qtbot, pane, "Zorblat")
    assert (listed(), "never left" in pane.verdict.text()) == ([], True)
    erase_words(profile.ledger, ["Glorbnax"])
    pane.reveal("phrase", "Glorbnax")
    assert (listed(), "Erased passages" in pane.verdict.text()) == ([2], True)
    pane.reveal("memory", next(profile.safe.memories.all()).id)
    assert listed() == [1]


def test_constant_writes_do_not_starve_a_search(pane, listed, profile, qtbot, monkeypatch):
    look_up, go_on = profile.auditor.departures_of_phrase, threading.Semaphore(0)
    monkeypatch.setattr(
        profile.auditor, "departures_of_phrase", lambda text: go_on.acquire() and look_up(text)
    )
    search(qtbot, pane, "민지")
    for _ in range(3):
        pane.refresh()
    go_on.release()
    try:
        qtbot.waitUntil(lambda: "left once" in pane.verdict.text(), timeout=20_000)
    finally:
        go_on.release(5)
    assert listed() == [1]


def test_the_chart_and_filters_narrow_the_list(pane, listed, qtbot):
    bars = pane.chart.bars
    assert bars.by_day == {"2026-03-10": {"a.invalid": 1}, "2026-03-11": {"b.invalid": 1, "": 1}}
    day = bars.slot_of(date(2026, 3, 10)).center().toPoint()
    qtbot.mouseClick(bars, Qt.MouseButton.LeftButton, pos=day)
    assert listed() == [1]
    qtbot.keyClick(bars, Qt.Key.Key_Right)
    assert listed() == [3, 2]
    pane.filters.kind.set_value(RequestKind.COPIES)
    assert listed() == [3]
    pane.filters.reset()
    qtbot.keyClicks(pane.filters.place, "b")
    assert listed() == [2]


def test_verify_reports_tampering(pane, settle, profile):
    pane.verify_button.click()
    settle()
    assert "intact" in pane.result.text()
    profile.ledger.db.execute("UPDATE requests SET purpose = 'other' WHERE number = 2")
    pane.verify_button.click()
    settle()
    assert "Request 2 was changed" in pane.result.text()


def test_what_is_spicy_now_is_warned_of(pane, listed, profile, context, on_dialog, qtbot):
    pane.wall_button.click()
    assert listed() and "Nothing spicy" in pane.result.text()
    add_memory(profile.spicy, DEBT)
    context.notify_changed()
    assert listed() and pane.warning.isVisible()
    seen = []
    on_dialog(lambda box: (seen.append(box.list.entries[0].title), box.requests_button.click()))
    pane.warning_button.click()
    qtbot.waitUntil(lambda: seen == [DEBT], timeout=30_000)
    assert listed() == [2]


def test_the_curtain_hides_spicy_text_at_once(pane, listed, profile, context, qtbot):
    add_memory(profile.spicy, DEBT)
    search(qtbot, pane, "Glorbnax")
    assert listed() == [2]
    context.set_curtain(True)
    assert pane.filters.search.text() == pane.detail.body.readable.toPlainText() == ""
    assert (listed(), pane.warning.isVisible()) == ([3, 1], False)
    search(qtbot, pane, "Glorbnax")
    assert (listed(), "curtain" in pane.verdict.text()) == ([3, 1], True)
    context.set_curtain(False)
    assert listed() == [2]


def test_the_report_holds_the_listed_requests(pane, listed, qtbot, tmp_path):
    search(qtbot, pane, "민지")
    assert listed() == [1]
    pane.report_button.click()
    (menu := pane.findChild(QMenu)).actions()[0].trigger()
    menu.hide()
    dialog = pane.findChild(QFileDialog)
    dialog.fileSelected.emit(str(path := tmp_path / "report.json"))
    dialog.close()
    listed()
    assert [request["number"] for request in json.loads(path.read_text())["requests"]] == [1]


@pytest.mark.parametrize("send", [True, False])
def test_review_holds_a_request_until_answered(
    qtbot, context, settle, profile, provider, on_dialog, reported, send
):
    def answer(dialog):
        assert provider.requests == []
        dialog.body.setCurrentWidget(dialog.body.raw)
        shown.append(dialog.body.raw.toPlainText())
        dialog.send_button.click() if send else qtbot.keyClick(dialog, Qt.Key.Key_Return)

    shown = []
    qtbot.addWidget(window := QWidget())
    Reviewer(window, profile.gate)
    profile.settings.set(REVIEW_REQUESTS, True)
    on_dialog(answer)
    context.runner.run(window, lambda: ask(profile.providers.model(), question("안녕")))
    settle()
    assert KEY not in shown[0]
    assert provider.bodies == ([shown[0].splitlines()[-1]] if send else [])
    assert send or reported.pop().code == "egress.declined"
