"""The banners above every pane."""

from functools import partial

from PySide6.QtWidgets import QWidget

from bicameral.base.errors import UserError
from bicameral.memory.withheld import WithheldFor
from bicameral.ui import theme
from bicameral.ui.backup.watch import BackupWatch
from bicameral.ui.context import WindowContext
from bicameral.ui.privacy.held_back_dialog import HeldBackBanner
from bicameral.ui.startup.recovery import RecoveryDialog
from bicameral.ui.translate import say
from bicameral.ui.widgets.banner import Banner
from bicameral.ui.widgets.layouts import boxed, column
from bicameral.vault.slots import UnlockMethod


class WindowNotices(QWidget):
    def __init__(self, context: WindowContext) -> None:
        super().__init__()
        self._context = context
        self._pause_cause = ""
        self.curtain = Banner(self.tr("The curtain is drawn: everything spicy is hidden."), "spicy")
        self.curtain.add_action(self.tr("Lift"), lambda: context.set_curtain(False))
        self.recovery = Banner(
            self.tr("Save your recovery code. It opens your memories if the key is ever lost."),
            "warning",
        )
        self.recovery.add_action(self.tr("Show the code"), self._show_code)
        self.recovered = Banner(
            self.tr("You used the recovery code. Choose how to unlock from now on."), closable=True
        )
        self.recovered.add_action(self.tr("Open Security"), self._show_security)
        self.demo = Banner(
            self.tr("This is a demo with an invented life. It is thrown away when you quit."),
            closable=True,
        )
        for text, *place in (
            (self.tr("Memories"), "memory", "tab", "memories"),
            (self.tr("Facts"), "memory", "tab", "facts"),
            (self.tr("A dream"), "dreams"),
            (self.tr("Audit"), "audit"),
        ):
            self.demo.add_action(text, partial(context.navigate, *place))
        self.paused = Banner(tone="warning", closable=True)
        self.paused.add_action(self.tr("Open Settings"), lambda: context.show_settings("models"))
        self.older = HeldBackBanner(context, WithheldFor.REVIEW, closable=True)

        # Each has its own margin, so that hidden banners take no room at all.
        banners = (self.curtain, self.recovery, self.recovered, self.demo, self.paused, self.older)
        self.backups = BackupWatch(self, context)
        slots = [_slot(banner) for banner in (*banners, *self.backups.banners)]
        for banner in self.backups.banners:
            banner.setVisible(False)
        self.setLayout(column(*slots, spacing=0))
        self.curtain.setVisible(context.curtain)
        self.recovery.setVisible(False)
        self.recovered.setVisible(context.profile.vault.opened_with is UnlockMethod.RECOVERY_CODE)
        self.demo.setVisible(context.demo)
        self.paused.setVisible(False)
        self.older.setVisible(False)
        context.curtain_changed.connect(self.curtain.setVisible)
        context.settings_changed.connect(self._check_recovery_code)
        self._check_recovery_code()

    def show_paused(self, error: UserError | None) -> None:
        """Say why background work stopped; once dismissed, only a new cause brings this back."""
        self.older.load()  # the background work has just ended, and may have found some
        cause = say(error.message) if error else ""
        if cause != self._pause_cause:
            self._pause_cause = cause
            text = self.tr("Background work is paused. {cause}").format(cause=cause)
            self.paused.show_message(text if cause else "")

    def _check_recovery_code(self) -> None:
        vault = self._context.profile.vault
        if not self._context.demo:
            self._context.runner.run(
                self,
                lambda: vault.unconfirmed_recovery_code is not None,
                self.recovery.setVisible,
                latest="recovery",
            )

    def _show_code(self) -> None:
        RecoveryDialog(self, self._context).open()

    def _show_security(self) -> None:
        self.recovered.hide()
        self._context.show_settings("security")


def _slot(banner: Banner) -> QWidget:
    layout = column(banner)
    layout.setContentsMargins(theme.MARGIN, theme.GAP, theme.MARGIN, 0)
    slot = boxed(layout)
    banner.visibility_set.connect(slot.setVisible)
    return slot
