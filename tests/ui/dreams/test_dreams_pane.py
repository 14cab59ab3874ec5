"""The Dreams pane, driven as a user would."""

import pytest
from PySide6.QtCore import QDate, Qt
from PySide6.QtWidgets import QApplication, QLabel, QPlainTextEdit, QPushButton, QTextBrowser

from bicameral.ui.dreams.pane import DreamsPane
from tests.dream.scenes import (
    BOTH,
    HOME,
    WORK,
    dream,
    kept_from_chat,
    proposal,
    said,
    texts,
    with_model,
)
from tests.support.fakes import QuickProfile


@pytest.fixture
def profile(tmp_path, clock):
    with QuickProfile(tmp_path / "profile", clock) as profile:
        yield profile


@pytest.fixture
def pane(qtbot, context, settle):
    pane = DreamsPane(context)
    qtbot.addWidget(pane)
    pane.resize(950, 680)
    pane.show()
    pane.activateWindow()
    qtbot.waitUntil(pane.isActiveWindow, timeout=30_000)
    settle()
    return pane


@pytest.fixture
def press(qtbot, pane, settle):
    def press(key):
        pane.activateWindow()
        qtbot.waitUntil(pane.isActiveWindow, timeout=30_000)
        pane.changes.changes.setFocus()
        qtbot.keyClick(pane.changes.changes, key)
        settle()

    return press


def shown(pane):
    QApplication.sendPostedEvents()  # a widget added to a layout is shown by a posted event
    labels = [label.text() for label in pane.findChildren(QLabel) if label.isVisible()]
    views = [view.toPlainText() for view in pane.findChildren(QTextBrowser) if view.isVisible()]
    return "\n".join([*labels, *views, *(entry.title for entry in pane.changes.changes.entries)])


def refreshed(pane, settle):
    pane.invalidate()
    settle()
    return shown(pane)


def test_dream_see_the_diff_and_revert(profile, pane, settle, press):
    said(profile, "I live in <b>Ghent</b>.", "I live in <b>Ghent</b>.")
    pane.dream_button.click()
    settle()
    assert [entry.caption for entry in pane.changes.dreams.entries] == ["1 merged"]
    assert "I live in <b>Ghent</b>." in shown(pane)
    pane.changes.layout_box.setCurrentIndex(1)
    settle()
    assert "Before and after" in shown(pane)
    press(Qt.Key.Key_U)
    assert len(texts(profile.safe)) == 2
    assert pane.changes.detail.status.text() == "Reverted"


def test_a_small_group_starts_open_and_is_unticked_and_accepted_from_the_keyboard(
    qtbot, profile, pane, settle
):
    junk = ["Write a limerick about a lighthouse.", "ok thanks, that helps", "List five rivers."]
    kept_from_chat(profile, *junk)
    said(profile, "I live in Ghent.", "I live in Ghent with my brother.")
    pane.dream_button.click()
    settle()
    assert pane.summary.text() == "3 look like junk, 1 is a repeat."
    assert pane.proposals.tree.hasFocus()
    assert pane.proposals.tree.topLevelItem(0).isExpanded()
    for key in ("Down", "Space", "Return", "Return"):
        qtbot.keyClick(pane.proposals.tree, getattr(Qt.Key, f"Key_{key}"))
        settle()
    assert texts(profile.safe) == [junk[0], "I live in Ghent with my brother."]
    assert pane.proposals.empty.isVisible()


def test_review_from_the_keyboard_moves_on(profile, pane, settle, press):
    proposal(profile)
    with_model(profile, "Bram plays chess in the Cork club and teaches chess in the Cork club.")
    said(profile, "Bram plays chess in the Cork club.", "Bram teaches chess in the Cork club.")
    dream(profile)
    refreshed(pane, settle)
    press(Qt.Key.Key_A)
    press(Qt.Key.Key_R)
    assert [c.status for c in profile.dreams.log() if c.verdict] == ["applied", "rejected"]


