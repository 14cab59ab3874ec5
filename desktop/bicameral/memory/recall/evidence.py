"""The one search: memories, exchanges and documents that bear on a message, in one list."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace

from bicameral.base.hemisphere import Hemisphere
from bicameral.language.analysis import analyse
from bicameral.language.personal.names import rare_words
from bicameral.language.words import index_terms
from bicameral.memory.archive.passages import FIRST_ATTACHMENT, MESSAGE, REPLY, Passage
from bicameral.memory.archive.turns import Turn
from bicameral.memory.history.provenance import Relation
from bicameral.memory.memories.table import Memory, MemoryStatus
from bicameral.memory.recall.passage_search import RecalledPassage, told_share
from bicameral.memory.recall.question import RecallQuestion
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
REPLIES = 0.75  # what the assistant's words are worth, unless they are asked for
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


@dataclass(frozen=True)
class Evidence:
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
    found = list(_matches(recall, inquiry, question, limit))
    if inquiry.earlier:
        is_scrap = len(question.terms) < SHORT_MESSAGE and inquiry.asks.get("general", 0) < 0.5
        # What to cook depends on who was just said to be coming.
        leans = is_scrap or analyse(question.text).leans or inquiry.asks.get("advice", 0) >= 0.5
        earlier = (text[:EARLIER_CHARACTERS] for text in inquiry.earlier)
        wider = recall.question("\n".join([*earlier, question.text]))
        wider = replace(wider, period=question.period, about_past=question.about_past)
        found += [
            replace(entry, weight=entry.weight * IN_CONTEXT[leans])
            for entry in _matches(recall, inquiry, wider, limit)
            if not (entry.memory and entry.memory.batch in inquiry.in_view)  # it matches itself
        ]
    found = _best_of_each(found)
    related = (*_by_name(recall, question, found), *_said_beside(recall, inquiry, found))
    return _best_of_each([*found, *related])


def memories_from(store: Store, turn: Turn) -> list[Memory]:
    """Those in use that were made from the turn."""
    links = store.provenance.derived_from(turn.id)
    made = store.memories.by_ids(link.item for link in links if link.relation == Relation.SOURCE)
    return [m for m in made if m.status in (MemoryStatus.ACTIVE, MemoryStatus.MERGED)]


def _matches(
    recall: Recall, inquiry: Inquiry, question: RecallQuestion, limit: int
) -> Iterator[Evidence]:
    for found in recall.rank(question, limit):
        yield Evidence(found.score, found.memory, outdated=found.outdated)
    for hit in recall.passages(question, limit + len(inquiry.in_view)):
        if hit.turn.id not in inquiry.in_view:
            yield replace(as_evidence(recall, hit), weight=_worth(hit.passage, inquiry))


def _worth(passage: Passage, inquiry: Inquiry) -> float:
    """Advice needs what the user told, and not what else was asked and answered on the subject."""
    advice, earlier = inquiry.asks.get("advice", 0.0), inquiry.asks.get("earlier", 0.0)
    worth = REPLIES + (1.1 - REPLIES) * earlier if passage.part == REPLY else 1.0
    return worth * (1 - UNTOLD_FOR_ADVICE * advice * (1 - passage.tells))


def _said_beside(recall: Recall, inquiry: Inquiry, found: list[Evidence]) -> Iterator[Evidence]:
    """People tell one thing over several messages, and name its subject in only one of them."""
    for best in found[:WITH_NEIGHBOURS]:
        store = recall.store_of(best.hemisphere)
        turn = best.turn or (best.memory and store.turns.get(best.memory.batch))
        around = store.turns.around(turn, len(BESIDE)) if turn else []
        place = next((n for n, other in enumerate(around) if turn and other.id == turn.id), 0)
        turns = {other.seq: (other, abs(n - place)) for n, other in enumerate(around)}
        for passage in store.passages.of_turns(turns):
            other, distance = turns[passage.turn]
            if passage.part == MESSAGE and not passage.start and other.id not in inquiry.in_view:
                share = (
                    BESIDE[min(max(1, distance), len(BESIDE)) - 1]
                    * told_share(passage)
                    * _worth(passage, inquiry)
                )
                entry = as_evidence(recall, RecalledPassage(passage, other, best.score))
                yield replace(entry, weight=share * best.total / (entry.total or 1))


def as_evidence(recall: Recall, hit: RecalledPassage) -> Evidence:
    """A scrap such as "thursdays" is found by its passage, which is indexed with its question."""
    if hit.passage.part == MESSAGE or hit.turn.document:
        words = hit.passage.text_in(hit.turn)
        for memory in memories_from(recall.store_of(hit.turn.hemisphere), hit.turn):
            is_most = memory.excerpt in words and len(memory.excerpt) >= COVERED * len(words)
            if is_most and memory.status == MemoryStatus.ACTIVE and memory.text == memory.excerpt:
                score = replace(hit.score, detail=1.0, date=0.0)
                return Evidence(score, memory, outdated=bool(recall.outdated([memory])))
    return Evidence(hit.score, passage=hit.passage, turn=hit.turn)


def _by_name(recall: Recall, question: RecallQuestion, found: list[Evidence]) -> Iterator[Evidence]:
    """ "My cousin Ilse lives in Graz" leads from a question about the cousin to all about Ilse."""
    for best in [entry for entry in found[:NAMING] if entry.memory and not entry.outdated]:
        names = index_terms(" ".join([*analyse(best.text).names, *rare_words(best.text)]))
        for name in sorted(set(names).difference(question.terms)):
            for store in recall.stores:
                seqs = store.memory_words.holding_all([name], limit=MOST_WITH_A_NAME + 1)
                memories = store.memories.by_seqs(seqs) if len(seqs) <= MOST_WITH_A_NAME else []
                outdated = recall.outdated(memories)
                for memory in memories:
                    weight = best.weight * BY_NAME
                    yield Evidence(
                        best.score, memory, outdated=memory.id in outdated, weight=weight
                    )


def _best_of_each(found: list[Evidence]) -> list[Evidence]:
    best: dict[str, Evidence] = {}
    for entry in sorted(found, key=lambda entry: (-entry.total, -entry.item.seq)):
        best.setdefault(entry.key, entry)
    return list(best.values())
