"""The commands that belong to no single pane."""

from functools import cache, partial

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QAction, QKeySequence

from bicameral.ui import preferences
from bicameral.ui.context import WindowContext
from bicameral.ui.shell.capture import CaptureDialog
from bicameral.ui.shell.menus import Menus
from bicameral.ui.shell.palette import CommandPalette
from bicameral.ui.shell.workspace import Workspace
from bicameral.ui.transfer.commands import TransferCommands
from bicameral.ui.translate import say

TEXT_SIZE_STEP = 10


def add_window_commands(workspace: Workspace, menus: Menus) -> list[QAction]:
    """Register them, and return those that the tray offers too."""
    context = workspace.context
    add = context.add_command
    for number, spec in enumerate(workspace.specs, 1):
        go = partial(context.navigate, spec.key)
        add("view", say(spec.title()), go, shortcut=f"Ctrl+{number}", icon=spec.icon)
    _add_palette(workspace, menus)
    curtain = _add_curtain(workspace)
    _add_text_size(context)
    TransferCommands(workspace, context)
    _add_backups(context)
    add(
        "edit",
        QCoreApplication.translate("Commands", "Find"),
        workspace.focus_search,
        shortcut="Ctrl+F",
        icon="magnify",
        last=True,
    )
    capture = add(
        "tools",
        QCoreApplication.translate("Commands", "Quick capture…"),
        lambda: (workspace.findChild(CaptureDialog) or CaptureDialog(workspace, context)).present(),
        shortcut="Ctrl+Shift+M",
        icon="lightning-bolt-outline",
    )
    add(
        "file",
        QCoreApplication.translate("Commands", "Settings…"),
        context.show_settings,
        shortcut="Ctrl+,",
        icon="cog-outline",
        last=True,
    ).setMenuRole(QAction.MenuRole.PreferencesRole)
    add(
        "file",
        QCoreApplication.translate("Commands", "Lock"),
        context.lock_requested.emit,
        shortcut="Ctrl+L",
        icon="key-outline",
        last=True,
    ).setEnabled(not context.demo)
    return [capture, curtain]


def _add_palette(workspace: Workspace, menus: Menus) -> None:
    pages = cache(partial(_settings_pages, workspace.context))

    def show() -> None:
        commands = [action for action in menus.available() if action != own]
        CommandPalette(workspace, [*commands, *pages()]).open()

    title = QCoreApplication.translate("Commands", "Command palette…")
    own = workspace.context.add_command("view", title, show, shortcut="Ctrl+K", last=True)


def _settings_pages(context: WindowContext) -> list[QAction]:
    """For the palette alone: in a menu they would be clutter."""
    from bicameral.ui.settings.pages import PAGES

    name = QCoreApplication.translate("Commands", "Settings: {page}")
    actions = []
    for page in PAGES:
        actions.append(QAction(name.format(page=say(page.title())), context))
        actions[-1].triggered.connect(lambda _=False, key=page.key: context.show_settings(key))
    return actions


def _add_backups(context: WindowContext) -> None:
    context.add_command(
        "file",
        QCoreApplication.translate("Commands", "Back up and restore…"),
        lambda: context.show_settings("backups"),
        icon="archive-outline",
        last=True,
    ).setEnabled(not context.demo)
    context.add_command(
        "tools",
        QCoreApplication.translate("Commands", "Doctor…"),
        lambda: context.show_settings("doctor"),
        icon="stethoscope",
        last=True,
    )


def _add_curtain(workspace: Workspace) -> QAction:
    context = workspace.context
    action = context.add_command(
        "view",
        QCoreApplication.translate("Commands", "Curtain: hide everything spicy"),
        lambda: context.set_curtain(not context.curtain),
        shortcut="Ctrl+Shift+H",
        last=True,
    )
    action.setCheckable(True)
    action.setChecked(context.curtain)
    action.setAutoRepeat(False)  # A held key must not lift the curtain again.
    context.curtain_changed.connect(action.setChecked)
    workspace.follow_focus_with(action)
    return action


def _add_text_size(context: WindowContext) -> None:
    def change(step: int) -> None:
        smallest, largest = preferences.TEXT_SIZE_BOUNDS
        size = preferences.read_or_default(context.profile.settings, preferences.TEXT_SIZE) + step
        context.save_setting(preferences.TEXT_SIZE, max(smallest, min(largest, size)))

    larger = context.add_command(
        "view",
        QCoreApplication.translate("Commands", "Larger text"),
        partial(change, TEXT_SIZE_STEP),
        last=True,
    )
    larger.setShortcuts([QKeySequence("Ctrl++"), QKeySequence("Ctrl+=")])
    context.add_command(
        "view",
        QCoreApplication.translate("Commands", "Smaller text"),
        partial(change, -TEXT_SIZE_STEP),
        shortcut="Ctrl+-",
        last=True,
    )
    context.add_command(
        "view",
        QCoreApplication.translate("Commands", "Normal text size"),
        partial(context.save_setting, preferences.TEXT_SIZE, preferences.TEXT_SIZE.default),
        shortcut="Ctrl+0",
        last=True,
    )
