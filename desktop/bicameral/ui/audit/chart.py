"""Requests by day, stacked by destination. Choosing a day narrows the timeline."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, datetime, time, timedelta

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFont, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QToolTip, QWidget

from bicameral.ui import theme
from bicameral.ui.audit.wording import place_name
from bicameral.ui.translate import format_date, format_recent
from bicameral.ui.widgets.buttons import IconButton
from bicameral.ui.widgets.labels import plain_tooltip
from bicameral.ui.widgets.layouts import row

DAYS = 30
COLORS = ("accent", "safe", "warning")  # never the warm one, which means spicy
OTHERS_COLOR = "disabled"
LEGEND_COLUMNS, LEGEND_LINES = 2, 2
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


def _noon(day: date) -> datetime:
    return datetime.combine(day, time(12))


def day_name(day: date) -> str:
    return format_date(_noon(day))


class Bars(QWidget):
    day_chosen = Signal(str)  # YYYY-MM-DD, or nothing for every day

    def __init__(self, today: date) -> None:
        super().__init__(mouseTracking=True, focusPolicy=Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(self.tr("Requests by day. Left and Right choose a day."))
        self.today = self.last_day = today
        self.chosen = ""
        self.by_day: dict[str, Counter[str]] = {}
        self.places: Sequence[str] = ()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 6 * self.fontMetrics().height())

    @property
    def days(self) -> list[date]:
        return [self.last_day - timedelta(back) for back in reversed(range(DAYS))]

    def shift(self, days: int) -> None:
        self.last_day = min(self.today, self.last_day + timedelta(days))
        self.update()

    def choose(self, day: date | None) -> None:
        self.chosen = day.isoformat() if day else ""
        if day and day not in self.days:
            self.shift((day - self.last_day).days)
        self.setAccessibleDescription(self._describe(day) if day else "")
        self.update()
        self.day_chosen.emit(self.chosen)

    def slot_of(self, day: date) -> QRectF:
        line = self.fontMetrics().height()
        width = self.width() / DAYS
        left = (DAYS - 1 - (self.last_day - day).days) * width
        return QRectF(left, LEGEND_LINES * line, width, self.height() - (LEGEND_LINES + 1) * line)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        day = self._day_at(event)
        self.choose(None if day.isoformat() == self.chosen else day)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        text = plain_tooltip(self._describe(self._day_at(event)))
        QToolTip.showText(event.globalPosition().toPoint(), text, self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            step = timedelta(-1 if event.key() == Qt.Key.Key_Left else 1)
            day = date.fromisoformat(self.chosen) + step if self.chosen else self.last_day
            self.choose(min(day, self.today))
        elif event.key() == Qt.Key.Key_Escape and self.chosen:
            self.choose(None)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        counts = {day: self._counts(day) for day in self.days}
        busiest = max(counted.total() for counted in counts.values())
        with QPainter(self) as painter:
            small = QFont(self.font())
            small.setPointSizeF(small.pointSizeF() * 0.9)
            painter.setFont(small)
            for day, counted in counts.items():
                self._paint_day(painter, day, counted, busiest)
            self._paint_legend(painter, sum(counts.values(), Counter()))
            self._paint_axis(painter, busiest)

    def _counts(self, day: date) -> Counter[str]:
        return self.by_day.get(day.isoformat(), Counter())

    def _day_at(self, event: QMouseEvent) -> date:
        return self.days[max(0, min(DAYS - 1, int(event.position().x() * DAYS / self.width())))]

    def _describe(self, day: date) -> str:
        lines = [f"{place_name(place)}: {count}" for place, count in self._counts(day).items()]
        return "\n".join([day_name(day), *(lines or [self.tr("Nothing left")])])

    def _by_color(self, counted: Counter[str]) -> list[tuple[str, str, int]]:
        """Name, colour and count; a destination keeps its colour whatever the filter."""
        named = dict(zip(self.places, COLORS, strict=False))
        parts = [(place_name(place), color, counted[place]) for place, color in named.items()]
        others = sum(count for place, count in counted.items() if place not in named)
        return [part for part in (*parts, (self.tr("Others"), OTHERS_COLOR, others)) if part[2]]

    def _paint_day(self, painter: QPainter, day: date, counted: Counter[str], busiest: int) -> None:
        slot = self.slot_of(day)
        if day.isoformat() == self.chosen:
            painter.fillRect(slot, theme.color("accent_soft"))
        bar = slot.adjusted(slot.width() * 0.18, 0, -slot.width() * 0.18, 0)
        painter.fillRect(
            QRectF(bar.left(), bar.bottom() - 1, bar.width(), 1), theme.color("outline")
        )
        bottom = bar.bottom()
        for _, color, count in self._by_color(counted):
            height = max(2.0, (bar.height() - 4) * count / busiest)
            bottom -= height
            painter.fillRect(QRectF(bar.left(), bottom, bar.width(), height), theme.color(color))

    def _paint_legend(self, painter: QPainter, counted: Counter[str]) -> None:
        metrics, parts = painter.fontMetrics(), self._by_color(counted)
        line = QRectF(0, 0, self.width(), metrics.height())
        painter.setPen(theme.color("muted"))
        if not parts:
            painter.drawText(line, _LEFT, self.tr("Nothing left in these 30 days"))
        width = self.width() / LEGEND_COLUMNS
        for position, (name, color, count) in enumerate(parts):
            down, across = divmod(position, LEGEND_COLUMNS)
            cell = QRectF(across * width, down * line.height(), width, line.height())
            painter.fillRect(QRectF(cell.left(), cell.center().y() - 4, 8, 8), theme.color(color))
            cell.adjust(theme.PAD, 0, -theme.TIGHT, 0)
            text = f"{name} ({count:,})"
            text = metrics.elidedText(text, Qt.TextElideMode.ElideMiddle, int(cell.width()))
            painter.drawText(cell, _LEFT, text)

    def _paint_axis(self, painter: QPainter, busiest: int) -> None:
        height = painter.fontMetrics().height()
        line = QRectF(0, self.height() - height, self.width(), height)
        painter.setPen(theme.color("accent" if self.hasFocus() else "muted"))
        painter.drawText(line, _LEFT, format_recent(_noon(self.days[0]), _noon(self.today)))
        painter.drawText(line, _RIGHT, format_recent(_noon(self.last_day), _noon(self.today)))
        if busiest:
            scale = self.tr("Busiest day: {count}").format(count=f"{busiest:,}")
            painter.drawText(line, Qt.AlignmentFlag.AlignCenter, scale)


class Chart(QFrame):
    def __init__(self, today: date) -> None:
        super().__init__()
        theme.style(self, role="card")
        self.bars = Bars(today)
        self.earlier = IconButton(
            "chevron-left", self.tr("Earlier"), lambda: self.bars.shift(-DAYS)
        )
        self.later = IconButton("chevron-right", self.tr("Later"), lambda: self.bars.shift(DAYS))
        layout = row(self.earlier, self.bars, self.later, spacing=0)
        layout.setContentsMargins(0, theme.GAP, 0, theme.GAP)
        layout.setStretchFactor(self.bars, 1)
        self.setLayout(layout)

    def show_counts(
        self, by_day: dict[str, Counter[str]], places: Sequence[str], today: date
    ) -> None:
        bars = self.bars
        if bars.last_day == bars.today:
            bars.last_day = today
        bars.by_day, bars.places, bars.today = by_day, places, today
        bars.update()
