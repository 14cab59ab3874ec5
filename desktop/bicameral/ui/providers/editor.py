"""The user's providers, for the wizard and for Settings."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QButtonGroup, QRadioButton, QWidget

from bicameral.egress.settings import LOCAL_ONLY
from bicameral.models.providers.config import Protocol, Provider, Quirk
from bicameral.models.providers.switched_off import switched_off
from bicameral.ui import theme
from bicameral.ui.context import WindowContext
from bicameral.ui.providers.form import ProviderForm
from bicameral.ui.translate import say
from bicameral.ui.widgets.banner import Banner
from bicameral.ui.widgets.buttons import Button, IconButton
from bicameral.ui.widgets.dialogs import confirm
from bicameral.ui.widgets.labels import ElidedLabel, PlainLabel
from bicameral.ui.widgets.layouts import STRETCH, Card, clear, column, row

Listing = tuple[list[Provider], Provider | None, bool]  # all, the default, and "local only"


class ProviderEditor(QWidget):
    def __init__(self, context: WindowContext) -> None:
        super().__init__()
        self._context = context
        self._providers = context.profile.providers
        self._listing: Listing | None = None
        self.choices: dict[str, QRadioButton] = {}  # by name; "" is the local model
        self.switched_off: dict[str, Banner] = {}
        self._group = QButtonGroup(self)
        self._rows = column()
        self.local_only = Banner(tone="warning")
        self.add_button = Button(self.tr("Add a provider"), partial(self.edit, None), icon="plus")
        self._list_card = Card(
            PlainLabel(self.tr("Who answers safe messages"), "strong"),
            self._rows,
            row(self.add_button, STRETCH),
        )
        self.form = ProviderForm(context)
        self._form_card = Card(self.form)
        self._list_card.hide()
        self._form_card.hide()
        self.setLayout(
            column(self.local_only, self._list_card, self._form_card, STRETCH, spacing=theme.PAD)
        )
        self.form.saved.connect(self._close_form)
        self.form.cancelled.connect(self._close_form)
        context.settings_changed.connect(self._refresh)
        self._refresh()

    @property
    def unsaved(self) -> bool:
        """Whether leaving now would lose a provider that was typed but not saved."""
        return not self._form_card.isHidden() and self.form.unsaved

    def edit(self, provider: Provider | None) -> None:
        saved = self._listing[0] if self._listing else []
        self.form.start(provider, {other.name for other in saved})
        self.form.cancel_button.setVisible(bool(saved))
        self._list_card.hide()
        self._form_card.show()
        if saved:
            (self.form.url if provider else self.form.service).setFocus()

    def remove(self, provider: Provider) -> None:
        if confirm(
            self,
            self.tr("Remove {name}?").format(name=provider.name),
            self.tr("Its key is deleted. What was sent to it stays listed in Audit."),
            self.tr("Remove"),
            danger=True,
        ):
            self._change(lambda: self._providers.remove(provider.name))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._refresh()  # a chat may have switched something off since

    def _close_form(self) -> None:
        self.form.key.clear()
        self._form_card.hide()
        self._list_card.show()
        self.add_button.setFocus()

    def _change(self, work: Callable[[], object]) -> None:
        self._context.runner.run(
            self, work, on_end=self._context.notify_settings_changed, queue="settings"
        )

    def _refresh(self) -> None:
        self._context.runner.run(self, self._read, self._show, latest="providers")

    def _read(self) -> Listing:
        local_only = self._context.profile.settings.get(LOCAL_ONLY)
        return self._providers.all(), self._providers.default(), local_only

    def _show(self, listing: Listing) -> None:
        providers, default, local_only = listing
        if self._listing is None or self._listing[0] != providers:
            self._rebuild_rows(providers)
        self._listing = listing
        self.choices[default.name if default else ""].setChecked(True)
        notice = self.tr("“Local only” is on, so no provider is contacted.")
        self.local_only.show_message(notice if local_only else "")
        if self._form_card.isHidden():
            if providers:
                self._list_card.show()
            else:
                self.edit(None)

    def _rebuild_rows(self, providers: list[Provider]) -> None:
        clear(self._rows)
        self.choices, self.switched_off = {}, {}
        for provider in providers:
            about = ElidedLabel(f"{provider.model} · {provider.url}", "caption")
            edit = self.tr("Edit {name}").format(name=provider.name)
            remove = self.tr("Remove {name}").format(name=provider.name)
            line = row(
                self._choice(provider.name, provider.name),
                about,
                IconButton("pencil-outline", edit, partial(self.edit, provider)),
                IconButton("delete-outline", remove, partial(self.remove, provider)),
            )
            line.setStretchFactor(about, 1)
            self._rows.addLayout(line)
            if lines := switched_off(provider):
                self._rows.addWidget(self._switched_off_banner(provider, list(map(say, lines))))
        self._rows.addWidget(self._choice("", self.tr("The local model (nothing leaves)")))
        self._rows.addSpacing(theme.TIGHT)

    def _switched_off_banner(self, provider: Provider, lines: list[str]) -> Banner:
        def use_responses() -> None:
            self._providers.save(replace(provider, protocol=Protocol.RESPONSES))
            try_again()

        try_again = partial(self._providers.try_again, provider.name)
        banner = self.switched_off[provider.name] = Banner(tone="warning")
        if any(Quirk.TOOLS_NEED_RESPONSES in info.quirks for info in provider.models):
            banner.add_action(self.tr("Use Responses"), lambda: self._change(use_responses))
        banner.add_action(self.tr("Try again"), lambda: self._change(try_again))
        banner.show_message("\n".join(lines))
        return banner

    def _choice(self, name: str, text: str) -> QRadioButton:
        choice = self.choices[name] = QRadioButton(text.replace("&", "&&"))
        choice.clicked.connect(lambda: self._change(lambda: self._providers.set_default(name)))
        self._group.addButton(choice)
        return choice
