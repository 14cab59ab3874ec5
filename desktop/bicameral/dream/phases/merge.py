"""Folds exact repeats into one memory, and proposes the same for what was said in other words."""

from collections.abc import Callable, Sequence
from functools import partial

from bicameral.base.messages import Phrase
from bicameral.dream import lineage
from bicameral.dream.changes import Action
from bicameral.dream.comparing.duplicates import extends, paraphrases
from bicameral.dream.comparing.neighbours import Neighbour, terms_of
from bicameral.dream.comparing.occasions import at_one_sitting, is_event, may_share_a_memory
from bicameral.dream.journal import Journal
from bicameral.dream.lineage import is_dreamt, is_protected
from bicameral.language.analysis import analyse
from bicameral.language.matching import says_the_same
from bicameral.memory.memories.table import USER, Kind, Memory

MERGED = Phrase(
    "dream.merged", "These say the same. The fullest wording stays, with the rest as its sources."
)


def merge_duplicates(journal: Journal, memory: Memory, near: Sequence[Neighbour]) -> None:
    if found := _group(journal, memory, near, _repeats, journal.active):
        survivor, parts, members = found
        revision = journal.draft(Action.MERGE, MERGED(), members, survivor.text, result=survivor.id)
        journal.commit(revision, members, partial(lineage.absorb, journal.store, survivor, parts))


def propose_repeats(journal: Journal, memory: Memory, near: Sequence[Neighbour]) -> None:
    cosines = {frozenset((memory.id, n.memory.id)): n.cosine for n in near}

    def covers(survivor: Memory, part: Memory) -> bool:
        return _restates(survivor, part, cosines.get(frozenset((survivor.id, part.id)), 0))

    if found := _group(journal, memory, near, covers, journal.open_to_proposals):
        survivor, _, members = found
        journal.propose(Action.MERGE, MERGED(), members, survivor.text, result=survivor.id)


def _group(
    journal: Journal,
    memory: Memory,
    near: Sequence[Neighbour],
    covers: Callable[[Memory, Memory], bool],
    usable: Callable[[list[Memory]], list[Memory]],
) -> tuple[Memory, list[Memory], list[Memory]] | None:
    """The survivor, the parts that it covers, and all of them in order of arrival."""
    if not near or not usable([memory]):
        return None
    alike = [n.memory for n in near if covers(n.memory, memory) or covers(memory, n.memory)]
    group = usable([memory, *alike]) if alike else []
    for survivor in sorted(group, key=_claim_to_survive, reverse=True):
        parts = [part for part in group if part is not survivor and covers(survivor, part)]
        if parts := _allowed(journal, survivor, parts):
            return survivor, parts, sorted([survivor, *parts], key=lambda member: member.seq)
    return None


def _claim_to_survive(memory: Memory) -> tuple[object, ...]:
    """Of equal wordings the latest stays, because a prompt shows when a memory was said."""
    wording = len(terms_of(memory))
    return is_protected(memory), memory.author == USER, wording, memory.at, memory.seq


def _may_stand_for(survivor: Memory, part: Memory) -> bool:
    if is_dreamt(part) or is_dreamt(survivor) or part.context_role or survivor.context_role:
        return False  # "thursdays" twice may answer two questions
    if (part.author == USER or survivor.by_model) and part.author != survivor.author:
        return False
    return may_share_a_memory(survivor, part)


def _repeats(survivor: Memory, part: Memory) -> bool:
    if not _may_stand_for(survivor, part) or not says_the_same(survivor.text, part.text):
        return False
    is_one_talk = survivor.thread == part.thread and at_one_sitting(survivor, part)
    return is_one_talk or not analyse(part.text).leans


def _restates(survivor: Memory, part: Memory, cosine: float) -> bool:
    if not _may_stand_for(survivor, part):
        return False
    # "…in the afternoon" may be a second delivery, and an older detail may no longer hold.
    is_state = not is_event(part) and not is_event(survivor) and part.kind != Kind.PROCEDURAL
    is_fresh = survivor.at >= part.at or at_one_sitting(survivor, part)
    if is_state and is_fresh and extends(survivor.text, part.text):
        return True
    return paraphrases(survivor.text, part.text, cosine)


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
