import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QLabel, QLineEdit

from bicameral.base.hemisphere import Hemisphere
from bicameral.memory.sheet import LinePlace
from bicameral.ui.memory.facts.facts_tab import FactsTab
from bicameral.ui.memory.facts.review_tab import ReviewTab
from bicameral.ui.memory.sheet_tab import SheetTab
from bicameral.ui.widgets.two_line import EntryList
from tests.intake.telling import fact_with, statuses, tell
from tests.support.fakes import QuickProfile


@pytest.fixture
def profile(tmp_path, clock):
    with QuickProfile(tmp_path / "profile", clock) as profile:
        yield profile


@pytest.fixture
def show(qtbot, context, settle):
    def show_tab(tab_class):
        tab = tab_class(context)
        qtbot.addWidget(tab)
        tab.resize(900, 600)
        tab.show()
        settle()
        return tab

    return show_tab


def visible_text(tab):
    texts = [
        w.text()
        for kind in (QLabel, QAbstractButton)
        for w in tab.findChildren(kind)
        if w.isVisible()
    ]
    lists = tab.findChildren(EntryList)
    return " ".join(texts + [entry.title for shown in lists for entry in shown.entries])


def typing(text):
    def answer(dialog):
        dialog.findChild(QLineEdit).setText(text)
        dialog.accept()

    return answer


def test_a_fact_is_edited_retired_and_the_retirement_undone(
    profile, context, show, settle, on_dialog
):
    tell(profile, "I live in Porto.")
    undos = []
    context.toast_requested.connect(lambda _, undo: undos.append(undo))
    tab = show(FactsTab)
    on_dialog(typing("Braga"))
    tab.detail.edit_button.click()
    settle()
    assert [entry.title for entry in tab.list.entries] == ["Lives in: Braga"]
    tab.detail.retire_button.click()
    settle()
    assert "No facts yet" in visible_text(tab)
    undos[-1]()
    settle()
    assert statuses(profile.safe) == {"Porto": "retired", "Braga": "current"}


def test_the_graph_walks_from_the_user_to_a_sisters_town(profile, show, settle):
    tell(profile, "My sister Mina lives in Perth.", "I play the cello.")
    tab = show(FactsTab)
    graph = tab.detail.graph
    for centre, step in (("You", "Mina"), ("Mina", "Perth")):
        assert graph.centre == centre
        next(button for button in graph.buttons if button.text() == step).click()
        settle()
    assert (graph.centre, tab.detail.value.text()) == ("Perth", "Perth")


def test_people_are_merged_in_a_dialog(profile, show, settle, on_dialog):
    tell(profile, "Robert lives in Leeds.", "Bobby moved to York.")
    tab = show(FactsTab)

    def choose(dialog):
        dialog.alias.setCurrentText("Bobby")
        dialog.kept.setCurrentText("Robert")
        dialog.accept()

    on_dialog(choose)
    tab.merge_button.click()
    settle()
    assert [entry.title for entry in tab.list.entries] == ["Robert · lives in: York"]


def test_review_retires_a_shadowed_fact_in_safe_too(profile, show, settle):
    tell(profile, "I work at Acme.")
    tell(profile, "I got fired.", private=True)
    tab = show(ReviewTab)
    assert tab.buttons[0].text() == "Retire in safe too"
    tab.buttons[0].click()
    settle()
    assert fact_with(profile.safe, "Acme").status == "retired"
    assert "Nothing to review" in visible_text(tab)


def test_the_sheet_has_a_meter_and_routes_what_is_typed(profile, qtbot, show, settle):
    tab = show(SheetTab)
    card = tab.cards[Hemisphere.SAFE]
    for rule in ("Be brief", "Keep my secret"):
        card.field.setText(rule)
        qtbot.keyClick(card.field, Qt.Key.Key_Return)
        settle()
    assert card.usage.text() == "11 of 2,000 characters"
    assert profile.spicy.sheet.text() == "- Keep my secret"
    card.list.select(card.list.entries[0].key)
    card.move_button.click()
    settle()
    archived = [line.text for line in profile.safe.sheet.lines(LinePlace.ARCHIVE) if line.text]
    assert (card.meter.value(), archived) == (0, ["Be brief"])


@pytest.mark.parametrize("tab_class", [FactsTab, SheetTab, ReviewTab])
def test_the_curtain_hides_spicy_at_once(profile, context, qtbot, show, settle, tab_class):
    tell(profile, "I live in Porto.")
    tell(profile, "I moved to Zorbia. Never mention Zorbia.", private=True)
    tab = show(tab_class)
    qtbot.waitUntil(lambda: "Zorbia" in visible_text(tab), timeout=30_000)
    context.set_curtain(True)
    assert "Zorbia" not in visible_text(tab)
    settle()
    assert "Zorbia" not in visible_text(tab) and "Spicy" not in visible_text(tab)
