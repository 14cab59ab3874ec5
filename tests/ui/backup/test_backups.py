"""Backing up, restoring and the doctor in the real window, and the command line beside it."""

import shutil

import pytest
from PySide6.QtWidgets import QApplication

from bicameral.base.hemisphere import Hemisphere
from bicameral.base.settings import Settings
from bicameral.ui import preferences
from bicameral.ui.backup.doctor_page import DoctorPage
from bicameral.ui.backup.page import BackupPage
from bicameral.ui.backup.restore_dialog import RestoreDialog
from bicameral.ui.settings.security_page import SecurityPage
from bicameral.ui.startup.unlock import UnlockScreen
from bicameral.ui.wizard.wizard import Wizard
from tests.conftest import PASSPHRASE
from tests.support.fakes import QuickProfile
from tests.support.talk import command
from tests.transfer.backup.steps import all_texts, back_up, flip

TEXT = "I live in Porto."


@pytest.fixture
def backup(folder, clock):
    with QuickProfile(folder, clock) as profile:
        profile.intake.remember(TEXT, hemisphere=Hemisphere.SAFE)
        Settings(folder).set(preferences.WELCOMED, True)
        return back_up(profile)


@pytest.fixture
def window(backup, launch, until):
    window = launch(PASSPHRASE)
    until(lambda: window.workspace)
    return window


def page(window, key, kind):
    window.context.show_settings(key)
    return window.findChild(kind)


def said():
    box = QApplication.activeModalWidget()
    return box.label.text() if hasattr(box, "label") else ""


@pytest.mark.parametrize("start", [Wizard, UnlockScreen])
def test_a_new_machine_or_a_ruined_profile_is_restored(backup, folder, launch, until, start):
    if start is Wizard:
        shutil.rmtree(folder)
    else:
        (folder / "spicy.db").write_bytes(b"")
    window = launch(None if start is Wizard else PASSPHRASE)
    until(lambda: (screen := window.findChild(start)) and screen.restore_button.isVisible())
    window.findChild(start).restore_button.click()
    dialog = window.findChild(RestoreDialog)
    dialog.choose(backup)
    until(dialog.secret.isVisible)
    dialog.secret.setText("wrong")
    dialog.action_button.click()
    until(lambda: "does not open this backup" in dialog.problem.text())
    dialog.secret.setText(PASSPHRASE)
    dialog.action_button.click()
    until(lambda: window.workspace and "Local only is on" in said())
    assert all_texts(window.context.profile) == [TEXT]
    until(window.workspace.notices.backups.blind.isVisible)


def test_back_up_and_restore_from_settings(window, until, tmp_path):
    backups = page(window, "backups", BackupPage)
    backups.back_up_to(tmp_path / "second")
    until(lambda: len(backups.list.entries) == 2)
    window.context.profile.intake.remember("I bought a kayak.", hemisphere=Hemisphere.SAFE)
    backups.list.select(str(tmp_path / "second"))
    backups.restore_button.click()
    dialog = window.findChild(RestoreDialog)
    until(dialog.action_button.isEnabled)
    assert not dialog.secret.isVisible()
    dialog.action_button.click()
    until(lambda: window.workspace and "restore that file to go back" in said())
    assert all_texts(window.context.profile) == [TEXT]


def test_a_failed_restore_opens_the_profile_again(window, backup, until):
    flip(backup, -1)
    before = window.context
    window.offer_restore(backup)
    dialog = window.findChild(RestoreDialog)
    until(dialog.action_button.isEnabled)
    dialog.action_button.click()
    until(lambda: window.workspace and window.context is not before)
    assert "damaged or incomplete" in said() and all_texts(window.context.profile) == [TEXT]


def test_automatic_backups_older_secrets_and_the_doctor(window, until):
    profile = window.context.profile
    window.workspace.notices.backups.timer.start(0)
    until(lambda: len(profile.backups.all()) == 2)
    profile.vault.set_passphrase("a new one")
    older = page(window, "security", SecurityPage).older
    until(older.isVisible)
    assert ["old passphrase" in entry.caption for entry in older.list.entries] == [True, True]

    profile.safe.db.execute("DELETE FROM memory_vectors")
    doctor = page(window, "doctor", DoctorPage)
    doctor.check_button.click()
    until(lambda: "wrong" in doctor.verdict.text() and doctor.repair_button.isEnabled())
    doctor.repair_button.click()
    until(lambda: "Nothing is broken" in doctor.verdict.text())


def test_the_window_and_the_command_line_see_each_others_writes(window, folder, until, tmp_path):
    def run(*arguments):
        return command(folder, *arguments, "--json", models=tmp_path / "no-models").records

    window.context.navigate("memory", "tab", "memories")
    listed = window.workspace.pane("memory").browser.list.model()
    until(lambda: listed.rowCount() == 1)
    assert run("remember", "I bought a kayak.", "--private")
    until(lambda: listed.rowCount() == 2)
    window.context.profile.intake.remember("I play the oboe.", hemisphere=Hemisphere.SAFE)
    assert "I play the oboe." in [memory["text"] for memory in run("memories")]
