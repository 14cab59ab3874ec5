import math
import threading
from datetime import timedelta

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QApplication, QComboBox, QLabel, QLineEdit, QPushButton, QWidget

from bicameral.base.hemisphere import Hemisphere
from bicameral.base.progress import finish
from bicameral.ui.memory.browser.filters import BETWEEN, Filters, MemoryView
from bicameral.ui.memory.browser.memory_list import AHEAD
from bicameral.ui.memory.facts_words import fact_line
from bicameral.ui.memory.pane import TABS, MemoryPane
from bicameral.ui.translate import install_language
from bicameral.ui.widgets.diff_view import DiffView
from bicameral.ui.widgets.two_line import ENTRY_ROLE
from tests.support.fakes import QuickProfile
from tests.support.many_memories import fill
from tests.support.provider import LoopbackProvider
from tests.support.talk import say

Key, CONTROL = Qt.Key, Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def profile(tmp_path, clock):
    with QuickProfile(tmp_path / "quick", clock) as profile:
        yield profile


@pytest.fixture
def pane(qtbot, context):
    pane = MemoryPane(context)
    pane.addActions([command.action for command in context.commands])
    context.navigation_requested.connect(
        lambda key, kind, target: pane.reveal(kind, target) if key == "memory" else None
    )
    qtbot.addWidget(pane)
    pane.resize(950, 680)
    with qtbot.waitActive(pane, timeout=30_000):
        pane.show()
        pane.activateWindow()
    return pane


@pytest.fixture
def browser(pane):
    return pane.show_tab("memories")


@pytest.fixture
def add(profile, context, clock, browser, settle):
    """Stores the texts so that the list shows them in this order, with the first selected."""

    def store(*texts, **fields):
        memories = []
        for text in reversed(texts):
            clock.advance(minutes=1)
            memories.insert(0, profile.intake.remember(text, **fields))
        context.notify_changed()
        settle()
        browser.list.select_row(0)
        browser.list.setFocus()
        settle()
        return memories

    return store


@pytest.fixture
def press(qtbot, settle):
    def key(*key_and_modifier):
        qtbot.keyClick(QApplication.focusWidget(), *key_and_modifier)
        settle()

    return key


def shown(browser):
    return [browser.list.memory_at(n).text for n in range(len(browser.list.listing))]


def words_on(widget):
    """Every text that the widget holds, in view or not."""
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    texts = []
    for child in widget.findChildren(QWidget):
        if isinstance(child, QLabel | QLineEdit | QPushButton):
            texts.append(child.text())
        elif isinstance(child, QComboBox):
            texts += map(child.itemText, range(child.count()))
        elif hasattr(child, "toPlainText"):
            texts.append(child.toPlainText())
    return "\n".join(texts)


def click(widget, text):
    buttons = widget.findChildren(QPushButton)
    next(button for button in buttons if button.text() == text and button.isVisible()).click()


def choose(choice, value):
    choice.set_value(value)
    choice.activated.emit(choice.currentIndex())


def test_a_memory_whose_fact_was_retired_says_so(browser, add, press):
    add("I moved to York.", "I live in Leeds.")
    assert browser.detail.outdated.isHidden()
    press(Key.Key_Down)
    assert "No longer true" in browser.detail.outdated.text()


def test_adding_says_where_it_went_and_keeps_refused_text(
    context, pane, browser, on_dialog, settle
):
    toasts = []
    context.toast_requested.connect(lambda text, undo: toasts.append(text))

    def write(dialog):
        dialog.box.setPlainText("x" * 20_001)
        dialog.confirm()
        settle()
        assert "split it" in dialog.problem.text()
        assert len(dialog.box.toPlainText()) == 20_001
        dialog.box.setPlainText("My secret is <b>tea</b>.")
        dialog.confirm()

    on_dialog(write)
    click(pane, "Add a memory")
    settle()
    assert "Spicy" in toasts[-1]
    assert browser.detail.memory.by_hand
    assert browser.detail.editor.box.toPlainText() == "My secret is <b>tea</b>."


