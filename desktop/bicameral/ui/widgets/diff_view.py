"""Paints a word-level difference."""

from collections.abc import Sequence

from PySide6.QtGui import QTextCharFormat, QTextCursor

from bicameral.language.diff import Span
from bicameral.ui import theme
from bicameral.ui.widgets.document_view import DocumentView


class DiffView(DocumentView):
    """Removed words are struck out and added ones underlined, so colour is not the only sign."""

    def __init__(self) -> None:
        super().__init__(fit=True)
        self._spans: Sequence[Span] = ()
        self.setAccessibleName(self.tr("Changes"))

    def set_spans(self, spans: Sequence[Span]) -> None:
        self._spans = spans
        self.redraw()

    def redraw(self) -> None:
        self.clear()
        cursor = QTextCursor(self.document())
        for span in self._spans:
            cursor.insertText(span.text, _look(span.kind))


def _look(kind: str) -> QTextCharFormat:
    look = QTextCharFormat()
    if kind != "same":
        role = "success" if kind == "added" else "danger"
        look.setForeground(theme.color(role))
        look.setBackground(theme.color(f"{role}_soft"))
        look.setFontUnderline(kind == "added")
        look.setFontStrikeOut(kind == "removed")
    return look
