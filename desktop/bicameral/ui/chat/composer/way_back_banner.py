"""The offer to leave a private conversation that has moved on."""

from bicameral.chat.private_turns.moving_on import WayBack
from bicameral.ui.chat.session import Session
from bicameral.ui.context import WindowContext
from bicameral.ui.privacy import dialogs as privacy
from bicameral.ui.widgets.banner import Banner


class WayBackBanner(Banner):
    """Once dismissed, it stays away from that conversation until the window closes."""

    def __init__(self, context: WindowContext, session: Session) -> None:
        super().__init__(tone="safe", closable=True)
        self.session = session
        self._context = context
        self._dismissed: set[str] = set()
        self.release = self.add_action(self.tr("Release messages…"), self._release)
        self.back_to_safe = self.add_action(
            self.tr("Back to safe"), lambda: self.session.unsent.set_private(False)
        )
        self.visibility_set.connect(self._note_dismissal)

    def offer(self, way: WayBack) -> None:
        text = ""
        if way.to_safe:
            text = self.tr("This conversation seems to have moved on.")
        elif way.release:
            text = self.tr("Some messages stayed here only because of an earlier one.")
        is_unwanted = self._context.curtain or self.session.conversation in self._dismissed
        self.back_to_safe.setVisible(way.to_safe)
        self.release.setVisible(way.release)
        self.show_message("" if is_unwanted or self.session.busy else text)

    def _note_dismissal(self, visible: bool) -> None:
        if not visible and self.text():
            self._dismissed.add(self.session.conversation)

    def _release(self) -> None:
        privacy.return_turns(self._context, self, self.session.conversation)
