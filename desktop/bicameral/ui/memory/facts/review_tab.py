"""The Review tab: doubted facts, private corrections of safe facts, and rules that wait."""

from collections.abc import Callable

from bicameral.intake.facts.review import ReviewItem, ReviewKind, review_queue
from bicameral.memory.facts.fact import Fact
from bicameral.memory.sheet import LinePlace, SheetLine
from bicameral.ui import theme
from bicameral.ui.context import WindowContext
from bicameral.ui.memory import facts_words as words
from bicameral.ui.translate import format_recent
from bicameral.ui.widgets.badge import HemisphereBadge
from bicameral.ui.widgets.buttons import Button
from bicameral.ui.widgets.empty_state import EmptyState
from bicameral.ui.widgets.labels import PlainLabel
from bicameral.ui.widgets.layouts import STRETCH, boxed, clear, column, divider, row, scrolling
from bicameral.ui.widgets.pane import Pane
from bicameral.ui.widgets.scaffold import ListDetail
from bicameral.ui.widgets.two_line import Entry, EntryList

Answers = list[tuple[str, Callable[[], object]]]


class ReviewTab(Pane):
    def __init__(self, context: WindowContext) -> None:
        super().__init__(context)
        self.list = EntryList(self.tr("Questions to review"))
        self.buttons: list[Button] = []
        self._detail = column(spacing=theme.PAD)
        self._row = 0  # so that answering one question moves on to the next
        empty = EmptyState(
            "check-all",
            self.tr("Nothing to review"),
            self.tr("When a fact may have changed and it is not clear how, you are asked here."),
        )
        self.view = ListDetail(
            "", self.list, scrolling(boxed(column(self._detail, STRETCH))), empty
        )
        self.setLayout(column(self.view))
        self.setFocusProxy(self.list)
        self.list.current_changed.connect(self._show_item)

    def refresh(self) -> None:
        profile = self.context.profile
        spicy = None if self.context.curtain else profile.spicy
        self.context.read(self, lambda: review_queue(profile.safe, spicy), self._show)

    def conceal(self) -> None:
        self.list.set_entries([])

    def _show(self, items: list[ReviewItem]) -> None:
        self.list.set_entries([self._entry(item) for item in items])
        if items and self.list.current_entry() is None:
            self.list.select(items[min(self._row, len(items) - 1)].key)
        self.view.show_empty(not items)

    def _entry(self, item: ReviewItem) -> Entry:
        return Entry(
            item.key,
            _subject(item),
            self._question(item),
            item.hemisphere,
            format_recent(item.at, self.context.profile.clock.now()),
            value=item,
        )

    def _question(self, item: ReviewItem) -> str:
        return {
            ReviewKind.DOUBT: self.tr("Is this still true?"),
            ReviewKind.SHADOW: self.tr("Retire it in Safe too?"),
            ReviewKind.RULE: self.tr("Add this to the core sheet?"),
        }[item.question]

    def _explanation(self, item: ReviewItem) -> str:
        return {
            ReviewKind.DOUBT: self.tr(
                "Until you answer, the model is given both, with their dates."
            ),
            ReviewKind.SHADOW: self.tr(
                "Private turns already use the correction, but cloud models are still given this "
                "fact. Retiring it tells them nothing of what you said."
            ),
            ReviewKind.RULE: self.tr(
                "It is in no prompt yet, because it was imported or the sheet was full."
            ),
        }[item.question]

    def _show_item(self, entry: Entry | None) -> None:
        had_focus = any(button.hasFocus() for button in self.buttons)
        clear(self._detail)
        self.buttons = []
        self.view.show_detail(entry is not None)
        if had_focus:
            self.list.setFocus()
        if entry is None:
            return
        item: ReviewItem = entry.value
        self._row = self.list.entries.index(entry)
        self._detail.addLayout(row(HemisphereBadge(item.hemisphere), STRETCH))
        self._detail.addWidget(PlainLabel(self._question(item), "muted"))
        self._detail.addWidget(PlainLabel(_subject(item), "heading", wrap=True, selectable=True))
        self._detail.addWidget(divider())
        for heading, memory in ((self.tr("Said"), item.source), (self.tr("Later"), item.later)):
            if memory:
                self._detail.addWidget(words.quoted(self.context, heading, memory))
        self._detail.addWidget(divider())
        self._detail.addWidget(PlainLabel(self._explanation(item), "muted", wrap=True))
        answers = self._about_fact(item, item.fact) if item.fact else []
        answers += self._about_rule(item, item.line) if item.line else []
        self.buttons = [
            Button(text, act, kind="normal" if number else "primary")
            for number, (text, act) in enumerate(answers)
        ]
        self._detail.addLayout(row(*self.buttons, STRETCH))

    def _about_fact(self, item: ReviewItem, fact: Fact) -> Answers:
        context, fact_editor = self.context, self.context.profile.fact_editor
        still_true = (self.tr("Still true"), lambda: words.confirm_fact(context, self, fact))
        retire = (
            self.tr("Retire")
            if fact.hemisphere == item.hemisphere
            else self.tr("Retire in safe too")
        )
        retiring = (retire, lambda: words.retire_fact(context, self, fact))
        if item.question == ReviewKind.DOUBT:
            return [
                still_true,
                retiring,
                (self.tr("Edit…"), lambda: words.edit_fact(context, self, fact)),
            ]

        def keep() -> None:
            words.change(
                context, self, lambda: fact_editor.keep_in_safe(fact), self.tr("Left as it is.")
            )

        return [retiring, (self.tr("Leave it"), keep), still_true]

    def _about_rule(self, item: ReviewItem, line: SheetLine) -> Answers:
        fact_editor = self.context.profile.fact_editor

        def move(place: LinePlace, done: str) -> None:
            words.change(
                self.context,
                self,
                lambda: fact_editor.move_line(item.hemisphere, line.id, place),
                done,
            )

        return [
            (
                self.tr("Add to sheet"),
                lambda: move(LinePlace.SHEET, self.tr("Added to the core sheet.")),
            ),
            (self.tr("Archive"), lambda: move(LinePlace.ARCHIVE, self.tr("Moved to the archive."))),
        ]


def _subject(item: ReviewItem) -> str:
    if item.fact:
        return words.fact_line(item.fact)
    return item.line.text if item.line else ""
