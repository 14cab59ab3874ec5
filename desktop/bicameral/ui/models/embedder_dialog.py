"""Asks which embedder to use."""

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QFileDialog, QLineEdit, QWidget

from bicameral.models.settings import DEFAULT_EMBEDDER
from bicameral.ui.widgets.buttons import Button
from bicameral.ui.widgets.dialogs import MessageBox
from bicameral.ui.widgets.layouts import row


class EmbedderDialog(MessageBox):
    def __init__(self, parent: QWidget, source: str) -> None:
        super().__init__(
            parent,
            QCoreApplication.translate("EmbedderDialog", "Change the embedder"),
            QCoreApplication.translate(
                "EmbedderDialog",
                "Give a sentence-transformers model: its name on the Hugging Face hub, or a "
                "folder. Every memory is embedded again, and keyword search works meanwhile. "
                "Routing was measured only with the built-in embedder, and may miss more private "
                "messages with another.",
            ),
            QCoreApplication.translate("EmbedderDialog", "Use this embedder"),
        )
        self.field = QLineEdit(source)
        self.field.setAccessibleName(self.tr("Hub name or folder"))
        self.field.textChanged.connect(lambda text: self.action_button.setEnabled(bool(text)))
        self.body.addLayout(row(self.field, Button(self.tr("Folder…"), self._browse)))
        built_in = Button(
            self.tr("Built-in"), lambda: self.field.setText(DEFAULT_EMBEDDER), kind="quiet"
        )
        self.buttons.insertWidget(0, built_in)
        self.setMinimumWidth(600)
        self.field.selectAll()
        self.field.setFocus()

    def _browse(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, self.tr("Choose the model's folder")):
            self.field.setText(folder)
