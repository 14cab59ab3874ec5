"""A context with the memories that it names. Runs off the window's thread."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from bicameral.base.hemisphere import Hemisphere
from bicameral.chat.context.parts import Context, PartKind
from bicameral.memory.memories.table import Memory

if TYPE_CHECKING:
    from bicameral.profile import Profile


@dataclass(frozen=True)
class Given:
    context: Context
    memories: dict[str, Memory]  # as they read today


def with_memories(profile: "Profile", context: Context | None, curtain: bool) -> Given | None:
    if context is None or (curtain and context.hemisphere is Hemisphere.SPICY):
        return None
    ids = [part.item for part in context.of_kind(PartKind.MEMORY, PartKind.ABOUT)]
    ids += [gap.item for gap in context.left_out if gap.kind == PartKind.MEMORY]
    stores = [profile.safe] if curtain else profile.stores
    return Given(context, {found.id: found for s in stores for found in s.memories.by_ids(ids)})


def receipt_of(profile: "Profile", memory: Memory) -> str:
    """The original words: the turns that it came from, or its excerpt of a file."""
    store = profile.store(memory.hemisphere)
    turns = store.turns.by_ids(link.source for link in store.provenance.sources_of(memory.id))
    return "\n\n".join(turn.text for turn in turns) or memory.excerpt or memory.text
