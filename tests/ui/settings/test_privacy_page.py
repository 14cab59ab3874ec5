"""The Privacy page of the settings."""

import pytest
from PySide6.QtCore import Qt

from bicameral.base.hemisphere import Hemisphere
from bicameral.memory.wall_rules import RuleKind
from bicameral.memory.withheld import WithheldFor
from bicameral.ui.privacy.held_back_dialog import HeldBackDialog
from bicameral.ui.privacy.taking_dialog import TakingDialog
from bicameral.ui.settings.privacy_page import PrivacyPage
from tests.support.fakes import QuickProfile


@pytest.fixture
def profile(tmp_path, clock):
    with QuickProfile(tmp_path / "quick", clock) as profile:
        yield profile


@pytest.fixture
def page(qtbot, context, settle):
    page = PrivacyPage(context)
    qtbot.addWidget(page)
    page.resize(700, 900)
    page.show()
    settle()
    return page


def titles(rules):
    return [entry.title for entry in rules.list.entries]


def test_a_new_name_offers_to_move_its_safe_memories(qtbot, page, profile, settle):
    moved, kept = (
        profile.intake.remember(text, hemisphere=Hemisphere.SAFE)
        for text in ("Minji likes tulips.", "The cafe closes at six.")
    )
    page.field.setText("민지")
    qtbot.keyClick(page.field, Qt.Key.Key_Return)
    settle()
    assert (titles(page.entries), page.field.text()) == (["민지"], "")
    assert "entry: 1." in page.found.text()

    page.found.review_button.click()
    for dialog in (HeldBackDialog, TakingDialog):
        page.findChild(dialog).action_button.click()
        settle()
    assert profile.spicy.memories.get(moved.id)
    assert [memory.id for memory in profile.safe.memories.all()] == [kept.id]
    assert page.found.isHidden()


def test_an_older_item_can_be_released(page, profile, context, settle):
    memory = profile.intake.remember("The cafe closes at six.", hemisphere=Hemisphere.SAFE)
    profile.safe.withheld.add([memory.id], WithheldFor.REVIEW)
    context.notify_changed()
    settle()
    page.older.review_button.click()
    page.findChild(HeldBackDialog).release_button.click()
    settle()
    assert not profile.safe.withheld.exist()
    assert page.older.isHidden()


def test_a_correction_is_listed_and_can_be_removed(page, profile, context, settle):
    rule = profile.router.learn("<b>the usual place</b>", private=True)
    context.notify_changed()
    settle()
    assert titles(page.corrections) == ["<b>the usual place</b>"]
    page.corrections.list.select(rule.id)
    page.corrections.remove_button.click()
    settle()
    assert profile.router.rules.all() == titles(page.corrections) == []


def test_the_curtain_hides_the_entries(page, profile, context, settle):
    profile.router.rules.add(RuleKind.WORD, "Heron")
    context.notify_changed()
    settle()
    context.set_curtain(True)
    assert titles(page.entries) == []
    assert not page.field.isVisible()
    context.set_curtain(False)
    settle()
    assert titles(page.entries) == ["Heron"]
