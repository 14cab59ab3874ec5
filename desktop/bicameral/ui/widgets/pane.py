"""The base of the window's panes."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from bicameral.ui.context import WindowContext
from bicameral.ui.widgets.search_field import SearchField


class Pane(QWidget):
    """Calls `refresh` when it is on screen and the profile has changed since the last time."""

    def __init__(self, context: WindowContext) -> None:
        super().__init__()
        self.context = context
        self._stale = True
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._refresh_if_seen)
        context.changed.connect(self.invalidate)
        context.curtain_changed.connect(self._follow_curtain)

    def refresh(self) -> None:
        """Read what the pane shows, through `context.read`, leaving out spicy under the curtain."""

    def preparations(self) -> list[Callable[[], object]]:
        """Short steps for idle time, which the first showing would otherwise take all at once."""
        return [self.ensurePolished]

    def conceal(self) -> None:
        """The curtain was drawn: take everything spicy off the pane now, without reading."""

    def reveal(self, kind: str, target: str) -> None:
        """Go to what another pane pointed at."""

    def focus_search(self) -> None:
        for field in self.findChildren(SearchField):
            if field.isVisible():
                field.setFocus()
                field.selectAll()
                return

    def can_close(self) -> bool:
        """Save or ask about unsaved work before the window closes or locks."""
        return True

    def invalidate(self) -> None:
        self._stale = True
        self._soon.start()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._soon.start()

    def _refresh_if_seen(self) -> None:
        if self._stale and self.isVisible():
            self._stale = False
            self.refresh()

    def _follow_curtain(self, drawn: bool) -> None:
        if drawn:
            self.conceal()
        self.invalidate()
