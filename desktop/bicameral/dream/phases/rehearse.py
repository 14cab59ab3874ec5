"""A memory recalled on several days gains importance. Recall changes nothing else about it."""

from functools import partial

from bicameral.base.messages import Phrase
from bicameral.base.progress import Progress, Work
from bicameral.dream.changes import Action
from bicameral.dream.journal import Journal
from bicameral.dream.lineage import labels_by_hand
from bicameral.memory.history.revisions import RevisionStatus
from bicameral.memory.memories.table import Memory

DAYS_A_POINT = 3
MOST_POINTS = 2
HIGHEST = 9  # 10 is the user's to give
_DONE_UNTIL = "dream.rehearsed_until"

REHEARSING = Phrase("dream.rehearsing", "Rehearsing")
REHEARSED = Phrase(
    "dream.rehearsed", "Recalled on {days} different days: importance {old} becomes {new}."
)


def rehearse(journal: Journal) -> Work[None]:
    store = journal.store
    today = store.clock.now().date().isoformat()
    recalled = journal.records.recalled_since(store.state.get(_DONE_UNTIL, ""), DAYS_A_POINT)
    for done, (id, days) in enumerate(recalled):
        yield Progress(REHEARSING(), done, len(recalled))
        for memory in journal.active(store.memories.by_ids([id])):
            _strengthen(journal, memory, days)
    journal.note(_DONE_UNTIL, today)


def _strengthen(journal: Journal, memory: Memory, days: int) -> None:
    earlier = journal.history(memory, Action.REHEARSE)
    if any(revision.status == RevisionStatus.REVERTED for revision in earlier):
        return
    earned = min(MOST_POINTS, days // DAYS_A_POINT)
    owed = earned - max((revision.details["points"] for revision in earlier), default=0)
    importance = min(HIGHEST, memory.importance + owed)
    if importance <= memory.importance or "importance" in labels_by_hand(journal.store, memory):
        return
    reason = REHEARSED(days=days, old=memory.importance, new=importance)
    revision = journal.draft(Action.REHEARSE, reason, [memory], memory.text, points=earned)
    update = partial(journal.store.memories.update, memory.id, importance=importance)
    journal.commit(revision, [memory], update)
