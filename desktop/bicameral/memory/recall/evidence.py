"""The one search: memories, exchanges and documents that bear on a message, in one list."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from bicameral.base.hemisphere import Hemisphere
from bicameral.language.analysis import analyse
from bicameral.language.personal.names import rare_words
from bicameral.language.words import index_terms
from bicameral.memory.archive.passages import FIRST_ATTACHMENT, MESSAGE, REPLY, Passage
from bicameral.memory.archive.turns import Turn
from bicameral.memory.history.provenance import Relation
from bicameral.memory.memories.table import Memory, MemoryStatus
from bicameral.memory.recall.passage_search import RecalledPassage, told_share
from bicameral.memory.recall.question import RecallQuestion, at_its_ends
from bicameral.memory.recall.scoring import Score
from bicameral.memory.recall.search import Recall
from bicameral.memory.store import Store

EARLIER_CHARACTERS = 200  # of each earlier message
# What a match with the last few messages is worth, when the message leans on them and when not.
IN_CONTEXT = {True: 1.0, False: 0.6}
BY_NAME = 0.8  # of the best match's score, for other memories of someone whom it names
MOST_WITH_A_NAME = 8  # a name that more memories have is too general to follow
NAMING = 2  # how many of the best matches have their names followed
COVERED = 0.7  # a passage that is this much one memory is given as that memory
REPLIES, ASKED_FOR = 0.75, 1.1  # what the assistant's words are worth, and when they are asked for
UNTOLD_FOR_ADVICE = 0.6  # how much less a passage that tells nothing is worth to advice
WITH_NEIGHBOURS = 5  # how many of the best matches bring the messages beside them
BESIDE = (0.8, 0.7, 0.6)  # of such a match's score, by distance
SHORT_MESSAGE = 3  # terms


@dataclass(frozen=True)
class Inquiry:
    """A message to recall for, with what the prompt around it already holds."""

    text: str
    asks: dict[str, float] = field(default_factory=dict)  # the chance of each kind of request
    earlier: tuple[str, ...] = ()  # the last few messages of its conversation
    excluded: Collection[str] = ()  # memories that the user keeps out
    unseen: Collection[str] = ()  # memories and turns that are passed over without a word
    in_view: Collection[str] = ()  # turns that the prompt has whole
    documents: tuple[Turn, ...] = ()  # the conversation's own, which no longer fit it


class Evidence(NamedTuple):
    """A memory, or a passage of the archive with its turn."""

    score: Score
    memory: Memory | None = None
    passage: Passage | None = None
    turn: Turn | None = None
    outdated: bool = False  # what it states has since been retired or corrected
    weight: float = 1.0

    @property
    def item(self) -> Memory | Turn:
        item = self.memory or self.turn
        assert item
        return item

    @property
    def key(self) -> str:
        place = f":{self.passage.part}:{self.passage.start}" if self.passage else ""
        return self.item.id + place

    @property
    def hemisphere(self) -> Hemisphere:
        return self.item.hemisphere

    @property
    def text(self) -> str:
        return self.passage.text_in(self.turn) if self.passage and self.turn else self.item.text

    @property
    def terms(self) -> str:
        """As they were indexed."""
        return self.passage.terms if self.passage else self.memory.terms if self.memory else ""

    @property
    def total(self) -> float:
        return self.weight * self.score.total

    @property
    def own(self) -> float:
        return self.weight * self.score.own * min(1.0, self.score.detail)

    @property
    def is_document(self) -> bool:
        return self.passage is not None and self.passage.part >= FIRST_ATTACHMENT


def gather(
    recall: Recall, inquiry: Inquiry, question: RecallQuestion, limit: int
) -> list[Evidence]:
    """Best first. Each thing counts by its best match: with the message, or with the last few."""
    with_earlier = "\n".join(
        [*(text[:EARLIER_CHARACTERS] for text in inquiry.earlier), question.text]
    )
    # It is embedded while the message alone is searched for.
    recall.embedder.expect([at_its_ends(with_earlier)] if inquiry.earlier else [])
    is_empty = not question.terms and inquiry.asks.get("chatter", 0) >= 0.5  # such as "ok"
    found = [] if is_empty else list(_matches(recall, inquiry, question, limit))
    if inquiry.earlier:
        is_scrap = len(question.terms) < SHORT_MESSAGE and inquiry.asks.get("general", 0) < 0.5
        # What to cook depends on who was just said to be coming.
        leans = is_scrap or analyse(question.text).leans or inquiry.asks.get("advice", 0) >= 0.5
        wider = recall.question(with_earlier)
        wider = replace(wider, period=question.period, about_past=question.about_past)
        wider = replace(wider, said_weight=question.said_weight)
        found += [
            entry._replace(weight=entry.weight * IN_CONTEXT[leans])
            for entry in _matches(recall, inquiry, wider, limit)
            if not (entry.memory and entry.memory.batch in inquiry.in_view)  # it matches itself
        ]
    found = _best_of_each(found)
    least = found[limit - 1].total if len(found) >= limit else 0.0  # anything less has no place
    related = (*_by_name(recall, question, found), *_said_beside(recall, inquiry, found, least))
    return _best_of_each([*found, *related])


def memories_from(store: Store, turn: Turn) -> list[Memory]:
    """Those in use that were made from the turn."""
    return _memories_by_turn(store, [turn]).get(turn.id, [])


def _memories_by_turn(store: Store, turns: Sequence[Turn]) -> dict[str, list[Memory]]:
    links = store.provenance.derived_from_any(turn.id for turn in turns) if turns else []
    links = [x for x in links if x.item_table == "memories" and x.relation == Relation.SOURCE]
    sources: dict[str, list[str]] = {}
    for link in links:
        sources.setdefault(link.item, []).append(link.source)
    made: dict[str, list[Memory]] = {}
    for memory in store.memories.by_ids(sources):
        if memory.status in (MemoryStatus.ACTIVE, MemoryStatus.MERGED):
            for turn in sources[memory.id]:
                made.setdefault(turn, []).append(memory)
    return made


def _matches(
    recall: Recall, inquiry: Inquiry, question: RecallQuestion, limit: int
) -> Iterator[Evidence]:
    ranked = recall.rank(question, limit)
    for found in ranked:
        yield Evidence(found.score, found.memory, outdated=found.outdated)
    current = [found.score.total for found in ranked if not found.outdated]
    least = min(current) / ASKED_FOR if len(current) == limit else 0.0  # or it would get no place
    hits = recall.passages(question, limit + len(inquiry.in_view), least=least)
    hits = [hit for hit in hits if hit.turn.id not in inquiry.in_view]
    for hit, entry in zip(hits, as_evidence(recall, hits), strict=True):
        yield entry._replace(weight=_worth(hit.passage, inquiry))


def _worth(passage: Passage, inquiry: Inquiry) -> float:
    """Advice needs what the user told, and not what else was asked and answered on the subject."""
    advice, earlier = inquiry.asks.get("advice", 0.0), inquiry.asks.get("earlier", 0.0)
    worth = REPLIES + (ASKED_FOR - REPLIES) * earlier if passage.part == REPLY else 1.0
    return worth * (1 - UNTOLD_FOR_ADVICE * advice * (1 - passage.tells))


def _said_beside(
    recall: Recall, inquiry: Inquiry, found: list[Evidence], least: float
) -> Iterator[Evidence]:
    """People tell one thing over several messages, and name its subject in only one of them."""
    hits, totals = [], []
    for best in found[:WITH_NEIGHBOURS]:
        store, near = recall.store_of(best.hemisphere), []
        id = best.memory.batch if best.memory else best.item.id
        if not id or BESIDE[0] * best.total <= least:
            continue
        for distance, passage in store.passages.beside(id, len(BESIDE)):
            share = BESIDE[max(1, distance) - 1] * told_share(passage) * _worth(passage, inquiry)
            near += [(passage, share * best.total)] if share * best.total > least else []
        turns = {turn.seq: turn for turn in store.turns.by_seqs(p.turn for p, _ in near)}
        for passage, total in near:
            if (turn := turns.get(passage.turn)) and turn.id not in inquiry.in_view:
                hits.append(RecalledPassage(passage, turn, best.score))
                totals.append(total)
    for entry, total in zip(as_evidence(recall, hits), totals, strict=True):
        yield entry._replace(weight=total / (entry.total or 1))


def as_evidence(recall: Recall, hits: Sequence[RecalledPassage]) -> list[Evidence]:
    """A scrap such as "thursdays" is found by its passage, which is indexed with its question."""
    told = [hit.turn for hit in hits if hit.passage.part == MESSAGE or hit.turn.document]
    made: dict[str, list[Memory]] = {}
    for store in recall.stores:
        made |= _memories_by_turn(store, [t for t in told if t.hemisphere is store.hemisphere])
    covering = [_covering(hit, made.get(hit.turn.id, ())) for hit in hits]
    outdated = recall.outdated([memory for memory in covering if memory])
    return [
        Evidence(hit.score._replace(detail=1.0, date=0.0), memory, outdated=memory.id in outdated)
        if memory
        else Evidence(hit.score, passage=hit.passage, turn=hit.turn)
        for hit, memory in zip(hits, covering, strict=True)
    ]


def _covering(hit: RecalledPassage, memories: Sequence[Memory]) -> Memory | None:
    """The memory that is most of the passage, word for word."""
    words = hit.passage.text_in(hit.turn)
    for memory in memories if hit.passage.part == MESSAGE or hit.turn.document else ():
        is_most = memory.excerpt in words and len(memory.excerpt) >= COVERED * len(words)
        if is_most and memory.status == MemoryStatus.ACTIVE and memory.text == memory.excerpt:
            return memory
    return None


def _by_name(recall: Recall, question: RecallQuestion, found: list[Evidence]) -> Iterator[Evidence]:
    """ "My cousin Ilse lives in Graz" leads from a question about the cousin to all about Ilse."""
    for best in [entry for entry in found[:NAMING] if entry.memory and not entry.outdated]:
        names = index_terms(" ".join([*analyse(best.text).names, *rare_words(best.text)]))
        memories = []
        for store in recall.stores:
            holders = (
                store.memory_words.holding_all([name], limit=MOST_WITH_A_NAME + 1)
                for name in set(names).difference(question.terms)
            )
            seqs = {seq for rows in holders if len(rows) <= MOST_WITH_A_NAME for seq in rows}
            memories += store.memories.by_seqs(seqs)
        outdated, weight = recall.outdated(memories), best.weight * BY_NAME
        for memory in memories:
            yield Evidence(best.score, memory, outdated=memory.id in outdated, weight=weight)


def _best_of_each(found: list[Evidence]) -> list[Evidence]:
    best: dict[str, Evidence] = {}
    for entry in sorted(found, key=lambda entry: (-entry.total, -entry.item.seq)):
        best.setdefault(entry.key, entry)
    return list(best.values())
