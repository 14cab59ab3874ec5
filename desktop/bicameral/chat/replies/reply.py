"""Streams a model's reply to a stored turn, running its tool calls and saving as it goes."""

import time
from collections.abc import Generator, Iterable
from contextlib import closing
from dataclasses import replace
from threading import Event

from bicameral.base.errors import UserError
from bicameral.base.messages import Message, Phrase
from bicameral.chat.context.parts import Context, ContextPart, PartKind, tool_calls_text
from bicameral.chat.context.prompt import Prompt
from bicameral.chat.events import TurnEvent
from bicameral.chat.replies.carried import carried_by
from bicameral.chat.replies.checked_answer import checked
from bicameral.chat.replies.continuation import joined
from bicameral.chat.replies.tools import Toolbox
from bicameral.intake.intake import cleaned
from bicameral.memory.archive.turns import ToolUse, Turn, TurnStatus
from bicameral.memory.store import Store
from bicameral.models.interface import (
    LOCAL,
    ChatRequest,
    Finished,
    TextDelta,
    ThinkingDelta,
    ToolCall,
)

MOST_TOOL_CALLS = 8
MOST_ROUNDS = 5
SAVE_EVERY_SECONDS = 0.5
LEAST_RESULT_TOKENS = 40
OVER_THE_LIMIT = "Refused: this turn's tool calls are used up. Answer the user now."

EMPTY = Phrase("chat.empty_reply", "The model gave no answer; try again.")
CUT_SHORT = Phrase("chat.cut_short", "The reply reached its length limit.")
ONLY_THOUGHT = Phrase(
    "chat.only_thought",
    "The model reached the reply's length limit while still thinking, and gave no answer.",
)

_TABLES = {PartKind.MEMORY: "memories", PartKind.TASK: "tasks"}


def record_given(home: Store, turn: Turn, parts: Iterable[ContextPart]) -> None:
    """Link the turn to what it was shown. A private turn counts no recall of a safe memory."""
    shown = [part for part in parts if part.section and part.item]
    sources = []
    for part in shown:
        sources.append((_TABLES.get(PartKind(part.kind), "turns"), part.item))
        sources += [("turns", quoted) for quoted in part.quoted_turns]
    home.provenance.note_given(turn.id, sources)
    memories = (part for part in shown if part.kind == PartKind.MEMORY)
    home.memories.note_recalled(p.item for p in memories if p.hemisphere == home.hemisphere)


