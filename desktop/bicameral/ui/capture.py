"""Quick capture: note something down without opening a chat."""

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QCheckBox, QDialog, QPlainTextEdit, QWidget

from bicameral.base.errors import UserError
from bicameral.base.hemisphere import Hemisphere
from bicameral.memory.memories import Memory
from bicameral.ui import theme
from bicameral.ui.context import WindowContext
from bicameral.ui.translate import say
from bicameral.ui.widgets.badge import hemisphere_name
from bicameral.ui.widgets.banner import Banner
from bicameral.ui.widgets.buttons import Button
from bicameral.ui.widgets.labels import PlainLabel
from bicameral.ui.widgets.layouts import STRETCH, column, row


class CaptureDialog(QDialog):
    """Keeps its text until that is stored: through Escape, the curtain and a failed save."""

    def __init__(self, parent: QWidget, context: WindowContext) -> None:
        super().__init__(parent)
        self._context = context
        self._withheld = ""
        self.setWindowTitle(self.tr("Quick capture"))
        self.editor = QPlainTextEdit(tabChangesFocus=True)
        self.editor.setPlaceholderText(self.tr("What should Bicameral remember?"))
        self.editor.setAccessibleName(self.tr("Memory"))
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
        self.resize(500, 240)
        for keys in ("Ctrl+Return", "Ctrl+Enter"):
            QShortcut(QKeySequence(keys), self).activated.connect(self.save_button.click)
        self.editor.textChanged.connect(self._enable_save)
        context.curtain_changed.connect(self._follow_curtain)
        self._enable_save()

    def present(self) -> None:
        self.show()
        self.raise_()
        self.activateWindow()
        self.editor.setFocus()

    def _enable_save(self) -> None:
        has_text = bool(self.editor.toPlainText().strip())
        self.save_button.setEnabled(has_text and not self.editor.isReadOnly())

    def _set_busy(self, busy: bool) -> None:
        self.editor.setReadOnly(busy)
        self._enable_save()

    def _follow_curtain(self, drawn: bool) -> None:
        """A draft has not been routed, so it counts as spicy."""
        draft = self.editor.toPlainText()
        if drawn:
            self._withheld = draft
            self.editor.clear()
        else:
            self.editor.setPlainText("\n".join(filter(None, (self._withheld, draft))))
            self._withheld = ""

    def _save(self) -> None:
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
        self.problem.show_message("")
        self.accept()
        if self._context.curtain:
            self._context.toast(self.tr("Remembered."))
        else:
            where = hemisphere_name(memory.hemisphere)
            self._context.toast(self.tr("Remembered in {hemisphere}.").format(hemisphere=where))

    def _failed(self, error: Exception) -> None:
        if isinstance(error, UserError) and self.isVisible():
            self.problem.show_message(say(error.message))
        else:
            self._context.report(error)
