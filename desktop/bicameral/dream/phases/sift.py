"""Goes once through every memory, in instalments, and proposes what is junk or said again."""

from bicameral.base.messages import Phrase
from bicameral.base.progress import Progress, Work
from bicameral.dream.changes import Action
from bicameral.dream.comparing.neighbours import neighbours
from bicameral.dream.journal import Journal
from bicameral.dream.junk import JunkJudge, statement_scores
from bicameral.dream.phases.merge import propose_repeats
from bicameral.intake.memory_writer import MemoryWriter
from bicameral.memory.history.dream_records import DreamRecords
from bicameral.memory.store import Store

INSTALMENT = 500  # memories in one dream of one hemisphere
_PAGE = 50
_SIFTED_UNTIL = "dream.sifted_until"

SIFTING = Phrase("dream.sifting", "Looking for junk and repeats")


def left_to_sift(store: Store) -> int:
    return DreamRecords(store).count_arrived_after(int(store.state.get(_SIFTED_UNTIL, 0)))


def sift(journal: Journal, writer: MemoryWriter) -> Work[None]:
    store, classifiers, judge = journal.store, writer.classifiers, JunkJudge(writer)
    due = journal.records.arrived_after(int(store.state.get(_SIFTED_UNTIL, 0)), INSTALMENT)
    for start in range(0, len(due), _PAGE):
        page = due[start : start + _PAGE]
        for done, listed in enumerate(page, start):
            yield Progress(SIFTING(), done, len(due))
            scores = statement_scores(store, classifiers, listed)
            if not listed.time and not journal.dry_run:
                writer.label(listed, scores)
            for memory in journal.open_to_proposals([listed]):
                if not journal.history(memory, Action.JUNK) and (
                    why := judge.reason(memory, scores)
                ):
                    journal.propose(Action.JUNK, why, [memory], "")
                else:
                    near = neighbours(store, classifiers.embedder.name, memory)
                    propose_repeats(journal, memory, [n for n in near if n.memory.seq < memory.seq])
        journal.note(_SIFTED_UNTIL, page[-1].seq)
