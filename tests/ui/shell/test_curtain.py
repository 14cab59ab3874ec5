"""The curtain over the whole window, with the demo's life and something spicy open everywhere."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractItemView, QApplication, QWidget

from bicameral import demo
from bicameral.base.hemisphere import Hemisphere
from bicameral.base.progress import finish
from bicameral.memory.wall_rules import RuleKind
from bicameral.ui.memory.pane import TABS
from bicameral.ui.shell.workspace import Workspace
from bicameral.ui.widgets.two_line import ENTRY_ROLE, EntryList
from tests.support.egress import chat_body, record

SECRETS = ("Teodor", "therapist", "thyro", "Dana", "Glorbnax")
TEXT_PROPERTIES = ("text", "plainText", "toolTip", "windowTitle", "accessibleName")


@pytest.fixture
def profile(reopen, tmp_path):
    profile = reopen(models=tmp_path / "none")
    finish(demo.live(profile))
    profile.fact_editor.add_rule("Never mention Glorbnax.", Hemisphere.SPICY)
    profile.router.rules.add(RuleKind.NAME, "Teodor")
    record(profile.ledger, chat_body("I paid Teodor back the first 600 pounds."))
    return profile


def secrets_in(root):
    """In any widget, row, tooltip or command, whether it is in view or not."""
    parts = [root, *root.findChildren(QWidget), *root.findChildren(QAction)]
    texts = [part.property(name) for part in parts for name in TEXT_PROPERTIES]
    for view in root.findChildren(QAbstractItemView):
        texts += cells_of(view.model(), view.rootIndex())
    everything = "\n".join(map(str, texts))
    return [secret for secret in SECRETS if secret in everything]


def cells_of(model, parent):
    for row in range(model.rowCount(parent)):
        index = model.index(row, 0, parent)
        roles = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole)
        yield from map(index.data, roles)
        yield getattr(index.data(ENTRY_ROLE), "caption", "")
        yield from cells_of(model, index)


def select_a_secret(pane, settle):
    for items in pane.findChildren(EntryList):
        for entry in items.entries:
            if items.isVisible() and any(secret in entry.title for secret in SECRETS):
                items.select(entry.key)
                settle()
                break


def test_nothing_spicy_is_left_in_any_pane_or_dialog(qtbot, context, profile, settle):
    qtbot.addWidget(workspace := Workspace(context))
    workspace.resize(1200, 800)
    workspace.show()
    debt = next(memory for memory in profile.spicy.memories.all() if "Teodor" in memory.text)
    places = [
        ("chat", "conversation", profile.conversations.all()[0].id),
        ("memory", "memory", debt.id),
        *(("memory", "tab", tab) for tab in TABS),
        ("dreams", "", ""),
        ("audit", "phrase", "Teodor"),
    ]

    def tour():
        for place in places:
            context.navigate(*place)
            qtbot.wait(5)
            settle()
            select_a_secret(workspace.pane(place[0]), settle)
        context.show_settings("privacy")
        settle()

    tour()
    assert all(secrets_in(pane) for pane in workspace.panes.values())
    assert secrets_in(QApplication.activeModalWidget())

    context.set_curtain(True)
    assert QApplication.activeModalWidget() is None
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)  # what was taken down
    assert secrets_in(workspace) == []

    places[-1] = ("audit", "", "")
    tour()
    assert secrets_in(workspace) == []
    QApplication.activeModalWidget().close()
