"""Picks one of a provider's models, from its list or by typing an ID."""

from collections.abc import Callable
from threading import Event

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QLineEdit, QListWidget, QWidget

from bicameral.egress.errors import Stopped
from bicameral.models.providers.config import ModelInfo
from bicameral.ui.context import WindowContext
from bicameral.ui.widgets.banner import Banner
from bicameral.ui.widgets.dialogs import MessageBox
from bicameral.ui.widgets.progress_row import ProgressRow


class ModelPicker(MessageBox):
    """The model is saved with its provider, so that the menus offer it from then on."""

    def __init__(
        self, parent: QWidget, context: WindowContext, provider: str, then: Callable[[str], object]
    ) -> None:
        title = QCoreApplication.translate("ModelPicker", "Models of {name}").format(name=provider)
        super().__init__(parent, title, "", QCoreApplication.translate("ModelPicker", "Use"))
        self._context, self._provider, self._then = context, provider, then
        self._listed: dict[str, ModelInfo] = {}
        self.search = QLineEdit(placeholderText=self.tr("Search, or type a model's ID"))
        self.search.setAccessibleName(self.search.placeholderText())
        self.models = QListWidget()
        self.models.setAccessibleName(title)
        self.status, self.progress = Banner(), ProgressRow()
        self.label.hide()
        for widget in (self.search, self.models, self.status, self.progress):
            self.body.addWidget(widget)
        self.search.textChanged.connect(self._filter)
        self.models.itemDoubleClicked.connect(lambda: self.confirm())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.size_for_text(480, 480)
        self.search.setFocus()
        self._fetch()

    def confirm(self) -> None:
        item, context = self.models.currentItem(), self._context
        model = self._listed[item.text()] if item else ModelInfo(self.search.text().strip())

        def done(_: None) -> None:
            self.accept()
            context.notify_settings_changed()
            self._then(model.id)

        if model.id:
            context.runner.run(
                self,
                lambda: context.profile.providers.add_model(self._provider, model),
                done,
                on_error=self._show_error,
                queue="settings",
            )

    def _fetch(self) -> None:
        stop, providers = Event(), self._context.profile.providers
        task = self._context.runner.run(
            self,
            lambda: providers.list_models(self._provider, stop=stop),
            self._show_models,
            on_error=self._show_error,
            on_end=self.progress.finish,
            interrupt=stop.set,
        )
        self.progress.start(self.tr("Asking for the models…"), task)

    def _show_models(self, models: list[ModelInfo]) -> None:
        self._listed = {model.id: model for model in models}
        self._filter()

    def _filter(self) -> None:
        typed = self.search.text().strip()
        words = typed.casefold().split()
        ids = sorted(id for id in self._listed if all(word in id.casefold() for word in words))
        self.models.clear()
        self.models.addItems(ids)
        if typed and ids:
            self.models.setCurrentRow(ids.index(typed) if typed in ids else 0)

    def _show_error(self, error: Exception) -> None:
        if not isinstance(error, Stopped):
            self._context.report(error, self.status)
