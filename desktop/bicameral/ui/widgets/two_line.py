"""A list whose rows are a line of text over a hemisphere and a caption."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import (
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    QSize,
    QStringListModel,
    Qt,
    Signal,
)
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from bicameral.base.hemisphere import Hemisphere
from bicameral.ui import theme
from bicameral.ui.widgets.badge import HEMISPHERE_ICONS, hemisphere_name

Index = QModelIndex | QPersistentModelIndex
ENTRY_ROLE = Qt.ItemDataRole.UserRole
LONGEST_LINE = 300  # eliding measures the whole string


@dataclass(frozen=True)
class Entry:
    key: str
    title: str
    caption: str = ""
    hemisphere: Hemisphere | None = None
    trailing: str = ""  # at the right of the second line, usually a date
    icon: str | None = None
    tone: str = "muted"  # of the icon
    dimmed: bool = False
    value: Any = None

    def description(self) -> str:
        """The second line, for a screen reader."""
        side = hemisphere_name(self.hemisphere) if self.hemisphere else ""
        return ", ".join(filter(None, (side, self.caption, self.trailing)))


def row_height(metrics: QFontMetrics) -> int:
    return 2 * metrics.height() + 3 * theme.GAP


class TwoLineDelegate(QStyledItemDelegate):
    """Paints the Entry that a model gives for ENTRY_ROLE."""

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(120, row_height(option.fontMetrics))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        entry: Entry = index.data(ENTRY_ROLE)
        painter.save()
        self._paint_background(painter, option)
        area = option.rect.adjusted(theme.PAD, theme.GAP + 1, -theme.PAD, -theme.GAP - 1)
        height = option.fontMetrics.height()
        first = QRect(area.left(), area.top(), area.width(), height)
        second = QRect(area.left(), area.bottom() - height + 1, area.width(), height)

        painter.setFont(option.font)
        if entry.icon:
            _draw_icon(painter, first, entry.icon, entry.tone)
        _draw_text(painter, first, entry.title, "muted" if entry.dimmed else "text")

        small = QFont(option.font)
        small.setPointSizeF(small.pointSizeF() * 0.9)
        painter.setFont(small)
        painter.setPen(theme.color("muted"))
        right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        painter.drawText(second, right, entry.trailing)
        second.adjust(0, 0, -QFontMetrics(small).horizontalAdvance(entry.trailing) - theme.GAP, 0)
        if entry.hemisphere:
            _draw_icon(painter, second, HEMISPHERE_ICONS[entry.hemisphere], entry.hemisphere)
            _draw_text(painter, second, hemisphere_name(entry.hemisphere), entry.hemisphere)
        _draw_text(painter, second, entry.caption, "muted")
        painter.restore()

    def _paint_background(self, painter: QPainter, option: QStyleOptionViewItem) -> None:
        selected = option.state & QStyle.StateFlag.State_Selected
        if selected or option.state & QStyle.StateFlag.State_MouseOver:
            painter.setBrush(theme.color("accent_soft" if selected else "hover"))
        focused = option.state & QStyle.StateFlag.State_HasFocus
        by_keyboard = option.state & QStyle.StateFlag.State_KeyboardFocusChange
        painter.setPen(
            theme.color("accent") if focused and by_keyboard else Qt.GlobalColor.transparent
        )
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.drawRoundedRect(option.rect.adjusted(1, 1, -1, -1), theme.RADIUS, theme.RADIUS)


def _draw_icon(painter: QPainter, line: QRect, name: str, role: str) -> None:
    """Draw at the left of the line, and take that room from it."""
    size = painter.fontMetrics().ascent() + 2
    square = QRect(line.left(), line.center().y() - size // 2 + 1, size, size)
    theme.icon(name, role).paint(painter, square)
    line.setLeft(line.left() + size + theme.TIGHT)


def _draw_text(painter: QPainter, line: QRect, text: str, role: str) -> None:
    """Draw at the left of the line, and take that room from it."""
    metrics = painter.fontMetrics()
    flat = " ".join(text[:LONGEST_LINE].split())
    shown = metrics.elidedText(flat, Qt.TextElideMode.ElideRight, line.width())
    painter.setPen(theme.color(role))
    painter.drawText(line, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, shown)
    line.setLeft(line.left() + metrics.horizontalAdvance(shown) + theme.GAP)


class EntryModel(QStringListModel):
    """Qt keeps the row count: a layout asks for it once a row, which is slow in Python."""

    def __init__(self, parent: QListView) -> None:
        super().__init__(parent)
        self.entries: list[Entry] = []

    def replace(self, entries: Sequence[Entry]) -> None:
        self.entries = list(entries)
        self.setStringList([""] * len(entries))

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if index.row() >= len(self.entries):  # asked while the rows are being replaced
            return None
        entry = self.entries[index.row()]
        if role == ENTRY_ROLE:
            return entry
        if role == Qt.ItemDataRole.DisplayRole:
            return entry.title
        if role == Qt.ItemDataRole.AccessibleDescriptionRole:
            return entry.description()
        return None


class EntryList(QListView):
    """Keeps its selection and scroll position, by key, when its entries are replaced."""

    current_changed = Signal(object)  # an Entry, or None
    end_reached = Signal()  # time to fetch another page

    def __init__(self, name: str, when_empty: str = "") -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._when_empty = when_empty
        self._model = EntryModel(self)
        self._announced: Entry | None = None
        self._replacing = False
        self.setModel(self._model)
        self.setItemDelegate(TwoLineDelegate(self))
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.selectionModel().selectionChanged.connect(self._announce)
        self.verticalScrollBar().valueChanged.connect(self._notice_end)

    @property
    def entries(self) -> list[Entry]:
        return self._model.entries

    def set_entries(self, entries: Sequence[Entry]) -> None:
        selected = {entry.key for entry in self.selected_entries()}
        position = self.verticalScrollBar().value()
        self._replacing = True
        self._model.replace(entries)
        for number, entry in enumerate(entries):
            if entry.key in selected:
                self.selectionModel().setCurrentIndex(
                    self._model.index(number), QItemSelectionModel.SelectionFlag.Select
                )
        self.doItemsLayout()
        self.verticalScrollBar().setValue(position)
        self._replacing = False
        self._announce()

    def selected_entries(self) -> list[Entry]:
        return [self.entries[number] for number in sorted(i.row() for i in self.selectedIndexes())]

    def current_entry(self) -> Entry | None:
        index = self.currentIndex()
        if self.selectionModel().isSelected(index):
            return self.entries[index.row()]
        return next(iter(self.selected_entries()), None)

    def select(self, key: str) -> bool:
        for number, entry in enumerate(self.entries):
            if entry.key == key:
                self.selectionModel().setCurrentIndex(
                    self._model.index(number), QItemSelectionModel.SelectionFlag.ClearAndSelect
                )
                return True
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.entries:
            room = self.viewport().rect().adjusted(theme.MARGIN, 0, -theme.MARGIN, 0)
            with QPainter(self.viewport()) as painter:
                painter.setPen(theme.color("muted"))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(room, flags, self._when_empty)

    def _announce(self) -> None:
        entry = self.current_entry()
        if not self._replacing and entry != self._announced:
            self._announced = entry
            self.current_changed.emit(entry)

    def _notice_end(self, position: int) -> None:
        bar = self.verticalScrollBar()
        if not self._replacing and position and position >= bar.maximum() - bar.pageStep():
            self.end_reached.emit()
