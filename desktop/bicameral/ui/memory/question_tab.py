"""Try a question: what recall would give a model, and why. Nothing is sent, stored or counted."""

from bicameral.base.hemisphere import Hemisphere
from bicameral.base.messages import Message
from bicameral.intake.asking import what_it_asks
from bicameral.memory.recall.evidence import Evidence, Inquiry
from bicameral.memory.recall.selection import Selection, select
from bicameral.ui.context import WindowContext
from bicameral.ui.memory.score_card import ScoreCard
from bicameral.ui.translate import say
from bicameral.ui.widgets.banner import Banner
from bicameral.ui.widgets.choice import Choice
from bicameral.ui.widgets.empty_state import EmptyState
from bicameral.ui.widgets.layouts import column, scrolling
from bicameral.ui.widgets.pane import Pane
from bicameral.ui.widgets.scaffold import ListDetail
from bicameral.ui.widgets.search_field import SearchField
from bicameral.ui.widgets.two_line import Entry, EntryList


class QuestionTab(Pane):
    def __init__(self, context: WindowContext) -> None:
        super().__init__(context)
        self.question = SearchField(self.tr("Ask what you would ask in a chat"))
        turns = [
            (self.tr("As a safe turn"), Hemisphere.SAFE),
            (self.tr("As a private turn"), Hemisphere.SPICY),
        ]
        self.turn = Choice(self.tr("Kind of turn"), turns)
        self.summary = Banner()
        self.list = EntryList(self.tr("What would be recalled"))
        self.card = ScoreCard(context)
        self.view = ListDetail("", self.list, scrolling(self.card), EmptyState("magnify", ""))
        self.view.filters.addWidget(self.question, 1)
        self.view.filters.addWidget(self.turn)
        self.view.notices.addWidget(self.summary)
        self.setLayout(column(self.view))
        self.setFocusProxy(self.question)
        self.question.searched.connect(self.refresh)
        self.turn.chosen.connect(self.refresh)
        self.list.current_changed.connect(self._show_entry)
        self._show(None)

    def refresh(self) -> None:
        profile, text = self.context.profile, self.question.text().strip()
        is_private = self.turn.value() is Hemisphere.SPICY and not self.context.curtain
        recall = profile.recall if is_private else profile.safe_recall
        self.turn.setEnabled(not self.context.curtain)

        def read() -> Selection | None:
            if not text:
                return None
            return select(recall, Inquiry(text, what_it_asks(profile.classifiers, text)))

        self.context.read(self, read, self._show)

    def conceal(self) -> None:
        self.question.clear()
        self.turn.set_value(Hemisphere.SAFE)
        self._show(None)

    def _show(self, trial: Selection | None) -> None:
        listed = [*((found, None) for found in trial.chosen), *trial.left_out] if trial else []
        entries = [self._entry(found, reason) for found, reason in listed]
        self.list.set_entries(entries)
        if entries and self.list.current_entry() is None:
            self.list.select(entries[0].key)
        self.view.show_empty(not entries)
        self.summary.show_message(self._summary(trial) if trial and entries else "")
        if trial:
            self.view.empty.set("magnify", self.tr("Nothing would be recalled"))
        else:
            hint = self.tr("See which memories a model would be given, and why. Nothing is sent.")
            self.view.empty.set("comment-question-outline", self.tr("Try a question"), hint)

    def _summary(self, trial: Selection) -> str:
        counts = self.tr("Given to the model: {given}. Left out: {left_out}.").format(
            given=len(trial.chosen), left_out=len(trial.left_out)
        )
        if trial.question.vector is not None:
            return counts
        return counts + " " + self.tr("The embedder is not ready, so meaning is not scored.")

    def _entry(self, found: Evidence, reason: Message | None) -> Entry:
        return Entry(
            found.key,
            " ".join(found.text.split()),
            say(reason) if reason else self.tr("Given to the model"),
            found.hemisphere,
            f"{found.total:.2f}",
            "minus-circle-outline" if reason else "check-circle-outline",
            "muted" if reason else "success",
            dimmed=reason is not None,
            value=(found, reason),
        )

    def _show_entry(self, entry: Entry | None) -> None:
        self.card.show_recalled(*(entry.value if entry else (None, None)))
        self.view.show_detail(entry is not None)
