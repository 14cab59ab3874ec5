"""How the profile is unlocked: the keyring or a passphrase, and the recovery code."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from bicameral.base.errors import UserError
from bicameral.ui import theme
from bicameral.ui.backup.older import OlderBackups
from bicameral.ui.context import WindowContext
from bicameral.ui.settings.rows import ExplainedRow, rows_card
from bicameral.ui.startup.recovery import RecoveryDialog
from bicameral.ui.widgets.banner import Banner
from bicameral.ui.widgets.buttons import Button
from bicameral.ui.widgets.dialogs import MessageBox
from bicameral.ui.widgets.labels import PlainLabel
from bicameral.ui.widgets.layouts import column
from bicameral.ui.widgets.passphrase import NewPassphrase, SecretField
from bicameral.ui.widgets.progress_row import ProgressRow
from bicameral.vault.keys import WRONG_PASSPHRASE


class RekeyDialog(MessageBox):
    """Checks the current passphrase, if there is one, and carries out a change of keys."""

    def __init__(
        self,
        page: "SecurityPage",
        title: str,
        text: str,
        change: Callable[[str], object],
        *,
        asks_for_new: bool = False,
    ) -> None:
        super().__init__(page, title, text, title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._context, self._change = page.context, change
        self._checks_current, self._asks_for_new = not page.uses_keyring, asks_for_new
        self.current = SecretField(self.tr("Current passphrase or recovery code"))
        self.new = NewPassphrase()
        self.problem = Banner(tone="danger")
        self.progress = ProgressRow()
        self.progress.cancel_button.hide()
        for widget in (self.current, self.new, self.problem, self.progress):
            self.body.addWidget(widget)
        self.current.setVisible(self._checks_current)
        self.new.setVisible(asks_for_new)
        if self._checks_current or asks_for_new:
            (self.current if self._checks_current else self.new).setFocus()
        self.current.textChanged.connect(self._enable_action)
        self.new.edited.connect(self._enable_action)
        self._enable_action()

    def confirm(self) -> None:
        vault, checks = self._context.profile.vault, self._checks_current
        current, new = self.current.text(), self.new.value()

        def rekey() -> None:
            if checks and not vault.accepts(current):
                raise UserError(WRONG_PASSPHRASE())
            self._change(new)

        self.problem.show_message("")
        self.progress.start(self.tr("Encrypting your files with a new key…"))
        self.setEnabled(False)
        self._context.runner.run(self, rekey, lambda _: self.accept(), on_error=self._fail)

    def reject(self) -> None:
        if self.isEnabled():  # Once begun, the change is seen through.
            super().reject()

    def _enable_action(self) -> None:
        has_current = bool(self.current.text()) or not self._checks_current
        has_new = bool(self.new.value()) or not self._asks_for_new
        self.action_button.setEnabled(has_current and has_new)

    def _fail(self, error: Exception) -> None:
        self.setEnabled(True)
        self.progress.finish()
        self.current.setFocus()
        self.current.selectAll()
        self._context.report(error, self.problem)


class SecurityPage(QWidget):
    def __init__(self, context: WindowContext) -> None:
        super().__init__()
        self.context = context
        self.uses_keyring = False
        self.status = PlainLabel(wrap=True)
        self.outcome = Banner(tone="success", closable=True)
        self.passphrase_button = Button("", self._set_passphrase)
        self.keyring_button = Button("", self._use_keyring)
        self.code_button = Button(self.tr("Replace…"), self._replace_code)
        rows = [
            ExplainedRow(
                self.tr("Passphrase"),
                self.tr("Asked for at each start, and after you lock the window."),
                self.passphrase_button,
            ),
            ExplainedRow(
                self.tr("System keyring"),
                self.tr("Opens without asking, for anyone who is logged in as you."),
                self.keyring_button,
            ),
            ExplainedRow(
                self.tr("Recovery code"),
                self.tr("Replace it if it was lost, or if someone else may have seen it."),
                self.code_button,
            ),
            ExplainedRow(
                self.tr("Lock"),
                self.tr("Closes your files and stops the models until you unlock."),
                Button(self.tr("Lock now"), context.lock_requested.emit),
            ),
        ]
        self.older = OlderBackups(context)
        parts = (self.status, self.outcome, rows_card(rows), self.older)
        self.setLayout(column(*parts, spacing=theme.MARGIN))
        self.setEnabled(False)
        context.settings_changed.connect(self._load)
        self._load()

    def _load(self) -> None:
        vault = self.context.profile.vault
        self.context.runner.run(self, lambda: vault.uses_keyring, self._show, latest="load")

    def _show(self, uses_keyring: bool) -> None:
        self.uses_keyring = uses_keyring
        if uses_keyring:
            self.status.setText(self.tr("Your files are encrypted. The key is in the keyring."))
            self.passphrase_button.setText(self.tr("Switch to this…"))
            self.keyring_button.setText(self.tr("Store a new key…"))
        else:
            self.status.setText(self.tr("Your files are encrypted. A passphrase protects the key."))
            self.passphrase_button.setText(self.tr("Change…"))
            self.keyring_button.setText(self.tr("Switch to this…"))
        self.setEnabled(not self.context.demo)

    def _set_passphrase(self) -> None:
        change = self.context.profile.vault.set_passphrase
        title = self.tr("Set passphrase")
        self._open(RekeyDialog(self, title, self._older_backups(), change, asks_for_new=True))

    def _use_keyring(self) -> None:
        vault = self.context.profile.vault
        title = self.tr("Use the keyring")
        self._open(RekeyDialog(self, title, self._older_backups(), lambda _: vault.use_keyring()))

    def _replace_code(self) -> None:
        vault = self.context.profile.vault
        dialog = RekeyDialog(
            self,
            self.tr("Replace recovery code"),
            self.tr(
                "The old code will no longer open this profile. Backups made before now open "
                "with the old code and not the new one, so keep it for as long as you keep them."
            ),
            lambda _: vault.replace_recovery_code(),
        )
        dialog.accepted.connect(lambda: RecoveryDialog(self, self.context).open())
        self._open(dialog)

    def _older_backups(self) -> str:
        if self.uses_keyring:
            return self.tr("Backups made before now will open with the recovery code only.")
        return self.tr("Backups made before now need the old passphrase, or the recovery code.")

    def _open(self, dialog: RekeyDialog) -> None:
        self.outcome.show_message("")
        dialog.accepted.connect(self._changed)
        dialog.open()

    def _changed(self) -> None:
        self.outcome.show_message(self.tr("Done. Your files have a new key; make a fresh backup."))
        self.context.notify_settings_changed()
