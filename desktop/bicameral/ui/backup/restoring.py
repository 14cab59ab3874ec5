"""Restoring from the window, which shows the progress while no profile is open."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from bicameral.base.clock import Clock
from bicameral.base.progress import Work
from bicameral.profile import Profile
from bicameral.transfer.backup.restore import Restored, restore
from bicameral.transfer.backup.unlocking import BackupKeys, UnlockedBackup
from bicameral.ui.translate import say
from bicameral.ui.widgets.dialogs import MessageBox, inform
from bicameral.vault.vault import Vault


def restore_and_open(unlocked: UnlockedBackup) -> Work[tuple[Restored, Profile]]:
    restored = yield from restore(unlocked, Profile.of_copy, Clock())
    return restored, reopen(unlocked.folder, restored.access)


def reopen(folder: Path, access: BackupKeys) -> Profile:
    return Profile(Vault.reopen(folder, access.master, access.way))


def show_outcome(parent: QWidget, restored: Restored) -> MessageBox:
    title = QCoreApplication.translate("Restoring", "The backup is restored")
    return inform(parent, title, "\n\n".join(map(say, restored.notes())))
