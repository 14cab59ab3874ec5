"""The Audit pane's first tab: what each destination knows about the user."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from bicameral.privacy.audit.disclosures import Destination, Disclosure
from bicameral.ui import theme
from bicameral.ui.audit.destination_cards import DestinationCards
from bicameral.ui.audit.disclosure_detail import DisclosureDetail
from bicameral.ui.audit.disclosure_tree import DisclosureTree
from bicameral.ui.context import WindowContext
from bicameral.ui.widgets.empty_state import EmptyState
from bicameral.ui.widgets.layouts import column
from bicameral.ui.widgets.scaffold import ListDetail


class KnownTab(QWidget):
    def __init__(self, context: WindowContext) -> None:
        super().__init__()
        self._context = context
        self._destinations: Sequence[Destination] = ()
        self._places: frozenset[int] | None = None  # what a search has narrowed it to
        self._phrase = ""
        self.cards = DestinationCards()
        self.tree = DisclosureTree(context.profile.clock)
        self.detail = DisclosureDetail(context)
        self.empty = EmptyState("shield-search", "", self.tr("Reading the ledger…"))
        self._scaffold = ListDetail("", self.tree, self.detail, self.empty)
        self._scaffold.splitter.setSizes([6200, 3800])
        self._scaffold.show_empty(True)
        layout = column(self.cards, self._scaffold, spacing=0)
        layout.setContentsMargins(0, theme.PAD, 0, 0)
        layout.setStretchFactor(self._scaffold, 1)
        self.setLayout(layout)
        self.cards.hide()
        self.cards.chosen.connect(self._show_rows)
        self.tree.current_changed.connect(self._show_current)
        self.tree.opened.connect(self.detail.show_requests)

    def show_destinations(
        self, destinations: Sequence[Destination], places: frozenset[int] | None, phrase: str
    ) -> None:
        is_new_search = places != self._places
        self._destinations, self._places, self._phrase = destinations, places, phrase
        self.cards.show_destinations(destinations, concealed=self._context.curtain)
        self.cards.setVisible(bool(destinations))
        if is_new_search and not self._rows_of(self.cards.current):
            self.cards.select(next((d.name for d in destinations if self._rows_of(d.name)), ""))
        self._show_rows()

    def conceal(self) -> None:
        self.show_destinations(self._destinations, None, "")

    def _rows_of(self, name: str) -> list[Disclosure]:
        rows = (row for one in self._destinations if one.name == name for row in one.disclosures)
        return [row for row in rows if self._places is None or row.place in self._places]

    def _show_rows(self) -> None:
        # The curtain cannot tell a paraphrase of something spicy, so it hides all the text.
        rows = [] if self._context.curtain else self._rows_of(self.cards.current)
        self.tree.show_rows(rows)
        self._scaffold.show_empty(not rows)
        self.empty.set("shield-check-outline", *self._why_empty())
        self._show_current()

    def _why_empty(self) -> tuple[str, str]:
        if not self._destinations:
            return (
                self.tr("Nobody has been told anything"),
                self.tr("What a provider is told about you is listed here, as it is sent."),
            )
        if self._context.curtain:
            return self.tr("Hidden behind the curtain"), self.tr("Lift the curtain to read it.")
        if self._places is not None:
            return self.tr("Nothing here matches"), self.tr("Try other words, or another card.")
        return self.tr("Nothing about you"), self.tr("Its requests are in the Requests tab.")

    def _show_current(self) -> None:
        current = self.tree.current()
        self._scaffold.show_detail(current is not None)
        self.detail.show_row(current, self._phrase)
