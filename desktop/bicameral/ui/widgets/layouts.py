"""Rows, columns and cards with the app's spacing."""

from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLayout,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from bicameral.ui import theme

Box = TypeVar("Box", bound=QBoxLayout)
Item = QWidget | QLayout | None
STRETCH = None


def _fill(box: Box, items: tuple[Item, ...], spacing: int, margin: int) -> Box:
    box.setSpacing(spacing)
    box.setContentsMargins(margin, margin, margin, margin)
    for item in items:
        if item is None:
            box.addStretch(1)
        elif isinstance(item, QLayout):
            box.addLayout(item)
        else:
            box.addWidget(item)
    return box


def row(*items: Item, spacing: int = theme.GAP, margin: int = 0) -> QHBoxLayout:
    return _fill(QHBoxLayout(), items, spacing, margin)


def column(*items: Item, spacing: int = theme.GAP, margin: int = 0) -> QVBoxLayout:
    return _fill(QVBoxLayout(), items, spacing, margin)


def boxed(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def scrolling(content: QWidget) -> QScrollArea:
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    return area


def divider() -> QFrame:
    line = QFrame()
    theme.style(line, role="divider")
    return line


def clear(layout: QLayout) -> None:
    """Remove and delete everything in a layout."""
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            clear(inner)


class Card(QFrame):
    """A raised panel, optionally filled with a tone. Add to its `body`."""

    def __init__(self, *items: Item, fill: str = "") -> None:
        super().__init__()
        theme.style(self, role="card", fill=fill)
        self.body = column(*items, margin=theme.MARGIN)
        self.setLayout(self.body)