class Reply:
    """Streams one reply from a model into its stored turn, and runs the tools that it calls."""

    def __init__(
        self,
        prompt: Prompt,
        turn: Turn,
        context: Context,
        toolbox: Toolbox,
        once_in: Store | None = None,
        *,
        continues: bool = False,
    ) -> None:
        """With `once_in` there is one request, and nothing but that store is written."""
        self._prompt = prompt
        self._home = once_in or prompt.view.home
        self._once = once_in is not None
        self._turn = turn
        self._context = context
        self._toolbox = toolbox
        self._earlier = turn.reply if continues else ""
        self._text: list[str] = []
        self._thinking: list[str] = [f"{turn.thinking}\n\n"] if continues else []
        self._uses: list[ToolUse] = []
        # Never stored: signatures and encrypted reasoning hold words that an erase could not find.
        self._received: list[str] = []
        self._saved_at = float("-inf")

    def stream(self, stop: Event) -> Generator[TurnEvent, None, None]:
        """However it ends, even by being closed, the turn keeps what had arrived."""
        status, error = TurnStatus.STOPPED, None
        try:
            reason = yield from self._rounds(stop)
            if reason != "stopped":
                said = any(map(str.strip, self._text))
                status = TurnStatus.DONE if said else TurnStatus.FAILED
                if not said:
                    error = ONLY_THOUGHT() if reason == "length" else EMPTY()
                elif reason == "length" or (reason == "tools" and not self._once):
                    error = CUT_SHORT()
        except UserError as failure:
            status, error = TurnStatus.FAILED, failure.message
        finally:
            self._finish(status, error)

    def _rounds(self, stop: Event) -> Generator[TurnEvent, None, str]:
        for _ in range(MOST_ROUNDS):
            start = len(self._text)
            calls, end = yield from self._round(stop)
            reason = end.reason
            if not calls or self._once or reason == "stopped" or stop.is_set():
                return "stopped" if stop.is_set() else reason
            said = "".join(self._text[start:])
            self._received.append(end.received)
            written = end.output_tokens if end.received else 0
            if not (yield from self._use_tools(said, calls, written or 0)):
                return "tools"
            if self._home.turns.get(self._turn.id) is None:  # moved or erased meanwhile
                return "stopped"
            if said.strip():
                self._text.append("\n\n")
                yield TextDelta("\n\n")
        return "tools"

    def _round(self, stop: Event) -> Generator[TurnEvent, None, tuple[list[ToolCall], Finished]]:
        context, calls, end = self._context, [], Finished("stopped")
        model, parts = self._prompt.model, [*context.parts, *self._toolbox.shown]
        safe = self._prompt.view.stores[0]
        carried = () if model.name == LOCAL else carried_by(parts, self._turn, safe)
        events = model.stream(self._as_received(context.request(carried)), stop)
        with closing(checked(events, context) if context.lookup else events) as events:
            for event in events:
                if isinstance(event, ToolCall):
                    calls.append(event)
                elif isinstance(event, Finished):
                    end = event
                    if event.input_tokens and context.reported_tokens is None:
                        context.reported_tokens = event.input_tokens
                        if not self._once:
                            self._prompt.budget.correct(context.tokens, event.input_tokens)
                else:
                    if isinstance(event, TextDelta | ThinkingDelta):
                        self._keep(event)
                    yield event
        return calls, end

    def _as_received(self, request: ChatRequest) -> ChatRequest:
        """The model's own tool-calling messages go back as they came."""
        received = iter(self._received)
        messages = (
            replace(message, received=next(received)) if message.tool_calls else message
            for message in request.messages
        )
        return replace(request, messages=tuple(messages))

    def _keep(self, delta: TextDelta | ThinkingDelta) -> None:
        (self._text if isinstance(delta, TextDelta) else self._thinking).append(delta.text)
        if time.monotonic() - self._saved_at >= SAVE_EVERY_SECONDS:
            self._home.turns.save_partial(self._turn.id, *self._so_far())
            self._saved_at = time.monotonic()

    def _use_tools(
        self, said: str, calls: list[ToolCall], written: int
    ) -> Generator[TurnEvent, None, bool]:
        """False when the window has no room for the results. `written` counts thinking too."""
        budget, context = self._prompt.budget, self._context
        text = tool_calls_text(said, calls)
        asking = ContextPart(PartKind.TOOL_CALLS, text, max(written, budget.count_message(text)))
        share = (budget.for_prompt - context.tokens - asking.tokens) // (len(calls) + 1)
        if share < LEAST_RESULT_TOKENS:
            return False
        context.parts.append(asking)
        for call in calls:
            result = OVER_THE_LIMIT
            if len(self._uses) < MOST_TOOL_CALLS:
                use = self._run(call)
                result = budget.shortened(use.result, share - budget.count_message(""))
                yield use
            tokens = budget.count_message(result)
            context.parts.append(ContextPart(PartKind.TOOL_RESULT, result, tokens, handle=call.id))
        return True

    def _run(self, call: ToolCall) -> ToolUse:
        shown = len(self._toolbox.shown)
        self._uses.append(self._toolbox.run(call))
        with self._home.db.transaction():
            self._home.turns.update(self._turn.id, tool_uses=self._uses)
            record_given(self._home, self._turn, self._toolbox.shown[shown:])
        return self._uses[-1]

    def _so_far(self) -> tuple[str, str]:
        text = "".join(self._text)
        reply = joined(self._earlier, text) if self._earlier else text
        return cleaned(reply), cleaned("".join(self._thinking))

    def _finish(self, status: TurnStatus, error: Message | None) -> None:
        home, turn = self._home, self._turn
        reply, thinking = self._so_far()
        with home.db.transaction():
            if home.turns.get(turn.id):  # it may have been erased meanwhile
                home.turns.update(
                    turn.id, reply=reply, thinking=thinking, status=status, error=error
                )
                home.contexts.save(turn.conversation, turn.id, self._context.to_json())
