"""Shows the recovery code until the user says that it is saved."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QApplication, QCheckBox, QFileDialog, QWidget

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.base.paths import write_atomically
from bicameral.ui import theme
from bicameral.ui.context import WindowContext
from bicameral.ui.widgets.buttons import Button
from bicameral.ui.widgets.dialogs import MessageBox
from bicameral.ui.widgets.labels import PlainLabel
from bicameral.ui.widgets.layouts import STRETCH, Card, column, row

NOT_SAVED = Phrase(
    "window.code_not_saved", "The code could not be saved to {path}: {cause}. Choose another place."
)


def recovery_explanation() -> str:
    return QCoreApplication.translate(
        "Recovery",
        "This code opens your profile and its backups if the key or the passphrase is lost. "
        "Nobody can reset it for you. Keep it away from this computer: on paper, "
        "or in a password manager.",
    )


class RecoveryCode(QWidget):
    def __init__(self, context: WindowContext) -> None:
        super().__init__()
        self._context = context
        self.code = PlainLabel(role="heading", wrap=True, selectable=True)
        self.code.setAlignment(Qt.AlignmentFlag.AlignCenter)
        theme.style(self.code, mono=True)
        self.copy_button = Button(self.tr("Copy"), self._copy, icon="content-copy")
        self.file_button = Button(self.tr("Save to a file…"), self._save, icon="tray-arrow-down")
        self.saved = QCheckBox(self.tr("I have saved the code. Do not show it again."))
        card = Card(self.code, row(STRETCH, self.copy_button, self.file_button, STRETCH))
        card.body.setSpacing(theme.MARGIN)
        self.setLayout(column(card, self.saved, spacing=theme.MARGIN))
        self.setEnabled(False)
        vault = context.profile.vault
        context.runner.run(self, lambda: vault.unconfirmed_recovery_code, self._show)

    def confirm_if_saved(self, then: Callable[[], object]) -> None:
        if not self.saved.isChecked():
            then()
            return

        def confirmed(_: None) -> None:
            self._context.notify_settings_changed()
            then()

        self._context.runner.run(self, self._context.profile.vault.confirm_recovery_code, confirmed)

    def _show(self, code: str | None) -> None:
        self.code.setText(code or self.tr("Already saved"))
        self.saved.setChecked(code is None)
        self.setEnabled(code is not None)

    def _copy(self) -> None:
        QApplication.clipboard().setText(self.code.text())
        self.copy_button.setText(self.tr("Copied"))

    def _save(self) -> None:
        suggestion = str(Path.home() / "bicameral-recovery-code.txt")
        name, _ = QFileDialog.getSaveFileName(self, self.tr("Save the recovery code"), suggestion)
        if name:
            title = self.tr("Bicameral recovery code")
            text = f"{title}\n\n{self.code.text()}\n"
            self._context.runner.run(
                self,
                lambda: _write(Path(name), text),
                lambda _: self.file_button.setText(self.tr("Saved")),
            )


def _write(path: Path, text: str) -> None:
    try:
        write_atomically(path, text.encode())
    except OSError as error:
        raise UserError(NOT_SAVED(path=str(path), cause=str(error.strerror))) from error


class RecoveryDialog(MessageBox):
    def __init__(self, parent: QWidget, context: WindowContext) -> None:
        super().__init__(
            parent,
            QCoreApplication.translate("Recovery", "Your recovery code"),
            recovery_explanation(),
            QCoreApplication.translate("Recovery", "Done"),
        )
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(560)
        self.cancel_button.setText(self.tr("Later"))
        self.panel = RecoveryCode(context)
        self.body.addWidget(self.panel)
        self.action_button.setEnabled(False)
        self.panel.saved.toggled.connect(self.action_button.setEnabled)

    def confirm(self) -> None:
        self.panel.confirm_if_saved(self.accept)
