"""The values that describe what depends on an item, and the plan for removing it."""

from collections.abc import Collection
from dataclasses import asdict, dataclass, field
from enum import StrEnum
from typing import Any

from bicameral.base.hemisphere import Hemisphere

PREVIEW_CHARACTERS = 200
SPELLING_PREFIX = "spelling:"  # followed by the words, it is the id of a spelling


class DependentKind(StrEnum):
    SPELLING = "spelling"  # another spelling of the words
    SHORT_FORM = "short_form"
    MEMORY_TEXT = "memory"  # these three hold a phrase, and lose only that
    MESSAGE = "message"
    DOCUMENT = "document"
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
    PRIVATE_ENTRY = "private_entry"  # it goes on guarding the name unless the user ticks it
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
    REQUEST = "request"  # in the ledger
    OTHER = "other"

    @property
    def is_optional(self) -> bool:
        return _PLACES[self] < _PLACES[DependentKind.FACT]

    @property
    def is_a_spelling(self) -> bool:
        return self in (DependentKind.SPELLING, DependentKind.SHORT_FORM)


_PLACES = {kind: place for place, kind in enumerate(DependentKind)}


@dataclass(frozen=True)
class Dependent:
    kind: DependentKind
    id: str
    hemisphere: Hemisphere
    preview: str
    ticked: bool = True  # whether it goes along


@dataclass
class Ticks:
    """The user's ticks, and the dependents that were put to them."""

    keep: Collection[str] = ()
    also: Collection[str] = ()
    dependents: dict[tuple[DependentKind, str], Dependent] = field(default_factory=dict)

    def offer(
        self, kind: DependentKind, id: str, side: Hemisphere, text: str, default: bool = True
    ) -> bool:
        """List a dependent, and say whether it goes."""
        goes = not kind.is_optional or (id not in self.keep and (default or id in self.also))
        line = " ".join(text[: 2 * PREVIEW_CHARACTERS].split())
        preview = line if len(line) <= PREVIEW_CHARACTERS else line[:PREVIEW_CHARACTERS] + "…"
        self.dependents.setdefault((kind, id), Dependent(kind, id, side, preview, goes))
        return goes

    def offer_spelling(self, kind: DependentKind, words: str, *, default: bool = False) -> bool:
        return self.offer(kind, SPELLING_PREFIX + words, Hemisphere.SPICY, words, default)

    @property
    def kept_ids(self) -> list[str]:
        """Without spellings: the log of an erase holds no words."""
        return sorted(id for id in self.keep if not id.startswith(SPELLING_PREFIX))

    def in_order(self) -> list[Dependent]:
        return sorted(self.dependents.values(), key=lambda dependent: _PLACES[dependent.kind])


@dataclass
class HemispherePlan:
    """What one hemisphere loses."""

    memories: list[str] = field(default_factory=list)
    trimmed: dict[str, str] = field(default_factory=dict)  # longer memories, and what is left
    turns: list[str] = field(default_factory=list)  # these go whole
    cuts: dict[str, list[str]] = field(default_factory=dict)  # these lose a reply and sentences
    blanked: list[str] = field(default_factory=list)  # these lose the phrases, and nothing else
    tasks: list[str] = field(default_factory=list)
    attached: list[str] = field(default_factory=list)  # claims, sheet lines and corrections
    phrases: list[str] = field(default_factory=list)  # blanked wherever they remain


@dataclass
class RemovalPlan:
    safe: HemispherePlan = field(default_factory=HemispherePlan)
    spicy: HemispherePlan = field(default_factory=HemispherePlan)
    kept: list[str] = field(default_factory=list)
    ledger: list[str] = field(default_factory=list)  # blanked in what was sent
    quoted: list[str] = field(default_factory=list)  # also blanked where a prompt had a part of it
    messages: list[str] = field(default_factory=list)  # also blanked where it stands whole
    words: list[str] = field(default_factory=list)  # the phrases that the user typed or ticked
    telling: list[str] = field(default_factory=list)  # searched for again afterwards
    entries: list[str] = field(default_factory=list)  # always-private entries that were ticked
    conversation: str = ""  # erased whole, with its name and draft

    def share(self, side: Hemisphere) -> HemispherePlan:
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
    def from_json(cls, data: dict[str, Any]) -> "RemovalPlan":
        shares: dict[str, Any] = {side.value: HemispherePlan(**data[side]) for side in Hemisphere}
        return cls(**(data | shares))
