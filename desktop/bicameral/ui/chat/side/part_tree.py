"""A context's parts in groups, each with its tokens."""

from dataclasses import dataclass

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTreeWidget,
    QTreeWidgetItem,
)

from bicameral.base.hemisphere import Hemisphere
from bicameral.chat.context.parts import ContextPart, LeftOut, PartKind
from bicameral.memory.memories.table import Memory
from bicameral.ui import theme
from bicameral.ui.chat.side.given import Given
from bicameral.ui.translate import say
from bicameral.ui.widgets.two_line import ENTRY_ROLE, Entry, Index, TwoLineDelegate

GROUP_ROLE = ENTRY_ROLE + 1
MOST_IN_A_GROUP = 200


@dataclass(frozen=True)
class PartDescription:
    text: str
    note: str = ""
    memory: Memory | None = None


class _Delegate(TwoLineDelegate):
    """Two lines for a part, and the usual one for a group."""

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        if index.data(ENTRY_ROLE):
            return super().sizeHint(option, index)
        return QStyledItemDelegate.sizeHint(self, option, index)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        if index.data(ENTRY_ROLE):
            super().paint(painter, option, index)
        else:
            QStyledItemDelegate.paint(self, painter, option, index)


class PartTree(QTreeWidget):
    detail_changed = Signal(object)  # a Detail, or None

    def __init__(self) -> None:
        super().__init__()
        self._open = {"memories", "left_out"}
        self.setAccessibleName(self.tr("What the model is given"))
        self.setColumnCount(2)
        self.setHeaderHidden(True)
        self.setIndentation(0)
        self.setExpandsOnDoubleClick(False)
        self.setVerticalScrollMode(QTreeWidget.ScrollMode.ScrollPerPixel)
        self.setItemDelegate(_Delegate(self))
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.header().resizeSection(1, self.fontMetrics().horizontalAdvance("000,000") + theme.PAD)
        self.itemClicked.connect(lambda item: item.setExpanded(not item.isExpanded()))
        self.itemExpanded.connect(self._note_fold)
        self.itemCollapsed.connect(self._note_fold)
        self.currentItemChanged.connect(self._announce)

    def entries(self) -> dict[str, QTreeWidgetItem]:
        """The parts' items by key."""
        groups = filter(None, map(self.topLevelItem, range(self.topLevelItemCount())))
        items = (group.child(row) for group in groups for row in range(group.childCount()))
        return {item.data(0, ENTRY_ROLE).key: item for item in items if item}

    def show_given(self, given: Given | None) -> None:
        current, position = self._current_entry(), self.verticalScrollBar().value()
        self.blockSignals(True)
        self.clear()
        if given:
            self._fill(given)
        if current and (item := self.entries().get(current.key)):
            self.setCurrentItem(item)
        self.blockSignals(False)
        self.doItemsLayout()
        self.verticalScrollBar().setValue(position)
        self._announce()

    def _fill(self, given: Given) -> None:
        for key, title, kinds in self._groups():
            if parts := given.context.of_kind(*kinds):
                shown = enumerate(parts[-MOST_IN_A_GROUP:])
                entries = [self._part_entry(part, number, given) for number, part in shown]
                self._add_group(key, title, f"{sum(part.tokens for part in parts):,}", entries)
        if gaps := given.context.left_out[:MOST_IN_A_GROUP]:
            entries = [self._gap_entry(gap, given) for gap in gaps]
            self._add_group("left_out", self.tr("Left out"), "", entries)

    def _groups(self) -> list[tuple[str, str, tuple[str, ...]]]:
        """In the order of the array."""
        return [
            ("system", self.tr("System text"), (PartKind.SYSTEM,)),
            ("sheet", self.tr("Core sheet"), (PartKind.SHEET,)),
            ("about", self.tr("About you"), (PartKind.ABOUT,)),
            ("tools", self.tr("Tools"), (PartKind.TOOL,)),
            ("history", self.tr("History"), (PartKind.USER, PartKind.ASSISTANT)),
            ("live", self.tr("Live state"), (PartKind.LIVE, PartKind.RELAY, PartKind.TASK)),
            ("memories", self.tr("Memories"), (PartKind.MEMORY,)),
            ("facts", self.tr("Facts"), (PartKind.FACT,)),
            ("replies", self.tr("Earlier exchanges"), (PartKind.REPLY,)),
            ("documents", self.tr("Documents"), (PartKind.DOCUMENT,)),
            ("message", self.tr("Your message"), (PartKind.MESSAGE,)),
            ("calls", self.tr("Tool calls"), (PartKind.TOOL_CALLS, PartKind.TOOL_RESULT)),
        ]

    def _part_entry(self, part: ContextPart, number: int, given: Given) -> Entry:
        memory = given.memories.get(part.item) if part.kind == PartKind.MEMORY else None
        tokens = self.tr("Tokens: {count:,}").format(count=part.tokens)
        title = part.handle if part.kind == PartKind.TOOL else part.text.removeprefix("- ")
        if memory and memory.text in part.text:
            title = memory.text
        score = self._score(part.score)
        return Entry(
            part.item if memory else f"{part.kind}/{number}",
            title[:300],
            "" if score else tokens,
            Hemisphere(part.hemisphere) if part.hemisphere else None,
            score,
            icon={"user": "account-outline", "assistant": "robot-outline"}.get(part.kind),
            value=PartDescription(part.text, " · ".join(filter(None, (score, tokens))), memory),
        )

    def _gap_entry(self, gap: LeftOut, given: Given) -> Entry:
        memory = given.memories.get(gap.item) if gap.kind == PartKind.MEMORY else None
        names = {
            "memory": self.tr("A memory"),
            "fact": self.tr("A fact"),
            "task": self.tr("A task"),
            "user": self.tr("An earlier turn"),
            "reply": self.tr("An earlier reply"),
        }
        text = memory.text if memory else names.get(gap.kind, self.tr("A note"))
        reason, score = say(gap.reason), self._score(gap.score)
        detail = PartDescription(text, " · ".join(filter(None, (score, reason))), memory)
        key = gap.item if memory else f"gap/{gap.kind}/{gap.item}"
        return Entry(key, text[:300], reason, dimmed=True, value=detail)

    def _score(self, score: float | None) -> str:
        return "" if score is None else self.tr("Score {score:.2f}").format(score=score)

    def _add_group(self, key: str, title: str, tokens: str, entries: list[Entry]) -> None:
        counted = f"{title} ({len(entries)})" if len(entries) > 1 else title
        group = QTreeWidgetItem(self, [counted, tokens])
        group.setData(0, GROUP_ROLE, key)
        group.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        for entry in entries:
            item = QTreeWidgetItem(group, [entry.title])
            item.setData(0, ENTRY_ROLE, entry)
            item.setFirstColumnSpanned(True)
        group.setExpanded(key in self._open)
        self._note_fold(group)

    def _note_fold(self, group: QTreeWidgetItem) -> None:
        if key := group.data(0, GROUP_ROLE):
            (self._open.add if group.isExpanded() else self._open.discard)(key)
            group.setIcon(0, theme.icon("chevron-down" if group.isExpanded() else "chevron-right"))

    def _current_entry(self) -> Entry | None:
        item = self.currentItem()
        entry: Entry | None = item.data(0, ENTRY_ROLE) if item else None
        return entry

    def _announce(self) -> None:
        entry = self._current_entry()
        self.detail_changed.emit(entry.value if entry else None)
