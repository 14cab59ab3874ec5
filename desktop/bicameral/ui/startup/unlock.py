"""What the window shows while the profile is opening, locked, or cannot be opened."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from bicameral.base.errors import UserError
from bicameral.base.progress import Progress
from bicameral.ui import theme
from bicameral.ui.translate import say
from bicameral.ui.widgets.banner import Banner
from bicameral.ui.widgets.buttons import Button
from bicameral.ui.widgets.labels import Logo, PlainLabel
from bicameral.ui.widgets.layouts import STRETCH, boxed, clear, column, row
from bicameral.ui.widgets.progress_row import ProgressRow

PASSPHRASE_NEEDED = "vault.passphrase_needed"
ONLY_THE_CODE_OPENS = {
    "vault.wrong_recovery_code",
    "vault.key_missing",
    "vault.no_keyring",
    "vault.keyring_locked",
    "vault.keyring_failed",
}
TYPING_HELPS = {PASSPHRASE_NEEDED, "vault.wrong_passphrase", *ONLY_THE_CODE_OPENS}


class UnlockScreen(QWidget):
    submitted = Signal(str)  # empty to try the keyring
    restore_requested = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.title = PlainLabel("Bicameral", "title")
        self.hint = PlainLabel(self.tr("Opening…"), "muted", wrap=True)
        for label in (self.title, self.hint):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.progress = ProgressRow()
        self.progress.cancel_button.hide()
        self.field = QLineEdit(echoMode=QLineEdit.EchoMode.Password)
        self.field.returnPressed.connect(self._submit)
        self.button = Button(self.tr("Unlock"), self._submit, kind="primary")
        self.button.setAutoDefault(True)
        self.restore_button = Button(
            self.tr("Restore a backup…"), self.restore_requested.emit, kind="quiet"
        )
        self._problem = column()
        middle = boxed(
            column(
                STRETCH,
                row(STRETCH, Logo(72), STRETCH),
                self.title,
                self.hint,
                self._problem,
                self.progress,
                self.field,
                self.button,
                self.restore_button,
                STRETCH,
                spacing=theme.PAD,
            )
        )
        middle.setFixedWidth(theme.scaled(420))
        self.setLayout(row(STRETCH, middle, STRETCH))
        self.field.hide()
        self.button.hide()
        self.restore_button.hide()

    def show_progress(self, progress: Progress) -> None:
        self.progress.show_progress(progress)

    def show_locked(self, uses_keyring: bool) -> None:
        self.title.setText(self.tr("Bicameral is locked"))
        if uses_keyring:
            self._offer(self.tr("The key is in your system keyring."), "", self.tr("Unlock"))
        else:
            self._offer(
                self.tr("Enter your passphrase, or your recovery code."),
                self.tr("Passphrase or recovery code"),
                self.tr("Unlock"),
            )

    def show_failure(self, error: Exception) -> None:
        code = error.code if isinstance(error, UserError) else ""
        if code in ONLY_THE_CODE_OPENS:
            self.title.setText(self.tr("Bicameral is locked"))
            self._offer(
                self.tr("Enter the recovery code, or leave it empty to try the keyring again."),
                self.tr("Recovery code"),
                self.tr("Unlock"),
            )
        elif code in TYPING_HELPS:
            self.show_locked(uses_keyring=False)
        else:
            self.title.setText(self.tr("The profile cannot be opened"))
            self._offer(self.tr("Nothing was overwritten."), "", self.tr("Try again"))
        if isinstance(error, UserError) and code != PASSPHRASE_NEEDED:
            self._problem.addWidget(Banner(say(error.message), "danger"))

    def _offer(self, hint: str, prompt: str, action: str) -> None:
        clear(self._problem)
        self.progress.finish()
        self.hint.setText(hint)
        self.field.setPlaceholderText(prompt)
        self.field.setAccessibleName(prompt)
        self.field.setVisible(bool(prompt))
        self.field.selectAll()
        self.button.setText(action)
        self.button.show()
        self.restore_button.show()
        self.setEnabled(True)
        (self.field if prompt else self.button).setFocus()

    def _submit(self) -> None:
        self.button.setText(self.tr("Opening…"))
        self.setEnabled(False)
        self.submitted.emit(self.field.text())
