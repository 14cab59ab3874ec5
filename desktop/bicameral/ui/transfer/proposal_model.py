"""The proposals of one import as a tree of groups and items, each with a tick."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any, overload

from PySide6.QtCore import QAbstractItemModel, QModelIndex, QObject, Qt, Signal

from bicameral.transfer.releasing.proposals import ImportProposalGroup, Proposal
from bicameral.ui import theme
from bicameral.ui.translate import format_date, say
from bicameral.ui.widgets.labels import plain_tooltip
from bicameral.ui.widgets.two_line import Index

Role, Tick = Qt.ItemDataRole, Qt.CheckState
WORDS, REASON, DATE = range(3)


class ProposalModel(QAbstractItemModel):
    """Within a conversation the ticked turns come first: one that stays keeps the rest with it.

    An item's internal id is one more than its group's row, and a group's is zero.
    """

    ticks_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.groups: Sequence[ImportProposalGroup] = []
        self.shown: Sequence[ImportProposalGroup] = []
        self.kept: set[str] = set()
        self._conversations: dict[str, list[Proposal]] = {}

    def set_groups(self, groups: Sequence[ImportProposalGroup]) -> None:
        self.groups = groups
        self._conversations = {g.proposals[0].conversation: g.proposals for g in groups}
        self.narrow("", ())
        self.ticks_changed.emit()

    def narrow(self, search: str, holding: Collection[str]) -> None:
        """Show the groups with these words in their title, and the items with them anywhere."""
        wanted = search.casefold()

        def found_in(group: ImportProposalGroup) -> ImportProposalGroup:
            if wanted in group.title.casefold():
                return group
            found = [
                p for p in group.proposals if p.id in holding or wanted in p.preview.casefold()
            ]
            return replace(group, proposals=found)

        self.beginResetModel()
        self.shown = [group for group in map(found_in, self.groups) if group.proposals]
        self.endResetModel()

    def proposals_at(self, index: Index) -> list[Proposal]:
        if not (group := index.internalId()):
            return self.shown[index.row()].proposals
        return [self.shown[group - 1].proposals[index.row()]]

    def tick(self, proposals: Sequence[Proposal], ticked: bool) -> None:
        ids = {proposal.id for proposal in proposals}
        for conversation in {proposal.conversation for proposal in proposals} - {""}:
            turns = [proposal.id for proposal in self._conversations[conversation]]
            places = [place for place, id in enumerate(turns) if id in ids]
            ids.update(turns[: places[-1]] if ticked else turns[places[0] :])
        self.kept = self.kept - ids if ticked else self.kept | ids
        if self.shown:  # for a range of rows, a view repaints all that it shows
            self.dataChanged.emit(self.index(0, WORDS), self.index(len(self.shown) - 1, DATE))
        self.ticks_changed.emit()

    def ticked(self) -> int:
        return sum(p.id not in self.kept for group in self.groups for p in group.proposals)

    def index(self, row: int, column: int, parent: Index = QModelIndex()) -> QModelIndex:  # noqa: B008
        if not self.hasIndex(row, column, parent):
            return QModelIndex()
        return self.createIndex(row, column, parent.row() + 1 if parent.isValid() else 0)

    @overload
    def parent(self) -> QObject: ...

    @overload
    def parent(self, child: Index, /) -> QModelIndex: ...

    def parent(self, child: Index | None = None) -> QObject | QModelIndex | None:
        if child is None:
            return QObject.parent(self)
        group = child.internalId()
        return self.createIndex(group - 1, 0, 0) if group else QModelIndex()

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        if not parent.isValid():
            return len(self.shown)
        is_group = not parent.internalId() and parent.column() == WORDS
        return len(self.shown[parent.row()].proposals) if is_group else 0

    def columnCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return 3

    def headerData(self, section: int, way: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if way == Qt.Orientation.Horizontal and role == Role.DisplayRole:
            return (self.tr("Goes to Safe"), self.tr("Why"), self.tr("Date"))[section]
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        return flags | Qt.ItemFlag.ItemIsUserCheckable if index.column() == WORDS else flags

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        column = index.column()
        if role == Role.CheckStateRole and column == WORDS:
            kept = {proposal.id in self.kept for proposal in self.proposals_at(index)}
            if len(kept) > 1:
                return Tick.PartiallyChecked
            return Tick.Unchecked if True in kept else Tick.Checked
        if role not in (Role.DisplayRole, Role.DecorationRole, Role.ToolTipRole):
            return None
        group = None if index.internalId() else self.shown[index.row()]
        proposal = group.most_doubtful if group else self.proposals_at(index)[0]
        if role == Role.DecorationRole:
            is_warned = column == REASON and proposal.doubt
            return theme.icon("alert-outline", "warning") if is_warned else None
        words = " ".join(proposal.preview.split())
        if group:
            title = group.title or self.tr("Other")
            words = f"{title} ({len(group.proposals)})"
        text = (words, say(proposal.reason), format_date(proposal.at))[column]
        return text if role == Role.DisplayRole else plain_tooltip(text)

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        if role != Role.CheckStateRole:
            return False
        self.tick(self.proposals_at(index), Tick(value) == Tick.Checked)
        return True
