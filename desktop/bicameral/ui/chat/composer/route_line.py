"""The line under the composer that says where the draft would go, and why."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from bicameral.ui import theme
from bicameral.ui.chat.composer.send_preview import SendPreview
from bicameral.ui.chat.link_button import LinkButton
from bicameral.ui.translate import say
from bicameral.ui.widgets.badge import HEMISPHERE_ICONS, Badge
from bicameral.ui.widgets.labels import PlainLabel
from bicameral.ui.widgets.layouts import row


class RouteLine(QWidget):
    keep_toggled = Signal()
    once_requested = Signal()
    release_requested = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.badge = Badge()
        self.reason = PlainLabel(role="caption", wrap=True)
        self.keep = LinkButton("", self.keep_toggled.emit)
        self.once = LinkButton(self.tr("Send this once…"), self.once_requested.emit)
        self.once.setToolTip(self.tr("It goes to the provider this time, and is kept in Spicy"))
        self.release = LinkButton(self.tr("This isn't private…"), self.release_requested.emit)
        self.release.setToolTip(self.tr("It is kept in Safe, and the router learns from it"))
        layout = row(self.badge, self.reason, row(self.keep, self.once, self.release, spacing=0))
        layout.setStretchFactor(self.reason, 1)
        layout.setContentsMargins(theme.TIGHT, 0, 0, 0)
        self.setLayout(layout)
        self.setMinimumHeight(2 * self.fontMetrics().height())
        self.show_checking()

    def show_checking(self) -> None:
        self._show_alone(self.tr("Checking"), "", "dots-horizontal", "")

    def show_refusal(self, text: str) -> None:
        self._show_alone(self.tr("Cannot be sent"), "danger", "alert-circle-outline", text)

    def show_outlook(
        self,
        outlook: SendPreview,
        *,
        has_text: bool,
        has_image: bool,
        kept: bool,
        may_release: bool,
        curtain: bool,
    ) -> None:
        route = outlook.route
        icon = "help-circle-outline" if route.borderline else HEMISPHERE_ICONS[route.hemisphere]
        self.badge.set(self._destination(outlook), route.hemisphere, icon)
        if route.private and curtain:  # the reason may quote a private name
            reason = self.tr("It will be hidden while the curtain is drawn.")
        elif route.private or has_text:
            reason = say(route.reason)
        else:
            reason = self.tr("Anything private stays here.")
        self.reason.setText(reason)
        self.keep.setText(self.tr("Undo") if kept else self.tr("Keep it private"))
        self.keep.setVisible(kept or (has_text and not route.private))
        may_overrule = route.private and has_text and may_release and not kept
        self.once.setVisible(may_overrule and bool(outlook.cloud))
        self.release.setVisible(may_overrule and not has_image)

    def _destination(self, outlook: SendPreview) -> str:
        if outlook.leaves:
            return self.tr("Goes to {provider}").format(provider=outlook.answered_by[:24])
        if outlook.route.borderline:
            return self.tr("May be private")
        return self.tr("Stays here") if outlook.route.private else self.tr("Safe, answered here")

    def _show_alone(self, word: str, tone: str, icon: str, reason: str) -> None:
        self.badge.set(word, tone, icon)
        self.reason.setText(reason)
        self.keep.hide()
        self.once.hide()
        self.release.hide()
