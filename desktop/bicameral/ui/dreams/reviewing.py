"""Accept, Edit, Reject and Revert, with the questions that each may have to ask."""

from collections.abc import Callable, Collection
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from bicameral.base.errors import UserError
from bicameral.base.hemisphere import Hemisphere
from bicameral.dream.changes import DreamChange
from bicameral.intake.intake import SensitiveEdit
from bicameral.memory.history.revisions import RevisionConflict
from bicameral.ui.context import WindowContext
from bicameral.ui.translate import say
from bicameral.ui.widgets.dialogs import MessageBox, confirm

QUEUE = "dream review"


class Reviewing(QObject):
    decided = Signal(str)  # the id of a proposal that no longer waits

    def __init__(self, parent: QWidget, context: WindowContext) -> None:
        super().__init__(parent)
        self._widget = parent
        self._context = context
        self._dreams = context.profile.dreams

    def accept(self, change: DreamChange, text: str | None = None, approved: bool = False) -> None:
        def failed(error: Exception) -> None:
            if isinstance(error, SensitiveEdit):
                self._ask_about_private_edit(change, text or "", error)
            elif isinstance(error, UserError) and text is not None and self._still_waits(error):
                self.edit(change, text, say(error.message))
            else:
                self._context.report(error)

        work = partial(self._dreams.accept, change.id, text, approved_for_safe=approved)
        self._write(work, lambda: self.decided.emit(change.id), failed)

    def edit(self, change: DreamChange, text: str | None = None, problem: str = "") -> None:
        note = self.tr("It is saved as your wording, which no dream rewrites.")
        box = MessageBox(
            self._widget, self.tr("Edit the proposal"), problem or note, self.tr("Save")
        )
        field = QPlainTextEdit()
        field.setPlainText(change.revision.after if text is None else text)
        field.setAccessibleName(self.tr("Your wording"))
        field.setTabChangesFocus(True)
        field.setMaximumHeight(140)
        box.body.addWidget(field)
        QShortcut(QKeySequence("Ctrl+Return"), box).activated.connect(box.accept)
        field.setFocus()
        if box.ask():
            self.accept(change, field.toPlainText())

    def reject(self, change: DreamChange) -> None:
        work = partial(self._dreams.reject, change.id)
        self._write(work, lambda: self.decided.emit(change.id), self._context.report)

    def revert(self, id: str, sides: Collection[Hemisphere], force: bool = False) -> None:
        """A change, or a whole dream."""

        def failed(error: Exception) -> None:
            if not isinstance(error, RevisionConflict):
                self._context.report(error)
            elif confirm(
                self._widget, self.tr("Revert anyway?"), say(error.message), self.tr("Revert")
            ):
                self.revert(id, sides, force=True)

        done = partial(self._context.toast, self.tr("Reverted. It will not be proposed again."))
        self._write(partial(self._dreams.revert, id, sides, force=force), done, failed)

    def _still_waits(self, error: UserError) -> bool:
        return error.code.startswith("intake.")  # the wording was at fault, not the proposal

    def _ask_about_private_edit(self, change: DreamChange, text: str, error: UserError) -> None:
        title, action = self.tr("This looks private"), self.tr("Save in Safe anyway")
        if confirm(self._widget, title, say(error.message), action, danger=True):
            self.accept(change, text, approved=True)
        elif not self._context.curtain:
            self.edit(change, text)

    def _write(
        self,
        work: Callable[[], object],
        done: Callable[[], object],
        failed: Callable[[Exception], object],
    ) -> None:
        self._context.write(self, work, lambda _: done(), on_error=failed, queue=QUEUE)
