"""For a false alarm: the turns that would go back to safe, in full."""

from dataclasses import dataclass

from PySide6.QtWidgets import QCheckBox, QPlainTextEdit, QWidget

from bicameral.privacy.false_alarms import ReturnableTurn
from bicameral.ui import theme
from bicameral.ui.context import WindowContext
from bicameral.ui.privacy.action_box import WIDTH, ActionBox
from bicameral.ui.widgets.labels import PlainLabel
from bicameral.ui.widgets.layouts import STRETCH, Card, boxed, column, divider, scrolling

LONGEST_LABEL = 600  # a longer text gets a scrolling box


@dataclass(frozen=True)
class Choice:
    turn: str
    message: QCheckBox
    reply: QCheckBox | None  # only where the reply needs approving


class ReturnDialog(ActionBox):
    def __init__(
        self, context: WindowContext, parent: QWidget | None, conversation: str, turn: str
    ) -> None:
        super().__init__(
            context,
            parent,
            self.tr("That wasn't private?"),
            self.tr(
                "These go back to Safe with what was remembered from them, and cloud models may "
                "then be shown them. Bicameral learns from the correction."
            ),
            self.tr("Move to Safe"),
        )
        self._conversation = conversation
        self.choices: list[Choice] = []
        self._cards = column()
        self.body.addWidget(scrolling(boxed(column(self._cards, STRETCH))), 1)
        self.size_for_text(WIDTH, 560)
        self.set_busy(self.tr("Checking the messages that followed…"))
        privacy = context.profile.privacy
        context.runner.run(
            self, lambda: privacy.false_alarm(conversation, turn), self._show, on_error=self.fail
        )

    def confirm(self) -> None:
        privacy, conversation = self.context.profile.privacy, self._conversation
        chosen = [choice for choice in self.choices if choice.message.isChecked()]
        turns = [choice.turn for choice in chosen]
        approved = [choice.turn for choice in chosen if choice.reply and choice.reply.isChecked()]
        self.carry_out(
            lambda: privacy.return_turns_to_safe(conversation, turns, approved),
            self.tr("Moving…"),
            self.tr("Moved to Safe."),
        )

    def _show(self, found: list[ReturnableTurn]) -> None:
        for returnable in found:
            self._cards.addWidget(self._card(returnable))
        self.set_busy("")

    def _card(self, returnable: ReturnableTurn) -> Card:
        turn = returnable.turn
        message, reply = QCheckBox(self.tr("Your message")), None
        message.setChecked(True)
        message.toggled.connect(self._enable_action)
        attached = (f"{item.name}\n{item.text}" for item in turn.attachments)
        card = Card(message, self._text("\n\n".join([turn.text, *attached])))
        if turn.reply:
            card.body.addWidget(divider())
            if returnable.reply_is_private:
                reply = QCheckBox(self.tr("I have read this reply, and it may go too"))
                message.toggled.connect(reply.setEnabled)
                why = self.tr("It was written with private memories or messages in view.")
                heading = column(
                    reply, PlainLabel(why, "caption", tone="spicy"), spacing=theme.TIGHT
                )
                card.body.addLayout(heading)
            else:
                card.body.addWidget(PlainLabel(self.tr("The reply goes with it"), "caption"))
            card.body.addWidget(self._text(turn.reply))
        self.choices.append(Choice(turn.id, message, reply))
        return card

    def _text(self, text: str) -> QWidget:
        """All of it: the user approves only what they can read."""
        if len(text) <= LONGEST_LABEL and max(map(len, text.split()), default=0) < 60:
            return PlainLabel(text, wrap=True, selectable=True)
        box = QPlainTextEdit(text)
        box.setReadOnly(True)
        box.setTabChangesFocus(True)
        box.setAccessibleName(self.tr("The text that goes to Safe"))
        box.setFixedHeight(140)
        return box

    def _enable_action(self) -> None:
        self.action_button.setEnabled(any(choice.message.isChecked() for choice in self.choices))
