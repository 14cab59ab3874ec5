"""The timeline of requests."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, Qt, QTimer, Signal

from bicameral.base.clock import Clock
from bicameral.chat.context.wording import without_notes
from bicameral.egress.entries import LedgerEntry
from bicameral.privacy.audit.readable import USER, sections_of
from bicameral.ui.audit import wording
from bicameral.ui.context import WindowContext
from bicameral.ui.widgets import two_line
from bicameral.ui.widgets.long_list import LongList


def _last_message(body: str) -> str:
    said = [section.text for section in sections_of(body) if section.heading.code == USER.code]
    return without_notes(said[-1])[: two_line.LONGEST_LINE] if said else ""


class _Requests(QAbstractListModel):
    missed = Signal()  # a chat was painted before its message had been read

    def __init__(self, parent: LongList, clock: Clock) -> None:
        super().__init__(parent)
        self._clock = clock
        self.entries: Sequence[LedgerEntry] = ()
        self.spicy: frozenset[int] = frozenset()
        self.messages: dict[LedgerEntry, str] = {}

    def is_unread(self, entry: LedgerEntry) -> bool:
        return entry.purpose == "chat" and entry not in self.messages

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

    def _row(self, entry: LedgerEntry) -> two_line.Entry:
        outcome, tone = wording.outcome_of(entry)
        notes = [outcome, self.tr("partly erased")] if entry.erased else [outcome]
        if self.is_unread(entry):
            self.missed.emit()
        if message := self.messages.get(entry):
            notes.insert(0, entry.recipient or entry.destination)
        icon, tone = wording.icon_of(entry), "danger" if tone == "danger" else "muted"
        if entry.number in self.spicy:
            icon, tone = "lock-alert", "spicy"
            notes.insert(0, self.tr("Holds spicy text"))
        return two_line.Entry(
            key=str(entry.number),
            title=message or wording.title_of(entry),
            caption=" · ".join(notes),
            trailing=wording.moment_of(entry, self._clock.now()),
            icon=icon,
            tone=tone,
        )


class RequestList(LongList):
    """A chat's row shows what the user asked, which is read only for the rows in view."""

    current_changed = Signal()

    def __init__(self, context: WindowContext) -> None:
        super().__init__()
        self._context = context
        self.setAccessibleName(self.tr("Requests"))
        self._model = _Requests(self, context.profile.clock)
        self.setModel(self._model)
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._read_messages)
        self._model.missed.connect(self._soon.start)
        self.setSelectionMode(LongList.SelectionMode.SingleSelection)
        self.selectionModel().currentChanged.connect(lambda: self.current_changed.emit())

    @property
    def entries(self) -> Sequence[LedgerEntry]:
        return self._model.entries

    def current(self) -> LedgerEntry | None:
        index = self.currentIndex()
        return self.entries[index.row()] if index.isValid() else None

    def set_entries(self, entries: Sequence[LedgerEntry]) -> None:
        """Keeps the selection and the scroll position, or else selects the newest."""
        chosen, position = self.current(), self.verticalScrollBar().value()
        top, bottom = self.rows_in_view()
        self._model.beginResetModel()
        self._model.entries = entries
        # A second erase changes a body without changing its entry.
        known, whole = self._model.messages, (e for e in entries[top : bottom + 1] if not e.erased)
        self._model.messages = {entry: known[entry] for entry in whole if entry in known}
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

    def _read_messages(self) -> None:
        """Not under the curtain, which cannot tell a paraphrase of something spicy."""
        entries, (top, bottom) = self.entries, self.rows_in_view()
        unread = list(filter(self._model.is_unread, entries[top : bottom + 1]))
        ledger = self._context.profile.ledger

        def read() -> dict[LedgerEntry, str]:
            return {entry: _last_message(ledger.contents(entry.number).body) for entry in unread}

        def show(messages: dict[LedgerEntry, str]) -> None:
            if entries is self.entries:
                self._model.messages |= messages
            self.viewport().update()

        if unread and not self._context.curtain:
            # A damaged row keeps its plain title; opening it says what is wrong.
            blank = dict.fromkeys(unread, "")
            self._context.read(self, read, show, on_error=lambda _: show(blank))
