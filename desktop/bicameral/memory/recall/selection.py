"""Chooses the evidence that a prompt gets: what bears on the message, and little else."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import chain, zip_longest
from typing import NamedTuple

from bicameral.base.messages import Message, Phrase
from bicameral.language.analysis import analyse
from bicameral.language.matching import comparable, says_the_same
from bicameral.language.words import filler_terms
from bicameral.memory.archive.passages import MESSAGE, REPLY
from bicameral.memory.memories.table import Kind, Lifetime, Memory
from bicameral.memory.recall.evidence import Evidence, Inquiry, as_evidence, gather
from bicameral.memory.recall.question import RecallQuestion
from bicameral.memory.recall.scoring import Score
from bicameral.memory.recall.search import Recall


class Appetite(NamedTuple):
    least: float  # the evidence that an item needs by itself
    share: float  # of the best item's score
    most: float  # items
    words_weight: float


# By what the message asks for. A taste bears on a request for advice without sharing its words.
APPETITES = {
    "life": Appetite(0.1, 0.25, 20, 1.0),
    "earlier": Appetite(0.15, 0.4, 12, 1.0),
    "advice": Appetite(0.08, 0.25, 20, 0.3),
    "list": Appetite(0.14, 0.35, 40, 0.7),
    "overview": Appetite(0.3, 0.6, 40, 1.0),
    "tell": Appetite(0.25, 0.5, 8, 1.0),
    "general": Appetite(0.36, 0.6, 5, 1.0),
    "chatter": Appetite(0.55, 0.6, 5, 1.0),  # "haha" is fairly near every short text
}
ROOM = 4200  # characters
LABEL_CHARACTERS = 40  # what an item costs beside its words
CONTEXT_CHARACTERS = 120
LONGEST_ITEM = 1200
OWN_DOCUMENT_PASSAGES = 3
OUTSTANDING = 1.2  # times the mean of the best three
LIKELY = 0.5
SAID_FOR_ADVICE = 0.8  # how much less it counts that a thing was said on the day asked about
WHATEVER_ITS_DATE = 0.5  # evidence with which an item answers even from outside the period asked

WEAK = Phrase("recall.weak", "Not close enough to the message.")
DUPLICATE = Phrase("recall.duplicate", "Says the same as a better match.")
OUTDATED = Phrase("recall.outdated", "No longer true, and the message is not about the past.")
OTHER_TIME = Phrase("recall.other_time", "It is about another time than the one asked for.")
EXCLUDED = Phrase("recall.excluded", "You excluded it.")
WITHHELD = Phrase("recall.withheld", "It is withheld from providers.")
ENOUGH = Phrase("recall.enough", "Better matches filled the places.")

_UNSCORED = Score(0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 1.0, 1.0)


@dataclass
class Selection:
    question: RecallQuestion
    chosen: list[Evidence] = field(default_factory=list)
    left_out: list[tuple[Evidence, Message]] = field(default_factory=list)
    is_partial: bool = False  # all of something was asked for, and there is more than fits


def select(recall: Recall, inquiry: Inquiry, room: int = ROOM) -> Selection:
    asks = inquiry.asks or {"life": 1.0}
    appetite = Appetite(
        *(sum(APPETITES[kind][n] * chance for kind, chance in asks.items()) for n in range(4))
    )
    advice = asks.get("advice", 0.0)
    question = recall.question(inquiry.text, advice)
    # "What should I cook tonight?" is about tonight, and not about all that was said today.
    said_weight = 1.0 if question.about_past else 1 - SAID_FOR_ADVICE * advice
    question = replace(question, words_weight=appetite.words_weight, said_weight=said_weight)
    found = gather(recall, inquiry, question, round(appetite.most) + 8)
    chooser = _Chooser(recall, inquiry, Selection(question), room)
    for entry in _own_documents(recall, inquiry, question):
        chooser.offer(entry)
    # One outstanding match must not raise the bar for the rest.
    best, typical = 0.0, OUTSTANDING * sum(entry.total for entry in found[:3]) / 3
    for entry in found:
        # A neighbour or a link may complete a good match that holds little evidence itself.
        is_close = entry.total >= 1.4 * appetite.least if best else entry.own >= appetite.least
        if not is_close or entry.total < appetite.share * min(best, typical):
            chooser.leave_out(entry, WEAK())
        elif len(chooser.selection.chosen) >= round(appetite.most):
            chooser.leave_out(entry, ENOUGH())
        elif chooser.offer(entry) and not best:
            best = entry.total
            for companion in _companions(recall, entry, question, asks):
                chooser.offer(companion)
    if asks.get("overview", 0.0) >= LIKELY:
        for entry in _overview(recall, round(appetite.most)):
            chooser.offer(entry)
    if asks.get("overview", 0.0) + asks.get("list", 0.0) >= LIKELY:
        chooser.selection.is_partial = any(why == ENOUGH() for _, why in chooser.selection.left_out)
    return chooser.selection


class _Chooser:
    def __init__(self, recall: Recall, inquiry: Inquiry, selection: Selection, room: int) -> None:
        self._recall = recall
        self._inquiry = inquiry
        self.selection = selection
        self._room = room
        self._chosen: dict[str, tuple[Evidence, set[str]]] = {}  # by key, each with its terms
        self._left_out: set[str] = set()
        self._quoter = recall.quoter({*inquiry.unseen, *self._turns_of_excluded()})

    def offer(self, entry: Evidence) -> bool:
        """Whether it was chosen."""
        if entry.key in self._chosen:
            return False
        if entry.turn and not self._quoter.may_quote(entry.turn):
            return False
        if entry.item.id in self._inquiry.unseen or self._only_asks(entry):
            return False
        size = min(len(entry.text), LONGEST_ITEM) + LABEL_CHARACTERS
        size += CONTEXT_CHARACTERS * bool(
            entry.passage or (entry.memory and entry.memory.context_turn)
        )
        if reason := self._reason_to_omit(entry) or (ENOUGH() if size > self._room else None):
            self.leave_out(entry, reason)
            return False
        if entry.key in self._left_out:
            self.selection.left_out = [x for x in self.selection.left_out if x[0].key != entry.key]
        self.selection.chosen.append(entry)
        self._chosen[entry.key] = entry, set(entry.terms.split())
        self._room -= size
        return True

    def leave_out(self, entry: Evidence, reason: Message) -> None:
        """Only memories are accounted for; the archive has too much that is beside the point."""
        is_new = entry.key not in self._chosen and entry.key not in self._left_out
        if entry.memory and is_new and entry.item.id not in self._inquiry.unseen:
            self._left_out.add(entry.key)
            self.selection.left_out.append((entry, reason))

    def _reason_to_omit(self, entry: Evidence) -> Message | None:
        question = self.selection.question
        if entry.item.id in self._inquiry.excluded:
            return EXCLUDED()
        if self._recall.withholds(entry.item):
            return WITHHELD()
        if not question.about_past and (entry.outdated or self._repeats_outdated(entry)):
            return OUTDATED()
        if self._is_of_another_time(entry):
            return OTHER_TIME()
        return DUPLICATE() if self._repeats_a_chosen_one(entry) else None

    def _repeats_a_chosen_one(self, entry: Evidence) -> bool:
        """Comparing wordings is slow, so only those that have nearly all its terms are compared."""
        headed = entry.memory and entry.memory.heading
        terms = set(analyse(entry.text).terms if headed else entry.terms.split()) - filler_terms()
        return any(
            len(terms - theirs) <= 1 and _adds_nothing(entry, other)
            for other, theirs in self._chosen.values()
        )

    def _only_asks(self, entry: Evidence) -> bool:
        """The same question once before, or one that got no reply and so may never have left."""
        passage, turn = entry.passage, entry.turn
        if not passage or not turn or passage.part != MESSAGE or passage.tells >= LIKELY:
            return False
        is_unanswered = not (turn.reply or turn.document or turn.batch)
        is_same = set(self.selection.question.terms).issuperset(passage.terms.split())
        return is_unanswered or (is_same and analyse(entry.text).is_question())

    def _repeats_outdated(self, entry: Evidence) -> bool:
        """A short reply to a statement, or one that drew on it, may well say it again."""
        if not (entry.passage and entry.turn and entry.passage.part == REPLY):
            return False
        stores = self._recall.stores
        ids = {id for store in stores for id in store.provenance.memories_met([entry.turn.id], 0)}
        memories = [memory for store in stores for memory in store.memories.by_ids(ids)]
        gone, terms = self._recall.outdated(memories), set(entry.passage.terms.split())
        return any(m.id in gone and not terms.isdisjoint(analyse(m.text).terms) for m in memories)

    def _is_of_another_time(self, entry: Evidence) -> bool:
        """Only when sure: it has a date of its own, and nothing else ties it to the message."""
        asked, memory = self.selection.question.days, entry.memory
        if not asked or entry.is_document or (memory and memory.time == Lifetime.LASTING):
            return False
        said = self._recall.stores[0].clock.local(entry.item.at)
        if memory and memory.event_end:
            start, end = memory.event_start, memory.event_end
        elif not memory and (period := analyse(entry.text).event_period(said)):
            start, end = (moment.date().isoformat() for moment in period)
        elif memory and memory.time == Lifetime.EVENT and not memory.about:
            start, end = said.date().isoformat(), f"{said.date()}~"
        else:
            return False
        # Last week's sprain bears on tomorrow's run.
        may_bear = self._inquiry.asks.get("advice", 0.0) >= LIKELY
        is_elsewhen = start >= asked[1] or (end <= asked[0] and not may_bear)
        is_tied = entry.score.words > 0 and entry.score.meaning + entry.score.words >= 0.3
        return is_elsewhen and not is_tied and entry.score.meaning < WHATEVER_ITS_DATE

    def _turns_of_excluded(self) -> Iterator[str]:
        """An excluded memory must not return as a quotation of its own turn."""
        for store in self._recall.stores:
            for id in self._inquiry.excluded:
                yield from (link.source for link in store.provenance.sources_of(id))


def _own_documents(recall: Recall, inquiry: Inquiry, question: RecallQuestion) -> list[Evidence]:
    """What was pasted or attached in this conversation stays answerable, whatever is asked."""
    if not inquiry.documents:
        return []
    hits = recall.passages(question, 2 * OWN_DOCUMENT_PASSAGES, inquiry.documents)
    own = [hit for hit in hits if hit.passage.part != REPLY][:OWN_DOCUMENT_PASSAGES]
    return as_evidence(recall, own)


def _companions(
    recall: Recall, best: Evidence, question: RecallQuestion, asks: dict[str, float]
) -> Iterator[Evidence]:
    """What completes the best match: the rest of the reply asked for, or the earlier homes."""
    store = recall.store_of(best.hemisphere)
    if best.passage and best.turn and asks.get("earlier", 0.0) >= LIKELY:
        reply = [p for p in store.passages.of_turns([best.turn.seq]) if p.part == REPLY]
        start = best.passage.start if best.passage.part == REPLY else 0
        for passage in sorted(reply, key=lambda p: abs(p.start - start))[:4]:
            yield best._replace(passage=passage)
    if best.memory and best.memory.about in ("home", "work") and question.about_past:
        memories = store.memories.with_about(best.memory.about, 6)
        outdated = recall.outdated(memories)
        for memory in memories:
            yield best._replace(memory=memory, outdated=memory.id in outdated)


def _overview(recall: Recall, count: int) -> list[Evidence]:
    """The weightiest memories of each category in turn; more than fit, so that the rest shows."""
    by_category: dict[str, list[Memory]] = {}
    for store in recall.stores:
        for memory in store.memories.weightiest(4 * count):
            by_category.setdefault(memory.category, []).append(memory)
    memories = list(filter(None, chain(*zip_longest(*by_category.values()))))
    outdated = recall.outdated(memories)
    return [Evidence(_UNSCORED, memory) for memory in memories if memory.id not in outdated]


def _adds_nothing(entry: Evidence, better: Evidence) -> bool:
    """All of its words are in the other, in their order. On another day it is another event."""
    memory, other = entry.memory, better.memory
    if memory and (memory.context_turn or memory.speaker != (other.speaker if other else "")):
        return False
    if not memory and entry.passage and (entry.passage.part != MESSAGE or entry.passage.before):
        return not other and entry.text == better.text and len(entry.text) > CONTEXT_CHARACTERS
    if memory and memory.kind == Kind.EPISODIC and memory.at != better.item.at:
        return False
    if says_the_same(entry.text, better.text):
        return True
    own, theirs = analyse(entry.text), analyse(better.text)
    following = iter(theirs.terms)
    if not (other and len(own.terms) > 2 and all(term in following for term in own.terms)):
        return False
    signs = {word for word in comparable(entry.text).split() if not word.isalpha()}
    signs ^= {word for word in comparable(better.text).split() if not word.isalpha()}
    return not signs and own.is_negated() == theirs.is_negated() and own.tense() == theirs.tense()
