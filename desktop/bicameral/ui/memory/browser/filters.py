"""The browser's search field, filters and order."""

from datetime import datetime, time, timedelta
from enum import Enum, auto

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from bicameral.base.hemisphere import Hemisphere
from bicameral.dream.groups import ProposalGroup
from bicameral.memory.memories.browse import LONGEST_SEARCH, Order, Overview, Query
from bicameral.memory.memories.table import Kind, MemoryStatus
from bicameral.ui.context import WindowContext
from bicameral.ui.memory import wording
from bicameral.ui.widgets.badge import hemisphere_name
from bicameral.ui.widgets.buttons import Button, IconButton
from bicameral.ui.widgets.choice import Choice
from bicameral.ui.widgets.day_field import DayField
from bicameral.ui.widgets.labels import PlainLabel
from bicameral.ui.widgets.layouts import STRETCH, boxed, column, row
from bicameral.ui.widgets.search_field import SearchField
from bicameral.ui.widgets.wrapping_row import WrappingRow

BETWEEN = "between"


class MemoryView(Enum):
    ALL = auto()
    PINNED = auto()
    UNREVIEWED = auto()
    JUNK = auto()
    ALIKE = auto()
    INBOX = auto()
    TRASH = auto()


STATUSES = {MemoryView.INBOX: MemoryStatus.INBOX, MemoryView.TRASH: MemoryStatus.TRASHED}
PROPOSED = {MemoryView.JUNK: ProposalGroup.JUNK, MemoryView.ALIKE: ProposalGroup.REPEATS}


