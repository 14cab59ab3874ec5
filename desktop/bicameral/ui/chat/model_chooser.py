"""Chooses who answers a conversation's safe messages, and which local model answers the rest."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QToolButton, QWidget

from bicameral.chat.draft import ModelChoice
from bicameral.egress.settings import LOCAL_ONLY
from bicameral.models.files.chat_file import ChatFile
from bicameral.models.interface import LOCAL
from bicameral.models.providers.config import Provider
from bicameral.models.settings import CHAT_MODEL
from bicameral.ui import theme
from bicameral.ui.chat.model_picker import ModelPicker
from bicameral.ui.chat.unsent import Unsent
from bicameral.ui.context import WindowContext
from bicameral.ui.widgets.labels import plain_tooltip

WIDEST_NAME = 170
CHOSEN_ICON, OTHER_ICON = ("radiobox-marked", "accent"), ("radiobox-blank", "muted")


@dataclass(frozen=True)
class Choices:
    providers: list[Provider] = field(default_factory=list)
    default: Provider | None = None
    files: list[ChatFile] = field(default_factory=list)
    file: ChatFile | None = None
    local_only: bool = False

    @property
    def usual(self) -> ModelChoice:
        default = self.default
        return ModelChoice(default.name, default.model) if default else ModelChoice(LOCAL)


def add_models(
    menu: QMenu,
    owner: QWidget,
    context: WindowContext,
    current: ModelChoice,
    choose: Callable[[ModelChoice], object],
) -> None:
    """Each provider's models that have been used, a way to pick another, and the local model."""

    def pick(name: str) -> None:
        ModelPicker(owner, context, name, lambda model: choose(ModelChoice(name, model))).open()

    profile = context.profile
    for provider in () if profile.settings.get(LOCAL_ONLY) else profile.providers.all():
        for model in provider.model_ids:
            choice = ModelChoice(provider.name, model)
            _add(menu, f"{provider.name} · {model}", choice == current, partial(choose, choice))
        another = QCoreApplication.translate("ModelChooser", "Another model of {name}…")
        menu.addAction(_literal(another.format(name=provider.name)), partial(pick, provider.name))
    local = QCoreApplication.translate("ModelChooser", "The local model")
    _add(menu, local, current.provider == LOCAL, partial(choose, ModelChoice(LOCAL)))


class ModelChooser(QToolButton):
    def __init__(self, context: WindowContext, unsent: Unsent) -> None:
        super().__init__()
        self._context = context
        self._unsent = unsent
        self._choices = Choices()
        self._menu = QMenu(self)
        self._menu.aboutToShow.connect(self._fill_menu)
        theme.style(self, kind="chip")
        self.setAccessibleName(self.tr("Choose the model"))
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMenu(self._menu)
        context.settings_changed.connect(self.refresh)

    def refresh(self) -> None:
        self._context.runner.run(self, self._read, self._show, latest="choices")

    def show_for(self, unsent: Unsent) -> None:
        """Name the model that would answer a safe message, or in a private chat any message."""
        self._unsent, file = unsent, self._choices.file
        if self._current().provider != LOCAL and not unsent.private:
            name, icon = self._current().model, "cloud-outline"
        else:
            name, icon = file.title if file else self.tr("No model"), "laptop"
        shown = self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, WIDEST_NAME)
        self.setText(_literal(shown) + " ▾")
        self.setToolTip(plain_tooltip(name))
        self.setIcon(theme.icon(icon))

    def _current(self) -> ModelChoice:
        choices = self._choices
        choice = self._unsent.choice or choices.usual
        is_known = any(provider.name == choice.provider for provider in choices.providers)
        return choice if is_known and not choices.local_only else ModelChoice(LOCAL)

    def _read(self) -> Choices:
        profile = self._context.profile
        providers, library = profile.providers, profile.library
        local = (library.installed(), library.selected, profile.settings.get(LOCAL_ONLY))
        return Choices(providers.all(), providers.default(), *local)

    def _show(self, choices: Choices) -> None:
        self._choices = choices
        self.show_for(self._unsent)

    def _fill_menu(self) -> None:
        choices, menu, context, current = self._choices, self._menu, self._context, self._current()
        menu.clear()
        local_only = self.tr("“Local only” is on")
        heading = local_only if choices.local_only else self.tr("Safe messages in this chat go to")
        menu.addAction(heading).setEnabled(False)
        add_models(menu, self, context, current, self._unsent.choose_model)
        menu.addSeparator()
        if current != choices.usual and not choices.local_only:
            menu.addAction(self.tr("Make this the default"), partial(self._make_default, current))
        menu.addAction(self.tr("Providers…"), lambda: context.show_settings("providers"))
        menu.addSeparator()
        menu.addAction(self.tr("The local model is")).setEnabled(False)
        for file in choices.files:
            _add(menu, file.title, file == choices.file, partial(self._choose_file, file))
        menu.addAction(self.tr("Local models…"), lambda: context.show_settings("models"))

    def _make_default(self, choice: ModelChoice) -> None:
        providers = self._context.profile.providers
        if choice.provider == LOCAL:
            self._save(lambda: providers.set_default(None))
        else:
            self._save(lambda: providers.set_default_model(choice.provider, choice.model))

    def _choose_file(self, file: ChatFile) -> None:
        library = self._context.profile.library

        def select() -> None:
            library.require_runnable(file)
            self._context.profile.settings.set(CHAT_MODEL, file.choice)

        self._save(select)

    def _save(self, work: Callable[[], object]) -> None:
        context = self._context
        context.runner.run(self, work, on_end=context.notify_settings_changed, queue="settings")


def _add(menu: QMenu, text: str, current: bool, choose: Callable[[], object]) -> QAction:
    action = menu.addAction(_literal(text))
    action.setIcon(theme.icon(*(CHOSEN_ICON if current else OTHER_ICON)))
    action.triggered.connect(lambda: choose())
    return action


def _literal(text: str) -> str:
    return text.replace("&", "&&")
