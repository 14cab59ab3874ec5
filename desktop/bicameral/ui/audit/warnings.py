"""The list of things that are spicy now but left earlier."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from bicameral.base.hemisphere import Hemisphere
from bicameral.privacy.audit.departures import Departures
from bicameral.privacy.audit.wall_check import WallFinding
from bicameral.ui import theme
from bicameral.ui.translate import say
from bicameral.ui.widgets.buttons import Button
from bicameral.ui.widgets.dialogs import Dialog
from bicameral.ui.widgets.labels import PlainLabel
from bicameral.ui.widgets.layouts import STRETCH, column, row
from bicameral.ui.widgets.two_line import Entry, EntryList


class WarningsDialog(Dialog):
    requests_wanted = Signal(object)  # a WallFinding
    memory_wanted = Signal(str)

    def __init__(
        self, parent: QWidget, findings: Sequence[WallFinding], names: Mapping[int, str]
    ) -> None:
        super().__init__(parent)
        self._names = names
        self.setWindowTitle(self.tr("Spicy now, but left earlier"))
        explanation = self.tr(
            "These are private now, and their words are in requests that have already left. "
            "Erasing one blanks it in the ledger, but cannot reach what a provider has."
        )
        self.list = EntryList(self.windowTitle())
        self.requests_button = Button(self.tr("Show its requests"), self._requests, kind="primary")
        self.memory_button = Button(self.tr("Open memory"), self._memory)
        close = Button(self.tr("Close"), self.reject)
        self.setLayout(
            column(
                PlainLabel(self.windowTitle(), "heading"),
                PlainLabel(explanation, "muted", wrap=True),
                self.list,
                row(self.memory_button, STRETCH, close, self.requests_button),
                spacing=theme.PAD,
                margin=theme.SECTION,
            )
        )
        self.list.current_changed.connect(self._follow_choice)
        self.list.activated.connect(self._requests)
        self.list.set_entries([self._row(finding) for finding in findings])
        self.list.select(findings[0].id)
        self.size_for_text(720, 480)

    def _row(self, finding: WallFinding) -> Entry:
        kinds = {
            "memory": self.tr("Memory"),
            "turn": self.tr("Message"),
            "task": self.tr("Task"),
            "word": self.tr("Always-private word"),
        }
        numbers = {entry.number for entry in finding.entries}
        verdict = say(Departures.among(finding.entries, numbers, self._names).verdict)
        return Entry(
            finding.id, finding.text, verdict, Hemisphere.SPICY, kinds[finding.kind], value=finding
        )

    def _follow_choice(self, chosen: Entry | None) -> None:
        self.requests_button.setEnabled(chosen is not None)
        self.memory_button.setEnabled(chosen is not None and chosen.value.kind == "memory")

    def _requests(self) -> None:
        if chosen := self.list.current_entry():
            self.requests_wanted.emit(chosen.value)
            self.accept()

    def _memory(self) -> None:
        if chosen := self.list.current_entry():
            self.memory_wanted.emit(chosen.key)
            self.accept()
