"""The About you tab: the lines that every prompt is given, for each hemisphere."""

from PySide6.QtWidgets import QLineEdit

from bicameral.base.hemisphere import Hemisphere
from bicameral.memory.memories.about_you import AboutLine, LineChoice, about_you
from bicameral.memory.memories.table import Memory
from bicameral.ui import theme
from bicameral.ui.context import WindowContext
from bicameral.ui.memory.undo import history_of
from bicameral.ui.translate import format_recent
from bicameral.ui.widgets.badge import HemisphereBadge
from bicameral.ui.widgets.buttons import Button, IconButton
from bicameral.ui.widgets.dialogs import ask_text
from bicameral.ui.widgets.labels import PlainLabel
from bicameral.ui.widgets.layouts import STRETCH, Card, row
from bicameral.ui.widgets.pane import Pane
from bicameral.ui.widgets.two_line import Entry, EntryList

ICONS = {
    "name": "account-outline",
    "home": "home-outline",
    "work": "briefcase-outline",
    "people": "account-group-outline",
    "diet": "silverware-fork-knife",
    "pets": "paw-outline",
}


class AboutCard(Card):
    def __init__(self, context: WindowContext, side: Hemisphere, reach: str, empty: str) -> None:
        super().__init__()
        self._context = context
        self._hemisphere = side
        self.field = QLineEdit(placeholderText=self.tr("Add a line, such as “I don't drive”"))
        self.field.setAccessibleName(self.tr("New line"))
        self.list = EntryList(self.tr("Lines of About you"), empty)
        self.edit_button = Button(self.tr("Edit…"), self._edit)
        self.pin_button = Button(self.tr("Pin"), self._pin)
        self.off_button = Button(self.tr("Switch off"), self._switch)
        self.open_button = IconButton("open-in-new", self.tr("Open its source"), self._open)
        self.body.setSpacing(theme.PAD)
        self.body.addLayout(row(HemisphereBadge(side), STRETCH))
        self.body.addWidget(PlainLabel(reach, "muted", wrap=True))
        self.body.addWidget(self.list, 1)
        self.body.addLayout(
            row(self.edit_button, self.pin_button, self.off_button, STRETCH, self.open_button)
        )
        self.body.addLayout(row(self.field, Button(self.tr("Add"), self._add)))
        self.field.returnPressed.connect(self._add)
        self.list.activated.connect(self._open)
        self.list.current_changed.connect(self._enable)
        self._enable()

    def show_lines(self, lines: list[AboutLine]) -> None:
        self.list.set_entries([self._entry(line) for line in lines])
        if lines and self._line() is None:
            self.list.select(lines[0].memory.id)

    def _entry(self, line: AboutLine) -> Entry:
        subjects = {
            "name": self.tr("Name"),
            "home": self.tr("Home"),
            "work": self.tr("Work"),
            "people": self.tr("People"),
            "diet": self.tr("Diet and allergies"),
            "pets": self.tr("Pets"),
        }
        labels = [subjects.get(line.slot, self.tr("Always applies"))]
        if line.memory.about_choice == LineChoice.OFF:
            labels.append(self.tr("Switched off"))
        elif not line.in_prompt:
            labels.append(self.tr("No room under the sheet's cap"))
        elif line.is_pinned:
            labels.append(self.tr("Pinned"))
        labels += [f"“{' '.join(quotation.words.split())}”" for quotation in line.asked]
        return Entry(
            line.memory.id,
            " → ".join([line.words, *(quotation.words for quotation in line.corrections)]),
            " · ".join(labels),
            trailing=format_recent(line.memory.at, self._context.profile.clock.now()),
            icon=ICONS.get(line.slot, "star-outline"),
            tone=self._hemisphere if line.in_prompt else "muted",
            dimmed=not line.in_prompt,
            value=line,
        )

    def _line(self) -> AboutLine | None:
        entry = self.list.current_entry()
        return entry.value if entry else None

    def _enable(self) -> None:
        line = self._line()
        is_off = line is not None and line.memory.about_choice == LineChoice.OFF
        self.pin_button.setText(self.tr("Unpin") if line and line.is_pinned else self.tr("Pin"))
        self.off_button.setText(self.tr("Switch on") if is_off else self.tr("Switch off"))
        for button in (self.edit_button, self.pin_button, self.off_button, self.open_button):
            button.setEnabled(line is not None)

    def _pin(self) -> None:
        if line := self._line():
            self._choose(line, LineChoice.AUTOMATIC if line.is_pinned else LineChoice.PINNED)

    def _switch(self) -> None:
        if line := self._line():
            is_off = line.memory.about_choice == LineChoice.OFF
            self._choose(line, LineChoice.AUTOMATIC if is_off else LineChoice.OFF)

    def _choose(self, line: AboutLine, choice: LineChoice) -> None:
        intake = self._context.profile.intake
        self._context.write(self, lambda: intake.choose_line(line.memory.id, choice), self._changed)

    def _edit(self) -> None:
        if line := self._line():
            hint = self.tr(
                "A model is given it exactly as you write it, and the memory that it came from"
                " changes too."
            )
            text = ask_text(self, self.tr("Edit line"), hint, self.tr("Save"), line.memory.text)
            if text is not None:
                intake, id = self._context.profile.intake, line.memory.id
                self._context.write(self, lambda: intake.word_line(id, text), self._changed)

    def _changed(self, batch: str) -> None:
        history_of(self._context).record(batch, self.tr("About you is updated."))

    def _add(self) -> None:
        text, intake = self.field.text(), self._context.profile.intake
        side = self._hemisphere if self._hemisphere is Hemisphere.SPICY else None  # else routed
        if text.strip():
            fields = {"by_hand": True, "about_choice": LineChoice.WORDED}
            self._context.write(
                self, lambda: intake.remember(text, hemisphere=side, at=None, **fields), self._added
            )

    def _added(self, memory: Memory) -> None:
        self.field.clear()
        done = self.tr("About you is updated.")
        if memory.hemisphere != self._hemisphere:
            done = self.tr("That looks private, so it went on the Spicy side.")
        history_of(self._context).record(memory.batch, done)

    def _open(self) -> None:
        if line := self._line():
            self._context.show_memory(line.memory.id)


