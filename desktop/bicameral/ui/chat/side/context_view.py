"""The exact array that a reply was given, or that the draft would be."""

import json
from dataclasses import replace

from PySide6.QtWidgets import QWidget

from bicameral.base.hemisphere import Hemisphere
from bicameral.chat.context import Context, PartKind
from bicameral.chat.wording import RESUME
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
from bicameral.ui.context import WindowContext
from bicameral.ui.translate import format_time
from bicameral.ui.widgets.buttons import IconButton
from bicameral.ui.widgets.labels import ElidedLabel, PlainLabel
from bicameral.ui.widgets.layouts import STRETCH, column, row


class ContextView(QWidget):
    def __init__(self, context: WindowContext) -> None:
        super().__init__()
        self.given: Given | None = None
        self.turn: Turn | None = None  # None while it shows the draft's
        self._context = context
        self._of_draft: Context | None = None
        self.title = ElidedLabel(role="strong")
        self.back = IconButton(
            "arrow-left", self.tr("Back to your next message"), lambda: self.show_turn(None)
        )
        self.raw = LinkButton(self.tr("Raw"), self._show_array)
        self.raw.setToolTip(self.tr("Show the whole array"))
        self.summary = PlainLabel(role="caption", wrap=True)
        self.tree = PartTree()
        self.detail = PartDetail(context)
        self.tree.detail_changed.connect(self.detail.show_detail)
        heading = row(self.back, self.title, STRETCH, self.raw, spacing=0)
        layout = column(heading, self.summary, self.tree, self.detail, spacing=theme.TIGHT)
        layout.setStretchFactor(self.tree, 1)
        layout.setContentsMargins(0, theme.GAP, 0, 0)
        self.setLayout(layout)
        self._show(None)

    def show_draft(self, context: Context | None) -> None:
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
        self.turn = self._of_draft = None
        self._show(None)
        self.refresh()

    def refresh(self) -> None:
        profile, curtain = self._context.profile, self._context.curtain
        turn, of_draft = self.turn, self._of_draft

        def read() -> Given | None:
            context = profile.chat.context_of(turn) if turn else of_draft
            return with_memories(profile, context, curtain)

        self._context.read(self, read, self._show)

    def _show(self, given: Given | None) -> None:
        if given != self.given:
            self.given = given
            self.tree.show_given(given)
        if self.turn:
            self.title.setText(self.tr("Given at {time}").format(time=format_time(self.turn.at)))
        else:
            self.title.setText(self.tr("With your next message"))
        self.back.setVisible(self.turn is not None)
        self.raw.setEnabled(given is not None)
        self.summary.setText(self._summary(given.context) if given else self._why_nothing())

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
        return self.tr("No context is kept for this reply.") if self.turn else ""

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
