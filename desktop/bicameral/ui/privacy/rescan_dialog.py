"""After a correction: the safe memories that look like the same mistake."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from bicameral.memory.memories.table import Memory
from bicameral.privacy.dependents import DependentKind, Ticks
from bicameral.ui.privacy.action_box import WIDTH
from bicameral.ui.privacy.dependents_tree import DependentsTree
from bicameral.ui.widgets.dialogs import MessageBox


class RescanDialog(MessageBox):
    def __init__(self, parent: QWidget | None, memories: Sequence[Memory]) -> None:
        super().__init__(
            parent,
            self.tr("Are these private too?"),
            self.tr("They are in Safe, and look like what you have just made private."),
            self.tr("Move to Spicy…"),
        )
        self._memories = memories
        ticks = Ticks()
        for memory in memories:
            ticks.offer(DependentKind.SIMILAR, memory.id, memory.hemisphere, memory.text)
        self.tree = DependentsTree(curtain=False)
        self.tree.setAccessibleName(self.windowTitle())
        self.tree.show_dependents(ticks.in_order())
        self.tree.expandAll()
        self.tree.itemChanged.connect(lambda: self.action_button.setEnabled(bool(self.chosen())))
        self.body.addWidget(self.tree, 1)
        self.cancel_button.setText(self.tr("Leave them in Safe"))
        self.size_for_text(WIDTH, 420)

    def chosen(self) -> list[Memory]:
        ticked = self.tree.ids(ticked=True)
        return [memory for memory in self._memories if memory.id in ticked]
