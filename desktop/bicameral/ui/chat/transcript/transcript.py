"""The open conversation's turns, with the reply that is arriving."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent

from bicameral.base.hemisphere import Hemisphere
from bicameral.memory.archive.turns import Turn
from bicameral.ui import theme
from bicameral.ui.chat.rows.reading import TranscriptContents, read_conversation
from bicameral.ui.chat.rows.rows import Extras, Row, RowKind, rows_of
from bicameral.ui.chat.session import Session
from bicameral.ui.chat.transcript import note_rows, text_rows
from bicameral.ui.chat.transcript.reminder_row import ReminderRow
from bicameral.ui.chat.transcript.virtual_list import VirtualList
from bicameral.ui.chat.turn_actions import TurnActions
from bicameral.ui.widgets.buttons import Button

WIDGETS = {
    RowKind.MESSAGE: text_rows.MessageRow,
    RowKind.PROSE: text_rows.ProseRow,
    RowKind.CODE: text_rows.CodeRow,
    RowKind.ASIDE: text_rows.AsideRow,
    RowKind.ATTACHMENT: note_rows.AttachmentRow,
    RowKind.REMEMBERED: note_rows.RememberedRow,
    RowKind.REMINDER: ReminderRow,
    RowKind.SPEAKER: note_rows.SpeakerRow,
    RowKind.FOLD: note_rows.FoldRow,
    RowKind.FORGET: note_rows.ForgetRow,
    RowKind.PROGRESS: note_rows.ReplyProgressRow,
    RowKind.TROUBLE: note_rows.TroubleRow,
    RowKind.FOOTER: note_rows.FooterRow,
    RowKind.RELAY: note_rows.RelayRow,
}


def _holds(words: str, turn: Turn) -> bool:
    return words in turn.text.casefold() or words in turn.reply.casefold()


class Transcript(VirtualList):
    turns_changed = Signal()

    def __init__(self, actions: TurnActions, session: Session) -> None:
        super().__init__(lambda kind: WIDGETS[kind](actions))
        self.loaded = False
        self._context = actions.context
        self._actions = actions
        self._session = session
        self._reading = TranscriptContents()
        self._is_sought: Callable[[Turn], bool] | None = None
        self._to_end = Button(self.tr("Latest"), self.go_to_end, icon="arrow-down")
        self._to_end.setParent(self)
        self._to_end.hide()
        self.following_changed.connect(self._to_end.setHidden)
        self.setAccessibleName(self.tr("Conversation"))
        actions.fold_toggled.connect(self._toggle)

    @property
    def turns(self) -> list[Turn]:
        return list(self._reading.turns.values())

    def open(self, session: Session, sought: str = "") -> None:
        """Start at the end, or at the latest turn that holds the words sought."""
        self._session, self.loaded = session, False
        self._is_sought = partial(_holds, sought.casefold()) if sought else None
        self._show(TranscriptContents())
        self.go_to_end()
        self.reload()

    def seek(self, turn_id: str) -> None:
        self._is_sought = lambda turn: turn.id == turn_id
        self.reload()

    def reload(self) -> None:
        profile, curtain = self._context.profile, self._context.curtain
        conversation, earlier = self._session.conversation, self._reading
        self._context.read(
            self, lambda: read_conversation(profile, conversation, curtain, earlier), self._loaded
        )

    def put(self, turn: Turn, extras: Extras | None = None) -> None:
        """Show a turn at once, ahead of the next reading."""
        if self._may_show(turn):
            self._reading.put(turn, extras or self._reading.extras.get(turn.id, Extras()))
            self._show(self._reading)
        self.reload()

    def conceal(self) -> None:
        self._reading.drop_spicy()
        for turn in self.turns:  # what hangs on a safe turn may have been written in spicy
            extras = self._reading.extras[turn.id]
            if extras.relays or extras.to_forget:
                self._reading.put(turn, Extras(extras.remembered))
        self._show(self._reading)
        self.forget_widgets()

    def redraw(self) -> None:
        by_turn, session = self._reading.rows, self._session
        if session.answering and self._may_show(session.answering):
            turn = session.answering
            extras = self._reading.extras.get(turn.id, Extras())
            by_turn = by_turn | {turn.id: rows_of(turn, extras, session.arriving)}
        unfolded = self._actions.unfolded
        rows: list[Row] = [
            row
            for rows in by_turn.values()
            for row in rows
            if not row.under or row.under in unfolded
        ]
        self.set_rows(rows)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._to_end.adjustSize()
        left = (self.width() - self._to_end.width()) // 2
        self._to_end.move(left, self.height() - self._to_end.height() - theme.GAP)

    def _may_show(self, turn: Turn) -> bool:
        return turn.hemisphere is Hemisphere.SAFE or not self._context.curtain

    def _loaded(self, reading: TranscriptContents) -> None:
        self.loaded = True
        self._show(reading)
        is_sought, self._is_sought = self._is_sought, None
        if is_sought and (found := next(filter(is_sought, reversed(self.turns)), None)):
            self.go_to(reading.rows[found.id][0].key)

    def _show(self, reading: TranscriptContents) -> None:
        self._reading = reading
        self.redraw()
        self.turns_changed.emit()

    def _toggle(self, key: str) -> None:
        self._actions.unfolded ^= {key}
        self.hold_still()
        self.redraw()
