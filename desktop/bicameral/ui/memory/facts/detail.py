"""One fact: where it came from, what can be done to it, and what it is linked to."""

from dataclasses import dataclass

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from bicameral.memory.facts.claims import key_of
from bicameral.memory.facts.fact import Fact, FactStatus
from bicameral.memory.facts.relations import THE_USER
from bicameral.memory.memories.table import MODEL_PREFIX, Memory
from bicameral.memory.store import Store
from bicameral.ui import theme
from bicameral.ui.context import WindowContext
from bicameral.ui.memory import facts_words as words
from bicameral.ui.memory.facts.by_hand import change_subject
from bicameral.ui.memory.facts.graph import Edge, FactGraph
from bicameral.ui.widgets.badge import Badge, HemisphereBadge
from bicameral.ui.widgets.banner import Banner
from bicameral.ui.widgets.buttons import Button
from bicameral.ui.widgets.labels import PlainLabel
from bicameral.ui.widgets.layouts import STRETCH, boxed, clear, column, divider, row, scrolling

MOST_EDGES = 9
MOST_SOURCES = 3


@dataclass(frozen=True)
class _Surroundings:
    sources: list[Memory]
    cause: Memory | None
    centre_name: str
    other_names: list[str]
    edges: list[Edge]


class FactDetail(QWidget):
    fact_chosen = Signal(object)

    def __init__(self, context: WindowContext) -> None:
        super().__init__()
        self._context = context
        self.fact: Fact | None = None
        self._centre = ""  # the key of the entity in the middle of the graph
        self._side, self._status = HemisphereBadge(), Badge()
        self._about = PlainLabel(role="muted", wrap=True)
        self.value = PlainLabel(role="heading", wrap=True, selectable=True)
        self._facts = PlainLabel(role="caption", wrap=True)
        self.shadow = Banner(tone="spicy")
        self.edit_button = Button(self.tr("Edit…"), self._edit, icon="pencil-outline")
        self.retire_button = Button(self.tr("Retire"), self._retire, icon="history")
        self.confirm_button = Button(self.tr("Still true"), self._confirm, icon="check")
        self.pin_button = Button(self.tr("Add to sheet"), self._pin, kind="quiet")
        self.subject_button = Button(
            self.tr("About someone else…"), self._change_subject, kind="quiet"
        )
        self._quotes = column(spacing=theme.PAD)
        self._aliases = PlainLabel(role="muted", wrap=True)
        self.separate_button = Button(self.tr("Separate"), self._separate, kind="quiet")
        self.graph = FactGraph()
        self.graph.walked.connect(self._walk)
        content = column(
            row(self._side, self._status, STRETCH, self.subject_button),
            column(self._about, self.value, self._facts, spacing=theme.TIGHT),
            self.shadow,
            row(
                self.edit_button, self.retire_button, self.confirm_button, STRETCH, self.pin_button
            ),
            divider(),
            self._quotes,
            divider(),
            PlainLabel(self.tr("Connections"), "strong"),
            row(self._aliases, self.separate_button),
            self.graph,
            STRETCH,
            spacing=theme.PAD,
        )
        content.setContentsMargins(0, 0, theme.GAP, 0)
        self.setLayout(column(scrolling(boxed(content))))

    def show_fact(self, fact: Fact | None, shadowed: bool = False) -> None:
        if fact is None or self.fact is None or fact.key != self.fact.key:
            self._clear()
        if fact and self._centre not in (fact.key.subject, fact.key.value):
            self._centre = fact.key.subject
        self.fact = fact
        if fact is None:
            return
        icon, tone = words.STATUS_LOOKS[fact.status]
        self._side.set_hemisphere(fact.hemisphere)
        self._status.set(words.status_name(fact.status), "" if tone == "muted" else tone, icon)
        self._about.setText(words.fact_topic(fact))
        self.value.setText(fact.value)
        self._facts.setText(self._history(fact))
        note = self.tr("A private message changed this. Cloud models are still given it.")
        self.shadow.show_message(note if shadowed else "")
        is_retired = fact.status == FactStatus.RETIRED
        for button in (self.edit_button, self.retire_button, self.pin_button, self.subject_button):
            button.setVisible(not is_retired)
        self.confirm_button.setVisible(fact.status != FactStatus.CURRENT or shadowed)
        store, centre = self._context.profile.store(fact.hemisphere), self._centre
        self._context.read(self, lambda: _surroundings(store, fact, centre), self._show_around)

    def _clear(self) -> None:
        clear(self._quotes)
        for label in (self._about, self.value, self._facts, self._aliases):
            label.clear()
        self.shadow.show_message("")
        self.separate_button.hide()
        self.graph.show_around("", [])

    def _history(self, fact: Fact) -> str:
        said = self.tr("Said once") if fact.strength == 1 else self.tr("Said {count} times")
        parts = [said.format(count=fact.strength)]
        if fact.author.startswith(MODEL_PREFIX):
            model = fact.author.removeprefix(MODEL_PREFIX)
            parts.append(self.tr("found by {model}").format(model=model))
        return " · ".join(parts)

    def _show_around(self, around: _Surroundings) -> None:
        if self.fact is None:
            return
        clear(self._quotes)
        for memory in around.sources:
            self._quotes.addWidget(words.quoted(self._context, self.tr("Said"), memory))
        if around.cause:
            heading = self.tr("Put in doubt") if self.fact.doubted_by else self.tr("Retired")
            self._quotes.addWidget(words.quoted(self._context, heading, around.cause))
        names = ", ".join(map(words.subject_name, around.other_names))
        self._aliases.setText(self.tr("Also known as {names}").format(names=names))
        self._aliases.setVisible(bool(names))
        self.separate_button.setVisible(bool(names))
        self.graph.show_around(words.subject_name(around.centre_name), around.edges, self.fact.id)

    def _walk(self, edge: Edge) -> None:
        self._centre = edge.neighbour_key
        self.fact_chosen.emit(edge.fact)

    def _edit(self) -> None:
        if self.fact:
            words.edit_fact(self._context, self, self.fact)

    def _change_subject(self) -> None:
        if self.fact:
            change_subject(self._context, self, self.fact)

    def _retire(self) -> None:
        if self.fact:
            words.retire_fact(self._context, self, self.fact)

    def _confirm(self) -> None:
        if self.fact:
            words.confirm_fact(self._context, self, self.fact)

    def _pin(self) -> None:
        if fact := self.fact:
            fact_editor, done = (
                self._context.profile.fact_editor,
                self.tr("Added to the core sheet."),
            )
            words.change(self._context, self, lambda: fact_editor.point_at(fact), done)

    def _separate(self) -> None:
        if fact := self.fact:
            fact_editor, centre = self._context.profile.fact_editor, self._centre
            done = self.tr("Names separated.")
            words.change(
                self._context, self, lambda: fact_editor.separate(fact.hemisphere, centre), done
            )


def _surroundings(store: Store, fact: Fact, centre: str) -> _Surroundings:
    facts, entities = store.facts, store.facts.entities
    edges = [Edge(found, False) for found in facts.with_value(centre, MOST_EDGES)]
    edges += [Edge(found, True) for found in facts.of_subject(centre, MOST_EDGES * 3)]
    own = Edge(fact, centre == fact.key.subject)
    others = [edge for edge in edges if edge.fact.key != fact.key]
    name = THE_USER if centre == key_of(THE_USER) else entities.name(centre)
    spellings = map(entities.written, entities.spellings(entities.head(centre)))
    return _Surroundings(
        sources=store.memories.by_ids(fact.sources[-MOST_SOURCES:]),
        cause=store.memories.get(fact.doubted_by or fact.retired_by or ""),
        centre_name=name,
        other_names=[other for other in spellings if other and other != name],
        edges=[own, *others][:MOST_EDGES],
    )
