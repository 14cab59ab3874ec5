"""The Audit pane: what each destination knows, every request, and the checks on that record."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QFileDialog, QMenu, QTabWidget

from bicameral.egress.entries import Verification
from bicameral.privacy.audit.disclosures import Disclosure
from bicameral.privacy.audit.report import write_report
from bicameral.privacy.audit.report_page import ReportWording
from bicameral.privacy.audit.wall_check import WallCheck, WallFinding
from bicameral.ui import theme
from bicameral.ui.audit import wording
from bicameral.ui.audit.chart import Chart
from bicameral.ui.audit.detail import RequestDetail
from bicameral.ui.audit.filters import AuditFilters
from bicameral.ui.audit.known_tab import KnownTab
from bicameral.ui.audit.listing import AuditListing, answer
from bicameral.ui.audit.request_list import RequestList
from bicameral.ui.audit.warnings import WarningsDialog
from bicameral.ui.context import WindowContext
from bicameral.ui.privacy.dialogs import ask_what_to_erase
from bicameral.ui.translate import say
from bicameral.ui.widgets.banner import Banner
from bicameral.ui.widgets.buttons import Button
from bicameral.ui.widgets.empty_state import EmptyState
from bicameral.ui.widgets.labels import PlainLabel
from bicameral.ui.widgets.layouts import STRETCH, boxed, column, row
from bicameral.ui.widgets.pane import Pane
from bicameral.ui.widgets.progress_row import ProgressRow
from bicameral.ui.widgets.scaffold import ListDetail
from bicameral.ui.widgets.steady_reader import SteadyReader

MOST_PROBLEMS = 4


class AuditPane(Pane):
    def __init__(self, context: WindowContext) -> None:
        super().__init__(context)
        self._auditor = context.profile.auditor
        self._findings: tuple[WallFinding, ...] = ()
        self._marked = ""
        self._names: Mapping[int, str] = {}
        self._listing = SteadyReader(self, self._show_listing)
        self._warnings = SteadyReader(self, self._show_warning)
        self.chart = Chart(context.profile.clock.now().date())
        self.filters = AuditFilters(self.chart.bars)
        self.requests = RequestList(context)
        self.detail = RequestDetail(context)
        self.empty = EmptyState(
            "shield-check-outline",
            self.tr("Nothing has left this computer"),
            self.tr("Every request is recorded here, word for word, before it is sent."),
        )
        self.verdict = Banner()
        self.warning = Banner(tone="spicy")
        self.warning_button = self.warning.add_action(self.tr("Show the list"), self.show_warnings)
        self.result = Banner(closable=True)
        self.progress = ProgressRow()
        self.verify_button = Button(self.tr("Verify"), self.verify, icon="link-variant")
        self.wall_button = Button(self.tr("Check the wall"), self.check_wall, icon="wall")
        self.report_button = Button(
            self.tr("Report"), self._offer_reports, icon="file-export-outline"
        )
        self.erase_button = Button(self.tr("Erase a word…"), self.erase_words, icon="eraser")
        self.known = KnownTab(context)
        self.tabs = QTabWidget()
        timeline = boxed(column(self.chart, self.requests, spacing=theme.PAD))
        self.scaffold = ListDetail("", timeline, self.detail, self.empty)
        self._lay_out()
        self.filters.changed.connect(self.invalidate)
        self.requests.current_changed.connect(self._show_current)
        self.known.detail.requests_wanted.connect(self._show_requests_of)
        context.add_command(
            "tools", self.tr("Erase a word or a name…"), self.erase_words, icon="eraser"
        )
        for text, action, icon in (
            (self.tr("Verify the ledger"), self.verify, "link-variant"),
            (self.tr("Check the wall"), self.check_wall, "wall"),
            (self.tr("Save an audit report…"), self._ask_report, "file-export-outline"),
        ):
            context.add_command("tools", text, partial(self._come_forward, action), icon=icon)

    def refresh(self) -> None:
        question = self.filters.question(self.context.curtain)
        self._listing.read(question, partial(answer, self._auditor, question))

    def conceal(self) -> None:
        self._findings, self._marked = (), ""
        self.filters.reset()
        self.known.conceal()
        self.requests.set_entries(())
        self.requests.mark_spicy(frozenset())
        for banner in (self.verdict, self.warning, self.result):
            banner.show_message("")

    def reveal(self, kind: str, target: str) -> None:
        """Answer "has this ever left?" for a "phrase", or for a "memory" by its id."""
        self.filters.reset()
        if kind == "phrase":
            self.filters.search.setText(target)
        else:
            self.filters.ask_about(target)
        self.tabs.setCurrentWidget(self.known if kind == "phrase" else self.scaffold)

    def erase_words(self) -> None:
        ask_what_to_erase(self.context, self, self.filters.search.text().strip())

    def verify(self) -> None:
        self._run(
            self.tr("Verifying…"), self.context.profile.ledger.verify, self._show_verification
        )

    def check_wall(self) -> None:
        self._run(self.tr("Checking the wall…"), self._auditor.check_wall, self._show_wall_check)

    def save_report(self, path: Path, *, summary: bool = False) -> None:
        """Of the requests that the filters leave in the list."""
        entries = self.requests.entries[::-1]
        language = QLocale().name().partition("_")[0]
        words = ReportWording(say, wording.category_name, language, wording.day_of)
        saved = self.tr("Saved {path}. It is not encrypted. Requests in it: {count}.")
        self._run(
            self.tr("Writing the report…"),
            partial(write_report, self._auditor, path, entries, summary=summary, wording=words),
            lambda count: self.result.show_message(saved.format(path=path, count=count), "success"),
        )

    def show_warnings(self) -> None:
        dialog = WarningsDialog(self, self._findings, self._names)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.requests_wanted.connect(lambda finding: self.reveal("memory", finding.id))
        dialog.memory_wanted.connect(self.context.show_memory)
        dialog.open()

    def _lay_out(self) -> None:
        self.verify_button.setToolTip(self.tr("Check that nobody has altered this record"))
        self.wall_button.setToolTip(self.tr("Search all that has left for anything spicy"))
        self.report_button.setToolTip(self.tr("Save the listed requests"))
        self.scaffold.filters.addWidget(self.filters)
        hint = self.tr("No request matches. Try other words, or clear the filters.")
        self.scaffold.unselected.set("magnify", "", hint)
        self.scaffold.splitter.setSizes([4400, 5600])
        self.scaffold.setContentsMargins(0, theme.GAP, 0, 0)
        self.tabs.addTab(self.known, self.tr("What they know"))
        self.tabs.addTab(self.scaffold, self.tr("Requests"))
        buttons = (self.verify_button, self.wall_button, self.report_button)
        search = row(self.filters.search, self.erase_button)
        search.setStretchFactor(self.filters.search, 1)
        layout = column(
            row(PlainLabel(self.tr("Audit"), "title"), STRETCH, *buttons),
            search,
            column(self.progress, self.result, self.warning, self.verdict),
            self.tabs,
            spacing=theme.PAD,
            margin=theme.MARGIN,
        )
        layout.setStretchFactor(self.tabs, 1)
        self.setLayout(layout)
        self.setFocusProxy(self.filters.search)

    def _come_forward(self, action: Callable[[], None]) -> None:
        self.context.navigate("audit")
        action()

    def _run(self, text: str, work: Callable[[], Any], on_done: Callable[[Any], None]) -> None:
        def end() -> None:
            self.progress.finish()
            self._enable_checks(True)

        self.result.show_message("")
        self._enable_checks(False)
        task = self.context.write(
            self, work, on_done, on_step=self.progress.show_progress, on_end=end
        )
        self.progress.start(text, task)

    def _enable_checks(self, enabled: bool) -> None:
        for button in (self.verify_button, self.wall_button, self.report_button):
            button.setEnabled(enabled)

    def _show_listing(self, listing: AuditListing) -> None:
        today = self.context.profile.clock.now().date()
        self._marked, self._names = listing.marked, listing.names
        self.known.show_destinations(listing.destinations, listing.matching, listing.marked)
        self.filters.offer_places(listing.places)
        self.filters.name_subject(listing.subject_text)
        self.chart.show_counts(listing.timeline.by_day, listing.places, today)
        self.verdict.show_message(say(listing.verdict) if listing.verdict else "", listing.tone)
        self.requests.set_entries(listing.timeline.entries)
        self.scaffold.show_empty(not listing.total and not self.context.curtain)
        if not self.context.curtain:  # only now: it reads the whole ledger, and would delay this
            self._warnings.read(None, self._auditor.check_wall)

    def _show_requests_of(self, told: Disclosure) -> None:
        self.filters.reset()
        self.filters.ask_about(told)
        self.tabs.setCurrentWidget(self.scaffold)
        self.requests.setFocus()

    def _show_current(self) -> None:
        entry = self.requests.current()
        self.scaffold.show_detail(entry is not None)
        if entry:
            self.detail.show_entry(entry, self._marked)
        else:
            self.detail.clear()

    def _show_warning(self, check: WallCheck) -> None:
        self._findings = check.findings
        self.requests.mark_spicy(check.numbers)
        self.warning.show_message(say(check.verdict) if check.findings else "")

    def _show_wall_check(self, check: WallCheck) -> None:
        if self.context.curtain:
            self.result.show_message(self.tr("Lift the curtain to see the result."), "accent")
            return
        self._show_warning(check)
        if check.findings:
            self.show_warnings()
        else:
            self.result.show_message(say(check.verdict), "success")

    def _show_verification(self, result: Verification) -> None:
        if result.intact:
            intact = self.tr(
                "The ledger is intact: nothing was edited, removed or cut off. "
                "Requests checked: {count}."
            )
            self.result.show_message(intact.format(count=result.requests), "success")
            return
        lines = [self.tr("The ledger has been tampered with or damaged.")]
        lines += map(say, result.problems[:MOST_PROBLEMS])
        if len(result.problems) > MOST_PROBLEMS:
            more = self.tr("And {count} more; `bicameral ledger verify` lists them all.")
            lines.append(more.format(count=len(result.problems) - MOST_PROBLEMS))
        self.result.show_message("\n".join(lines), "danger")

    def _offer_reports(self) -> None:
        menu = QMenu(self)
        menu.aboutToHide.connect(menu.deleteLater)
        menu.addAction(self.tr("Full report…"), lambda: self._ask_report(summary=False))
        menu.addAction(
            self.tr("Summary, without any text…"), lambda: self._ask_report(summary=True)
        )
        menu.popup(self.report_button.mapToGlobal(self.report_button.rect().bottomLeft()))

    def _ask_report(self, *, summary: bool = False) -> None:
        formats = {
            self.tr("Web page (*.html)"): ".html",
            self.tr("PDF (*.pdf)"): ".pdf",
            self.tr("Spreadsheet (*.csv)"): ".csv",
            self.tr("JSON (*.json)"): ".json",
        }
        suggested = Path.home() / f"bicameral-audit-{self.context.profile.clock.now().date()}"
        dialog = QFileDialog(self, self.tr("Save the listed requests"), str(suggested))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setNameFilters(list(formats))
        dialog.setDefaultSuffix(".html")
        dialog.filterSelected.connect(lambda name: dialog.setDefaultSuffix(formats[name]))
        dialog.fileSelected.connect(lambda name: self.save_report(Path(name), summary=summary))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.open()
