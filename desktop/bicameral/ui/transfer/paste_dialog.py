"""Takes the list that another assistant gives when asked what it remembers."""

from PySide6.QtWidgets import QApplication, QPlainTextEdit, QWidget

from bicameral.ui.widgets.buttons import Button
from bicameral.ui.widgets.dialogs import MessageBox
from bicameral.ui.widgets.labels import PlainLabel
from bicameral.ui.widgets.layouts import row


class PasteDialog(MessageBox):
    def __init__(self, parent: QWidget | None) -> None:
        translate = QApplication.translate
        super().__init__(
            parent,
            translate("PasteDialog", "Paste what another assistant remembers"),
            translate("PasteDialog", "Ask it this, and paste its answer below:"),
            translate("PasteDialog", "Import"),
        )
        question = self.tr(
            "List everything that you remember about me, one item a line, "
            "in the form “[2024-01-31] - item”. Leave nothing out."
        )
        asked = PlainLabel(question, "muted", wrap=True, selectable=True)
        copy = Button(self.tr("Copy"), lambda: QApplication.clipboard().setText(question))
        self.answer = QPlainTextEdit(tabChangesFocus=True)
        self.answer.setAccessibleName(self.tr("The assistant's answer"))
        self.answer.textChanged.connect(self._allow_import)
        self.body.addLayout(line := row(asked, copy))
        line.setStretchFactor(asked, 1)
        self.body.addWidget(self.answer, 1)
        self.answer.setFocus()
        self._allow_import()
        self.size_for_text(600, 440)

    def _allow_import(self) -> None:
        self.action_button.setEnabled(bool(self.answer.toPlainText().strip()))
