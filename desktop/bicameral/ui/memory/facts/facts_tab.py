"""The Facts tab: search them, correct them, and walk from one to the next."""

from PySide6.QtWidgets import QCheckBox

from bicameral.memory.facts.fact import Fact, FactStatus
from bicameral.ui.context import WindowContext
from bicameral.ui.memory import facts_words as words
from bicameral.ui.memory.facts.by_hand import add_fact
from bicameral.ui.memory.facts.detail import FactDetail
from bicameral.ui.memory.facts.merge import MergePeopleDialog, People
from bicameral.ui.translate import format_recent
from bicameral.ui.widgets.buttons import Button
from bicameral.ui.widgets.empty_state import EmptyState
from bicameral.ui.widgets.layouts import column
from bicameral.ui.widgets.pane import Pane
from bicameral.ui.widgets.scaffold import ListDetail
from bicameral.ui.widgets.search_field import SearchField
from bicameral.ui.widgets.two_line import Entry, EntryList

PAGE = 200


class FactsTab(Pane):
    def __init__(self, context: WindowContext) -> None:
        super().__init__(context)
        self._limit = PAGE
        self._shadowed: set[str] = set()
        self._wanted = ""  # a fact to show and select even if it is outside the list
        self.search = SearchField(self.tr("Search facts"))
        self.retired = QCheckBox(self.tr("Show retired"))
        self.merge_button = Button(self.tr("Merge people…"), self._merge, icon="merge")
        self.add_button = Button(
            self.tr("Add a fact…"), lambda: add_fact(context, self), icon="plus"
        )
        self.list = EntryList(self.tr("Facts"))
        self.detail = FactDetail(context)
        self.view = ListDetail("", self.list, self.detail, EmptyState("graph-outline", ""))
        self.view.filters.addWidget(self.search, 1)
        self.view.filters.addWidget(self.retired)
        self.view.filters.addWidget(self.merge_button)
        self.view.filters.addWidget(self.add_button)
        self.setLayout(column(self.view))
        self.setFocusProxy(self.list)
        self.search.searched.connect(self._filter)
        self.retired.toggled.connect(self._filter)
        self.list.current_changed.connect(self._show_current)
        self.list.end_reached.connect(self._show_more)
        self.detail.fact_chosen.connect(self._go_to)

    def refresh(self) -> None:
        stores, text = self.context.stores_in_view, self.search.text().strip()
        retired, limit, wanted = self.retired.isChecked(), self._limit, self._wanted

        def read() -> tuple[list[Fact], set[str]]:
            found = [f for s in stores for f in s.facts.search(text, retired=retired, limit=limit)]
            found = sorted(found, key=lambda fact: fact.at, reverse=True)[:limit]
            extra = filter(None, (store.facts.get(wanted) for store in stores))
            facts = {fact.id: fact for fact in (*found, *extra)}
            return list(facts.values()), {id for store in stores for id in store.facts.shadowed()}

        self.context.read(self, read, self._show, key="facts")

    def conceal(self) -> None:
        self._shadowed = set()
        self.search.clear()
        self.list.set_entries([])

    def reveal(self, kind: str, target: str) -> None:
        """Select the fact with this id."""
        self._wanted = target
        self.refresh()

    def _filter(self) -> None:
        self._limit = PAGE
        self.refresh()

    def _show_more(self) -> None:
        if len(self.list.entries) >= self._limit:
            self._limit += PAGE
            self.refresh()

    def _show(self, result: tuple[list[Fact], set[str]]) -> None:
        facts, self._shadowed = result
        self.list.set_entries([self._entry(fact) for fact in facts])
        if self._wanted:
            self.list.select(self._wanted)
            self._wanted = ""
        elif facts and self.list.current_entry() is None:
            self.list.select(facts[0].id)
        self._show_current()
        self.view.show_empty(not facts)
        if self.search.text().strip():
            self.view.empty.set("magnify", self.tr("No facts match"), self.tr("Try fewer words."))
        else:
            hint = self.tr("Mention where you live or who your sister is, and it appears here.")
            self.view.empty.set("graph-outline", self.tr("No facts yet"), hint)

    def _entry(self, fact: Fact) -> Entry:
        icon, tone = words.STATUS_LOOKS[fact.status]
        caption = "" if fact.status == FactStatus.CURRENT else words.status_name(fact.status)
        if fact.id in self._shadowed and fact.status != FactStatus.RETIRED:
            icon, tone, caption = "lock", "spicy", self.tr("Changed in Spicy")
        return Entry(
            fact.id,
            words.fact_line(fact),
            caption,
            fact.hemisphere,
            format_recent(fact.at, self.context.profile.clock.now()),
            icon,
            tone,
            dimmed=fact.status == FactStatus.RETIRED,
            value=fact,
        )

    def _show_current(self) -> None:
        entry = self.list.current_entry()
        fact: Fact | None = entry.value if entry else None
        shadowed = bool(fact and fact.id in self._shadowed and fact.status != FactStatus.RETIRED)
        self.detail.show_fact(fact, shadowed)
        self.view.show_detail(fact is not None)

    def _go_to(self, fact: Fact) -> None:
        if self.list.select(fact.id):
            self._show_current()
        else:
            self.reveal("fact", fact.id)

    def _merge(self) -> None:
        stores = self.context.stores_in_view
        self.context.read(
            self,
            lambda: {s.hemisphere: s.facts.people() for s in stores},
            self._ask_merge,
            key="people",
        )

    def _ask_merge(self, people: People) -> None:
        people = {side: names for side, names in people.items() if len(names) > 1}
        if not people:
            self.context.toast(self.tr("There are not two people to merge yet."))
            return
        fact = self.detail.fact
        dialog = MergePeopleDialog(self, people, (fact.key.value, fact.key.subject) if fact else ())
        if dialog.ask():
            choice, fact_editor = dialog.choice(), self.context.profile.fact_editor
            words.change(
                self.context, self, lambda: fact_editor.merge(*choice), self.tr("People merged.")
            )
