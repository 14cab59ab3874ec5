"""The controls that act on the selection, whether it is one memory or many."""

from collections.abc import Callable, Iterable
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QToolButton, QWidget

from bicameral.intake.by_hand.bulk_changes import IMPORTANCE
from bicameral.intake.tagging import CATEGORIES
from bicameral.memory.memories.browse import Keys
from bicameral.memory.memories.table import Kind, Memory
from bicameral.ui import theme
from bicameral.ui.memory import wording
from bicameral.ui.memory.browser.actions import Actions
from bicameral.ui.widgets.buttons import Button
from bicameral.ui.widgets.buttons import Kind as ButtonKind
from bicameral.ui.widgets.choice import Choice
from bicameral.ui.widgets.labels import PlainLabel
from bicameral.ui.widgets.layouts import STRETCH, boxed, column, row, scrolling

UNCHANGED = object()


def _show_with(widget: QWidget, action: QAction) -> None:
    action.visibleChanged.connect(lambda: widget.setVisible(action.isVisible()))
    if not action.isVisible():
        widget.hide()


def tool_button(action: QAction) -> QToolButton:
    button = QToolButton()
    button.setDefaultAction(action)
    button.setAccessibleName(action.text())
    button.setIconSize(QSize(18, 18))
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    _show_with(button, action)
    return button


def push_button(action: QAction, kind: ButtonKind = "normal") -> Button:
    button = Button(action.text(), action.trigger, kind=kind)
    button.setToolTip(action.toolTip())
    _show_with(button, action)
    return button


class Labels(QWidget):
    """Kind, category and importance."""

    def __init__(self, actions: Actions) -> None:
        super().__init__()
        self._memory: Memory | None = None
        self._in_use: set[str] = set()
        self.kind = Choice(self.tr("Kind"), letters=5)
        self.category = Choice(self.tr("Category"), letters=6)
        self.importance = Choice(self.tr("Importance"), letters=2)
        self.kind.setToolTip(
            self.tr("Episodic: an event. Semantic: a lasting fact. Procedural: an instruction.")
        )
        self.importance.setToolTip(
            self.tr("Of two memories that fit a question, the more important one comes first.")
        )
        layout = row()
        for choice, change in (
            (self.kind, actions.set_kind),
            (self.category, actions.set_category),
            (self.importance, actions.set_importance),
        ):
            caption = PlainLabel(choice.accessibleName(), "caption")
            layout.addLayout(column(caption, choice, spacing=theme.TIGHT), 1)
            choice.chosen.connect(lambda value, change=change: self._choose(value, change))
        self.setLayout(layout)

    def offer(self, in_use: Iterable[str]) -> None:
        if set(in_use) != self._in_use:
            self._in_use = set(in_use)
            self.show_memory(self._memory)

    def show_memory(self, memory: Memory | None) -> None:
        """None stands for several, whose labels may differ."""
        self._memory = memory
        own = [memory.category] if memory else []
        named = sorted((wording.category_name(c), c) for c in {*CATEGORIES, *self._in_use, *own})
        first = [] if memory else [(self.tr("Change…"), UNCHANGED)]
        for choice, options, column_name in (
            (self.kind, [(wording.kind_name(kind), kind) for kind in Kind], "kind"),
            (self.category, [*named, (self.tr("New category…"), None)], "category"),
            (self.importance, [(str(level), level) for level in IMPORTANCE], "importance"),
        ):
            choice.set_options([*first, *options])
            choice.set_value(getattr(memory, column_name, UNCHANGED))

    def _choose(self, value: object, change: Callable[[Any], None]) -> None:
        memory = self._memory
        held = (memory.kind, memory.category, memory.importance) if memory else ()
        if value is not UNCHANGED and value not in held:
            change(value)
        if value is None or memory is None:
            self.show_memory(self._memory)


class SelectionPanel(QWidget):
    def __init__(self, actions: Actions) -> None:
        super().__init__()
        self.title = PlainLabel(role="heading")
        self.sides = PlainLabel(role="muted")
        self.labels = Labels(actions)
        groups = (
            (actions.accept, actions.discard, actions.restore),
            (actions.pin, actions.unpin, actions.merge),
            (actions.review, actions.unreview, actions.archive),
            (actions.to_spicy, actions.to_safe),
        )
        rows = [row(*map(push_button, group), STRETCH) for group in groups]
        last = row(push_button(actions.trash), push_button(actions.erase, "danger"), STRETCH)
        heading = column(self.title, self.sides, spacing=theme.TIGHT)
        body = column(heading, self.labels, *rows, last, STRETCH, spacing=theme.PAD)
        self.setLayout(column(scrolling(boxed(body))))

    def show_selection(self, keys: Keys, *, active: bool) -> None:
        spicy = int((keys % 2).sum())
        self.title.setText(self.tr("{count} memories").format(count=wording.number(len(keys))))
        mixed = self.tr("{safe} in Safe and {spicy} in Spicy").format(
            safe=wording.number(len(keys) - spicy), spicy=wording.number(spicy)
        )
        alike = self.tr("All in Spicy") if spicy else self.tr("All in Safe")
        self.sides.setText(mixed if 0 < spicy < len(keys) else alike)
        self.labels.show_memory(None)
        self.labels.setVisible(active)
