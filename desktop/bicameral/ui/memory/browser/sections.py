"""The lower half of the detail pane: receipt, sources, linked facts and history."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from PySide6.QtWidgets import QBoxLayout, QLayout, QWidget

from bicameral.language.diff import Span, diff_words
from bicameral.memory.archive.turns import Turn
from bicameral.memory.facts.fact import Fact
from bicameral.memory.history.revisions import Revision, RevisionStatus
from bicameral.memory.memories.dossier import MemoryDossier, Receipt
from bicameral.memory.memories.table import ContextRole, Memory
from bicameral.ui import theme
from bicameral.ui.context import WindowContext
from bicameral.ui.memory import facts_words, wording
from bicameral.ui.translate import format_moment, say
from bicameral.ui.widgets.buttons import Button, IconButton
from bicameral.ui.widgets.diff_view import DiffView
from bicameral.ui.widgets.labels import ElidedLabel, IconLabel, PlainLabel, shortened
from bicameral.ui.widgets.layouts import STRETCH, boxed, clear, column, divider, row

Item = TypeVar("Item")
AT_FIRST, MORE = 3, 10
QUOTE = 600
LEAD_IN = 150  # of a long receipt, shown before the memory's own words
LABELS = ("category", "kind", "importance")


@dataclass(frozen=True)
class Change:
    revision: Revision
    spans: Sequence[Span]  # empty unless it changed the text


def changes_of(dossier: MemoryDossier) -> list[Change]:
    """Comparing long texts is slow, so this runs off the window's thread."""
    changes = []
    for revision in dossier.history:
        before = "\n".join(revision.before)
        is_rewording = before and revision.after and before != revision.after
        changes.append(Change(revision, diff_words(before, revision.after) if is_rewording else ()))
    return changes


def around(text: str, words: str) -> str:
    """Enough of a long text to see where the words came from."""
    start = text.find(words) - LEAD_IN
    if len(text) > QUOTE and start > 0:
        text = "…" + text[start:]
    return shortened(text, QUOTE)


