"""What a pane shows when it has nothing to show."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from bicameral.ui import theme
from bicameral.ui.widgets.buttons import Button
from bicameral.ui.widgets.labels import IconLabel, PlainLabel
from bicameral.ui.widgets.layouts import STRETCH, boxed, column, row


class EmptyState(QWidget):
    def __init__(self, icon: str, title: str, text: str = "") -> None:
        super().__init__()
        self.icon = IconLabel(icon, "disabled", 48)
        self.title = PlainLabel(title, "heading", wrap=True)
        self.text = PlainLabel(text, "muted", wrap=True)
        for label in (self.title, self.text):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._buttons = row(STRETCH, STRETCH)
        self._buttons.setContentsMargins(0, theme.GAP, 0, 0)
        picture = row(STRETCH, self.icon, STRETCH)
        middle = boxed(column(STRETCH, picture, self.title, self.text, self._buttons, STRETCH))
        middle.setMaximumWidth(theme.scaled(480))
        layout = row(STRETCH, middle, STRETCH, spacing=0, margin=theme.MARGIN)
        layout.setStretchFactor(middle, 100)
        self.setLayout(layout)

    def set(self, icon: str, title: str, text: str = "") -> None:
        self.icon.set_icon(icon, "disabled")
        self.title.setText(title)
        self.text.setText(text)

    def add_action(self, text: str, on_click: Callable[[], object]) -> Button:
        first = self._buttons.count() == 2
        button = Button(text, on_click, kind="primary" if first else "normal")
        self._buttons.insertWidget(self._buttons.count() - 1, button)
        return button
