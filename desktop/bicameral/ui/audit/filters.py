"""The filters above the timeline, and the search field, which the pane places above its tabs."""

from collections.abc import Sequence
from datetime import date

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from bicameral.privacy.audit.auditor import LONGEST_PHRASE
from bicameral.privacy.audit.disclosures import Disclosure
from bicameral.ui.audit import wording
from bicameral.ui.audit.chart import Bars, day_name
from bicameral.ui.audit.listing import AuditQuestion
from bicameral.ui.translate import say
from bicameral.ui.widgets.buttons import Button
from bicameral.ui.widgets.choice import Choice
from bicameral.ui.widgets.layouts import STRETCH, row
from bicameral.ui.widgets.search_field import SearchField

SUBJECT_WIDTH = 200


class AuditFilters(QWidget):
    changed = Signal()

    def __init__(self, bars: Bars) -> None:
        super().__init__()
        self._bars = bars
        self._subject: str | Disclosure = ""
        self.search = SearchField(self.tr("Has this ever left? Type a word or a phrase"))
        self.search.setMaxLength(LONGEST_PHRASE)
        self.subject_button = Button("", lambda: self.ask_about(""), icon="close")
        self.day_button = Button("", lambda: bars.choose(None), icon="close")
        kinds = [(say(name()), kind) for kind, name in wording.KIND_NAMES.items()]
        self.kind = Choice(self.tr("Kind of request"), kinds)
        self.place = Choice(self.tr("Destination"), letters=16)
        self.offer_places(())
        self.setLayout(row(self.kind, self.place, self.day_button, self.subject_button, STRETCH))
        self.subject_button.hide()
        self.day_button.hide()
        self.search.textEdited.connect(self._drop_subject)
        self.search.searched.connect(self.changed)
        self.kind.currentIndexChanged.connect(self.changed)
        self.place.activated.connect(self.changed)
        bars.day_chosen.connect(self._follow_day)

    def question(self, curtain: bool) -> AuditQuestion:
        return AuditQuestion(
            phrase=self.search.text().strip(),
            subject=self._subject,
            kind=self.kind.value(),
            place=self.place.value(),
            day=self._bars.chosen,
            curtain=curtain,
        )

    def reset(self) -> None:
        self.search.clear()
        self.kind.setCurrentIndex(0)
        self.place.setCurrentIndex(0)
        self._bars.choose(None)
        self.ask_about("")

    def ask_about(self, subject: str | Disclosure) -> None:
        self._subject = subject
        self.name_subject("")
        self.changed.emit()

    def name_subject(self, text: str) -> None:
        line = " ".join(text[:200].split()) or self.tr("This memory")
        shown = self.fontMetrics().elidedText(line, Qt.TextElideMode.ElideRight, SUBJECT_WIDTH)
        self.subject_button.setText(shown.replace("&", "&&"))
        self.subject_button.setVisible(bool(self._subject))

    def offer_places(self, places: Sequence[str]) -> None:
        offered = sorted({*places, self.place.value()} - {None})
        named = [(wording.place_name(place), place) for place in offered]
        self.place.set_options([(self.tr("Every destination"), None), *named])

    def _drop_subject(self) -> None:
        if self._subject:
            self.ask_about("")

    def _follow_day(self, day: str) -> None:
        self.day_button.setText(day_name(date.fromisoformat(day)) if day else "")
        self.day_button.setVisible(bool(day))
        self.changed.emit()
