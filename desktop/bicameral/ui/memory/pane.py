"""The Memory pane: its tabs, each built when it is first shown, and its commands."""

import pkgutil
from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QHideEvent, QKeySequence, QShowEvent
from PySide6.QtWidgets import QTabWidget

from bicameral.intake.facts.review import review_queue
from bicameral.ui import theme
from bicameral.ui.context import WindowContext
from bicameral.ui.memory.browser.filters import MemoryView
from bicameral.ui.memory.browser.tab import BrowserTab
from bicameral.ui.memory.replace_dialog import ReplaceDialog
from bicameral.ui.memory.undo import history_of
from bicameral.ui.widgets.buttons import Button, IconButton
from bicameral.ui.widgets.labels import PlainLabel
from bicameral.ui.widgets.layouts import STRETCH, boxed, column, row
from bicameral.ui.widgets.pane import Pane

TABS = {
    "about": "about_tab:AboutTab",
    "memories": "browser.tab:BrowserTab",
    "facts": "facts.facts_tab:FactsTab",
    "people": "facts.subjects_tab:SubjectsTab",
    "sheet": "sheet_tab:SheetTab",
    "review": "facts.review_tab:ReviewTab",
    "question": "question_tab:QuestionTab",
}


class MemoryPane(Pane):
    """`reveal` takes a "memory" or a "fact" by id, or a "tab" by name."""

    def __init__(self, context: WindowContext) -> None:
        super().__init__(context)
        self._built: dict[str, Pane] = {}
        self._holders = {key: column() for key in TABS}
        self.history = history_of(context)
        self.tabs = QTabWidget()
        titles: tuple[str, ...] = (
            self.tr("About you"),
            self.tr("Memories"),
            self.tr("Facts"),
            self.tr("People and places"),
            self.tr("Sheet"),
        )
        titles += (self.tr("Review"), self.tr("Try a question"))
        for key, title in zip(TABS, titles, strict=True):
            self._holders[key].setContentsMargins(0, theme.GAP, 0, 0)
            self.tabs.addTab(boxed(self._holders[key]), title)
        self.undo_button = IconButton("undo", self.tr("Undo"), self.history.undo)
        self.redo_button = IconButton("redo", self.tr("Redo"), self.history.redo)
        add = Button(self.tr("Add a memory"), self._add, icon="plus")
        heading = PlainLabel(self.tr("Memory"), "title")
        header = row(heading, STRETCH, self.undo_button, self.redo_button, add)
        self.setLayout(column(header, self.tabs, spacing=theme.TIGHT, margin=theme.MARGIN))
        self._add_commands()
        self.tabs.currentChanged.connect(self._build_current)
        self.history.changed.connect(self._offer_undo)
        self._offer_undo()

    @property
    def browser(self) -> BrowserTab:
        tab = self.tab("memories")
        assert isinstance(tab, BrowserTab)
        return tab

    def tab(self, key: str) -> Pane:
        if not self._holders[key].count():
            self._holders[key].addWidget(self._build(key))
        return self._built[key]

    def show_tab(self, key: str) -> Pane:
        self.tabs.setCurrentIndex(list(TABS).index(key))
        self.tab(key).setFocus()
        return self.tab(key)

    def refresh(self) -> None:
        safe = self.context.profile.safe
        spicy = None if self.context.curtain else self.context.profile.spicy
        self.context.read(self, lambda: len(review_queue(safe, spicy)), self._show_review_count)

    def preparations(self) -> list[Callable[[], object]]:
        steps = (self._build, self.tab)
        tabs = (partial(step, key) for key in ("about", "memories") for step in steps)
        return [*super().preparations(), *tabs]

    def conceal(self) -> None:
        self._show_review_count(0)

    def reveal(self, kind: str, target: str) -> None:
        if kind == "tab":
            self.show_tab(target)
        else:
            self.show_tab("facts" if kind == "fact" else "memories").reveal(kind, target)

    def focus_search(self) -> None:
        if self.tabs.currentIndex() == list(TABS).index("about"):  # it has nothing to search
            self.show_tab("memories")
        super().focus_search()

    def can_close(self) -> bool:
        return all(tab.can_close() for tab in list(self._built.values()))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._build_current()
        self._offer_undo()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self._offer_undo()

    def _add_commands(self) -> None:
        add, keys = self.context.add_command, QKeySequence.StandardKey
        self.undo_action = add(
            "edit",
            self.tr("Undo memory change"),
            self.history.undo,
            shortcut=keys.Undo,
            icon="undo",
        )
        self.redo_action = add(
            "edit",
            self.tr("Redo memory change"),
            self.history.redo,
            shortcut="Ctrl+Shift+Z",
            icon="redo",
        )
        replace = self.tr("Find and replace in memories…")
        add("edit", replace, self._replace, shortcut="Ctrl+Alt+F", icon="find-replace")
        add("file", self.tr("Add a memory…"), self._add, icon="plus")
        for text, tab in (
            (self.tr("About you"), "about"),
            (self.tr("Facts"), "facts"),
            (self.tr("People and places"), "people"),
            (self.tr("Core sheet"), "sheet"),
            (self.tr("Facts and rules to review"), "review"),
        ):
            add("view", text, partial(self.context.navigate, "memory", "tab", tab))
        for text, view in (
            (self.tr("Review memories one by one"), MemoryView.UNREVIEWED),
            (self.tr("Looks like junk"), MemoryView.JUNK),
            (self.tr("Looks alike"), MemoryView.ALIKE),
            (self.tr("Memory inbox"), MemoryView.INBOX),
            (self.tr("Memory trash"), MemoryView.TRASH),
        ):
            add("view", text, partial(self._show_view, view))
        ask = partial(self.context.navigate, "memory", "tab", "question")
        add("tools", self.tr("Try a question"), ask, icon="comment-question-outline")

    def _build(self, key: str) -> Pane:
        if key not in self._built:
            self._built[key] = pkgutil.resolve_name(f"{__package__}.{TABS[key]}")(self.context)
        return self._built[key]

    def _build_current(self) -> None:
        self.setFocusProxy(self.tab(list(TABS)[self.tabs.currentIndex()]))

    def _offer_undo(self) -> None:
        """Only while the pane is in view, so that Ctrl+Z never changes what cannot be seen."""
        for button, action, steps in (
            (self.undo_button, self.undo_action, self.history.undoable),
            (self.redo_button, self.redo_action, self.history.redoable),
        ):
            button.setEnabled(bool(steps))
            action.setEnabled(bool(steps) and self.isVisible())

    def _show_review_count(self, count: int) -> None:
        title = self.tr("Review ({count})").format(count=count) if count else self.tr("Review")
        self.tabs.setTabText(list(TABS).index("review"), title)

    def _show_view(self, view: MemoryView) -> None:
        self.context.navigate("memory", "tab", "memories")
        self.browser.show_view(view)

    def _replace(self) -> None:
        self.context.navigate("memory", "tab", "memories")
        hint = self.tr("Whole words, in every memory. One Undo takes it all back.")
        ReplaceDialog(self.context, self, self.tr("Find and replace"), hint).ask()

    def _add(self) -> None:
        self.context.navigate("memory", "tab", "memories")
        self.browser.can.add()
