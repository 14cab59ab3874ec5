"""A row of controls that goes on to another line, rather than cutting their text."""

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QWidget

from bicameral.ui import theme


class WrappingRow(QWidget):
    def __init__(self, *widgets: QWidget) -> None:
        super().__init__()
        self._widgets = widgets
        for widget in widgets:
            widget.setParent(self)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest, QEvent.Type.Show):
            self._place()
        return super().event(event)

    def _place(self) -> None:
        height = max(widget.sizeHint().height() for widget in self._widgets)
        x = y = 0
        for widget in self._widgets:
            width = widget.sizeHint().width()
            if x and x + width > self.width():
                x, y = 0, y + height + theme.GAP
            widget.setGeometry(x, y, width, height)
            x += width + theme.GAP
        self.setFixedHeight(y + height)
