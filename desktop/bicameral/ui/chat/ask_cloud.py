"""Ask the cloud without my details: edit a general form of the question, and see the request."""

from dataclasses import dataclass
from threading import Event

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QPlainTextEdit, QTextEdit, QWidget

from bicameral.base.errors import UserError
from bicameral.chat.draft import Draft
from bicameral.chat.outgoing import request_of
from bicameral.chat.private_turns.general_question import GeneralForm, GeneralQuestions, bare_draft
from bicameral.egress.request import PreparedRequest
from bicameral.memory.archive.turns import Turn
from bicameral.privacy.audit.readable import sections_of
from bicameral.ui import theme
from bicameral.ui.audit.body_view import BodyView
from bicameral.ui.chat.session import Session
from bicameral.ui.context import WindowContext
from bicameral.ui.translate import say
from bicameral.ui.widgets.banner import Banner
from bicameral.ui.widgets.buttons import Button
from bicameral.ui.widgets.dialogs import Dialog
from bicameral.ui.widgets.labels import PlainLabel, qt_length
from bicameral.ui.widgets.layouts import STRETCH, column, row
from bicameral.ui.widgets.progress_row import ProgressRow

PAUSE_MILLISECONDS = 250
LIST_WIDTH = 210
_KEY = Qt.ItemDataRole.UserRole


@dataclass(frozen=True)
class _Checked:
    typed: str
    form: GeneralForm
    draft: Draft
    request: PreparedRequest | None  # None while there is nothing to ask


