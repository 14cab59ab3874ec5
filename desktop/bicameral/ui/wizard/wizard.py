"""First run: the hemispheres, the key, the recovery code, the models and a provider."""

from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from bicameral.ui import preferences, theme
from bicameral.ui.context import WindowContext
from bicameral.ui.tasks import Runner
from bicameral.ui.widgets.buttons import Button
from bicameral.ui.widgets.labels import Logo, PlainLabel
from bicameral.ui.widgets.layouts import STRETCH, boxed, column, divider, row, scrolling
from bicameral.ui.wizard.key_step import KeyStep
from bicameral.ui.wizard.steps import HemispheresStep, ModelsStep, ProviderStep, RecoveryStep, Step

WIDTH = 700


class Wizard(QWidget):
    """Given a context, the profile exists already and the key is not asked for."""

    profile_created = Signal(object)
    finished = Signal()
    restore_requested = Signal()

    def __init__(self, folder: Path, runner: Runner, context: WindowContext | None) -> None:
        super().__init__()
        self._folder, self._runner, self._context = folder, runner, context
        self._kinds: list[type[Step]] = [HemispheresStep, RecoveryStep, ModelsStep, ProviderStep]
        if context is None:
            self._kinds.insert(1, KeyStep)
        self._steps: dict[type[Step], Step] = {}
        self._position = 0
        self._counter = PlainLabel(role="caption")
        self._pages = column()
        self.back_button = Button(self.tr("Back"), lambda: self._move(-1))
        self.next_button = Button("", self._forward, kind="primary")
        self.next_button.setAutoDefault(True)
        self.restore_button = Button(
            self.tr("Restore a backup…"), self.restore_requested.emit, kind="quiet"
        )
        header = row(Logo(28), PlainLabel("Bicameral", "strong"), STRETCH, self._counter)
        footer = row(self.back_button, self.restore_button, STRETCH, self.next_button)
        self._pages.setContentsMargins(0, 0, theme.TIGHT, 0)
        pages = scrolling(boxed(self._pages))
        sheet = boxed(
            column(header, pages, divider(), footer, spacing=theme.SECTION, margin=theme.SECTION)
        )
        sheet.setMaximumWidth(theme.scaled(WIDTH))
        layout = row(STRETCH, sheet, STRETCH)
        layout.setStretchFactor(sheet, 100)
        self.setLayout(layout)
        self._move(0)

    @property
    def step(self) -> Step:
        return self._steps[self._kinds[self._position]]

    def resume(self, context: WindowContext) -> None:
        """Go on from the key, which cannot be chosen a second time."""
        self._context = context
        self._move(1)
        self._steps.pop(KeyStep).deleteLater()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and isinstance(self.step, KeyStep):
            self.next_button.click()
        else:
            super().keyPressEvent(event)

    def _build(self, kind: type[Step]) -> Step:
        if kind is HemispheresStep:
            return HemispheresStep()
        if kind is KeyStep:
            key_step = KeyStep(self._folder, self._runner)
            key_step.profile_created.connect(self.profile_created)
            return key_step
        assert self._context and issubclass(kind, RecoveryStep | ModelsStep | ProviderStep)
        return kind(self._context)

    def _move(self, direction: int) -> None:
        position = self._position + direction
        if self._kinds[position] is KeyStep and self._context:
            position += direction
        kind = self._kinds[position]
        if kind not in self._steps:
            self._steps[kind] = self._build(kind)
            self._steps[kind].changed.connect(self._update_buttons)
            self._pages.addWidget(self._steps[kind])
        self._position = position
        for step in self._steps.values():
            step.setVisible(step is self.step)
        counter = self.tr("Step {number} of {count}")
        self._counter.setText(counter.format(number=position + 1, count=len(self._kinds)))
        self._update_buttons()
        self.next_button.setFocus()

    def _update_buttons(self) -> None:
        self.back_button.setVisible(self._position > 0)
        self.restore_button.setVisible(self._position == 0)
        self.back_button.setEnabled(self.step.isEnabled())
        self.next_button.setText(self.step.forward_text())
        self.next_button.setEnabled(self.step.can_leave())
        theme.style(self.next_button, kind="primary" if self.step.is_done() else "normal")

    def _forward(self) -> None:
        step = self.step
        step.leave(lambda: self._go_on_from(step))

    def _go_on_from(self, step: Step) -> None:
        if step is not self.step:
            return  # A second click, made while the first was being carried out.
        if self._position < len(self._kinds) - 1:
            self._move(1)
        else:
            assert self._context
            self._context.save_setting(preferences.WELCOMED, True)
            self.finished.emit()
