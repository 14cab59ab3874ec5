"""The About you tab, and the browser's search of the archive."""

import pytest
from PySide6.QtCore import Qt

from bicameral.base.hemisphere import Hemisphere
from bicameral.ui.memory.pane import MemoryPane
from tests.intake.telling import tell
from tests.support.fakes import QuickProfile
from tests.support.talk import say


@pytest.fixture
def profile(tmp_path, clock):
    with QuickProfile(tmp_path / "profile", clock) as profile:
        yield profile


@pytest.fixture
def pane(qtbot, context):
    pane = MemoryPane(context)
    qtbot.addWidget(pane)
    pane.show()
    return pane


def test_it_opens_first_and_a_line_can_be_added_and_switched_off(profile, qtbot, pane, settle):
    tell(profile, "I live in Porto.")
    tell(profile, "I am vegan.", private=True)
    assert pane.tabs.tabText(pane.tabs.currentIndex()) == "About you"
    tab = pane.tab("about")
    tab.refresh()
    settle()
    safe, spicy = tab.cards.values()
    assert [entry.title for entry in spicy.list.entries] == ["I am vegan."]

    safe.off_button.click()
    qtbot.keyClicks(safe.field, "My flat is number 204")
    qtbot.keyClick(safe.field, Qt.Key.Key_Return)
    qtbot.waitUntil(lambda: len(safe.list.entries) == 2, timeout=30_000)
    settle()
    shown = {entry.title: entry.dimmed for entry in safe.list.entries}
    assert shown == {"I live in Porto.": True, "My flat is number 204": False}

    pane.context.set_curtain(True)
    assert not spicy.list.entries and tab.cards[Hemisphere.SPICY].isHidden()


def test_a_search_reaches_the_archive_and_a_hit_opens_its_turn(profile, context, qtbot, pane):
    profile.local_model.script.append("Marzipan is made of ground almonds and sugar.")
    turn = say(profile, "What is marzipan?")
    say(profile, "What is secret marzipan?", "other")
    browser, opened = pane.show_tab("memories"), []
    context.navigation_requested.connect(lambda *target: opened.append(target))
    browser.filters.search.setText("almonds")
    qtbot.waitUntil(lambda: bool(browser.archive.list.entries), timeout=30_000)
    assert [entry.caption for entry in browser.archive.list.entries] == ["The assistant said"]
    browser.archive.open_button.click()
    assert opened == [("chat", "conversation", "talk"), ("chat", "turn", turn.id)]

    browser.filters.search.setText("marzipan")
    qtbot.waitUntil(lambda: len(browser.archive.list.entries) == 3, timeout=30_000)
    context.set_curtain(True)
    assert not browser.archive.list.entries
