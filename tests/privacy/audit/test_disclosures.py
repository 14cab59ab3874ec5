"""What each destination knows, in the core and in the Audit pane."""

import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from bicameral.base.progress import finish
from bicameral.chat.draft import ModelChoice, SendOnce
from bicameral.egress.entries import RequestOutcome
from bicameral.memory.archive.turns import Attachment
from bicameral.ui.audit.pane import AuditPane
from tests.privacy.scenes import SPICY, found_anywhere, opened, talk
from tests.support.egress import ELSEWHERE, chat_body, erase_words, post, record
from tests.support.provider import LoopbackProvider
from tests.transfer.backup.steps import unlocked

SISTER = "My sister Ottilie lives in Ghent."


@pytest.fixture
def profile(tmp_path, clock):
    with opened(tmp_path / "quick", clock) as profile:
        profile.router.rescan_safe = lambda text: []
        yield profile


def told(profile, name="loopback"):
    (destination,) = [one for one in profile.auditor.destinations() if one.name == name]
    return {row.text: row for row in destination.disclosures}


def test_each_thing_is_listed_once_with_its_dates_and_agrees_with_the_requests(profile, clock):
    memory = profile.intake.remember(SISTER)
    profile.intake.remember("I keep my savings in gold.", hemisphere=SPICY)
    files = (Attachment("plan.txt", "Leave at nine."),)
    talk(profile, "Where does my sister live?", attachments=files)
    clock.advance(days=2)
    talk(profile, "Mail my sister at otti@post.example")

    rows = told(profile)

    bodies = [chat.text for chat in profile.server.chats]
    assert all(row.times == sum(text in body for body in bodies) for text, row in rows.items())
    assert (rows[SISTER].memories, rows[SISTER].category) == ((memory.id,), memory.category)
    assert rows[SISTER].person == "Ottilie"
    document = rows["Leave at nine."]
    assert (document.kind, document.category, document.times) == ("document", "documents", 2)
    assert (document.first[:10], document.last[:10]) == ("2026-03-10", "2026-03-12")
    assert rows["Mail my sister at [EMAIL_1]"].withheld == ["email"]
    assert not [text for text in rows if "gold" in text or "post.example" in text]
    assert profile.auditor.search("otti@post.example").verdict.code == "audit.withheld"


def test_a_second_provider_is_told_what_the_first_replied(profile):
    talk(profile, "Name a tree", "The linden.")
    with LoopbackProvider() as other:
        other.install(profile.providers, name="second")
        talk(profile, "Another", choice=ModelChoice("second"))
    assert set(told(profile)) == {"Name a tree"}
    assert set(told(profile, "second")) == {"Name a tree", "The linden.", "Another"}


def test_a_large_ledger_is_read_in_bulk_to_the_same_effect(profile, monkeypatch):
    for text in (SISTER, "Where does my sister live?", "And my brother?"):
        talk(profile, text)
    one_by_one = told(profile)
    monkeypatch.setattr("bicameral.egress.pieces._BATCH", 1)
    profile.auditor.forget()
    assert told(profile) == one_by_one


def test_what_never_got_a_connection_or_was_erased_is_not_listed(profile):
    record(profile.ledger, chat_body("Unsent"), outcome=RequestOutcome.UNREACHED)
    memory = profile.intake.remember(SISTER)
    talk(profile, "Where does my sister live?")
    assert SISTER in told(profile)
    profile.privacy.erase([memory.id])
    assert [one.name for one in profile.auditor.destinations()] == ["loopback"]
    assert not [text for text in told(profile) if "Ghent" in text or text.startswith("[erased]")]


def test_a_changed_record_of_what_was_told_is_noticed(profile):
    talk(profile, "Name a tree")
    for change in ("recipient = 'another'", "recipient = 'loopback', told = NULL"):
        profile.ledger.db.execute(f"UPDATE requests SET {change}")
        assert not profile.ledger.verify().intact


def test_requests_of_format_1_are_listed_from_their_bodies(tmp_path, clock):
    folder = tmp_path / "old"
    shutil.copytree(Path(__file__).parents[2] / "fixtures" / "format-1" / "profile", folder)
    with unlocked(folder, clock) as old:
        memory = next(iter(old.safe.memories.all()))
        notes = f"<notes>\nArchive:\n- [m1] (2026-03-10) {memory.text}\n</notes>\n\nWhy?"
        record(old.ledger, chat_body(notes))
        rows = [row for one in old.auditor.destinations() for row in one.disclosures]
        assert {row.kind for row in rows} >= {"memory", "message"} and len(rows) > 2
        assert all(old.auditor.departures_of_phrase(row.text).left for row in rows)
        assert {id for row in rows for id in row.memories} <= old.auditor.memories_that_left()
        assert any(row.memories for row in rows) and old.ledger.verify().intact


