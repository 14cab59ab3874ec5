"""The banners above the composer."""

from PySide6.QtWidgets import QWidget

from bicameral.ui import theme
from bicameral.ui.chat.composer.send_preview import SendPreview
from bicameral.ui.chat.composer.way_back_banner import WayBackBanner
from bicameral.ui.chat.session import Session
from bicameral.ui.context import WindowContext
from bicameral.ui.widgets.banner import Banner
from bicameral.ui.widgets.layouts import column

QUEUED_CHARACTERS = 80


class ComposerNotices(QWidget):
    def __init__(self, context: WindowContext, session: Session) -> None:
        super().__init__()
        self._context = context
        self._session = session
        self._dismissed: set[str] = set()
        self.model = Banner(tone="warning", closable=True)
        self.model.add_action(self.tr("Models"), lambda: context.show_settings("models"))
        self.model.visibility_set.connect(self._note_dismissal)
        self.problem = Banner(tone="danger", closable=True)
        self.queued = Banner()
        self.queued.add_action(self.tr("Take back"), lambda: self._session.take_back_queued())
        self.editing = Banner()
        self.editing.add_action(self.tr("Cancel"), lambda: self._session.unsent.cancel_edit())
        self.way_back = WayBackBanner(context, session)
        banners = (self.model, self.way_back, self.problem, self.queued, self.editing)
        self.setLayout(column(*banners, spacing=theme.TIGHT))

    def show_for(self, session: Session) -> None:
        if session is not self._session:
            self.way_back.show_message("")
        self._session = self.way_back.session = session
        unsent = session.unsent
        editing = self.tr("Sending replaces this message and the turns after it.")
        self.editing.show_message(editing if unsent.writing.editing else "")
        words = " ".join(" ".join(draft.text[:200] for draft in unsent.queued).split())
        if len(words) > QUEUED_CHARACTERS:
            words = words[:QUEUED_CHARACTERS] + "…"
        if self._context.curtain or not words:
            queued = self.tr("Your message is sent after this reply.")
        else:
            queued = self.tr("Sent after this reply: {text}").format(text=words)
        self.queued.show_message(queued if unsent.queued else "")

    def warn_about(self, outlook: SendPreview) -> None:
        self.way_back.offer(outlook.way_back)
        warning = self._warning_for(outlook)
        self.model.show_message("" if warning in self._dismissed else warning)

    def _note_dismissal(self, visible: bool) -> None:
        if not visible:
            self._dismissed.add(self.model.text())

    def _warning_for(self, outlook: SendPreview) -> str:
        if not outlook.answered_by:
            return self.tr("No local model is ready. This message will be saved, and wait for one.")
        if outlook.lacked_language == "ko":
            return self.tr("The local model does not know Korean. Expect a poor answer.")
        if outlook.lacked_language:
            return self.tr("The local model does not know English. Expect a poor answer.")
        if outlook.is_toy:
            return self.tr("The starter model is a toy, and is often wrong.")
        return ""
