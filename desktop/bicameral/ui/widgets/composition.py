"""Keeps Enter from leaving out the syllable that an input method is still composing."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QInputMethodEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit, QWidget

KEY_EVENTS = (QEvent.Type.KeyPress, QEvent.Type.ShortcutOverride)
ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class Composition(QObject):
    """The unfinished text of one field, which is drawn in it but is not yet part of its text.

    Input methods commit it before Enter, after Enter, or never. Here it is always before, and once.
    """

    changed = Signal()

    def __init__(self, field: QWidget) -> None:
        super().__init__(field)
        self.text = ""
        self._committed_early = ""
        self._placeholder = ""
        field.installEventFilter(self)

    def commit(self) -> None:
        """Put it into the field's text."""
        if self.text:
            QApplication.inputMethod().commit()
        field = self.parent()
        if field and (syllable := self.text):  # this input method commits late, or not at all
            commit = QInputMethodEvent()
            commit.setCommitString(syllable)
            QApplication.sendEvent(field, commit)
            self._committed_early = syllable
            QApplication.inputMethod().reset()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QInputMethodEvent):
            return self._follow(event.commitString(), event.preeditString())
        if event.type() in KEY_EVENTS and isinstance(event, QKeyEvent) and event.key() in ENTER:
            self.commit()
        return False

    def _follow(self, committed: str, unfinished: str) -> bool:
        """Whether the event only repeats what `commit` has put in already."""
        if committed or unfinished:
            early, self._committed_early = self._committed_early, ""
            if committed == early and not unfinished:
                return True
        if unfinished != self.text:
            self.text = unfinished
            self._make_room()
            self.changed.emit()
        return False

    def _make_room(self) -> None:
        """Qt would draw a text box's placeholder under the first syllable."""
        field = self.parent()
        if isinstance(field, QPlainTextEdit):
            self._placeholder = field.placeholderText() or self._placeholder
            field.setPlaceholderText("" if self.text else self._placeholder)


def watch_composition(field: QWidget | None) -> None:
    """Call with each widget that gets the focus."""
    if isinstance(field, QLineEdit | QPlainTextEdit) and not field.findChild(Composition):
        Composition(field)
