"""A provider's model that is given placeholders, and whose replies come back with the values."""

from collections.abc import Callable, Collection, Generator, Iterator
from contextlib import closing
from dataclasses import replace
from threading import Event
from typing import Any

from bicameral.base.errors import UserError
from bicameral.base.settings import Settings
from bicameral.egress.request import PreparedRequest
from bicameral.memory.store import Store
from bicameral.models.interface import (
    ChatEvent,
    ChatModel,
    ChatRequest,
    TextDelta,
    ThinkingDelta,
    ToolCall,
)
from bicameral.models.providers.cloud import CloudModel
from bicameral.wall.settings import STAND_INS
from bicameral.wall.stand_ins.hiding import StandIn, StandIns
from bicameral.wall.stand_ins.restoring import StandInRestorer

EXPLANATION = (
    "Numbered labels in square brackets stand in for e-mail addresses, phone numbers, street"
    " addresses, postcodes and birth dates. The user sees the real value wherever you write the"
    " label exactly, so use it as you would the value, and do not remark on it. Only if you need"
    " the value itself, say that it was held back, and that they can choose to send it."
)


def with_stand_ins(
    model: ChatModel,
    safe: Store,
    settings: Settings,
    real: Collection[str] = (),
    *,
    private: bool = False,
) -> ChatModel:
    """`private` is for a message that is kept in spicy, and so must leave no number in safe."""
    if isinstance(model, CloudModel) and settings.get(STAND_INS):
        return StandInModel(model, safe, real, saves=not private)
    return model


class StandInModel:
    """Serves one turn or one dream. The provider's opaque blocks pass through untouched."""

    def __init__(
        self, cloud: CloudModel, safe: Store, real: Collection[str], *, saves: bool
    ) -> None:
        self._cloud = cloud
        self._safe = safe
        self._real = real
        self._saves = saves
        self._sending: StandIns | None = None
        self._explained: bool | None = None

    @property
    def name(self) -> str:
        return self._cloud.name

    @property
    def model(self) -> str:
        return self._cloud.model

    @property
    def context_tokens(self) -> int:
        return self._cloud.context_tokens

    @property
    def longest_reply(self) -> int:
        return self._cloud.longest_reply

    @property
    def supports_tools(self) -> bool:
        return self._cloud.supports_tools

    @property
    def small(self) -> bool:
        return self._cloud.small

    @property
    def reading_speed(self) -> float:
        return self._cloud.reading_speed

    def count_tokens(self, text: str) -> int:
        return self._cloud.count_tokens(text)

    def stand_ins(self, request: ChatRequest) -> list[StandIn]:
        """The request's contact details, with those that the user lets go. Stores nothing."""
        stand_ins = StandIns(self._safe, self._real)
        _hidden(request, stand_ins)
        return [*stand_ins.used.values(), *stand_ins.left_real.values()]

    def prepare(self, request: ChatRequest) -> PreparedRequest:
        """Exactly what `stream` would send. Sends and stores nothing."""
        stand_ins = StandIns(self._safe, self._real)
        request = _hidden(request, stand_ins)
        return self._cloud.prepare(_explained(request) if stand_ins.used else request)

    def stream(self, request: ChatRequest, stop: Event) -> Generator[ChatEvent, None, None]:
        # The rounds of a tool loop share their numbers and their system text, which providers sign.
        if self._sending is None or request.messages[-1].role != "tool":
            self._sending, self._explained = StandIns(self._safe, self._real), None
        request, used = _hidden(request, self._sending), self._sending.used
        if self._explained is None:
            self._explained = bool(used)
        if self._saves:
            self._sending.save()
        sent = _explained(request) if self._explained else request
        with closing(self._cloud.stream(sent, stop)) as events:
            yield from _restored(events, used, in_json=request.json_schema is not None)


def _hidden(request: ChatRequest, stand_ins: StandIns) -> ChatRequest:
    texts = [request.system, *(message.text for message in request.messages)]
    arguments: list[str] = []
    for call in (call for message in request.messages for call in message.tool_calls):
        _each_text(call.arguments, arguments.append)
    stand_ins.learn(texts, asked=["", "", *texts[1:-1]][: len(texts)])
    stand_ins.learn(arguments)
    # Apart from the notes before it, a short message is known as the answer that it is.
    if len(texts) > 2:
        stand_ins.learn([texts[-1].rpartition("\n\n")[2]], asked=[texts[-2]])
    hide = stand_ins.hide
    carried = tuple(replace(item, words=hide(item.words)) for item in request.carried)
    system = hide(request.system)
    messages = tuple(
        replace(
            message,
            text=hide(message.text),
            tool_calls=tuple(
                replace(call, arguments=_each_text(call.arguments, hide))
                for call in message.tool_calls
            ),
        )
        for message in request.messages
    )
    return replace(request, system=system, messages=messages, carried=carried)


def _explained(request: ChatRequest) -> ChatRequest:
    return replace(request, system=f"{request.system}\n\n{EXPLANATION}".lstrip())


def _restored(
    events: Iterator[ChatEvent], used: dict[str, StandIn], *, in_json: bool
) -> Iterator[ChatEvent]:
    text, thinking = StandInRestorer(used, in_json=in_json), StandInRestorer(used)

    def held() -> list[ChatEvent]:
        rest = (ThinkingDelta(thinking.flush()), TextDelta(text.flush()))
        return [delta for delta in rest if delta.text]

    try:
        for event in events:
            if isinstance(event, TextDelta | ThinkingDelta):
                restorer = text if isinstance(event, TextDelta) else thinking
                if restorer is text and (thought := thinking.flush()):
                    yield ThinkingDelta(thought)
                if ready := restorer.feed(event.text):
                    yield replace(event, text=ready)
                continue
            yield from held()
            if isinstance(event, ToolCall):
                event = replace(event, arguments=_each_text(event.arguments, thinking.restore))
            yield event
    except UserError:
        yield from held()
        raise


def _each_text(value: Any, change: Callable[[str], Any]) -> Any:
    if isinstance(value, dict):
        return {name: _each_text(item, change) for name, item in value.items()}
    if isinstance(value, list):
        return [_each_text(item, change) for item in value]
    return change(value) if isinstance(value, str) else value
