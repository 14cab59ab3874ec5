"""The open profile: the rail, the notices and the panes."""

from collections.abc import Generator, Sequence

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractScrollArea, QApplication, QDialog, QStackedWidget, QWidget

from bicameral.ui import preferences
from bicameral.ui.audit.review import Reviewer
from bicameral.ui.context import WindowContext
from bicameral.ui.shell.notices import WindowNotices
from bicameral.ui.shell.panes import PANES, PaneSpec
from bicameral.ui.shell.rail import Rail
from bicameral.ui.shell.reminder_bar import ReminderBar
from bicameral.ui.shell.steps import STEP_MILLISECONDS, import_in_steps, run_in_steps
from bicameral.ui.transfer.commands import TransferCommands
from bicameral.ui.transfer.note_dialog import opened_as_note
from bicameral.ui.upkeep import Upkeep
from bicameral.ui.widgets.dialogs import dismiss_all
from bicameral.ui.widgets.layouts import column, row
from bicameral.ui.widgets.pane import Pane
from bicameral.ui.widgets.toast import Toast

BUILD_PAUSE_MILLISECONDS = 30
FIRST_READS_MILLISECONDS = 400  # several threads fill the first pane, and would slow any step
PANE_MODULES = (
    *("memory.browser.dialogs", "memory.browser.actions", "memory.browser.sections"),
    *("memory.browser.detail", "memory.browser.tab", "memory.pane"),
    *("dreams.detail", "dreams.changes_tab", "dreams.pane"),
    *("audit.detail", "audit.filters", "audit.known_tab", "audit.pane"),
)
LAST_MODULES = (
    *("transfer.import_dialog", "settings.dialog", "models.manager", "providers.editor"),
    *("backup.page", "backup.doctor_page", "memory.facts.facts_tab"),
)


class Workspace(QWidget):
    def __init__(self, context: WindowContext, specs: Sequence[PaneSpec] = PANES) -> None:
        super().__init__()
        self.context = context
        self.specs = specs
        self.panes: dict[str, Pane] = {}
        self.rail = Rail(context, specs)
        self.notices = WindowNotices(context)
        self.reminders = ReminderBar(context)
        self.stack = QStackedWidget()
        self.stack.addWidget(QWidget())  # until a pane is asked for, so that building shows nothing
        body = column(self.notices, self.reminders, self.stack, spacing=0)
        body.setStretchFactor(self.stack, 1)
        self.setLayout(row(self.rail, body, spacing=0))
        self.toast = Toast(self)
        self.reviewer = Reviewer(self, context.profile.gate)
        self.upkeep = Upkeep(self, context)
        self.upkeep.progressed.connect(self.rail.show_activity)
        self.upkeep.paused.connect(self.notices.show_paused)
        self._dialog_actions: list[QAction] = []
        context.navigation_requested.connect(self._navigate)
        context.settings_requested.connect(self._show_settings)
        context.toast_requested.connect(self.toast.show_text)
        context.curtain_changed.connect(self._follow_curtain)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._share_actions)

    def start(self) -> None:
        """Show the first pane, start upkeep, and then build the other panes, for their commands."""
        self.context.start_watching()
        self.reminders.start()
        steps = self._build_panes()
        self.context.stopping.connect(lambda: steps.close())  # the profile is about to close
        run_in_steps(self, steps)

    def pane(self, key: str) -> Pane:
        pane = self._built(key)
        if self.stack.indexOf(pane) < 0:
            self.stack.addWidget(pane)
        return pane

    def focus_search(self) -> None:
        if isinstance(pane := self.stack.currentWidget(), Pane):
            pane.focus_search()

    def can_close(self) -> bool:
        return all(pane.can_close() for pane in self.panes.values())

    def follow_focus_with(self, action: QAction) -> None:
        """Keep an action's shortcut working in dialogs, which block the window's own."""
        self._dialog_actions.append(action)

    def _share_actions(self, _: QWidget | None, focused: QWidget | None) -> None:
        if focused and isinstance(dialog := focused.window(), QDialog):
            dialog.addActions(self._dialog_actions)

    def _built(self, key: str) -> Pane:
        """Not yet in the window: styling it there takes half as long again."""
        if key not in self.panes:
            self.panes[key] = next(s for s in self.specs if s.key == key).build(self.context)
        return self.panes[key]

    def _build_panes(self) -> Generator[int, None, None]:
        yield STEP_MILLISECONDS
        QAbstractScrollArea().viewport()  # the first such call has PySide make dozens of classes
        for spec in self.specs[:1]:
            yield from self._build_pane(spec.key, STEP_MILLISECONDS)
            yield STEP_MILLISECONDS
            if not self.stack.currentIndex():
                self._navigate(spec.key)
        yield STEP_MILLISECONDS
        self.upkeep.start()
        yield FIRST_READS_MILLISECONDS
        yield from import_in_steps(PANE_MODULES, BUILD_PAUSE_MILLISECONDS)
        for spec in self.specs[1:]:
            yield from self._build_pane(spec.key, BUILD_PAUSE_MILLISECONDS)
        yield from import_in_steps(LAST_MODULES, BUILD_PAUSE_MILLISECONDS)
        if transfer := self.findChild(TransferCommands):
            yield BUILD_PAUSE_MILLISECONDS
            transfer.import_dialog().ensurePolished()

    def _build_pane(self, key: str, pause: int) -> Generator[int, None, None]:
        yield pause
        pane = self._built(key)
        yield pause
        self.pane(key)
        for step in pane.preparations():
            yield pause
            step()

    def _navigate(self, key: str, kind: str = "", target: str = "") -> None:
        if key == "chat" and opened_as_note(self, self.context, kind, target):
            return
        pane = self.pane(key)
        self.stack.setCurrentWidget(pane)
        self.rail.mark(key)
        if pane.focusProxy():
            pane.setFocus()
        if kind:
            pane.reveal(kind, target)

    def _show_settings(self, page: str) -> None:
        from bicameral.ui.settings.dialog import SettingsDialog

        # Kept once built, so that a download started there is still in view on coming back.
        dialog = self.findChild(SettingsDialog) or SettingsDialog(self, self.context)
        dialog.show_page(page)
        dialog.open()

    def _follow_curtain(self, drawn: bool) -> None:
        if drawn:
            dismiss_all()
            self.toast.dismiss()
        self.context.save_setting(preferences.CURTAIN, drawn)
