"""One conversation's running turn. It goes on while another conversation is on screen."""

from collections.abc import Callable, Generator
from contextlib import closing
from threading import Event

from PySide6.QtCore import QObject, QTimer, Signal

from bicameral.base.hemisphere import Hemisphere
from bicameral.chat.draft import Draft, ModelChoice, merged
from bicameral.chat.events import MessageStored, TurnEvent
from bicameral.memory.archive.turns import ToolUse, Turn, TurnStatus
from bicameral.models.interface import TextDelta, ThinkingDelta, Waiting
from bicameral.ui.chat.rows.rows import Arriving
from bicameral.ui.chat.unsent import Unsent
from bicameral.ui.context import WindowContext

REDRAW_MILLISECONDS = 60

Events = Generator[TurnEvent, None, Turn | None]


class Session(QObject):
    stored = Signal(object)  # the Stored event
    grew = Signal()
    answered = Signal(object)  # the turn, however it ended
    refused = Signal(object)  # an exception; the message is still in the composer
    busy_changed = Signal()
    corrected = Signal(str)  # a message that the user kept here against the router

    def __init__(
        self,
        parent: QObject,
        context: WindowContext,
        conversation: str,
        *,
        off_the_record: bool = False,
    ) -> None:
        super().__init__(parent)
        self.conversation = conversation
        self.off_the_record = off_the_record
        self.unsent = Unsent(self, context, conversation, off_the_record=off_the_record)
        self.busy = False
        self.sending: Draft | None = None  # until it is stored
        self.answering: Turn | None = None
        self.arriving = Arriving()
        self._context = context
        self._chat = context.profile.chat
        self._stop = Event()
        self._dequeued: list[Draft] = []
        self._went_well = False
        self._correction = ""
        self._drawn: object = None
        self._redraw = QTimer(self, interval=REDRAW_MILLISECONDS)
        self._redraw.timeout.connect(self._notice_growth)

    def send(self, draft: Draft) -> None:
        """Send it now, or after the reply that is running."""
        if self.busy:
            self.unsent.queued.append(draft)
            self.unsent.remove(draft)
        else:
            self._send(draft)

    def retry(self, turn: Turn, choice: ModelChoice | None = None) -> None:
        choice, excluded = choice or self.unsent.choice, self.unsent.excluded
        if not self.busy:
            self._start(lambda stop: self._chat.retry(turn, stop, choice, excluded))

    def continue_reply(self, turn: Turn) -> None:
        excluded = self.unsent.excluded
        if not self.busy:
            self._start(lambda stop: self._chat.continue_reply(turn, stop, excluded))

    def resume_if_due(self) -> None:
        """Go on with a task after a clear, where the relay allows it."""
        conversation, choice = self.conversation, self.unsent.choice

        def resume(is_due: bool) -> None:
            if is_due and not self.busy:
                self._start(lambda stop: self._chat.resume(conversation, stop, choice))

        self._context.runner.run(
            self, lambda: self._chat.can_resume(conversation, choice), resume, latest="resume"
        )

    def stop(self) -> None:
        self._stop.set()

    def take_back_queued(self) -> None:
        if not self._dequeued:
            self.unsent.take_back_queued()

    def _send(self, draft: Draft) -> None:
        self.sending = draft
        self._start(lambda stop: self._chat.send(draft, stop))

    def _start(self, turn: Callable[[Event], Events]) -> None:
        self.busy, self._went_well = True, False
        stop = self._stop = Event()
        arriving = self.arriving = Arriving()
        self._context.write(
            self,
            lambda: _gathered(turn(stop), arriving),
            self._finish,
            on_step=self._note_stored,
            on_error=self.refused.emit,
            on_end=self._end,
            interrupt=stop.set,
        )
        self.busy_changed.emit()

    def _note_stored(self, event: MessageStored) -> None:
        self.answering, sent, self.sending = event.turn, self.sending, None
        if sent:
            self.unsent.switched = False
            self.unsent.private |= event.turn.hemisphere is Hemisphere.SPICY
            self._correction = sent.text if sent.override is Hemisphere.SPICY else ""
            if self._dequeued:
                del self.unsent.queued[: len(self._dequeued)]
                self._dequeued = []
                self.unsent.announce()
            else:
                self.unsent.remove(sent)
        self._redraw.start()
        self.stored.emit(event)

    def _notice_growth(self) -> None:
        arriving = self.arriving
        sizes = [len(part) for part in (arriving.text, arriving.thinking, arriving.tool_uses)]
        if self._drawn != (sizes, arriving.waiting):
            self._drawn = (sizes, arriving.waiting)
            self.grew.emit()

    def _finish(self, turn: Turn | None) -> None:
        self.answering = None
        self._went_well = turn is None or turn.status in (TurnStatus.DONE, TurnStatus.WAITING)
        if turn:
            self.answered.emit(turn)

    def _end(self) -> None:
        self._redraw.stop()
        self.busy, self.sending, self.answering, self._dequeued = False, None, None, []
        goes_on = self._went_well and not self._stop.is_set()
        if self.unsent.queued and goes_on:
            self._dequeued = list(self.unsent.queued)
            self._send(merged(self._dequeued))
        elif self.unsent.queued:
            self.unsent.take_back_queued()
        elif goes_on:
            self.resume_if_due()
        self.busy_changed.emit()
        correction, self._correction = self._correction, ""
        if correction and not self.off_the_record:
            self.corrected.emit(correction)


def _gathered(events: Events, arriving: Arriving) -> Generator[MessageStored, None, Turn | None]:
    """Words go straight into `arriving`: a signal for each would flood the window's queue."""
    with closing(events):
        while True:
            try:
                event = next(events)
            except StopIteration as end:
                turn: Turn | None = end.value
                return turn
            arriving.waiting = event.message if isinstance(event, Waiting) else None
            if isinstance(event, TextDelta):
                arriving.text.append(event.text)
            elif isinstance(event, ThinkingDelta):
                arriving.thinking.append(event.text)
            elif isinstance(event, ToolUse):
                arriving.tool_uses.append(event)
            elif isinstance(event, MessageStored):
                yield event
