"""For a false alarm: the turns that would go back to safe, in full."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QCheckBox, QPlainTextEdit, QWidget

from bicameral.privacy.false_alarms import ReturnableTurn
from bicameral.ui import theme
from bicameral.ui.context import WindowContext
from bicameral.ui.privacy.action_box import WIDTH, ActionBox
from bicameral.ui.widgets.labels import PlainLabel
from bicameral.ui.widgets.layouts import STRETCH, Card, boxed, column, divider, scrolling

LONGEST_LABEL = 600  # a longer text gets a scrolling box


@dataclass(frozen=True)
class TurnCheckBoxes:
    turn: str
    message: QCheckBox
    reply: QCheckBox | None  # only where the reply needs approving


class ReturnDialog(ActionBox):
    def __init__(
        self, context: WindowContext, parent: QWidget | None, conversation: str, turn: str
    ) -> None:
        """With no turn, it lists the ordinary ones behind the conversation's latest alarm."""
        super().__init__(
            context,
            parent,
            self.tr("That wasn't private?") if turn else self.tr("Release these messages?"),
            self.tr(
                "These go back to Safe with what was remembered from them, and cloud models may "
                "then be shown them. Bicameral learns from the correction."
            )
            if turn
            else self.tr(
                "These stayed here only because of an earlier message. Those that you tick go to "
                "Safe with what was remembered from them, and cloud models may then be shown them."
            ),
            self.tr("Move to Safe"),
        )
        self._conversation, self._turn = conversation, turn
        self.choices: list[TurnCheckBoxes] = []
        self.with_alarm = QCheckBox(self.tr("That earlier message wasn't private either"))
        self.with_alarm.toggled.connect(self._load)
        self._list = scrolling(QWidget())
        self.body.addWidget(self.with_alarm)
        self.with_alarm.setVisible(not turn)
        self.body.addWidget(self._list, 1)
        self.size_for_text(WIDTH, 560)
        self._load()

    def _load(self) -> None:
        privacy, conversation = self.context.profile.privacy, self._conversation
        find = partial(privacy.false_alarm, conversation, self._turn)
        if not self._turn:
            with_alarm = self.with_alarm.isChecked()
            find = partial(privacy.caught_behind, conversation, with_alarm=with_alarm)
        self.set_busy(self.tr("Checking the messages that followed…"))
        self.context.runner.run(self, find, self._show, on_error=self.fail, latest="turns")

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
        self.choices = []
        cards: list[QWidget] = [self._card(returnable) for returnable in found]
        nothing = self.tr("Each message since then seems private in itself.")
        self._list.setWidget(boxed(column(*cards or [PlainLabel(nothing, "muted")], STRETCH)))
        self.set_busy("")
        self._enable_action()

    def _card(self, returnable: ReturnableTurn) -> Card:
        turn = returnable.turn
        message, reply = QCheckBox(self.tr("Your message")), None
        message.setChecked(returnable.suggested)
        message.toggled.connect(self._enable_action)
        attached = (f"{item.name}\n{item.text}" for item in turn.attachments)
        card = Card(message, self._text("\n\n".join([turn.text, *attached])))
        if turn.reply:
            card.body.addWidget(divider())
            if returnable.reply_is_private:
                reply = QCheckBox(self.tr("I have read this reply, and it may go too"))
                reply.setEnabled(returnable.suggested)
                message.toggled.connect(reply.setEnabled)
                why = self.tr("It was written with private memories or messages in view.")
                heading = column(
                    reply, PlainLabel(why, "caption", tone="spicy"), spacing=theme.TIGHT
                )
                card.body.addLayout(heading)
            else:
                card.body.addWidget(PlainLabel(self.tr("The reply goes with it"), "caption"))
            card.body.addWidget(self._text(turn.reply))
        self.choices.append(TurnCheckBoxes(turn.id, message, reply))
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
