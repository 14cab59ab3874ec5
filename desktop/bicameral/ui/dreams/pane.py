"""The Dreams pane: dream now, review what dreams did, and see the store's health."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu, QTabWidget

from bicameral.base.messages import Message
from bicameral.dream.changes import DreamChange, DreamOutcome
from bicameral.dream.groups import tally
from bicameral.dream.worker import GentleRun
from bicameral.ui import theme
from bicameral.ui.context import WindowContext
from bicameral.ui.dreams.changes_tab import ChangesTab
from bicameral.ui.dreams.health_tab import HealthTab
from bicameral.ui.dreams.idle import QUEUE, IdleDreaming
from bicameral.ui.dreams.proposals_tab import ProposalsTab
from bicameral.ui.translate import say
from bicameral.ui.widgets.banner import Banner
from bicameral.ui.widgets.buttons import Button, IconButton
from bicameral.ui.widgets.labels import PlainLabel
from bicameral.ui.widgets.layouts import STRETCH, column, row
from bicameral.ui.widgets.pane import Pane
from bicameral.ui.widgets.progress_row import ProgressRow


class DreamsPane(Pane):
    def __init__(self, context: WindowContext) -> None:
        super().__init__(context)
        self.changes = ChangesTab(context)
        self.health = HealthTab(context)
        self.tabs = QTabWidget()
        self.progress = ProgressRow()
        self.proposals = ProposalsTab(context, self.progress)
        self.summary = PlainLabel(wrap=True)
        self._opens_on_proposals = True  # when it is first shown, and after Dream now
        self.notice = Banner(closable=True)
        self.dream_button = Button(self.tr("Dream now"), self.dream, icon="weather-night")
        self.dry_button = Button(self.tr("Dry run"), self.dry_run, icon="eye-outline")
        self.more_button = IconButton("dots-vertical", self.tr("More"), self._show_menu)
        self.idle = IdleDreaming(self, context)
        self._lay_out()
        self.changes.empty.add_action(self.tr("Dream now"), self.dream)
        self.proposals.empty.add_action(self.tr("Dream now"), self.dream)
        self.tabs.currentChanged.connect(self.invalidate)
        self.idle.failed.connect(self._show_problem)
        context.add_command(
            "tools", self.tr("Dream now"), partial(self._come, self.dream), icon="weather-night"
        )
        context.add_command(
            "tools", self.tr("Dry run of a dream"), partial(self._come, self.dry_run)
        )

    def _lay_out(self) -> None:
        self.dry_button.setToolTip(self.tr("See what a dream would do, and change nothing"))
        for tab, title in (
            (self.proposals, self.tr("Tidy up")),
            (self.changes, self.tr("Changes")),
            (self.health, self.tr("Health")),
        ):
            tab.setContentsMargins(0, theme.GAP, 0, 0)
            self.tabs.addTab(tab, title)
        self.tabs.setCurrentWidget(self.changes)
        buttons = (self.dry_button, self.dream_button, self.more_button)
        header = row(PlainLabel(self.tr("Dreams"), "title"), STRETCH, *buttons)
        parts = (header, self.summary, self.progress, self.notice, self.tabs)
        layout = column(*parts, spacing=theme.TIGHT, margin=theme.MARGIN)
        layout.setStretchFactor(self.tabs, 1)
        self.setLayout(layout)
        self.setFocusProxy(self.changes)

    def refresh(self) -> None:
        dreams, sides = self.context.profile.dreams, self.context.sides_in_view
        self.context.read(
            self,
            lambda: (dreams.proposals(sides), dreams.left(sides)),
            lambda found: self._show_proposals(*found),
            key="proposals",
        )
        (self.health if self.tabs.currentWidget() is self.health else self.changes).refresh()

    def conceal(self) -> None:
        self.proposals.show_proposals([])
        self.summary.clear()
        self.changes.conceal()
        self.health.conceal()
        self.notice.show_message("")

    def reveal(self, kind: str, target: str) -> None:
        """Go to a "dream" by its id."""
        self._opens_on_proposals = False
        self.tabs.setCurrentWidget(self.changes)
        self.changes.show_entry(target)

    def dream(self, *, any_model: bool = False) -> None:
        self._start(self._show_outcome, any_model=any_model)

    def dry_run(self) -> None:
        self._start(self._show_plan, dry_run=True)

    def _show_proposals(self, waiting: list[DreamChange], left: int) -> None:
        counted = ", ".join(map(say, tally(change.group for change in waiting)))
        sentences = [f"{counted}."] if counted else []
        if left:
            more = self.tr("Memories left for the next dream to look through: {count}.")
            sentences.append(more.format(count=left))
        self.summary.setText(" ".join(sentences))
        self.summary.setVisible(bool(sentences))
        self.proposals.show_proposals(waiting)
        if waiting and self._opens_on_proposals:
            self.tabs.setCurrentWidget(self.proposals)
            self.proposals.setFocus()
        self._opens_on_proposals = False
        self.setFocusProxy(self.tabs.currentWidget())

    def _start(self, done: Callable[[DreamOutcome], None], **options: bool) -> None:
        if not self.dream_button.isEnabled():
            return
        self.idle.wake()
        self.notice.show_message("")
        self.changes.forget_plan()
        self._set_running(True)
        run = GentleRun(self.context.profile.dreams, self.context.profile.settings)
        task = self.context.write(
            self,
            partial(run.now, **options),
            done,
            on_step=self.progress.show_progress,
            on_end=partial(self._set_running, False),
            interrupt=run.cancel,
            queue=QUEUE,
        )
        self.progress.start(self.tr("Dreaming…"), task)

    def _set_running(self, running: bool) -> None:
        self.dream_button.setEnabled(not running)
        self.dry_button.setEnabled(not running)
        if not running:
            self.progress.finish()

    def _show_outcome(self, outcome: DreamOutcome) -> None:
        seen = [c for c in outcome.changes if c.hemisphere in self.context.sides_in_view]
        if seen:
            self.reveal("dream", seen[0].dream)
            self._opens_on_proposals = True
            self.invalidate()
        self._tell(outcome, "" if seen else self.tr("There was nothing to change."))

    def _show_plan(self, outcome: DreamOutcome) -> None:
        self.tabs.setCurrentWidget(self.changes)
        self.changes.show_plan(outcome.changes)
        is_seen = any(c.hemisphere in self.context.sides_in_view for c in outcome.changes)
        self._tell(outcome, "" if is_seen else self.tr("A dream would change nothing now."))

    def _tell(self, outcome: DreamOutcome, otherwise: str) -> None:
        if outcome.problems:
            self._show_problem(outcome.problems[0])
        elif outcome.stopped:
            paused = self.tr("The dream gave way to a chat. The next one goes on from there.")
            self.notice.show_message(paused, "accent")
        else:
            self.notice.show_message(otherwise, "success")

    def _show_problem(self, problem: Message) -> None:
        text = self.tr("Part of the dream was left for later. {reason}")
        self.notice.show_message(text.format(reason=say(problem)), "warning")

    def _show_menu(self) -> None:
        menu = QMenu(self)
        menu.aboutToHide.connect(menu.deleteLater)
        toy = self.tr("Dream now, and let even the starter model write")
        menu.addAction(toy, partial(self.dream, any_model=True))
        menu.addAction(self.tr("Dream settings…"), partial(self.context.show_settings, "dreams"))
        menu.popup(self.more_button.mapToGlobal(self.more_button.rect().bottomLeft()))

    def _come(self, action: Callable[[], None]) -> None:
        self.context.navigate("dreams")
        action()
