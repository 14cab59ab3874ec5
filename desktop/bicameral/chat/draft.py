"""The draft: a message that has been typed, with the user's choices for sending it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from bicameral.base.hemisphere import Hemisphere
from bicameral.memory.archive.turns import Attachment
from bicameral.wall.route import Route


class SendOnce(StrEnum):
    """What goes with a private message that the user lets go this one time."""

    WITH_SAFE = "with_safe"  # the history and notes that a safe turn would get
    BARE = "bare"  # nothing


@dataclass(frozen=True)
class ModelChoice:
    provider: str  # a provider's name, or LOCAL
    model: str = ""  # empty for the one that the provider was saved with


@dataclass(frozen=True)
class Draft:
    text: str
    conversation: str
    attachments: tuple[Attachment, ...] = ()
    private: bool = False  # the user's switch
    override: Hemisphere | None = None  # the user overruled the router, which learns from it
    once: SendOnce | None = None  # the user let it go to the provider; it is still kept in spicy
    shown: Route | None = None  # the route that the user saw for it
    choice: ModelChoice | None = None  # who answers if it is safe; None is the default
    max_tokens: int | None = None
    excluded: frozenset[str] = frozenset()  # memories that the user keeps out of the prompt
    real_values: frozenset[str] = frozenset()  # keys of contact details to send as they are
    replaces: str = ""  # the turn that this one resends, with all after it
    pieces: tuple[str, ...] = ()  # the messages that were merged into the text

    @property
    def images(self) -> tuple[str, ...]:
        return tuple(item.image for item in self.attachments if item.image)

    @property
    def parts(self) -> list[str]:
        attached = [f"{item.name}\n{item.text}" for item in self.attachments]
        return [part for part in (self.text, *self.pieces, *attached) if part.strip()]


def merged(drafts: Sequence[Draft]) -> Draft:
    """Messages typed during a reply form one turn, as private as its most private part."""
    if len(drafts) == 1:
        return drafts[0]
    overrides = {draft.override for draft in drafts}
    shown = [draft.shown for draft in drafts if draft.shown and draft.shown.private]
    return replace(
        drafts[-1],
        once=None,
        real_values=frozenset().union(*(draft.real_values for draft in drafts)),
        shown=next(iter(shown), None),
        text="\n\n".join(draft.text for draft in drafts),
        pieces=tuple(draft.text for draft in drafts),
        attachments=tuple(item for draft in drafts for item in draft.attachments),
        private=Hemisphere.SPICY in overrides or any(draft.private for draft in drafts),
        override=Hemisphere.SAFE if overrides == {Hemisphere.SAFE} else None,
    )
