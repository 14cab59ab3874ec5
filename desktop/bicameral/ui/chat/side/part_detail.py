"""One part of a context in full. A memory can be traced, corrected or excluded here."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from bicameral.intake.intake import SensitiveEdit
from bicameral.memory.memories.table import Memory
from bicameral.ui import theme
from bicameral.ui.audit.body_view import TextPage
from bicameral.ui.chat.dialogs import ask_for_rewording, show_text
from bicameral.ui.chat.link_button import LinkButton
from bicameral.ui.chat.side.given import receipt_of
from bicameral.ui.chat.side.part_tree import PartDescription
from bicameral.ui.context import WindowContext
from bicameral.ui.privacy import dialogs as privacy
from bicameral.ui.translate import format_moment
from bicameral.ui.widgets.labels import PlainLabel
from bicameral.ui.widgets.layouts import STRETCH, boxed, column, row


class PartDetail(QWidget):
    exclusion_toggled = Signal(str)

    def __init__(self, context: WindowContext) -> None:
        super().__init__()
        self._context = context
        self._memory: Memory | None = None
        self._excluded: frozenset[str] = frozenset()
        self.text = TextPage(self.tr("The part, as the model gets it"))
        self.text.setFixedHeight(5 * self.fontMetrics().lineSpacing())
        self.note = PlainLabel(role="caption", wrap=True)
        self.receipt = LinkButton(self.tr("Receipt"), self._read_receipt)
        self.correct = LinkButton(self.tr("Correct…"), self._correct)
        self.exclude = LinkButton("", self._toggle_exclusion)
        self.exclude.setToolTip(self.tr("Keep it out of this conversation's prompts, or let it in"))
        show = LinkButton(self.tr("Open"), self._open)
        self._actions = boxed(
            row(self.receipt, self.correct, self.exclude, show, STRETCH, spacing=0)
        )
        self.setLayout(column(self.text, self.note, self._actions, spacing=theme.TIGHT))
        self.show_detail(None)

    def show_detail(self, detail: PartDescription | None) -> None:
        self._memory = detail.memory if detail else None
        self.text.set_parts([(detail.text, False)] if detail else [], "")
        self.note.setText(detail.note if detail else "")
        self._actions.setVisible(self._memory is not None)
        self.setVisible(detail is not None)
        self.show_excluded(self._excluded)

    def show_excluded(self, excluded: frozenset[str]) -> None:
        self._excluded = excluded
        is_out = self._memory is not None and self._memory.id in excluded
        self.exclude.setText(self.tr("Include") if is_out else self.tr("Exclude"))

    def _toggle_exclusion(self) -> None:
        if self._memory:
            self.exclusion_toggled.emit(self._memory.id)

    def _open(self) -> None:
        if self._memory:
            self._context.show_memory(self._memory.id)

    def _read_receipt(self) -> None:
        profile, memory = self._context.profile, self._memory
        if memory is None:
            return
        note = self.tr("The words it came from, {when}.").format(when=format_moment(memory.at))
        self._context.read(
            self,
            lambda: receipt_of(profile, memory),
            lambda text: show_text(self.window(), self.tr("Receipt"), text, note),
        )

    def _correct(self) -> None:
        if self._memory:
            self._reword(self._memory, self._memory.text)

    def _reword(self, memory: Memory, wording: str) -> None:
        context, intake = self._context, self._context.profile.intake
        note = self.tr("From now on, models are given only the new wording.")
        text = ask_for_rewording(self.window(), self.tr("Correct this memory"), note, wording)
        if text is None:
            return

        def offer_undo(batch: str) -> None:
            context.toast(
                self.tr("Corrected."), lambda: context.write(context, lambda: intake.undo(batch))
            )

        def fail(error: Exception) -> None:
            if isinstance(error, SensitiveEdit):
                privacy.offer_private_edit(context, self.window(), memory, text, error.message)
            else:
                context.report(error)

        context.write(self, lambda: intake.edit(memory.id, text), offer_undo, on_error=fail)
