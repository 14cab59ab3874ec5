"""A request's text, readable and raw. Always plain text, however long."""

import re
from collections import deque
from collections.abc import Iterable, Sequence
from itertools import islice

from PySide6.QtCore import QTimer
from PySide6.QtGui import QFont, QShowEvent, QTextCharFormat, QTextCursor, QTextOption
from PySide6.QtWidgets import QApplication, QPlainTextEdit, QTabWidget, QTextEdit

from bicameral.language.phrase_set import ERASED, PhraseSet
from bicameral.language.protocol import Span
from bicameral.privacy.audit.readable import Section
from bicameral.ui import theme
from bicameral.ui.translate import say
from bicameral.ui.widgets.buttons import IconButton

LONGEST_LINE = 4000  # Qt lays a whole line out at once, so longer ones are folded
CHARACTERS_PER_STEP = 20_000
MOST_MARKS = 200
_LINE = re.compile(f".{{1,{LONGEST_LINE}}}\n?|\n")


class TextPage(QPlainTextEdit):
    """Filled only when it is seen, a step at a time."""

    def __init__(self, name: str) -> None:
        super().__init__(readOnly=True, tabChangesFocus=True, undoRedoEnabled=False)
        self.setAccessibleName(name)
        self._parts: Sequence[tuple[str, bool]] = ()
        self._phrase = ""
        self._pending: deque[tuple[str, bool]] = deque()
        self._step = QTimer(self, singleShot=True, interval=0)
        self._step.timeout.connect(self._fill)
        theme.current().changed.connect(self._restart)

    def set_parts(self, parts: Sequence[tuple[str, bool]], phrase: str) -> None:
        """Each part is a text and whether it is a heading. The phrase is marked where it occurs."""
        if (parts, phrase) != (self._parts, self._phrase):
            self._parts, self._phrase = parts, phrase
            self._restart()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._fill()

    def _restart(self) -> None:
        self.clear()
        self.setExtraSelections([])
        self._pending = deque(
            (line, heading) for text, heading in self._parts for line in _LINE.findall(text)
        )
        self._fill()

    def _fill(self) -> None:
        if not self._pending or not self.isVisible():
            return
        plain, strong = QTextCharFormat(), QTextCharFormat()
        strong.setFontWeight(QFont.Weight.DemiBold)
        strong.setForeground(theme.color("accent"))
        first_step = self.document().isEmpty()
        cursor = QTextCursor(self.document())
        cursor.movePosition(QTextCursor.MoveOperation.End)
        cursor.beginEditBlock()
        room = CHARACTERS_PER_STEP
        while self._pending and room > 0:
            line, heading = self._pending.popleft()
            folded = len(line) == LONGEST_LINE and not line.endswith("\n")
            cursor.insertText(line + "\n" if folded else line, strong if heading else plain)
            room -= max(len(line), 100)
        cursor.endEditBlock()
        if first_step:
            self.moveCursor(QTextCursor.MoveOperation.Start)
        if self._pending:
            self._step.start()
        else:
            self._mark()

    def _mark(self) -> None:
        text = self.toPlainText()
        found = self._marks(PhraseSet([self._phrase]).spans(text), "warning")
        markers = (marker.span() for marker in re.finditer(re.escape(ERASED), text))
        self.setExtraSelections(found + self._marks(markers, "danger"))
        if found:
            first = QTextCursor(self.document())
            first.setPosition(found[0].cursor.selectionStart())
            self.setTextCursor(first)
            self.centerCursor()

    def _marks(self, spans: Iterable[Span], tone: str) -> list[QTextEdit.ExtraSelection]:
        text, marks = self.toPlainText(), []
        for span in islice(spans, MOST_MARKS):
            look = QTextCharFormat()
            look.setBackground(theme.color(f"{tone}_soft"))
            look.setForeground(theme.color(tone))
            look.setFontUnderline(True)
            start, end = (len(text[:at].encode("utf-16-le", "replace")) // 2 for at in span)
            cursor = QTextCursor(self.document())
            cursor.setPosition(start)
            cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
            mark = QTextEdit.ExtraSelection()
            mark.cursor, mark.format = cursor, look
            marks.append(mark)
        return marks


class BodyView(QTabWidget):
    def __init__(self) -> None:
        super().__init__()
        self.readable = TextPage(self.tr("The request, readable"))
        self.raw = TextPage(self.tr("The request, raw"))
        self.raw.setWordWrapMode(QTextOption.WrapMode.WrapAnywhere)
        self.readable.setPlaceholderText(self.tr("No text was sent; Raw shows the address."))
        theme.style(self.raw, mono=True)
        self.addTab(self.readable, self.tr("Readable"))
        self.addTab(self.raw, self.tr("Raw"))
        self.copy_button = IconButton("content-copy", self.tr("Copy the exact body"), self._copy)
        self.setCornerWidget(self.copy_button)
        self._body = ""

    def show_request(
        self, head: str, body: str, sections: Sequence[Section], phrase: str = ""
    ) -> None:
        """`head` is the request line and the masked headers."""
        self._body = body
        self.copy_button.setEnabled(bool(body))
        parts = []
        for section in sections:
            parts += [(f"{say(section.heading)}\n", True), (f"{section.text}\n\n", False)]
        self.readable.set_parts(parts, phrase)
        self.raw.set_parts([(f"{head}\n\n", True), (body, False)] if head else [], phrase)

    def _copy(self) -> None:
        QApplication.clipboard().setText(self._body)
