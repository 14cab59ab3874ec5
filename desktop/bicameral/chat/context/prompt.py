"""Builds the context for a turn, within the model's window."""

import json
from collections.abc import Collection, Sequence
from dataclasses import replace

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.base.settings import Settings
from bicameral.chat.context import plain_prompt, wording
from bicameral.chat.context.budget import Budget
from bicameral.chat.context.notes import Notes
from bicameral.chat.context.parts import Context, ContextPart, LeftOut, PartKind
from bicameral.chat.context.tool_specs import tool_specs
from bicameral.chat.draft import Draft
from bicameral.chat.settings import USE_TOOLS
from bicameral.chat.view import History, View
from bicameral.intake.asking import what_it_asks
from bicameral.memory.archive.turns import Turn
from bicameral.memory.recall.evidence import Inquiry
from bicameral.memory.recall.selection import ENOUGH
from bicameral.models.interface import ChatModel

# Below this window the tools' descriptions would crowd out the conversation.
SMALLEST_WINDOW_FOR_TOOLS = 4096
EARLIER_MESSAGES = 2  # that recall reads beside the message
OWN_DOCUMENTS = 3
TOOL_PREAMBLE_TOKENS = 350  # what providers and templates add to explain tool use

TOO_LONG = Phrase(
    "chat.too_long",
    "This message needs about {tokens} tokens and {model} has room for {room};"
    " shorten it or choose a larger model.",
)
NO_ROOM = Phrase("chat.no_room", "There was no room for it in the model's window.")


class MessageTooLong(UserError):
    """The message does not fit the model's window. Nothing was stored."""


