"""What a reply was given, or the draft would be: plainly at first, and in full under Details."""

import json
from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from bicameral.base.hemisphere import Hemisphere
from bicameral.chat.context.parts import Context, PartKind
from bicameral.chat.context.wording import RESUME
from bicameral.memory.archive.turns import Turn
from bicameral.models.interface import ChatMessage
from bicameral.privacy.audit.readable import sections_of
from bicameral.ui import theme
from bicameral.ui.audit.body_view import BodyView
from bicameral.ui.chat.dialogs import show_widget
from bicameral.ui.chat.link_button import LinkButton
from bicameral.ui.chat.side.given import Given, with_memories
from bicameral.ui.chat.side.part_detail import PartDetail
from bicameral.ui.chat.side.part_tree import PartTree
from bicameral.ui.chat.side.remembered_list import RememberedList
from bicameral.ui.context import WindowContext
from bicameral.ui.translate import format_time
from bicameral.ui.widgets.buttons import IconButton
from bicameral.ui.widgets.labels import PlainLabel
from bicameral.ui.widgets.layouts import column, row


class ContextView(QWidget):
    details_shown = Signal(bool)

    def __init__(self, context: WindowContext) -> None:
        super().__init__()
        self.given: Given | None = None
        self.turn: Turn | None = None  # None while it shows the draft's
        self._context = context
        self._of_draft: Context | None = None
        self._latest: Turn | None = None  # the conversation's last reply
        self._is_drafting = self._in_detail = False
        self.title = PlainLabel(role="strong", wrap=True)
        self.details = LinkButton("", lambda: self.show_details(not self._in_detail))
        self.remembered = RememberedList(
            self.tr("What it remembered"), self.tr("Nothing from memory.")
        )
        self.back = IconButton(
            "arrow-left", self.tr("Back to your next message"), lambda: self.show_turn(None)
        )
        self.raw = LinkButton(self.tr("Raw"), self._show_array)
        self.raw.setToolTip(self.tr("Show the whole array"))
        self.summary = PlainLabel(role="caption", wrap=True)
        self.tree = PartTree()
        self.detail = PartDetail(context)
        self.tree.detail_changed.connect(self.detail.show_detail)
        self.remembered.current_changed.connect(
            lambda entry: self.detail.show_detail(entry.value if entry else None)
        )
        heading = row(self.back, self.title, self.raw, self.details, spacing=0)
        heading.setStretchFactor(self.title, 1)
        parts = (self.summary, self.remembered, self.tree, self.detail)
        layout = column(heading, *parts, spacing=theme.TIGHT)
        layout.setStretchFactor(self.remembered, 1)
        layout.setStretchFactor(self.tree, 1)
        layout.setContentsMargins(0, theme.GAP, 0, 0)
        self.setLayout(layout)
        self._show(None)

    @property
    def shown_turn(self) -> Turn | None:
        """The plain view stays on the last reply until the next message is begun."""
        return self.turn or (None if self._in_detail or self._is_drafting else self._latest)

    def show_details(self, shown: bool) -> None:
        self._in_detail = shown
        self.details_shown.emit(shown)
        self._show(None)
        self.refresh()

    def set_latest(self, turn: Turn | None) -> None:
        if turn != self._latest:
            self._latest = turn
            self.refresh()

    def show_draft(self, context: Context | None) -> None:
        self._is_drafting = bool(context and context.parts[-1].text != RESUME)
        if context and context.parts[-1].text == RESUME:  # stands in for an empty message
            context = replace(context, parts=context.parts[:-1])
        self._of_draft = context
        if self.turn is None:
            self.refresh()

    def show_turn(self, turn: Turn | None) -> None:
        self.turn = turn
        self.refresh()

    def reset(self) -> None:
        """Show nothing until the next preview."""
        self.turn = self._of_draft = self._latest = None
        self._is_drafting = False
        self._show(None)
        self.refresh()

    def refresh(self) -> None:
        profile, curtain = self._context.profile, self._context.curtain
        turn, of_draft = self.shown_turn, self._of_draft

        def read() -> Given | None:
            context = profile.chat.context_of(turn) if turn else of_draft
            return with_memories(profile, context, curtain)

        self._context.read(self, read, self._show)

    def _show(self, given: Given | None) -> None:
        if given != self.given:
            self.given = given
            self.tree.show_given(given if self._in_detail else None)
            self.remembered.show_given(None if self._in_detail else given)
        if not self._in_detail:
            for_reply = self.tr("What it remembered for this reply")
            for_draft = self.tr("What it remembers for your next message")
            self.title.setText(for_reply if self.shown_turn else for_draft)
        elif self.turn:
            self.title.setText(self.tr("Given at {time}").format(time=format_time(self.turn.at)))
        else:
            self.title.setText(self.tr("With your next message"))
        self.back.setVisible(self.turn is not None)
        self.raw.setEnabled(given is not None)
        self.summary.setText(self._summary(given.context) if given else self._why_nothing())
        self.summary.setVisible(self._in_detail or (not given and bool(self.summary.text())))
        self.details.setText(self.tr("Hide details") if self._in_detail else self.tr("Details"))
        self.remembered.setVisible(not self._in_detail)
        for widget in (self.raw, self.tree):
            widget.setVisible(self._in_detail)

    def _summary(self, context: Context) -> str:
        if context.hemisphere is Hemisphere.SAFE:
            text = self.tr("{tokens:,} of {window:,} tokens, from Safe alone.")
        else:
            text = self.tr("{tokens:,} of {window:,} tokens, from Safe and Spicy.")
        text = text.format(tokens=context.tokens, window=context.window)
        if context.reported_tokens:
            counted = self.tr("The model counted {count:,}.").format(count=context.reported_tokens)
            return f"{text} {counted}"
        return text

    def _why_nothing(self) -> str:
        if self._context.curtain:
            return self.tr("A private context is hidden while the curtain is drawn.")
        return self.tr("No context is kept for this reply.") if self.shown_turn else ""

    def _show_array(self) -> None:
        if self.given:
            body, view = array_of(self.given.context), BodyView()
            view.show_request(self.title.text(), body, sections_of(body))
            view.setCurrentWidget(view.raw)
            note = self.tr("The model remembers nothing: this is all it knows for one reply.")
            show_widget(self.window(), self.tr("The messages array"), note, view)


def array_of(context: Context) -> str:
    """As JSON, before a provider's protocol or a chat template reshapes it."""
    request = context.request()
    array = {
        "system": request.system,
        "messages": [_message(message) for message in request.messages],
        "tools": [json.loads(part.text) for part in context.of_kind(PartKind.TOOL)],
        "max_tokens": request.max_tokens,
    }
    return json.dumps(array, ensure_ascii=False, indent=2)


def _message(message: ChatMessage) -> dict[str, object]:
    shaped: dict[str, object] = {"role": message.role, "content": message.text}
    if message.tool_calls:
        shaped["tool_calls"] = [{"function": vars(call)} for call in message.tool_calls]
    if message.tool_call_id:
        shaped["tool_call_id"] = message.tool_call_id
    return shaped
