"""Shows what an erase or a move to spicy takes along, and what has already left."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from bicameral.privacy.audit.departures import Departures
from bicameral.privacy.dependents import Dependent
from bicameral.privacy.service import RemovalResult
from bicameral.ui.context import WindowContext
from bicameral.ui.privacy.action_box import WIDTH, ActionBox
from bicameral.ui.privacy.dependents_tree import DependentsTree
from bicameral.ui.privacy.remaining_dialog import RemainingDialog
from bicameral.ui.translate import say
from bicameral.ui.widgets.banner import Banner
from bicameral.ui.widgets.buttons import Button
from bicameral.ui.widgets.labels import ElidedLabel, PlainLabel
from bicameral.ui.widgets.layouts import Card

MOST_QUOTED = 3
QUOTE_CHARACTERS = 300


@dataclass(frozen=True)
class Taking:
    title: str
    explanation: str
    verb: str
    quotes: Sequence[str]
    act: Callable[[Collection[str], Collection[str]], object]  # given the ids to keep and to add
    erasing: bool = False
    memories: Sequence[str] = ()
    turns: Sequence[str] = ()
    conversation: str = ""  # in place of its turns
    phrases: Sequence[str] = ()  # in place of all three
    then: Callable[[], object] | None = None


class TakingDialog(ActionBox):
    def __init__(self, context: WindowContext, parent: QWidget | None, taking: Taking) -> None:
        super().__init__(
            context, parent, taking.title, taking.explanation, taking.verb, danger=taking.erasing
        )
        self._taking = taking
        self._keep: set[str] = set()
        self._also: set[str] = set()
        self._listed: set[str] = set()
        self.tree = DependentsTree(curtain=context.curtain)
        self.caption = PlainLabel(
            self.tr("Where the words are") if taking.phrases else self.tr("What goes with it"),
            "strong",
        )
        self.left = Banner()
        if taking.quotes:
            self.body.insertWidget(1, self._quotes(taking.quotes))
        self.body.addWidget(self.caption)
        self.body.addWidget(self.tree, 1)
        self.body.addWidget(self.left)
        if taking.erasing:
            beyond = self.tr(
                "Erasing cannot reach exports, backups kept elsewhere, or what a provider "
                "already has."
            )
            self.body.addWidget(PlainLabel(beyond, "caption", wrap=True))
        self.size_for_text(WIDTH, 620)
        self._look(self._show)

    def offer_instead(self, text: str, work: Callable[[], object], done: str) -> None:
        """A second way out, beside Cancel."""

        def carry_out() -> None:
            button.setEnabled(False)
            self.carry_out(work, self.tr("Saving…"), done, self._taking.then)

        button = Button(text, carry_out)
        self.action_button.clicked.connect(button.hide)
        self.buttons.insertWidget(self.buttons.indexOf(self.action_button), button)

    def confirm(self) -> None:
        changed = self.tree.changed_ids()
        unticked, ticked = (
            changed & self.tree.ids(ticked=False),
            changed & self.tree.ids(ticked=True),
        )
        self._keep = (self._keep - ticked) | unticked
        self._also = (self._also - unticked) | ticked
        if changed:  # a new tick may bring dependents of its own, which the user has not seen
            self._look(self._go_on_unless_more)
        else:
            self._act()

    def _quotes(self, texts: Sequence[str]) -> Card:
        labels: list[QWidget] = [ElidedLabel(t[:QUOTE_CHARACTERS]) for t in texts[:MOST_QUOTED]]
        if len(texts) > MOST_QUOTED:
            more = self.tr("And {count} more").format(count=len(texts) - MOST_QUOTED)
            labels.append(PlainLabel(more, "caption"))
        return Card(*labels)

    def _look(self, then: Callable[[tuple[list[Dependent], Departures]], None]) -> None:
        privacy, taking = self.context.profile.privacy, self._taking
        keep, also = set(self._keep), set(self._also)

        def look() -> tuple[list[Dependent], Departures]:
            if taking.phrases:
                places = privacy.places_of(taking.phrases, keep, also)
                return places, privacy.departures_of_phrases(taking.phrases)
            turns = privacy.turn_ids(taking.conversation) if taking.conversation else taking.turns
            dependents = privacy.dependents(
                taking.memories, turns, moving=not taking.erasing, keep=keep, also=also
            )
            return dependents, privacy.departures(taking.memories, turns)

        self.set_busy(self.tr("Looking for what depends on it…"))
        self.context.runner.run(self, look, then, on_error=self.fail)

    def _show(self, found: tuple[list[Dependent], Departures]) -> None:
        dependents, departures = found
        self._listed = _going(dependents)
        self.tree.show_dependents(dependents)
        if not dependents and self._taking.phrases:
            self.caption.setText(self.tr("These words are found nowhere."))
        elif not dependents:
            self.caption.setText(self.tr("Nothing else depends on it."))
        if departures.left:
            warning = self.tr("{verdict} What was sent cannot be called back.")
            self.left.show_message(warning.format(verdict=say(departures.verdict)), "warning")
        else:
            tone = "accent" if departures.erased or departures.copies else "success"
            self.left.show_message(say(departures.verdict), tone)
        self.set_busy("")

    def _go_on_unless_more(self, found: tuple[list[Dependent], Departures]) -> None:
        if _going(found[0]) <= self._listed | self._also:
            self._act()
        else:
            self._show(found)
            self.caption.setText(self.tr("What you ticked takes more along. Check the list again."))

    def _act(self) -> None:
        taking, keep, also = self._taking, set(self._keep), set(self._also)
        self.tree.setEnabled(False)
        context, window, erased = self.context, self.parentWidget(), self.tr("Erased. {verdict}")

        def say_what_is_left(result: RemovalResult) -> None:
            if result.remaining.places:
                RemainingDialog(context, window, result.remaining).open()
            else:
                context.toast(erased.format(verdict=say(result.remaining.verdict)))

        doing = self.tr("Erasing…") if taking.erasing else self.tr("Moving…")
        done = say_what_is_left if taking.erasing else self.tr("Moved to Spicy.")
        self.carry_out(lambda: taking.act(keep, also), doing, done, taking.then)


def _going(dependents: Sequence[Dependent]) -> set[str]:
    return {d.id for d in dependents if d.ticked and d.kind.is_optional}
