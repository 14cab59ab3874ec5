"""Shows exactly the text that a move to safe would make available to providers."""

from collections.abc import Sequence

from PySide6.QtWidgets import QCheckBox, QPlainTextEdit, QWidget

from bicameral.intake.intake import MAX_MEMORY_CHARACTERS
from bicameral.memory.memories.table import Memory
from bicameral.ui.context import WindowContext
from bicameral.ui.privacy.action_box import WIDTH, ActionBox
from bicameral.ui.translate import format_date, say
from bicameral.ui.widgets.banner import Banner
from bicameral.ui.widgets.labels import PlainLabel
from bicameral.wall.labels import private_label
from bicameral.wall.route import Route

MOST_CHECKED = 200


class ReleaseDialog(ActionBox):
    """One memory can be reworded here; several go as they are."""

    def __init__(
        self, context: WindowContext, parent: QWidget | None, memories: Sequence[Memory]
    ) -> None:
        super().__init__(
            context,
            parent,
            self.tr("Move to Safe?"),
            self.tr(
                "Cloud models may be shown this text, with its date. Its receipt, its history "
                "and the conversation that it came from stay private."
            ),
            self.tr("Move to Safe"),
        )
        self._memories = list(memories)
        self.editor = QPlainTextEdit()
        self.editor.setAccessibleName(self.tr("The text that goes to Safe"))
        self.editor.setTabChangesFocus(True)
        self.warning = Banner(tone="spicy")
        self.body.addWidget(self.editor, 1)
        if len(memories) == 1:
            self.editor.setPlainText(memories[0].text)
            self.editor.textChanged.connect(self._check_length)
            hint = self.tr("{details}. You can take out whatever should not go.")
            self.body.addWidget(
                PlainLabel(hint.format(details=self._details(memories[0])), "caption", wrap=True)
            )
        else:
            self.editor.setPlainText("\n\n".join(f"{self._details(m)}\n{m.text}" for m in memories))
            self.editor.setReadOnly(True)
        self.with_speaker = QCheckBox(self.tr("Include who said it"))
        self.body.addWidget(self.with_speaker)
        self.with_speaker.setVisible(any(memory.speaker for memory in memories))
        self.body.addWidget(self.warning)
        self.editor.setFocus()
        self.size_for_text(WIDTH, 420)
        texts, router = [m.text for m in memories[:MOST_CHECKED]], context.profile.router
        context.read(self, lambda: router.route_many(texts), self._warn)
        speakers = list({memory.speaker for memory in memories})
        context.read(
            self,
            lambda: private_label(router, *speakers) is None,
            self.with_speaker.setChecked,
            key="speakers",
        )

    def confirm(self) -> None:
        privacy, ids = self.context.profile.privacy, [memory.id for memory in self._memories]
        text = self.editor.toPlainText() if len(ids) == 1 else None
        named = self.with_speaker.isChecked()
        self.editor.setReadOnly(True)
        self.carry_out(
            lambda: [privacy.move_to_safe(id, text, with_speaker=named) for id in ids],
            self.tr("Moving…"),
            self.tr("Moved to Safe."),
        )

    def _details(self, memory: Memory) -> str:
        if memory.speaker:
            said = self.tr("{date}, said by {speaker}")
            return said.format(date=format_date(memory.at), speaker=memory.speaker)
        return format_date(memory.at)

    def _check_length(self) -> None:
        length = len(self.editor.toPlainText().strip())
        self.action_button.setEnabled(0 < length <= MAX_MEMORY_CHARACTERS)

    def _warn(self, routes: list[Route]) -> None:
        private = [route for route in routes if route.private]
        if private and len(self._memories) == 1:
            warning = self.tr("Left to itself, Bicameral would keep this private. {reason}")
            self.warning.show_message(warning.format(reason=say(private[0].reason)))
        elif private:
            warning = self.tr("Some of these look private: {count}.")
            self.warning.show_message(warning.format(count=len(private)))
