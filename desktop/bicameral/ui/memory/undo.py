"""Undo and redo for what the user changed in the Memory pane since the window opened."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication

from bicameral.base.errors import UserError
from bicameral.base.ids import new_id
from bicameral.base.progress import Work
from bicameral.intake.by_hand.bulk_changes import NO_WAY_BACK
from bicameral.memory.history.revisions import RevisionConflict
from bicameral.ui.context import WindowContext
from bicameral.ui.tasks import BackgroundTask, Callback
from bicameral.ui.widgets.dialogs import confirm

QUEUE = "memories"  # changes and their undoing run in the order they were asked for


@dataclass(frozen=True)
class UndoStep:
    batch: str
    done: str  # as its toast said it; never a memory's text


class UndoHistory(QObject):
    """While the curtain is drawn, earlier steps are set aside: they may be spicy."""

    changed = Signal()

    def __init__(self, context: WindowContext) -> None:
        super().__init__(context)
        self._context = context
        self.undoable: list[UndoStep] = []
        self.redoable: list[UndoStep] = []
        self._set_aside: list[UndoStep] = []
        self._running = 0  # changes and replays under way
        self._waiting: list[bool] = []  # undos (True) and redos asked for meanwhile
        context.curtain_changed.connect(self._follow_curtain)

    def record(self, batch: str, done: str, *, quietly: bool = False) -> None:
        step = UndoStep(batch, done)
        self.undoable.append(step)
        self.redoable.clear()
        self.changed.emit()
        if not quietly:
            self._context.toast(done, lambda: self._undo_step(step))

    def perform(
        self,
        work: Callable[[str], Work[None]],
        done: str,
        *,
        quietly: bool = False,
        on_step: Callback | None = None,
        on_end: Callable[[], object] | None = None,
    ) -> BackgroundTask:
        """Run `work` off-thread with a new batch. Whatever it changed is recorded, even halfway."""
        context, batch, curtain = self._context, new_id(), self._context.curtain
        finished = changed = False

        def run() -> Work[None]:
            nonlocal finished, changed
            try:
                yield from work(batch)
                finished = True
            finally:
                changed = context.profile.bulk_editor.has_changes(batch)

        def ended() -> None:
            said = done if finished else self.tr("Stopped partway.")
            if changed and context.curtain and not curtain:
                self._set_aside.append(UndoStep(batch, said))
            elif changed:
                self.record(batch, said, quietly=quietly and finished)
            if on_end:
                on_end()
            self._go_on()

        self._running += 1
        return context.write(self, run, on_step=on_step, on_end=ended, queue=QUEUE)

    def undo(self) -> None:
        self._waiting.append(True)
        self._replay_waiting()

    def redo(self) -> None:
        self._waiting.append(False)
        self._replay_waiting()

    def _go_on(self) -> None:
        self._running -= 1
        self._replay_waiting()

    def _replay_waiting(self) -> None:
        while self._waiting and not self._running:
            backward = self._waiting.pop(0)
            if steps := self.undoable if backward else self.redoable:
                self._replay(steps[-1], backward)

    def _undo_step(self, step: UndoStep) -> None:
        if step in self.undoable:
            self._replay(step, backward=True)

    def _replay(self, step: UndoStep, backward: bool, *, force: bool = False) -> None:
        editor = self._context.profile.bulk_editor
        self._running += 1
        self._context.write(
            self,
            lambda: editor.replay(step.batch, backward=backward, force=force),
            lambda _: self._replayed(step, backward),
            on_error=lambda error: self._failed(step, backward, error),
            on_end=self._go_on,
            queue=QUEUE,
        )

    def _replayed(self, step: UndoStep, backward: bool) -> None:
        if self._forget(step):
            (self.redoable if backward else self.undoable).append(step)
            said = self.tr("Undone: {what}") if backward else self.tr("Redone: {what}")
            self._context.toast(said.format(what=step.done))
        self.changed.emit()

    def _failed(self, step: UndoStep, backward: bool, error: Exception) -> None:
        self._waiting.clear()
        if isinstance(error, RevisionConflict):
            if self._may_overwrite(backward):
                self._replay(step, backward, force=True)
            return
        if isinstance(error, UserError) and error.code == NO_WAY_BACK.code:
            self._forget(step)
            self.changed.emit()
        self._context.report(error)

    def _may_overwrite(self, backward: bool) -> bool:
        return confirm(
            QApplication.activeWindow(),
            self.tr("This has changed since"),
            self.tr("Something else changed these memories afterwards. Going on overwrites that."),
            self.tr("Undo anyway") if backward else self.tr("Redo anyway"),
            danger=True,
        )

    def _forget(self, step: UndoStep) -> bool:
        """Take it off whichever list has it, and say whether it was in view."""
        for steps in (self.undoable, self.redoable, self._set_aside):
            if step in steps:
                steps.remove(step)
                return steps is not self._set_aside
        return False

    def _follow_curtain(self, drawn: bool) -> None:
        if drawn:
            self._set_aside, self.undoable = self.undoable, []
        else:
            self._set_aside, self.undoable = [], self._set_aside + self.undoable
        self.redoable.clear()
        self.changed.emit()


def history_of(context: WindowContext) -> UndoHistory:
    """The one history that all the pane's tabs share."""
    return context.findChild(UndoHistory) or UndoHistory(context)
