"""What one destination was told, in groups by category and person."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from bicameral.base.clock import Clock
from bicameral.privacy.audit.disclosures import Disclosure, Whereabouts, grouped
from bicameral.privacy.audit.wording import KIND_NAMES
from bicameral.ui import theme
from bicameral.ui.audit import wording
from bicameral.ui.translate import say
from bicameral.ui.widgets.two_line import LONGEST_LINE

PAGE = 100  # rows added to a group at a time
MOST_OPEN_ROWS = 150
ROOM_FOR_BOTH_DAYS = 520
_PLACE = Qt.ItemDataRole.UserRole


class DisclosureTree(QTreeWidget):
    """A group's rows are made when it is opened, so that any number of them shows at once."""

    current_changed = Signal()
    opened = Signal()  # Enter or a double click on a row

    def __init__(self, clock: Clock) -> None:
        super().__init__()
        self._clock = clock
        self._day_names: dict[str, str] = {}
        self._rows: Sequence[Disclosure] = ()
        self._by_place: dict[int, Disclosure] = {}
        self._groups: list[tuple[str, str, list[Disclosure]]] = []
        self.setAccessibleName(self.tr("What it was told"))
        self.setHeaderLabels(
            [self.tr("What it was told"), self.tr("First"), self.tr("Last"), self.tr("Times")]
        )
        self.setUniformRowHeights(True)
        self.setIndentation(theme.scaled(14))
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.header().setResizeContentsPrecision(30)
        self.itemExpanded.connect(self._fill_if_empty)
        self.itemActivated.connect(self._activate)
        self.itemClicked.connect(self._add_more)
        self.currentItemChanged.connect(lambda: self.current_changed.emit())

    @property
    def rows(self) -> Sequence[Disclosure]:
        return self._rows

    def current(self) -> Disclosure | None:
        item = self.currentItem()
        return self._by_place.get(item.data(0, _PLACE)) if item else None

    def show_rows(self, rows: Sequence[Disclosure]) -> None:
        """Keeps the open groups, the selection and the scroll position."""
        if rows == self._rows:
            return
        chosen, position = self.current(), self.verticalScrollBar().value()
        states = {
            group[:2]: item.isExpanded()
            for at, group in enumerate(self._groups)
            if (item := self.topLevelItem(at))
        }
        self.blockSignals(True)
        self.clear()
        self.blockSignals(False)
        self._rows, self._groups = rows, grouped(rows)
        self._day_names.clear()
        self._by_place = {row.place: row for row in rows}
        room = MOST_OPEN_ROWS
        for category, person, members in self._groups:
            title = " · ".join(filter(None, (wording.category_name(category), person)))
            item = QTreeWidgetItem(self, [f"{title} ({len(members)})"])
            font = item.font(0)
            font.setBold(True)
            item.setFont(0, font)
            item.setFirstColumnSpanned(True)
            item.setChildIndicatorPolicy(QTreeWidgetItem.ChildIndicatorPolicy.ShowIndicator)
            item.setExpanded(states.get((category, person), room > 0))
            room -= len(members)
        if not (chosen and self.select(chosen.text)) and rows:
            self.select(self._groups[0][2][0].text)
        self.verticalScrollBar().setValue(position)
        self.current_changed.emit()

    def select(self, text: str) -> bool:
        for at, (_, _, members) in enumerate(self._groups):
            group = self.topLevelItem(at)
            place = next((n for n, row in enumerate(members) if row.text == text), None)
            if group and place is not None and (item := group.child(place)):
                self.setCurrentItem(item)
                return True
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        """When it is narrow the text comes first: the detail pane has both days."""
        super().resizeEvent(event)
        self.setColumnHidden(1, self.width() < theme.scaled(ROOM_FOR_BOTH_DAYS))

    def _fill_if_empty(self, group: QTreeWidgetItem) -> None:
        if not group.childCount():
            self._fill(group)

    def _fill(self, group: QTreeWidgetItem) -> None:
        members, done = self._groups[self.indexOfTopLevelItem(group)][2], group.childCount()
        group.addChildren([self._item(row) for row in members[done : done + PAGE]])
        if (rest := len(members) - done - PAGE) > 0:
            more = QTreeWidgetItem(group, [self.tr("Show more ({count})").format(count=rest)])
            more.setForeground(0, theme.color("accent"))

    def _item(self, row: Disclosure) -> QTreeWidgetItem:
        text = " ".join(row.text[:LONGEST_LINE].split())
        item = QTreeWidgetItem([text, self._day(row.first), self._day(row.last), str(row.times)])
        item.setData(0, _PLACE, row.place)
        item.setData(0, Qt.ItemDataRole.AccessibleDescriptionRole, say(KIND_NAMES[row.kind]()))
        item.setTextAlignment(3, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        _, tone, icon = wording.standing_of(row.standing)
        if row.standing in (Whereabouts.SAFE, Whereabouts.GONE):
            tone, icon = (
                "muted",
                "eye-off-outline" if row.withheld else wording.TOLD_ICONS[row.kind],
            )
        item.setIcon(0, theme.icon(icon, tone))
        return item

    def _day(self, at: str) -> str:
        if at not in self._day_names:
            self._day_names[at] = wording.day_of(at, self._clock.now())
        return self._day_names[at]

    def _activate(self, item: QTreeWidgetItem) -> None:
        if self.current():
            self.opened.emit()
        else:
            self._add_more(item)

    def _add_more(self, item: QTreeWidgetItem) -> None:
        group = item.parent()
        if group and item.data(0, _PLACE) is None:
            at = group.indexOfChild(item)
            group.takeChild(at)
            self._fill(group)
            self.setCurrentItem(group.child(at) or group)