class Prompt:
    """Fits the instructions, history and notes of a turn into one model's window.

    For a safe turn its view holds only the safe store. It raises MessageTooLong if the message
    itself cannot fit.
    """

    def __init__(
        self, view: View, model: ChatModel, settings: Settings, max_tokens: int | None = None
    ) -> None:
        self.view = view
        self.model = model
        self.budget = Budget(model, view.home, settings, max_tokens)
        self.notes = Notes(view, self.budget)
        self._user_message = plain_prompt.user_message if model.small else wording.user_message
        self._fixed = self._fixed_parts(settings)
        self._fixed_tokens = sum(part.tokens for part in self._fixed)
        self.relay_at = self.budget.relay_at(self._fixed_tokens)

    def history_tokens(self, history: History) -> int:
        return sum(part.tokens for turn in history.turns for part in self._exchange(turn))

    def check_fits(self, draft: Draft) -> ContextPart:
        text = self._user_message(draft.text, draft.attachments)
        message = ContextPart(PartKind.MESSAGE, text, self.budget.count_message(text))
        room = self.budget.for_prompt - self._fixed_tokens
        if message.tokens > room:
            refusal = TOO_LONG(tokens=message.tokens, model=self.model.model, room=max(0, room))
            raise MessageTooLong(refusal)
        return message

    def build(self, draft: Draft, history: History, unseen: Collection[str] = ()) -> Context:
        """Reads and never writes. `unseen` are memories and turns that this turn replaces."""
        budget, notes = self.budget, self.notes
        message = self.check_fits(draft)
        context = Context(self.view.hemisphere, budget.window, budget.reply_tokens, self.relay_at)
        context.plain = self.model.small
        room = budget.for_prompt - self._fixed_tokens - message.tokens
        about = _fitting(notes.about_you({*draft.excluded, *unseen}), room // 3, context)
        room -= sum(part.tokens for part in about)
        wanted = [
            notes.today(),
            *notes.handover(history, min(room, budget.for_notes) // 2),
            *(
                part
                for part in notes.tasks(draft.conversation, draft.text)
                if part.item not in unseen
            ),
        ]
        turns = [turn for turn in history.turns if not notes.redactor.withholds(turn.id)]
        exchanges = [self._exchange(turn) for turn in turns]
        # Notes may take all that history leaves, and at least a third of the room.
        history_tokens = sum(part.tokens for exchange in exchanges for part in exchange)
        for_notes = min(max(room - history_tokens, room // 3), budget.for_notes)
        if draft.text.strip():
            in_view = {part.item for part in _latest(exchanges, room - for_notes)}
            inquiry = self._inquiry(draft, history, unseen, in_view)
            if context.plain:
                inquiry = plain_prompt.focused(inquiry, exchanges[-1][-1].text if exchanges else "")
                wanted += self._few_recalled(draft, inquiry, context)
            else:
                wanted += notes.recalled(inquiry)
        kept_notes = notes.in_order_said(_said_once(_fitting(wanted, for_notes, context)))
        if context.plain:
            about, kept_notes = (
                list(plain_prompt.restated(parts, draft.text, budget.count))
                for parts in (about, kept_notes)
            )
        latest = _latest(exchanges, room - sum(part.tokens for part in kept_notes))
        context.left_out += [
            _no_room(parts[0]) for parts in exchanges[: len(turns) - len(latest) // 2]
        ]
        context.parts = [*self._fixed, *about, *latest, *kept_notes, message]
        context.left_out += notes.left_out
        return context

    def _few_recalled(self, draft: Draft, inquiry: Inquiry, context: Context) -> list[ContextPart]:
        recalled = self.notes.recalled(inquiry)
        lookup = plain_prompt.is_lookup(inquiry, recalled)
        few = plain_prompt.few_best(recalled, inquiry, lookup=lookup)
        if lookup and not (self.model.supports_tools or draft.attachments):
            context.lookup = plain_prompt.lookup_opening(few)
        context.left_out += [
            replace(_no_room(part), reason=ENOUGH())
            for part in recalled
            if part.kind == PartKind.MEMORY and part not in few
        ]
        return few

    def _inquiry(
        self, draft: Draft, history: History, unseen: Collection[str], in_view: Collection[str]
    ) -> Inquiry:
        last = [turn for turn in (history.cleared, *history.turns) if turn and turn.text]
        documents = [
            turn
            for store in self.view.stores
            for turn in store.turns.with_documents(draft.conversation, OWN_DOCUMENTS)
            if turn.id not in in_view
        ]
        return Inquiry(
            draft.text,
            what_it_asks(self.view.classifiers, draft.text),
            tuple(self.notes.redactor.text(turn.text, turn) for turn in last[-EARLIER_MESSAGES:]),
            draft.excluded,
            unseen,
            in_view,
            tuple(documents),
        )

    def _fixed_parts(self, settings: Settings) -> list[ContextPart]:
        budget, plain = self.budget, self.model.small
        system = plain_prompt.system(self.view.home.clock.now()) if plain else wording.SYSTEM
        parts = [ContextPart(PartKind.SYSTEM, system, budget.count_message(system))]
        shadowed = self.view.recall.shadowed_facts()
        sheets = [store.sheet.text(shadowed) for store in self.view.stores]
        if sheet := "\n".join(filter(None, sheets)):
            text = f"{wording.SHEET_HEADING}\n{wording.as_data(sheet)}"
            text = plain_prompt.sheet(sheet) if plain else text
            text = budget.shortened(text, budget.for_prompt // 2)
            parts.append(ContextPart(PartKind.SHEET, text, budget.count(text)))
        has_room = budget.window >= SMALLEST_WINDOW_FOR_TOOLS
        if has_room and settings.get(USE_TOOLS) and self.model.supports_tools:
            specs = tool_specs(may_write=self.view.writer is not None)
            for spec in specs:
                text = json.dumps(vars(spec))
                tokens = budget.count(text) + TOOL_PREAMBLE_TOKENS // len(specs)
                parts.append(ContextPart(PartKind.TOOL, text, tokens, handle=spec.name))
        return parts

    def _exchange(self, turn: Turn) -> list[ContextPart]:
        turn = self.notes.redactor.turn(turn)
        said = self._user_message(turn.text, turn.attachments)
        return [
            ContextPart(kind, text, self.budget.count_message(text), turn.id, turn.hemisphere)
            for kind, text in ((PartKind.USER, said), (PartKind.ASSISTANT, turn.reply))
        ]


def _fitting(parts: Sequence[ContextPart], room: int, context: Context) -> list[ContextPart]:
    kept = []
    for part in parts:
        if part.tokens <= room:
            kept.append(part)
            room -= part.tokens
        else:
            context.left_out.append(_no_room(part))
    return kept


def _said_once(parts: Sequence[ContextPart]) -> list[ContextPart]:
    """Without the exchanges that a longer note quotes whole, to make its own words clear."""
    return [
        part
        for part in parts
        if part.kind != PartKind.REPLY
        or not any(
            part.item in other.quoted_turns
            and len(other.quotes) > len(part.quotes)
            and part.is_within(other)
            for other in parts
        )
    ]


def _latest(exchanges: list[list[ContextPart]], room: int) -> list[ContextPart]:
    """The newest exchanges that fit. The relay usually clears long before this has to cut."""
    first = len(exchanges)
    while first and (size := sum(part.tokens for part in exchanges[first - 1])) <= room:
        first, room = first - 1, room - size
    return [part for exchange in exchanges[first:] for part in exchange]


def _no_room(part: ContextPart) -> LeftOut:
    return LeftOut(part.kind, part.item, part.hemisphere, NO_ROOM(), part.score)
