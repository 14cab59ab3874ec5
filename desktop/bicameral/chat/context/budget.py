"""Shares a model's window out between the history, the notes and the reply."""

import math

from bicameral.base.settings import Settings
from bicameral.chat.context import wording
from bicameral.chat.settings import RELAY_PERCENT, RELAY_TOKENS, REPLY_TOKENS
from bicameral.memory.store import Store
from bicameral.models.interface import LOCAL, ChatModel

MESSAGE_OVERHEAD = 8  # a chat template's tokens around one message
FRAME_TOKENS = 72  # the headings of the notes, and the opening of the reply
MOST_UNASKED_REPLY = 64_000  # some providers hold credit for the whole limit
ESTIMATE_MARGIN = 0.05
# Usage can pull an estimate this far, so that one wild report cannot cause an overflow.
CORRECTION_BOUNDS = (0.7, 3.0)
# A local model's prompt is sized to its reading speed: seconds, and the least tokens all the same.
NOTES_WAIT = (10, 400)  # read anew for each message
HISTORY_WAIT = (30, 1200)  # read anew when a conversation is opened again


class Budget:
    """Counts tokens with the local tokenizer, or by an estimate learned from reported usage."""

    def __init__(
        self, model: ChatModel, home: Store, settings: Settings, max_tokens: int | None = None
    ) -> None:
        self._model = model
        self._home = home
        self._settings = settings
        self._key = f"token_correction:{model.name}:{model.model}"
        self._is_exact = model.name == LOCAL
        self._correction: float = 1.0 if self._is_exact else home.state.get(self._key, 1.0)
        self.window = model.context_tokens
        margin = 0 if self._is_exact else math.ceil(self.window * ESTIMATE_MARGIN)
        if max_tokens is None:
            longest = settings.get(REPLY_TOKENS) or min(model.longest_reply, MOST_UNASKED_REPLY)
            self.reply_tokens = min(longest, self.window // 4)
        else:
            self.reply_tokens = min(max_tokens, self.window // 2)
        self.for_prompt = self.window - self.reply_tokens - margin - FRAME_TOKENS
        self.for_notes = self._read_in(*NOTES_WAIT)

    def count(self, text: str) -> int:
        return math.ceil(self._model.count_tokens(text) * self._correction) + 1

    def count_message(self, text: str) -> int:
        return self.count(text) + MESSAGE_OVERHEAD

    def shortened(self, text: str, tokens: int) -> str:
        """As much of the text's beginning as fits."""
        kept = text
        while kept and (size := self.count(kept + wording.CUT)) > tokens:
            kept = kept[: max(0, len(kept) * tokens * 9 // (size * 10))]
        return text if kept == text else kept + wording.CUT

    def relay_at(self, fixed_tokens: int) -> int:
        share = (self.for_prompt - fixed_tokens) * self._settings.get(RELAY_PERCENT) // 100
        return max(1, min(share, self._settings.get(RELAY_TOKENS), self._read_in(*HISTORY_WAIT)))

    def _read_in(self, seconds: int, least: int) -> int:
        return int(min(self.window, max(least, seconds * self._model.reading_speed)))

    def correct(self, estimated: int, reported: int) -> None:
        if not self._is_exact and estimated > 0 and reported > 0:
            wanted = self._correction * reported / estimated
            # Up at once, since guessing low overflows; down only half way.
            blended = max(wanted, (wanted + self._correction) / 2)
            low, high = CORRECTION_BOUNDS
            self._home.state.set(self._key, round(min(high, max(low, blended)), 3))