class Filters(QWidget):
    changed = Signal()

    def __init__(self, context: WindowContext) -> None:
        super().__init__()
        self._context = context
        self.view = Choice(self.tr("View"), letters=11)
        self.search = SearchField(self.tr("Search memories"))
        self.search.setMaxLength(LONGEST_SEARCH)
        modes = [(self.tr("By meaning"), True), (self.tr("By words"), False)]
        self.mode = Choice(self.tr("Search by"), modes)
        self.order = Choice(self.tr("Sort"), self._orders(searching=False), letters=11)
        self._make_filters()
        self.first_day, self.last_day = self._day(self.tr("From"), -30), self._day(self.tr("To"), 0)
        labels = PlainLabel(self.tr("From"), "muted"), PlainLabel(self.tr("To"), "muted")
        self._days = boxed(row(STRETCH, labels[0], self.first_day, labels[1], self.last_day))
        clear = IconButton("filter-remove-outline", self.tr("Clear filters"), self.clear)
        self._drawer = boxed(column(WrappingRow(*self._filters, clear), self._days))
        self._drawer.hide()
        self.toggle = Button("", icon="filter-outline")
        self.toggle.setCheckable(True)
        self.toggle.toggled.connect(self._drawer.setVisible)
        top = row(self.view, self.search, self.mode, self.order, self.toggle)
        top.setStretchFactor(self.search, 1)
        self.setLayout(column(top, self._drawer))
        self.offer(Overview())
        self._show_state()
        for choice in (self.view, self.mode, self.order, *self._filters):
            choice.chosen.connect(self._announce)
        self.search.searched.connect(self._announce)

    @property
    def narrowed(self) -> bool:
        chosen = any(choice.value() is not None for choice in self._filters)
        return chosen or bool(self.search.text().strip())

    def query(self) -> Query:
        view = self.view.value()
        return Query(
            self.search.text().strip(),
            by_meaning=self.mode.value(),
            status=STATUSES.get(view, MemoryStatus.ACTIVE),
            hemisphere=self.hemisphere.value(),
            kind=self.kind.value(),
            category=self.category.value(),
            author=self.author.value(),
            period=self._period(),
            importance=self.importance.value(),
            pinned=True if view is MemoryView.PINNED else None,
            reviewed=False if view is MemoryView.UNREVIEWED else None,
            order=self.order.value(),
            left=self.left.value(),
            proposed=PROPOSED.get(view, ""),
        )

    def offer(self, overview: Overview) -> None:
        self.view.set_options(
            [
                (self.tr("All memories"), MemoryView.ALL),
                (self.tr("Pinned"), MemoryView.PINNED),
                (self.tr("Not reviewed"), MemoryView.UNREVIEWED),
                (self.tr("Looks like junk"), MemoryView.JUNK),
                (self.tr("Looks alike"), MemoryView.ALIKE),
                (_counted(self.tr("Inbox"), overview.inbox), MemoryView.INBOX),
                (_counted(self.tr("Trash"), overview.trashed), MemoryView.TRASH),
            ]
        )
        for choice, anything, values, name_of in (
            (self.category, self.tr("Any category"), overview.categories, wording.category_name),
            (self.author, self.tr("Any author"), overview.authors, wording.author_name),
        ):
            # What is chosen stays on offer after its last memory has gone.
            offered = {*values, choice.value()} - {None}
            choice.set_options([(anything, None), *sorted((name_of(v), v) for v in offered)])
        self._show_state()

    def clear(self) -> None:
        self.reset(self.view.value())
        self.changed.emit()

    def reset(self, view: MemoryView) -> None:
        """Show this view whole, without announcing it."""
        self.view.set_value(view)
        self.search.clear()
        for choice in self._filters:
            choice.set_value(None)
        self._show_state()

    def _make_filters(self) -> None:
        sides = [(hemisphere_name(side), side) for side in Hemisphere]
        kinds = [(wording.kind_name(kind), kind) for kind in Kind]
        dates = [
            (self.tr("Any date"), None),
            (self.tr("Today"), 1),
            (self.tr("Last 7 days"), 7),
            (self.tr("Last 30 days"), 30),
            (self.tr("Last 365 days"), 365),
            (self.tr("Between dates"), BETWEEN),
        ]
        levels = [
            (self.tr("Any importance"), None),
            (self.tr("High (8 to 10)"), (8, 10)),
            (self.tr("Medium (5 to 7)"), (5, 7)),
            (self.tr("Low (1 to 4)"), (1, 4)),
        ]
        both, any_kind = (self.tr("Both sides"), None), (self.tr("Any kind"), None)
        self.hemisphere = Choice(self.tr("Hemisphere"), [both, *sides], letters=5)
        self.kind = Choice(self.tr("Kind"), [any_kind, *kinds], letters=4)
        self.category = Choice(self.tr("Category"), letters=5)
        self.author = Choice(self.tr("Author"), letters=5)
        self.date = Choice(self.tr("Date"), dates, letters=5)
        self.importance = Choice(self.tr("Importance"), levels, letters=5)
        sent = [(self.tr("Has left"), True), (self.tr("Never left"), False)]
        self.left = Choice(self.tr("Has left"), [(self.tr("Left or not"), None), *sent], letters=5)
        self._filters = (
            *(self.hemisphere, self.kind, self.category),
            *(self.author, self.date, self.importance, self.left),
        )

    def _orders(self, *, searching: bool) -> list[tuple[str, Order]]:
        newest = self.tr("Newest first")
        first = [(self.tr("Best match"), Order.BEST), (newest, Order.NEWEST)]
        return [
            *(first if searching else [(newest, Order.BEST)]),
            (self.tr("Oldest first"), Order.OLDEST),
            (self.tr("Last added"), Order.ADDED),
            (self.tr("Most important"), Order.IMPORTANT),
            (self.tr("Most recalled"), Order.RECALLED),
        ]

    def _day(self, name: str, days_from_today: int) -> DayField:
        today = self._context.profile.clock.now().date()
        field = DayField(name, today + timedelta(days_from_today))
        field.dateChanged.connect(self._announce)
        return field

    def _period(self) -> tuple[datetime, datetime] | None:
        days, now = self.date.value(), self._context.profile.clock.now()
        if days is None:
            return None
        if days == BETWEEN:
            dates = sorted((self.first_day.day(), self.last_day.day()))
            first, last = (datetime.combine(day, time(), now.tzinfo) for day in dates)
            return first, last.replace(hour=23, minute=59, second=59, microsecond=500_000)
        tomorrow = datetime.combine(now.date(), time(), now.tzinfo) + timedelta(days=1)
        return tomorrow - timedelta(days=days), tomorrow

    def _show_state(self) -> None:
        self.order.set_options(self._orders(searching=bool(self.search.text().strip())))
        self._days.setVisible(self.date.value() == BETWEEN)
        in_force = sum(choice.value() is not None for choice in self._filters)
        self.toggle.setText(_counted(self.tr("Filters"), in_force))
        self.mode.setVisible(self.view.value() not in STATUSES)
        self.order.setVisible(self.view.value() not in PROPOSED)

    def _announce(self) -> None:
        self._show_state()
        self.changed.emit()


def _counted(name: str, count: int) -> str:
    return f"{name} ({wording.number(count)})" if count else name
