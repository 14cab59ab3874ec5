"""Find and replace, with a preview. Renaming someone, and telling namesakes apart, are the same."""

from collections.abc import Collection
from functools import partial

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QFormLayout, QLineEdit, QListWidget, QListWidgetItem, QWidget

from bicameral.intake.by_hand.replacing import LONGEST_PHRASE, Replacement
from bicameral.ui import theme
from bicameral.ui.context import WindowContext
from bicameral.ui.memory.undo import history_of
from bicameral.ui.widgets.badge import HEMISPHERE_ICONS, hemisphere_name
from bicameral.ui.widgets.banner import Banner
from bicameral.ui.widgets.dialogs import MessageBox
from bicameral.ui.widgets.labels import shortened

LONGEST_ROW = 300
_TICKED, _UNTICKED = Qt.CheckState.Checked, Qt.CheckState.Unchecked


class ReplaceDialog(MessageBox):
    """The first Enter shows the new wordings, and the second saves those that are ticked."""

    def __init__(
        self,
        context: WindowContext,
        parent: QWidget,
        title: str,
        hint: str,
        *,
        old: str = "",
        among: Collection[str] = (),
        ticked: bool = True,
    ) -> None:
        super().__init__(
            parent, title, hint, QCoreApplication.translate("ReplaceDialog", "Preview")
        )
        self._context, self._among, self._ticked = context, among, ticked
        self._shown: list[Replacement] = []
        self.old, self.new, self.rows = QLineEdit(old), QLineEdit(), QListWidget()
        self.problem = Banner()
        form = QFormLayout()
        for label, field in ((self.tr("Find"), self.old), (self.tr("Replace with"), self.new)):
            field.setAccessibleName(label)
            field.setMaxLength(LONGEST_PHRASE)
            field.textChanged.connect(self._forget_preview)
            form.addRow(label, field)
        self.rows.setAccessibleName(self.tr("New wordings"))
        self.rows.setWordWrap(True)
        self.rows.itemChanged.connect(self._label_button)
        self.body.addLayout(form)
        self.body.addWidget(self.rows, 1)
        self.body.addWidget(self.problem)
        self.setMinimumWidth(theme.scaled(620))
        (self.new if old else self.old).setFocus()

    def confirm(self) -> None:
        context, replacer = self._context, self._context.profile.find_and_replace
        if not self._shown:
            words = self.old.text(), self.new.text()
            context.read(
                self,
                partial(replacer.preview, *words, context.sides_in_view, self._among),
                partial(self._show, words),
                on_error=lambda error: context.report(error, self.problem),
            )
        elif chosen := self._chosen():
            done = self.tr("Memories reworded: {count}.").format(count=len(chosen))
            history_of(context).perform(partial(replacer.apply, chosen), done)
            self.accept()

    def _show(self, words: tuple[str, str], replacements: list[Replacement]) -> None:
        if words != (self.old.text(), self.new.text()):
            return
        self._forget_preview()
        for replacement in replacements:
            side, text = replacement.memory.hemisphere, shortened(replacement.text, LONGEST_ROW)
            where = self.tr("Safe, but looks private") if replacement.looks_private else ""
            item = QListWidgetItem(f"{where or hemisphere_name(side)} · {text}")
            item.setIcon(theme.icon(HEMISPHERE_ICONS[side], side))
            item.setCheckState(_TICKED if self._ticked and not where else _UNTICKED)
            self.rows.addItem(item)
        self._shown = replacements
        self._label_button()
        if not replacements:
            self.problem.show_message(self.tr("No memory has these words."), "accent")
            return
        if any(replacement.looks_private for replacement in replacements):
            note = self.tr("What looks private is unticked. Ticking it saves it in Safe anyway.")
            self.problem.show_message(note, "warning")
        self.rows.setCurrentRow(0)
        self.rows.setFocus()

    def _forget_preview(self) -> None:
        self._shown = []
        self.rows.clear()
        self.problem.show_message("")
        self._label_button()

    def _chosen(self) -> list[Replacement]:
        return [r for at, r in enumerate(self._shown) if self.rows.item(at).checkState() == _TICKED]

    def _label_button(self) -> None:
        replace = self.tr("Replace in {count}").format(count=len(self._chosen()))
        self.action_button.setText(replace if self._shown else self.tr("Preview"))
