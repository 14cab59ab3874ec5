"""The junk and alike views, find and replace, facts by hand, and the pages of people."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLineEdit

from bicameral.base.errors import UserError
from bicameral.base.hemisphere import Hemisphere
from bicameral.base.progress import finish
from bicameral.ui.memory.browser.filters import MemoryView
from bicameral.ui.memory.replace_dialog import ReplaceDialog
from tests.dream.scenes import dream, kept_from_chat, said, texts
from tests.ui.memory.test_memory_browser import (
    CONTROL,
    Key,
    add,
    browser,
    pane,
    press,
    profile,
    shown,
)

__all__ = ["add", "browser", "pane", "press", "profile"]  # fixtures


def statements(store):
    return sorted(fact.statement() for fact in store.facts.all())


def test_the_views_list_what_the_dream_proposed(profile, browser, press, settle):
    junk = ["Write a limerick about a lighthouse.", "ok thanks, that helps"]
    alike = ["I live in Ghent.", "I live in Ghent with my brother."]
    kept_from_chat(profile, alike[0], *junk, "I own a kayak.", alike[1])
    dream(profile)
    browser.show_view(MemoryView.ALIKE)
    settle()
    assert shown(browser) == alike
    browser.show_view(MemoryView.JUNK)
    settle()
    assert shown(browser) == junk
    press(Key.Key_R)
    press(Key.Key_J)
    assert (shown(browser), texts(profile.safe, "archived")) == ([], junk[1:])


def test_a_saved_edit_moves_to_the_next_row(qtbot, browser, add, press):
    add("First.", "Second.", "Third.")
    press(Key.Key_E)
    qtbot.keyClicks(QApplication.focusWidget(), "!")
    press(Key.Key_Return, CONTROL)
    assert browser.detail.memory.text == "Second."
    press(Key.Key_Delete)
    press(Key.Key_Z, CONTROL)
    assert (browser.detail.memory.text, len(shown(browser))) == ("Third.", 3)


def test_replacing_takes_whole_words_and_is_one_step(profile):
    before = ["The rent is 500 euros.", "The car cost 5000 euros.", "월세는 500이야."]
    said(profile, *before)
    finish(
        profile.find_and_replace.apply(
            profile.find_and_replace.preview("500", "750", Hemisphere), "step"
        )
    )
    assert texts(profile.safe) == ["The rent is 750 euros.", before[1], "월세는 750이야."]
    profile.bulk_editor.replay("step", backward=True)
    assert texts(profile.safe) == before
    with pytest.raises(UserError, match="words to find"):
        profile.find_and_replace.preview(" ", "750", Hemisphere)


def test_a_private_replacement_is_not_saved_in_safe_unasked(profile, context, browser, settle):
    said(profile, "I like tea.")
    said(profile, "I hide tea.", hemisphere="spicy")
    dialog = ReplaceDialog(context, browser, "", "", old="tea")
    dialog.new.setText("secret tea")
    for _ in range(2):
        dialog.confirm()
        settle()
    assert (texts(profile.safe), texts(profile.spicy)) == (["I like tea."], ["I hide secret tea."])


def test_a_fact_is_added_routed_and_given_to_someone_else(profile):
    editor = profile.fact_editor
    editor.add("", "plays", "chess")
    editor.add("Mina", "likes", "secret gardens")
    assert statements(profile.spicy) == ["Mina likes secret gardens"]
    (fact,) = profile.safe.facts.all()
    moved = editor.change_subject(fact, "Owen")
    assert statements(profile.safe) == ["Owen plays chess"]
    profile.intake.undo(moved.batch)
    assert statements(profile.safe) == ["The user plays chess"]


def test_a_page_gathers_someone_and_splits_namesakes(profile, pane, settle, on_dialog):
    said(profile, "My sister is called Mina.", "Mina lives in Porto.", "My dog is called Pepper.")
    tab = pane.show_tab("people")
    settle()
    listed = [(entry.title, entry.caption) for entry in tab.list.entries]
    assert listed == [("Mina", "Person"), ("Pepper", "Pet"), ("Porto", "Place")]
    assert (len(tab.page.facts), len(tab.page.timeline)) == (2, 2)

    def tick_the_second(dialog):
        dialog.findChildren(QLineEdit)[1].setText("Mina Okoro")
        dialog.confirm()
        settle()
        dialog.rows.item(1).setCheckState(Qt.CheckState.Checked)
        dialog.confirm()

    on_dialog(tick_the_second)
    tab.split_button.click()
    settle()
    assert [entry.title for entry in tab.list.entries][:2] == ["Mina", "Mina Okoro"]
    assert "Mina Okoro lives in Porto" in statements(profile.safe)
