"""Shows which contact details a message would leave without, and lets the user send one."""

from collections.abc import Sequence
from functools import partial
from itertools import islice

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QToolButton, QWidget

from bicameral.chat.draft import Draft
from bicameral.language.personal.contacts import ContactKind
from bicameral.ui import theme
from bicameral.ui.chat.link_button import LinkButton
from bicameral.ui.widgets.labels import ElidedLabel, IconLabel
from bicameral.ui.widgets.layouts import STRETCH, clear, column, row
from bicameral.wall.stand_ins.hiding import StandIn

MOST_LINES = 4
MOST_IN_MENU = 30

_ICONS = {
    ContactKind.EMAIL: "email-outline",
    ContactKind.PHONE: "phone-outline",
    ContactKind.ADDRESS: "map-marker-outline",
    ContactKind.POSTCODE: "map-marker-outline",
    ContactKind.BIRTH_DATE: "cake-variant-outline",
}


class StandInBar(QWidget):
    """Each detail in the draft has a line. Those from memory and history are in a menu."""

    toggled = Signal(str)  # a value's key

    def __init__(self) -> None:
        super().__init__()
        self._shown: object = None
        self._lines = column(spacing=0)
        self.setLayout(self._lines)
        self.hide()

    def show_for(self, draft: Draft | None, stand_ins: Sequence[StandIn] = ()) -> None:
        typed, real = ("\n".join(draft.parts), draft.real_values) if draft else ("", frozenset())
        found = list(stand_ins) if typed else []
        in_draft = islice((s for s in found if s.key in real or s.value in typed), MOST_IN_MENU)
        own = sorted(in_draft, key=lambda s: typed.find(s.value))[:MOST_LINES]
        others = [stand_in for stand_in in found if stand_in not in own]
        if (own, others, real) != self._shown:
            self._shown = (own, others, real)
            clear(self._lines)
            for stand_in in own:
                self._add_line(stand_in, is_real=stand_in.key in real)
            if others:
                self._add_menu(others, real)
        self.setVisible(bool(found))

    def _add_line(self, stand_in: StandIn, *, is_real: bool) -> None:
        if is_real:
            state, action = self.tr("leaves as it is, this once"), self.tr("Use a stand-in")
        else:
            state = self.tr("leaves as {placeholder}").format(placeholder=stand_in.placeholder)
            action = self.tr("Send the real value")
        button = LinkButton(action, partial(self.toggled.emit, stand_in.key))
        button.setAccessibleDescription(stand_in.value)
        self._lines.addLayout(
            row(
                IconLabel(_ICONS[stand_in.kind], "warning" if is_real else "muted", size=16),
                ElidedLabel(stand_in.value),
                ElidedLabel(state, "caption", tone="warning" if is_real else ""),
                STRETCH,
                button,
                spacing=theme.GAP,
            )
        )

    def _add_menu(self, others: Sequence[StandIn], real: frozenset[str]) -> None:
        button = LinkButton(self.tr("Send a real value…"))
        menu = QMenu(button)
        for stand_in in others[:MOST_IN_MENU]:
            action = menu.addAction(f"{stand_in.value}  {stand_in.placeholder}".replace("&", "&&"))
            action.setCheckable(True)
            action.setChecked(stand_in.key in real)
            action.triggered.connect(lambda _=False, key=stand_in.key: self.toggled.emit(key))
        button.setMenu(menu)
        button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        text = self.tr("Other contact details that leave as stand-ins: {count}")
        self._lines.addLayout(
            row(
                IconLabel("swap-horizontal", size=16),
                ElidedLabel(text.format(count=len(others)), "caption"),
                STRETCH,
                button,
                spacing=theme.GAP,
            )
        )
