"""A notice that stays in place until its cause is dealt with."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QSizePolicy

from bicameral.ui import theme
from bicameral.ui.widgets.buttons import Button, IconButton
from bicameral.ui.widgets.labels import IconLabel, PlainLabel
from bicameral.ui.widgets.layouts import row

TONE_ICONS = {
    "accent": "information-outline",
    "success": "check-circle-outline",
    "warning": "alert-outline",
    "danger": "alert-circle-outline",
    "safe": "cloud-check-outline",
    "spicy": "lock",
}


class Banner(QFrame):
    """Hidden while it has no text."""

    visibility_set = Signal(bool)

    def __init__(self, text: str = "", tone: str = "accent", *, closable: bool = False) -> None:
        super().__init__()
        self._icon = IconLabel(TONE_ICONS[tone], tone)
        self._label = PlainLabel(text, wrap=True, selectable=True)
        self._actions = row(spacing=theme.TIGHT)
        layout = row(self._icon, self._label, self._actions)
        layout.setStretchFactor(self._label, 1)
        layout.setContentsMargins(theme.PAD, theme.GAP, theme.GAP, theme.GAP)
        if closable:
            layout.addWidget(IconButton("close", self.tr("Dismiss"), self.hide))
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        theme.style(self, role="banner", fill=tone)
        if not text:
            self.hide()

    def show_message(self, text: str, tone: str | None = None) -> None:
        self._label.setText(text)
        if tone:
            self._icon.set_icon(TONE_ICONS[tone], tone)
            theme.style(self, fill=tone)
        self.setVisible(bool(text))

    def setVisible(self, visible: bool) -> None:
        super().setVisible(visible)
        self.visibility_set.emit(visible)

    def text(self) -> str:
        return self._label.text()

    def add_action(self, text: str, on_click: Callable[[], object]) -> Button:
        button = Button(text, on_click, kind="quiet")
        self._actions.addWidget(button)
        return button
