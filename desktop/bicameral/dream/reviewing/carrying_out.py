"""Does what an accepted proposal says, to the memories as they are by then.

Facts are read again in the background while a proposal waits, so writes that were recorded when
it was made would miss some.
"""

from dataclasses import replace

from bicameral.dream import lineage
from bicameral.dream.changes import Action, sources_of
from bicameral.intake.memory_writer import MemoryWriter
from bicameral.memory.history.dream_records import DreamRecords
from bicameral.memory.history.revisions import Revision, RevisionStatus
from bicameral.memory.memories.table import RULE

DONE_ON_ACCEPT = (
    *(Action.JUNK, Action.OVER, Action.MERGE),
    *(Action.MISSED, Action.ABOUT, Action.REWORD),
)


def carry_out(writer: MemoryWriter, proposal: Revision) -> None:
    """Call in a transaction. The proposal becomes the latest revision, under the same id."""
    store, details = writer.store, proposal.details
    sources = list(filter(None, map(store.memories.get, sources_of(proposal))))
    about = [*sources_of(proposal), *filter(None, [details.get("turn")])]
    DreamRecords(store).remove(proposal)
    with store.revisions.record(replace(proposal, status=RevisionStatus.APPLIED), about):
        match proposal.action:
            case Action.JUNK | Action.OVER:
                writer.archive(sources[0])
            case Action.MERGE:
                survivor = next(memory for memory in sources if memory.id == details["result"])
                lineage.absorb(store, survivor, [m for m in sources if m is not survivor])
            case Action.ABOUT:
                for memory, choice in zip(sources, details["choices"], strict=True):
                    store.memories.update(memory.id, about_choice=choice)
            case Action.REWORD:
                store.memories.update(sources[0].id, text=proposal.after, author=proposal.author)
                store.provenance.link("memories", sources[0].id, "turns", details["turn"])
            case Action.MISSED:
                _keep(writer, proposal)


def _keep(writer: MemoryWriter, proposal: Revision) -> None:
    store = writer.store
    (turn,) = store.turns.by_ids([proposal.details["turn"]])
    memory = writer.compose(
        proposal.after,
        at=turn.at,
        by_wording=True,
        id=proposal.details["result"],
        author=RULE,
        thread=turn.conversation,
        batch=proposal.batch,
        lesson=1,
    )
    memory = store.memories.add(memory)
    store.provenance.link("memories", memory.id, "turns", turn.id)
    writer.absorb(memory)
