"""Puts recalled evidence into lines: the user's own words, with the context that they need."""

from collections.abc import Iterator

from bicameral.chat.context import wording
from bicameral.language.analysis import analyse
from bicameral.memory.archive.passages import (
    ASSISTANT,
    DOCUMENT,
    FIRST_ATTACHMENT,
    MESSAGE,
    REPLY,
    USER,
)
from bicameral.memory.archive.quotations import Quotation, Quoter
from bicameral.memory.archive.redaction import OMITTED, Edit, Redactor, says_nothing
from bicameral.memory.archive.turns import Turn
from bicameral.memory.memories.table import ContextRole, Memory, MemoryStatus
from bicameral.memory.recall.evidence import Evidence, Inquiry, memories_from
from bicameral.memory.recall.search import Recall
from bicameral.memory.recall.selection import LONGEST_ITEM, Selection

SCRAP_WORDS = 8  # a message of so few is quoted with the exchange before it
ASKED_CHARACTERS = 120
MOST_DOUBTERS = 3  # of one fact; the latest may be the mistaken one


class EvidenceQuoter:
    def __init__(
        self, recall: Recall, redactor: Redactor, inquiry: Inquiry, selection: Selection
    ) -> None:
        self._recall = recall
        self._redactor = redactor
        self._selection = selection
        self._hidden = {*inquiry.excluded, *inquiry.unseen}
        for store in recall.stores:
            for id in inquiry.excluded:
                self._hidden.update(link.source for link in store.provenance.sources_of(id))
        self._quoter = Quoter(recall.stores, redactor, self._hidden)
        self._shadowed = recall.shadowed_facts()
        self._clock = recall.stores[0].clock

    def with_later_doubts(self) -> list[Evidence]:
        """When a later statement may have changed an earlier one, both are given."""
        chosen, stores = list(self._selection.chosen), self._recall.stores
        private = {k: v for store in stores for k, v in store.facts.doubts_of_safe().items()}
        for entry in [entry for entry in chosen if entry.memory]:
            facts = self._recall.store_of(entry.hemisphere).facts.for_memories([entry.item.id])
            ids = {id for fact in facts for id in fact.doubters[-MOST_DOUBTERS:]}
            ids.update(private[fact.id] for fact in facts if fact.id in private)
            doubters = (memory for store in stores for memory in store.memories.by_ids(ids))
            later = {m.id: m for doubter in doubters for m in self._said_with(doubter)}
            known = {*self._hidden, *(other.item.id for other in chosen)}
            chosen += [
                entry._replace(memory=memory)
                for memory in later.values()
                if memory.id not in known and not self._recall.withholds(memory)
            ]
        return chosen

    def _said_with(self, memory: Memory) -> list[Memory]:
        """It and the rest of its message: "i quit" may go on to say what comes next."""
        store = self._recall.store_of(memory.hemisphere)
        turn = None if memory.batch in self._hidden else store.turns.get(memory.batch)
        others = memories_from(store, turn) if turn else []
        outdated = self._recall.outdated(others)
        in_use = (m for m in others if m.status == MemoryStatus.ACTIVE and m.id not in outdated)
        return [memory, *in_use]

    def memory_line(self, handle: str, memory: Memory, outdated: bool) -> wording.NoteLine:
        store, text = self._recall.store_of(memory.hemisphere), memory.text
        if not self._selection.question.about_past:
            for start, stop in sorted(store.facts.retired_spans(memory, self._shadowed))[::-1]:
                text = text[:start] + OMITTED + text[stop:]
        if len(text) > LONGEST_ITEM:
            text = text[:LONGEST_ITEM] + wording.CUT
        sources = store.turns.by_ids(link.source for link in store.provenance.sources_of(memory.id))
        after = []
        if sources and not memory.by_hand:
            after = self._quoter.second_thoughts(store, sources[-1])
        receipt = ""
        if memory.by_model and sources and memory.excerpt != memory.text:
            receipt = self._redactor.text(memory.excerpt, sources[-1])
        context = self._quoter.context_of(memory)
        label = wording.memory_label(handle, memory, self._clock, outdated, context)
        return wording.memory_line(label, memory, text, context, after, receipt)

    def passage_line(self, entry: Evidence) -> wording.NoteLine | None:
        """None if nothing of it may be quoted."""
        passage, turn = entry.passage, entry.turn
        assert passage and turn
        retired = self._retired_in(turn) if passage.part == MESSAGE else ()
        words = self._redactor.quote(turn, passage.part, passage.start, passage.stop, retired)
        if says_nothing(words):
            return None
        day = self._clock.local(turn.at).date()
        if passage.part >= FIRST_ATTACHMENT:
            name = self._redactor.text(turn.attachments[passage.part - FIRST_ATTACHMENT].name, turn)
            return wording.document_line(day, name, Quotation(DOCUMENT, words, turn.id))
        if passage.part == REPLY:
            stop = min(len(turn.text), ASKED_CHARACTERS)
            asked = self._redactor.quote(turn, MESSAGE, 0, stop, self._retired_in(turn))
            said = [Quotation(USER, asked, turn.id), Quotation(ASSISTANT, words, turn.id)]
        else:
            said = [Quotation(USER, words, turn.id)]
            if not passage.start and (len(words.split()) <= SCRAP_WORDS or analyse(words).leans):
                said[:0] = self._quoter.leading_to(passage.before, ContextRole.ANSWERS)
            said += self._quoter.second_thoughts(self._recall.store_of(turn.hemisphere), turn)
        said = [quotation for quotation in said if not says_nothing(quotation.words)]
        return wording.exchange_line(day, said, turn.is_made_up)

    def _retired_in(self, turn: Turn) -> Iterator[Edit]:
        """The spans of its message that are no longer true, unless the past is asked for."""
        store = self._recall.store_of(turn.hemisphere)
        memories = [] if self._selection.question.about_past else memories_from(store, turn)
        outdated = self._recall.outdated(memories)
        for memory in memories:
            if (start := turn.text.find(memory.excerpt)) < 0:
                continue
            if memory.id in outdated:
                yield start, start + len(memory.excerpt), OMITTED
            elif memory.text == memory.excerpt:
                for first, last in store.facts.retired_spans(memory, self._shadowed):
                    yield start + first, start + last, OMITTED
