"""The pages of the first-run wizard."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QWidget

from bicameral.base.hemisphere import Hemisphere
from bicameral.ui import theme
from bicameral.ui.context import WindowContext
from bicameral.ui.models.downloads import Downloads
from bicameral.ui.models.manager import ModelManager
from bicameral.ui.startup.recovery import RecoveryCode, recovery_explanation
from bicameral.ui.widgets.badge import HEMISPHERE_ICONS, hemisphere_name
from bicameral.ui.widgets.labels import IconLabel, PlainLabel
from bicameral.ui.widgets.layouts import STRETCH, Card, column, row


class Step(QWidget):
    changed = Signal()  # what the forward button should say or allow

    def fill(self, title: str, lead: str, *content: QWidget) -> None:
        heading = column(PlainLabel(title, "title"), PlainLabel(lead, "muted", wrap=True))
        self.setLayout(column(heading, *content, STRETCH, spacing=theme.MARGIN))

    def is_done(self) -> bool:
        """False when going on would be skipping the step."""
        return True

    def forward_text(self) -> str:
        return self.tr("Continue") if self.is_done() else self.tr("Skip for now")

    def can_leave(self) -> bool:
        return True

    def leave(self, go_on: Callable[[], None]) -> None:
        go_on()


def _feature(icon: str, text: str) -> QHBoxLayout:
    return row(IconLabel(icon, "accent", 24), PlainLabel(text, wrap=True), spacing=theme.PAD)


class HemispheresStep(Step):
    def __init__(self) -> None:
        super().__init__()
        safe = self._card(
            Hemisphere.SAFE,
            self.tr(
                "Everyday things: plans, work, tastes, the people you know. If you add a cloud "
                "model it may be shown these, and Audit lists every byte that was sent."
            ),
        )
        spicy = self._card(
            Hemisphere.SPICY,
            self.tr(
                "Health, money, secrets, and anything you mark private. These never leave this "
                "computer: only the model that runs here reads them."
            ),
        )
        halves = QWidget()
        halves.setLayout(row(safe, spicy, spacing=theme.PAD))
        caveat = self.tr(
            "Sorting is automatic, and can be wrong. You see where a message will go before you "
            "send it, and can always make it private. When in doubt, it stays here."
        )
        self.fill(
            self.tr("Welcome to Bicameral"),
            self.tr("An assistant that remembers you. Its memory has two halves."),
            halves,
            PlainLabel(caveat, wrap=True),
            Card(
                _feature("brain", self.tr("Read, correct or erase anything that it remembers.")),
                _feature(
                    "weather-night",
                    self.tr("It tidies up while you are away, and shows you every change."),
                ),
                _feature(
                    "text-box-search-outline",
                    self.tr("Ask of any word whether it has ever left this computer."),
                ),
            ),
        )

    def _card(self, hemisphere: Hemisphere, text: str) -> Card:
        return Card(
            IconLabel(HEMISPHERE_ICONS[hemisphere], hemisphere, 32),
            PlainLabel(hemisphere_name(hemisphere), "heading", tone=hemisphere),
            PlainLabel(text, wrap=True),
            STRETCH,
            fill=hemisphere,
        )


class RecoveryStep(Step):
    def __init__(self, context: WindowContext) -> None:
        super().__init__()
        self.panel = RecoveryCode(context)
        self.panel.saved.toggled.connect(self.changed)
        self.fill(self.tr("Save your recovery code"), recovery_explanation(), self.panel)

    def is_done(self) -> bool:
        return self.panel.saved.isChecked()

    def leave(self, go_on: Callable[[], None]) -> None:
        self.panel.confirm_if_saved(go_on)


class ModelsStep(Step):
    def __init__(self, context: WindowContext) -> None:
        super().__init__()
        self._library, self._downloads = context.profile.library, Downloads.of(context)
        self._downloads.changed.connect(self.changed)
        self.fill(
            self.tr("Models for this computer"),
            self.tr(
                "You need the embedder even with a cloud model; the chat model answers in private. "
                "Downloads carry on if you continue, and messages wait for them."
            ),
            ModelManager(context),
        )

    def is_done(self) -> bool:
        return bool(self._downloads.running) or self._library.chat_ready


class ProviderStep(Step):
    def __init__(self, context: WindowContext) -> None:
        from bicameral.ui.providers.editor import ProviderEditor

        super().__init__()
        self.editor = ProviderEditor(context)
        self.fill(
            self.tr("A cloud model, if you want one"),
            self.tr(
                "It answers safe messages only. You can skip this: the local model then answers "
                "everything, and you can add a provider in Settings at any time."
            ),
            self.editor,
        )

    def leave(self, go_on: Callable[[], None]) -> None:
        """A provider that was typed is saved first; if that fails, the form says why."""
        if self.editor.unsaved:
            self.editor.form.save(then=go_on)
        else:
            go_on()

    def forward_text(self) -> str:
        return self.tr("Start using Bicameral")
