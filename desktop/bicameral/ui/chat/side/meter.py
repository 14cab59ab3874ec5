"""How full the context is, with Clear now."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from bicameral.chat.context.parts import Context
from bicameral.ui import theme
from bicameral.ui.chat.link_button import LinkButton
from bicameral.ui.widgets.labels import PlainLabel
from bicameral.ui.widgets.layouts import STRETCH, column, row


class Meter(QWidget):
    clear_requested = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.bar = QProgressBar()
        self.bar.setAccessibleName(self.tr("How full the context is"))
        self.label = PlainLabel(role="caption", wrap=True)
        self.clear_button = LinkButton(self.tr("Clear now"), self.clear_requested.emit)
        self.clear_button.setToolTip(
            self.tr("Start the model afresh. The transcript, memories and tasks stay.")
        )
        title = row(PlainLabel(self.tr("Context"), "strong"), STRETCH, self.clear_button)
        self.setLayout(column(title, self.bar, self.label, spacing=theme.TIGHT))
        self._used = 0
        self._busy = False
        self.show_context(None)

    def show_context(self, context: Context | None) -> None:
        self._used, limit = (context.history_tokens, context.relay_at) if context else (0, 1)
        self.bar.setRange(0, limit)
        self.bar.setValue(min(self._used, limit))
        text = self.tr("History is {used:,} tokens; it is cleared at {limit:,}.")
        self.label.setText(text.format(used=self._used, limit=limit) if context else "")
        self.set_busy(self._busy)

    def set_busy(self, busy: bool) -> None:
        """A context is cleared only between turns."""
        self._busy = busy
        self.clear_button.setEnabled(self._used > 0 and not busy)
