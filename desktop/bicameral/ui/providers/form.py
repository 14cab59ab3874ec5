"""The fields of one provider, with Fetch models and Test."""

from collections.abc import Callable
from dataclasses import replace
from threading import Event
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QLineEdit, QSpinBox, QWidget

from bicameral.base.errors import UserError
from bicameral.egress.addresses import needs_http_consent
from bicameral.egress.errors import Stopped
from bicameral.models.providers.config import CONTEXT_BOUNDS, ModelInfo, Protocol, Provider
from bicameral.models.providers.presets import PRESETS, Preset, preset_for
from bicameral.models.providers.registry import describe
from bicameral.ui import theme
from bicameral.ui.context import WindowContext
from bicameral.ui.widgets.banner import Banner
from bicameral.ui.widgets.buttons import Button
from bicameral.ui.widgets.labels import PlainLabel
from bicameral.ui.widgets.layouts import STRETCH, column, row
from bicameral.ui.widgets.passphrase import SecretField
from bicameral.ui.widgets.progress_row import ProgressRow


class ProviderForm(QWidget):
    saved = Signal()
    cancelled = Signal()

    def __init__(self, context: WindowContext) -> None:
        super().__init__()
        self._context = context
        self._providers = context.profile.providers
        self._editing: Provider | None = None
        self._taken: set[str] = set()
        self._listed: dict[str, ModelInfo] = {}
        self._build_fields()
        self.fetch_button = Button(self.tr("Fetch models"), self._fetch_models, icon="refresh")
        self.test_button = Button(self.tr("Test key"), self._test)
        self.cancel_button = Button(self.tr("Cancel"), self.cancelled.emit)
        self.save_button = Button(self.tr("Save provider"), self.save, kind="primary")
        self.status = Banner()
        self.progress = ProgressRow()
        buttons = row(self.test_button, STRETCH, self.cancel_button, self.save_button)
        self._fields = self._lay_out_fields()
        self.setLayout(column(self._fields, self.status, self.progress, buttons, spacing=theme.PAD))
        self.service.activated.connect(self._follow_service)
        self.url.textChanged.connect(self._follow_url)
        self.model.currentTextChanged.connect(self._follow_model)

    @property
    def unsaved(self) -> bool:
        """Whether something was typed that leaving would lose."""
        return bool(self.key.text() or (self.model.currentText() and not self._editing))

    def start(self, provider: Provider | None, taken: set[str]) -> None:
        """Show a saved provider, or an empty form. `taken` are the names in use."""
        self._editing, self._taken = provider, taken
        self.service.setEnabled(provider is None)
        self.name.setEnabled(provider is None)
        preset = preset_for(provider.protocol, provider.url) if provider else PRESETS[0]
        self.service.setCurrentIndex(
            self._presets.index(preset if preset.name else preset_for(preset.protocol, ""))
        )
        self._follow_service()
        if provider:
            self.name.setText(provider.name)
            self.url.setText(provider.url)
            self.model.setEditText(provider.model)
            self.context_tokens.setValue(provider.context_tokens)
            self.plain_http.setChecked(provider.allow_plain_http)
            self.workspace.setText(provider.workspace)
            self.key.setPlaceholderText(self.tr("Leave empty to keep the saved key"))

    def save(self, then: Callable[[], None] | None = None) -> None:
        provider, key, is_new = self._described(), self._typed_key(), self._editing is None
        if is_new and provider.name in self._taken:
            self.status.show_message(self.tr("Another provider has that name."), "danger")
            return

        def store() -> None:
            self._providers.save(provider, key)
            if is_new:
                self._providers.set_default(provider.name)

        def done(_: None) -> None:
            self.key.clear()
            self.saved.emit()
            self._context.notify_settings_changed()
            if then:
                then()

        self._context.runner.run(self, store, done, on_error=self._show_error, queue="settings")

    def _build_fields(self) -> None:
        others = {
            Protocol.ANTHROPIC: self.tr("Another server (Anthropic Messages)"),
            Protocol.RESPONSES: self.tr("Another server (OpenAI Responses)"),
            Protocol.OPENAI: self.tr("Another server (OpenAI-compatible)"),
        }
        self._presets = [*PRESETS, *(preset_for(protocol, "") for protocol in others)]
        self.service = QComboBox()
        self.service.addItems([preset.name or others[preset.protocol] for preset in self._presets])
        self.name = QLineEdit(maxLength=60)
        self.url = QLineEdit(placeholderText="https://")
        self.key = SecretField(self.tr("Key"))
        self.workspace = QLineEdit(maxLength=200)
        self.workspace.setPlaceholderText(self.tr("Only if the key belongs to no workspace"))
        self.model = QComboBox(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert)
        self.model.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        if completer := self.model.completer():
            completer.setFilterMode(Qt.MatchFlag.MatchContains)
            completer.setCompletionMode(completer.CompletionMode.PopupCompletion)
        self.context_tokens = QSpinBox(singleStep=1024, suffix=self.tr(" tokens"))
        self.context_tokens.setRange(*CONTEXT_BOUNDS)
        self.context_tokens.setGroupSeparatorShown(True)
        self.plain_http = QCheckBox(self.tr("Allow plain HTTP to this address"))
        self.http_warning = PlainLabel(
            self.tr("Anyone on the network could read your messages and your key."),
            "caption",
            tone="warning",
            wrap=True,
        )

    def _lay_out_fields(self) -> QFormLayout:
        fields = QFormLayout()
        fields.setHorizontalSpacing(theme.MARGIN)
        fields.setVerticalSpacing(theme.GAP)
        fields.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self._consent = column(self.plain_http, self.http_warning, spacing=theme.TIGHT)
        self._workspace_row = row(self.workspace)
        model = row(self.model, self.fetch_button)
        model.setStretchFactor(self.model, 1)
        for text, field, place in (
            (self.tr("Service"), self.service, row(self.service)),
            (self.tr("Name"), self.name, row(self.name)),
            (self.tr("Address"), self.url, row(self.url)),
            ("", None, self._consent),
            (self.tr("Key"), self.key, row(self.key)),
            (self.tr("Workspace ID"), self.workspace, self._workspace_row),
            (self.tr("Model"), self.model, model),
            (self.tr("Context window"), self.context_tokens, row(self.context_tokens, STRETCH)),
        ):
            if field:
                field.setAccessibleName(text)
            fields.addRow(PlainLabel(text), place)
        return fields

    def _preset(self) -> Preset:
        return self._presets[self.service.currentIndex()]

    def _follow_service(self) -> None:
        preset = self._preset()
        self.name.setText(preset.name)
        self.url.setText(preset.url)
        self._follow_url()
        self.key.clear()  # one service's key must not be sent to another
        self.key.setPlaceholderText(
            self.tr("Paste your API key")
            if preset.needs_key
            else self.tr("If the server needs one")
        )
        self.workspace.clear()
        self._fields.setRowVisible(self._workspace_row, preset.protocol is Protocol.ANTHROPIC)
        self._listed = {}
        self.model.clear()
        self.context_tokens.setValue(preset.context_tokens)
        self.status.show_message("")

    def _follow_url(self) -> None:
        """Consent is for one address, so it is asked again when that changes."""
        try:
            needed = needs_http_consent(self.url.text().strip())
        except UserError:
            needed = False
        self.plain_http.setChecked(False)
        self._fields.setRowVisible(self._consent, needed)

    def _follow_model(self, model: str) -> None:
        if (listed := self._listed.get(model)) and listed.context_tokens:
            self.context_tokens.setValue(listed.context_tokens)

    def _described(self) -> Provider:
        provider = describe(
            self.name.text(),
            self._preset().protocol,
            self.url.text(),
            self.model.currentText(),
            context_tokens=self.context_tokens.value(),
            allow_plain_http=self.plain_http.isChecked(),
            workspace=self.workspace.text(),
        )
        earlier = self._editing
        if earlier and earlier.url == provider.url:
            provider = replace(provider, models=earlier.models)
        if listed := self._listed.get(provider.model):
            return provider.knowing(provider.model_info.updated_by(listed))
        return provider

    def _typed_key(self) -> str | None:
        """None keeps the saved key."""
        return self.key.text() or (None if self._editing else "")

    def _fetch_models(self) -> None:
        self._ask(self.tr("Asking for the models…"), self._providers.list_models, self._show_models)

    def _test(self) -> None:
        assumed = self.context_tokens.value()

        def show(tested: Provider) -> None:
            if tested.context_tokens != assumed and tested.model == self.model.currentText():
                self.context_tokens.setValue(tested.context_tokens)
            works = self.tr("It works: the address, the key and the model were accepted.")
            self.status.show_message(works, "success")

        self._ask(self.tr("Sending “Hi”…"), self._providers.test_key, show)

    def _ask(
        self,
        text: str,
        call: Callable[[Provider, str | None, Event], Any],
        on_done: Callable[[Any], object],
    ) -> None:
        provider, key, stop = self._described(), self._typed_key(), Event()
        self.status.show_message("")
        task = self._context.runner.run(
            self,
            lambda: call(provider, key, stop),
            lambda result: self._described().url == provider.url and on_done(result),
            on_error=self._show_error,
            on_end=self.progress.finish,
            interrupt=stop.set,
            latest="ask",
        )
        self.progress.start(text, task)

    def _show_models(self, models: list[ModelInfo]) -> None:
        chosen = self.model.currentText()
        self._listed = {}
        self.model.clear()
        self.model.addItems(sorted(model.id for model in models))
        self.model.setCurrentIndex(-1)
        self.model.setEditText(chosen)
        self._listed = {model.id: model for model in models}
        if not models:
            self.status.show_message(self.tr("The server listed no models; type one."), "warning")
            return
        self.status.show_message(
            self.tr("Models found: {count}.").format(count=len(models)), "success"
        )
        if len(models) == 1 and not chosen:
            self.model.setCurrentIndex(0)
        elif not chosen and self.isVisible():
            self.model.showPopup()

    def _show_error(self, error: Exception) -> None:
        if not isinstance(error, Stopped):
            self._context.report(error, self.status)