def test_what_has_left_follows_later_requests_memories_and_erases(profile):
    def left():
        ids = profile.auditor.memories_that_left()
        return {memory.text for memory in profile.spicy.memories.by_ids(ids)}

    earlier, later = "I hoard brass doorknobs.", "I whittle spoons."
    profile.intake.remember(earlier, hemisphere=SPICY)
    record(profile.ledger, chat_body("so, i whittle spoons!"))
    assert left() == set()
    record(profile.ledger, chat_body("I hoard brass DOORKNOBS and keys"))
    assert left() == {earlier}
    profile.intake.remember(later, hemisphere=SPICY)
    assert left() == {earlier, later}
    erase_words(profile.ledger, ["spoons"])
    assert left() == {earlier}
    number = profile.ledger.record(
        post(f"https://{ELSEWHERE}", chat_body("well, I whittle spoons"))
    )
    assert left() == {earlier, later}
    profile.ledger.record_outcome(number, RequestOutcome.UNREACHED)
    assert left() == {earlier}


def test_a_memory_has_left_with_its_fact_or_its_turn(profile):
    by_fact = profile.intake.remember("It took months to choose. I drive a Lada Niva.")
    (fact,) = profile.safe.facts.for_memories([by_fact.id])
    notes = f"<notes>\n- [f1] (2026-03-10) Fact: {fact.statement()}\n</notes>\n\nHm"
    record(profile.ledger, chat_body(notes))
    by_turn = profile.intake.remember("Worded quite otherwise.")
    profile.safe.provenance.link("memories", by_turn.id, "turns", talk(profile, "Hello").id)
    unsent = profile.intake.remember("I collect beer mats.")

    left = profile.auditor.memories_that_left()

    assert [memory.id in left for memory in (by_fact, by_turn, unsent)] == [True, True, False]
    assert profile.privacy.move_to_spicy([by_fact.id]).departures.left
    assert by_fact.id in {finding.id for finding in finish(profile.auditor.check_wall()).findings}


def test_a_message_sent_once_is_no_breach(profile):
    talk(profile, "My secret is that I failed my driving test twice.", once=SendOnce.WITH_SAFE)
    check = finish(profile.auditor.check_wall())
    assert (check.findings, check.verdict.code) == ((), "audit.only_with_consent")


@pytest.mark.parametrize(
    ("asked", "by", "text"),
    [
        ("Otilie", "spelling", "Ottilie"),
        ("Otti", "spelling", "Ottilie"),
        ("Ghent sister", "meaning", SISTER),
    ],
)
def test_near_hits_come_before_never(profile, asked, by, text):
    talk(profile, SISTER)
    answer = profile.auditor.search(asked)
    assert [(hit.by, hit.text) for hit in answer.near] == [(by, text)]
    assert len(answer.near_entries) == 1 and "never" not in str(answer.verdict)
    assert profile.auditor.search("harpsichord").verdict.code == "audit.never_left"


def test_a_paraphrase_is_a_near_hit_with_the_real_embedder(reopen):
    profile = reopen()
    memory = profile.intake.remember("I bought a second-hand bicycle last week.")
    profile.ledger.record_local("mcp", "client", memory.text, [memory.as_carried()])
    assert [hit.text for hit in profile.auditor.search("got a used bike").near] == [memory.text]
    assert not profile.auditor.search("tax return deadline").near


def test_the_pane_opens_on_the_cards_and_a_row_can_be_acted_on(profile, context, qtbot, settle):
    memory = profile.intake.remember(SISTER)
    talk(profile, "Where does my sister live?")
    qtbot.addWidget(pane := AuditPane(context))
    pane.show()
    known, detail = pane.known, pane.known.detail
    qtbot.waitUntil(lambda: bool(known.tree.rows), timeout=30_000)
    assert pane.tabs.currentWidget() is known and known.cards.current == "loopback"
    assert known.tree.select(SISTER)

    for button, stopped in (("Stop sending", {memory.id}), ("Send again", set())):
        assert detail.stop_button.text() == button
        detail.stop_button.click()
        settle()
        assert profile.safe.withheld.among([memory.id]) == stopped

    qtbot.keyClick(known.tree, Qt.Key.Key_Return)
    settle()
    assert pane.tabs.currentWidget() is not known and len(pane.requests.entries) == 1

    pane.reveal("phrase", "ottilie")
    qtbot.waitUntil(lambda: all("Ottilie" in row.text for row in known.tree.rows), timeout=30_000)
    context.set_curtain(True)
    assert not known.tree.rows and not detail.text.toPlainText()
    context.set_curtain(False)
    qtbot.waitUntil(lambda: known.tree.select(SISTER), timeout=30_000)
    for button in (detail.move_button, detail.erase_button):
        button.click()
        settle()
        QApplication.activeModalWidget().action_button.click()
        settle()
        assert profile.safe.memories.get(memory.id) is None
        known.tree.select(SISTER)
    assert found_anywhere(profile, "ttilie") == {}
