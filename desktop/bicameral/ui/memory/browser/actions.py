"""What can be done to the selected memories, for the keys, the menu and the buttons alike."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QAction, QKeySequence

from bicameral.base.hemisphere import Hemisphere
from bicameral.base.progress import Work
from bicameral.intake.by_hand.bulk_changes import PER_TRANSACTION, require_few_enough
from bicameral.intake.by_hand.merge_and_split import require_mergeable
from bicameral.language.words import sentences
from bicameral.memory.memories.browse import Keys
from bicameral.memory.memories.table import Memory, MemoryStatus
from bicameral.ui import theme
from bicameral.ui.context import WindowContext
from bicameral.ui.memory import wording
from bicameral.ui.memory.browser.dialogs import AddDialog, MergeDialog, SplitDialog, WritingDialog
from bicameral.ui.memory.browser.memory_list import MemoryList
from bicameral.ui.memory.undo import history_of
from bicameral.ui.privacy.dialogs import erase_memories, move_memories
from bicameral.ui.widgets.dialogs import ask_text
from bicameral.ui.widgets.labels import plain_tooltip
from bicameral.ui.widgets.progress_row import ProgressRow

Change = Callable[[list[str], str], Work[None]]  # given ids and a batch


class Actions(QObject):
    created = Signal(object)  # a Memory that the user has just made
    edit_wanted = Signal()
    reviewed_one = Signal()

    def __init__(self, context: WindowContext, items: MemoryList, progress: ProgressRow) -> None:
        super().__init__(items)
        self._context, self._list, self._progress = context, items, progress
        self._editor = context.profile.bulk_editor
        self._keys: Keys = items.selected_keys()
        make = self._make
        self.edit = make(self.tr("Edit"), "pencil-outline", "E", self.edit_wanted.emit)
        self.edit.setShortcuts([QKeySequence("E"), QKeySequence("F2")])
        self.accept = make(self.tr("Accept"), "check", "A", self._accept)
        self.restore = make(self.tr("Restore"), "restore", "U", self._restore)
        self.pin = make(self.tr("Pin"), "pin-outline", "P", lambda: self._pin(True))
        self.unpin = make(self.tr("Unpin"), "pin-off-outline", "Shift+P", lambda: self._pin(False))
        self.review = make(self.tr("Mark as reviewed"), "check", "R", lambda: self._review(True))
        self.unreview = make(
            self.tr("Mark as not reviewed"), "checkbox-marked-circle", "Shift+R", self._review
        )
        self.merge = make(self.tr("Merge…"), "call-merge", "M", self._merge)
        self.split = make(self.tr("Split…"), "call-split", "S", self._split)
        self.to_spicy = make(
            self.tr("Move to Spicy…"), "lock-outline", "V", lambda: self._move(Hemisphere.SPICY)
        )
        self.to_safe = make(
            self.tr("Move to Safe…"),
            "cloud-check-outline",
            "Shift+V",
            lambda: self._move(Hemisphere.SAFE),
        )
        self.archive = make(self.tr("Back to the archive"), "archive-outline", "J", self._archive)
        self.trash = make(self.tr("Move to the trash"), "trash-can-outline", "Del", self._trash)
        self.discard = make(self.tr("Discard"), "close", "Del", self._trash)
        self.erase = make(self.tr("Erase for good…"), "eraser", "Shift+Del", self._erase)
        self.all = list(items.actions())
        self.follow(self._keys, "")

    def follow(self, keys: Keys, status: str, memory: Memory | None = None) -> None:
        """Offer what fits these memories. `memory` is the only one, if it has been read."""
        self._keys = keys
        any_at_all = len(keys) > 0
        active = any_at_all and status == MemoryStatus.ACTIVE
        waiting = any_at_all and status == MemoryStatus.INBOX
        spicy = keys % 2 == 1
        for action, offered in (
            (self.edit, len(keys) == 1 and (active or waiting)),
            (self.accept, waiting),
            (self.discard, waiting),
            (self.restore, any_at_all and status == MemoryStatus.TRASHED),
            (self.pin, active and not (memory and memory.pinned)),
            (self.unpin, active and not (memory and not memory.pinned)),
            (self.review, active and not (memory and memory.reviewed)),
            (self.unreview, active and not (memory and not memory.reviewed)),
            (self.merge, active and len(keys) > 1),
            (self.split, active and len(keys) == 1),
            (self.to_spicy, active and not spicy.all()),
            (self.to_safe, active and spicy.any()),
            (self.archive, active),
            (self.trash, active),
            (self.erase, any_at_all),
        ):
            action.setVisible(bool(offered))

    def add(self) -> None:
        self._ask(AddDialog(self._context, self._list))

    def set_kind(self, kind: str) -> None:
        done = self.tr("Kind changed.")
        self._change(lambda ids, batch: self._editor.set_kind(ids, batch, kind), done)

    def set_importance(self, level: int) -> None:
        done = self.tr("Importance changed.")
        self._change(lambda ids, batch: self._editor.set_importance(ids, batch, level), done)

    def set_category(self, category: str | None) -> None:
        """None asks for a new name."""
        title, verb, keys = self.tr("New category"), self.tr("Use it"), self._keys
        name = category or ask_text(self._list, title, self.tr("What is it called?"), verb)
        if name:
            done = self.tr("Category changed.")
            recategorise = self._editor.recategorise
            self._change(lambda ids, batch: recategorise(ids, batch, name), done, keys=keys)

    def erase_listed(self) -> None:
        self._erase(self._list.listing.keys)

    def _make(self, text: str, icon: str, key: str, run: Callable[[], object]) -> QAction:
        action = QAction(theme.icon(icon), text, self)
        action.setShortcut(QKeySequence(key))
        action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        action.setShortcutVisibleInContextMenu(True)
        action.setAutoRepeat(False)
        shown = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        action.setToolTip(plain_tooltip(f"{text.rstrip('…')} ({shown})"))
        action.triggered.connect(lambda: run())
        self._list.addAction(action)
        return action

    def _pin(self, pinned: bool) -> None:
        done = self.tr("Pinned.") if pinned else self.tr("Unpinned.")
        self._change(lambda ids, batch: self._editor.pin(ids, batch, pinned), done)

    def _review(self, reviewed: bool = False) -> None:
        done = self.tr("Marked as reviewed.") if reviewed else self.tr("Marked as not reviewed.")
        mark, alone = self._editor.mark_reviewed, len(self._keys) == 1
        self._change(lambda ids, batch: mark(ids, batch, reviewed), done, quietly=alone)
        if reviewed and alone:
            self.reviewed_one.emit()

    def _archive(self) -> None:
        self._change(self._editor.archive, self.tr("Back in the archive, where recall finds it."))

    def _trash(self) -> None:
        self._change(self._editor.trash, self.tr("Moved to the trash."))

    def _restore(self) -> None:
        self._change(self._editor.restore, self.tr("Restored."))

    def _accept(self) -> None:
        self._change(self._editor.restore, self.tr("Accepted into Spicy."))

    def _erase(self, keys: Keys | None = None) -> None:
        self._with(lambda memories: erase_memories(self._context, self._list, memories), keys)

    def _move(self, to: Hemisphere) -> None:
        elsewhere = self._keys[self._keys % 2 == (to == Hemisphere.SAFE)]
        self._with(lambda found: move_memories(self._context, self._list, found, to), elsewhere)

    def _merge(self) -> None:
        def checked(parts: list[Memory]) -> list[Memory]:
            require_mergeable(parts)
            return parts

        self._with(lambda p: self._ask(MergeDialog(self._context, self._list, p)), prepare=checked)

    def _split(self) -> None:
        self._with(
            lambda found: self._ask(SplitDialog(self._context, self._list, *found)),
            prepare=lambda memories: (memories[0], sentences(memories[0].text)),
        )

    def _ask(self, dialog: WritingDialog) -> None:
        dialog.stored.connect(self.created)
        dialog.ask()

    def _with(
        self,
        use: Callable[[Any], object],
        keys: Keys | None = None,
        prepare: Callable[[list[Memory]], Any] = list,
    ) -> None:
        """Read and `prepare` the memories off-thread, then `use` them if any are left."""
        read = self._reader(keys)
        self._context.read(
            self,
            lambda: prepare(memories) if (memories := read()) else None,
            lambda prepared: prepared and use(prepared),
            key="selection",
        )

    def _reader(self, keys: Keys | None) -> Callable[[], list[Memory]]:
        wanted = self._keys if keys is None else keys
        catalog = wording.catalog_in_view(self._context)

        def read() -> list[Memory]:
            require_few_enough(len(wanted))
            return catalog.memories(wanted)

        return read

    def _change(
        self, change: Change, done: str, *, keys: Keys | None = None, quietly: bool = False
    ) -> None:
        read, count = self._reader(keys), len(self._keys if keys is None else keys)
        if count > 1:
            done = self.tr("{done} ({count} memories)").format(
                done=done, count=wording.number(count)
            )
        is_long = count > PER_TRANSACTION
        task = history_of(self._context).perform(
            lambda batch: change([memory.id for memory in read()], batch),
            done,
            quietly=quietly,
            on_step=self._progress.show_progress,
            on_end=self._progress.finish if is_long else None,
        )
        if is_long:
            self._progress.start(self.tr("Changing memories"), task)
