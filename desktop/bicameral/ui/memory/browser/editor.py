"""Edits a memory's text in place. Unsaved text is kept when another memory is shown."""

from dataclasses import dataclass

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from bicameral.base.messages import Message
from bicameral.intake.intake import SensitiveEdit, cleaned
from bicameral.memory.memories.table import Memory, MemoryStatus
from bicameral.ui import theme
from bicameral.ui.context import WindowContext
from bicameral.ui.memory.undo import QUEUE, history_of
from bicameral.ui.privacy.dialogs import offer_private_edit
from bicameral.ui.widgets.buttons import Button
from bicameral.ui.widgets.composition import Composition
from bicameral.ui.widgets.labels import PlainLabel
from bicameral.ui.widgets.layouts import STRETCH, boxed, column, row

FEWEST_LINES, MOST_LINES = 2, 9


class TextBox(QPlainTextEdit):
    """As tall as its text, within limits."""

    submitted = Signal()  # Ctrl+Enter
    escaped = Signal()

    def __init__(self, name: str, lines: tuple[int, int] = (FEWEST_LINES, MOST_LINES)) -> None:
        super().__init__()
        self._lines = lines
        self._composition = Composition(self)
        self.setAccessibleName(name)
        self.setTabChangesFocus(True)
        self.textChanged.connect(self._fit)
        self._fit()

    def committed_text(self) -> str:
        """With the syllable that an input method is still composing."""
        self._composition.commit()
        return self.toPlainText()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if is_enter and event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.submitted.emit()
        elif event.key() == Qt.Key.Key_Escape:
            event.ignore()  # so that a dialog closes
            self.escaped.emit()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        fewest, most = (lines * self.fontMetrics().lineSpacing() for lines in self._lines)
        height, block = 0.0, self.document().firstBlock()
        while block.isValid() and height < most:
            height += self.blockBoundingRect(block).height()
            block = block.next()
        self.setFixedHeight(min(max(round(height), fewest), most) + 2 * theme.PAD)


@dataclass(frozen=True)
class UnsavedEdit:
    text: str
    under_curtain: bool  # any other is not routed yet, so the curtain hides it


class MemoryEditor(QWidget):
    left = Signal()  # editing is over; the list may take the keyboard back
    saved = Signal(object)  # the Memory as it was

    def __init__(self, context: WindowContext) -> None:
        super().__init__()
        self._context = context
        self.memory: Memory | None = None
        self.drafts: dict[str, UnsavedEdit] = {}
        self._loading = False
        self.box = TextBox(self.tr("Text of the memory"))
        self.save_button = Button(self.tr("Save"), self.save, kind="primary")
        hint = PlainLabel(self.tr("Not saved yet. Ctrl+Enter saves."), "caption")
        discard = Button(self.tr("Discard"), self.discard)
        self._buttons = boxed(row(hint, STRETCH, discard, self.save_button))
        self._buttons.hide()
        self.setLayout(column(self.box, self._buttons))
        self.box.textChanged.connect(self._keep_draft)
        self.box.submitted.connect(self.save)
        self.box.escaped.connect(self.left)

    def show_memory(self, memory: Memory | None) -> None:
        is_another = not (memory and self.memory and memory.id == self.memory.id)
        self.memory = memory
        draft = self.drafts.get(memory.id) if memory else None
        if memory and draft and cleaned(draft.text) == memory.text and not self.box.hasFocus():
            del self.drafts[memory.id]
            draft = None
        if draft and self._context.curtain and not draft.under_curtain:
            draft = None
        text = draft.text if draft else memory.text if memory else ""
        if is_another or text != self.box.toPlainText():
            self._loading = True
            self.box.setPlainText(text)
            self._loading = False
        editable = (MemoryStatus.ACTIVE, MemoryStatus.INBOX)
        self.box.setReadOnly(not memory or memory.status not in editable)
        self._buttons.setVisible(draft is not None)

    def unsaved(self) -> list[str]:
        """The memories whose drafts are still neither saved nor erased."""
        found = map(self._context.profile.auditor.memory, self.drafts)
        return [m.id for m in found if m and cleaned(self.drafts[m.id].text) != m.text]

    def begin(self) -> None:
        self.box.setFocus()
        self.box.moveCursor(QTextCursor.MoveOperation.End)

    def discard(self) -> None:
        if self.memory:
            self.drafts.pop(self.memory.id, None)
            self.show_memory(self.memory)
        self.left.emit()

    def save(self) -> None:
        memory, text, context = self.memory, self.box.committed_text(), self._context
        if memory is None or cleaned(text) == memory.text:
            self.discard()
            return
        self.save_button.setEnabled(False)

        def saved(batch: str) -> None:
            if memory.id in self.drafts and self.drafts[memory.id].text == text:
                del self.drafts[memory.id]
            history_of(context).record(batch, self.tr("Memory edited."))
            self.saved.emit(memory)

        def failed(error: Exception) -> None:
            if isinstance(error, SensitiveEdit):
                reason = error.message.parameters["reason"]
                assert isinstance(reason, Message)
                offer_private_edit(context, self, memory, text, reason)
            else:
                context.report(error)

        self.left.emit()
        context.write(
            self,
            lambda: context.profile.intake.edit(memory.id, text),
            saved,
            on_error=failed,
            on_end=lambda: self.save_button.setEnabled(True),
            queue=QUEUE,
        )

    def _keep_draft(self) -> None:
        if self._loading or self.memory is None:
            return
        text = self.box.toPlainText()
        if text == self.memory.text:
            self.drafts.pop(self.memory.id, None)
        else:
            self.drafts[self.memory.id] = UnsavedEdit(text, self._context.curtain)
        self._buttons.setVisible(text != self.memory.text)
