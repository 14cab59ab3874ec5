"""What depends on a memory, as the user is shown it, and the plan that follows from their ticks."""

from collections.abc import Collection
from dataclasses import asdict, dataclass, field
from enum import StrEnum
from typing import Any

from bicameral.base.hemisphere import Hemisphere

PREVIEW_CHARACTERS = 200


class Kind(StrEnum):
    SOURCE_TURN = "source_turn"
    GIVEN_REPLY = "given_reply"
    LATER_REPLY = "later_reply"  # it had the words in its history
    REPEAT_IN_TURN = "repeat_in_turn"
    REMEMBERED = "remembered"  # a memory made from a turn that goes
    MERGED_PART = "merged_part"
    INSIGHT = "insight"
    REPEAT = "repeat"  # a memory that says the same
    MENTION = "mention"  # a memory that says something else with one of its rare words
    SIMILAR = "similar"  # found by a rescan of safe
    TASK = "task"
    DRAFT = "draft"
    CORRECTION = "correction"
    # The rest cannot exist without what they come from, so they cannot be unticked.
    FACT = "fact"
    SHEET_LINE = "sheet_line"
    TITLE = "title"
    RELAY_NOTE = "relay_note"
    REVISION = "revision"
    WITHDRAWAL = "withdrawal"
    TOOL_RESULT = "tool_result"
    CONTEXT = "context"
    EXCERPT = "excerpt"
    OTHER = "other"

    @property
    def is_optional(self) -> bool:
        kinds = list(Kind)
        return kinds.index(self) < kinds.index(Kind.FACT)


@dataclass(frozen=True)
class Dependent:
    kind: Kind
    id: str
    hemisphere: Hemisphere
    preview: str
    ticked: bool = True  # whether it goes along


@dataclass
class Selection:
    """The user's ticks, and the dependents that were put to them."""

    keep: Collection[str] = ()
    also: Collection[str] = ()
    dependents: dict[tuple[Kind, str], Dependent] = field(default_factory=dict)

    def offer(self, kind: Kind, id: str, side: Hemisphere, text: str, default: bool = True) -> bool:
        """List a dependent, and say whether it goes."""
        goes = not kind.is_optional or (id not in self.keep and (default or id in self.also))
        line = " ".join(text[: 2 * PREVIEW_CHARACTERS].split())
        preview = line if len(line) <= PREVIEW_CHARACTERS else line[:PREVIEW_CHARACTERS] + "…"
        self.dependents.setdefault((kind, id), Dependent(kind, id, side, preview, goes))
        return goes

    def in_order(self) -> list[Dependent]:
        places = {kind: place for place, kind in enumerate(Kind)}
        return sorted(self.dependents.values(), key=lambda dependent: places[dependent.kind])


@dataclass
class Share:
    """What one hemisphere loses."""

    memories: list[str] = field(default_factory=list)
    trimmed: dict[str, str] = field(default_factory=dict)  # longer memories, and what is left
    turns: list[str] = field(default_factory=list)  # these go whole
    cuts: dict[str, list[str]] = field(default_factory=dict)  # these lose a reply and sentences
    tasks: list[str] = field(default_factory=list)
    attached: list[str] = field(default_factory=list)  # claims, sheet lines and corrections
    phrases: list[str] = field(default_factory=list)  # blanked wherever they remain


@dataclass
class Plan:
    safe: Share = field(default_factory=Share)
    spicy: Share = field(default_factory=Share)
    kept: list[str] = field(default_factory=list)
    ledger: list[str] = field(default_factory=list)  # blanked in what was sent
    conversation: str = ""  # erased whole, with its name and draft

    def share(self, side: Hemisphere) -> Share:
        return self.safe if side is Hemisphere.SAFE else self.spicy

    @property
    def subjects(self) -> set[str]:
        return {id for s in (self.safe, self.spicy) for id in (*s.memories, *s.tasks)}

    @property
    def turns(self) -> set[str]:
        return {id for s in (self.safe, self.spicy) for id in (*s.turns, *s.cuts)}

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Plan":
        shares: dict[str, Any] = {side.value: Share(**data[side]) for side in Hemisphere}
        return cls(**(data | shares))
