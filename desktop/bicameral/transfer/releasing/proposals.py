"""What an import would release, arranged for a review: by conversation or note, doubtful first."""

from dataclasses import dataclass
from datetime import datetime

from bicameral.base.messages import Message, Phrase
from bicameral.language.words import index_terms
from bicameral.memory.imports import Imports, ImportState
from bicameral.memory.store import Store
from bicameral.transfer.candidates import ReleaseCandidate, candidate_for

PREVIEW_CHARACTERS = 300
DOUBTFUL_SCORE = 0.15  # of the router, whose 1 is surely private

NEARLY = Phrase("import.nearly_private", "It reads a little like something private.")
BESIDE = Phrase("import.beside_private", "Other parts of it stay private.")
OF_OTHERS = Phrase("import.of_others", "It holds other people's words.")
WAS_SAFE = Phrase("import.was_safe", "It was in Safe when you exported it.")
ORDINARY = Phrase("import.ordinary", "Nothing private was found.")


@dataclass(frozen=True)
class Proposal:
    id: str
    table: str
    preview: str
    at: datetime
    reason: Message
    doubt: float  # zero for what gave no cause
    conversation: str  # set where keeping it private keeps the rest of this conversation private


@dataclass(frozen=True)
class ImportProposalGroup:
    title: str
    proposals: list[Proposal]

    @property
    def most_doubtful(self) -> Proposal:
        return max(self.proposals, key=lambda proposal: proposal.doubt)


def proposal_groups(spicy: Store, batch: str) -> list[ImportProposalGroup]:
    """A conversation keeps its order; anywhere else the doubtful come first."""
    imports = Imports(spicy)
    partly_private = imports.partly_private(batch)
    groups: dict[str, ImportProposalGroup] = {}
    for item in imports.items(batch, ImportState.PROPOSED):
        if found := candidate_for(spicy, item):
            key, title = _group_of(spicy, found)
            beside_private = bool(found.turn) and key in partly_private
            group = groups.setdefault(key, ImportProposalGroup(title, []))
            group.proposals.append(_proposal(spicy, found, beside_private))
    for group in groups.values():
        if not group.proposals[0].conversation:
            group.proposals.sort(key=lambda proposal: -proposal.doubt)
    return sorted(groups.values(), key=lambda group: -group.most_doubtful.doubt)


def holding_words(spicy: Store, search: str) -> set[str]:
    """The ids of the memories and turns that have these words anywhere, not only in a preview."""
    if not (terms := index_terms(search)):
        return set()
    memories = spicy.memories.by_seqs(spicy.memory_words.holding_all(terms, last_is_prefix=True))
    turns = spicy.turns.by_seqs(spicy.turn_words.holding_all(terms, last_is_prefix=True))
    return {memory.id for memory in memories} | {turn.id for turn in turns}


def _group_of(spicy: Store, found: ReleaseCandidate) -> tuple[str, str]:
    if turn := found.turn:
        row, extras = spicy.conversations.get(turn.conversation), found.item.extras
        return turn.conversation, extras.get("title") or row.name or row.title
    memory = found.memory
    title = " › ".join(filter(None, (memory.origin, memory.heading))) if memory else ""
    return title, title


def _proposal(spicy: Store, found: ReleaseCandidate, beside_private: bool) -> Proposal:
    item, turn = found.item, found.turn
    score = float(item.extras.get("score", 0))
    if score >= DOUBTFUL_SCORE:
        reason, doubt = NEARLY, score
    elif found.was_safe:
        reason, doubt = WAS_SAFE, 0.0
    elif beside_private:
        reason, doubt = BESIDE, DOUBTFUL_SCORE / 2
    else:
        reason, doubt = OF_OTHERS if item.extras.get("speakers") else ORDINARY, 0.0
    dated = found.memory or turn
    is_chat = turn and not (found.was_safe or turn.document)
    return Proposal(
        item.id,
        item.table,
        next(filter(None, found.texts), "")[:PREVIEW_CHARACTERS],
        dated.at if dated else spicy.clock.now(),
        reason(),
        doubt,
        turn.conversation if turn and is_chat else "",
    )
