"""The wizard's page that chooses where the key lives, and creates the profile."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QRadioButton

from bicameral.base.errors import UserError
from bicameral.ui.startup.opening import create_profile
from bicameral.ui.tasks import Runner
from bicameral.ui.translate import say
from bicameral.ui.widgets.banner import Banner
from bicameral.ui.widgets.labels import PlainLabel
from bicameral.ui.widgets.layouts import Card
from bicameral.ui.widgets.passphrase import NewPassphrase
from bicameral.ui.wizard.steps import Step
from bicameral.vault import os_keyring


class KeyStep(Step):
    profile_created = Signal(object)

    def __init__(self, folder: Path, runner: Runner) -> None:
        super().__init__()
        self._folder, self._runner = folder, runner
        self.keyring = QRadioButton(self.tr("Keep the key in the system keyring"))
        self.keyring_note = PlainLabel(self.tr("Looking for a keyring…"), "muted", wrap=True)
        self.typed = QRadioButton(self.tr("Protect the key with a passphrase"))
        typed_note = PlainLabel(self.tr("You type it each time Bicameral starts."), "muted")
        self.passphrase = NewPassphrase()
        self.problem = Banner(tone="danger")
        choices = QButtonGroup(self)
        choices.addButton(self.keyring)
        choices.addButton(self.typed)
        self.fill(
            self.tr("Lock your memories"),
            self.tr("Everything is stored encrypted. Choose where the key lives."),
            Card(self.keyring, self.keyring_note),
            Card(self.typed, typed_note, self.passphrase),
            self.problem,
        )
        self.keyring.setEnabled(False)
        self.passphrase.hide()
        self.typed.toggled.connect(self.passphrase.setVisible)
        choices.buttonToggled.connect(self.changed)
        self.passphrase.edited.connect(self.changed)
        runner.run(self, os_keyring.is_available, self._offer_keyring)

    def forward_text(self) -> str:
        return self.tr("Create my profile") if self.isEnabled() else self.tr("Creating…")

    def can_leave(self) -> bool:
        return self.isEnabled() and (self.keyring.isChecked() or bool(self.passphrase.value()))

    def leave(self, go_on: Callable[[], None]) -> None:
        """The wizard goes on once the window has taken the new profile."""
        passphrase = None if self.keyring.isChecked() else self.passphrase.value()
        self.setEnabled(False)
        self.changed.emit()
        self._runner.run(
            self,
            lambda: create_profile(self._folder, passphrase),
            self.profile_created.emit,
            on_error=self._fail,
        )

    def _offer_keyring(self, available: bool) -> None:
        self.keyring.setEnabled(available)
        if available:
            self.keyring_note.setText(self.tr("Bicameral opens whenever you are logged in."))
        else:
            self.keyring_note.setText(self.tr("No secure keyring was found on this computer."))
        if not self.typed.isChecked():
            (self.keyring if available else self.typed).setChecked(True)
        if not available:
            self.passphrase.setFocus()

    def _fail(self, error: Exception) -> None:
        self.setEnabled(True)
        self.changed.emit()
        if not isinstance(error, UserError):
            raise error
        self.problem.show_message(say(error.message))
