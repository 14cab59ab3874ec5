"""The main window, from first run to lock, over real profiles."""

import pytest
from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QInputMethodEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QLineEdit

from bicameral.base.hemisphere import Hemisphere
from bicameral.base.messages import Phrase
from bicameral.base.progress import Progress
from bicameral.base.settings import Settings
from bicameral.ui import preferences, theme
from bicameral.ui.errors import BugDialog
from bicameral.ui.settings.dialog import SettingsDialog
from bicameral.ui.settings.security_page import RekeyDialog, SecurityPage
from bicameral.ui.shell.capture import CaptureDialog
from bicameral.ui.shell.manual import Manual
from bicameral.ui.shell.palette import CommandPalette
from bicameral.ui.shell.window import MainWindow
from bicameral.ui.startup.recovery import RecoveryDialog
from bicameral.ui.startup.single_instance import SingleInstance
from bicameral.ui.startup.unlock import UnlockScreen
from bicameral.ui.widgets.banner import Banner
from bicameral.ui.widgets.dialogs import MessageBox
from bicameral.vault import os_keyring
from bicameral.vault.vault import Vault

PASSPHRASE = "tide lantern 사과 orchard"


@pytest.fixture
def recovery_code(folder):
    vault = Vault.create(folder, PASSPHRASE)
    code = vault.unconfirmed_recovery_code
    vault.close()
    Settings(folder).set(preferences.WELCOMED, True)
    return code


@pytest.fixture
def window(launch, recovery_code, until):
    window = launch(PASSPHRASE)
    until(lambda: window.workspace and window.workspace.isVisible())
    return window


@pytest.fixture
def press(qtbot, until):
    def press(widget, keys):
        widget.activateWindow()
        until(widget.isActiveWindow)
        qtbot.keySequence(widget, QKeySequence(keys))

    return press


def unlock_with(window, typed, until):
    screen = window.findChild(UnlockScreen)
    until(lambda: screen.field.isVisible() and screen.isEnabled())
    screen.field.setText(typed)
    screen.button.click()
    return screen


def test_first_run_makes_a_profile_that_its_recovery_code_opens(launch, folder, until, monkeypatch):
    monkeypatch.setattr(os_keyring, "is_available", lambda: False)
    window = launch()
    until(lambda: not isinstance(window.centralWidget(), UnlockScreen))
    wizard = window.centralWidget()
    wizard.next_button.click()
    until(wizard.step.typed.isChecked)
    wizard.step.passphrase.first.setText(PASSPHRASE)
    wizard.step.passphrase.second.setText(PASSPHRASE[:-1])
    assert not wizard.next_button.isEnabled()
    wizard.step.passphrase.second.setText(PASSPHRASE)
    wizard.next_button.click()

    until(lambda: window.context and wizard.step.panel.isEnabled())
    recovery = wizard.step
    recovery.panel.saved.setChecked(True)
    code = recovery.panel.code.text()
    wizard.next_button.click()
    until(lambda: wizard.step is not recovery)
    wizard.next_button.click()  # past the models
    wizard.next_button.click()  # past the provider
    until(lambda: window.workspace and Settings(folder).get(preferences.WELCOMED))
    vault = window.context.profile.vault
    assert vault.accepts(code)
    assert vault.unconfirmed_recovery_code is None


def test_a_wrong_passphrase_is_explained_and_the_recovery_code_opens(launch, recovery_code, until):
    window = launch()
    screen = unlock_with(window, "not it", until)
    until(lambda: screen.findChild(Banner))
    assert "not this profile's passphrase" in screen.findChild(Banner).text()
    unlock_with(window, recovery_code.lower(), until)
    until(lambda: window.workspace and window.workspace.notices.recovered.isVisible())


def test_a_damaged_file_is_named_and_left_as_it_is(launch, folder, recovery_code, until):
    damaged = next(folder.glob("spicy*"))
    damaged.write_bytes(b"x" * 8192)
    screen = launch(PASSPHRASE).centralWidget()
    until(lambda: screen.findChild(Banner))
    assert damaged.name in screen.findChild(Banner).text()
    assert not screen.field.isVisible()
    assert damaged.read_bytes() == b"x" * 8192