class AskCloudDialog(Dialog):
    """Send is enabled only while the request on screen is the one that the text would make."""

    def __init__(
        self, parent: QWidget, context: WindowContext, session: Session, turn: Turn
    ) -> None:
        super().__init__(parent)
        self._context = context
        self._session = session
        self._turn = turn
        view = context.profile.chat.full_view(turn.conversation)
        self._questions = questions = GeneralQuestions(view, context.profile.local_model)
        self._kept: frozenset[str] = frozenset()
        self._shown: _Checked | None = None
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self._refresh)
        self._build()
        self.editor.setPlainText(turn.text)
        self.editor.textChanged.connect(self._edited)
        self.marks.itemChanged.connect(self._toggled)
        self._refresh()
        context.read(self, lambda: questions.can_draft(turn), self._draft_if, key="capable")

    def _build(self) -> None:
        title = self.tr("Ask the cloud without my details")
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        lead = self.tr(
            "Only this question leaves: no history, no memories, nothing about you. The answer "
            "comes back into this private conversation. Marking can miss things, so read it first."
        )
        self.editor = QPlainTextEdit(tabChangesFocus=True)
        self.editor.setAccessibleName(self.tr("Your question"))
        self.marks = QListWidget()
        self.marks.setAccessibleName(self.tr("Removed while ticked"))
        self.marks.setFixedWidth(theme.scaled(LIST_WIDTH))
        unmarked = self.tr("Nothing was marked, so the question would go as it is written.")
        self.unmarked = PlainLabel(unmarked, "caption", tone="warning", wrap=True)
        self.progress = ProgressRow()
        self.problem = Banner(tone="warning")
        self.destination = PlainLabel(self.tr("Exactly what would leave"), "strong")
        self.body = BodyView()
        self.decline_button = Button(self.tr("Don't send"), self.reject)
        self.send_button = Button(self.tr("Send"), self._send, kind="primary", icon="send")
        self.decline_button.setDefault(True)
        self.setLayout(
            column(
                PlainLabel(title, "heading"),
                PlainLabel(lead, "muted", wrap=True),
                row(
                    column(PlainLabel(self.editor.accessibleName(), "strong"), self.editor),
                    column(PlainLabel(self.marks.accessibleName(), "strong"), self.marks),
                ),
                self.unmarked,
                self.progress,
                self.problem,
                self.destination,
                self.body,
                row(STRETCH, self.decline_button, self.send_button),
                spacing=theme.PAD,
                margin=theme.SECTION,
            )
        )
        self.unmarked.hide()
        self.editor.setFocus()
        self.size_for_text(780, 640)

    def _draft_if(self, can_draft: bool) -> None:
        if not can_draft:
            return
        questions, turn, stop = self._questions, self._turn, Event()
        task = self._context.runner.run(
            self,
            lambda: questions.draft(turn, stop),
            self._take_draft,
            on_end=self.progress.finish,
            interrupt=stop.set,
        )
        self.finished.connect(task.cancel)
        self.progress.start(self.tr("The local model is drafting a general form"), task)

    def _take_draft(self, text: str) -> None:
        """Never over what the user has begun to change. Undo brings their own words back."""
        if self.editor.toPlainText() == self._turn.text != text and not self._kept:
            self.editor.selectAll()
            self.editor.insertPlainText(text)

    def _edited(self) -> None:
        self.send_button.setEnabled(False)
        self._pause.start()

    def _toggled(self, item: QListWidgetItem) -> None:
        key = {item.data(_KEY)}
        is_removed = item.checkState() is Qt.CheckState.Checked
        self._kept = self._kept - key if is_removed else self._kept | key
        self._refresh()

    def _refresh(self, *, then_send: bool = False) -> None:
        self._pause.stop()
        self.send_button.setEnabled(False)
        chat, conversation = self._context.profile.chat, self._turn.conversation
        typed, kept, approved = self.editor.toPlainText(), self._kept, self._shown
        questions = self._questions

        def check() -> _Checked:
            form = questions.general_form(typed, kept)
            draft = bare_draft(form.text, conversation)
            request = request_of(chat, draft) if typed.strip() else None
            return _Checked(typed, form, draft, request)

        def go_on(checked: _Checked) -> None:
            if checked.typed != self.editor.toPlainText() or not self.isVisible():
                return
            if then_send and checked == approved and not self._session.busy:
                self._session.send(checked.draft)
                self.accept()
            else:
                self._show(checked)

        self._context.read(self, check, go_on, key="check", on_error=self._fail)

    def _send(self) -> None:
        """The provider or its settings may have changed since the request was shown."""
        if self._session.busy:
            self.problem.show_message(self.tr("Wait for the reply to finish, or stop it."))
        else:
            self._refresh(then_send=True)

    def _show(self, checked: _Checked) -> None:
        self._shown, request = checked, checked.request
        self._list_details(checked.form)
        self.unmarked.setVisible(request is not None and not checked.form.details)
        self._strike_details(checked)
        self.problem.show_message(say(checked.form.warning) if checked.form.warning else "")
        self.send_button.setEnabled(request is not None)
        if request is None:
            self.body.show_request("", "", [])
            return
        heading = self.tr("Exactly what would go to {destination}")
        self.destination.setText(heading.format(destination=request.destination))
        headers = (f"{name}: {value}" for name, value in request.masked_headers.items())
        head = "\n".join([f"{request.method} {request.masked_url}", *headers])
        self.body.show_request(head, request.text, sections_of(request.text))

    def _list_details(self, form: GeneralForm) -> None:
        texts = {detail.key: detail.text for detail in form.details}
        if list(texts) == [self.marks.item(n).data(_KEY) for n in range(self.marks.count())]:
            return
        self.marks.clear()
        for key, text in texts.items():
            item = QListWidgetItem(text)
            item.setData(_KEY, key)
            is_kept = key in self._kept
            item.setCheckState(Qt.CheckState.Unchecked if is_kept else Qt.CheckState.Checked)
            self.marks.addItem(item)

    def _strike_details(self, checked: _Checked) -> None:
        look = QTextCharFormat()
        look.setBackground(theme.color("spicy_soft"))
        look.setForeground(theme.color("spicy"))
        look.setFontStrikeOut(True)
        marks = []
        for detail in checked.form.details:
            if detail.key not in self._kept:
                cursor = QTextCursor(self.editor.document())
                cursor.setPosition(qt_length(checked.typed[: detail.start]))
                end = qt_length(checked.typed[: detail.end])
                cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
                mark = QTextEdit.ExtraSelection()
                mark.cursor, mark.format = cursor, look
                marks.append(mark)
        self.editor.setExtraSelections(marks)

    def _fail(self, error: Exception) -> None:
        self.body.show_request("", "", [])
        if isinstance(error, UserError):
            self.problem.show_message(say(error.message))
        else:
            self._context.report(error)
