"""The field that a message is typed into."""

from PySide6.QtCore import QMimeData, QSize, Qt, Signal
from PySide6.QtGui import QImage, QKeyEvent, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QSizePolicy

from bicameral.chat.chat import MAX_MESSAGE_CHARACTERS
from bicameral.ui import theme
from bicameral.ui.widgets.composition import Composition
from bicameral.ui.widgets.dropping import dropped_paths

FEWEST_LINES, MOST_LINES = 2, 9


def is_picture(data: QMimeData) -> bool:
    """A spreadsheet's cells also come as a picture, and a browser's picture with its address."""
    text = data.text().strip()
    return data.hasImage() and (not text or text.startswith(("http://", "https://", "data:")))


class Editor(QPlainTextEdit):
    """Enter sends and Shift+Enter starts a line. It grows with its text."""

    entered = Signal()
    escaped = Signal()
    files_given = Signal(list)
    image_given = Signal(QImage)
    paste_refused = Signal(int)  # its length

    def __init__(self) -> None:
        super().__init__()
        self.composition = Composition(self)
        theme.style(self, bare=True)
        self.setAccessibleName(self.tr("Message"))
        self.setTabChangesFocus(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.document().documentLayout().documentSizeChanged.connect(self.updateGeometry)

    def set_text(self, text: str) -> None:
        """Also empties the undo history, which would bring back a hidden or sent message."""
        self.setPlainText(text)
        self.moveCursor(QTextCursor.MoveOperation.End)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
                self.insertPlainText("\n")
                self.ensureCursorVisible()
            elif not event.isAutoRepeat():
                self.entered.emit()
        elif event.key() == Qt.Key.Key_Escape:
            self.escaped.emit()
        else:
            super().keyPressEvent(event)

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        return (
            bool(dropped_paths(source))
            or source.hasImage()
            or super().canInsertFromMimeData(source)
        )

    def insertFromMimeData(self, source: QMimeData) -> None:
        if files := dropped_paths(source):
            self.files_given.emit(files)
        elif is_picture(source):
            self.image_given.emit(source.imageData())
        elif (length := len(source.text())) > MAX_MESSAGE_CHARACTERS:
            self.paste_refused.emit(length)
        else:
            super().insertFromMimeData(source)

    def sizeHint(self) -> QSize:
        lines = min(MOST_LINES, max(FEWEST_LINES, int(self.document().size().height())))
        margins = 2 * int(self.document().documentMargin()) + 2
        # Hangul's fallback font has taller lines than the widget's own.
        first = self.document().firstBlock().layout()
        drawn = first.lineAt(0).height() if first.lineCount() else 0
        return QSize(200, int(lines * max(drawn, self.fontMetrics().lineSpacing() + 1)) + margins)

    def minimumSizeHint(self) -> QSize:
        return QSize(80, self.sizeHint().height())
