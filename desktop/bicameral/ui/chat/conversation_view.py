"""The open conversation: its header, transcript and composer."""

from itertools import takewhile

from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from bicameral.base.hemisphere import Hemisphere
from bicameral.chat.events import MessageStored
from bicameral.memory.archive.turns import Turn
from bicameral.privacy.false_alarms import FOLLOWED_ALONG
from bicameral.ui import theme
from bicameral.ui.chat.composer.composer import Composer
from bicameral.ui.chat.header import ChatHeader
from bicameral.ui.chat.read_ahead import ReadAhead
from bicameral.ui.chat.rows.rows import Extras
from bicameral.ui.chat.session import Session
from bicameral.ui.chat.transcript.transcript import Transcript
from bicameral.ui.chat.transcript.virtual_list import WIDEST
from bicameral.ui.chat.turn_actions import TurnActions
from bicameral.ui.context import WindowContext
from bicameral.ui.widgets.dropping import dropped_paths
from bicameral.ui.widgets.empty_state import EmptyState
from bicameral.ui.widgets.layouts import STRETCH, column, row


def _is_private(turn: Turn) -> bool:
    return turn.hemisphere is Hemisphere.SPICY


class ConversationView(QWidget):
    def __init__(self, context: WindowContext, session: Session) -> None:
        super().__init__()
        self._context = context
        self._session = session
        self.turn_actions = TurnActions(self, context, session)
        self.header = ChatHeader(context, session)
        self.transcript = Transcript(self.turn_actions, session)
        self.empty = EmptyState("chat-outline", "")
        self.composer = Composer(context, session)
        self.composer.setMaximumWidth(WIDEST)
        self.composer.previewed.connect(ReadAhead(self, context).follow)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.transcript)
        self._pages.addWidget(self.empty)
        bottom = row(STRETCH, self.composer, STRETCH, spacing=0)
        bottom.setStretchFactor(self.composer, 1000)
        bottom.setContentsMargins(theme.MARGIN, theme.TIGHT, theme.MARGIN, theme.TIGHT)
        layout = column(self.header, self._pages, bottom, spacing=0)
        layout.setStretchFactor(self._pages, 1)
        self.setLayout(layout)
        self.setAcceptDrops(True)
        self.transcript.turns_changed.connect(self._show_state)
        self.turn_actions.memory_changed.connect(self.transcript.reload)
        self.header.false_alarm.connect(self._call_false_alarm)

    def open(self, session: Session, sought: str = "") -> None:
        self._session = self.turn_actions.session = session
        self.header.chooser.show_for(session.unsent)
        self.composer.open(session)
        self.transcript.open(session, sought)

    def follow_session(self) -> None:
        self.composer.follow_session()
        self._show_state()

    def show_stored(self, event: MessageStored) -> None:
        self.transcript.put(event.turn, Extras(event.remembered))
        if event.turn.id == next(reversed(self.transcript.turns), event.turn).id:
            self.transcript.go_to_end()

    def conceal(self) -> None:
        self.transcript.conceal()
        self.composer.conceal()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if dropped_paths(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.composer.attachments.attach(dropped_paths(event.mimeData()))
        event.acceptProposedAction()

    def _call_false_alarm(self) -> None:
        """Start from the turn that the latest private ones only followed."""
        private = list(takewhile(_is_private, reversed(self.transcript.turns)))
        alarms = (t for t in private if t.reason and t.reason.code not in FOLLOWED_ALONG)
        self.turn_actions.return_to_safe(next(alarms, private[-1]))

    def _show_state(self) -> None:
        turns = self.transcript.turns
        self.header.show_state(
            self._session,
            ends_in_private_turn=bool(turns) and _is_private(turns[-1]),
            curtain=self._context.curtain,
        )
        is_empty = self.transcript.loaded and not turns
        if is_empty:
            self.empty.set(*self._welcome())
        self._pages.setCurrentWidget(self.empty if is_empty else self.transcript)

    def _welcome(self) -> tuple[str, str, str]:
        if self._context.curtain:
            return (
                "eye-off-outline",
                self.tr("The curtain is drawn"),
                self.tr("Private turns and drafts are hidden until you lift it."),
            )
        if self._session.off_the_record:
            return (
                "incognito",
                self.tr("Off the record"),
                self.tr(
                    "The local model answers, with your memories at hand. Nothing said here is "
                    "saved, and it is gone when you end it or close Bicameral."
                ),
            )
        if self._session.unsent.private:
            return (
                "lock-outline",
                self.tr("A private conversation"),
                self.tr("The local model answers, and what you say is remembered only in Spicy."),
            )
        return (
            "chat-outline",
            self.tr("What's on your mind?"),
            self.tr(
                "What you tell me is remembered. The line under the message shows where it "
                "will go before you send it."
            ),
        )
