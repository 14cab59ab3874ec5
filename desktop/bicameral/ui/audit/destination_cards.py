"""One card for each destination, with how much it was told."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QPushButton, QScrollArea

from bicameral.privacy.audit.disclosures import Destination
from bicameral.ui import theme
from bicameral.ui.audit import wording
from bicameral.ui.widgets.labels import ElidedLabel, IconLabel
from bicameral.ui.widgets.layouts import STRETCH, boxed, clear, column, row

CARD_WIDTH = 270
MOST_CATEGORIES = 3


class DestinationCard(QPushButton):
    def __init__(self, destination: Destination, *, concealed: bool) -> None:
        super().__init__()
        self.name = destination.name
        self.setCheckable(True)
        theme.style(self, kind="card")
        counts = [self.tr("Things told: {count}").format(count=len(destination.disclosures))]
        if withheld := destination.withheld:
            counts.append(self.tr("Stand-ins: {count}").format(count=withheld))
        common = () if concealed else destination.categories[:MOST_CATEGORIES]
        about = ", ".join(f"{wording.category_name(name)} {count}" for name, count in common)
        if not destination.disclosures:
            about = self.tr("Nothing about you")
        sent = self.tr("Requests: {count}, last on {day}").format(
            count=len(destination.entries), day=wording.day_of(destination.entries[-1].at)
        )
        icon = "connection" if destination.entries[-1].is_local else "cloud-outline"
        title = row(IconLabel(icon, "accent"), name := ElidedLabel(self.name, "strong"))
        title.setStretchFactor(name, 1)
        lines = [ElidedLabel(" · ".join(counts)), ElidedLabel(about, "caption")]
        self._body = column(
            title, *lines, ElidedLabel(sent, "caption"), spacing=theme.TIGHT, margin=theme.PAD
        )
        self.setLayout(self._body)
        self.setAccessibleName(", ".join([self.name, *counts, sent]))
        self.setFixedWidth(theme.scaled(CARD_WIDTH))

    def sizeHint(self) -> QSize:
        return self._body.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._body.sizeHint()


class DestinationCards(QScrollArea):
    chosen = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.cards: list[DestinationCard] = []
        self._shown: object = None
        self._row = row(spacing=theme.PAD)
        self._group = QButtonGroup(self)
        self._group.buttonClicked.connect(self.chosen)
        self.setWidget(boxed(self._row))
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    @property
    def current(self) -> str:
        return next((card.name for card in self.cards if card.isChecked()), "")

    def select(self, name: str) -> None:
        for card in self.cards:
            if card.name == name:
                card.setChecked(True)

    def show_destinations(self, destinations: Sequence[Destination], *, concealed: bool) -> None:
        """Keeps the choice, and the cards themselves with their focus while nothing changed."""
        shown = [(d.name, len(d.entries), d.categories, concealed) for d in destinations]
        if shown == self._shown:
            return
        self._shown, current = shown, self.current
        for card in self.cards:
            self._group.removeButton(card)
        clear(self._row)
        self.cards = [DestinationCard(one, concealed=concealed) for one in destinations]
        for card in self.cards:
            self._group.addButton(card)
            self._row.addWidget(card)
        self._row.addLayout(row(STRETCH), 1)
        if self.cards:
            self.select(self.cards[0].name)
            self.select(current)
            bar = self.horizontalScrollBar().sizeHint().height()
            self.setFixedHeight(self.cards[0].sizeHint().height() + bar)
