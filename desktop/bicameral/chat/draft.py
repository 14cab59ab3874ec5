"""A message on its way in."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bicameral.base.hemisphere import Hemisphere
from bicameral.memory.archive.turns import Attachment


@dataclass(frozen=True)
class Draft:
    text: str
    conversation: str
    attachments: tuple[Attachment, ...] = ()
    private: bool = False  # the user's switch
    override: Hemisphere | None = None  # the user overruled the router, which learns from it
    provider: str | None = None  # for a safe turn: a provider's name, or LOCAL; None is the default
    max_tokens: int | None = None
    excluded: frozenset[str] = frozenset()  # memories that the user keeps out of the prompt
    replaces: str = ""  # the turn that this one resends, with all after it
    pieces: tuple[str, ...] = ()  # the messages that were merged into the text

    @property
    def parts(self) -> list[str]:
        """Each is routed alone, so that a long ordinary part cannot dilute a private one."""
        attached = [f"{item.name}\n{item.text}" for item in self.attachments]
        return [part for part in (self.text, *self.pieces, *attached) if part.strip()]


def merged(drafts: Sequence[Draft]) -> Draft:
    """Messages typed during a reply form one turn, as private as its most private part."""
    if len(drafts) == 1:
        return drafts[0]
    overrides = {draft.override for draft in drafts}
    return replace(
        drafts[-1],
        text="\n\n".join(draft.text for draft in drafts),
        pieces=tuple(draft.text for draft in drafts),
        attachments=tuple(item for draft in drafts for item in draft.attachments),
        private=Hemisphere.SPICY in overrides or any(draft.private for draft in drafts),
        override=Hemisphere.SAFE if overrides == {Hemisphere.SAFE} else None,
    )