def test_edit_undo_and_redo_from_the_keyboard(qtbot, browser, add, press):
    add("My sister is called Mina.")
    press(Key.Key_E)
    press(Key.Key_A, CONTROL)
    qtbot.keyClicks(QApplication.focusWidget(), "My sister is called Hana.")
    press(Key.Key_Return, CONTROL)
    assert shown(browser) == ["My sister is called Hana."]
    assert not browser.detail.editor.drafts
    (fact,) = browser.detail.dossier.facts
    assert fact.value == "Hana"
    assert fact_line(fact) in words_on(browser.detail)
    diff = browser.detail.findChild(DiffView).toPlainText()
    assert "Mina" in diff
    assert "Hana" in diff
    press(Key.Key_Z, CONTROL)
    assert browser.detail.editor.box.toPlainText() == "My sister is called Mina."
    press(Key.Key_Z, CONTROL | Qt.KeyboardModifier.ShiftModifier)
    assert shown(browser) == ["My sister is called Hana."]


def test_a_sensitive_edit_offers_to_move_first(profile, browser, add, settle):
    (memory,) = add("I like tea.")
    browser.detail.editor.box.setPlainText("I like tea in secret.")
    browser.detail.editor.save()
    settle()
    assert profile.safe.memories.get(memory.id).text == "I like tea."
    click(QApplication.activeModalWidget(), "Move to Spicy and save")
    settle()
    assert profile.safe.memories.get(memory.id) is None
    assert browser.detail.side.hemisphere == Hemisphere.SPICY
    assert shown(browser) == ["I like tea in secret."]
    assert not browser.detail.editor.drafts


def test_an_unsaved_edit_outlasts_other_selections(pane, browser, add, press, on_dialog):
    add("First.", "Second.")
    browser.detail.editor.box.setPlainText("First, reworded.")
    press(Key.Key_Down)
    assert browser.detail.editor.box.toPlainText() == "Second."
    press(Key.Key_Up)
    assert browser.detail.editor.box.toPlainText() == "First, reworded."
    on_dialog(lambda dialog: dialog.reject())
    assert not pane.can_close()
    browser.detail.editor.discard()
    assert pane.can_close()


def test_undo_asks_before_overwriting_a_later_change(
    profile, pane, browser, add, settle, on_dialog
):
    (memory,) = add("I like tea.")
    choose(browser.detail.labels.importance, 9)
    settle()
    assert "(5 → 9)" in words_on(browser.detail)
    finish(profile.bulk_editor.set_importance([memory.id], "elsewhere", 2))
    for answer, importance in (("reject", 2), ("accept", 5)):
        on_dialog(lambda dialog, answer=answer: getattr(dialog, answer)())
        pane.history.undo()
        settle()
        assert browser.detail.memory.importance == importance


def test_many_are_labelled_trashed_restored_and_erased(profile, browser, add, press, settle):
    add("One tea.", "Two secret cakes.", "Three jams.")
    press(Key.Key_Down, Qt.KeyboardModifier.ShiftModifier)
    assert browser.many.sides.text() == "1 in Safe and 1 in Spicy"
    choose(browser.many.labels.category, "travel")
    press(Key.Key_P)
    rows = [browser.list.memory_at(n) for n in range(3)]
    assert [m.pinned and m.category == "travel" for m in rows] == [True, True, False]
    press(Key.Key_Delete)
    assert shown(browser) == [browser.detail.memory.text] == ["Three jams."]
    browser.show_view(MemoryView.TRASH)
    settle()
    assert browser.filters.view.currentText() == "Trash (2)"
    click(browser.detail, "Restore")
    settle()
    assert shown(browser) == ["Two secret cakes."]
    click(browser.notices, "Erase these…")
    settle()
    click(QApplication.activeModalWidget(), "Erase")
    settle()
    assert (profile.safe.memories.count(), profile.spicy.memories.count("trashed")) == (2, 0)
    assert "cakes" not in words_on(browser)


def test_a_step_that_changed_nothing_is_not_one_to_undo(pane, browser, add, settle):
    add("I like tea.")
    browser.can.trash.trigger()
    browser.can.trash.trigger()
    pane.history.undo()
    settle()
    assert shown(browser) == ["I like tea."]
    assert not pane.history.undoable


def test_tab_goes_from_the_search_through_the_list_to_the_text(browser, add, press):
    add("I like tea.")
    browser.focus_search()
    visited = []
    while not browser.detail.editor.box.hasFocus() and len(visited) < 20:
        press(Key.Key_Tab)
        visited.append(QApplication.focusWidget())
    assert visited[0] is browser.filters.mode
    assert browser.list in visited
    assert visited[-1] is browser.detail.editor.box


