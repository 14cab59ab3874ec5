"""Shows an imported note or file, put together again from its pieces in both hemispheres."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from bicameral.base.hemisphere import Hemisphere
from bicameral.memory.archive.turns import Turn
from bicameral.ui import theme
from bicameral.ui.context import WindowContext
from bicameral.ui.widgets.buttons import Button
from bicameral.ui.widgets.dialogs import Dialog
from bicameral.ui.widgets.layouts import STRETCH, column, row

AROUND = 300  # pieces that are shown before and after the one that was asked for


class NoteDialog(Dialog):
    def __init__(self, parent: QWidget, context: WindowContext, conversation: str) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("Note"))
        self.conversation = conversation
        self._context = context
        self.text = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.text.setAccessibleName(self.tr("Note"))
        close = Button(self.tr("Close"), self.reject, kind="primary")
        self.setLayout(column(self.text, row(STRETCH, close), margin=theme.PAD))
        self.size_for_text(680, 560)
        context.curtain_changed.connect(self.reject)

    def show_piece(self, turn_id: str) -> None:
        importer, conversation = self._context.profile.importer, self.conversation
        self._context.read(
            self,
            lambda: importer.pieces_of(conversation),
            lambda t: self._fill(t, turn_id),
            key="a",
        )

    def _fill(self, turns: list[Turn], wanted: str) -> None:
        turns = [t for t in turns if t.hemisphere is Hemisphere.SAFE or not self._context.curtain]
        place = next((place for place, turn in enumerate(turns) if turn.id == wanted), 0)
        self.text.clear()
        cursor, above, found = QTextCursor(self.text.document()), ("", False), None
        for turn in turns[max(0, place - AROUND) : place + AROUND]:
            name = "".join(attachment.name for attachment in turn.attachments)
            is_private = turn.hemisphere is Hemisphere.SPICY
            if (name, is_private) != above:
                side = self.tr("Spicy · private") if is_private else self.tr("Safe")
                heading = QTextCharFormat()
                heading.setFontWeight(QFont.Weight.DemiBold)
                cursor.insertText(
                    "\n" * (not cursor.atStart()) + f"{name}   " * bool(name), heading
                )
                heading.setForeground(theme.color(turn.hemisphere))
                cursor.insertText(f"{side}\n", heading)
            above, start = (name, is_private), cursor.position()
            words = turn.text + "\n".join(attachment.text for attachment in turn.attachments)
            cursor.insertText(f"{words}\n", QTextCharFormat())
            found = (start, cursor.position() - 1) if turn.id == wanted else found
        start, stop = found or (0, 0)
        cursor.setPosition(stop)
        cursor.setPosition(start, QTextCursor.MoveMode.KeepAnchor)
        self.text.setTextCursor(cursor)
        self.text.centerCursor()


def opened_as_note(window: QWidget, context: WindowContext, kind: str, target: str) -> bool:
    """Takes a request for a conversation, and then for a turn of it, if that is a document."""
    if kind == "conversation" and context.profile.conversations.is_document(target):
        dialog = NoteDialog(window, context, target)
        dialog.show_piece("")
        dialog.open()
        return True
    shown = [dialog for dialog in window.findChildren(NoteDialog) if dialog.isVisible()]
    if kind == "turn" and shown:
        shown[-1].show_piece(target)
    return kind == "turn" and bool(shown)
