"""The review of one import: search, tick or untick, and read all that an item would release."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QHeaderView, QPlainTextEdit, QTreeView, QWidget

from bicameral.transfer.releasing.proposals import ImportProposalGroup, holding_words
from bicameral.ui import theme
from bicameral.ui.context import WindowContext
from bicameral.ui.transfer.proposal_model import DATE, REASON, WORDS, ProposalModel
from bicameral.ui.widgets.buttons import Button
from bicameral.ui.widgets.labels import PlainLabel
from bicameral.ui.widgets.layouts import column, row
from bicameral.ui.widgets.search_field import SearchField

LONGEST_SHOWN = 200_000
ITEMS_READ = 200  # of a group, for the box below the list
ROWS_OPENED = 60  # the first groups are open, as far as so many items


class Review(QWidget):
    def __init__(self, context: WindowContext) -> None:
        super().__init__()
        self._context = context
        self.model = ProposalModel()
        self.tree = tree = QTreeView(uniformRowHeights=True, allColumnsShowFocus=True)
        tree.setAccessibleName(self.tr("Items proposed as safe"))
        tree.setModel(self.model)
        tree.header().setStretchLastSection(False)
        tree.header().setSectionResizeMode(WORDS, QHeaderView.ResizeMode.Stretch)
        tree.setColumnWidth(REASON, theme.scaled(250))
        tree.setColumnWidth(DATE, theme.scaled(135))
        tree.selectionModel().currentRowChanged.connect(self._show_whole)
        self.model.modelReset.connect(self._open_first_groups)
        self.search = SearchField(self.tr("Search this import"))
        self.search.searched.connect(self._narrow)
        self.whole = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.whole.setAccessibleName(self.tr("All that would be released"))
        self.whole.setPlaceholderText(self.tr("Select an item to read all that would be released."))
        self.whole.setMaximumHeight(theme.scaled(80))
        hint = self.tr("Cloud models may see what you release. Untick what should stay private.")
        top = row(
            self.search,
            Button(self.tr("Tick all"), partial(self._tick_shown, True), kind="quiet"),
            Button(self.tr("Untick all"), partial(self._tick_shown, False), kind="quiet"),
        )
        top.setStretchFactor(self.search, 1)
        layout = column(PlainLabel(hint, "muted", wrap=True), top, tree, self.whole)
        layout.setStretchFactor(tree, 1)
        self.setLayout(layout)

    def show_groups(self, groups: Sequence[ImportProposalGroup]) -> None:
        if groups != self.model.groups:
            self.search.clear()
            self.model.set_groups(groups)
            self.whole.clear()

    def _narrow(self, search: str) -> None:
        find = partial(holding_words, self._context.profile.spicy, search)
        self._context.read(self, find, partial(self.model.narrow, search), key="search")

    def _open_first_groups(self) -> None:
        room = ROWS_OPENED
        for number, group in enumerate(self.model.shown):
            if room <= 0:
                break
            self.tree.expand(self.model.index(number, WORDS))
            room -= len(group.proposals)

    def _tick_shown(self, ticked: bool) -> None:
        self.model.tick([p for group in self.model.shown for p in group.proposals], ticked)

    def _show_whole(self, index: QModelIndex) -> None:
        if index.isValid():
            ids = [proposal.id for proposal in self.model.proposals_at(index)[:ITEMS_READ]]
            importer = self._context.profile.importer

            def read() -> str:
                passages = dict.fromkeys(text for id in ids for text in importer.would_release(id))
                return "\n\n".join(passages)[:LONGEST_SHOWN]

            self._context.read(self, read, self.whole.setPlainText, key="whole")
