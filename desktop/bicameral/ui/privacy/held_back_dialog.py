"""Lists the safe items that are held back from providers, to move them or to release them."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from bicameral.memory.withheld import WithheldFor
from bicameral.privacy.held_back import HeldItem
from bicameral.ui import theme
from bicameral.ui.context import WindowContext
from bicameral.ui.privacy.action_box import WIDTH
from bicameral.ui.privacy.taking_dialog import Taking, TakingDialog
from bicameral.ui.widgets.banner import Banner
from bicameral.ui.widgets.buttons import Button
from bicameral.ui.widgets.dialogs import MessageBox
from bicameral.ui.widgets.labels import plain_tooltip, shortened
from bicameral.ui.widgets.layouts import STRETCH, row

MOST_LISTED = 500
_ICONS = {"memory": "brain", "turn": "message-outline", "task": "checkbox-marked-outline"}


class HeldBackBanner(Banner):
    """Counts what is held back for one reason, and hides while there is nothing."""

    def __init__(self, context: WindowContext, reason: WithheldFor, *, closable: bool) -> None:
        super().__init__(tone="warning", closable=closable)
        self._context = context
        self._reason = reason
        self._items: list[HeldItem] = []
        self.review_button = self.add_action(self.tr("Review…"), self._review)
        context.changed.connect(self.load)
        context.curtain_changed.connect(self.load)
        self.load()

    def load(self) -> None:
        items = partial(self._context.profile.held_back.items, self._reason)
        self._context.read(self, items, self._show)

    def _show(self, items: list[HeldItem]) -> None:
        items = [] if self._context.curtain else items
        if self._reason is WithheldFor.REVIEW:
            text = self.tr("Older items in Safe that look private: {count}. They are not sent.")
        else:
            text = self.tr("Items in Safe that hold an entry: {count}. They are not sent.")
        if len(items) != len(self._items):  # so that a dismissed banner stays away
            self.show_message(text.format(count=len(items)) if items else "")
        self._items = items

    def _review(self) -> None:
        dialog = HeldBackDialog(self._context, self.window(), self._items)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.open()


class HeldBackDialog(MessageBox):
    def __init__(self, context: WindowContext, parent: QWidget, items: Sequence[HeldItem]) -> None:
        for_review = any(item.reason is WithheldFor.REVIEW for item in items)
        super().__init__(
            parent,
            self.tr("Held back in Safe"),
            _explanation(for_review),
            self.tr("Move to Spicy…"),
        )
        self._context, self._owner, self._items = context, parent, items[:MOST_LISTED]
        self.list = QListWidget()
        self.list.setAccessibleName(self.windowTitle())
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for item in self._items:
            line = QListWidgetItem(theme.icon(_ICONS[item.kind], "muted"), _one_line(item.text))
            line.setToolTip(plain_tooltip(shortened(item.text, 1000)))
            line.setCheckState(Qt.CheckState.Checked)
            self.list.addItem(line)
        self.list.itemChanged.connect(self._follow_ticks)
        self.all_button = Button(self.tr("Untick all"), self._tick_all, kind="quiet")
        self.release_button = Button(self.tr("These aren't private"), self._release)
        self.body.addWidget(self.list, 1)
        self.body.addLayout(row(self.all_button, STRETCH, self.release_button))
        self.release_button.setVisible(for_review)
        self.cancel_button.setText(self.tr("Decide later"))
        self.accepted.connect(self._move)
        self.size_for_text(WIDTH, 440)
        self._follow_ticks()

    def chosen(self) -> list[HeldItem]:
        states = (self.list.item(at).checkState() for at in range(self.list.count()))
        return [i for i, s in zip(self._items, states, strict=True) if s == Qt.CheckState.Checked]

    def _follow_ticks(self) -> None:
        chosen = self.chosen()
        self.action_button.setEnabled(any(item.kind != "task" for item in chosen))
        self.release_button.setEnabled(bool(chosen))
        self.all_button.setText(self.tr("Untick all") if chosen else self.tr("Tick all"))

    def _tick_all(self) -> None:
        state = Qt.CheckState.Unchecked if self.chosen() else Qt.CheckState.Checked
        self.list.blockSignals(True)
        for at in range(self.list.count()):
            self.list.item(at).setCheckState(state)
        self.list.blockSignals(False)
        self._follow_ticks()

    def _release(self) -> None:
        ids = [item.id for item in self.chosen()]
        self._context.write(self._owner, partial(self._context.profile.held_back.release, ids))
        self.reject()

    def _move(self) -> None:
        chosen, privacy = self.chosen(), self._context.profile.privacy
        memories, turns = ([i.id for i in chosen if i.kind == kind] for kind in ("memory", "turn"))
        taking = Taking(
            self.tr("Move these to Spicy?"),
            self.tr("From now on only the local model sees them."),
            self.tr("Move to Spicy"),
            [item.text for item in chosen],
            partial(privacy.move_held_back, memories, turns),
            memories=memories,
            turns=turns,
        )
        TakingDialog(self._context, self._owner, taking).open()


def _one_line(text: str) -> str:
    return shortened(" ".join(text[:400].split()), 200)


def _explanation(for_review: bool) -> str:
    if for_review:
        return QCoreApplication.translate(
            "Privacy",
            "An older version kept these in Safe, and they now look private. They are not sent "
            "until you decide.",
        )
    return QCoreApplication.translate(
        "Privacy",
        "These hold one of your always-private entries, so they are no longer sent. They stay in "
        "Safe, and in its exports, until you move them.",
    )