class Sections(QWidget):
    """The receipt comes first, so that it is in view at one click; `between` follows it."""

    def __init__(self, context: WindowContext, between: QLayout) -> None:
        super().__init__()
        self._context = context
        self._shown: tuple[MemoryDossier, Sequence[Change]] | None = None
        self._limits: dict[str, int] = {}
        self._upper, self._lower = column(), column()
        layout = column(self._upper, divider(), between, self._lower)
        # Or new rows are painted squashed, before the scroll area has made room.
        layout.setSizeConstraint(QLayout.SizeConstraint.SetMinimumSize)
        self.setLayout(layout)

    def show_dossier(self, dossier: MemoryDossier | None, changes: Sequence[Change] = ()) -> None:
        earlier = self._shown[0] if self._shown else None
        if dossier != earlier:
            if not (dossier and earlier and dossier.memory.id == earlier.memory.id):
                self._limits.clear()
            self._shown = (dossier, changes) if dossier else None
            self._rebuild()

    def _rebuild(self) -> None:
        clear(self._upper)
        clear(self._lower)
        if self._shown is None:
            return
        dossier, changes = self._shown
        contexts = [dossier.memory.context] if dossier.memory.context else []
        holders = [dossier.holder] if dossier.holder else []
        self._section(self._upper, self.tr("Merged into"), holders, self._relative)
        self._section(self._upper, self._context_title(dossier.memory), contexts, self._quote)
        self._section(self._upper, self.tr("Receipt"), dossier.receipts, self._receipt)
        differing = [m for m in dossier.ancestors if m.text != dossier.memory.text]
        self._section(self._lower, self.tr("Made from"), differing, self._relative)
        self._section(self._lower, self.tr("Linked facts"), dossier.facts, self._fact)
        self._section(
            self._lower, self.tr("History"), changes, partial(self._change, dossier.memory)
        )

    def _section(
        self, body: QBoxLayout, title: str, items: Sequence[Item], make: Callable[[Item], QWidget]
    ) -> None:
        if not items:
            return
        limit = self._limits.get(title, AT_FIRST)
        body.addWidget(divider())
        body.addWidget(PlainLabel(title, "strong"))
        for item in items[:limit]:
            body.addWidget(make(item))
        if len(items) > limit:
            text = self.tr("Show more ({count})").format(count=len(items) - limit)
            more = Button(text, partial(self._show_more, title, limit + MORE), kind="quiet")
            body.addLayout(row(more, STRETCH))

    def _show_more(self, title: str, limit: int) -> None:
        self._limits[title] = limit
        self._rebuild()

    def _context_title(self, memory: Memory) -> str:
        titles: dict[str, str] = {
            ContextRole.ANSWERS: self.tr("In answer to"),
            ContextRole.CHOOSES: self.tr("Chosen from"),
            ContextRole.CORRECTS: self.tr("Correcting"),
        }
        return titles.get(memory.context_role, self.tr("Said after"))

    def _quote(self, words: str) -> PlainLabel:
        quote = PlainLabel(words, wrap=True, selectable=True)
        quote.setMinimumWidth(1)
        return quote

    def _receipt(self, receipt: Receipt) -> QWidget:
        memory, turn = receipt.memory, receipt.turn
        if turn and not turn.document:
            source = self.tr("In a conversation")
        elif memory.origin:
            source = " › ".join(filter(None, (memory.origin, memory.heading)))
        else:
            source = self.tr("As it was first written")
        quote = self._quote(around(receipt.text, memory.excerpt))
        buttons = row(spacing=0)
        if turn:
            jump = partial(self._show_turn, turn)
            text = self.tr("Open the note") if turn.document else self.tr("Open the conversation")
            buttons.addWidget(Button(text, jump, kind="quiet"))
        elif len(receipt.text) > QUOTE:
            whole = Button(self.tr("Show all"), lambda: quote.setText(receipt.text), kind="quiet")
            whole.clicked.connect(whole.hide)
            buttons.addWidget(whole)
        caption = ElidedLabel(f"{format_moment(receipt.at)} · {source}", "caption")
        heading = row(caption, buttons)
        heading.setStretchFactor(caption, 1)
        return boxed(column(heading, quote, spacing=theme.TIGHT))

    def _show_turn(self, turn: Turn) -> None:
        self._context.show_conversation(turn.conversation)
        self._context.navigate("chat", "turn", turn.id)

    def _relative(self, memory: Memory) -> QWidget:
        show = partial(self._context.show_memory, memory.id)
        return _line(None, memory.text, self.tr("Open this memory"), show)

    def _fact(self, fact: Fact) -> QWidget:
        text = f"{facts_words.fact_line(fact)} ({facts_words.status_name(fact.status)})"
        show = partial(self._context.navigate, "memory", "fact", fact.id)
        icon = IconLabel(*facts_words.STATUS_LOOKS[fact.status])
        return _line(icon, text, self.tr("Open this fact"), show)

    def _change(self, memory: Memory, change: Change) -> QWidget:
        revision = change.revision
        said = " ".join([say(revision.reason), *_relabellings(revision, memory)])
        caption = [wording.author_name(revision.author)]
        if revision.at:
            caption.insert(0, format_moment(revision.at))
        if revision.status == RevisionStatus.REVERTED:
            caption.append(self.tr("Undone"))
        layout = column(
            ElidedLabel(" · ".join(caption), "caption"), PlainLabel(said, wrap=True), spacing=2
        )
        if change.spans:
            diff = DiffView()
            diff.set_spans(change.spans)
            layout.addWidget(diff)
        return boxed(layout)


def _line(icon: QWidget | None, text: str, name: str, on_click: Callable[[], object]) -> QWidget:
    label = ElidedLabel(shortened(text, QUOTE))
    layout = row(*filter(None, [icon]), label, IconButton("open-in-new", name, on_click))
    layout.setStretchFactor(label, 1)
    return boxed(layout)


def _relabellings(revision: Revision, memory: Memory) -> list[str]:
    names = {"category": wording.category_name, "kind": wording.kind_name}
    return [
        "({} → {})".format(*(names.get(label, str)(side[label]) for side in (c.before, c.after)))
        for c in revision.changes
        if c.id == memory.id and c.before and c.after and "text" not in c.after
        for label in LABELS
        if label in c.after
    ]
