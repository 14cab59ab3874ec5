"""The rows around the words: who answered, what was remembered, tools, trouble and relays."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QBoxLayout, QToolButton

from bicameral.base.hemisphere import Hemisphere
from bicameral.chat.chat import can_continue
from bicameral.chat.draft import ModelChoice
from bicameral.memory.archive.turns import ToolUse, TurnStatus
from bicameral.models.interface import LOCAL
from bicameral.ui import theme
from bicameral.ui.chat.copy_button import CopyButton
from bicameral.ui.chat.dialogs import show_text
from bicameral.ui.chat.link_button import LinkButton
from bicameral.ui.chat.transcript.virtual_list import RowWidget
from bicameral.ui.translate import format_recent, format_time, say
from bicameral.ui.widgets.badge import HemisphereBadge
from bicameral.ui.widgets.buttons import Button, IconButton
from bicameral.ui.widgets.labels import ElidedLabel, IconLabel, PlainLabel, plain_tooltip
from bicameral.ui.widgets.layouts import STRETCH, Card, column, divider, row
from bicameral.ui.widgets.pictures import Thumbnail
from bicameral.wall.route import SENT_ONCE

if TYPE_CHECKING:
    from bicameral.ui.chat.turn_actions import TurnActions

LONGEST_NOTE = 300


def _spaced(layout: QBoxLayout, top: int, bottom: int) -> QBoxLayout:
    layout.setContentsMargins(0, top, 0, bottom)
    return layout


class AttachmentRow(RowWidget):
    def __init__(self, actions: "TurnActions") -> None:
        super().__init__()
        self.open = Button("", self._open, icon="file-document-outline")
        self.picture = Thumbnail(QSize(280, 180))
        self.setLayout(_spaced(row(STRETCH, self.open, self.picture), 0, theme.TIGHT))

    def show_row(self) -> None:
        self.picture.set_image(self.row.value.image)
        self.picture.setVisible(bool(self.picture.url))
        self.open.setVisible(not self.picture.url)
        name = self.fontMetrics().elidedText(self.row.value.name, Qt.TextElideMode.ElideMiddle, 240)
        self.open.setText(name.replace("&", "&&"))

    def _open(self) -> None:
        show_text(self.window(), self.row.value.name, self.row.value.text)


class RememberedRow(RowWidget):
    def __init__(self, actions: "TurnActions") -> None:
        super().__init__()
        self.label = ElidedLabel(role="caption")
        self.undo = LinkButton(self.tr("Undo"), lambda: actions.undo_remembering(self.row.value))
        show = LinkButton(self.tr("Open"), lambda: actions.context.show_memory(self.row.value.id))
        mark = IconLabel("brain", size=14)
        self.setLayout(row(STRETCH, mark, self.label, show, self.undo, spacing=theme.TIGHT))

    def show_row(self) -> None:
        text = self.row.value.text[:LONGEST_NOTE]
        self.label.setText(self.tr("Remembered: {text}").format(text=" ".join(text.split())))
        self.label.setToolTip(plain_tooltip(text))


class SpeakerRow(RowWidget):
    def __init__(self, actions: "TurnActions") -> None:
        super().__init__()
        self.badge = HemisphereBadge()
        self.name = ElidedLabel(role="strong")
        self.where = ElidedLabel(role="caption")
        layout = row(self.badge, self.name, self.where, STRETCH)
        self.setLayout(_spaced(layout, theme.PAD, theme.TIGHT))

    def show_row(self) -> None:
        turn = self.row.turn
        if self.badge.hemisphere is not turn.hemisphere:
            self.badge.set_hemisphere(turn.hemisphere)
        self.badge.setToolTip(plain_tooltip(say(turn.reason) if turn.reason else ""))
        self.name.setText(turn.model)
        self.name.setVisible(bool(turn.model))
        if turn.answered_by == LOCAL:
            where = self.tr("on this computer")
        elif turn.batch:
            where = self.tr("imported")
        else:
            where = turn.answered_by and self.tr("via {provider}").format(provider=turn.answered_by)
        if turn.resumes:
            where = self.tr("{where}, going on with a task").format(where=where)
        self.where.setText(where)


class FoldRow(RowWidget):
    """Thinking, or a tool call."""

    def __init__(self, actions: "TurnActions") -> None:
        super().__init__()
        self._actions = actions
        self.toggle = LinkButton("", lambda: actions.fold_toggled.emit(self.row.key))
        self.toggle.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.toggle.clicked.connect(self.show_row)
        self.detail = ElidedLabel(role="caption")
        self.setLayout(row(self.toggle, self.detail, STRETCH, spacing=theme.TIGHT))

    def show_row(self) -> None:
        use: ToolUse | None = self.row.value
        _point(self.toggle, self.row.key in self._actions.unfolded)
        self.toggle.setText(self._describe(use) if use else self.tr("Thinking"))
        arguments = ", ".join(map(str, use.arguments.values())) if use else ""
        self.detail.setText(arguments[:LONGEST_NOTE])

    def _describe(self, use: ToolUse) -> str:
        if use.result.startswith("Refused:"):
            return self.tr("A tool call was refused")
        return {
            "search_memory": self.tr("Searched memory"),
            "open_receipt": self.tr("Opened a receipt"),
            "list_tasks": self.tr("Listed the tasks"),
            "remember": self.tr("Remembered"),
            "correct_fact": self.tr("Corrected a fact"),
            "add_task": self.tr("Added a task"),
            "finish_task": self.tr("Finished a task"),
            "forget": self.tr("Asked to forget"),
        }.get(use.name, self.tr("Used a tool"))


def _point(toggle: QToolButton, unfolded: bool) -> None:
    toggle.setIcon(theme.icon("chevron-down" if unfolded else "chevron-right"))


class RelayRow(RowWidget):
    def __init__(self, actions: "TurnActions") -> None:
        super().__init__()
        self._actions = actions
        self.toggle = LinkButton(
            self.tr("Context cleared here"), lambda: actions.fold_toggled.emit(self.row.key)
        )
        self.toggle.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.toggle.setToolTip(self.tr("Show the note that was left for the model"))
        self.toggle.clicked.connect(self.show_row)
        layout = row(divider(), self.toggle, divider())
        layout.setStretch(0, 1)
        layout.setStretch(2, 1)
        self.setLayout(_spaced(layout, theme.PAD, theme.TIGHT))

    def show_row(self) -> None:
        _point(self.toggle, self.row.key in self._actions.unfolded)


class ForgetRow(RowWidget):
    def __init__(self, actions: "TurnActions") -> None:
        super().__init__()
        self.label = PlainLabel(wrap=True)
        self.forget = Button(
            self.tr("Forget it"), lambda: actions.forget(self.row.value), kind="danger"
        )
        content = row(self.label, self.forget)
        content.setStretch(0, 1)
        card = Card(content)
        card.body.setContentsMargins(theme.PAD, theme.GAP, theme.GAP, theme.GAP)
        self.setLayout(_spaced(column(card), theme.TIGHT, theme.TIGHT))

    def show_row(self) -> None:
        asking = self.tr("The model asks to forget “{text}”")
        self.label.setText(asking.format(text=self.row.value.text[:LONGEST_NOTE]))


class ReplyProgressRow(RowWidget):
    def __init__(self, actions: "TurnActions") -> None:
        super().__init__()
        self.label = ElidedLabel(role="caption")
        layout = row(IconLabel("dots-horizontal", "accent"), self.label, STRETCH)
        self.setLayout(_spaced(layout, theme.TIGHT, theme.GAP))

    def show_row(self) -> None:
        waiting, is_writing = self.row.value
        usual = self.tr("Writing") if is_writing else self.tr("Working on it")
        self.label.setText(say(waiting) if waiting else usual)


class TroubleRow(RowWidget):
    """Why a reply is missing or cut short, and what can be done."""

    def __init__(self, actions: "TurnActions") -> None:
        super().__init__()
        self.label = PlainLabel(wrap=True, selectable=True)
        self.retry = Button(self.tr("Retry"), lambda: actions.retry(self.row.turn), icon="refresh")
        self.go_on = Button(
            self.tr("Continue"), lambda: actions.continue_reply(self.row.turn), icon="play-outline"
        )
        self.locally = Button(
            self.tr("Answer locally"),
            lambda: actions.retry(self.row.turn, ModelChoice(LOCAL)),
            icon="laptop",
        )
        self.models = Button(
            self.tr("Get a local model"), lambda: actions.context.show_settings("models")
        )
        self._card = Card(
            self.label, row(self.go_on, self.retry, self.locally, self.models, STRETCH)
        )
        self._card.body.setContentsMargins(theme.PAD, theme.GAP, theme.PAD, theme.GAP)
        self.setLayout(_spaced(column(self._card), theme.TIGHT, theme.TIGHT))

    def show_row(self) -> None:
        turn = self.row.turn
        if turn.error:
            self.label.setText(say(turn.error))
        elif turn.status == TurnStatus.STOPPED:
            self.label.setText(self.tr("This reply was stopped."))
        elif turn.status == TurnStatus.STREAMING:
            self.label.setText(self.tr("This reply was interrupted. What had arrived is kept."))
        else:
            self.label.setText(self.tr("This message has not been answered."))
        failed = turn.status == TurnStatus.FAILED
        could_be_local = turn.hemisphere is Hemisphere.SAFE and turn.answered_by != LOCAL
        is_only_short = turn.reply and turn.status in (TurnStatus.DONE, TurnStatus.STOPPED)
        self.go_on.setVisible(can_continue(turn))
        self.retry.setVisible(not is_only_short)  # Regenerate is just below
        self.locally.setVisible(failed and could_be_local)
        self.models.setVisible(turn.status == TurnStatus.WAITING)
        theme.style(self._card, fill="danger" if failed else "")
        theme.style(self.label, role="caption" if is_only_short else "")


class FooterRow(RowWidget):
    def __init__(self, actions: "TurnActions") -> None:
        super().__init__()
        self._clock = actions.context.profile.clock
        self.copy = CopyButton(self.tr("Copy the reply"), lambda: self.row.turn.reply)
        self.regenerate = IconButton(
            "refresh", self.tr("Regenerate"), lambda: actions.retry(self.row.turn)
        )
        self.given = IconButton(
            "text-box-search-outline",
            self.tr("What this reply was given"),
            lambda: actions.context_requested.emit(self.row.turn),
        )
        self.earlier = IconButton(
            "history",
            self.tr("Earlier versions"),
            lambda: actions.show_replaced(self.row.turn, self.row.value),
        )
        self.more: IconButton = IconButton(
            "dots-horizontal", self.tr("More"), lambda: actions.show_menu(self.row.turn, self.more)
        )
        self._actions = actions
        self.ask_cloud = LinkButton(
            self.tr("Ask the cloud without my details…"), lambda: actions.ask_cloud(self.row.turn)
        )
        self.apply = LinkButton(
            self.tr("Apply it to me, privately"), lambda: actions.apply_privately(self.row.turn)
        )
        self.time = ElidedLabel(role="caption")
        buttons = (self.copy, self.regenerate, self.given, self.earlier, self.more)
        self.setLayout(row(*buttons, self.ask_cloud, self.apply, STRETCH, self.time, spacing=0))

    def show_row(self) -> None:
        turn = self.row.turn
        self.copy.setVisible(bool(turn.reply))
        self.regenerate.setVisible(bool(turn.reply))
        self.given.setVisible(bool(turn.answered_by))
        self.earlier.setVisible(bool(self.row.value))
        is_private = (
            turn.hemisphere is Hemisphere.SPICY and not self._actions.session.off_the_record
        )
        went_once = is_private and turn.reason is not None and turn.reason.code == SENT_ONCE.code
        self.ask_cloud.setVisible(is_private and bool(turn.text) and not (went_once and turn.reply))
        self.apply.setVisible(went_once and bool(turn.reply))
        self.time.setText(f"{format_recent(turn.at, self._clock.now())} · {format_time(turn.at)}")
