"""Who wrote the store, which memories have drifted, and which match everything."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QProgressBar, QWidget

from bicameral.dream.reviewing.health import Health, RecalledOften
from bicameral.memory.memories.table import MODEL_PREFIX
from bicameral.ui import theme
from bicameral.ui.context import WindowContext
from bicameral.ui.dreams.wording import Wording
from bicameral.ui.widgets.badge import Badge, HemisphereBadge
from bicameral.ui.widgets.buttons import Button, IconButton
from bicameral.ui.widgets.labels import PlainLabel, shortened
from bicameral.ui.widgets.layouts import (
    STRETCH,
    Card,
    boxed,
    clear,
    column,
    divider,
    row,
    scrolling,
)

WORRYING_DRIFT = 0.3
LONGEST_TEXT = 300


class HealthTab(QWidget):
    def __init__(self, context: WindowContext) -> None:
        super().__init__()
        self._context = context
        self._wording = Wording(self)
        self._shown: Health | None = None
        self._cards = column(spacing=theme.PAD)
        self.setLayout(column(scrolling(boxed(column(self._cards, STRETCH)))))

    def refresh(self) -> None:
        work = partial(self._context.profile.dreams.health, self._context.sides_in_view)
        self._context.read(self, work, self._show)

    def conceal(self) -> None:
        self._shown = None
        clear(self._cards)

    def _show(self, health: Health) -> None:
        if health == self._shown:
            return
        self.conceal()
        self._shown = health
        self._cards.addWidget(self._authors(health))
        self._add_list(
            self.tr("Most recalled"),
            self.tr("Drift is the share of content words that differ from the original."),
            self.tr("No memory has been recalled in a chat yet."),
            health.most_recalled,
        )
        self._add_list(
            self.tr("Matching too many unrelated questions"),
            self.tr("A memory that answers everything usually says little."),
            self.tr("None do."),
            health.too_general,
        )

    def _authors(self, health: Health) -> Card:
        total, grid = health.authors.total(), QGridLayout()
        grid.setHorizontalSpacing(theme.PAD)
        grid.setColumnStretch(1, 1)
        for line, (author, count) in enumerate(health.authors.most_common()):
            name, bar = self._wording.author(author), QProgressBar(textVisible=False, maximum=total)
            bar.setValue(count)
            bar.setAccessibleName(name)
            share = self.tr("{count} ({percent}%)").format(
                count=count, percent=round(100 * count / total)
            )
            for place, widget in enumerate((PlainLabel(name), bar, PlainLabel(share, "muted"))):
                grid.addWidget(widget, line, place)
        card = Card(PlainLabel(self.tr("Who wrote your memories"), "heading"), grid)
        if not any(author.startswith(MODEL_PREFIX) for author in health.authors):
            card.body.addWidget(PlainLabel(self.tr("No model has written any."), "muted"))
        return card

    def _add_list(self, title: str, note: str, if_none: str, entries: list[RecalledOften]) -> None:
        card = Card(
            PlainLabel(title, "heading"),
            PlainLabel(note if entries else if_none, "muted", wrap=True),
        )
        for entry in entries:
            card.body.addWidget(divider())
            card.body.addWidget(self._line(entry))
        self._cards.addWidget(card)

    def _line(self, entry: RecalledOften) -> QWidget:
        memory = entry.memory
        counts = self.tr("{author} · recalls: {times} · unrelated topics: {topics}").format(
            author=self._wording.author(memory.author), times=entry.times, topics=entry.topics
        )
        drift = Badge(self.tr("Original wording"))
        text = shortened(memory.text, LONGEST_TEXT)
        words = column(PlainLabel(text, wrap=True), spacing=theme.TIGHT)
        if entry.originals:
            label = self.tr("Drift {percent}%").format(percent=round(100 * entry.drift))
            drift.set(label, "warning" if entry.drift >= WORRYING_DRIFT else "")
            originals = shortened(" / ".join(entry.originals), LONGEST_TEXT)
            was = self.tr("Original: {text}").format(text=originals)
            words.addWidget(PlainLabel(was, "muted", wrap=True))
        words.addLayout(
            row(HemisphereBadge(memory.hemisphere), drift, PlainLabel(counts, "caption"), STRETCH)
        )
        line = row(words)
        line.setStretchFactor(words, 1)
        if entry.made_by:
            restore = partial(self._restore, entry.made_by)
            line.addWidget(Button(self.tr("Restore the original"), restore, icon="undo"))
        reveal = partial(self._context.show_memory, memory.id)
        line.addWidget(IconButton("open-in-new", self.tr("Show in Memory"), reveal))
        return boxed(line)

    def _restore(self, change: str) -> None:
        self._context.write(
            self,
            partial(self._context.profile.dreams.restore_originals, change),
            lambda _: self._context.toast(self.tr("The original is back.")),
            queue="dream review",
        )
