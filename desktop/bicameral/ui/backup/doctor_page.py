"""The Doctor page of Settings."""

from itertools import groupby

from PySide6.QtWidgets import QLayout, QWidget

from bicameral.doctor.examination import examine
from bicameral.doctor.findings import AREA_NAMES, Finding, Status
from bicameral.ui import theme
from bicameral.ui.context import WindowContext
from bicameral.ui.translate import say
from bicameral.ui.widgets.banner import TONE_ICONS, Banner
from bicameral.ui.widgets.buttons import Button
from bicameral.ui.widgets.labels import IconLabel, PlainLabel
from bicameral.ui.widgets.layouts import STRETCH, Card, clear, column, row
from bicameral.ui.widgets.progress_row import ProgressRow

TONES = {Status.OK: "success", Status.WARNING: "warning", Status.PROBLEM: "danger"}


class DoctorPage(QWidget):
    def __init__(self, context: WindowContext) -> None:
        super().__init__()
        self._context = context
        self.findings: list[Finding] = []
        about = self.tr(
            "Checks your keys, files, indexes, models, ledger and backups. Rebuilding the indexes "
            "changes no memory; try it if a search misses something that is there."
        )
        self.check_button = Button(
            self.tr("Check now"), lambda: self._run(repair=False), kind="primary"
        )
        self.repair_button = Button(self.tr("Rebuild indexes"), lambda: self._run(repair=True))
        self.progress = ProgressRow()
        self.verdict = Banner()
        self._cards = column(spacing=theme.PAD)
        self.setLayout(
            column(
                PlainLabel(about, wrap=True),
                row(self.check_button, self.repair_button, STRETCH),
                self.progress,
                self.verdict,
                self._cards,
                spacing=theme.MARGIN,
            )
        )

    def _run(self, *, repair: bool) -> None:
        profile = self._context.profile
        clear(self._cards)
        self.verdict.show_message("")
        self._set_busy(True)
        task = self._context.write(
            self,
            lambda: examine(profile, repair=repair),
            self._show,
            on_step=self.progress.show_progress,
            on_end=lambda: self._set_busy(False),
        )
        self.progress.start(self.tr("Checking…"), task)

    def _set_busy(self, busy: bool) -> None:
        self.check_button.setEnabled(not busy)
        self.repair_button.setEnabled(not busy)
        if not busy:
            self.progress.finish()

    def _show(self, findings: list[Finding]) -> None:
        self.findings = findings
        statuses = {finding.status for finding in findings}
        if Status.PROBLEM in statuses:
            self.verdict.show_message(self.tr("Something is wrong; see below."), "danger")
        elif Status.WARNING in statuses:
            text = self.tr("Nothing is broken, but something below deserves a look.")
            self.verdict.show_message(text, "warning")
        else:
            self.verdict.show_message(self.tr("Everything is in order."), "success")
        areas = [list(found) for _, found in groupby(findings, lambda finding: finding.area)]
        for found in sorted(areas, key=_severity, reverse=True):
            card = Card(PlainLabel(say(AREA_NAMES[found[0].area]()), "strong"))
            for finding in found:
                card.body.addLayout(self._line(finding))
            self._cards.addWidget(card)

    def _line(self, finding: Finding) -> QLayout:
        names = {
            Status.OK: self.tr("In order"),
            Status.WARNING: self.tr("Warning"),
            Status.PROBLEM: self.tr("Problem"),
        }
        tone = TONES[finding.status]
        icon = IconLabel(TONE_ICONS[tone], tone)
        icon.setAccessibleName(names[finding.status])
        text = PlainLabel(say(finding.message), wrap=True, selectable=True)
        line = row(icon, text)
        line.setStretchFactor(text, 1)
        return line


def _severity(findings: list[Finding]) -> int:
    return max(list(Status).index(finding.status) for finding in findings)
