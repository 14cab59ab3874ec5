"""Quick capture: note something down without opening a chat."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeySequence, QShortcut, QTextCursor
from PySide6.QtWidgets import QCheckBox, QPlainTextEdit, QWidget

from bicameral.base.hemisphere import Hemisphere
from bicameral.language.decoding import encodable
from bicameral.memory.memories.table import Memory
from bicameral.ui import theme
from bicameral.ui.context import WindowContext
from bicameral.ui.widgets.badge import hemisphere_name
from bicameral.ui.widgets.banner import Banner
from bicameral.ui.widgets.buttons import Button
from bicameral.ui.widgets.composition import Composition
from bicameral.ui.widgets.dialogs import Dialog
from bicameral.ui.widgets.labels import PlainLabel
from bicameral.ui.widgets.layouts import STRETCH, column, row

DRAFT_KEY = "draft:capture"  # in spicy's state
SAVE_AFTER_MILLISECONDS = 600
# Reads share the writes' queue, so that none can bring back what a write has replaced.
QUEUE = "capture draft"


class CaptureDialog(Dialog):
    """Keeps its text until that is stored: through Escape, the curtain, a failure, a restart."""

    def __init__(self, parent: QWidget, context: WindowContext) -> None:
        super().__init__(parent)
        self._context = context
        self._withheld = ""
        self._kept = ("", False)  # the text and the tick, as they are in spicy
        self._writes = 0
        self._has_read = False
        self._pause = QTimer(self, singleShot=True, interval=SAVE_AFTER_MILLISECONDS)
        self.setWindowTitle(self.tr("Quick capture"))
        self.editor = QPlainTextEdit(tabChangesFocus=True)
        self.editor.setPlaceholderText(self.tr("What should Bicameral remember?"))
        self.editor.setAccessibleName(self.tr("Memory"))
        self._composition = Composition(self.editor)
        self.private = QCheckBox(self.tr("Always keep this private"))
        self.problem = Banner(tone="danger")
        self.save_button = Button(self.tr("Remember"), self._save, kind="primary")
        self.setLayout(
            column(
                PlainLabel(self.tr("Quick capture"), "heading"),
                self.editor,
                self.problem,
                row(self.private, STRETCH, PlainLabel("Ctrl+Enter", "caption"), self.save_button),
                spacing=theme.PAD,
                margin=theme.MARGIN,
            )
        )
        self.size_for_text(500, 240)
        for keys in ("Ctrl+Return", "Ctrl+Enter"):
            QShortcut(QKeySequence(keys), self).activated.connect(self.save_button.click)
        self.editor.textChanged.connect(self._enable_save)
        self._composition.changed.connect(self._enable_save)
        context.curtain_changed.connect(self._follow_curtain)
        self.editor.textChanged.connect(lambda: self._pause.start())
        self.private.toggled.connect(lambda: self._pause.start())
        self._pause.timeout.connect(self._keep_draft)
        context.stopping.connect(self._keep_draft)
        context.changed.connect(self._read_draft)  # an erase may have taken words out of it
        self._enable_save()
        self._read_draft()

    def present(self) -> None:
        self.show()
        self.raise_()
        self.activateWindow()
        self.editor.setFocus()

    def _draft(self) -> tuple[str, bool]:
        text = _joined(self._withheld, self.editor.toPlainText())
        return encodable(text), bool(text) and self.private.isChecked()

    def _keep_draft(self) -> None:
        self._pause.stop()
        draft, state = self._draft(), self._context.profile.spicy.state
        if self._has_read and draft != self._kept:
            self._kept = draft
            self._writes += 1
            self._context.runner.run(
                self,
                lambda: state.set(DRAFT_KEY, draft) if draft[0] else state.delete(DRAFT_KEY),
                queue=QUEUE,
            )

    def _read_draft(self) -> None:
        state, writes = self._context.profile.spicy.state, self._writes
        self._context.runner.run(
            self,
            lambda: state.get(DRAFT_KEY, ("", False)),
            lambda kept: self._adopt(*kept) if writes == self._writes else None,
            queue=QUEUE,
        )

    def _adopt(self, text: str, private: bool) -> None:
        """If the user has typed since the last save, that wins; it is saved next."""
        typed, is_first = self._draft()[0], not self._has_read
        if text != self._kept[0] and (is_first or typed == self._kept[0]):
            shown = _joined(text, typed) if is_first else text
            self._withheld = shown if self._context.curtain else ""
            self.editor.setPlainText("" if self._context.curtain else shown)
            self.editor.moveCursor(QTextCursor.MoveOperation.End)
            self.private.setChecked(private or self.private.isChecked())
        self._kept, self._has_read = (text, private), True

    def _enable_save(self) -> None:
        has_text = bool(self.editor.toPlainText().strip() or self._composition.text)
        self.save_button.setEnabled(has_text and not self.editor.isReadOnly())

    def _set_busy(self, busy: bool) -> None:
        self.editor.setReadOnly(busy)
        self._enable_save()

    def _follow_curtain(self, drawn: bool) -> None:
        """A draft has not been routed, so it counts as spicy."""
        self._composition.commit()
        draft = self.editor.toPlainText()
        if drawn:
            self._withheld = draft
            self.editor.clear()
        else:
            self.editor.setPlainText(_joined(self._withheld, draft))
            self._withheld = ""

    def _save(self) -> None:
        self._composition.commit()
        text = self.editor.toPlainText()
        hemisphere = Hemisphere.SPICY if self.private.isChecked() else None
        self._set_busy(True)
        self._context.write(
            self,
            lambda: self._context.profile.intake.remember(text, hemisphere=hemisphere),
            lambda memory: self._saved(text, memory),
            on_error=self._failed,
            on_end=lambda: self._set_busy(False),
        )

    def _saved(self, text: str, memory: Memory) -> None:
        if self._withheld == text:
            self._withheld = ""
        self.editor.clear()
        self._keep_draft()
        self.problem.show_message("")
        self.accept()
        if self._context.curtain:
            self._context.toast(self.tr("Remembered."))
        else:
            where = hemisphere_name(memory.hemisphere)
            self._context.toast(self.tr("Remembered in {hemisphere}.").format(hemisphere=where))

    def _failed(self, error: Exception) -> None:
        self._context.report(error, self.problem if self.isVisible() else None)


def _joined(*texts: str) -> str:
    return "\n".join(filter(None, texts))