def test_lock_closes_the_files_until_the_passphrase_is_typed_again(window, press, until):
    database, commands = window.context.profile.spicy.db, len(window.menus.available())
    press(window, "Ctrl+L")
    until(lambda: database.closed)
    assert window.context is None
    assert len(window.menus.available()) < commands
    screen = unlock_with(window, "", until)
    until(screen.isEnabled)
    assert window.workspace is None
    unlock_with(window, PASSPHRASE, until)
    until(lambda: window.workspace)


def test_the_banner_stays_until_the_recovery_code_is_confirmed(window, recovery_code, until):
    banner = window.workspace.notices.recovery
    until(banner.isVisible)
    dialog = RecoveryDialog(window, window.context)
    dialog.open()
    until(lambda: dialog.panel.code.text() == recovery_code)
    assert not dialog.action_button.isEnabled()
    dialog.panel.saved.click()
    dialog.action_button.click()
    until(banner.isHidden)


def test_the_curtain_works_from_a_dialog_and_outlasts_a_restart(window, launch, press, until):
    window.context.show_settings()
    dialog = window.findChild(SettingsDialog)
    press(dialog, "Ctrl+Shift+H")
    assert window.context.curtain
    assert not dialog.isVisible()
    window.resize(1000, 640)
    window.shut_down()
    again = launch(PASSPHRASE)
    until(lambda: again.workspace)
    assert again.context.curtain
    assert again.height() == 640


def test_the_palette_runs_the_command_that_was_typed(window, folder, press, qtbot, until):
    press(window, "Ctrl+K")
    field = window.findChild(CommandPalette).field
    qtbot.keyClicks(field, "text")
    qtbot.keyClick(field, Qt.Key.Key_Down)
    qtbot.keyClick(field, Qt.Key.Key_Return)
    until(lambda: Settings(folder).get(preferences.TEXT_SIZE) == 90)


def test_the_palette_opens_a_page_of_settings(window, press, qtbot, until):
    press(window, "Ctrl+K")
    field = window.findChild(CommandPalette).field
    qtbot.keyClicks(field, "privacy")
    qtbot.keyClick(field, Qt.Key.Key_Return)
    until(lambda: window.findChild(SettingsDialog))
    assert window.findChild(SettingsDialog).contents.currentItem().text() == "Privacy"


def test_quick_capture_keeps_a_draft_behind_the_curtain_and_then_stores_it(window, until):
    window.tray.menu.actions()[1].trigger()
    dialog = window.findChild(CaptureDialog)
    dialog.editor.setPlainText("My locker is by the north stairs")
    window.context.set_curtain(True)
    assert (dialog.isVisible(), dialog.editor.toPlainText()) == (False, "")
    window.context.set_curtain(False)
    dialog.present()
    dialog.private.setChecked(True)
    dialog.save_button.click()
    until(dialog.isHidden)
    profile = window.context.profile
    texts = {
        store.hemisphere: store.db.query("SELECT text FROM memories")
        for store in (profile.safe, profile.spicy)
    }
    assert texts == {Hemisphere.SAFE: [], Hemisphere.SPICY: [("My locker is by the north stairs",)]}


def compose(field, unfinished="", committed=""):
    event = QInputMethodEvent(unfinished, [])
    event.setCommitString(committed)
    QApplication.sendEvent(field, event)


def test_quick_capture_keeps_what_an_input_method_has_not_finished(window, press, until):
    press(window, "Ctrl+Shift+M")
    capture = window.findChild(CaptureDialog)
    until(capture.editor.hasFocus)
    capture.private.setChecked(True)
    compose(capture.editor, "こ", committed="ね")
    press(capture.editor, "Ctrl+Return")
    until(capture.isHidden)
    assert [memory.text for memory in window.context.profile.spicy.memories.all()] == ["ねこ"]


