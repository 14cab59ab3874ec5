"""Keeps a streamed reply well formed, and ends one that runs past what was asked for."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from bicameral.models.interface import ChatEvent, TextDelta, ThinkingDelta
from bicameral.models.providers.wire import well_formed

# Far above any real tokenizer, so that only a server that ignores the limit is cut.
CHARACTERS_PER_TOKEN = 10
SPARE_TEXT = 20_000
SPARE_THINKING = 400_000  # some servers do not count thinking against the limit
MOST_STREAMED = 64_000_000  # with tool calls, signatures and each event's envelope


class ReplyLimits:
    def __init__(self, max_tokens: int) -> None:
        asked = max_tokens * CHARACTERS_PER_TOKEN
        self._room = {TextDelta: asked + SPARE_TEXT, ThinkingDelta: asked + SPARE_THINKING}
        self._half_emoji = {TextDelta: "", ThinkingDelta: ""}
        self.streamed = 0

    @property
    def exceeded(self) -> bool:
        return self.streamed > MOST_STREAMED or min(self._room.values()) < 0

    def within(self, events: Iterable[ChatEvent]) -> Iterator[ChatEvent]:
        for event in events:
            if not isinstance(event, TextDelta | ThinkingDelta):
                yield event
            elif text := self._fitted(event):
                yield replace(event, text=text)

    def _fitted(self, delta: TextDelta | ThinkingDelta) -> str:
        kind = type(delta)
        text, self._half_emoji[kind] = self._half_emoji[kind] + delta.text, ""
        if "\ud800" <= text[-1:] <= "\udbff":
            text, self._half_emoji[kind] = text[:-1], text[-1]
        room = self._room[kind]
        self._room[kind] -= len(text)
        return well_formed(text)[: max(0, room)]
