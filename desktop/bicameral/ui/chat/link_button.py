"""A button small enough to sit in a line of caption text."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QToolButton

from bicameral.ui import theme


class LinkButton(QToolButton):
    def __init__(self, text: str, on_click: Callable[[], object] | None = None) -> None:
        super().__init__()
        self.setText(text)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        theme.style(self, kind="link")
        if on_click:
            self.clicked.connect(lambda: on_click())
