"""From Enter to sending: waits for the final text's route, and asks where it must."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from bicameral.base.hemisphere import Hemisphere
from bicameral.chat.chat import HAS_IMAGE
from bicameral.chat.draft import Draft, SendOnce
from bicameral.chat.outgoing import request_of
from bicameral.egress.request import PreparedRequest
from bicameral.ui.audit.review import ask_to_send
from bicameral.ui.chat.composer.send_preview import SendPreview, outlook_of
from bicameral.ui.chat.dialogs import BorderlineDialog
from bicameral.ui.chat.session import Session
from bicameral.ui.context import WindowContext
from bicameral.ui.translate import say
from bicameral.ui.widgets.dialogs import confirm


class Dispatch(QObject):
    """Lives for one message. Whatever it decides, `ended` comes once."""

    ended = Signal()
    held = Signal(object)  # an SendPreview that sends away what was shown as staying
    failed = Signal(object)

    def __init__(
        self, parent: QWidget, context: WindowContext, session: Session, draft: Draft
    ) -> None:
        super().__init__(parent)
        self._owner = parent
        self._context = context
        self._profile = context.profile
        self._session = session
        self._draft = draft
        self._steps = 0
        self._abandoned = False

    def send(self, *, shown_as_staying: bool) -> None:
        self._step(
            lambda: outlook_of(self._profile, self._draft),
            lambda outlook: self._decide(outlook, shown_as_staying),
        )

    def overrule(self, *, once: bool) -> None:
        """Send what was routed as private, after showing what would leave."""
        if once:
            self._draft = replace(self._draft, once=SendOnce.WITH_SAFE)
        else:
            self._draft = replace(self._draft, override=Hemisphere.SAFE)
        self._step(lambda: request_of(self._profile.chat, self._draft), self._review)

    def abandon(self) -> None:
        """The message stays in the composer."""
        self._abandoned = True

    def _decide(self, outlook: SendPreview, shown_as_staying: bool) -> None:
        if outlook.leaves and shown_as_staying:
            self.held.emit(outlook)
        elif outlook.route.reason.code == HAS_IMAGE.code and outlook.cloud:
            self._ask_about_image(outlook)
        elif outlook.route.borderline:
            self._ask(outlook)
        else:
            self._session.send(replace(self._draft, shown=outlook.route))

    def _ask(self, outlook: SendPreview) -> None:
        reason = "" if self._context.curtain else say(outlook.route.reason)
        text = self.tr(
            "{reason} If you keep it here, the local model answers and the conversation "
            "turns private."
        )
        self._keep_or_overrule(outlook, self.tr("Is this private?"), text.format(reason=reason))

    def _ask_about_image(self, outlook: SendPreview) -> None:
        text = self.tr(
            "Bicameral cannot check what an image shows. If you keep it here, the local model "
            "answers without seeing it. Either way it is kept in Spicy."
        )
        title = self.tr("Send the image to {provider}?").format(provider=outlook.cloud)
        self._keep_or_overrule(outlook, title, text)

    def _keep_or_overrule(self, outlook: SendPreview, title: str, text: str) -> None:
        dialog = BorderlineDialog(
            self._owner,
            title,
            text.strip(),
            may_release=not self._session.busy,
            has_cloud=bool(outlook.cloud),
        )
        dialog.release_button.setVisible(not self._draft.images)
        if dialog.ask():
            # Enter lands here, so it teaches nothing: a false alarm would become a rule.
            self._session.send(replace(self._draft, shown=outlook.route))
        elif dialog.overruled:
            self.overrule(once=dialog.once)

    def _review(self, request: PreparedRequest | None) -> None:
        if self._draft.once:
            note = self.tr(
                "This is everything that would leave. The message, its reply and anything "
                "remembered from it stay in Spicy, and are not sent again."
            )
        else:
            note = self.tr(
                "This is everything that would leave. The message is then kept in Safe, so it "
                "may be sent again, and the router learns from it."
            )
        if ask_to_send(self._owner, request, note) if request else self._confirm_as_safe():
            self._step(
                lambda: request_of(self._profile.chat, self._draft),
                lambda now: self._send_approved(now, request),
            )

    def _send_approved(self, now: PreparedRequest | None, approved: PreparedRequest | None) -> None:
        """Memory can change while the dialog is open, and then the approval is of other bytes."""
        if self._session.busy:
            self._context.toast(self.tr("Wait for the reply to finish, or stop it."))
        elif now == approved:
            self._session.send(self._draft)
        else:
            self._review(now)

    def _confirm_as_safe(self) -> bool:
        return confirm(
            self._owner,
            self.tr("Send it as safe?"),
            self.tr(
                "The local model answers it now. It is kept in Safe, so a cloud model may be "
                "shown it later."
            ),
            self.tr("Send as safe"),
        )

    def _step(self, work: Callable[[], Any], then: Callable[[Any], None]) -> None:
        def go_on(result: object) -> None:
            if not self._abandoned:
                then(result)

        self._steps += 1
        self._context.runner.run(self, work, go_on, on_error=self.failed.emit, on_end=self._end)

    def _end(self) -> None:
        self._steps -= 1
        if not self._steps:
            self.ended.emit()
            self.deleteLater()
