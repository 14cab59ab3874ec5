"""The items of one import that are proposed as safe, each with a tick."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt, Signal
from PySide6.QtWidgets import QHeaderView, QPlainTextEdit, QTableView, QWidget

from bicameral.transfer.importer import Proposal
from bicameral.ui import theme
from bicameral.ui.context import WindowContext
from bicameral.ui.translate import format_date
from bicameral.ui.widgets.buttons import Button
from bicameral.ui.widgets.labels import PlainLabel
from bicameral.ui.widgets.layouts import column, row
from bicameral.ui.widgets.two_line import Index

Role = Qt.ItemDataRole
LONGEST_SHOWN = 200_000


class ProposalModel(QAbstractTableModel):
    """Within a conversation the ticked turns come first: one that stays keeps the rest with it."""

    ticks_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.proposals: Sequence[Proposal] = []
        self.kept: set[str] = set()

    def set_proposals(self, proposals: Sequence[Proposal]) -> None:
        self.beginResetModel()
        self.proposals = proposals
        self.endResetModel()
        self.ticks_changed.emit()

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return 0 if parent.isValid() else len(self.proposals)

    def columnCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return 3

    def headerData(self, section: int, way: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if way == Qt.Orientation.Horizontal and role == Role.DisplayRole:
            return (self.tr("Goes to Safe"), self.tr("From"), self.tr("Date"))[section]
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        return flags | Qt.ItemFlag.ItemIsUserCheckable if index.column() == 0 else flags

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        proposal = self.proposals[index.row()]
        if role == Role.CheckStateRole and index.column() == 0:
            return Qt.CheckState.Unchecked if proposal.id in self.kept else Qt.CheckState.Checked
        if role == Role.DisplayRole:
            cells = (" ".join(proposal.preview.split()), proposal.context, format_date(proposal.at))
            return cells[index.column()]
        return None

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        if role != Role.CheckStateRole:
            return False
        number, proposal = index.row(), self.proposals[index.row()]
        ticked = Qt.CheckState(value) == Qt.CheckState.Checked
        side = self.proposals[:number] if ticked else self.proposals[number:]
        along = [p for p in side if p.conversation and p.conversation == proposal.conversation]
        self.tick([proposal, *along], ticked)
        return True

    def tick(self, proposals: Sequence[Proposal], ticked: bool) -> None:
        ids = {proposal.id for proposal in proposals}
        self.kept = self.kept - ids if ticked else self.kept | ids
        if self.proposals:
            self.dataChanged.emit(self.index(0, 0), self.index(len(self.proposals) - 1, 0))
        self.ticks_changed.emit()

    def ticked(self) -> int:
        return sum(proposal.id not in self.kept for proposal in self.proposals)


class Review(QWidget):
    def __init__(self, context: WindowContext) -> None:
        super().__init__()
        self._context = context
        self.model = ProposalModel()
        self.table = table = QTableView(showGrid=False, wordWrap=False)
        table.setTabKeyNavigation(False)
        table.setAccessibleName(self.tr("Items proposed as safe"))
        table.setModel(self.model)
        table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        table.verticalHeader().hide()
        table.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        table.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        table.setColumnWidth(1, theme.scaled(140))
        table.setColumnWidth(2, theme.scaled(120))
        table.selectionModel().currentRowChanged.connect(self._show_whole)
        self.whole = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.whole.setAccessibleName(self.tr("All that would be released"))
        self.whole.setPlaceholderText(self.tr("Select an item to read all that would be released."))
        self.whole.setMaximumHeight(96)
        hint = self.tr("Cloud models may see what you release. Untick what should stay private.")
        top = row(
            explanation := PlainLabel(hint, "muted", wrap=True),
            Button(self.tr("Tick all"), partial(self._tick_all, True), kind="quiet"),
            Button(self.tr("Untick all"), partial(self._tick_all, False), kind="quiet"),
        )
        top.setStretchFactor(explanation, 1)
        layout = column(top, table, self.whole)
        layout.setStretchFactor(table, 1)
        self.setLayout(layout)

    def show_proposals(self, proposals: Sequence[Proposal]) -> None:
        if proposals != self.model.proposals:
            self.model.set_proposals(proposals)
            self.whole.clear()

    def _tick_all(self, ticked: bool) -> None:
        self.model.tick(self.model.proposals, ticked)

    def _show_whole(self, index: QModelIndex) -> None:
        if index.isValid():
            id, importer = self.model.proposals[index.row()].id, self._context.profile.importer
            self._context.read(
                self,
                lambda: "\n\n".join(importer.would_release(id))[:LONGEST_SHOWN],
                self.whole.setPlainText,
            )
