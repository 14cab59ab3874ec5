"""Copies or saves one conversation as Markdown."""

import re
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog, QWidget

from bicameral.chat.conversations import Conversation
from bicameral.ui.context import WindowContext
from bicameral.ui.widgets.dialogs import confirm


class ConversationExport(QObject):
    """Private turns go only if the user was warned of them, even those that came meanwhile."""

    def __init__(self, parent: QWidget, context: WindowContext) -> None:
        super().__init__(parent)
        self._owner = parent
        self._context = context
        self._exporter = context.profile.exporter

    def copy(self, conversation: Conversation) -> None:
        def put(text: str) -> None:
            QGuiApplication.clipboard().setText(text)
            self._context.toast(self.tr("Copied as Markdown."))

        id, spicy = conversation.id, conversation.has_private_turns
        warning = self.tr(
            "Other programs can read the clipboard, and it may be synced to your other devices. "
            "The copy is listed in Audit, and erasing something later does not reach it."
        )
        if not spicy or self._agrees(warning, self.tr("Copy")):
            self._context.write(
                self, lambda: self._exporter.copy_conversation(id, include_spicy=spicy), put
            )

    def save(self, conversation: Conversation) -> None:
        id, spicy = conversation.id, conversation.has_private_turns
        warning = self.tr(
            "The file is not encrypted, so keep it out of synced folders. It is listed in Audit, "
            "and erasing something later does not reach it."
        )
        if spicy and not self._agrees(warning, self.tr("Save")):
            return
        # The ledger and the desktop's recent files keep the name, so it tells nothing private.
        title = "" if spicy else " ".join(re.findall(r"\w+", conversation.safe_title))[:60]
        suggestion = title or f"bicameral-chat-{self._context.profile.clock.now().date()}"
        name, _ = QFileDialog.getSaveFileName(
            self._owner, self.tr("Save as Markdown"), str(Path.home() / f"{suggestion}.md"), "*.md"
        )
        if name:
            self._context.write(
                self,
                lambda: self._exporter.save_conversation(id, Path(name), include_spicy=spicy),
                lambda _: self._context.toast(self.tr("Saved as Markdown.")),
            )

    def _agrees(self, warning: str, action: str) -> bool:
        title = self.tr("This conversation has private messages")
        return confirm(self._owner, title, warning, action, danger=True)
