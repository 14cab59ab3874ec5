"""Decides, on this machine, which hemisphere a text belongs to."""

from collections.abc import Sequence
from typing import Any

from bicameral.base.hemisphere import Hemisphere
from bicameral.base.messages import Phrase
from bicameral.base.settings import Settings
from bicameral.models.interface import Embedder, Vector
from bicameral.wall.credentials import find_credential
from bicameral.wall.heads import Heads
from bicameral.wall.numbers import find_private_number
from bicameral.wall.plain import plain
from bicameral.wall.route import Route
from bicameral.wall.secrecy import asks_for_secrecy
from bicameral.wall.topics import topic_reason

CHOSEN = Phrase("wall.chosen", "You marked it private.")
PRIVATE_CONVERSATION = Phrase("wall.private_conversation", "This conversation is private.")
ASKED = Phrase("wall.asked", "You asked to keep it private.")
ORDINARY = Phrase("wall.ordinary", "Nothing private was noticed.")
NOT_FITTED = Phrase(
    "wall.not_fitted", "Everything stays here until the router has learned the new embedder."
)


class Router:
    def __init__(self, embedder: Embedder, safe: Any, spicy: Any, settings: Settings) -> None:
        self._embedder = embedder
        self._heads = Heads(embedder, settings.path.parent / "router")

    def route(
        self, text: str, *, forced_private: bool = False, conversation_private: bool = False
    ) -> Route:
        if forced_private:
            return Route(Hemisphere.SPICY, CHOSEN())
        if conversation_private:
            return Route(Hemisphere.SPICY, PRIVATE_CONVERSATION())
        text = plain(text)
        if asks_for_secrecy(text):
            return Route(Hemisphere.SPICY, ASKED())
        reason = find_private_number(text) or find_credential(text)
        head = self._heads.current()
        if reason or not head:
            return Route(Hemisphere.SPICY, reason or NOT_FITTED())
        windows = self._embedder.embed_windows(text)
        margins = head.margins(text, windows)
        if margins.max() < 0:
            return Route(Hemisphere.SAFE, ORDINARY(), score=0.0)
        return Route(Hemisphere.SPICY, topic_reason(head.topic_of(windows[margins.argmax()])))

    def route_many(self, texts: Sequence[str], vectors: Vector | None = None) -> list[Route]:
        return [self.route(text) for text in texts]
