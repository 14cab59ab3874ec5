"""A route: the hemisphere that a text belongs to, and the reason."""

from dataclasses import dataclass

from bicameral.base.hemisphere import Hemisphere
from bicameral.base.messages import Message, Phrase

SENT_ONCE = Phrase("wall.sent_once", "You sent it to the provider once. It is kept in Spicy.")
# The codes of the reasons for which a turn stays local without being private in itself.
_INHERITED = ("wall.private_conversation", "wall.known_name", "wall.known_subject", "chat.resumed")


def is_inherited(reason: Message | None) -> bool:
    return reason is not None and reason.code in _INHERITED


@dataclass(frozen=True)
class Exchange:
    """An earlier turn of the conversation that a message is judged in."""

    text: str
    reply: str = ""
    private: bool = False


@dataclass(frozen=True)
class Route:
    """The router's answer. Its reason may quote a private name, so it stays in that hemisphere."""

    hemisphere: Hemisphere
    reason: Message
    borderline: bool = False  # spicy, but worth asking the user
    score: float = 1.0  # 0 is surely ordinary, 1 surely private

    @property
    def private(self) -> bool:
        return self.hemisphere is Hemisphere.SPICY

    @property
    def settled(self) -> bool:
        """Whether it is private beyond the need to ask."""
        return self.private and not self.borderline
