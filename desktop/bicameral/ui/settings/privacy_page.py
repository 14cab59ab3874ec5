"""What always stays on this computer, and the corrections that the router has been given."""

from functools import partial

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from bicameral.base.mcp_launch import client_configuration
from bicameral.egress.settings import LOCAL_ONLY, REVIEW_REQUESTS, SERVE_MCP
from bicameral.memory.wall_rules import CORRECTIONS, Rule, RuleKind
from bicameral.memory.withheld import WithheldFor
from bicameral.ui import theme
from bicameral.ui.context import WindowContext
from bicameral.ui.privacy.held_back_dialog import HeldBackBanner
from bicameral.ui.settings.rows import declared_in, settings_card
from bicameral.ui.settings.rule_list import RuleList
from bicameral.ui.widgets.banner import Banner
from bicameral.ui.widgets.buttons import Button
from bicameral.ui.widgets.labels import PlainLabel
from bicameral.ui.widgets.layouts import STRETCH, Card, boxed, column, row
from bicameral.wall import settings as wall_settings
from bicameral.wall.rulebook import LONGEST_ENTRY

WHAT_LEAVES = (REVIEW_REQUESTS, LOCAL_ONLY, SERVE_MCP)


class PrivacyPage(QWidget):
    def __init__(self, context: WindowContext) -> None:
        super().__init__()
        self._context = context
        self.kind = QComboBox()
        self.field = QLineEdit()
        self.add_button = Button(self.tr("Add"), self._add, kind="primary")
        self.entries = RuleList(self.tr("Always private"), self.tr("Nothing here yet."))
        self.corrections = RuleList(self.tr("Corrections"), self.tr("No corrections yet."))
        self.found = HeldBackBanner(context, WithheldFor.PRIVATE_ENTRY, closable=False)
        self.older = HeldBackBanner(context, WithheldFor.REVIEW, closable=False)
        self.curtain_note = Banner(tone="spicy")
        self._private_part = boxed(
            column(self._entries_card(), self._corrections_card(), spacing=theme.MARGIN)
        )
        introduction = self.tr(
            "Each message is checked on this computer before anything is sent. The check is "
            "statistical and can miss, so glance at the route under the message box."
        )
        self.copy_mcp = Button(
            self.tr("Copy the MCP configuration"), self._copy_mcp, icon="content-copy"
        )
        switches = settings_card(context, [*declared_in(wall_settings), *WHAT_LEAVES])
        switches.body.addLayout(row(self.copy_mcp, STRETCH))
        self.setLayout(
            column(
                PlainLabel(introduction, "muted", wrap=True),
                switches,
                self.curtain_note,
                self.older,
                self._private_part,
                spacing=theme.MARGIN,
            )
        )
        self.entries.removal_requested.connect(self._remove)
        self.corrections.removal_requested.connect(self._remove)
        context.changed.connect(self._load)
        context.curtain_changed.connect(self._follow_curtain)
        self._follow_curtain()

    def _copy_mcp(self) -> None:
        QGuiApplication.clipboard().setText(client_configuration(self._context.profile.folder))
        self._context.toast(self.tr("Copied. Paste it into the other program's MCP settings."))

    def _entries_card(self) -> Card:
        self.kind.setAccessibleName(self.tr("Kind of entry"))
        for kind in (RuleKind.NAME, RuleKind.WORD, RuleKind.TOPIC):
            self.kind.addItem(self.entries.kind_name(kind), kind.value)
        self.kind.currentIndexChanged.connect(self._show_example)
        self.field.setAccessibleName(self.tr("New always-private entry"))
        self.field.setMaxLength(LONGEST_ENTRY)
        self.field.returnPressed.connect(self._add)
        self.field.textChanged.connect(lambda text: self.add_button.setEnabled(bool(text.strip())))
        self.add_button.setEnabled(False)
        self._show_example()
        explanation = self.tr(
            "A message with one of these stays here. Names match in Hangul and in Latin letters, "
            "words in any inflection, and topics by meaning."
        )
        return Card(
            PlainLabel(self.tr("Always private"), "heading"),
            PlainLabel(explanation, "caption", wrap=True),
            row(self.kind, self.field, self.add_button),
            self.found,
            self.entries,
        )

    def _corrections_card(self) -> Card:
        explanation = self.tr(
            "When you overrule a route, similar messages follow it. Remove one to unteach it."
        )
        return Card(
            PlainLabel(self.tr("Corrections"), "heading"),
            PlainLabel(explanation, "caption", wrap=True),
            self.corrections,
        )

    def _show_example(self) -> None:
        examples = {
            RuleKind.NAME: self.tr("A person, such as Minji"),
            RuleKind.WORD: self.tr("A word or phrase, such as Project Heron"),
            RuleKind.TOPIC: self.tr("A subject, such as religion"),
        }
        self.field.setPlaceholderText(examples[RuleKind(self.kind.currentData())])

    def _follow_curtain(self) -> None:
        drawn = self._context.curtain
        note = self.tr("Your private words and corrections are hidden while the curtain is drawn.")
        self.curtain_note.show_message(note if drawn else "")
        self._private_part.setHidden(drawn)
        if drawn:
            self.field.clear()
            self._show([])
        self._load()

    def _load(self) -> None:
        if self._context.curtain:
            return
        router = self._context.profile.router
        self._context.read(self, router.rules.all, self._show)

    def _show(self, rules: list[Rule]) -> None:
        self.entries.show_rules([rule for rule in rules if rule.kind not in CORRECTIONS])
        self.corrections.show_rules([rule for rule in rules if rule.kind in CORRECTIONS])

    def _add(self) -> None:
        kind, text = RuleKind(self.kind.currentData()), self.field.text()
        if text.strip():
            add = partial(self._context.profile.held_back.add_entry, kind, text)
            self._context.write(self, add, partial(self._added, text), queue="wall_rules")

    def _added(self, typed: str, _: Rule) -> None:
        if self.field.text() == typed:
            self.field.clear()

    def _remove(self, rule: Rule) -> None:
        remove = partial(self._context.profile.held_back.remove_entry, rule.id)
        self._context.write(self, remove, queue="wall_rules")
