"""The list of conversations."""

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from bicameral.chat.conversations import Conversation
from bicameral.ui import theme
from bicameral.ui.chat.sidebar.listing import ConversationListing, read_listing
from bicameral.ui.context import WindowContext
from bicameral.ui.widgets.buttons import Button, IconButton
from bicameral.ui.widgets.labels import PlainLabel
from bicameral.ui.widgets.layouts import column, row
from bicameral.ui.widgets.search_field import SearchField
from bicameral.ui.widgets.two_line import Entry, EntryList


class Sidebar(QWidget):
    opened = Signal(str)
    menu_requested = Signal(str, QPoint)
    rename_requested = Signal(str)
    delete_requested = Signal(str)
    listed = Signal()

    def __init__(self, context: WindowContext) -> None:
        super().__init__()
        self._context = context
        self._listing = ConversationListing()
        self._off_the_record: list[str] = []
        self._current = ""
        self._drawing = False
        self.new = Button(self.tr("New chat"), icon="plus")
        self.new_private = IconButton(
            "lock-plus-outline", self.tr("New private chat"), role="spicy"
        )
        self.new_off_the_record = IconButton("incognito", self.tr("New chat off the record"))
        self.search = SearchField(self.tr("Search chats"))
        self.list = EntryList(self.tr("Conversations"))
        self.nothing = PlainLabel(role="caption", wrap=True)
        self.nothing.setAlignment(Qt.AlignmentFlag.AlignCenter)
        theme.style(self.list, bare=True)
        starters = row(self.new, self.new_private, self.new_off_the_record, spacing=2)
        self.setLayout(column(starters, self.search, self.nothing, self.list, margin=theme.PAD))
        self.setMinimumWidth(200)
        self.search.searched.connect(self.refresh)
        self.list.current_changed.connect(self._open)
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.list.customContextMenuRequested.connect(self._ask_for_menu)
        for key, signal in (("F2", self.rename_requested), ("Del", self.delete_requested)):
            shortcut = QShortcut(QKeySequence(key), self.list)
            shortcut.setContext(Qt.ShortcutContext.WidgetShortcut)
            shortcut.activated.connect(lambda signal=signal: signal.emit(self._current))

    @property
    def known(self) -> dict[str, Conversation]:
        return self._listing.known

    def refresh(self) -> None:
        profile, curtain, words = self._context.profile, self._context.curtain, self.search.text()
        earlier = self._listing
        self._context.read(self, lambda: read_listing(profile, words, curtain, earlier), self._show)

    def conceal(self) -> None:
        self.search.setText("")
        self._show(ConversationListing())

    def mark(self, conversation: str, off_the_record: list[str]) -> None:
        self._current, self._off_the_record = conversation, off_the_record
        self._draw()

    def _show(self, listing: ConversationListing) -> None:
        self._listing = listing
        self._draw()
        self.listed.emit()

    def _draw(self) -> None:
        entries = list(self._listing.entries)
        if not self._context.curtain:
            title, caption = self.tr("Off the record"), self.tr("Not saved")
            entries[:0] = [
                Entry(id, title, caption, icon="incognito") for id in self._off_the_record
            ]
        self._drawing = True
        if entries != self.list.entries:
            self.list.set_entries(entries)
        current = self.list.current_entry()
        if (not current or current.key != self._current) and not self.list.select(self._current):
            self.list.selectionModel().clear()
        self._drawing = False
        searching = bool(self.search.text().strip())
        none_yet = self.tr("Your chats will be listed here.")
        self.nothing.setText(self.tr("No chat holds those words.") if searching else none_yet)
        self.nothing.setVisible(not entries)

    def _open(self, entry: Entry | None) -> None:
        if entry and not self._drawing and entry.key != self._current:
            self.opened.emit(entry.key)

    def _ask_for_menu(self, point: QPoint) -> None:
        index = self.list.indexAt(point)
        if index.isValid():
            where = self.list.viewport().mapToGlobal(point)
            self.menu_requested.emit(self.list.entries[index.row()].key, where)
