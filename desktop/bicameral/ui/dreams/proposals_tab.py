"""What waits for a decision, in groups: accept one at once, or open it and untick."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QSplitter, QStackedWidget, QTreeWidget, QTreeWidgetItem, QWidget

from bicameral.dream.changes import DreamChange
from bicameral.dream.groups import ProposalGroup
from bicameral.memory.history.revisions import RevisionStatus
from bicameral.ui import theme
from bicameral.ui.context import WindowContext
from bicameral.ui.dreams.detail import ChangeDetail
from bicameral.ui.dreams.reviewing import QUEUE, Reviewing
from bicameral.ui.dreams.wording import Wording
from bicameral.ui.widgets.badge import HEMISPHERE_ICONS, hemisphere_name
from bicameral.ui.widgets.buttons import Button
from bicameral.ui.widgets.empty_state import EmptyState
from bicameral.ui.widgets.labels import PlainLabel, shortened
from bicameral.ui.widgets.layouts import STRETCH, Card, boxed, column, row
from bicameral.ui.widgets.progress_row import ProgressRow

LONGEST_ROW = 200
MOST_SHOWN_UNASKED = 10  # a larger group starts closed, so that the others stay in view
_KEY = Qt.ItemDataRole.UserRole  # a group's name, or a change's id
_TICKED, _UNTICKED = Qt.CheckState.Checked, Qt.CheckState.Unchecked


class ProposalsTab(QWidget):
    def __init__(self, context: WindowContext, progress: ProgressRow) -> None:
        super().__init__()
        self._context, self._progress = context, progress
        self._dreams = context.profile.dreams
        self._wording = Wording(self)
        self._changes: dict[str, DreamChange] = {}
        self._unticked: set[str] = set()
        self._is_deciding = False
        self.reviewing = Reviewing(self, context)
        self.tree = QTreeWidget()
        self.detail = ChangeDetail(context)
        self.about_group = EmptyState("broom", "")
        self.accept_button = Button("", self.accept_group, kind="primary")
        self.empty = EmptyState(
            "check-all",
            self.tr("Nothing waits for you"),
            self.tr("A dream looks for junk, repeats, conflicts and plans that are over."),
        )
        self._lay_out()
        self._connect()

    def _lay_out(self) -> None:
        self.tree.setAccessibleName(self.tr("Proposals"))
        self.tree.setHeaderHidden(True)
        self.tree.setUniformRowHeights(True)
        self._right = QStackedWidget()
        self._right.addWidget(self.about_group)
        self._right.addWidget(self.detail)
        keys = self.tr("→ opens a group, Space unticks, and Enter accepts. The unticked stay.")
        left = column(self.tree, PlainLabel(keys, "caption", wrap=True))
        left.addLayout(row(STRETCH, self.accept_button))
        whole = QSplitter(childrenCollapsible=False, handleWidth=theme.PAD)
        whole.addWidget(boxed(left))
        whole.addWidget(Card(self._right))
        whole.setSizes([4600, 5400])
        self._body = QStackedWidget()
        self._body.addWidget(self.empty)
        self._body.addWidget(whole)
        self.setLayout(column(self._body))
        self.setFocusProxy(self.tree)

    def _connect(self) -> None:
        self.tree.currentItemChanged.connect(self._follow_current)
        self.tree.itemChanged.connect(self._follow_tick)
        for keys, run in (
            (("Return", "Enter"), self.accept_group),
            (("A",), self.detail.accept_wanted.emit),
            (("E",), self.detail.edit_wanted.emit),
            (("R",), self.detail.reject_wanted.emit),
        ):
            shortcut = QShortcut(self.tree)
            shortcut.setAutoRepeat(False)
            shortcut.setKeys([QKeySequence(key) for key in keys])
            shortcut.setContext(Qt.ShortcutContext.WidgetShortcut)
            shortcut.activated.connect(run)
        self.detail.accept_wanted.connect(partial(self._decide_one, self.reviewing.accept))
        self.detail.reject_wanted.connect(partial(self._decide_one, self.reviewing.reject))
        self.detail.edit_wanted.connect(partial(self._decide_one, self._edit))

    def show_proposals(self, changes: Sequence[DreamChange]) -> None:
        """Ticks, open groups and the place in the list are kept."""
        tree, current = self.tree, self.tree.currentItem()
        opened = {item.data(0, _KEY): item.isExpanded() for item in self._groups()}
        group_item = self._current_group()
        was_in = group_item.data(0, _KEY) if group_item else ""
        place = group_item.indexOfChild(current) if group_item and current else -1
        scrolled = tree.verticalScrollBar().value()
        # Which of two statements is true is the user's to say, so Enter alone keeps both.
        arrived = (change for change in changes if change.id not in self._changes)
        self._unticked |= {c.id for c in arrived if c.group == ProposalGroup.CONFLICTS}
        self._changes = {change.id: change for change in changes}
        tree.blockSignals(True)
        tree.clear()
        for group in ProposalGroup:
            if members := [change for change in changes if change.group == group]:
                is_open = opened.get(group, len(members) <= MOST_SHOWN_UNASKED)
                self._add_group(group, members).setExpanded(is_open)
        items = self._groups()
        same = next((item for item in items if item.data(0, _KEY) == was_in), None)
        if same and place >= 0:
            tree.setCurrentItem(same.child(min(place, same.childCount() - 1)) or same)
        elif items:
            tree.setCurrentItem(same or items[0])
        tree.doItemsLayout()
        tree.verticalScrollBar().setValue(scrolled if same else 0)
        tree.blockSignals(False)
        self._body.setCurrentIndex(1 if changes else 0)
        self._follow_current()

    def accept_group(self) -> None:
        accepted, rejected = self._ticks()
        if self._is_deciding or not (accepted or rejected):
            return
        self._is_deciding = True
        task = self._context.write(
            self,
            partial(self._dreams.decide, accepted, rejected),
            self._tell,
            on_step=self._progress.show_progress,
            on_end=self._end_deciding,
            queue=QUEUE,
        )
        self._progress.start(self.tr("Tidying…"), task)

    def _end_deciding(self) -> None:
        self._is_deciding = False
        self._progress.finish()

    def _tell(self, decided: list[DreamChange]) -> None:
        ids = [change.id for change in decided if change.status == RevisionStatus.APPLIED]
        said = self.tr("{accepted} accepted, {rejected} left as they were.")
        said = said.format(accepted=len(ids), rejected=len(decided) - len(ids))
        take_back = partial(self._dreams.take_back, ids)
        undo = partial(self._context.write, self, take_back, queue=QUEUE)
        self._context.toast(said, undo if ids else None)

    def _add_group(self, group: ProposalGroup, members: list[DreamChange]) -> QTreeWidgetItem:
        item = QTreeWidgetItem(self.tree, [f"{self._wording.group(group)[0]} ({len(members)})"])
        item.setData(0, _KEY, group.value)
        item.setFlags(item.flags() | Qt.ItemFlag.ItemIsAutoTristate)
        font = item.font(0)
        font.setBold(True)
        item.setFont(0, font)
        for change in members:
            revision, side = change.revision, change.hemisphere
            texts = dict.fromkeys(filter(None, (*revision.before, revision.after)))
            child = QTreeWidgetItem(
                item, [" ".join(shortened(" / ".join(texts), LONGEST_ROW).split())]
            )
            child.setData(0, _KEY, change.id)
            child.setData(0, Qt.ItemDataRole.AccessibleDescriptionRole, hemisphere_name(side))
            child.setIcon(0, theme.icon(HEMISPHERE_ICONS[side], side))
            child.setCheckState(0, _UNTICKED if change.id in self._unticked else _TICKED)
        return item

    def _groups(self) -> list[QTreeWidgetItem]:
        return list(filter(None, map(self.tree.topLevelItem, range(self.tree.topLevelItemCount()))))

    def _current_group(self) -> QTreeWidgetItem | None:
        item = self.tree.currentItem()
        return item and (item.parent() or item)

    def _ticks(self) -> tuple[list[str], list[str]]:
        """The ticked and the unticked of the current group."""
        item = self._current_group()
        group = item.data(0, _KEY) if item else ""
        ids = [id for id, change in self._changes.items() if change.group == group]
        return [i for i in ids if i not in self._unticked], [i for i in ids if i in self._unticked]

    def _follow_tick(self, item: QTreeWidgetItem) -> None:
        if item.parent():
            mark = self._unticked.discard if item.checkState(0) == _TICKED else self._unticked.add
            mark(item.data(0, _KEY))
            self._label_button()

    def _follow_current(self) -> None:
        item = self.tree.currentItem()
        change = self._changes.get(item.data(0, _KEY)) if item else None
        self.detail.show_change(change)
        if item and not change:
            self.about_group.set("broom", *self._wording.group(ProposalGroup(item.data(0, _KEY))))
        self._right.setCurrentIndex(1 if change else 0)
        self._label_button()

    def _label_button(self) -> None:
        ticked, unticked = map(len, self._ticks())
        text = (
            self.tr("Accept {ticked}, reject {unticked}")
            if unticked
            else self.tr("Accept all {ticked}")
        )
        self.accept_button.setText(text.format(ticked=ticked, unticked=unticked))

    def _decide_one(self, decide: Callable[[DreamChange], None]) -> None:
        if self.detail.change:
            self.tree.setFocus()
            decide(self.detail.change)

    def _edit(self, change: DreamChange) -> None:
        if change.verdict:
            self.reviewing.edit(change)
