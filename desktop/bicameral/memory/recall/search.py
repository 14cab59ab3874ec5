"""Recall over the stores that a reader may see. It changes nothing."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

from bicameral.base.errors import UserError
from bicameral.base.hemisphere import Hemisphere
from bicameral.memory.archive.quotations import Quoter
from bicameral.memory.archive.redaction import Redactor, says_nothing
from bicameral.memory.archive.turns import Turn
from bicameral.memory.memories.table import Memory
from bicameral.memory.recall.candidates import Candidate, Gatherer, searched_memories
from bicameral.memory.recall.focus import focused
from bicameral.memory.recall.neighbours import add_neighbours
from bicameral.memory.recall.passage_search import RecalledPassage, rank_passages
from bicameral.memory.recall.question import RecallQuestion, at_its_ends, read_question
from bicameral.memory.recall.scoring import Score, score_best
from bicameral.memory.recall.shortlist import shortlist
from bicameral.memory.store import Store
from bicameral.models.interface import Embedder

READ_BEYOND = 20  # so many more than were asked for are read, since scoring reorders them
SEEDS = 20  # the best candidates, whose neighbours and links are fetched too
LEAST_FOR_ARCHIVE = 0.3

SPARE = 6  # ranked beyond the limit, to stand in for outdated ones

QuotedPassage: TypeAlias = tuple[RecalledPassage, str]


@dataclass(frozen=True)
class Recalled:
    memory: Memory
    score: Score
    outdated: bool  # what it states has since been retired or corrected


class Recall:
    """Searches the given stores, and no others, for what bears on a message."""

    def __init__(self, stores: Sequence[Store], embedder: Embedder) -> None:
        self.stores = tuple(stores)
        self.embedder = embedder
        self._is_safe = all(store.hemisphere is Hemisphere.SAFE for store in stores)

    def question(self, text: str, advice: float = 0.0) -> RecallQuestion:
        """`advice` is the chance that the text asks for some."""
        text = at_its_ends(text)
        question = read_question(text, self.embedder.name, self.stores)
        try:
            return replace(question, vector=focused(self.embedder, text, question.embedder, advice))
        except UserError:
            return question

    def search(self, text: str, limit: int = 10) -> list[Recalled]:
        """Best first. Outdated memories answer only questions about the past."""
        return self._current(self.question(text), limit)

    def search_archive(self, text: str, limit: int) -> list[QuotedPassage]:
        """Passages that match well, each with its words less what the user has withdrawn."""
        return self._quoted(self.question(text), limit)

    def search_both(self, text: str, limit: int) -> tuple[list[Recalled], list[QuotedPassage]]:
        """`search` and `search_archive`, with one reading of the text."""
        question = self.question(text)
        return self._current(question, limit), self._quoted(question, limit)

    def rank(self, question: RecallQuestion, limit: int) -> list[Recalled]:
        """Best first, outdated ones included and marked."""
        searched = [searched_memories(store, question) for store in self.stores]
        cosines = shortlist(searched, question, question.memory_words, limit + READ_BEYOND)
        gatherers = [
            Gatherer(store, question, own) for store, own in zip(self.stores, cosines, strict=True)
        ]
        seeds = sorted(_found(gatherers), key=lambda c: (-c.cosine - c.words, -c.seq))[:SEEDS]
        add_neighbours(gatherers, seeds)
        for gatherer in gatherers:
            gatherer.add_links(seeds)
        ranked = self._best(gatherers, question, limit)
        outdated = {found.memory.id for found in ranked if found.outdated}
        if question.about_past or not outdated:
            return ranked
        for gatherer in gatherers:
            gatherer.replace_outdated(outdated)
        return self._best(gatherers, question, limit)

    def _best(
        self, gatherers: list[Gatherer], question: RecallQuestion, limit: int
    ) -> list[Recalled]:
        scored = score_best(_found(gatherers), question, self.stores[0].clock, limit)
        best = sorted(scored, key=lambda pair: (-pair[1].total, -pair[0].seq))[:limit]
        memories = {
            (memory.hemisphere, memory.seq): memory
            for store in self.stores
            for memory in store.memories.by_seqs(
                c.seq for c, _ in best if c.hemisphere is store.hemisphere
            )
        }
        outdated = self.outdated(list(memories.values()))
        return [
            Recalled(memory, score, memory.id in outdated)
            for candidate, score in best
            if (memory := memories.get((candidate.hemisphere, candidate.seq)))
        ]

    def passages(
        self,
        question: RecallQuestion,
        limit: int,
        among: Sequence[Turn] | None = None,
        least: float = 0.0,
    ) -> list[RecalledPassage]:
        """Best first, and as they are stored: quote them through a Redactor."""
        return rank_passages(self.stores, question, limit, among, least)

    def _current(self, question: RecallQuestion, limit: int) -> list[Recalled]:
        for spare in (SPARE, 10 * SPARE):
            ranked = self.rank(question, limit + spare)
            kept = [found for found in ranked if question.about_past or not found.outdated]
            if len(kept) >= limit or len(ranked) < limit + spare:
                break
        return kept[:limit]

    def _quoted(self, question: RecallQuestion, limit: int) -> list[QuotedPassage]:
        redactor = Redactor(self.stores)
        quoter, found = Quoter(self.stores, redactor), []
        for hit in self.passages(question, limit):
            if hit.score.own >= LEAST_FOR_ARCHIVE and quoter.may_quote(hit.turn):
                words = redactor.quote(
                    hit.turn, hit.passage.part, hit.passage.start, hit.passage.stop
                )
                found += [] if says_nothing(words) else [(hit, words)]
        return found

    def quoter(self, hidden: Collection[str]) -> Quoter:
        return Quoter(self.stores, Redactor(self.stores, sending=self._is_safe), hidden)

    def withholds(self, item: Memory | Turn) -> bool:
        """Only from a safe prompt, whichever model answers: its reply may leave later."""
        return self._is_safe and bool(self.stores[0].withheld.among([item.id]))

    def store_of(self, hemisphere: Hemisphere) -> Store:
        return next(store for store in self.stores if store.hemisphere is hemisphere)

    def shadowed_facts(self) -> set[str]:
        """Safe facts that a private correction overrules; none when only safe is in view."""
        return {id for store in self.stores for id in store.facts.shadowed()}

    def outdated(self, memories: list[Memory]) -> set[str]:
        """Those that state something since retired, or corrected in private."""
        shadowed = self.shadowed_facts() if memories else set()
        outdated: set[str] = set()
        for store in self.stores:
            if ids := [memory.id for memory in memories if memory.hemisphere == store.hemisphere]:
                outdated |= store.facts.outdated_memories(ids, shadowed)
        return outdated


def _found(gatherers: list[Gatherer]) -> list[Candidate]:
    return [candidate for gatherer in gatherers for candidate in gatherer.found.values()]
