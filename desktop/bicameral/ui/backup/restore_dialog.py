"""Chooses a backup and finds its key. Nothing is changed until the dialog is accepted."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication, Qt, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from bicameral.base.errors import UserError
from bicameral.transfer.backup import archive
from bicameral.transfer.backup.shelf import OWN_FOLDER
from bicameral.transfer.backup.unlocking import (
    SECRET_NEEDED,
    WRONG_SECRET,
    UnlockedBackup,
    unlock_backup,
)
from bicameral.ui.backup.wording import file_filter
from bicameral.ui.tasks import Runner
from bicameral.ui.translate import format_moment, say
from bicameral.ui.widgets.banner import Banner
from bicameral.ui.widgets.buttons import Button
from bicameral.ui.widgets.dialogs import MessageBox
from bicameral.ui.widgets.labels import ElidedLabel, PlainLabel
from bicameral.ui.widgets.layouts import Card, column, row
from bicameral.ui.widgets.passphrase import SecretField
from bicameral.vault.vault import Vault


class RestoreDialog(MessageBox):
    unlocked = Signal(object)

    def __init__(self, parent: QWidget, folder: Path, runner: Runner, vault: Vault | None) -> None:
        super().__init__(
            parent,
            QCoreApplication.translate("RestoreDialog", "Restore a backup"),
            QCoreApplication.translate(
                "RestoreDialog",
                "Your memories and conversations go back to the day of the backup. If there is a "
                "profile here, it is kept as a copy, so you can go back.",
            ),
            QCoreApplication.translate("RestoreDialog", "Restore"),
        )
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._folder, self._runner, self._vault = folder, runner, vault
        self._path: Path | None = None
        self._warned = False
        self.name = ElidedLabel()
        self.name.setText(self.tr("No file chosen"))
        self.made = PlainLabel(role="caption")
        self.made.hide()
        self.choose_button = Button(self.tr("Choose a file…"), self._ask_which)
        about = column(self.name, self.made, spacing=2)
        chosen = row(about, self.choose_button)
        chosen.setStretchFactor(about, 1)
        self.secret = SecretField(self.tr("The backup's passphrase or recovery code"))
        self.current = SecretField(self.tr("The current profile's passphrase or recovery code"))
        self.problem = Banner(tone="danger")
        for widget in (Card(chosen), self.secret, self.current, self.problem):
            self.body.addWidget(widget)
        self.secret.hide()
        self.current.hide()
        self.action_button.setEnabled(False)
        self.choose_button.setFocus()

    def choose(self, path: Path) -> None:
        """Say when it was made, and ask for a secret only if one is needed."""

        def look() -> tuple[archive.BackupHeader, bool]:
            header = archive.read_header(path)
            try:
                unlock_backup(path, self._folder, (), self._vault)
            except UserError as error:
                if error.code != SECRET_NEEDED.code:
                    raise
                return header, True
            return header, False

        self._path, self._warned = path, False
        self.name.setText(path.name)
        self.problem.show_message("")
        for widget in (self.made, self.secret, self.current):
            widget.hide()
        self.action_button.setEnabled(False)
        self._runner.run(self, look, self._show_header, on_error=self._fail, latest="look")

    def confirm(self) -> None:
        path, secrets = self._path, (self.secret.text(), self.current.text())
        if path:
            self.action_button.setEnabled(False)
            self._runner.run(
                self,
                lambda: unlock_backup(path, self._folder, secrets, self._vault),
                self._go_on,
                on_error=self._fail,
                latest="look",
            )

    def _ask_which(self) -> None:
        own = self._folder / OWN_FOLDER
        start = str(own if own.is_dir() else Path.home())
        name, _ = QFileDialog.getOpenFileName(self, self.windowTitle(), start, file_filter())
        if name:
            self.choose(Path(name))

    def _show_header(self, found: tuple[archive.BackupHeader, bool]) -> None:
        header, needs_secret = found
        self.made.setText(self.tr("Made on {date}").format(date=format_moment(header.made_at)))
        self.made.show()
        self.secret.setVisible(needs_secret)
        self.action_button.setEnabled(True)
        (self.secret if needs_secret else self.action_button).setFocus()

    def _go_on(self, unlocked: UnlockedBackup) -> None:
        if not self.isVisible():
            return  # cancelled while the secret was being tried
        if unlocked.locked_out and (self.current.text() or not self._warned):
            self._warned = True
            warning = self.tr(
                "The current profile is still locked. Enter its secret, so that what you erased or "
                "made private since the backup stays so. If it is lost, leave this empty: the "
                "profile is set aside, and the restored one opens local-only."
            )
            self.problem.show_message(warning, "warning")
            self.action_button.setEnabled(True)
            self.current.show()
            self.current.setFocus()
            self.current.selectAll()
            return
        self.accept()
        self.unlocked.emit(unlocked)

    def _fail(self, error: Exception) -> None:
        if not isinstance(error, UserError):
            self._runner.failed.emit(error)
            return
        self.problem.show_message(say(error.message), "danger")
        if error.code in (SECRET_NEEDED.code, WRONG_SECRET.code):
            self.action_button.setEnabled(True)
            self.secret.show()
            self.secret.setFocus()
            self.secret.selectAll()
