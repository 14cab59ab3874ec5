"""One change in full: the difference, its author and reason, the verdict and the evidence."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from bicameral.dream.changes import DreamChange
from bicameral.language.linter import Verdict
from bicameral.memory.history.revisions import RevisionStatus
from bicameral.memory.memories.table import Memory
from bicameral.ui import theme
from bicameral.ui.context import WindowContext
from bicameral.ui.dreams.comparison import MOST_SOURCES, Comparison, Difference, difference_of
from bicameral.ui.dreams.wording import STATUS_TONES, Wording
from bicameral.ui.translate import format_date, say
from bicameral.ui.widgets.badge import Badge, HemisphereBadge
from bicameral.ui.widgets.banner import Banner
from bicameral.ui.widgets.buttons import Button, IconButton
from bicameral.ui.widgets.labels import PlainLabel, shortened
from bicameral.ui.widgets.layouts import STRETCH, boxed, clear, column, divider, row, scrolling

LONGEST_EVIDENCE = 600  # characters shown of one memory


class ChangeDetail(QWidget):
    accept_wanted = Signal()
    edit_wanted = Signal()
    reject_wanted = Signal()
    revert_wanted = Signal()

    def __init__(self, context: WindowContext) -> None:
        super().__init__()
        self._context = context
        self._wording = Wording(self)
        self.change: DreamChange | None = None  # the one on screen, which the buttons act on
        self._wanted: DreamChange | None = None
        self._inline = False
        self.title = PlainLabel(role="heading")
        self.hemisphere = HemisphereBadge()
        self.status = Badge()
        self.reason = PlainLabel(role="muted", wrap=True, selectable=True)
        self.comparison = Comparison()
        self.verdict = Banner()
        self.evidence = column()
        self.author = PlainLabel(role="caption", wrap=True)
        self.accept_button = Button(self.tr("Accept (A)"), self.accept_wanted.emit, kind="primary")
        self.edit_button = Button(self.tr("Edit (E)"), self.edit_wanted.emit)
        self.reject_button = Button(self.tr("Reject (R)"), self.reject_wanted.emit)
        self.revert_button = Button(self.tr("Revert (U)"), self.revert_wanted.emit, icon="undo")
        self._lay_out()

    def _lay_out(self) -> None:
        parts = (self.reason, self.comparison, self.verdict, divider(), self.evidence, STRETCH)
        self._scroll = scrolling(boxed(column(*parts, spacing=theme.PAD)))
        buttons = (self.revert_button, self.reject_button, self.edit_button, self.accept_button)
        footer = row(self.author, *buttons)
        footer.setStretchFactor(self.author, 1)
        header = row(self.title, STRETCH, self.status, self.hemisphere)
        self.setLayout(column(header, self._scroll, footer))

    def set_inline(self, inline: bool) -> None:
        self._inline = inline
        self.show_change(self._wanted)

    def show_change(self, change: DreamChange | None) -> None:
        self._wanted = change
        if change is None or self.change is None or change.id != self.change.id:
            self._clear()
        if change:
            dreams = self._context.profile.dreams
            self._context.read(
                self,
                lambda: (difference_of(change), dreams.evidence(change)),
                lambda found: self._show(change, *found),
            )

    def _clear(self) -> None:
        self.change = None
        self.comparison.clear()
        clear(self.evidence)
        self.verdict.show_message("")
        for label in (self.title, self.reason, self.author):
            label.clear()
        self._scroll.verticalScrollBar().setValue(0)

    def _show(self, change: DreamChange, difference: Difference, evidence: list[Memory]) -> None:
        if change is not self._wanted:
            return
        self.change, wording = change, self._wording
        self.title.setText(wording.action(change.action))
        self.hemisphere.set_hemisphere(change.hemisphere)
        self.status.set(wording.status(change), STATUS_TONES.get(change.status, ""))
        self.reason.setText(say(change.revision.reason))
        author = wording.author(change.revision.author)
        self.author.setText(self.tr("Author: {author}").format(author=author))
        self.comparison.show_difference(change, difference, inline=self._inline)
        self._show_verdict(change.verdict)
        self._show_evidence(evidence[:MOST_SOURCES])
        waits = change.status == RevisionStatus.PROPOSED
        self.accept_button.setVisible(waits)
        self.reject_button.setVisible(waits)
        self.edit_button.setVisible(waits and change.verdict is not None)
        self.revert_button.setVisible(change.status == RevisionStatus.APPLIED)

    def _show_verdict(self, verdict: Verdict | None) -> None:
        if verdict is None:
            return
        if verdict.accepted:
            headline = self.tr(
                "The linter passed it. {percent}% of its content is in the evidence."
            )
        else:
            headline = self.tr(
                "The linter rejected it, so the originals stay. Grounding: {percent}%."
            )
        lines = [headline.format(percent=round(verdict.grounding * 100))]
        lines += [f"• {say(reason)}" for reason in verdict.reasons]
        if verdict.ungrounded:
            words = ", ".join(verdict.ungrounded)
            lines.append(self.tr("Not in the evidence: {words}").format(words=words))
        tone = "warning" if verdict.ungrounded else "success"
        self.verdict.show_message("\n".join(lines), tone if verdict.accepted else "danger")

    def _show_evidence(self, memories: list[Memory]) -> None:
        clear(self.evidence)
        if memories:
            self.evidence.addWidget(PlainLabel(self.tr("Evidence"), "strong"))
        for memory in memories:
            who = memory.speaker or self._wording.author(memory.author)
            caption = " · ".join(filter(None, (who, format_date(memory.at), memory.origin)))
            shown = shortened(memory.with_heading, LONGEST_EVIDENCE)
            words = column(
                PlainLabel(shown, wrap=True, selectable=True),
                PlainLabel(caption, "caption", wrap=True),
                spacing=0,
            )
            reveal = partial(self._context.show_memory, memory.id)
            line = row(words, IconButton("open-in-new", self.tr("Show in Memory"), reveal))
            line.setStretchFactor(words, 1)
            self.evidence.addLayout(line)
