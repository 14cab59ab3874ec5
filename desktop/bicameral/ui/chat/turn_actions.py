"""What the buttons on a turn do."""

from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMenu, QTextEdit, QWidget

from bicameral.base.hemisphere import Hemisphere
from bicameral.chat.draft import Draft, ModelChoice
from bicameral.intake.keeping.learning import Learner
from bicameral.memory.archive.turns import Turn
from bicameral.memory.memories.table import Memory
from bicameral.ui import theme
from bicameral.ui.chat.ask_cloud import AskCloudDialog
from bicameral.ui.chat.dialogs import show_parts, show_text
from bicameral.ui.chat.model_chooser import add_models
from bicameral.ui.chat.rows.reading import read_turns
from bicameral.ui.chat.session import Session
from bicameral.ui.context import WindowContext
from bicameral.ui.privacy import dialogs as privacy
from bicameral.ui.translate import format_moment
from bicameral.ui.widgets.dialogs import confirm


class TurnActions(QObject):
    context_requested = Signal(object)  # a Turn
    fold_toggled = Signal(str)
    memory_changed = Signal()

    def __init__(self, parent: QWidget, context: WindowContext, session: Session) -> None:
        super().__init__(parent)
        self.context = context
        self.session = session
        self.unfolded: set[str] = set()
        self._owner = parent

    def retry(self, turn: Turn, choice: ModelChoice | None = None) -> None:
        session, chat = self.session, self.context.profile.chat

        def is_last() -> bool:
            turns = chat.full_view(turn.conversation).transcript(turn.conversation)
            return not turns or turns[-1].id == turn.id

        def go_on(last: bool) -> None:
            if last or not turn.reply or self._confirm_branch():
                session.retry(turn, choice)

        if self._is_free():
            self.context.read(self, is_last, go_on, key="retry")

    def continue_reply(self, turn: Turn) -> None:
        if self._is_free():
            self.session.continue_reply(turn)

    def edit(self, turn: Turn) -> None:
        if self._is_free():
            self.session.unsent.begin_edit(turn)

    def forget(self, memory: Memory) -> None:
        intake, done = self.context.profile.intake, self.tr("Forgotten. It is in the trash.")
        self.context.write(
            self,
            lambda: intake.trash([memory.id]),
            lambda batch: self._offer_undo(done, batch),
            on_end=self.memory_changed.emit,
        )

    def ask_cloud(self, turn: Turn) -> None:
        if self._is_free():
            AskCloudDialog(self._owner, self.context, self.session, turn).open()

    def apply_privately(self, turn: Turn) -> None:
        """The local model, which knows the details, reads the provider's general answer."""
        if self._is_free():
            text = self.tr("Apply that answer to my own situation.")
            self.session.send(Draft(text, turn.conversation, private=True))

    def remember(self, turn: Turn, words: str, *, from_reply: bool = False) -> None:
        learner = Learner(self.context.profile.intake.writer(turn.hemisphere))
        self.context.write(
            self,
            lambda: learner.remember_this(turn, words, from_reply=from_reply),
            lambda memory: self._offer_undo(self.tr("Remembered."), memory.batch),
            on_end=self.memory_changed.emit,
        )

    def undo_remembering(self, memory: Memory) -> None:
        learner = Learner(self.context.profile.intake.writer(memory.hemisphere))
        done = self.tr("Not kept as a memory. The conversation still has it.")
        self.context.write(
            self,
            lambda: learner.undo(memory),
            lambda batch: self._offer_undo(done, batch),
            on_end=self.memory_changed.emit,
        )

    def selection_menu(self, view: QTextEdit, turn: Turn, *, from_reply: bool) -> QMenu:
        """The usual menu of a text, with Remember this for the selection or else all of it."""
        menu = view.createStandardContextMenu()
        menu.aboutToHide.connect(menu.deleteLater)
        selected = view.textCursor().selection().toPlainText().strip()
        words = selected or (view.toPlainText() if from_reply else turn.text)
        if words and not self.session.off_the_record:
            menu.addSeparator()
            menu.addAction(
                theme.icon("brain"),
                self.tr("Remember this"),
                lambda: self.remember(turn, words, from_reply=from_reply),
            )
        return menu

    def return_to_safe(self, turn: Turn) -> None:
        if self._is_free():
            privacy.return_turns(self.context, self._owner, turn.conversation, turn)

    def make_private(self, turn: Turn) -> None:
        if self._is_free():
            privacy.make_turns_private(self.context, self._owner, [turn])

    def delete(self, turn: Turn) -> None:
        if self._is_free():
            privacy.delete_turn(self.context, self._owner, turn)

    def erase(self, turn: Turn) -> None:
        if self._is_free():
            privacy.erase_items(self.context, self._owner, turn.text, turns=[turn.id])

    def show_message(self, turn: Turn) -> None:
        show_text(self._owner, self.tr("Your message"), turn.text)

    def show_replaced(self, turn: Turn, ids: tuple[str, ...]) -> None:
        profile, curtain = self.context.profile, self.context.curtain
        self.context.read(
            self,
            lambda: read_turns(profile, turn.conversation, list(ids), curtain),
            self._show_turns,
            key="replaced",
        )

    def show_menu(self, turn: Turn, button: QWidget) -> None:
        menu = QMenu(self._owner)
        menu.aboutToHide.connect(menu.deleteLater)
        if turn.text or turn.attachments:
            menu.addAction(
                theme.icon("pencil-outline"), self.tr("Edit and resend"), lambda: self.edit(turn)
            )
        if turn.text and not self.session.off_the_record:
            menu.addAction(
                theme.icon("brain"),
                self.tr("Remember this"),
                lambda: self.remember(turn, turn.text),
            )
        if turn.hemisphere is Hemisphere.SAFE and turn.text and not self.session.unsent.private:
            others = menu.addMenu(theme.icon("refresh"), self.tr("Regenerate with"))
            answered = ModelChoice(turn.answered_by, turn.model)
            add_models(others, self._owner, self.context, answered, partial(self.retry, turn))
        if turn.hemisphere is Hemisphere.SAFE:
            menu.addAction(
                theme.icon("lock"), self.tr("Make this private…"), lambda: self.make_private(turn)
            )
        elif not self.session.off_the_record:
            menu.addAction(
                theme.icon("cloud-check-outline"),
                self.tr("That wasn't private…"),
                lambda: self.return_to_safe(turn),
            )
        if turn.text:
            menu.addAction(
                theme.icon("shield-search"),
                self.tr("Has this ever left?"),
                lambda: self.context.show_audit_for(turn.text.splitlines()[0][:200]),
            )
        if not self.session.off_the_record:
            menu.addSeparator()
            menu.addAction(
                theme.icon("delete-outline"), self.tr("Delete…"), lambda: self.delete(turn)
            )
            menu.addAction(theme.icon("eraser"), self.tr("Erase…"), lambda: self.erase(turn))
        menu.popup(button.mapToGlobal(button.rect().bottomLeft()))

    def _offer_undo(self, done: str, batch: str) -> None:
        intake = self.context.profile.intake

        def undo() -> None:
            self.context.write(self, lambda: intake.undo(batch), on_end=self.memory_changed.emit)

        self.context.toast(done, undo)

    def _show_turns(self, turns: list[Turn]) -> None:
        parts = []
        for turn in turns:
            you = self.tr("You, {when}").format(when=format_moment(turn.at))
            parts += [(f"{you}\n", True), (f"{turn.text}\n\n", False)]
            if turn.reply:
                parts += [(f"{turn.model}\n", True), (f"{turn.reply}\n\n", False)]
        note = self.tr("These turns were replaced when you regenerated or resent.")
        show_parts(self._owner, self.tr("Earlier versions"), parts, note)

    def _confirm_branch(self) -> bool:
        return confirm(
            self._owner,
            self.tr("Answer this again?"),
            self.tr("The turns after it leave the conversation, and stay under Earlier versions."),
            self.tr("Regenerate"),
        )

    def _is_free(self) -> bool:
        if self.session.busy:
            self.context.toast(self.tr("Wait for the reply to finish, or stop it."))
        return not self.session.busy
