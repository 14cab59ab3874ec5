"""Panes, change notices, upkeep and settings over an open profile."""

import sys
import threading

import pytest
from PySide6.QtWidgets import QComboBox

from bicameral.base.errors import UserError
from bicameral.base.hemisphere import Hemisphere
from bicameral.base.messages import Phrase
from bicameral.models import child
from bicameral.ui import preferences
from bicameral.ui.settings.dialog import SettingsDialog
from bicameral.ui.settings.pages import PAGES
from bicameral.ui.settings.rows import SettingRow
from bicameral.ui.shell.panes import PANES
from bicameral.ui.shell.steps import STEP_MILLISECONDS
from bicameral.ui.shell.workspace import Workspace
from bicameral.ui.upkeep import Upkeep
from bicameral.ui.widgets.pane import Pane
from bicameral.ui.widgets.toast import Toast

NEVER_READY = [sys.executable, "-c", "import sys; sys.stdin.read()"]


class Recorder(Pane):
    def __init__(self, context):
        super().__init__(context)
        self.calls = []

    def refresh(self):
        self.calls.append("refresh")

    def conceal(self):
        self.calls.append("conceal")


@pytest.fixture
def pane(qtbot, context):
    pane = Recorder(context)
    qtbot.addWidget(pane)
    return pane


def test_a_hidden_pane_is_concealed_at_once_but_refreshed_only_when_shown(pane, context, settle):
    context.notify_changed()
    context.set_curtain(True)
    settle()
    assert pane.calls == ["conceal"]
    pane.show()
    settle()
    assert pane.calls == ["conceal", "refresh"]


def test_a_read_begun_before_the_curtain_fell_is_never_shown(pane, context, settle):
    release, shown = threading.Event(), []
    context.read(pane, release.wait, shown.append)
    context.set_curtain(True)
    release.set()
    settle()
    assert shown == []


def test_a_write_made_behind_the_windows_back_is_noticed(qtbot, context, settle):
    context.notify_changed()
    settle()
    context.start_watching()
    with qtbot.waitSignal(context.changed, timeout=60_000):
        context.profile.intake.remember("I keep bees", hemisphere=Hemisphere.SAFE)


def test_each_pane_is_built_on_its_first_visit(qtbot, context, settle):
    workspace = Workspace(context)
    qtbot.addWidget(workspace)
    workspace.show()
    assert workspace.panes == {}
    for spec in PANES:
        workspace.rail.buttons[spec.key].click()
        settle()
        assert workspace.panes[spec.key].isVisible()
    keys = [command.action.shortcut().toString() for command in context.commands]
    assert all(keys.count(key) == 1 for key in keys if key)


def test_upkeep_says_why_it_stopped_and_resumes_after_a_change(qtbot, context, monkeypatch):
    full = UserError(Phrase("test.full", "The disk is full.")())
    faults, pauses = [full], []

    def upkeep():
        if faults:
            raise faults.pop()

    monkeypatch.setattr(context.profile, "upkeep", upkeep)
    monkeypatch.setattr(Upkeep, "_warm", lambda self, stop: None)
    writer = Upkeep(context, context)
    writer.paused.connect(lambda error: pauses.append(error))
    writer.start()
    qtbot.waitUntil(lambda: pauses == [full], timeout=30_000)
    context.notify_changed()
    qtbot.waitUntil(lambda: pauses == [full, None], timeout=30_000)


@pytest.mark.parametrize("slow", ["embedder", "local_model"])
def test_closing_does_not_wait_for_a_model_to_load(context, until, monkeypatch, slow):
    profile = context.profile
    if slow == "local_model":
        monkeypatch.setattr(profile.embedder, "warm", lambda stop: None)
    monkeypatch.setattr(child, "child_command", lambda role: NEVER_READY)
    Upkeep(context, context).start()
    until(lambda: getattr(profile, slow).pid)
    assert context.close()
    assert bool(profile.local_model.pid) == (slow == "local_model")


def test_a_toast_undoes_once(pane):
    undone, toast = [], Toast(pane)
    toast.show_text("Deleted", lambda: undone.append(True))
    toast.undo_button.click()
    toast.undo_button.click()
    assert undone == [True]


def test_every_settings_page_opens_and_a_row_saves_its_value(qtbot, context, settle):
    dialog = SettingsDialog(None, context)
    qtbot.addWidget(dialog)
    for page in PAGES:
        dialog.show_page(page.key)
        settle()
    rows = {row.setting.key: row for row in dialog.findChildren(SettingRow)}
    assert all(row.explanation.text() for row in rows.values())
    rows[preferences.LANGUAGE.key].findChild(QComboBox).setCurrentText("한국어")
    settle()
    assert context.profile.settings.get(preferences.LANGUAGE) == "ko"


def test_starting_builds_every_pane_in_steps_and_keeps_the_one_chosen_meanwhile(qtbot, context):
    qtbot.addWidget(workspace := Workspace(context))
    workspace.show()
    workspace.start()
    assert workspace.panes == {}
    context.navigate("audit")
    qtbot.waitUntil(lambda: len(workspace.panes) == len(PANES), timeout=60_000)
    assert workspace.stack.currentWidget() is workspace.pane("audit")


def test_no_pane_is_built_once_the_profile_is_closing(qtbot, context):
    qtbot.addWidget(workspace := Workspace(context))
    workspace.start()
    context.stop()
    qtbot.wait(20 * STEP_MILLISECONDS)
    assert workspace.panes == {}
