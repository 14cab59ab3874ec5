"""A drop-down of named values."""

from collections.abc import Iterable
from typing import Any

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QComboBox

WIDEST_POPUP = 420
WIDEST_TEXT = 220
FRAME_AND_ARROW = 42


class Choice(QComboBox):
    """Values stay in Python, because Qt would turn tuples into lists and enums into strings."""

    chosen = Signal(object)  # only when the user picks one

    def __init__(
        self, name: str, options: Iterable[tuple[str, Any]] = (), *, letters: int = 0
    ) -> None:
        """With `letters` it may be that narrow; otherwise it fits its longest option."""
        super().__init__()
        self.setAccessibleName(name)
        self.options: list[tuple[str, Any]] = []
        policy = QComboBox.SizeAdjustPolicy
        self.setSizeAdjustPolicy(
            policy.AdjustToMinimumContentsLengthWithIcon if letters else policy.AdjustToContents
        )
        self.setMinimumContentsLength(letters)
        self.setMaxVisibleItems(20)
        self.set_options(options)
        self.currentIndexChanged.connect(self.updateGeometry)
        self.activated.connect(lambda _: self.chosen.emit(self.value()))

    def sizeHint(self) -> QSize:
        """Also fits the chosen text, since Qt counts `letters` in narrow Latin ones."""
        text = min(self.fontMetrics().horizontalAdvance(self.currentText()), WIDEST_TEXT)
        return super().sizeHint().expandedTo(QSize(text + FRAME_AND_ARROW, 0))

    def set_options(self, options: Iterable[tuple[str, Any]]) -> None:
        """Keeps the current value if it is still offered."""
        options, value = list(options), self.value()
        if options != self.options:
            self.options = options
            self.clear()
            self.addItems([text for text, _ in options])
            self.set_value(value)

    def value(self) -> Any:
        index = self.currentIndex()
        return self.options[index][1] if 0 <= index < len(self.options) else None

    def set_value(self, value: Any) -> None:
        values = [offered for _, offered in self.options]
        self.setCurrentIndex(values.index(value) if value in values else 0)

    def showPopup(self) -> None:
        self.view().setMinimumWidth(min(WIDEST_POPUP, self.view().sizeHintForColumn(0) + 24))
        super().showPopup()

    def wheelEvent(self, event: QWheelEvent) -> None:
        # Scrolling past it must not relabel a memory.
        event.ignore()