@pytest.mark.parametrize("commits_late", [False, True])
def test_enter_keeps_the_unfinished_syllable_in_any_field(window, press, until, commits_late):
    box, entered = MessageBox(window, "", "", ""), []
    box.body.addWidget(field := QLineEdit())
    field.returnPressed.connect(lambda: entered.append(field.text()))
    box.open()
    box.activateWindow()
    field.setFocus()
    until(field.hasFocus)
    for step in ("ㅂ", "바", "박"):
        compose(field, step)
    press(field, "Return")
    if commits_late:
        compose(field, committed="박")
    assert (entered, field.text()) == (["박"], "박")


def test_changing_the_passphrase_needs_the_current_one(window, until):
    window.context.show_settings("security")
    page = window.findChild(SecurityPage)
    until(page.isEnabled)
    page.passphrase_button.click()
    dialog = page.findChild(RekeyDialog)
    dialog.new.first.setText("a new passphrase")
    dialog.new.second.setText("a new passphrase")
    dialog.current.setText("a guess")
    dialog.action_button.click()
    until(dialog.problem.isVisible)
    dialog.current.setText(PASSPHRASE)
    dialog.action_button.click()
    until(page.outcome.isVisible)
    vault = window.context.profile.vault
    assert (vault.accepts("a new passphrase"), vault.accepts(PASSPHRASE)) == (True, False)


def test_a_setting_changed_by_another_process_applies_at_once(window, folder, until):
    Settings(folder).set(preferences.APPEARANCE, "dark")
    until(lambda: theme.current().dark)


def test_a_repeating_bug_opens_one_dialog_with_details_to_copy(window):
    for _ in range(3):
        window.context.report(ValueError("zorblitis"))
    (dialog,) = window.findChildren(BugDialog)
    dialog.copy_button.click()
    assert "ValueError" in QApplication.clipboard().text()
    assert "zorblitis" not in QApplication.clipboard().text()


def test_a_second_start_knocks_and_a_later_one_takes_over(folder, until):
    first, knocks = SingleInstance(folder), []
    assert first.claim()
    first.watch(lambda: knocks.append(True))
    second = SingleInstance(folder)
    assert not second.claim()
    until(lambda: knocks)
    first.release()
    assert second.claim()
    second.release()


def test_the_manual_finds_a_page_by_its_words(qtbot):
    manual = Manual(None)
    qtbot.addWidget(manual)
    assert manual.view.toPlainText().startswith("Getting started")
    manual.search.searched.emit("tray curtain palette")
    assert manual.contents.findItems("Getting started", Qt.MatchFlag.MatchExactly)
    manual.search.searched.emit("zorblitis")
    assert manual.contents.count() == 0


def test_the_manual_follows_links_to_headings_and_to_unlisted_pages(qtbot):
    qtbot.addWidget(manual := Manual(None))
    manual.show()
    manual.view.anchorClicked.emit(QUrl("audit.md#stop-move-or-erase"))
    assert manual.view.textCursor().block().text() == "Stop, move or erase"
    assert manual.view.verticalScrollBar().value() > 0
    manual.view.anchorClicked.emit(QUrl("contributing/architecture.md"))
    assert (manual.view.markdown[:14], manual.contents.currentRow()) == ("# Architecture", -1)
    manual.view.anchorClicked.emit(QUrl("../privacy.md#stand-ins"))
    assert manual.view.textCursor().block().text() == "Stand-ins"
    assert manual.contents.currentItem().text() == "Keeping things private"


def test_the_demo_is_prepared_first_labelled_and_cannot_be_locked(folder, until):
    def prepare(profile):
        yield Progress(Phrase("test.inventing", "Inventing a life")())
        profile.intake.remember("I keep bees", hemisphere=Hemisphere.SAFE)

    window = MainWindow(folder, demo=True)
    window.show()
    window.start(PASSPHRASE, prepare)
    until(lambda: window.workspace and window.workspace.notices.demo.isVisible())
    window.lock()
    stored = window.context.profile.safe.db.scalar("SELECT count(*) FROM memories")
    window.shut_down()
    assert (stored, window.windowTitle()) == (1, "Bicameral (demo)")
    window.deleteLater()
