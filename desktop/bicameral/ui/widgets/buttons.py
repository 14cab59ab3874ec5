"""Buttons in the app's four kinds, and icon buttons that always have a name."""

from collections.abc import Callable
from typing import Literal

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QPushButton, QToolButton

from bicameral.ui import theme
from bicameral.ui.widgets.labels import plain_tooltip

Kind = Literal["normal", "primary", "quiet", "danger"]
ICON_ROLES = {"normal": "muted", "primary": "on_accent", "quiet": "accent", "danger": "danger"}


class Button(QPushButton):
    def __init__(
        self,
        text: str,
        on_click: Callable[[], object] | None = None,
        *,
        kind: Kind = "normal",
        icon: str | None = None,
    ) -> None:
        super().__init__(text)
        self.setAutoDefault(False)
        theme.style(self, kind=kind)
        if icon:
            self.setIcon(theme.icon(icon, ICON_ROLES[kind]))
            self.setIconSize(QSize(22, 18))  # wider than the glyph, for a gap before the text
        if on_click:
            self.clicked.connect(lambda: on_click())


class IconButton(QToolButton):
    """`name` is its tooltip and what a screen reader says."""

    def __init__(
        self,
        icon: str,
        name: str,
        on_click: Callable[[], object] | None = None,
        *,
        role: str = "muted",
    ) -> None:
        super().__init__()
        self.setIcon(theme.icon(icon, role))
        self.setIconSize(QSize(18, 18))
        self.setToolTip(plain_tooltip(name))
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        if on_click:
            self.clicked.connect(lambda: on_click())
