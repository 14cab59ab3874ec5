"""Fields for typing a passphrase."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from bicameral.ui import theme
from bicameral.ui.widgets.labels import PlainLabel
from bicameral.ui.widgets.layouts import column

ADVISED_LENGTH = 12


class SecretField(QLineEdit):
    def __init__(self, name: str) -> None:
        super().__init__(placeholderText=name, echoMode=QLineEdit.EchoMode.Password)
        self.setAccessibleName(name)
        reveal = self.addAction(theme.icon("eye-outline"), self.ActionPosition.TrailingPosition)
        reveal.setText(self.tr("Show or hide"))
        reveal.triggered.connect(self._toggle)

    def _toggle(self) -> None:
        hidden = self.echoMode() == QLineEdit.EchoMode.Password
        self.setEchoMode(QLineEdit.EchoMode.Normal if hidden else QLineEdit.EchoMode.Password)


class NewPassphrase(QWidget):
    """Asks twice, since a typo here would lock the user out."""

    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.first = SecretField(self.tr("New passphrase"))
        self.second = SecretField(self.tr("The same again"))
        self.advice = PlainLabel(role="caption", wrap=True)
        self.setLayout(column(self.first, self.second, self.advice))
        self.setFocusProxy(self.first)
        for field in (self.first, self.second):
            field.textChanged.connect(self._advise)
        self._advise()

    def value(self) -> str:
        """Empty until both fields agree."""
        return self.first.text() if self.first.text() == self.second.text() else ""

    def _advise(self) -> None:
        if self.second.text() and not self.value():
            text, tone = self.tr("The two do not match yet."), "danger"
        elif 0 < len(self.first.text()) < ADVISED_LENGTH:
            text, tone = self.tr("A passphrase this short is easy to guess."), "warning"
        else:
            text, tone = self.tr("Four or five unrelated words make a good one."), ""
        self.advice.setText(text)
        theme.style(self.advice, tone=tone)
        self.edited.emit()
