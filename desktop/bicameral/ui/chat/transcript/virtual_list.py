"""A scrolling column that has widgets only for the rows near the view."""

import time
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import accumulate, pairwise

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QAbstractScrollArea, QApplication, QWidget

from bicameral.ui import theme
from bicameral.ui.chat.rows.rows import Row, RowKind

WIDEST = 780
OVERSCAN = 240
BUDGET_SECONDS = 0.012  # what is not built by then waits for the next pass


class RowWidget(QWidget):
    """Shows one row after another of its kind."""

    resized = Signal()
    row: Row

    def show_row(self) -> None:
        """Draw `self.row`."""

    def height_at(self, width: int) -> int:
        layout = self.layout()
        assert layout
        self.resize(width, self.height())
        layout.activate()  # gives a document its width, from which its height follows
        if layout.hasHeightForWidth():
            return layout.totalHeightForWidth(width)
        return layout.totalSizeHint().height()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.resized.emit()
        return super().event(event)


class VirtualList(QAbstractScrollArea):
    """Heights are guessed until seen, so the view holds on to a row and not to a position."""

    following_changed = Signal(bool)

    def __init__(self, make: Callable[[RowKind], RowWidget]) -> None:
        super().__init__()
        self.following = True  # stays at the end as it grows
        self.widgets: dict[str, RowWidget] = {}
        self._make = make
        self._rows: list[Row] = []
        self._places: dict[str, int] = {}
        self._known_heights: dict[str, int] = {}
        self._heights: list[int] = []
        self._tops = [0]
        self._spare: dict[RowKind, list[RowWidget]] = defaultdict(list)
        self._anchor, self._offset = 0, 0  # a row, and how far the view's top is below its top
        self._placing = False
        self._deadline = 0.0
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._place)
        self._settled = QTimer(self, singleShot=True, interval=200)
        self._settled.timeout.connect(self._order_tabs)
        theme.style(self, bare=True)
        self.viewport().setAutoFillBackground(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().setSingleStep(32)

    @property
    def is_drawn(self) -> bool:
        return not self._soon.isActive()

    def set_rows(self, rows: list[Row]) -> None:
        held = self._rows[self._anchor].key if self._anchor < len(self._rows) else ""
        self._rows = rows
        self._places = {row.key: place for place, row in enumerate(rows)}
        self._heights = [self._known_heights.get(row.key, row.guessed_height) for row in rows]
        self._tops = [0, *accumulate(self._heights)]
        self._anchor = self._places.get(held, min(self._anchor, len(rows)))
        self._release([key for key in self.widgets if key not in self._places])
        self._soon.start()

    def forget_widgets(self) -> None:
        """Spare widgets still hold the text that they last showed."""
        self._release(list(self.widgets))
        for spare in self._spare.values():
            while spare:
                widget = spare.pop()
                widget.setParent(None)
                widget.deleteLater()
        self._known_heights.clear()
        self._soon.start()

    def go_to_end(self) -> None:
        self._follow(True)
        self._soon.start()

    def go_to(self, key: str) -> None:
        if key in self._places:
            self._anchor, self._offset = self._places[key], 0
            self.hold_still()

    def hold_still(self) -> None:
        self._follow(False)
        self._soon.start()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        if not self._placing:
            bar = self.verticalScrollBar()
            self._hold(bar.value())
            self._follow(bar.value() == bar.maximum())
            self._place()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Home and self._rows:
            self.go_to(self._rows[0].key)
        elif event.key() == Qt.Key.Key_End:
            self.go_to_end()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._soon.start()

    def showEvent(self, event: QShowEvent) -> None:
        self._soon.start()

    def _follow(self, following: bool) -> None:
        if following != self.following:
            self.following = following
            self.following_changed.emit(following)

    def _between(self, top: int, bottom: int) -> range:
        first = max(0, bisect_right(self._tops, top) - 1)
        return range(first, min(len(self._rows), bisect_right(self._tops, bottom)))

    def _hold(self, top: int) -> None:
        """Prefer a row that is drawn: correcting a guess above it then moves nothing."""
        seen = self._between(top, top + self.viewport().height())
        drawn = (place for place in seen if self._rows[place].key in self.widgets)
        self._anchor = next(drawn, seen.start)
        self._offset = top - self._tops[self._anchor]

    def _top(self) -> tuple[int, int]:
        """The top of the view, and the most that it can be."""
        most = max(0, self._tops[-1] + theme.PAD - self.viewport().height())
        top = most if self.following else self._tops[self._anchor] + self._offset
        return max(0, min(most, top)), most

    def _near(self) -> range:
        top, _ = self._top()
        return self._between(top - OVERSCAN, top + self.viewport().height() + OVERSCAN)

    def _place(self) -> None:
        if self._placing or not self.isVisible():
            return
        self._placing = True
        try:
            self._soon.stop()
            self._build(self._near())
            self._arrange()
        finally:
            self._placing = False

    def _build(self, near: range) -> None:
        self._deadline = time.monotonic() + BUDGET_SECONDS
        # Kept a little further out, or a row at the edge would come and go with each correction.
        kept = range(near.start - 2, near.stop + 2)
        self._release([key for key in self.widgets if self._places[key] not in kept])
        start = near.stop if self.following else self._anchor
        for place in sorted(near, key=lambda place: abs(place - start)):
            row = self._rows[place]
            if widget := self._widget_for(row):
                height = widget.height_at(self._width())
                self._heights[place] = self._known_heights[row.key] = height
        self._tops = [0, *accumulate(self._heights)]

    def _widget_for(self, row: Row) -> RowWidget | None:
        widget = self.widgets.get(row.key)
        if widget and widget.row == row:
            widget.row = row
            return widget
        if time.monotonic() > self._deadline:
            self._soon.start()
            return widget
        if widget is None:
            spare = self._spare[row.kind]
            widget = self.widgets[row.key] = spare.pop() if spare else self._new(row.kind)
            self._settled.start()
        widget.row = row
        widget.show_row()
        widget.show()
        return widget

    def _new(self, kind: RowKind) -> RowWidget:
        widget = self._make(kind)
        widget.setParent(self.viewport())
        widget.resize(self._width(), widget.height())
        widget.resized.connect(self._soon.start)
        return widget

    def _arrange(self) -> None:
        (top, most), bar = self._top(), self.verticalScrollBar()
        bar.setRange(0, most)
        bar.setPageStep(self.viewport().height())
        bar.setValue(top)
        self._hold(top)
        self._follow(top == most)
        width = self._width()
        left = (self.width() - width) // 2
        for key, widget in self.widgets.items():
            place = self._places[key]
            widget.setGeometry(left, self._tops[place] - top, width, self._heights[place])
        if any(self._rows[place].key not in self.widgets for place in self._near()):
            self._soon.start()

    def _width(self) -> int:
        # The scroll bar sits in the margin, so that its coming and going rewraps nothing.
        return max(120, min(WIDEST, self.width() - 2 * theme.MARGIN))

    def _release(self, keys: Iterable[str]) -> None:
        for key in keys:
            widget = self.widgets.pop(key)
            if (focused := QApplication.focusWidget()) and widget.isAncestorOf(focused):
                self.setFocus()
            widget.hide()
            self._spare[widget.row.kind].append(widget)

    def _order_tabs(self) -> None:
        stops = [
            child
            for key in sorted(self.widgets, key=self._places.__getitem__)
            for child in self.widgets[key].findChildren(QWidget)
            if child.focusPolicy() & Qt.FocusPolicy.TabFocus and not child.focusProxy()
        ]
        for before, after in pairwise([self, *stops]):
            QWidget.setTabOrder(before, after)
