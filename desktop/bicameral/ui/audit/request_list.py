"""The timeline of requests."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, Qt, Signal

from bicameral.egress.entries import Entry
from bicameral.ui.audit import wording
from bicameral.ui.widgets import two_line
from bicameral.ui.widgets.long_list import LongList


class _Requests(QAbstractListModel):
    entries: Sequence[Entry] = ()
    spicy: frozenset[int] = frozenset()

    def rowCount(self, parent: two_line.Index = QModelIndex()) -> int:  # noqa: B008
        return 0 if parent.isValid() else len(self.entries)

    def data(self, index: two_line.Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        entry = self.entries[index.row()]
        if role == two_line.ENTRY_ROLE:
            return self._row(entry)
        if role == Qt.ItemDataRole.DisplayRole:
            row = self._row(entry)
            return f"{row.title}, {row.caption}, {row.trailing}"
        return None

    def _row(self, entry: Entry) -> two_line.Entry:
        outcome, tone = wording.outcome_of(entry)
        notes = [outcome, self.tr("partly erased")] if entry.erased else [outcome]
        icon, tone = wording.icon_of(entry), "danger" if tone == "danger" else "muted"
        if entry.number in self.spicy:
            icon, tone = "lock-alert", "spicy"
            notes.insert(0, self.tr("Holds spicy text"))
        return two_line.Entry(
            key=str(entry.number),
            title=wording.title_of(entry),
            caption=" · ".join(notes),
            trailing=wording.moment_of(entry),
            icon=icon,
            tone=tone,
        )


class RequestList(LongList):
    current_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Requests"))
        self._model = _Requests(self)
        self.setModel(self._model)
        self.setSelectionMode(LongList.SelectionMode.SingleSelection)
        self.selectionModel().currentChanged.connect(lambda: self.current_changed.emit())

    @property
    def entries(self) -> Sequence[Entry]:
        return self._model.entries

    def current(self) -> Entry | None:
        index = self.currentIndex()
        return self.entries[index.row()] if index.isValid() else None

    def set_entries(self, entries: Sequence[Entry]) -> None:
        """Keeps the selection and the scroll position, or else selects the newest."""
        chosen, position = self.current(), self.verticalScrollBar().value()
        self._model.beginResetModel()
        self._model.entries = entries
        self._model.endResetModel()
        if chosen and self.select(chosen.number):
            self.updateGeometries()
            self.verticalScrollBar().setValue(position)
        elif entries:
            self.select(entries[0].number)
        else:
            self.current_changed.emit()

    def mark_spicy(self, numbers: frozenset[int]) -> None:
        self._model.spicy = numbers
        self.viewport().update()

    def select(self, number: int) -> bool:
        row = next((row for row, entry in enumerate(self.entries) if entry.number == number), None)
        if row is not None:
            self.setCurrentIndex(self._model.index(row))
        return row is not None
