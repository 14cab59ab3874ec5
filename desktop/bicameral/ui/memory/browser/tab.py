"""The Memories tab: keeps the list and the detail pane in step with the stores."""

from dataclasses import dataclass
from itertools import chain

import numpy as np
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu

from bicameral.base.hemisphere import Hemisphere
from bicameral.memory.memories.browse import Keys, Listing, Overview, Query, key_of
from bicameral.memory.memories.dossier import MemoryDossier, dossier_of
from bicameral.memory.memories.table import Memory, MemoryStatus
from bicameral.ui import theme
from bicameral.ui.context import WindowContext
from bicameral.ui.memory import wording
from bicameral.ui.memory.browser.actions import Actions
from bicameral.ui.memory.browser.archive_hits import ArchiveHits
from bicameral.ui.memory.browser.controls import SelectionPanel
from bicameral.ui.memory.browser.detail import MemoryDetail
from bicameral.ui.memory.browser.filters import STATUSES, Filters, MemoryView
from bicameral.ui.memory.browser.memory_list import AHEAD, MemoryList
from bicameral.ui.memory.browser.notices import Notices
from bicameral.ui.memory.browser.sections import Change, changes_of
from bicameral.ui.widgets.buttons import Button
from bicameral.ui.widgets.dialogs import confirm
from bicameral.ui.widgets.layouts import STRETCH, boxed, column, row
from bicameral.ui.widgets.pane import Pane
from bicameral.ui.widgets.progress_row import ProgressRow
from bicameral.ui.widgets.scaffold import ListDetail
from bicameral.ui.widgets.steady_reader import SteadyReader

VIEWS = {status: view for view, status in STATUSES.items()}


@dataclass(frozen=True)
class Reading:
    query: Query
    listing: Listing
    rows: list[Memory]  # those about to be in view
    followed: Memory | None  # the memory on show, wherever it is now