def test_a_private_edit_is_not_saved_in_safe(profile, pane, settle, press, on_dialog):
    def type_and_save(text):
        def act(dialog):
            dialog.findChild(QPlainTextEdit).setPlainText(text)
            dialog.accept()

        return act

    proposal(profile)
    refreshed(pane, settle)
    on_dialog(type_and_save("Mina has a secret flat."))
    on_dialog(lambda dialog: dialog.reject())
    on_dialog(type_and_save("Mina lives and works in Porto."))
    press(Qt.Key.Key_E)
    assert texts(profile.safe) == ["Mina lives and works in Porto."]


def test_a_rejected_attempt_shows_its_verdict_and_marks_the_word(profile, pane, settle):
    with_model(profile, BOTH.replace("works in Porto", "works in Braga"))
    said(profile, HOME, WORK, thread="one")
    dream(profile)
    assert "Not in the evidence: Braga" in refreshed(pane, settle)
    (after,) = [v for v in pane.findChildren(QTextBrowser) if "Braga" in v.toPlainText()]
    assert after.document().find("Braga").charFormat().font().bold()
    assert not pane.changes.detail.accept_button.isVisible()


def test_reverting_after_an_edit_asks(profile, pane, settle, press, on_dialog):
    _, survivor = said(profile, "I own a kayak", "I own a kayak.")
    dream(profile)
    profile.intake.edit(survivor.id, "I own a canoe.")
    refreshed(pane, settle)
    on_dialog(lambda dialog: dialog.accept())
    press(Qt.Key.Key_U)
    assert texts(profile.safe) == ["I own a kayak", "I own a canoe."]


def test_a_dry_run_and_what_changed_since(profile, pane, settle, clock):
    said(profile, "I own a kayak", "I own a kayak.")
    dream(profile)
    clock.advance(days=5)
    said(profile, "I like green tea", "I like green tea.")
    pane.dry_button.click()
    settle()
    assert pane.changes.detail.status.text() == "Dry run"
    assert len(texts(profile.safe)) == 3
    dream(profile)
    for day, count in ((13, 1), (8, 2)):
        pane.changes.since.setDate(QDate(2026, 3, day))
        settle()
        assert len(pane.changes.changes.entries) == count


@pytest.mark.parametrize("tab", [1, 2])
def test_the_curtain_hides_spicy_at_once(profile, context, pane, settle, tab):
    _, kept = said(profile, "My secret is Quillon", "My secret is Quillon.")
    profile.spicy.memories.note_recalled([kept.id])
    dream(profile)
    pane.tabs.setCurrentIndex(tab)
    assert "Quillon" in refreshed(pane, settle)
    context.set_curtain(True)
    assert "Quillon" not in shown(pane)
    assert "Quillon" not in refreshed(pane, settle)
    assert pane.changes.dreams.entries == []


def test_the_curtain_hides_spicy_proposals(profile, context, pane, settle):
    said(profile, "I live in Ghent.", "I live in Ghent with my brother.", hemisphere="spicy")
    dream(profile)
    assert "1 is a repeat." in refreshed(pane, settle)
    context.set_curtain(True)
    assert "repeats" not in refreshed(pane, settle)
    assert pane.proposals.tree.topLevelItemCount() == 0


def test_health_restores_the_original_in_one_click(profile, pane, settle):
    profile.dreams.accept(proposal(profile)[0].id)
    profile.safe.memories.note_recalled(memory.id for memory in profile.safe.memories.all())
    pane.tabs.setCurrentWidget(pane.health)
    settle()
    assert "The model scripted" in shown(pane)
    pane.health.findChild(QPushButton).click()
    settle()
    assert texts(profile.safe) == [HOME, WORK]


def test_the_window_dreams_when_the_user_is_away(qtbot, profile, pane, settle):
    said(profile, "I own a kayak", "I own a kayak.")
    pane.idle.machine.on_battery, pane.idle.machine.cpu_percent = lambda: False, lambda: 0
    for presses_a_key, left in ((True, 2), (False, 1)):
        pane.idle.last_input -= 3600
        if presses_a_key:
            qtbot.keyClick(pane.windowHandle(), Qt.Key.Key_Shift)
        pane.idle.check()
        settle()
        assert len(texts(profile.safe)) == left