def test_filters_narrow_the_list_and_clear(browser, add, clock, settle):
    add("I had a paper round.", at=clock.now() - timedelta(days=40))
    add("A secret plan.", "I like tea.")
    filters = browser.filters
    for choice, value, expected in (
        (filters.date, 7, ["A secret plan.", "I like tea."]),
        (filters.hemisphere, Hemisphere.SAFE, ["I like tea."]),
        (filters.date, BETWEEN, ["I like tea."]),
        (filters.importance, (8, 10), []),
    ):
        choose(choice, value)
        settle()
        assert shown(browser) == expected
    assert filters.toggle.text() == "Filters (3)"
    click(browser.notices.empty, "Clear filters")
    settle()
    assert len(shown(browser)) == 3


def test_merge_then_split(context, browser, add, press, settle, on_dialog):
    parts = add("I like tea.", "I own a kayak.")
    press(Key.Key_A, CONTROL)
    on_dialog(lambda dialog: dialog.confirm())
    press(Key.Key_M)
    assert shown(browser) == ["I own a kayak.\nI like tea."]
    context.show_memory(parts[0].id)
    settle()
    assert browser.detail.state.text() == "Merged"
    assert browser.detail.dossier.holder.text == shown(browser)[0]
    context.show_memory(browser.detail.dossier.holder.id)
    settle()
    on_dialog(lambda dialog: dialog.confirm())
    browser.can.split.trigger()
    settle()
    assert sorted(shown(browser)) == ["I like tea.", "I own a kayak."]


def test_the_inbox_accepts_and_discards(profile, browser, add, settle):
    waiting = {"status": "inbox", "author": "client:Editor", "hemisphere": Hemisphere.SPICY}
    good, bad = add("Prefers tabs.", "Prefers spaces.", **waiting)
    assert shown(browser) == []
    click(browser.notices, "Show")
    settle()
    assert "another assistant, Editor" in browser.detail.author.text()
    for verb in ("Accept", "Discard"):
        click(browser.detail, verb)
        settle()
    assert [profile.intake.find(m.id).status for m in (good, bad)] == ["active", "trashed"]


def test_a_review_resumes_at_the_next_unreviewed(qtbot, browser, add, press, settle):
    add("One.", "Two.", "Three.", "Four.")
    click(browser, "Review one by one")
    settle()
    qtbot.keyClick(browser.list, Key.Key_Return)
    press(Key.Key_Return)
    for view in (MemoryView.ALL, MemoryView.UNREVIEWED):
        browser.show_view(view)
        settle()
    assert browser.detail.memory.text == "Three."
    press(Key.Key_Delete)
    press(Key.Key_Return)
    assert browser.notices.empty.title.text() == "All reviewed"


def test_receipt_recalls_and_departures(profile, context, browser, settle):
    with LoopbackProvider() as server:
        server.install(profile.providers)
        turn = say(profile, "My sister is called Mina. Any gift ideas?", "gifts")
        say(profile, "What is my sister called?", "later")
    jumps = []
    context.navigation_requested.connect(lambda *where: jumps.append(where))
    context.notify_changed()
    settle()
    assert "Any gift ideas?" in words_on(browser.detail)
    assert browser.detail.recalled.text() == "Recalled once"
    assert browser.detail.verdict.text().startswith("This left 2 times")
    click(browser.detail, "Open the conversation")
    assert jumps == [("chat", "conversation", "gifts"), ("chat", "turn", turn.id)]


def test_a_long_list_is_read_only_where_it_is_seen(profile, context, browser, add, press, settle):
    fill(profile.safe, 1500)
    add("The newest.")
    assert browser.list.memory_at(750) is None
    press(Key.Key_End)
    assert browser.list.memory_at(1500) == browser.detail.memory
    assert browser.list.memory_at(1500 - 3 * AHEAD) is None
    press(Key.Key_PageUp)
    press(Key.Key_PageUp)
    selected, top = browser.detail.memory, browser.list.rows_in_view()[0]
    profile.intake.remember("Newer still.")
    context.notify_changed()
    settle()
    assert (browser.detail.memory, browser.list.rows_in_view()[0]) == (selected, top + 1)


