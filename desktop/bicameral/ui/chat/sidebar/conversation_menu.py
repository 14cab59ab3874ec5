"""Renaming, pinning, exporting, deleting and erasing a conversation."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QPoint, Signal
from PySide6.QtWidgets import QMenu, QWidget

from bicameral.ui import theme
from bicameral.ui.chat.sessions import Sessions
from bicameral.ui.chat.sidebar.conversation_export import ConversationExport
from bicameral.ui.chat.sidebar.sidebar import Sidebar
from bicameral.ui.chat.unsent import QUEUE
from bicameral.ui.context import WindowContext
from bicameral.ui.privacy import dialogs as privacy
from bicameral.ui.widgets.dialogs import ask_text, confirm


class ConversationMenu(QObject):
    """Does nothing behind the curtain, where half of a conversation may be out of sight."""

    removing = Signal(str)

    def __init__(
        self, parent: QWidget, context: WindowContext, sidebar: Sidebar, sessions: Sessions
    ) -> None:
        super().__init__(parent)
        self._owner = parent
        self._context = context
        self._conversations = context.profile.conversations
        self._sidebar = sidebar
        self._sessions = sessions
        self.export = ConversationExport(parent, context)
        sidebar.menu_requested.connect(self.show_at)
        sidebar.rename_requested.connect(self.rename)
        sidebar.delete_requested.connect(self.delete)

    def applies_to(self, id: str) -> bool:
        is_known = id in self._sidebar.known or id in self._sessions.off_the_record
        return is_known and not self._context.curtain

    def show_at(self, id: str, point: QPoint) -> None:
        if not self.applies_to(id):
            return
        menu = QMenu(self._owner)
        menu.aboutToHide.connect(menu.deleteLater)
        if known := self._sidebar.known.get(id):
            pin = self.tr("Unpin") if known.pinned else self.tr("Pin")
            for icon, text, act in (
                ("pencil-outline", self.tr("Rename…"), lambda: self.rename(id)),
                ("pin-outline", pin, lambda: self.pin(id, not known.pinned)),
                ("content-copy", self.tr("Copy as Markdown"), lambda: self.export.copy(known)),
                ("download", self.tr("Save as Markdown…"), lambda: self.export.save(known)),
                ("trash-can-outline", self.tr("Delete…"), lambda: self.delete(id)),
                ("eraser", self.tr("Erase with its memories…"), lambda: self.erase(id)),
            ):
                menu.addAction(theme.icon(icon), text, act)
        else:
            menu.addAction(theme.icon("close"), self.tr("End…"), lambda: self.delete(id))
        menu.popup(point)

    def rename(self, id: str) -> None:
        if self.applies_to(id) and (known := self._sidebar.known.get(id)):
            note = self.tr("The name stays on this computer.")
            name = ask_text(self._owner, self.tr("Rename"), note, self.tr("Rename"), known.title)
            if name is not None:
                self._context.write(self, lambda: self._conversations.rename(id, name))

    def pin(self, id: str, pinned: bool) -> None:
        self._context.write(self, lambda: self._conversations.pin(id, pinned))

    def delete(self, id: str) -> None:
        if not self.applies_to(id) or not self._is_free(id):
            return
        if id in self._sessions.off_the_record:
            title, verb = self.tr("End this conversation?"), self.tr("End")
            text = self.tr("It was never saved, so it cannot be brought back.")
            remove: Callable[[str], None] = self._context.profile.chat.end_off_the_record
        else:
            title, verb = self.tr("Delete this conversation?"), self.tr("Delete")
            text = self.tr(
                "The transcript cannot be brought back. What was remembered from it stays in "
                "Memory, and what was sent stays in Audit."
            )
            remove = self._conversations.delete
        if confirm(self._owner, title, text, verb, danger=True) and self._is_free(id):
            self._sessions.drop(id)
            self.removing.emit(id)
            self._context.write(self, lambda: remove(id), queue=QUEUE)

    def erase(self, id: str) -> None:
        if self._is_free(id):
            self._sessions.get(id).unsent.save()
            privacy.erase_conversation(self._context, self._owner, id)

    def _is_free(self, id: str) -> bool:
        if busy := self._sessions.get(id).busy:
            self._context.toast(self.tr("Wait for the reply to finish, or stop it."))
        return not busy
