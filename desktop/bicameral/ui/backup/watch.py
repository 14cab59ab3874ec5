"""Keeps the automatic backups made, and says when something about them needs attention."""

from PySide6.QtCore import QObject, QTimer

from bicameral.base.errors import UserError
from bicameral.base.messages import Message
from bicameral.memory.clock_check import clock_warning
from bicameral.transfer.backup.inheritance import awaits_a_look
from bicameral.transfer.backup.restore import BLIND
from bicameral.transfer.backup.settings import RESTORED_BLIND
from bicameral.ui.context import WindowContext
from bicameral.ui.translate import say
from bicameral.ui.widgets.banner import Banner

FIRST_MILLISECONDS = 60 * 1000  # start-up has better things to do
ROUND_MILLISECONDS = 10 * 60 * 1000


class BackupWatch(QObject):
    def __init__(self, parent: QObject, context: WindowContext) -> None:
        super().__init__(parent)
        self._context = context
        self._cause = ""
        self.failed = Banner(tone="warning", closable=True)
        self.failed.add_action(self.tr("Open Backups"), lambda: context.show_settings("backups"))
        self.blind = Banner(tone="warning")
        self.blind.add_action(
            self.tr("I have looked"), lambda: context.save_setting(RESTORED_BLIND, False)
        )
        self.clock = Banner(tone="warning", closable=True)
        self.banners = (self.blind, self.failed, self.clock)
        self.timer = QTimer(self, singleShot=True)
        self.timer.timeout.connect(self._back_up)
        if not context.demo:
            self.timer.start(FIRST_MILLISECONDS)
            context.settings_changed.connect(self._check_restore)
            self._check_restore()
            stores = context.profile.stores
            context.runner.run(self, lambda: clock_warning(stores), self._show_clock)

    def _back_up(self) -> None:
        self._context.runner.run(
            self,
            self._context.profile.backups.keep_up,
            lambda _: self._show_failure(""),
            on_error=self._fail,
            on_end=lambda: self.timer.start(ROUND_MILLISECONDS),
        )

    def _fail(self, error: Exception) -> None:
        if isinstance(error, UserError):
            self._show_failure(say(error.message))
        else:
            self._context.report(error)

    def _show_failure(self, cause: str) -> None:
        """Once dismissed, only a new cause brings it back."""
        if cause != self._cause:
            self._cause = cause
            text = self.tr("The automatic backup was not made. {cause}").format(cause=cause)
            self.failed.show_message(text if cause else "")

    def _check_restore(self) -> None:
        settings = self._context.profile.settings
        self._context.runner.run(
            self,
            lambda: awaits_a_look(settings),
            lambda blind: self.blind.show_message(say(BLIND()) if blind else ""),
            on_error=lambda _: None,  # damaged settings are reported where they matter
            latest="restore",
        )

    def _show_clock(self, warning: Message | None) -> None:
        self.clock.show_message(say(warning) if warning else "")
