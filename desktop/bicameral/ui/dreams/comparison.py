"""A change's before and after, side by side or inline."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtGui import QFont, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QFrame, QWidget

from bicameral.dream.changes import Action, DreamChange
from bicameral.language.diff import Span, diff_many, diff_words
from bicameral.memory.history.revisions import RevisionStatus
from bicameral.ui import theme
from bicameral.ui.widgets.diff_view import DiffView
from bicameral.ui.widgets.labels import PlainLabel, qt_length
from bicameral.ui.widgets.layouts import boxed, clear, column, row

MOST_SOURCES = 12
Spans = list[Span]


@dataclass(frozen=True)
class Difference:
    before: list[Spans]
    after: Spans
    inline: list[Spans]  # each source against the result
    ungrounded: tuple[str, ...] = ()
    keeps_text: bool = False
    unlisted: int = 0


def difference_of(change: DreamChange) -> Difference:
    """Off the window's thread: Korean needs its analyser."""
    revision, verdict = change.revision, change.verdict
    before, after = revision.before[:MOST_SOURCES], revision.after
    unlisted, ungrounded = len(revision.before) - len(before), verdict.ungrounded if verdict else ()
    whole = [[Span("same", text)] for text in before]
    if change.action in (Action.LINK, Action.REHEARSE):
        return Difference(whole, [], whole, keeps_text=True)
    if change.action == Action.ABOUT and before == (after,):
        return Difference(whole, [], whole, keeps_text=True)
    if change.action == Action.MISSED:
        added = [Span("added", after)]
        return Difference([], added, [added])
    if change.action == Action.INSIGHT:  # its sources stay as they are
        result = diff_many(before, after).result
        return Difference(whole, result, [result], ungrounded)
    inline = [diff_words(text, after) for text in before]
    if len(before) == 1:
        removed = [span for span in inline[0] if span.kind != "added"]
        added = [span for span in inline[0] if span.kind != "removed"]
        return Difference([removed], added, inline, ungrounded)
    merged = diff_many(before, after)
    result = merged.result
    if after in before:  # the fullest wording stays, so mark what it says beyond the barest
        result = [s for s in inline[before.index(min(before, key=len))] if s.kind != "removed"]
    return Difference(merged.sources, result, inline, ungrounded, unlisted=unlisted)


class MarkedDiff(DiffView):
    """Words that the evidence lacks are bold, with a wavy line."""

    def __init__(self, spans: Spans, ungrounded: Sequence[str] = ()) -> None:
        super().__init__()
        self._ungrounded = ungrounded
        self.set_spans(spans)

    def redraw(self) -> None:
        super().redraw()
        look = QTextCharFormat()
        look.setFontWeight(QFont.Weight.Bold)
        look.setForeground(theme.color("warning"))
        look.setBackground(theme.color("warning_soft"))
        look.setUnderlineStyle(QTextCharFormat.UnderlineStyle.WaveUnderline)
        text = self.toPlainText()
        for word in self._ungrounded:
            for found in re.finditer(rf"(?<![A-Za-z\d]){re.escape(word)}(?![A-Za-z\d])", text):
                cursor = QTextCursor(self.document())
                cursor.setPosition(qt_length(text[: found.start()]))
                cursor.setPosition(qt_length(text[: found.end()]), cursor.MoveMode.KeepAnchor)
                cursor.mergeCharFormat(look)


class Comparison(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._columns = row(spacing=theme.MARGIN)
        self.setLayout(self._columns)

    def clear(self) -> None:
        clear(self._columns)

    def show_difference(self, change: DreamChange, shown: Difference, *, inline: bool) -> None:
        self.clear()
        if shown.keeps_text:
            self._add(self.tr("The wording is unchanged"), list(map(MarkedDiff, shown.before)))
            return
        more = self.tr("…and {count} more").format(count=shown.unlisted)
        rest: list[QWidget] = [PlainLabel(more, "muted")] if shown.unlisted else []
        if inline:
            views = [MarkedDiff(spans, shown.ungrounded) for spans in shown.inline]
            self._add(self.tr("Before and after"), [*views, *rest])
            return
        is_insight = change.action == Action.INSIGHT
        title = self.tr("These stay as they are") if is_insight else self.tr("Before")
        self._add(title, [*map(MarkedDiff, shown.before), *rest])
        places: dict[str, str] = {
            Action.RECONCILE: self.tr("Retired"),
            Action.ABOUT: self.tr("Not in About you"),
        }
        gone = places.get(change.action, self.tr("In the archive"))
        if change.revision.reason.code == "dream.pruned":  # as format 1 pruned
            gone = self.tr("In the trash")
        result = MarkedDiff(shown.after, shown.ungrounded) if shown.after else None
        title = self.tr("Added") if is_insight else self.tr("After")
        if change.status not in (RevisionStatus.APPLIED, RevisionStatus.REVERTED):
            title = self.tr("Proposed")
        self._add(title, [result or PlainLabel(gone, "muted")])

    def _add(self, title: str, views: Sequence[QWidget]) -> None:
        layout = column(PlainLabel(title, "caption"))
        for view in views:
            view.setAccessibleName(title)
            panel = QFrame()  # or several memories would read as one
            theme.style(panel, role="banner")
            panel.setLayout(column(view, margin=theme.GAP))
            layout.addWidget(panel)
        layout.addStretch(1)
        self._columns.addWidget(boxed(layout), 1)
