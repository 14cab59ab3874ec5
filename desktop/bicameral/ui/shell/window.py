"""The main window: it owns the profile, and shows the unlock screen, wizard or workspace."""

import gc
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from bicameral.base.errors import UserError
from bicameral.base.settings import Settings
from bicameral.models.analyser import KoreanAnalyser
from bicameral.ui import preferences, theme
from bicameral.ui.context import WindowContext
from bicameral.ui.errors import ErrorReporter
from bicameral.ui.preferences import read_or_default
from bicameral.ui.shell.menus import Menus
from bicameral.ui.shell.steps import STEP_MILLISECONDS, import_in_steps, run_in_steps
from bicameral.ui.startup.opening import Preparation, import_core, open_profile
from bicameral.ui.startup.unlock import UnlockScreen
from bicameral.ui.tasks import Runner
from bicameral.ui.translate import install_language
from bicameral.ui.widgets.composition import watch_composition
from bicameral.ui.widgets.dialogs import dismiss_all
from bicameral.ui.widgets.tab_order import focus_next

if TYPE_CHECKING:
    from bicameral.profile import Profile
    from bicameral.transfer.backup.restore import Restored
    from bicameral.transfer.backup.unlocking import UnlockedBackup
    from bicameral.ui.shell.tray import Tray
    from bicameral.ui.shell.workspace import Workspace

# Opening and closing take turns, so that a quick unlock never overtakes the lock before it.
PROFILE_QUEUE = "profile"
SETTLED_MILLISECONDS = 3000
FREED_MILLISECONDS = 500
FIRST_MODULES = (
    *("audit.review", "backup.watch", "privacy.held_back_dialog", "shell.reminder_bar"),
    *("shell.workspace", "shell.commands", "chat.sessions", "chat.transcript.note_rows"),
    *("widgets.formulas", "chat.transcript.text_rows", "chat.ask_cloud", "chat.turn_actions"),
    *("chat.transcript.transcript", "chat.composer.composer", "chat.conversation_view"),
    *("widgets.two_line", "chat.side.side_pane", "chat.pane", "shell.tray"),
)


