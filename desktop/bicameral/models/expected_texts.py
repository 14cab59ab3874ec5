"""Embeds the texts that a caller expects to need, while the caller does other work."""

import hashlib
import threading
from collections import OrderedDict
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from itertools import islice

from bicameral.base.errors import UserError
from bicameral.models.interface import Vector

KEPT_WINDOWS = 8192  # 13 MB of the built-in embedder's
TEXTS_A_CALL = 16
CHARACTERS_A_CALL = 1500


def digest_of_text(text: str) -> bytes:
    return hashlib.sha256(text.encode(errors="replace")).digest()


class ExpectedTexts:
    """For one embedder. It changes when a vector is computed, and never a bit of it."""

    def __init__(self, embed: Callable[[Sequence[str]], list[Vector]]) -> None:
        self._embed = embed
        self._changed = threading.Condition()
        self._waiting: OrderedDict[bytes, str] = OrderedDict()
        self._begun: set[bytes] = set()
        self._done: OrderedDict[bytes, Vector] = OrderedDict()
        self._windows = 0
        self._thread: threading.Thread | None = None

    def add(self, texts: Iterable[str], *, later: bool) -> None:
        fresh = {digest_of_text(text): text for text in texts}
        with self._changed:
            for key, text in fresh.items() if later else reversed(fresh.items()):
                if key in self._done:
                    self._done.move_to_end(key)
                elif key not in self._begun:
                    self._waiting[key] = text
                    self._waiting.move_to_end(key, last=later)
            if self._waiting and not self._thread:
                self._thread = threading.Thread(target=self._work, name="embedding", daemon=True)
                self._thread.start()

    def get(self, key: bytes) -> Vector | None:
        """None unless it was expected. Whoever would wait for it helps with the work instead."""
        while True:
            with self._changed:
                if key in self._done or not (key in self._waiting or key in self._begun):
                    return self._done.get(key)
                if not self._waiting:
                    self._changed.wait()
                    continue
                texts = self._take([key] * (key in self._waiting))
            self._compute(texts)

    def drop_waiting(self) -> None:
        with self._changed:
            self._waiting.clear()

    def join(self) -> None:
        if thread := self._thread:
            thread.join()

    def _work(self) -> None:
        while True:
            with self._changed:
                if not (texts := self._take([])):
                    self._thread = None
                    return
            with suppress(UserError):  # whoever needs them will ask again, and be told
                self._compute(texts)

    def _take(self, first: list[bytes]) -> dict[bytes, str]:
        taken, room = {}, CHARACTERS_A_CALL
        for key in dict.fromkeys([*first, *islice(self._waiting, TEXTS_A_CALL)]):
            if room > 0:
                taken[key] = self._waiting.pop(key)
                room -= len(taken[key])
        self._begun.update(taken)
        return taken

    def _compute(self, texts: dict[bytes, str]) -> None:
        found = {}
        try:
            found = dict(zip(texts, self._embed(list(texts.values())), strict=True))
        finally:
            with self._changed:
                self._begun.difference_update(texts)
                self._done.update(found)
                self._windows += sum(map(len, found.values()))
                while self._windows > KEPT_WINDOWS:
                    self._windows -= len(self._done.popitem(last=False)[1])
                if not found:
                    self._waiting.clear()
                self._changed.notify_all()
