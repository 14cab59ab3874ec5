"""The diff viewer: dreams down the side, their changes, and one change in full."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QCheckBox, QComboBox, QSplitter, QStackedWidget, QWidget

from bicameral.base.hemisphere import Hemisphere
from bicameral.base.local_time import as_local
from bicameral.dream.changes import Dream, DreamChange
from bicameral.dream.service import Dreams
from bicameral.memory.history.revisions import RevisionStatus
from bicameral.ui import theme
from bicameral.ui.context import WindowContext
from bicameral.ui.dreams.detail import ChangeDetail
from bicameral.ui.dreams.reviewing import Reviewing
from bicameral.ui.dreams.wording import ACTION_ICONS, STATUS_TONES, Wording
from bicameral.ui.translate import format_date, format_recent, format_time
from bicameral.ui.widgets.buttons import Button
from bicameral.ui.widgets.day_field import DayField
from bicameral.ui.widgets.dialogs import confirm
from bicameral.ui.widgets.empty_state import EmptyState
from bicameral.ui.widgets.layouts import STRETCH, Card, boxed, column, row
from bicameral.ui.widgets.two_line import Entry, EntryList

# Entries above the dreams.
DRY_RUN, WAITING, SINCE = "dry run", "waiting", "since"
PAGE = 300


@dataclass(frozen=True)
class Question:
    key: str
    sides: Sequence[Hemisphere]
    since: datetime | None
    planned: Sequence[DreamChange]

    def changes(self, dreams: Dreams) -> list[DreamChange]:
        if self.key == DRY_RUN:
            seen = (change for change in self.planned if change.hemisphere in self.sides)
            return [change for change in seen if dreams.is_still_possible(change)]
        if self.key == WAITING:
            return dreams.waiting(self.sides)
        if self.key == SINCE:
            return dreams.log(self.sides, since=self.since)
        return dreams.log(self.sides, dream=self.key)


class ChangesTab(QWidget):
    def __init__(self, context: WindowContext) -> None:
        super().__init__()
        self._context = context
        self._dreams = context.profile.dreams
        self._wording = Wording(self)
        self._planned: list[DreamChange] = []
        self._changes: list[DreamChange] = []
        self._wanted = ""  # the entry to select once it is listed
        self._shown = PAGE
        self.reviewing = Reviewing(self, context)
        self.dreams = EntryList(self.tr("Dreams"))
        self.changes = EntryList(self.tr("Changes"), self.tr("Nothing changed."))
        self.detail = ChangeDetail(context)
        self.since_box = QCheckBox(self.tr("What changed since"))
        today = context.profile.clock.now().date()
        self.since = DayField(self.since_box.text(), today - timedelta(7))
        self.layout_box = QComboBox()
        self.revert_button = Button(self.tr("Revert this dream"), self.revert_dream, icon="undo")
        self.empty = EmptyState(
            "weather-night",
            self.tr("No dream has changed anything yet"),
            self.tr(
                "While you are away, Bicameral merges duplicates, links related memories and "
                "prunes what is never used. Every change is shown here, and can be reverted."
            ),
        )
        self._lay_out()
        self._connect()

    def _lay_out(self) -> None:
        self.layout_box.addItems([self.tr("Side by side"), self.tr("Inline")])
        self.layout_box.setAccessibleName(self.tr("How differences are shown"))
        lists = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=theme.PAD)
        lists.addWidget(self.dreams)
        lists.addWidget(self.changes)
        lists.setSizes([3000, 7000])
        whole = QSplitter(childrenCollapsible=False, handleWidth=theme.PAD)
        whole.addWidget(lists)
        whole.addWidget(Card(self.detail))
        whole.setSizes([3800, 6200])
        filters = row(self.since_box, self.since, STRETCH, self.layout_box, self.revert_button)
        self._body = QStackedWidget()
        self._body.addWidget(self.empty)
        page = column(filters, whole, spacing=theme.PAD)
        page.setStretchFactor(whole, 1)
        self._body.addWidget(boxed(page))
        self.setLayout(column(self._body))
        self.setFocusProxy(self.changes)

    def _connect(self) -> None:
        self.dreams.current_changed.connect(self._follow_dream)
        self.changes.current_changed.connect(self._follow_change)
        self.changes.end_reached.connect(self._show_more)
        self.since_box.toggled.connect(lambda: self.show_entry(SINCE))
        self.since.dateChanged.connect(self._follow_date)
        self.layout_box.currentIndexChanged.connect(lambda at: self.detail.set_inline(bool(at)))
        self.reviewing.decided.connect(self._go_to_next_waiting)
        waits, applied = RevisionStatus.PROPOSED, RevisionStatus.APPLIED
        for key, signal, status, act in (
            ("A", self.detail.accept_wanted, waits, self.reviewing.accept),
            ("E", self.detail.edit_wanted, waits, self._edit),
            ("R", self.detail.reject_wanted, waits, self.reviewing.reject),
            ("U", self.detail.revert_wanted, applied, self._revert),
        ):
            shortcut = QShortcut(QKeySequence(key), self, autoRepeat=False)
            shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
            shortcut.activated.connect(partial(self._act, status, act))
            signal.connect(partial(self._act, status, act))

    def refresh(self) -> None:
        sides = self._context.sides_in_view
        self._context.read(self, partial(self._dreams.all, sides), self._show_dreams, key="dreams")

    def conceal(self) -> None:
        self._changes = []
        self.changes.set_entries(())
        self.dreams.set_entries(())

    def show_plan(self, planned: list[DreamChange]) -> None:
        self._planned = planned
        self.show_entry(DRY_RUN)

    def forget_plan(self) -> None:
        self._planned = []

    def show_entry(self, key: str) -> None:
        self._wanted = key
        self.refresh()

    def revert_dream(self) -> None:
        entry = self.dreams.current_entry()
        text = self.tr("Its changes are taken back, and will not be proposed again.")
        if entry and confirm(self, self.tr("Revert this dream?"), text, self.tr("Revert")):
            self.reviewing.revert(entry.key, self._context.sides_in_view)

    def _since(self) -> datetime | None:
        start = as_local(datetime.combine(self.since.day(), time()))
        return start if self.since_box.isChecked() else None

    def _follow_date(self) -> None:
        self.since_box.setChecked(True)
        self.show_entry(SINCE)

    def _show_dreams(self, dreams: list[Dream]) -> None:
        entries = [*self._views(dreams), *map(self._dream_entry, dreams)]
        self._body.setCurrentIndex(1 if entries else 0)
        self.dreams.set_entries(entries)
        if entries and not self.dreams.select(self._wanted) and not self.dreams.current_entry():
            self.dreams.select(entries[0].key)
        self._wanted = ""
        self._read_changes()

    def _views(self, dreams: list[Dream]) -> list[Entry]:
        entries = []
        if any(change.hemisphere in self._context.sides_in_view for change in self._planned):
            caption = self.tr("Nothing was changed")
            entries.append(Entry(DRY_RUN, self.tr("Dry run"), caption, icon="eye-outline"))
        if waiting := sum(dream.statuses[RevisionStatus.PROPOSED] for dream in dreams):
            title, caption = self.tr("To review"), self.tr("{count} waiting").format(count=waiting)
            entries.append(Entry(WAITING, title, caption, icon="inbox-outline", tone="warning"))
        if since := self._since():
            title = self.tr("Since {date}").format(date=format_date(since))
            entries.append(Entry(SINCE, title, self.tr("Every dream"), icon="calendar-outline"))
        return entries

    def _dream_entry(self, dream: Dream) -> Entry:
        day = format_recent(dream.at, self._context.profile.clock.now())
        is_live = dream.statuses[RevisionStatus.APPLIED] or dream.statuses[RevisionStatus.PROPOSED]
        title, summary = f"{day} · {format_time(dream.at)}", self._wording.summary(dream)
        return Entry(
            dream.id, title, summary, icon="weather-night", dimmed=not is_live, value=dream
        )

    def _follow_dream(self, entry: Entry | None) -> None:
        self.revert_button.setEnabled(bool(entry and entry.value and not entry.dimmed))
        self._read_changes()

    def _read_changes(self) -> None:
        entry = self.dreams.current_entry()
        if entry is None:
            self._show_changes([])
            return
        question = Question(entry.key, self._context.sides_in_view, self._since(), self._planned)
        work = partial(question.changes, self._dreams)
        self._context.read(self, work, self._show_changes, key="changes")

    def _show_changes(self, changes: list[DreamChange]) -> None:
        self._changes = changes
        self.changes.set_entries([self._change_entry(c) for c in changes[: self._shown]])
        if changes and not self.changes.current_entry():
            self.changes.select(changes[0].id)
        self.detail.setVisible(bool(changes))

    def _show_more(self) -> None:
        if self._shown < len(self._changes):
            self._shown += PAGE
            self._show_changes(self._changes)

    def _change_entry(self, change: DreamChange) -> Entry:
        revision = change.revision
        return Entry(
            change.id,
            revision.after or " / ".join(revision.before),
            self._wording.action(change.action),
            change.hemisphere,
            self._wording.status(change),
            ACTION_ICONS.get(change.action, "pencil-outline"),
            STATUS_TONES.get(change.status, "muted"),
            change.status in (RevisionStatus.REJECTED, RevisionStatus.REVERTED),
            change,
        )

    def _follow_change(self, entry: Entry | None) -> None:
        self.detail.show_change(entry.value if entry else None)

    def _act(self, status: RevisionStatus, act: Callable[[DreamChange], None]) -> None:
        if self.detail.change and self.detail.change.status == status:
            self.changes.setFocus()  # the button that has it is about to go
            act(self.detail.change)

    def _edit(self, change: DreamChange) -> None:
        if change.verdict:
            self.reviewing.edit(change)

    def _revert(self, change: DreamChange) -> None:
        self.reviewing.revert(change.id, [change.hemisphere])

    def _go_to_next_waiting(self, decided: str) -> None:
        ids = [change.id for change in self._changes]
        at = ids.index(decided) if decided in ids else 0
        for change in self._changes[at + 1 :] + self._changes[:at]:
            if change.status == RevisionStatus.PROPOSED and self.changes.select(change.id):
                return
