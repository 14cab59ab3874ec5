"""What every pane is given: the profile, the task runner and the window's services."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QAction, QKeySequence

from bicameral.base.errors import UserError
from bicameral.base.hemisphere import Hemisphere
from bicameral.base.settings import Setting
from bicameral.ui import theme
from bicameral.ui.tasks import BackgroundTask, Callback, Runner
from bicameral.ui.translate import say

if TYPE_CHECKING:
    from bicameral.memory.store import Store
    from bicameral.profile import Profile
    from bicameral.ui.widgets.banner import Banner

Value = TypeVar("Value")
Menu = Literal["file", "edit", "view", "tools", "help"]
POLL_MILLISECONDS = 700


@dataclass(frozen=True)
class Command:
    menu: Menu
    action: QAction
    last: bool  # in the group below the panes' commands


class WindowContext(QObject):
    changed = Signal()  # a store or the ledger was written, by this process or another
    settings_changed = Signal()
    curtain_changed = Signal(bool)
    stopping = Signal()  # the last chance to queue a write
    # Requests that the main window carries out.
    navigation_requested = Signal(str, str, str)  # pane, kind of target, target
    settings_requested = Signal(str)
    lock_requested = Signal()
    restore_requested = Signal(object)  # a backup's path, or None to ask for one
    toast_requested = Signal(str, object)  # text, undo
    error_reported = Signal(object)
    command_added = Signal(object)

    def __init__(self, profile: "Profile", *, demo: bool = False) -> None:
        super().__init__()
        self.profile = profile
        self.demo = demo
        self.curtain = False
        self.writes = 0  # how many of the window's own have ended
        self.commands: list[Command] = []
        self.runner = Runner(self)
        self.runner.failed.connect(self.report)
        self._versions: object = None
        self._settings_stamp = self._read_settings_stamp()
        self._poll = QTimer(self, interval=POLL_MILLISECONDS)
        self._poll.timeout.connect(self._look_for_changes)
        self._looking: BackgroundTask | None = None

    @property
    def stores_in_view(self) -> "tuple[Store, ...]":
        """Safe, and then spicy unless the curtain is drawn."""
        return (self.profile.safe,) if self.curtain else self.profile.stores

    @property
    def sides_in_view(self) -> list[Hemisphere]:
        return [store.hemisphere for store in self.stores_in_view]

    def read(
        self,
        owner: QObject,
        work: Callable[[], Value],
        on_done: Callable[[Value], object],
        *,
        key: str = "read",
        on_error: Callable[[Exception], object] | None = None,
    ) -> BackgroundTask:
        """Fetch something off-thread. Only the owner's latest read with this key is delivered.

        A result asked for before the curtain moved is dropped: panes refresh when it moves.
        """
        curtain = self.curtain

        def deliver(result: Value) -> None:
            if curtain == self.curtain:
                on_done(result)

        return self.runner.run(owner, work, deliver, on_error=on_error, latest=key)

    def write(
        self,
        owner: QObject,
        work: Callable[[], Any],
        on_done: Callback | None = None,
        **options: Any,
    ) -> BackgroundTask:
        """Change something off-thread, then fire `changed`. Takes the options of `Runner.run`."""
        on_end = options.pop("on_end", None)

        def end() -> None:
            self.notify_changed()
            if on_end:
                on_end()

        return self.runner.run(owner, work, on_done, on_end=end, **options)

    def save_setting(self, setting: Setting[Value], value: Value) -> BackgroundTask:
        """Save off-thread and in order. `settings_changed` follows, even if saving failed."""
        return self.runner.run(
            self,
            lambda: self.profile.settings.set(setting, value),
            on_end=self.notify_settings_changed,
            queue="settings",
        )

    def notify_changed(self) -> None:
        self.writes += 1
        # Versions are read first, so that the next poll does not announce the same write again.
        self.runner.run(self, self._read_versions, self._announce, latest="announce")

    def notify_settings_changed(self) -> None:
        self._settings_stamp = self._read_settings_stamp()
        self.settings_changed.emit()

    def start_watching(self) -> None:
        """Notice what background work and other processes write."""
        self._poll.start()

    def set_curtain(self, drawn: bool) -> None:
        if drawn != self.curtain:
            self.curtain = drawn
            self.curtain_changed.emit(drawn)

    def navigate(self, pane: str, kind: str = "", target: str = "") -> None:
        """Show a pane and, given a kind, pass the target to its `reveal`."""
        self.navigation_requested.emit(pane, kind, target)

    def show_memory(self, memory_id: str) -> None:
        self.navigate("memory", "memory", memory_id)

    def show_conversation(self, conversation_id: str) -> None:
        self.navigate("chat", "conversation", conversation_id)

    def show_audit_for(self, text: str) -> None:
        self.navigate("audit", "phrase", text)

    def show_settings(self, page: str = "") -> None:
        self.settings_requested.emit(page)

    def toast(self, text: str, undo: Callable[[], object] | None = None) -> None:
        """A passing note. `undo` is called on the window's thread if the user asks for it."""
        self.toast_requested.emit(text, undo)

    def report(self, error: Exception, banner: "Banner | None" = None) -> None:
        """Show a UserError's sentence, in the banner if given. A bug gets its own dialog."""
        if banner and isinstance(error, UserError):
            banner.show_message(say(error.message), "danger")
        else:
            self.error_reported.emit(error)

    def add_command(
        self,
        menu: Menu,
        text: str,
        run: Callable[[], object],
        *,
        shortcut: str | QKeySequence.StandardKey | None = None,
        icon: str | None = None,
        last: bool = False,
    ) -> QAction:
        """Offer something in a menu and in the command palette, whichever pane is showing."""
        action = QAction(text, self)
        if shortcut:
            action.setShortcut(QKeySequence(shortcut))
        if icon:
            action.setIcon(theme.icon(icon))
        action.triggered.connect(lambda: run())
        self.commands.append(Command(menu, action, last))
        self.command_added.emit(self.commands[-1])
        return action

    def stop(self) -> None:
        """Cancel all work, without waiting for it."""
        self.stopping.emit()
        self._poll.stop()
        self.runner.stop()

    def close(self) -> bool:
        """Stop all work, and say whether it ended. The profile stays open."""
        self.stop()
        return self.runner.wait()

    def _read_versions(self) -> object:
        parts = (self.profile.safe, self.profile.spicy, self.profile.ledger)
        return [part.db.version() for part in parts]

    def _read_settings_stamp(self) -> int:
        try:
            return self.profile.settings.path.stat().st_mtime_ns
        except OSError:
            return 0

    def _look_for_changes(self) -> None:
        if self._looking is None or self._looking.finished:
            self._looking = self.runner.run(
                self, self._read_versions, self._compare, on_error=self._stop_watching
            )
        if self._read_settings_stamp() != self._settings_stamp:
            self.notify_settings_changed()

    def _stop_watching(self, error: Exception) -> None:
        self._poll.stop()
        if isinstance(error, UserError):
            QTimer.singleShot(30_000, self._poll, self._poll.start)
        self.report(error)

    def _compare(self, versions: object) -> None:
        if versions != self._versions:
            self._announce(versions)

    def _announce(self, versions: object) -> None:
        self._versions = versions
        self.changed.emit()
