"""A button that copies, and shows that it did."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication

from bicameral.ui import theme
from bicameral.ui.widgets.buttons import IconButton

TICK_MILLISECONDS = 1200


class CopyButton(IconButton):
    def __init__(self, name: str, text: Callable[[], str]) -> None:
        super().__init__("content-copy", name, self._copy)
        self._text = text

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self._text())
        self.setIcon(theme.icon("check", "success"))
        QTimer.singleShot(TICK_MILLISECONDS, self, lambda: self.setIcon(theme.icon("content-copy")))
