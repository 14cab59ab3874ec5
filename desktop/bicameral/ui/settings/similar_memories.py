"""Offers to move safe memories that resemble something just marked private."""

from functools import partial

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from bicameral.memory.memories import Memory
from bicameral.privacy.service import Outcome
from bicameral.ui.context import WindowContext
from bicameral.ui.widgets.dialogs import MessageBox

LONGEST_LINE = 400


def offer_rescan(parent: QWidget, context: WindowContext, private_text: str) -> None:
    """Call after a "this was private" correction. Shows nothing if safe has nothing like it."""

    def offer(memories: list[Memory]) -> None:
        if memories and not context.curtain:
            SimilarMemoriesDialog(parent, context, memories).open()

    rescan = partial(context.profile.router.rescan_safe, private_text)
    context.read(parent, rescan, offer, key="rescan")


class SimilarMemoriesDialog(MessageBox):
    def __init__(self, parent: QWidget, context: WindowContext, memories: list[Memory]) -> None:
        super().__init__(
            parent,
            QCoreApplication.translate("SimilarMemoriesDialog", "Keep these private too?"),
            QCoreApplication.translate(
                "SimilarMemoriesDialog",
                "These memories are in safe, so they can be sent to a provider. Each ticked one "
                "moves to spicy, with its message and whatever was derived from it.",
            ),
            QCoreApplication.translate("SimilarMemoriesDialog", "Move to spicy"),
        )
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._context, self._memories = context, memories
        self.list = QListWidget()
        self.list.setAccessibleName(self.tr("Similar memories"))
        self.list.setWordWrap(True)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for memory in memories:
            item = QListWidgetItem(" ".join(memory.text[:LONGEST_LINE].split()), self.list)
            item.setCheckState(Qt.CheckState.Checked)
        self.list.itemChanged.connect(lambda: self.action_button.setEnabled(bool(self._ticked())))
        self.body.addWidget(self.list)

    def confirm(self) -> None:
        move = partial(self._context.profile.privacy.move_to_spicy, self._ticked())
        self.setEnabled(False)
        self._context.write(self, move, self._moved, on_error=self._fail)

    def reject(self) -> None:
        if self.isEnabled():  # once begun, the move is seen through
            super().reject()

    def _ticked(self) -> list[str]:
        return [
            memory.id
            for row, memory in enumerate(self._memories)
            if self.list.item(row).checkState() == Qt.CheckState.Checked
        ]

    def _moved(self, outcome: Outcome) -> None:
        if outcome.departures.left:
            note = self.tr("Moved to spicy. Some of it had already been sent; see Audit.")
        else:
            note = self.tr("Moved to spicy.")
        self._context.toast(note)
        self.accept()

    def _fail(self, error: Exception) -> None:
        self.setEnabled(True)
        self._context.report(error)
