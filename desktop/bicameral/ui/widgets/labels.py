"""Labels that show text as text. Qt's own guess at HTML, and would render a user's markup."""

import html
import re

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from bicameral.ui import theme

# Not the narrow space in "6:47 AM": an ordinary one is wider than the room that was asked for.
_BREAKING_SPACE = re.compile(r"[^\S\u00a0\u202f]+")


def plain_tooltip(text: str) -> str:
    """Tooltips have no plain-text mode, so the text is escaped instead."""
    return f'<p style="white-space: pre-wrap">{html.escape(text)}</p>' if text else ""


def qt_length(text: str) -> int:
    """The length of a text as Qt counts it, where an emoji is two."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def shortened(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[:limit].rstrip() + "…"


class PlainLabel(QLabel):
    """Roles: title, heading, strong, muted, caption. Tones: safe, spicy, danger and so on."""

    def __init__(
        self,
        text: str = "",
        role: str = "",
        *,
        tone: str = "",
        wrap: bool = False,
        selectable: bool = False,
    ) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setWordWrap(wrap)
        if selectable:
            self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        theme.style(self, role=role, tone=tone)


class ElidedLabel(PlainLabel):
    """One line that ends in an ellipsis instead of widening its layout."""

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self.contentsRect()
        line = _BREAKING_SPACE.sub(" ", self.text()).strip()
        painter = QPainter(self)
        painter.setPen(self.palette().color(self.foregroundRole()))
        shown = self.fontMetrics().elidedText(line, Qt.TextElideMode.ElideRight, area.width() + 1)
        painter.drawText(area, self.alignment(), shown)


class IconLabel(QWidget):
    """An icon that follows the theme, which a pixmap in a QLabel would not."""

    def __init__(self, name: str, role: str = "muted", size: int = 18) -> None:
        super().__init__()
        self.setFixedSize(size, size)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.set_icon(name, role)

    def set_icon(self, name: str, role: str = "muted") -> None:
        self._icon = theme.icon(name, role)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._icon.paint(painter, self.rect())


class Logo(QWidget):
    def __init__(self, size: int) -> None:
        super().__init__()
        self.setFixedSize(size, size)
        self._icon = theme.app_icon()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._icon.paint(painter, self.rect())
