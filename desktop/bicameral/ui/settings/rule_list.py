"""A list of the router's rules, newest first, from which one can be removed."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from bicameral.memory.wall_rules import Rule, RuleKind
from bicameral.ui.translate import format_date
from bicameral.ui.widgets.buttons import Button
from bicameral.ui.widgets.labels import PlainLabel
from bicameral.ui.widgets.layouts import STRETCH, column, row
from bicameral.ui.widgets.two_line import Entry, EntryList

VISIBLE_ROWS = 4
_ICONS = {
    RuleKind.NAME: "account-outline",
    RuleKind.WORD: "format-quote-close",
    RuleKind.TOPIC: "tag-outline",
    RuleKind.PRIVATE: "lock",
    RuleKind.ORDINARY: "cloud-check-outline",
}


class RuleList(QWidget):
    removal_requested = Signal(object)  # a Rule

    def __init__(self, name: str, when_empty: str) -> None:
        super().__init__()
        self.list = EntryList(name)
        self.empty = PlainLabel(when_empty, "muted")
        self.remove_button = Button(self.tr("Remove"), self._request_removal)
        self.remove_button.setAccessibleName(self.tr("Remove from {list}").format(list=name))
        self.list.current_changed.connect(lambda entry: self.remove_button.setEnabled(bool(entry)))
        self.remove_button.setEnabled(False)
        delete = QShortcut(QKeySequence.StandardKey.Delete, self.list, self._request_removal)
        delete.setContext(Qt.ShortcutContext.WidgetShortcut)
        self.setLayout(column(self.empty, self.list, row(STRETCH, self.remove_button)))
        self.show_rules([])

    def kind_name(self, kind: RuleKind) -> str:
        return {
            RuleKind.NAME: self.tr("Name"),
            RuleKind.WORD: self.tr("Word"),
            RuleKind.TOPIC: self.tr("Topic"),
            RuleKind.PRIVATE: self.tr("You said this is private"),
            RuleKind.ORDINARY: self.tr("You said this is not private"),
        }[kind]

    def show_rules(self, rules: list[Rule]) -> None:
        self.list.set_entries([self._entry(rule) for rule in reversed(rules)])
        self.empty.setHidden(bool(rules))
        self.list.setHidden(not rules)
        self.remove_button.setHidden(not rules)
        if rules:
            rows = min(len(rules), VISIBLE_ROWS) * self.list.sizeHintForRow(0)
            self.list.setFixedHeight(rows + 2 * self.list.frameWidth())

    def _entry(self, rule: Rule) -> Entry:
        return Entry(
            rule.id,
            rule.text,
            self.kind_name(rule.kind),
            trailing=format_date(rule.at),
            icon=_ICONS[rule.kind],
            tone="safe" if rule.kind is RuleKind.ORDINARY else "spicy",
            value=rule,
        )

    def _request_removal(self) -> None:
        if entry := self.list.current_entry():
            self.removal_requested.emit(entry.value)
