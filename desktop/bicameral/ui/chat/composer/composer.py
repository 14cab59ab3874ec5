"""The composer: the message, its attachments, its model and its route."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QToolButton, QWidget

from bicameral.base.errors import UserError
from bicameral.base.hemisphere import Hemisphere
from bicameral.chat.attachments.files import MAX_MEGABYTES
from bicameral.chat.chat import MAX_MESSAGE_CHARACTERS, OVER_THE_LIMIT, Preview
from bicameral.chat.context.prompt import MessageTooLong
from bicameral.chat.draft import Draft
from bicameral.ui import theme
from bicameral.ui.chat.composer.attachment_bar import AttachmentBar
from bicameral.ui.chat.composer.dispatch import Dispatch
from bicameral.ui.chat.composer.editor import Editor
from bicameral.ui.chat.composer.notices import ComposerNotices
from bicameral.ui.chat.composer.route_line import RouteLine
from bicameral.ui.chat.composer.send_preview import SendPreview, look_ahead
from bicameral.ui.chat.composer.stand_in_bar import StandInBar
from bicameral.ui.chat.session import Session
from bicameral.ui.context import WindowContext
from bicameral.ui.tasks import BackgroundTask
from bicameral.ui.translate import say
from bicameral.ui.widgets.buttons import Button, IconButton
from bicameral.ui.widgets.layouts import STRETCH, Card, column, row

ROUTE_AFTER_MILLISECONDS = 200
OVERDUE_MILLISECONDS = 700


class Composer(QWidget):
    previewed = Signal(object)  # the draft's Preview, or None when it has none

    def __init__(self, context: WindowContext, session: Session) -> None:
        super().__init__()
        self.outlook: SendPreview | None = None
        self._context = context
        self._session = session
        self._dispatch: Dispatch | None = None
        self._looked_at: Draft | None = None
        self._looking: BackgroundTask | None = None
        self._pause = QTimer(self, singleShot=True, interval=ROUTE_AFTER_MILLISECONDS)
        self._pause.timeout.connect(self.look_ahead)
        # A route that is out of date must not stay up while a long text is being read.
        self._overdue = QTimer(self, singleShot=True, interval=OVERDUE_MILLISECONDS)
        self._overdue.timeout.connect(lambda: self.route_line.show_checking())
        self._build()
        self._connect()

    def _build(self) -> None:
        self.notices = ComposerNotices(self._context, self._session)
        self.attachments = AttachmentBar(self._context, self._session.unsent)
        self.editor = Editor()
        self.stand_ins = StandInBar()
        self.route_line = RouteLine()
        attach = self.tr("Attach text, Markdown or PDF, up to {size} MB").format(size=MAX_MEGABYTES)
        self.attach_button = IconButton("paperclip", attach, self.attachments.browse)
        self.private_switch = QToolButton()
        self.private_switch.setText(self.tr("Private"))
        self.private_switch.setToolTip(self.tr("Keep this conversation on this computer"))
        self.private_switch.setCheckable(True)
        self.private_switch.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.private_switch.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        theme.style(self.private_switch, kind="chip", tone="spicy")
        self.stop_button = Button(self.tr("Stop"), lambda: self._session.stop(), icon="stop")
        self.send_button = Button(self.tr("Send"), self.submit, kind="primary")
        tools = row(self.attach_button, self.private_switch, STRETCH, spacing=2)
        buttons = row(tools, self.stop_button, self.send_button)
        card = Card(self.attachments, self.editor, self.stand_ins, buttons)
        card.body.setContentsMargins(theme.GAP, theme.GAP, theme.GAP, theme.GAP)
        card.body.setSpacing(theme.TIGHT)
        self.setLayout(column(self.notices, card, self.route_line, spacing=theme.TIGHT))

    def _connect(self) -> None:
        self.editor.textChanged.connect(self._typed)
        self.editor.composition.changed.connect(self._show_buttons)
        self.editor.entered.connect(self.submit)
        self.editor.escaped.connect(self._escape)
        self.editor.files_given.connect(self.attachments.attach)
        self.editor.image_given.connect(self.attachments.attach_pasted)
        self.editor.paste_refused.connect(self._refuse_paste)
        self.attachments.refused.connect(self.notices.problem.show_message)
        self.private_switch.clicked.connect(lambda on: self._session.unsent.set_private(on))
        self.route_line.keep_toggled.connect(lambda: self._session.unsent.toggle_keep_here())
        self.route_line.once_requested.connect(lambda: self._overrule(once=True))
        self.route_line.release_requested.connect(lambda: self._overrule(once=False))
        self.stand_ins.toggled.connect(lambda key: self._session.unsent.toggle_real_value(key))
        self.previewed.connect(self._show_stand_ins)
        self._context.settings_changed.connect(self.look_ahead)

    def open(self, session: Session) -> None:
        self.editor.composition.commit()
        self._session = session
        self._forget_outlook()
        self.editor.set_text(session.unsent.writing.text)
        self.follow_session()

    def conceal(self) -> None:
        if self._dispatch:
            self._dispatch.abandon()
        self.editor.composition.commit()
        self._forget_outlook()
        self.editor.document().clearUndoRedoStacks()

    def follow_session(self) -> None:
        """Show the session's draft and state, which something other than typing has changed."""
        session, unsent = self._session, self._session.unsent
        if self.editor.toPlainText() != unsent.writing.text:
            self.editor.set_text(unsent.writing.text)
            if unsent.writing.editing:
                self.editor.setFocus()
        self.editor.setPlaceholderText(
            self.tr("Write privately…") if unsent.private else self.tr("Write a message…")
        )
        self.private_switch.setChecked(unsent.private)
        self.private_switch.setEnabled(not session.off_the_record)
        lock = ("lock", "spicy") if unsent.private else ("lock-open-variant-outline", "muted")
        self.private_switch.setIcon(theme.icon(*lock))
        self.attachments.show_for(unsent)
        self.notices.show_for(session)
        self._show_buttons()
        if self._draft() != self._looked_at:
            self.look_ahead()

    def look_ahead(self) -> None:
        """Find the draft's route and context."""
        self._pause.stop()
        if not self.isVisible():
            return
        profile, draft = self._context.profile, self._draft()
        if draft != self._looked_at and not self._overdue.isActive():
            self._overdue.start()
        self._looked_at = draft
        self._looking = self._context.runner.run(
            self,
            lambda: look_ahead(profile, draft),
            self.previewed.emit,
            on_step=self._show_outlook,
            on_error=self._cannot_look,
            latest="outlook",
        )

    def submit(self) -> None:
        shown_as_staying = bool(self.outlook and self.outlook.route.private)
        if dispatch := self._begin_dispatch():
            dispatch.send(shown_as_staying=shown_as_staying)

    def show_failure(self, error: Exception) -> None:
        if isinstance(error, UserError):
            self.notices.problem.show_message(say(error.message), "danger")
        else:
            self._context.report(error)

    def _overrule(self, *, once: bool) -> None:
        if dispatch := self._begin_dispatch():
            dispatch.overrule(once=once)

    def _begin_dispatch(self) -> Dispatch | None:
        self.editor.composition.commit()
        session, draft = self._session, self._draft()
        if self._dispatch or session.sending or not draft.parts:
            return None
        if self.attachments.reading:
            self._context.toast(self.tr("A file is still being read."))
            return None
        if session.busy and draft.replaces:
            self._context.toast(self.tr("Wait for the reply to finish, or stop it."))
            return None
        self.notices.problem.show_message("")
        session.unsent.save()
        self._pause.stop()
        if draft != self._looked_at:
            self._overdue.start()
        self._dispatch = Dispatch(self, self._context, session, draft)
        self._dispatch.held.connect(self._hold)
        self._dispatch.failed.connect(self.show_failure)
        self._dispatch.ended.connect(self._end_dispatch)
        self._show_buttons()
        self.editor.setFocus()
        return self._dispatch

    def _end_dispatch(self) -> None:
        self._dispatch = None
        self._show_buttons()
        if not self._session.sending:
            self.look_ahead()

    def _hold(self, outlook: SendPreview) -> None:
        self._show_outlook(outlook)
        text = self.tr("As it reads now, this goes to {provider}. Send it again if that is right.")
        self.notices.problem.show_message(text.format(provider=outlook.answered_by), "warning")

    def _draft(self) -> Draft:
        return self._session.unsent.draft()

    def _typed(self) -> None:
        text = self.editor.toPlainText()
        if text != self._session.unsent.writing.text:
            self._session.unsent.typed(text)
            self._show_buttons()
            # Not restarted, so that the route keeps up with unbroken typing.
            if not self._pause.isActive():
                self._pause.start()

    def _escape(self) -> None:
        if self._session.busy:
            self._session.stop()
        else:
            self._session.unsent.cancel_edit()

    def _refuse_paste(self, length: int) -> None:
        self.show_failure(UserError(OVER_THE_LIMIT(length=length, limit=MAX_MESSAGE_CHARACTERS)))

    def _show_buttons(self) -> None:
        session, writing = self._session, self._session.unsent.writing
        has_message = bool(
            writing.attachments or writing.text.strip() or self.editor.composition.text
        )
        self.stop_button.setVisible(session.busy)
        self.send_button.setVisible(not session.busy or (has_message and not session.sending))
        self.send_button.setEnabled(has_message and not self._dispatch)

    def _show_outlook(self, outlook: SendPreview) -> None:
        self._overdue.stop()
        self.outlook = outlook
        session, writing = self._session, self._session.unsent.writing
        edits_private = bool(writing.editing and writing.editing.hemisphere is Hemisphere.SPICY)
        is_bound = session.off_the_record or session.unsent.switched or edits_private
        self.route_line.show_outlook(
            outlook,
            has_text=bool(writing.attachments or writing.text.strip()),
            kept=writing.keep_here,
            may_release=not (is_bound or session.busy),
            has_image=any(item.image for item in writing.attachments),
            curtain=self._context.curtain,
        )
        self.notices.warn_about(outlook)

    def _show_stand_ins(self, preview: Preview | None) -> None:
        self.stand_ins.show_for(self._looked_at, preview.stand_ins if preview else ())

    def _cannot_look(self, error: Exception) -> None:
        self._overdue.stop()
        self.previewed.emit(None)
        if isinstance(error, MessageTooLong):
            self.route_line.show_refusal(say(error.message))
        elif isinstance(error, UserError):
            self.route_line.reason.setText(say(error.message))
        else:
            self._context.report(error)

    def _forget_outlook(self) -> None:
        if self._looking:
            self._looking.cancel()
        self.outlook = self._looked_at = None
        self._show_stand_ins(None)
        self.route_line.show_checking()
        self.notices.problem.show_message("")
