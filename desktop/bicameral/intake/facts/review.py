"""The review queue: what the rules could not settle, read afresh from the stores."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum

from bicameral.base.hemisphere import Hemisphere
from bicameral.memory.facts.claims import Act
from bicameral.memory.facts.fact import Fact, FactStatus
from bicameral.memory.memories.table import Memory
from bicameral.memory.sheet import LinePlace, SheetLine
from bicameral.memory.store import Store


class ReviewKind(StrEnum):
    DOUBT = "doubt"  # is this fact still true?
    SHADOW = "shadow"  # spicy corrected a safe fact; retire it in safe too?
    RULE = "rule"  # a standing instruction waits for room or for approval


@dataclass(frozen=True)
class ReviewItem:
    question: ReviewKind
    hemisphere: Hemisphere  # spicy if the question's very existence is private
    at: datetime
    fact: Fact | None = None
    source: Memory | None = None  # what said the fact or the rule
    later: Memory | None = None  # what put the fact in question
    line: SheetLine | None = None

    @property
    def key(self) -> str:
        subject = self.fact or self.line
        return f"{self.question}:{self.hemisphere}:{subject.id if subject else ''}"


def review_queue(safe: Store, spicy: Store | None) -> list[ReviewItem]:
    """The latest first. Without spicy it shows nothing that spicy caused."""
    items = []
    for store in filter(None, (safe, spicy)):
        for fact in store.facts.doubted():
            items += _about(fact, ReviewKind.DOUBT, store, store, fact.doubted_by or "")
        for line in store.sheet.lines(LinePlace.WAITING):
            source = store.memories.get(line.memory)
            items.append(
                ReviewItem(ReviewKind.RULE, store.hemisphere, line.at, None, source, None, line)
            )
    if spicy:
        items += _across(safe, spicy)
    return sorted(items, key=lambda item: item.at, reverse=True)


def _across(safe: Store, spicy: Store) -> list[ReviewItem]:
    claims = spicy.facts.claims
    settled = {claim.value_key for claim in claims.of_act(Act.SHADOW_KEPT)}
    items = []
    for act, question in ((Act.SHADOW, ReviewKind.SHADOW), (Act.SHADOW_DOUBT, ReviewKind.DOUBT)):
        for claim in reversed(claims.of_act(act)):
            fact = safe.facts.get(claim.value_key) if claim.value_key not in settled else None
            if fact and fact.id == claim.value_key and fact.status != FactStatus.RETIRED:
                settled.add(fact.id)
                items += _about(fact, question, safe, spicy, claim.memory)
    return items


def _about(
    fact: Fact, question: ReviewKind, home: Store, store: Store, later_id: str
) -> list[ReviewItem]:
    later, source = store.memories.get(later_id), home.memories.get(fact.sources[-1])
    return [ReviewItem(question, store.hemisphere, later.at, fact, source, later)] if later else []


def as_seen_privately(safe: Store, spicy: Store) -> Iterator[tuple[Fact, bool]]:
    """Every fact with the status that it has in a spicy turn, and whether that is not its own."""
    shadowed, doubts = spicy.facts.shadowed(), spicy.facts.doubts_of_safe()
    for store in (safe, spicy):
        for fact in store.facts.all(retired=True):
            if fact.status != FactStatus.RETIRED and fact.id in shadowed:
                yield replace(fact, status=FactStatus.RETIRED), True
            elif fact.status == FactStatus.CURRENT and fact.id in doubts:
                yield replace(fact, status=FactStatus.DOUBTED, doubters=(doubts[fact.id],)), True
            else:
                yield fact, False
