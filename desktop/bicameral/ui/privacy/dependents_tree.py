"""What depends on a memory, in groups, with a tick box wherever the user has a choice."""

from collections.abc import Sequence
from itertools import groupby

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractItemView, QTreeWidget, QTreeWidgetItem

from bicameral.base.hemisphere import Hemisphere
from bicameral.privacy.dependents import Dependent, DependentKind
from bicameral.ui import theme
from bicameral.ui.widgets.badge import HEMISPHERE_ICONS, hemisphere_name
from bicameral.ui.widgets.labels import plain_tooltip

MOST_ROWS = 100  # in a group; its last row stands for all the rest
MOST_OPEN_ROWS = 8

_TICKED, _UNTICKED = Qt.CheckState.Checked, Qt.CheckState.Unchecked


class DependentsTree(QTreeWidget):
    def __init__(self, *, curtain: bool, tickable: bool = True) -> None:
        super().__init__()
        self._curtain = curtain
        self._tickable = tickable
        self._rows: list[tuple[QTreeWidgetItem, Sequence[Dependent]]] = []
        self.setAccessibleName(self.tr("What goes with it"))
        self.setHeaderHidden(True)
        self.setUniformRowHeights(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setMinimumHeight(150)

    def show_dependents(self, dependents: Sequence[Dependent]) -> None:
        self.clear()
        self._rows = []
        records = QTreeWidgetItem([self.tr("Records that always go with it")])
        for kind, found in groupby(dependents, key=lambda dependent: dependent.kind):
            members = list(found)
            group = QTreeWidgetItem([f"{self._heading(kind)} ({len(members)})"])
            batches = [[member] for member in members[:MOST_ROWS]]
            rest = members[MOST_ROWS:]
            batches += [[d for d in rest if d.ticked is ticked] for ticked in (True, False)]
            for batch in filter(None, batches):
                group.addChild(self._row(batch))
            if kind.is_optional or not self._tickable:
                if self._tickable:
                    group.setFlags(group.flags() | Qt.ItemFlag.ItemIsAutoTristate)
                self.addTopLevelItem(group)
                group.setExpanded(len(members) <= MOST_OPEN_ROWS)
            else:
                records.addChild(group)
        if records.childCount():
            self.addTopLevelItem(records)
            records.setExpanded(self.topLevelItemCount() == 1)

    def ids(self, *, ticked: bool) -> set[str]:
        return {
            dependent.id
            for item, dependents in self._rows
            for dependent in dependents
            if (item.checkState(0) == _TICKED) is ticked
        }

    def changed_ids(self) -> set[str]:
        """Those whose tick the user has changed."""
        return {
            dependent.id
            for item, dependents in self._rows
            for dependent in dependents
            if (item.checkState(0) == _TICKED) is not dependent.ticked
        }

    def _row(self, dependents: Sequence[Dependent]) -> QTreeWidgetItem:
        first = dependents[0]
        if len(dependents) > 1:
            item = QTreeWidgetItem([self.tr("And {count} more").format(count=len(dependents))])
        else:
            hidden = self._curtain and first.hemisphere is Hemisphere.SPICY
            text = self.tr("Hidden behind the curtain") if hidden else first.preview
            item = QTreeWidgetItem([text])
            described = text
            if not first.kind.is_a_spelling and first.kind is not DependentKind.REQUEST:
                item.setIcon(0, theme.icon(HEMISPHERE_ICONS[first.hemisphere], first.hemisphere))
                described = f"{hemisphere_name(first.hemisphere)}\n{text}"
            item.setToolTip(0, plain_tooltip(described))
            item.setData(0, Qt.ItemDataRole.AccessibleTextRole, described)
        if first.kind.is_optional and self._tickable:
            item.setCheckState(0, _TICKED if first.ticked else _UNTICKED)
            self._rows.append((item, dependents))
        return item

    def _heading(self, kind: DependentKind) -> str:
        return {
            DependentKind.SPELLING: self.tr("Other spellings"),
            DependentKind.SHORT_FORM: self.tr("Short forms"),
            DependentKind.MEMORY_TEXT: self.tr("Memories"),
            DependentKind.MESSAGE: self.tr("Messages and replies"),
            DependentKind.DOCUMENT: self.tr("Documents"),
            DependentKind.PRIVATE_ENTRY: self.tr("Always-private entries, which go on guarding it"),
            DependentKind.REQUEST: self.tr("Requests in the ledger"),
            DependentKind.SOURCE_TURN: self.tr("Where you said it"),
            DependentKind.GIVEN_REPLY: self.tr("Replies that were given it"),
            DependentKind.LATER_REPLY: self.tr("Later replies in the same conversation"),
            DependentKind.REPEAT_IN_TURN: self.tr("Messages that repeat its words"),
            DependentKind.REMEMBERED: self.tr("Memories made from it"),
            DependentKind.MERGED_PART: self.tr("Memories that were merged into it"),
            DependentKind.INSIGHT: self.tr("Insights and summaries written from it"),
            DependentKind.REPEAT: self.tr("Memories that say the same"),
            DependentKind.MENTION: self.tr("Other memories with the same words"),
            DependentKind.SIMILAR: self.tr("Similar memories in Safe"),
            DependentKind.TASK: self.tr("Tasks"),
            DependentKind.DRAFT: self.tr("Drafts"),
            DependentKind.CORRECTION: self.tr("Routing corrections"),
            DependentKind.FACT: self.tr("Facts"),
            DependentKind.SHEET_LINE: self.tr("Lines on the core sheet"),
            DependentKind.TITLE: self.tr("Conversation titles"),
            DependentKind.RELAY_NOTE: self.tr("Relay notes"),
            DependentKind.REVISION: self.tr("Entries in the history"),
            DependentKind.WITHDRAWAL: self.tr("Earlier wordings"),
            DependentKind.TOOL_RESULT: self.tr("Tool results"),
            DependentKind.CONTEXT: self.tr("Its place in stored prompts"),
            DependentKind.EXCERPT: self.tr("Its words in other memories' receipts"),
            DependentKind.OTHER: self.tr("Other records"),
        }[kind]
