"""Adding, merging and splitting. Each dialog stays open, with its text, until that is stored."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QCoreApplication, Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from bicameral.base.hemisphere import Hemisphere
from bicameral.base.ids import new_id
from bicameral.memory.memories.table import Memory
from bicameral.ui.context import WindowContext
from bicameral.ui.memory.browser.editor import TextBox
from bicameral.ui.memory.undo import QUEUE, history_of
from bicameral.ui.widgets.banner import Banner
from bicameral.ui.widgets.dialogs import MessageBox

Storing = Callable[[str], Sequence[Memory]]  # given a batch


class WritingDialog(MessageBox):
    stored = Signal(object)  # the first Memory of the result

    def __init__(
        self, context: WindowContext, parent: QWidget, title: str, text: str, action: str
    ) -> None:
        super().__init__(parent, title, text, action)
        self.context = context
        self.box = TextBox(title, lines=(5, 12))
        self.problem = Banner(tone="danger")
        self.body.addWidget(self.box)
        self.body.addWidget(self.problem)
        self.box.submitted.connect(self.action_button.click)
        self.box.setFocus()
        self.setMinimumWidth(520)

    def storing(self, text: str) -> Storing:
        """Read the other fields here; what is returned runs off the window's thread."""
        raise NotImplementedError

    def outcome(self, memories: Sequence[Memory]) -> str:
        raise NotImplementedError

    def confirm(self) -> None:
        store, batch = self.storing(self.box.committed_text()), new_id()
        self._set_busy(True)
        self.context.write(
            self,
            lambda: store(batch),
            lambda memories: self._finish(batch, memories),
            on_error=self._refuse,
            queue=QUEUE,
        )

    def reject(self) -> None:
        """Too late once it is being stored; but the curtain always clears the screen."""
        if self.action_button.isEnabled() or self.context.curtain:
            super().reject()

    def _set_busy(self, busy: bool) -> None:
        self.action_button.setEnabled(not busy)
        self.cancel_button.setEnabled(not busy)
        self.box.setReadOnly(busy)

    def _finish(self, batch: str, memories: Sequence[Memory]) -> None:
        history_of(self.context).record(batch, self.outcome(memories))
        self.stored.emit(memories[0])
        self.accept()

    def _refuse(self, error: Exception) -> None:
        self._set_busy(False)
        self.box.setFocus()
        self.context.report(error, self.problem)


class AddDialog(WritingDialog):
    def __init__(self, context: WindowContext, parent: QWidget) -> None:
        hint = QCoreApplication.translate(
            "AddDialog",
            "One statement that makes sense alone. It goes to Spicy if it looks private.",
        )
        super().__init__(
            context,
            parent,
            QCoreApplication.translate("AddDialog", "Add a memory"),
            hint,
            QCoreApplication.translate("AddDialog", "Add"),
        )
        self.private = QCheckBox(self.tr("Keep it private, whatever it says"))
        self.body.insertWidget(self.body.indexOf(self.problem), self.private)

    def storing(self, text: str) -> Storing:
        intake = self.context.profile.intake
        side = Hemisphere.SPICY if self.private.isChecked() else None
        return lambda batch: [intake.remember(text, hemisphere=side, by_hand=True, batch=batch)]

    def outcome(self, memories: Sequence[Memory]) -> str:
        if memories[0].hemisphere == Hemisphere.SAFE:
            return self.tr("Added to Safe, which cloud models may be shown.")
        return self.tr("Added to Spicy, which stays on this computer.")


class MergeDialog(WritingDialog):
    def __init__(self, context: WindowContext, parent: QWidget, parts: Sequence[Memory]) -> None:
        title = QCoreApplication.translate("MergeDialog", "Merge {count} memories").format(
            count=len(parts)
        )
        hint = QCoreApplication.translate(
            "MergeDialog", "They become this one. No model is given wording that you take out."
        )
        super().__init__(
            context, parent, title, hint, QCoreApplication.translate("MergeDialog", "Merge")
        )
        self._parts = sorted(parts, key=lambda part: (part.at, part.seq))
        self.box.setPlainText("\n".join(dict.fromkeys(part.text for part in self._parts)))
        if len({part.hemisphere for part in parts}) > 1:
            mixed = self.tr("A part is private, so the result is too. Safe parts go to the trash.")
            self.body.addWidget(Banner(mixed, "spicy"))

    def storing(self, text: str) -> Storing:
        editor, parts = self.context.profile.merge_and_split, self._parts
        return lambda batch: [editor.merge(parts, text, batch)]

    def outcome(self, memories: Sequence[Memory]) -> str:
        if all(part.hemisphere == memories[0].hemisphere for part in self._parts):
            return self.tr("Merged.")
        return self.tr("Merged into Spicy. The Safe parts are in the trash.")


class SplitDialog(WritingDialog):
    def __init__(
        self, context: WindowContext, parent: QWidget, memory: Memory, pieces: Sequence[str]
    ) -> None:
        hint = QCoreApplication.translate(
            "SplitDialog", "Each line becomes a memory. Reword it so that it makes sense alone."
        )
        title = QCoreApplication.translate("SplitDialog", "Split this memory")
        super().__init__(
            context, parent, title, hint, QCoreApplication.translate("SplitDialog", "Split")
        )
        self._memory = memory
        self.box.setPlainText("\n".join(pieces))

    def storing(self, text: str) -> Storing:
        editor, memory = self.context.profile.merge_and_split, self._memory
        return lambda batch: editor.split(memory, text.splitlines(), batch)

    def outcome(self, memories: Sequence[Memory]) -> str:
        if all(piece.hemisphere == self._memory.hemisphere for piece in memories):
            return self.tr("Split into {count} memories.").format(count=len(memories))
        return self.tr("Split. What looks private went to Spicy.")