def test_showing_a_memory_clears_whatever_hides_it(profile, context, pane, browser, add, settle):
    tea, _, jam = add("I like tea.", "I own a kayak.", "I made jam.")
    profile.intake.trash([jam.id])
    browser.filters.search.setText("kayak")
    choose(browser.filters.mode, False)
    settle()
    assert shown(browser) == ["I own a kayak."]
    for memory, view in ((tea, MemoryView.ALL), (jam, MemoryView.TRASH)):
        pane.show_tab("sheet")
        context.show_memory(memory.id)
        settle()
        assert browser.isVisible()
        assert (browser.detail.memory.id, browser.filters.view.value()) == (memory.id, view)


def test_try_a_question_as_either_turn_changes_nothing(profile, pane, add, settle):
    add("My kayak is green.", "My secret kayak is in the barn.", "I made jam.")
    tab, versions = pane.show_tab("question"), [store.db.version() for store in profile.stores]
    tab.question.setText("Where is my kayak?")
    for turn, count in ((Hemisphere.SAFE, 1), (Hemisphere.SPICY, 2)):
        choose(tab.turn, turn)
        settle()
        assert sum(not entry.dimmed for entry in tab.list.entries) == count
    assert tab.list.entries[-1].caption == "Not close enough to the message."
    figures = [label.text().split() for label in tab.card.figures.values()]
    added = sum(float(number) for sign, number in figures if sign == "+")
    factor = math.prod(float(number) for sign, number in figures if sign == "×")
    assert added * factor == pytest.approx(float(tab.card.total.text()), abs=0.05)
    assert [store.db.version() for store in profile.stores] == versions


def test_the_curtain_hides_everything_spicy_at_once(profile, context, pane, browser, add, settle):
    add("I like tea.")
    add("A quolloth waits.", status="inbox", author="client:Quolloth", hemisphere=Hemisphere.SPICY)
    (secret,) = add("My secret quolloth.", category="quolloths")
    browser.can.pin.trigger()
    browser.detail.editor.box.setPlainText("My secret quolloth, reworded.")
    for key in TABS:
        pane.show_tab(key)
    pane.tab("question").question.setText("quolloth")
    choose(pane.tab("question").turn, Hemisphere.SPICY)
    settle()
    context.set_curtain(True)
    assert "quolloth" not in words_on(pane).lower()
    context.show_memory(secret.id)
    settle()
    assert "quolloth" not in words_on(pane).lower()
    assert (shown(browser), browser.notices.count.text()) == (["I like tea."], "1 memory")
    assert "Inbox (1)" not in words_on(pane)
    assert not pane.undo_button.isEnabled()
    context.set_curtain(False)
    context.show_memory(secret.id)
    settle()
    assert browser.detail.editor.box.toPlainText() == "My secret quolloth, reworded."
    assert pane.undo_button.isEnabled()
    browser.detail.editor.discard()


def test_what_has_left_is_marked_and_can_be_filtered(profile, context, browser, add, settle):
    told, _ = add("My ferret is called Gimblet.", "I row on Sundays.")
    profile.ledger.record_local("mcp", "client", told.text, [told.as_carried()])
    context.notify_changed()
    settle()
    captions = [browser.list.model().index(row).data(ENTRY_ROLE).caption for row in (0, 1)]
    assert ["Has left" in caption for caption in captions] == [True, False]
    for left, expected in ((True, [told.text]), (False, ["I row on Sundays."])):
        choose(browser.filters.left, left)
        settle()
        assert shown(browser) == expected


def test_a_request_made_while_marks_are_read_is_marked(profile, browser, add, settle, until):
    (told,) = add("I keep bees in Ghent.", hemisphere=Hemisphere.SAFE)
    release, answers = threading.Event(), [frozenset([told.id]), frozenset()]
    profile.auditor.memories_that_left = lambda: (answers.pop(), release.wait(60))[0]
    browser.refresh()
    until(lambda: len(answers) == 1)
    browser.refresh()
    release.set()
    settle()
    assert "Has left" in browser.list.model().index(0, 0).data(ENTRY_ROLE).caption


def test_korean_filters_wrap_rather_than_cut_their_text(qtbot, context):
    install_language("ko")
    qtbot.addWidget(filters := Filters(context))
    filters.setFixedWidth(750)
    filters.toggle.setChecked(True)
    filters.hemisphere.set_value(Hemisphere.SPICY)
    filters.show()
    for box in filters.findChildren(QComboBox):
        assert box.fontMetrics().horizontalAdvance(box.currentText()) + 36 <= box.width()
        assert box.parentWidget().rect().contains(box.geometry())
