"""The list of memories. It knows the order of them all, and reads only the rows in view."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from PySide6.QtCore import (
    QAbstractListModel,
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    Qt,
    QTimer,
    Signal,
)

from bicameral.memory.memories.browse import Keys, Listing, key_of
from bicameral.memory.memories.table import Memory
from bicameral.ui.context import WindowContext
from bicameral.ui.memory import wording
from bicameral.ui.translate import format_recent
from bicameral.ui.widgets.long_list import LongList
from bicameral.ui.widgets.two_line import ENTRY_ROLE, Entry, Index

AHEAD = 40  # rows read on each side of those in view
MOST_CACHED = 1500
MOST_RANGES = 300  # a selection more scattered than this is not carried over a refresh
HIGH_IMPORTANCE = 8
Select = QItemSelectionModel.SelectionFlag


class MemoryModel(QAbstractListModel):
    missed = Signal()  # a row was painted before it had been read

    def __init__(self, context: WindowContext, parent: LongList) -> None:
        super().__init__(parent)
        self._context = context
        self.listing = Listing()
        self.left: frozenset[str] = frozenset()  # the ids of those that have left
        self.rows: dict[int, Memory | None] = {}  # by key; None if it has gone since the listing

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return 0 if parent.isValid() else len(self.listing)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        spoken = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleDescriptionRole)
        if role != ENTRY_ROLE and role not in spoken:
            return None
        key = int(self.listing.keys[index.row()])
        if key not in self.rows:
            self.missed.emit()
        memory = self.rows.get(key)
        entry = self._entry(memory) if memory else Entry("", "…", dimmed=True)
        if role == ENTRY_ROLE:
            return entry
        return entry.title if role == Qt.ItemDataRole.DisplayRole else entry.description()

    def _entry(self, memory: Memory) -> Entry:
        labels = [wording.category_name(memory.category)]
        if memory.id in self.left:
            labels.append(self.tr("↗ Has left"))
        if memory.by_model:
            labels.append(wording.author_name(memory.author))
        if memory.importance >= HIGH_IMPORTANCE:
            labels.append(f"★ {memory.importance}")
        title = f"{memory.speaker}: {memory.text}" if memory.speaker else memory.text
        return Entry(
            memory.id,
            f"{title}  ·  “{memory.context}”" if memory.context else title,
            " · ".join(labels),
            memory.hemisphere,
            format_recent(memory.at, self._context.profile.clock.now()),
            icon="pin" if memory.pinned else None,
            tone="accent",
        )


class MemoryList(LongList):
    selection_moved = Signal()

    def __init__(self, context: WindowContext) -> None:
        super().__init__()
        self._context = context
        self._model = MemoryModel(context, self)
        self._replacing = self._reading = False
        self.setAccessibleName(self.tr("Memories"))
        self.setModel(self._model)
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._read_rows)
        self._model.missed.connect(self._soon.start)
        self.selectionModel().selectionChanged.connect(self._announce)

    @property
    def listing(self) -> Listing:
        return self._model.listing

    def mark_left(self, ids: frozenset[str]) -> None:
        self._model.left = ids
        self.viewport().update()

    def memory_at(self, position: int) -> Memory | None:
        """None until its row has been read."""
        return self._model.rows.get(int(self.listing.keys[position]))

    def selected_keys(self) -> Keys:
        """In the list's order, and without making an index for each row."""
        chosen = np.zeros(len(self.listing), bool)
        for part in self.selectionModel().selection().toList():
            chosen[part.top() : part.bottom() + 1] = True
        return self.listing.keys[chosen]

    def show_listing(self, listing: Listing, memories: Iterable[Memory], *, keep: bool) -> None:
        """With `keep`, what is selected and what is at the top of the view stay so."""
        rows: dict[int, Memory | None] = {key_of(memory): memory for memory in memories}
        old = self.listing
        if keep and np.array_equal(old.keys, listing.keys):
            self._model.listing, self._model.rows = listing, rows
            self.viewport().update()
            return
        selected, current = self.selected_keys(), self.currentIndex().row()
        top, scrolled = self.rows_in_view()[0], self.verticalScrollBar().value()
        self._replacing = True
        self._model.beginResetModel()
        self._model.listing, self._model.rows = listing, rows
        self._model.endResetModel()
        self.updateGeometries()
        if keep and len(old):
            self._select_again(selected, int(old.keys[current]) if current >= 0 else -1)
            anchor = listing.position(int(old.keys[top]))
            if scrolled and anchor is not None:
                scrolled += (anchor - top) * self.verticalHeader().defaultSectionSize()
        self.verticalScrollBar().setValue(scrolled if keep else 0)
        self._replacing = False

    def select_row(self, position: int) -> None:
        if len(self.listing):
            index = self._model.index(min(max(position, 0), len(self.listing) - 1))
            self.selectionModel().setCurrentIndex(index, Select.ClearAndSelect)

    def _select_again(self, keys: Keys, current: int) -> None:
        chosen = np.isin(self.listing.keys, keys)
        edges = np.flatnonzero(np.diff(chosen, prepend=False, append=False)).reshape(-1, 2)
        selection, index = QItemSelection(), self._model.index
        for first, end in edges.tolist() if len(edges) <= MOST_RANGES else ():
            selection.select(index(first), index(end - 1))
        self.selectionModel().select(selection, Select.ClearAndSelect)
        if (position := self.listing.position(current)) is not None:
            self.selectionModel().setCurrentIndex(index(position), Select.NoUpdate)

    def _read_rows(self) -> None:
        """One read at a time: when it lands, painting asks for whatever is in view by then."""
        listing, (top, bottom) = self.listing, self.rows_in_view()
        near = listing.keys[max(0, top - AHEAD) : bottom + AHEAD].tolist()
        keys = [key for key in near if key not in self._model.rows]
        if self._reading or not keys:
            return
        catalog = wording.catalog_in_view(self._context)

        def show(memories: list[Memory]) -> None:
            rows = self._model.rows
            if listing is self.listing:
                if len(rows) > MOST_CACHED:
                    self._model.rows = rows = {key: rows[key] for key in near if key in rows}
                rows.update(dict.fromkeys(keys) | {key_of(memory): memory for memory in memories})
            self.viewport().update()

        def end() -> None:
            self._reading = False

        self._reading = True
        self._context.runner.run(self, lambda: catalog.memories(keys), show, on_end=end)

    def _announce(self) -> None:
        if not self._replacing:
            self.selection_moved.emit()
