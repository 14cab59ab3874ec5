"""One hemisphere's core sheet: its meter, its lines and its archive."""

from dataclasses import dataclass

from PySide6.QtWidgets import QLineEdit, QProgressBar, QSpinBox

from bicameral.base.hemisphere import Hemisphere
from bicameral.memory.memories.table import Memory
from bicameral.memory.sheet import CAP_BOUNDS, LinePlace, SheetLine
from bicameral.ui import theme
from bicameral.ui.context import WindowContext
from bicameral.ui.memory.facts_words import change
from bicameral.ui.memory.undo import history_of
from bicameral.ui.widgets.badge import HemisphereBadge
from bicameral.ui.widgets.buttons import Button, IconButton
from bicameral.ui.widgets.dialogs import ask_text
from bicameral.ui.widgets.labels import PlainLabel
from bicameral.ui.widgets.layouts import STRETCH, Card, row
from bicameral.ui.widgets.two_line import Entry, EntryList

CAP_STEP = 100


@dataclass(frozen=True)
class SheetContents:
    lines: list[SheetLine]
    cap: int


class SheetCard(Card):
    def __init__(self, context: WindowContext, hemisphere: Hemisphere, reach: str) -> None:
        super().__init__()
        self._context = context
        self._hemisphere = hemisphere
        self.meter = QProgressBar(textVisible=False)
        self.meter.setAccessibleName(self.tr("How full the sheet is"))
        self.usage = PlainLabel(role="caption")
        self.cap = QSpinBox(minimum=CAP_BOUNDS[0], maximum=CAP_BOUNDS[1], singleStep=CAP_STEP)
        self.cap.setAccessibleName(self.tr("Most characters on the sheet"))
        self.cap.setKeyboardTracking(False)
        self.cap.setGroupSeparatorShown(True)
        self.field = QLineEdit(placeholderText=self.tr("Add a rule, such as “Answer in metric”"))
        self.field.setAccessibleName(self.tr("New rule"))
        self.list = EntryList(
            self.tr("Lines of the core sheet"),
            self.tr("No rules yet. Add one here, or say “always…” in a chat."),
        )
        self.move_button = Button(self.tr("Archive"), self._move)
        self.edit_button = Button(self.tr("Edit…"), self._edit)
        self.open_button = IconButton("open-in-new", self.tr("Open its memory"), self._open)
        self.remove_button = IconButton("trash-can-outline", self.tr("Remove"), self._remove)
        self.body.setSpacing(theme.PAD)
        cap_label = PlainLabel(self.tr("Cap"), "muted")
        self.body.addLayout(row(HemisphereBadge(hemisphere), STRETCH, cap_label, self.cap))
        self.body.addWidget(PlainLabel(reach, "muted", wrap=True))
        self.body.addWidget(self.meter)
        self.body.addWidget(self.usage)
        self.body.addLayout(row(self.field, Button(self.tr("Add"), self._add)))
        self.body.addWidget(self.list, 1)
        self.body.addLayout(
            row(self.move_button, self.edit_button, STRETCH, self.open_button, self.remove_button)
        )
        self.cap.valueChanged.connect(self._set_cap)
        self.field.returnPressed.connect(self._add)
        self.list.current_changed.connect(self._enable)
        self._enable()

    def show_contents(self, contents: SheetContents) -> None:
        used = sum(line.size for line in contents.lines if line.place == LinePlace.SHEET)
        self.meter.setRange(0, contents.cap)
        self.meter.setValue(used)
        usage = self.tr("{used:,} of {cap:,} characters")
        self.usage.setText(usage.format(used=used, cap=contents.cap))
        if self.cap.value() != contents.cap:
            self.cap.blockSignals(True)
            self.cap.setValue(contents.cap)
            self.cap.blockSignals(False)
        in_order = sorted(contents.lines, key=lambda line: list(LinePlace).index(line.place))
        self.list.set_entries([self._entry(line) for line in in_order])
        if in_order and self._line() is None:
            self.list.select(in_order[0].id)

    def _entry(self, line: SheetLine) -> Entry:
        icon, tone, caption = {
            LinePlace.SHEET: ("pin-outline", self._hemisphere, self.tr("Rule")),
            LinePlace.WAITING: ("clock-outline", "warning", self.tr("Waiting, in no prompt yet")),
            LinePlace.ARCHIVE: ("archive-outline", "muted", self.tr("In the archive")),
        }[line.place]
        if line.is_pointer and line.place == LinePlace.SHEET:
            icon, caption = "link-variant", self.tr("Points at a fact")
        return Entry(
            line.id,
            line.text or self.tr("No current fact"),
            caption,
            trailing=self.tr("{count} characters").format(count=line.size),
            icon=icon,
            tone=tone,
            dimmed=line.place != LinePlace.SHEET,
            value=line,
        )

    def _line(self) -> SheetLine | None:
        entry = self.list.current_entry()
        return entry.value if entry else None

    def _enable(self) -> None:
        line = self._line()
        is_off = line is not None and line.place != LinePlace.SHEET
        self.move_button.setText(self.tr("Put on sheet") if is_off else self.tr("Archive"))
        for button in (self.move_button, self.remove_button):
            button.setEnabled(line is not None)
        for button in (self.edit_button, self.open_button):
            button.setEnabled(line is not None and not line.is_pointer)

    def _set_cap(self, cap: int) -> None:
        sheet = self._context.profile.store(self._hemisphere).sheet
        self._context.write(self, lambda: sheet.set_cap(cap), queue="sheet")

    def _add(self) -> None:
        text, fact_editor = self.field.text(), self._context.profile.fact_editor
        if text.strip():
            self._context.write(
                self, lambda: fact_editor.add_rule(text, self._hemisphere), self._added
            )

    def _added(self, memory: Memory) -> None:
        self.field.clear()
        done = self.tr("Added to the core sheet.")
        if memory.hemisphere != self._hemisphere:
            done = self.tr("That looks private, so it went on the Spicy sheet.")
        history_of(self._context).record(memory.batch, done)

    def _move(self) -> None:
        if line := self._line():
            place, done = LinePlace.SHEET, self.tr("Added to the core sheet.")
            if line.place == LinePlace.SHEET:
                place, done = LinePlace.ARCHIVE, self.tr("Moved to the archive.")
            fact_editor, side = self._context.profile.fact_editor, self._hemisphere
            change(self._context, self, lambda: fact_editor.move_line(side, line.id, place), done)

    def _edit(self) -> None:
        if line := self._line():
            hint = self.tr("The memory that it came from changes too.")
            text = ask_text(self, self.tr("Edit rule"), hint, self.tr("Save"), line.text)
            if text is not None and text != line.text:
                fact_editor, side = self._context.profile.fact_editor, self._hemisphere
                done = self.tr("Rule updated.")
                change(self._context, self, lambda: fact_editor.edit_rule(side, line, text), done)

    def _open(self) -> None:
        if line := self._line():
            self._context.show_memory(line.memory)

    def _remove(self) -> None:
        if line := self._line():
            fact_editor, side = self._context.profile.fact_editor, self._hemisphere
            done = self.tr("Removed from the core sheet.")
            change(self._context, self, lambda: fact_editor.remove_line(side, line.id), done)
