"""The title over a conversation, and the banner that says when it is private."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from bicameral.ui import theme
from bicameral.ui.chat.link_button import LinkButton
from bicameral.ui.chat.model_chooser import ModelChooser
from bicameral.ui.chat.session import Session
from bicameral.ui.context import WindowContext
from bicameral.ui.widgets.badge import Badge
from bicameral.ui.widgets.buttons import IconButton
from bicameral.ui.widgets.labels import ElidedLabel
from bicameral.ui.widgets.layouts import STRETCH, boxed, column, divider, row


class ChatHeader(QWidget):
    false_alarm = Signal()
    end_requested = Signal()

    def __init__(self, context: WindowContext, session: Session) -> None:
        super().__init__()
        self._session = session
        self.title = ElidedLabel(role="heading")
        self.list_toggle = IconButton("dock-left", self.tr("Show or hide the conversations"))
        self.side_toggle = IconButton("dock-right", self.tr("Show or hide context and tasks"))
        self.more = IconButton("dots-horizontal", self.tr("Rename, pin or delete"))
        self.chooser = ModelChooser(context, session.unsent)
        self.badge = Badge()
        self.state = ElidedLabel(role="caption")
        self.back_to_safe = LinkButton(
            self.tr("Back to safe"), lambda: self._session.unsent.set_private(False)
        )
        self.back_to_safe.setToolTip(
            self.tr("Route each message again. A provider sees only the safe turns.")
        )
        self.not_private = LinkButton(self.tr("That wasn't private…"), self.false_alarm.emit)
        self.end = LinkButton(self.tr("End…"), self.end_requested.emit)
        top = row(self.list_toggle, self.title, STRETCH, self.chooser, self.more, self.side_toggle)
        links = row(self.not_private, self.back_to_safe, self.end, spacing=0)
        self._privacy = boxed(row(self.badge, self.state, STRETCH, links))
        self._privacy.setContentsMargins(theme.GAP, 0, 0, 0)
        lines = column(top, self._privacy, spacing=theme.TIGHT)
        lines.setContentsMargins(theme.GAP, theme.PAD, theme.GAP, theme.GAP)
        self.setLayout(column(lines, divider(), spacing=0))

    def show_state(self, session: Session, *, ends_in_private_turn: bool, curtain: bool) -> None:
        self._session = session
        self.chooser.show_for(session.unsent)
        off = session.off_the_record
        self._privacy.setVisible(session.unsent.private and not curtain)
        if off:
            self.badge.set(self.tr("Off the record"), "spicy", "incognito")
            self.state.setText(self.tr("Nothing is saved or remembered."))
        else:
            self.badge.set(self.tr("Private"), "spicy", "lock")
            self.state.setText(self.tr("New messages stay here."))
        self.back_to_safe.setVisible(not off)
        self.not_private.setVisible(ends_in_private_turn and not off)
        self.end.setVisible(off)
