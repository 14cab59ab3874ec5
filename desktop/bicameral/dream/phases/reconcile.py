"""Settles doubted and conflicting facts where the evidence does, and asks where it does not."""

from collections.abc import Sequence
from functools import partial

from bicameral.base.messages import Message, Phrase
from bicameral.base.progress import Progress, Work
from bicameral.dream.changes import DREAM, Action
from bicameral.dream.comparing.neighbours import terms_of
from bicameral.dream.journal import Journal
from bicameral.dream.lineage import is_protected
from bicameral.language.analysis import analyse
from bicameral.language.words import filler_terms
from bicameral.memory.facts.claims import Act, Claim
from bicameral.memory.facts.fact import Fact, FactStatus
from bicameral.memory.facts.relations import holds_one
from bicameral.memory.history.revisions import RevisionStatus
from bicameral.memory.memories.table import USER, Memory

BROAD = ("general", "preferences")  # categories that are no subject

RECONCILING = Phrase("dream.reconciling", "Reconciling facts")
SUPERSEDED = Phrase("dream.superseded", "It was in doubt, and a later memory gives another value.")
CONFLICTS = Phrase("dream.conflicts", "A later memory gives another value, and only one can hold.")
WHICH_IS_TRUE = Phrase(
    "dream.which_is_true", "Which is true now? Accept if only the second is; reject to keep both."
)


def reconcile_doubts(journal: Journal) -> Work[None]:
    store = journal.store
    doubted = store.facts.doubted()
    for done, fact in enumerate(doubted):
        yield Progress(RECONCILING(), done, len(doubted))
        if rival := _later_value(journal, fact):
            is_sure = rival.author == USER  # a sure reading would have retired it already
            _retire(journal, fact, rival.sources[-1], SUPERSEDED(), rival, at_once=is_sure)
        elif fact.doubted_by and _are_on_one_subject(_memories(journal, fact, fact.doubted_by)):
            _retire(journal, fact, fact.doubted_by, WHICH_IS_TRUE())


def reconcile_conflicts(journal: Journal, memories: Sequence[Memory]) -> None:
    """Two current values of a relation that holds one. A model's reading retires nothing itself."""
    facts = journal.store.facts
    stated = facts.for_memories(memory.id for memory in memories)
    slots = dict.fromkeys(fact.key[:2] for fact in stated if holds_one(fact.relation))
    for fact in (fact for slot in slots for fact in facts.of_relation(*slot)):
        if fact.status == FactStatus.CURRENT and (rival := _later_value(journal, fact)):
            _retire(journal, fact, rival.sources[-1], CONFLICTS(), rival)


def _are_on_one_subject(pair: Sequence[Memory]) -> bool:
    """A faint doubt is no conflict: accepting a whole group of those would retire what is true."""
    if not pair:
        return False
    first, second = pair
    shared = (terms_of(first) & terms_of(second)) - filler_terms()
    return bool(shared) or (first.category == second.category and first.category not in BROAD)


def _later_value(journal: Journal, fact: Fact) -> Fact | None:
    if not holds_one(fact.relation):
        return None
    for other in journal.store.facts.of_relation(fact.key.subject, fact.key.relation):
        is_later = other.rank > fact.rank and set(other.sources).isdisjoint(fact.sources)
        if is_later and other.status == FactStatus.CURRENT:
            said = journal.store.memories.by_ids(other.sources)
            if not any(analyse(memory.text).has_cue("also") for memory in said):
                return other
    return None


def _memories(journal: Journal, fact: Fact, cause: str) -> list[Memory]:
    """The fact's source and the memory that speaks against it, or nothing."""
    ids = dict.fromkeys([fact.sources[-1], cause])
    pair = journal.open_to_proposals(filter(None, map(journal.store.memories.get, ids)))
    return pair if len(pair) == 2 else []


def _retire(
    journal: Journal,
    fact: Fact,
    cause: str,
    reason: Message,
    rival: Fact | None = None,
    *,
    at_once: bool = False,
) -> None:
    pair, before = _memories(journal, fact, cause), (fact.statement(),)
    if not pair or any(r.before == before for r in journal.history(pair[0], Action.RECONCILE)):
        return
    after = rival.statement() if rival else pair[1].text
    revision = journal.draft(Action.RECONCILE, reason, pair, after, fact=[fact.id, fact.status])
    revision.before = before
    if not at_once or is_protected(pair[0]):
        revision.status = RevisionStatus.PROPOSED
    # It hangs on the later memory, and ranks so that saying the fact again revives it.
    claim = Claim(cause, Act.END, f"{fact.last_rank}+", pair[1].at.isoformat(), DREAM, *fact.key)
    journal.commit(revision, pair, partial(journal.store.facts.claims.add, claim))
