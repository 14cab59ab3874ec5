"""The list of conversations."""

from dataclasses import replace

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from bicameral.base.hemisphere import Hemisphere
from bicameral.chat.conversations import Conversation, ConversationList
from bicameral.ui import theme
from bicameral.ui.context import WindowContext
from bicameral.ui.translate import format_recent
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
        self.known: dict[str, Conversation] = {}  # those that a search leaves out too
        self._context = context
        self._found: list[Conversation] = []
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

    def refresh(self) -> None:
        profile, curtain, words = self._context.profile, self._context.curtain, self.search.text()
        # Behind the curtain spicy is not read at all, or a search would give its words away.
        listing = ConversationList(profile.safe, profile.safe) if curtain else profile.conversations

        def read() -> tuple[list[Conversation], list[Conversation]]:
            every = listing.all()
            return every, listing.all(words) if words.strip() else every

        self._context.read(self, read, lambda lists: self._show(*lists))

    def conceal(self) -> None:
        self.search.setText("")
        self._show([], [])

    def mark(self, conversation: str, off_the_record: list[str]) -> None:
        self._current, self._off_the_record = conversation, off_the_record
        self._draw()

    def _show(self, every: list[Conversation], found: list[Conversation]) -> None:
        if self._context.curtain:
            found = [replace(each, has_private_turns=False) for each in found]
        self.known, self._found = {each.id: each for each in every}, found
        self._draw()
        self.listed.emit()

    def _draw(self) -> None:
        entries = [self._entry(each) for each in self._found]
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

    def _entry(self, conversation: Conversation) -> Entry:
        private = conversation.private or conversation.has_private_turns
        if conversation.last_at:
            when = format_recent(conversation.last_at, self._context.profile.clock.now())
        else:
            when = self.tr("Draft")
        is_plain_draft = not conversation.last_at and not conversation.private
        hemisphere = Hemisphere.SPICY if private else Hemisphere.SAFE
        return Entry(
            conversation.id,
            conversation.title or self.tr("Untitled"),
            hemisphere=None if is_plain_draft else hemisphere,
            trailing=when,
            icon="pin" if conversation.pinned else None,
            tone="accent",
        )

    def _open(self, entry: Entry | None) -> None:
        if entry and not self._drawing and entry.key != self._current:
            self.opened.emit(entry.key)

    def _ask_for_menu(self, point: QPoint) -> None:
        index = self.list.indexAt(point)
        if index.isValid():
            where = self.list.viewport().mapToGlobal(point)
            self.menu_requested.emit(self.list.entries[index.row()].key, where)