class AboutTab(Pane):
    def __init__(self, context: WindowContext) -> None:
        super().__init__(context)
        safe = (
            self.tr(
                "Goes with every message, cloud or local. Surnames, addresses and numbers are left"
                " out unless you write them here."
            ),
            self.tr("This fills itself as you mention your home, work, people and diet."),
        )
        spicy = (
            self.tr("Goes with private messages only, and never leaves this computer."),
            self.tr("What you say of yourself in private appears here."),
        )
        self.cards = {
            Hemisphere.SAFE: AboutCard(context, Hemisphere.SAFE, *safe),
            Hemisphere.SPICY: AboutCard(context, Hemisphere.SPICY, *spicy),
        }
        layout = row(spacing=theme.PAD)
        for card in self.cards.values():
            layout.addWidget(card, 1)
        self.setLayout(layout)
        self.setFocusProxy(self.cards[Hemisphere.SAFE].list)
        self.cards[Hemisphere.SPICY].setHidden(context.curtain)

    def refresh(self) -> None:
        stores = self.context.stores_in_view
        self.context.read(self, lambda: {s.hemisphere: about_you(s) for s in stores}, self._show)

    def conceal(self) -> None:
        for card in self.cards.values():
            card.field.clear()  # not routed yet, so it may be private
        self.cards[Hemisphere.SPICY].list.set_entries([])
        self.cards[Hemisphere.SPICY].hide()

    def _show(self, lines: dict[Hemisphere, list[AboutLine]]) -> None:
        for hemisphere, own in lines.items():
            self.cards[hemisphere].show_lines(own)
            self.cards[hemisphere].show()
