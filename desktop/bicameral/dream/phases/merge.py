"""Folds duplicates into the one memory that already has all their words."""

from collections.abc import Sequence
from functools import partial

from bicameral.base.messages import Phrase
from bicameral.dream import lineage
from bicameral.dream.changes import Action
from bicameral.dream.duplicates import extends
from bicameral.dream.journal import Journal
from bicameral.dream.lineage import is_dreamt, is_protected
from bicameral.dream.neighbours import Neighbour, terms_of
from bicameral.dream.occasions import at_one_sitting, is_event, may_share_a_memory
from bicameral.language.analysis import analyse
from bicameral.language.matching import says_the_same
from bicameral.memory.memories.table import USER, Kind, Memory

MERGED = Phrase(
    "dream.merged", "These say the same. The fullest wording stays, with the rest as its sources."
)


def merge_duplicates(journal: Journal, memory: Memory, near: Sequence[Neighbour]) -> None:
    if not near or not journal.active([memory]):
        return
    alike = [n.memory for n in near if _covers(n.memory, memory) or _covers(memory, n.memory)]
    group = journal.active([memory, *alike]) if alike else []
    for survivor in sorted(group, key=_claim_to_survive, reverse=True):
        parts = [part for part in group if part is not survivor and _covers(survivor, part)]
        if parts := _allowed(journal, survivor, parts):
            members = sorted([survivor, *parts], key=lambda member: member.seq)
            revision = journal.draft(
                Action.MERGE, MERGED(), members, survivor.text, result=survivor.id
            )
            absorb = partial(lineage.absorb, journal.store, survivor, parts)
            journal.commit(revision, members, absorb)
            return


def _claim_to_survive(memory: Memory) -> tuple[object, ...]:
    """Of equal wordings the latest stays, because a prompt shows when a memory was said."""
    wording = len(terms_of(memory))
    return is_protected(memory), memory.author == USER, wording, memory.at, memory.seq


def _covers(survivor: Memory, part: Memory) -> bool:
    if is_dreamt(part) or is_dreamt(survivor):
        return False
    if (part.author == USER or survivor.by_model) and part.author != survivor.author:
        return False
    if not may_share_a_memory(survivor, part):
        return False
    if says_the_same(survivor.text, part.text):
        is_one_talk = survivor.thread == part.thread and at_one_sitting(survivor, part)
        return is_one_talk or not analyse(part.text).leans
    # "…in the afternoon" may be a second delivery, and an older detail may no longer hold.
    is_state = not is_event(part) and not is_event(survivor) and part.kind != Kind.PROCEDURAL
    is_fresh = survivor.at >= part.at or at_one_sitting(survivor, part)
    return is_state and is_fresh and extends(survivor.text, part.text)


def _allowed(journal: Journal, survivor: Memory, parts: list[Memory]) -> list[Memory]:
    """Without those the user separated, and never a true statement into an outdated one."""
    if not parts:
        return []
    outdated = journal.store.facts.outdated_memories(m.id for m in (survivor, *parts))
    joined = {member.id for member in lineage.family(journal.store, [survivor])}
    allowed = []
    for part in parts:
        is_as_true = (part.id in outdated) == (survivor.id in outdated)
        is_free = is_as_true and joined.isdisjoint(journal.kept_apart_from(part))
        if is_free and lineage.may_give_way(journal.store, part, survivor):
            allowed.append(part)
            joined.add(part.id)
    return allowed