class BrowserTab(Pane):
    def __init__(self, context: WindowContext) -> None:
        super().__init__(context)
        self._query: Query | None = None  # what the list shows
        self._overview = Overview()
        self._wanted: Memory | None = None  # to select once it is listed
        self._unlisted: Memory | None = None  # a merged part on show, which no view lists
        self._reading = self._outdated = False
        self._surveyed_under: bool | None = None  # the curtain, when the overview was last read
        self.filters = Filters(context)
        self.list = MemoryList(context)
        self._overviews = SteadyReader(self, self._show_overview_and_mark)
        self._marks = SteadyReader(self, self.list.mark_left)
        self.progress = ProgressRow()
        self.can = Actions(context, self.list, self.progress)
        self.notices = Notices(self.filters, self.show_view, self.can.add, self.can.erase_listed)
        self.detail = MemoryDetail(context, self.can)
        self.many = SelectionPanel(self.can)
        self.review_button = Button(
            self.tr("Review one by one"),
            lambda: self.show_view(MemoryView.UNREVIEWED),
            kind="quiet",
        )
        footer = row(self.notices.count, STRETCH, self.review_button)
        footer.setContentsMargins(theme.TIGHT, 0, 0, 0)
        left = boxed(column(self.list, footer, spacing=theme.TIGHT))
        right = boxed(column(self.detail, self.many))
        self.view = ListDetail("", left, right, self.notices.empty)
        self.view.filters.addWidget(self.filters)
        self.view.notices.addWidget(self.notices)
        self.view.notices.addWidget(self.progress)
        self.archive = ArchiveHits(context)
        self.setLayout(column(self.view, self.archive))
        self.setFocusProxy(self.list)
        self._connect()

    def refresh(self) -> None:
        """While an import or a dream writes on and on, each reading still gets to finish."""
        if self._reading:
            self._outdated = True
        else:
            self._read_listing()
        context = self.context
        # The overview and the marks read every memory, so they take turns, and sit out an import.
        if not (context.profile.importer.running and self._surveyed_under == context.curtain):
            self._surveyed_under = context.curtain
            self._overviews.read(None, wording.catalog_in_view(context).overview)

    def conceal(self) -> None:
        self._query = self._wanted = self._unlisted = self._surveyed_under = None
        self._reading = False
        self.filters.reset(self.filters.view.value())
        self.list.show_listing(Listing(), (), keep=False)
        self._show_overview(Overview())
        self.notices.describe(Listing(), Overview())
        self.notices.count.clear()
        self.progress.finish()
        self.archive.show_hits([])
        self._show_selection()

    def reveal(self, kind: str, target: str) -> None:
        """Select the memory with this id, in whichever view has it."""
        catalog = wording.catalog_in_view(self.context)
        self.context.read(self, lambda: catalog.find(target), self._go_to, key="reveal")

    def can_close(self) -> bool:
        unsaved = self.detail.editor.unsaved()
        if not unsaved:
            return True
        self.context.show_memory(unsaved[0])
        title, text = (
            self.tr("Discard your edit?"),
            self.tr("An edit to a memory is not saved yet."),
        )
        return confirm(self, title, text, self.tr("Discard"), danger=True)

    def show_view(self, view: MemoryView) -> None:
        self.filters.reset(view)
        self.list.setFocus()
        self._read_listing()

    def _connect(self) -> None:
        self.filters.changed.connect(self._read_listing)
        self.list.selection_moved.connect(self._follow_selection)
        self.list.doubleClicked.connect(self.can.edit.trigger)
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.list.customContextMenuRequested.connect(self._show_menu)
        self.can.created.connect(self._go_to)
        self.can.edit_wanted.connect(self.detail.editor.begin)
        self.can.reviewed_one.connect(self._step_on)
        self.detail.editor.left.connect(self.list.setFocus)
        self.detail.editor.saved.connect(self._step_past)
        for keys, widget, run in (
            (("Return", "Enter"), self.list, self._press_enter),
            (("Down",), self.filters.search, self.list.setFocus),
        ):
            shortcut = QShortcut(widget)
            shortcut.setKeys([QKeySequence(key) for key in keys])
            shortcut.setContext(Qt.ShortcutContext.WidgetShortcut)
            shortcut.setAutoRepeat(False)
            shortcut.activated.connect(run)

    def _go_to(self, memory: Memory | None) -> None:
        if memory is None:
            self.context.toast(self.tr("That memory is gone, or hidden by the curtain."))
        elif memory.hemisphere == Hemisphere.SAFE or not self.context.curtain:
            self._wanted = memory
            self._read_listing()

    def _read_listing(self) -> None:
        query, catalog = self.filters.query(), wording.catalog_in_view(self.context)
        top, bottom = self.list.rows_in_view() if query == self._query else (0, AHEAD)
        followed, auditor = self._wanted or self.detail.memory, self.context.profile.auditor
        dreams, sides = self.context.profile.dreams, self.context.sides_in_view

        def read() -> Reading:
            listing = catalog.listing(query)
            if query.left is not None:
                listing = catalog.narrowed(listing, auditor.memories_that_left(), inside=query.left)
            if query.proposed:
                proposals = (c for c in dreams.proposals(sides) if c.group == query.proposed)
                listing = catalog.arranged(listing, chain(*map(dreams.evidence, proposals)))
            rows = catalog.memories(listing.keys[max(0, top - AHEAD) : bottom + AHEAD])
            return Reading(query, listing, rows, catalog.find(followed.id) if followed else None)

        self._reading, self._outdated = True, False
        task = self.context.read(self, read, self._show_listing, key="listing")
        task.on_end = self._read_again_if_outdated
        self.archive.search(query if query.status == MemoryStatus.ACTIVE else Query())

    def _read_again_if_outdated(self) -> None:
        self._reading = False
        if self._outdated:
            self._read_listing()

    def _show_listing(self, reading: Reading) -> None:
        listing, followed, wanted = reading.listing, reading.followed, self._wanted
        position = listing.position(key_of(followed)) if followed else None
        view = (
            VIEWS.get(MemoryStatus(followed.status), MemoryView.ALL) if followed else MemoryView.ALL
        )
        is_elsewhere = self.filters.narrowed or self.filters.view.value() is not view
        if wanted and followed and position is None and is_elsewhere:
            self.filters.reset(view)
            self.invalidate()
            return
        is_same_view, earlier_row = reading.query == self._query, self.list.currentIndex().row()
        had_selection = len(self.list.selected_keys()) > 0
        self._query, self._wanted = reading.query, None
        self.list.show_listing(listing, reading.rows, keep=is_same_view)
        is_merged = followed and followed.status in (MemoryStatus.MERGED, MemoryStatus.ARCHIVED)
        self._unlisted = followed if is_merged and (wanted or self._unlisted) else None
        if self._unlisted:
            self.list.selectionModel().blockSignals(True)
            self.list.clearSelection()
            self.list.selectionModel().blockSignals(False)
        elif wanted and position is not None:
            self.list.select_row(position)
            self.list.scrollTo(self.list.currentIndex(), MemoryList.ScrollHint.PositionAtCenter)
        elif not is_same_view:
            self.list.select_row(0)
        elif (had_selection or earlier_row < 0) and not len(self.list.selected_keys()):
            # It was moved to the other hemisphere, or else the next one takes its place.
            self.list.select_row(earlier_row if position is None else position)
        self.notices.describe(listing, self._overview)
        self.review_button.setVisible(self.filters.view.value() is MemoryView.ALL)
        self.view.show_empty(not len(listing) and not self._unlisted)
        if wanted:
            self.list.setFocus()
        self._show_selection()

    def _show_overview_and_mark(self, overview: Overview) -> None:
        self._show_overview(overview)
        self._marks.read(None, self.context.profile.auditor.memories_that_left)

    def _show_overview(self, overview: Overview) -> None:
        self._overview = overview
        self.filters.offer(overview)
        self.detail.labels.offer(overview.categories)
        self.many.labels.offer(overview.categories)
        if self._query:
            self.notices.describe(self.list.listing, overview)

    def _follow_selection(self) -> None:
        self._unlisted = None
        self._show_selection()

    def _selected(self) -> tuple[Keys, str]:
        if self._unlisted:
            return np.array([key_of(self._unlisted)]), self._unlisted.status
        return self.list.selected_keys(), self._query.status if self._query else ""

    def _show_selection(self) -> None:
        keys, status = self._selected()
        shown = self.detail.memory
        self.can.follow(keys, status, shown if shown and [key_of(shown)] == [*keys[:2]] else None)
        if len(keys) == 1:
            self._read_dossier(keys)
            return
        self.detail.clear()
        self.detail.hide()
        self.many.show_selection(keys, active=status == MemoryStatus.ACTIVE)
        self.many.show()
        self.view.show_detail(len(keys) > 1)

    def _read_dossier(self, keys: Keys) -> None:
        stores, catalog = self.context.stores_in_view, wording.catalog_in_view(self.context)

        def read() -> list[tuple[MemoryDossier, list[Change]]]:
            dossiers = [dossier_of(memory, stores) for memory in catalog.memories(keys)]
            return [(dossier, changes_of(dossier)) for dossier in dossiers]

        def show(found: list[tuple[MemoryDossier, list[Change]]]) -> None:
            selected, status = self._selected()
            if found and np.array_equal(selected, keys):
                self.detail.show_dossier(*found[0])
                self.can.follow(keys, status, self.detail.memory)
                self.many.hide()
                self.detail.show()
                self.view.show_detail(True)

        self.context.read(self, read, show, key="dossier")

    def _press_enter(self) -> None:
        is_reviewing = self.filters.view.value() is MemoryView.UNREVIEWED
        (self.can.review if is_reviewing else self.can.edit).trigger()

    def _step_on(self) -> None:
        """At once, so that the next key press is about the next memory."""
        if self.filters.view.value() is MemoryView.UNREVIEWED:
            self.list.select_row(self.list.currentIndex().row() + 1)

    def _step_past(self, edited: Memory) -> None:
        """Unless the user has moved on meanwhile."""
        if self.list.selected_keys().tolist() == [key_of(edited)]:
            self.list.select_row(self.list.currentIndex().row() + 1)

    def _show_menu(self, point: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addActions(self.can.all)
        menu.popup(self.list.viewport().mapToGlobal(point))
