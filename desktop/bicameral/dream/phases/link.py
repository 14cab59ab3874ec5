"""Links related memories, so that recalling one brings the other near."""

from collections.abc import Sequence
from functools import partial

from bicameral.base.messages import Message, Phrase
from bicameral.dream.changes import Action, sources_of
from bicameral.dream.comparing.neighbours import Neighbour, terms_of
from bicameral.dream.journal import Journal
from bicameral.dream.lineage import is_dreamt
from bicameral.language.matching import says_the_same
from bicameral.language.words import proper_names
from bicameral.memory.memories.table import Memory

LEAST_COSINE = 0.6
# A memory linked to everything would be recalled for everything.
MOST_LINKS = 3

RELATED = Phrase("dream.related", "They are close in meaning, and both mention {name}.")


def link_related(journal: Journal, memory: Memory, near: Sequence[Neighbour]) -> None:
    """Links it to the closest memory, outside its own thread, that shares a name with it."""
    names = proper_names(memory.text)
    for other in (n.memory for n in near if n.cosine >= LEAST_COSINE and names):
        is_elsewhere = not memory.thread or memory.thread != other.thread
        shared = [name for name in proper_names(other.text) if name in names]
        if not (is_elsewhere and shared and _add_to_each_other(memory, other)):
            continue
        pair = journal.active(sorted([other, memory], key=lambda member: member.seq))
        if len(pair) < 2 or were_linked(journal, *pair):
            continue
        if all(len(journal.store.memories.links_of([m.id])) < MOST_LINKS for m in pair):
            link(journal, pair, RELATED(name=shared[0]))
            return


def were_linked(journal: Journal, one: Memory, other: Memory) -> bool:
    """Now, or in a change that the user took back."""
    earlier = journal.history(one, Action.LINK)
    is_linked = (one.id, other.id) in journal.store.memories.links_of([one.id])
    return is_linked or any(other.id in sources_of(revision) for revision in earlier)


def link(journal: Journal, pair: Sequence[Memory], reason: Message) -> None:
    revision = journal.draft(Action.LINK, reason, pair, "\n".join(m.text for m in pair))
    journal.commit(revision, pair, partial(journal.store.memories.link, pair[0].id, pair[1].id))


def _add_to_each_other(one: Memory, other: Memory) -> bool:
    if is_dreamt(one) or is_dreamt(other) or says_the_same(one.text, other.text):
        return False
    return bool(terms_of(one) - terms_of(other)) and bool(terms_of(other) - terms_of(one))
