"""Turns declared settings into rows: a label, a line of help and an editor."""

from collections.abc import Sequence
from types import ModuleType
from typing import Any

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QSpinBox, QWidget

from bicameral.base.errors import UserError
from bicameral.base.settings import Setting
from bicameral.ui import theme
from bicameral.ui.context import WindowContext
from bicameral.ui.translate import say
from bicameral.ui.widgets.labels import PlainLabel
from bicameral.ui.widgets.layouts import Card, column, divider, row

ANY_COUNT = (0, 2**31 - 1)


def declared_in(*modules: ModuleType) -> list[Setting[Any]]:
    """The settings of these modules that are meant to be seen, in the order they are written."""
    values = (value for module in modules for value in vars(module).values())
    return [value for value in values if isinstance(value, Setting) and value.label]


class ExplainedRow(QWidget):
    def __init__(self, label: str, explanation: str, control: QWidget) -> None:
        super().__init__()
        self.label = PlainLabel(label, wrap=True)
        self.explanation = PlainLabel(explanation, "caption", wrap=True)
        words = column(self.label, self.explanation, spacing=2)
        layout = row(words, control, spacing=theme.MARGIN)
        layout.setStretchFactor(words, 1)
        self.setLayout(layout)


class SettingRow(ExplainedRow):
    """Saves as soon as it is edited, and always goes back to showing what is in the file."""

    def __init__(self, context: WindowContext, setting: Setting[Any]) -> None:
        assert setting.label
        label, explanation = say(setting.label()), say(setting.help()) if setting.help else ""
        editor = _editor_for(setting)
        super().__init__(label, explanation, editor)
        self._context, self.setting, self.editor = context, setting, editor
        editor.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        editor.installEventFilter(self)
        editor.setAccessibleName(label)
        editor.setAccessibleDescription(explanation)
        if isinstance(editor, QComboBox):
            editor.currentIndexChanged.connect(lambda: self._save(editor.currentData()))
        elif isinstance(editor, QCheckBox):
            editor.toggled.connect(self._save)
        elif isinstance(editor, QSpinBox):
            editor.valueChanged.connect(self._save)
        else:
            editor.editingFinished.connect(lambda: self._save(editor.text()))
        context.settings_changed.connect(self._load)
        self._load()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Scrolling the page must not change whichever setting passes under the pointer."""
        if event.type() != QEvent.Type.Wheel:
            return False
        event.ignore()
        return True

    def _save(self, value: object) -> None:
        self._context.save_setting(self.setting, value)

    def _load(self) -> None:
        try:
            value = self._context.profile.settings.get(self.setting)
        except UserError as error:
            self.explanation.setText(say(error.message))
            theme.style(self.explanation, tone="danger")
            return
        self.explanation.setText(self.editor.accessibleDescription())
        theme.style(self.explanation, tone="")
        with QSignalBlocker(self.editor):
            if isinstance(self.editor, QComboBox):
                self.editor.setCurrentIndex(self.editor.findData(value))
            elif isinstance(self.editor, QCheckBox):
                self.editor.setChecked(value)
            elif isinstance(self.editor, QSpinBox):
                self.editor.setValue(value)
            else:
                self.editor.setText(value)


def _editor_for(setting: Setting[Any]) -> QComboBox | QCheckBox | QSpinBox | QLineEdit:
    if setting.choices:
        choices = QComboBox()
        for value, name in setting.choices:
            choices.addItem(say(name()), value)
        return choices
    if isinstance(setting.default, bool):
        return QCheckBox()
    if isinstance(setting.default, int):
        number = QSpinBox()
        number.setKeyboardTracking(False)
        number.setRange(*(setting.bounds or ANY_COUNT))
        number.setGroupSeparatorShown(True)
        number.setMinimumWidth(theme.scaled(124))
        return number
    return QLineEdit()


def rows_card(rows: Sequence[QWidget]) -> Card:
    card = Card()
    card.body.setSpacing(theme.PAD)
    for number, item in enumerate(rows):
        if number:
            card.body.addWidget(divider())
        card.body.addWidget(item)
    return card


def settings_card(context: WindowContext, settings: Sequence[Setting[Any]]) -> Card:
    return rows_card([SettingRow(context, setting) for setting in settings])