class MainWindow(QMainWindow):
    finished = Signal()

    def __init__(self, folder: Path, *, demo: bool = False) -> None:
        super().__init__()
        self.folder, self.demo = folder, demo
        self.context: WindowContext | None = None
        self.workspace: Workspace | None = None
        self.tray: Tray | None = None
        self.analyser = KoreanAnalyser()
        self._settings = Settings(folder)
        self._prepare: Preparation | None = None
        self._given_passphrase: str | None = None
        self._quitting = False
        install_language(read_or_default(self._settings, preferences.LANGUAGE))
        theme.current().style_only(self)
        self._apply_look()

        self.errors = ErrorReporter(self)
        self.runner = Runner(self)
        self.runner.failed.connect(self.errors.show)
        self.menus = Menus(self, self.quit)
        self.setWindowTitle(self.tr("Bicameral (demo)") if demo else "Bicameral")
        self.setMinimumSize(860, 560)
        geometry = read_or_default(self._settings, preferences.GEOMETRY)
        if not self.restoreGeometry(QByteArray.fromBase64(geometry.encode())):
            self.resize(self.screen().availableSize().boundedTo(theme.WINDOW_SIZE))
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._follow_focus)
        self._show_unlock_screen()

    def start(self, passphrase: str | None = None, prepare: Preparation | None = None) -> None:
        """Open the profile once the window has been drawn."""
        self._given_passphrase, self._prepare = passphrase, prepare
        self.analyser.install()
        QTimer.singleShot(0, self, lambda: self._open(""))

    def lock(self) -> None:
        """Close the files, stop the models and drop the keys."""
        if self.context and self.workspace and not self.demo and self.workspace.can_close():
            vault = self.context.profile.vault
            self._close_profile()
            screen = self._show_unlock_screen()
            screen.hint.setText(self.tr("Locking…"))
            self.runner.run(
                screen,
                lambda: vault.uses_keyring,
                screen.show_locked,
                on_error=screen.show_failure,
                queue=PROFILE_QUEUE,
            )

    def offer_restore(self, backup: Path | None = None) -> None:
        """From the wizard, the unlock screen or Settings."""
        from bicameral.ui.backup.restore_dialog import RestoreDialog

        if self.demo or (self.workspace and not self.workspace.can_close()):
            return
        vault = self.context.profile.vault if self.context else None
        parent = QApplication.activeModalWidget() or self
        dialog = RestoreDialog(parent, self.folder, self.runner, vault)
        dialog.unlocked.connect(self._restore, Qt.ConnectionType.QueuedConnection)
        dialog.open()
        if backup:
            dialog.choose(backup)

    def bring_to_front(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.show()
        self.raise_()
        self.activateWindow()

    def quit(self) -> None:
        self._quitting = True
        self.close()
        self._quitting = False

    def focusNextPrevChild(self, forward: bool) -> bool:
        return focus_next(self, forward)

    def closeEvent(self, event: QCloseEvent) -> None:
        stays = read_or_default(self._settings, preferences.CLOSE_TO_TRAY)
        if stays and self.tray and self.tray.isVisible() and not self._quitting:
            return
        if self.workspace and not self.workspace.can_close():
            event.ignore()
        else:
            self.finished.emit()

    def shut_down(self) -> None:
        """Remember the geometry, and wait for the profile to close."""
        self.hide()
        self._close_profile()
        self.runner.stop()
        self.runner.wait(timeout=30)
        self.analyser.uninstall()
        with suppress(UserError):  # A window's place is not worth an error on the way out.
            geometry = bytes(self.saveGeometry().toBase64().data()).decode()
            self._settings.set(preferences.GEOMETRY, geometry)

    def _follow_focus(self, _: QWidget | None, focused: QWidget | None) -> None:
        watch_composition(focused)

    def _apply_look(self) -> None:
        theme.current().apply(
            read_or_default(self._settings, preferences.APPEARANCE),
            read_or_default(self._settings, preferences.TEXT_SIZE),
        )

    def _show_unlock_screen(self) -> UnlockScreen:
        self._unlock_screen = UnlockScreen()
        self._unlock_screen.submitted.connect(self._open)
        self._unlock_screen.restore_requested.connect(self.offer_restore)
        self.setCentralWidget(self._unlock_screen)
        return self._unlock_screen

    def _open(self, typed: str) -> None:
        passphrase = typed or self._given_passphrase
        self.runner.run(
            self,
            lambda: open_profile(self.folder, passphrase, self._prepare),
            self._opened,
            on_step=self._unlock_screen.show_progress,
            on_error=self._failed_to_open,
            queue=PROFILE_QUEUE,
        )

    def _restore(self, unlocked: "UnlockedBackup") -> None:
        from bicameral.ui.backup import restoring

        was_open, ended_well = self.context is not None, False
        self._close_profile()
        screen = self._show_unlock_screen()

        def restored(outcome: "tuple[Restored, Profile]") -> None:
            nonlocal ended_well
            ended_well = True
            self._opened(outcome[1])
            restoring.show_outcome(self, outcome[0])

        def go_back() -> None:
            """After a failure the profile is as it was, so open it again."""
            access = unlocked.current
            if ended_well:
                return
            self._show_unlock_screen()
            if not (was_open and access):
                self._open("")
                return
            self.runner.run(
                self,
                lambda: restoring.reopen(self.folder, access),
                self._opened,
                on_error=self._failed_to_open,
                queue=PROFILE_QUEUE,
            )

        self.runner.run(
            self,
            lambda: restoring.restore_and_open(unlocked),
            restored,
            on_step=screen.show_progress,
            on_end=go_back,
            queue=PROFILE_QUEUE,
        )
        screen.hint.setText(self.tr("Restoring…"))

    def _failed_to_open(self, error: Exception) -> None:
        self._unlock_screen.show_failure(error)
        if isinstance(error, UserError):
            self.runner.run(self, import_core, queue=PROFILE_QUEUE)
        else:
            self.errors.show(error)

    def _opened(self, profile: "Profile | None") -> None:
        self._given_passphrase = self._prepare = None
        self._unlock_screen.field.clear()
        if profile is None:
            self._show_wizard()
            self.runner.run(self, import_core)
            return
        self._adopt(profile)
        welcomed = self.demo or read_or_default(self._settings, preferences.WELCOMED)
        if welcomed or (profile.library.embedder_ready and profile.library.chat_ready):
            self._show_workspace()
        else:
            self._show_wizard()

    def _adopt(self, profile: "Profile") -> WindowContext:
        context = self.context = WindowContext(profile, demo=self.demo)
        profile.privacy.after_erase.append(self.analyser.close)
        context.curtain = read_or_default(self._settings, preferences.CURTAIN)
        context.error_reported.connect(self.errors.show)
        context.settings_changed.connect(self._apply_look)
        context.command_added.connect(self.menus.add)
        context.lock_requested.connect(self.lock, Qt.ConnectionType.QueuedConnection)
        context.restore_requested.connect(self.offer_restore)
        return context

    def _show_wizard(self) -> None:
        from bicameral.ui.wizard.wizard import Wizard

        wizard = Wizard(self.folder, self.runner, self.context)
        wizard.profile_created.connect(lambda profile: wizard.resume(self._adopt(profile)))
        wizard.restore_requested.connect(self.offer_restore)
        wizard.finished.connect(self._show_workspace)
        self.setCentralWidget(wizard)
        wizard.next_button.setFocus()

    def _show_workspace(self) -> None:
        assert self.context
        run_in_steps(self.context, self._build_workspace(self.context))

    def _build_workspace(self, context: WindowContext) -> Iterator[int]:
        yield from import_in_steps(FIRST_MODULES, pause=1)  # nothing is painted between them
        yield STEP_MILLISECONDS
        if context is not self.context or self.workspace:  # closed meanwhile, or asked for twice
            return
        from bicameral.ui.shell.commands import add_window_commands
        from bicameral.ui.shell.tray import Tray
        from bicameral.ui.shell.workspace import Workspace

        self.workspace = Workspace(context)
        self.setCentralWidget(self.workspace)
        shared = add_window_commands(self.workspace, self.menus)
        self.tray = Tray(self.workspace, shared, self.bring_to_front, self.quit)
        self.workspace.start()
        # A full collection walks all that start-up made, which stalls the window for 50 ms or more.
        QTimer.singleShot(SETTLED_MILLISECONDS, self.workspace, gc.freeze)

    def _close_profile(self) -> None:
        context, self.context, self.workspace = self.context, None, None
        if context is None:
            return
        gc.unfreeze()  # or the closed profile could never be freed
        dismiss_all()
        context.stop()
        self.menus.remove(context.commands)
        if self.tray:
            self.tray.hide()
            self.tray = None

        def close() -> None:
            context.runner.wait()
            self.analyser.close()
            context.profile.close()

        def let_go() -> None:
            context.deleteLater()
            QTimer.singleShot(FREED_MILLISECONDS, self, gc.collect)  # its caches hold text

        self.runner.run(self, close, on_end=let_go, queue=PROFILE_QUEUE)
