"""The conversations that have been opened, and answering those that wait for a model."""

from PySide6.QtCore import QObject, Signal

from bicameral.base.ids import new_id
from bicameral.chat.draft import ModelChoice
from bicameral.memory.archive.turns import Turn
from bicameral.models.interface import LOCAL
from bicameral.ui.chat.session import Session
from bicameral.ui.context import WindowContext


class Sessions(QObject):
    added = Signal(object)

    def __init__(self, parent: QObject, context: WindowContext) -> None:
        super().__init__(parent)
        self._context = context
        self._open: dict[str, Session] = {}
        self._tried: set[str] = set()

    @property
    def off_the_record(self) -> list[str]:
        return [id for id, session in self._open.items() if session.off_the_record]

    def get(self, conversation: str, *, off_the_record: bool = False) -> Session:
        if conversation not in self._open:
            session = Session(self, self._context, conversation, off_the_record=off_the_record)
            self._open[conversation] = session
            session.unsent.load()
            self.added.emit(session)
        return self._open[conversation]

    def new(self) -> Session:
        session = self.get(new_id())
        session.unsent.start_blank()
        return session

    def drop(self, conversation: str) -> None:
        if session := self._open.pop(conversation, None):
            session.unsent.discard()
            session.deleteLater()

    def save_drafts(self) -> None:
        for session in self._open.values():
            session.unsent.save()

    def answer_waiting(self) -> None:
        chat = self._context.profile.chat
        self._context.runner.run(self, chat.waiting, self._answer, latest="waiting")

    def _answer(self, turns: list[Turn]) -> None:
        """One at a time, in order; the end of each is a change, which brings us back here."""
        turn = next((turn for turn in turns if turn.id not in self._tried), None)
        if turn and not any(session.busy for session in self._open.values()):
            self._tried.add(turn.id)
            self.get(turn.conversation).retry(turn, ModelChoice(LOCAL))
