"""Demotes what is trivial and long untouched to the archive, where recall still finds it."""

from datetime import timedelta
from functools import partial

from bicameral.base.messages import Phrase
from bicameral.base.progress import Progress, Work
from bicameral.dream import lineage
from bicameral.dream.changes import Action
from bicameral.dream.journal import Journal
from bicameral.dream.junk import is_weighty
from bicameral.intake.memory_writer import MemoryWriter
from bicameral.intake.recipes import STATEMENTS
from bicameral.intake.tagging import INSTRUCTIONS
from bicameral.language.analysis import analyse
from bicameral.language.words import index_terms, proper_names
from bicameral.memory.memories.table import NEUTRAL_IMPORTANCE, USER, Kind, Memory
from bicameral.models.classifier.classifier import best

UNIMPORTANT = 3
TRIFLES = ("food", "hobbies", "preferences", "general")  # where no life event falls
SURELY_A_TRIFLE = 0.7
MOST_TERMS = 3  # a longer account of a meal may be of a reaction to it
_DONE_UNTIL = "dream.pruned_until"

PRUNING = Phrase("dream.pruning", "Pruning")
PRUNED = Phrase(
    "dream.archived",
    "Of importance {importance}, and not recalled or changed since {day}. It is in the archive.",
)


def prune(journal: Journal, writer: MemoryWriter, days: int) -> Work[None]:
    if not days:
        return
    store = journal.store
    cutoff = (store.clock.now() - timedelta(days=days)).date().isoformat()
    since = store.state.get(_DONE_UNTIL, "")
    aged = journal.records.touched_between(since, cutoff, NEUTRAL_IMPORTANCE)
    for done, id in enumerate(aged):
        yield Progress(PRUNING(), done, len(aged))
        for memory in journal.open_to_proposals(store.memories.by_ids([id])):
            if _is_unimportant(memory):
                _prune_if_unneeded(journal, writer, memory, cutoff)
    journal.note(_DONE_UNTIL, cutoff)


def _is_unimportant(memory: Memory) -> bool:
    """Most memories are neutral; of those, only a passing event with no name or number is."""
    if memory.importance <= UNIMPORTANT:
        return True
    if memory.importance > NEUTRAL_IMPORTANCE or memory.kind != Kind.EPISODIC:
        return False
    return not proper_names(memory.text) and not any(map(str.isdigit, index_terms(memory.text)))


def _may_matter(writer: MemoryWriter, memory: Memory) -> bool:
    """Health, money and people do. So may all that is not plainly a trifle, unless rated low."""
    scores = writer.classifiers.scores(STATEMENTS, memory.text)
    if is_weighty(memory, scores) or best(scores["whose"]) == "other":
        return True
    triviality = sum(scores["category"][category] for category in TRIFLES)
    analysis = analyse(memory.text)
    is_bare = len(set(analysis.terms) - analysis.date_terms) <= MOST_TERMS
    return memory.importance > UNIMPORTANT and not (is_bare and triviality >= SURELY_A_TRIFLE)


def _is_dispensable(journal: Journal, memory: Memory, family: list[Memory]) -> bool:
    """A low rating from the user settles it. Otherwise all that it holds must be unimportant."""
    if labels := lineage.labels_by_hand(journal.store, memory):
        return "importance" in labels and memory.importance <= UNIMPORTANT
    return all(map(_is_unimportant, family))


def _prune_if_unneeded(journal: Journal, writer: MemoryWriter, memory: Memory, cutoff: str) -> None:
    store = journal.store
    family = lineage.family(store, [memory])
    ids = [member.id for member in family]
    day = journal.records.last_touched(ids, ignoring=[Action.LINK, Action.MERGE])
    is_needed = (
        day >= cutoff
        or any(
            lineage.is_protected(m) or m.author == USER or m.about_choice or m.lesson > 0
            for m in family
        )
        or not _is_dispensable(journal, memory, family)
        or memory.category == INSTRUCTIONS
        or journal.records.holds_rule(ids)
        or store.facts.claims.of_memories(ids)  # it states a fact, or is what retired one
        or lineage.supports_another(store, memory)
        or journal.history(memory, Action.PRUNE)  # the user brought it back
        or any(_may_matter(writer, member) for member in family)
    )
    if not is_needed:
        reason = PRUNED(importance=memory.importance, day=day)
        archive = partial(writer.archive, memory)
        journal.commit(journal.draft(Action.PRUNE, reason, [memory], ""), [memory], archive)
