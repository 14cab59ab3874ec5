"""Chooses who answers safe messages, and which local model answers the rest."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QToolButton

from bicameral.egress.settings import LOCAL_ONLY
from bicameral.models.chat_file import ChatFile
from bicameral.models.interface import LOCAL
from bicameral.models.providers.config import Provider
from bicameral.models.settings import CHAT_MODEL
from bicameral.ui import theme
from bicameral.ui.context import WindowContext
from bicameral.ui.widgets.labels import plain_tooltip

WIDEST_NAME = 130
CHOSEN_ICON, OTHER_ICON = ("radiobox-marked", "accent"), ("radiobox-blank", "muted")


@dataclass(frozen=True)
class Choices:
    providers: list[Provider] = field(default_factory=list)
    provider: Provider | None = None
    files: list[ChatFile] = field(default_factory=list)
    file: ChatFile | None = None
    local_only: bool = False


class ModelChooser(QToolButton):
    chosen = Signal()

    def __init__(self, context: WindowContext) -> None:
        super().__init__()
        self.unsaved: str | None = None  # a choice that the settings file does not hold yet
        self._context = context
        self._choices = Choices()
        self._private = False
        self._menu = QMenu(self)
        theme.style(self, kind="chip")
        self.setAccessibleName(self.tr("Choose the model"))
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMenu(self._menu)
        context.settings_changed.connect(self.refresh)

    def refresh(self) -> None:
        self._context.runner.run(self, self._read, self._show, latest="choices")

    def set_private(self, private: bool) -> None:
        """Name the model that would answer the draft."""
        self._private = private
        choices = self._choices
        if choices.provider and not private:
            name, icon = choices.provider.model, "cloud-outline"
        else:
            name, icon = choices.file.title if choices.file else self.tr("No model"), "laptop"
        shown = self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, WIDEST_NAME)
        self.setText(_literal(shown) + " ▾")
        self.setToolTip(plain_tooltip(name))
        self.setIcon(theme.icon(icon))

    def _read(self) -> Choices:
        profile = self._context.profile
        providers, library = profile.providers, profile.library
        local_only = profile.settings.get(LOCAL_ONLY)
        default = None if local_only else providers.default()
        return Choices(providers.all(), default, library.installed(), library.selected, local_only)

    def _show(self, choices: Choices) -> None:
        if choices != self._choices or self._menu.isEmpty():
            self._choices = choices
            self._fill_menu()
            self.set_private(self._private)

    def _fill_menu(self) -> None:
        choices, menu, context = self._choices, self._menu, self._context
        menu.clear()
        local_only = self.tr("“Local only” is on")
        heading = local_only if choices.local_only else self.tr("Safe messages go to")
        menu.addAction(heading).setEnabled(False)
        for provider in choices.providers:
            choose = partial(self._choose_provider, provider.name)
            action = self._add(
                f"{provider.name} · {provider.model}", provider == choices.provider, choose
            )
            action.setEnabled(not choices.local_only)
        use_local = partial(self._choose_provider, LOCAL)
        self._add(self.tr("The local model"), choices.provider is None, use_local)
        menu.addAction(self.tr("Providers…"), lambda: context.show_settings("providers"))
        menu.addSeparator()
        menu.addAction(self.tr("The local model is")).setEnabled(False)
        for file in choices.files:
            self._add(file.title, file == choices.file, partial(self._choose_file, file))
        menu.addAction(self.tr("Local models…"), lambda: context.show_settings("models"))

    def _add(self, text: str, current: bool, choose: Callable[[], None]) -> QAction:
        action = self._menu.addAction(_literal(text))
        action.setIcon(theme.icon(*(CHOSEN_ICON if current else OTHER_ICON)))
        action.triggered.connect(lambda: choose())
        return action

    def _choose_provider(self, name: str) -> None:
        def saved() -> None:
            if self.unsaved == name:
                self.unsaved = None

        self.unsaved = name
        providers = self._context.profile.providers
        self._save(lambda: providers.set_default(None if name == LOCAL else name), saved)
        self.chosen.emit()

    def _choose_file(self, file: ChatFile) -> None:
        library = self._context.profile.library

        def select() -> None:
            library.require_runnable(file)
            self._context.profile.settings.set(CHAT_MODEL, file.choice)

        self._save(select)

    def _save(self, work: Callable[[], object], saved: Callable[[], None] = lambda: None) -> None:
        context = self._context
        context.runner.run(
            self, work, lambda _: saved(), on_end=context.notify_settings_changed, queue="settings"
        )


def _literal(text: str) -> str:
    return text.replace("&", "&&")
