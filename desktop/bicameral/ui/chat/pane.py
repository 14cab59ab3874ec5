"""The Chat pane: conversations, the open one, and what its model is given."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QSplitter

from bicameral.memory.archive.turns import Turn
from bicameral.ui import theme
from bicameral.ui.audit.review import Reviewer
from bicameral.ui.chat.conversation_view import ConversationView
from bicameral.ui.chat.session import Session
from bicameral.ui.chat.sessions import Sessions
from bicameral.ui.chat.side.side_pane import SidePane
from bicameral.ui.chat.sidebar.conversation_menu import ConversationMenu
from bicameral.ui.chat.sidebar.sidebar import Sidebar
from bicameral.ui.context import Menu, WindowContext
from bicameral.ui.privacy import dialogs as privacy
from bicameral.ui.widgets.layouts import row
from bicameral.ui.widgets.pane import Pane

LIST_WIDTH, SIDE_WIDTH = 240, 300
ROOM_FOR_ALL = 1080  # narrower than this, the side pane starts hidden
ROOM_FOR_ALL_AT_A_PINCH = 1000


class ChatPane(Pane):
    def __init__(self, context: WindowContext) -> None:
        super().__init__(context)
        self.sessions = Sessions(self, context)
        self.session = self.sessions.new()
        self.sidebar = Sidebar(context)
        self.view = ConversationView(context, self.session)
        self.side = SidePane(context, self.session)
        self.menu = ConversationMenu(self, context, self.sidebar, self.sessions)
        self.composer, self.transcript = self.view.composer, self.view.transcript
        self._side_is_chosen = False
        self._listed_at: tuple[int, bool] | None = None
        if context.profile.gate.reviewer is None:
            Reviewer(self, context.profile.gate)
        self._lay_out()
        self._connect()
        self._add_commands()
        self._listen_to(self.session)
        self.open(self.session.conversation)

    def _lay_out(self) -> None:
        splitter = QSplitter(Qt.Orientation.Horizontal, childrenCollapsible=False, handleWidth=1)
        theme.style(splitter, lined=True)
        for part in (self.sidebar, self.view, self.side):
            splitter.addWidget(part)
        splitter.setStretchFactor(1, 1)
        splitter.setSizes([LIST_WIDTH, 600, SIDE_WIDTH])
        self.setLayout(row(splitter))
        self.side.hide()

    def _connect(self) -> None:
        sidebar, header = self.sidebar, self.view.header
        sidebar.opened.connect(lambda id: self.open(id, sidebar.search.text().strip()))
        sidebar.listed.connect(self._show_title)
        sidebar.listed.connect(self._return_to_draft, Qt.ConnectionType.SingleShotConnection)
        sidebar.list.clicked.connect(lambda: self.composer.editor.setFocus())
        sidebar.list.activated.connect(lambda: self.composer.editor.setFocus())
        sidebar.new.clicked.connect(lambda: self.new_chat())
        sidebar.new_private.clicked.connect(lambda: self.new_private_chat())
        sidebar.new_off_the_record.clicked.connect(lambda: self.new_chat_off_the_record())
        header.list_toggle.clicked.connect(lambda: sidebar.setVisible(sidebar.isHidden()))
        header.side_toggle.clicked.connect(lambda: self.show_side(self.side.isHidden()))
        header.more.clicked.connect(lambda: self._show_menu())
        header.end_requested.connect(lambda: self.menu.delete(self.session.conversation))
        self.menu.removing.connect(self._leave)
        self.sessions.added.connect(self._listen_to)
        self.composer.previewed.connect(self.side.show_preview)
        self.transcript.turns_changed.connect(self._show_latest)
        self.view.turn_actions.context_requested.connect(self._show_context)
        self.context.changed.connect(self.sessions.answer_waiting)
        self.context.settings_changed.connect(self.sessions.answer_waiting)
        self.context.curtain_changed.connect(lambda: self.transcript.reload())

    def _add_commands(self) -> None:
        def here(run: Callable[[], object]) -> None:
            self.context.navigate("chat")
            run()

        commands: list[tuple[Menu, str, Callable[[], object], str | None]] = [
            ("file", self.tr("New chat"), self.new_chat, "Ctrl+N"),
            ("file", self.tr("New private chat"), self.new_private_chat, "Ctrl+Shift+N"),
            ("file", self.tr("New chat off the record"), self.new_chat_off_the_record, None),
            ("file", self.tr("Attach files…"), self.composer.attachments.browse, "Ctrl+Shift+A"),
            ("edit", self.tr("Private on or off"), self.composer.private_switch.click, "Ctrl+P"),
            ("edit", self.tr("Stop the reply"), lambda: self.session.stop(), "Ctrl+."),
            ("view", self.tr("Context and tasks"), self.view.header.side_toggle.click, "Ctrl+I"),
            ("tools", self.tr("Clear the context now"), self.side.clear_context, None),
        ]
        for menu, text, run, shortcut in commands:
            self.context.add_command(menu, text, partial(here, run), shortcut=shortcut)

    def open(self, conversation: str, sought: str = "") -> None:
        self.session.unsent.save()
        self.session = self.sessions.get(conversation)
        self.view.open(self.session, sought)
        self.side.open(self.session)
        self._show_latest()
        self.sidebar.mark(conversation, self.sessions.off_the_record)
        self._show_title()
        self.session.unsent.load()
        self.session.resume_if_due()

    def new_chat(self) -> None:
        self.open(self.sessions.new().conversation)
        self.composer.editor.setFocus()

    def new_private_chat(self) -> None:
        self.new_chat()
        self.session.unsent.set_private(True)

    def new_chat_off_the_record(self) -> None:
        def begin(conversation: str) -> None:
            self.sessions.get(conversation, off_the_record=True)
            self.open(conversation)
            self.composer.editor.setFocus()

        self.context.runner.run(self, self.context.profile.begin_off_the_record, begin)

    def show_side(self, shown: bool) -> None:
        self._side_is_chosen = True
        if self.width() < ROOM_FOR_ALL_AT_A_PINCH:
            self.sidebar.setVisible(not shown)
        self.side.setVisible(shown)

    def refresh(self) -> None:
        self.side.refresh()
        # A running reply is saved twice a second, and each time counts as a change.
        state = (self.context.writes, self.context.curtain)
        if state != self._listed_at or not self.session.answering:
            self._listed_at = state
            self.sidebar.refresh()
        if not self.session.answering:
            self.session.unsent.load()
            self.transcript.reload()
            self.composer.look_ahead()

    def conceal(self) -> None:
        self._listed_at = None
        self.sidebar.conceal()
        self.view.conceal()
        self.side.conceal()

    def reveal(self, kind: str, target: str) -> None:
        if kind == "conversation":
            self.open(target)
        elif kind == "turn":
            self.transcript.seek(target)

    def focus_search(self) -> None:
        self.sidebar.show()
        super().focus_search()

    def can_close(self) -> bool:
        self.composer.editor.composition.commit()
        self.sessions.save_drafts()
        return True

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not event.spontaneous():  # not a focus proxy, which would make Tab skip the rest
            self.composer.editor.setFocus()
        self.view.header.chooser.refresh()
        self.composer.look_ahead()
        self.sessions.answer_waiting()
        if self.session.answering:
            self.transcript.reload()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if not self._side_is_chosen:
            self.side.setVisible(self.width() >= ROOM_FOR_ALL)
        elif self.width() < ROOM_FOR_ALL_AT_A_PINCH and not self.sidebar.isHidden():
            self.side.hide()

    def _listen_to(self, session: Session) -> None:
        def while_open(act: Callable[..., object]) -> Callable[..., object]:
            return lambda *values: act(*values) if session is self.session else None

        session.stored.connect(while_open(self.view.show_stored))
        session.grew.connect(while_open(self.transcript.redraw))
        session.answered.connect(while_open(self.transcript.put))
        session.busy_changed.connect(while_open(self._follow_session))
        session.unsent.replaced.connect(while_open(self._follow_session))
        session.stored.connect(lambda: self.sidebar.refresh())
        session.refused.connect(partial(self._show_refusal, session))
        session.corrected.connect(partial(privacy.offer_rescan, self.context, self))

    def _follow_session(self) -> None:
        self.view.follow_session()
        self.side.follow_session()

    def _show_refusal(self, session: Session, error: Exception) -> None:
        if session is self.session:
            self.composer.show_failure(error)
        else:
            self.context.report(error)

    def _show_context(self, turn: Turn) -> None:
        self.show_side(True)
        self.side.show_turn(turn)

    def _show_latest(self) -> None:
        answered = (turn for turn in reversed(self.transcript.turns) if turn.answered_by)
        self.side.given.set_latest(next(answered, None))

    def _show_title(self) -> None:
        id, header = self.session.conversation, self.view.header
        known = self.sidebar.known.get(id)
        title = known.title if known and known.last_at else ""
        header.title.setText(title or self.tr("New chat"))
        header.more.setVisible(self.menu.applies_to(id))

    def _return_to_draft(self) -> None:
        """At the start, pick up a message that was left half written."""
        drafted = next((id for id, each in self.sidebar.known.items() if each.draft), None)
        session = self.session
        is_untouched = not (session.busy or session.unsent.draft().parts or session.unsent.private)
        if drafted and is_untouched and session.conversation not in self.sidebar.known:
            self.open(drafted)

    def _show_menu(self) -> None:
        button = self.view.header.more
        self.menu.show_at(self.session.conversation, button.mapToGlobal(button.rect().bottomLeft()))

    def _leave(self, conversation: str) -> None:
        if conversation == self.session.conversation:
            self.new_chat()
        else:
            self.sidebar.mark(self.session.conversation, self.sessions.off_the_record)
