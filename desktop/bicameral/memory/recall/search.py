"""Recall over the stores that a reader may see. It changes nothing."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from bicameral.base.errors import UserError
from bicameral.memory.archive.redaction import Redactor
from bicameral.memory.archive.turns import Turn, TurnStatus
from bicameral.memory.memories.table import Memory
from bicameral.memory.recall.candidates import Candidate, Gatherer
from bicameral.memory.recall.focus import Focus
from bicameral.memory.recall.keywords import Keywords
from bicameral.memory.recall.neighbours import add_neighbours
from bicameral.memory.recall.question import Question, read_question
from bicameral.memory.recall.scoring import Score, own_relevance, score_best
from bicameral.memory.store import Store
from bicameral.models.interface import Embedder

REPLY_CANDIDATES = 16
REPLY_RESCORED = 48  # only a close match counts, and those the sign bits find easily
LEAST_REPLY_SCORE = 0.55
SEEDS = 30  # the best candidates, whose neighbours and links are fetched too
SPARE = 6  # ranked beyond the limit, to stand in for outdated ones


@dataclass(frozen=True)
class Recalled:
    memory: Memory
    score: Score
    outdated: bool  # what it states has since been retired or corrected
    terms: frozenset[str]


@dataclass(frozen=True)
class RecalledTurn:
    turn: Turn
    score: float


class Recall:
    def __init__(self, stores: Sequence[Store], embedder: Embedder) -> None:
        self.stores = tuple(stores)
        self.embedder = embedder
        self._focus = Focus(embedder)

    def question(self, text: str) -> Question:
        try:
            vector = self._focus.vector(text)
        except UserError:
            vector = None
        return read_question(text, vector, self.stores)

    def search(self, text: str, limit: int = 10) -> list[Recalled]:
        """Best first. Outdated memories answer only questions about the past."""
        question = self.question(text)
        for spare in (SPARE, 10 * SPARE):
            ranked = self.rank(question, limit + spare)
            kept = [found for found in ranked if question.about_past or not found.outdated]
            if len(kept) >= limit or len(ranked) < limit + spare:
                break
        return kept[:limit]

    def rank(self, question: Question, limit: int) -> list[Recalled]:
        """Best first, outdated ones included and marked."""
        name = self.embedder.name
        size = sum(store.memory_vectors.size(name) for store in self.stores)
        keywords = Keywords(question.terms, [store.memory_words for store in self.stores], size)
        gatherers = [Gatherer(store, question, keywords, name) for store in self.stores]
        for gatherer in gatherers:
            gatherer.gather(limit)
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

    def _best(self, gatherers: list[Gatherer], question: Question, limit: int) -> list[Recalled]:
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
            Recalled(memory, score, memory.id in outdated, frozenset(candidate.terms.split()))
            for candidate, score in best
            if (memory := memories.get((candidate.hemisphere, candidate.seq)))
        ]

    def turns(
        self, question: Question, limit: int, unseen: Collection[str] = ()
    ) -> list[RecalledTurn]:
        """Earlier exchanges that match well. Their replies are not memories."""
        name = self.embedder.name
        size = sum(store.turn_vectors.size(name) for store in self.stores)
        keywords = Keywords(question.terms, [store.turn_words for store in self.stores], size)
        found = []
        for store in self.stores:
            seqs = set(keywords.best(store.turn_words, REPLY_CANDIDATES))
            cosines: dict[int, float] = {}
            if question.vector is not None:
                vectors = store.turn_vectors
                cosines = dict(
                    vectors.nearest(
                        question.vector, name, REPLY_CANDIDATES, rescored=REPLY_RESCORED
                    )
                )
                cosines |= vectors.similarities(question.vector, name, seqs - cosines.keys())
            terms = store.turns.terms_of(seqs | cosines.keys())
            scores = {
                seq: own_relevance(cosines.get(seq, 0.0), sum(keywords.matches(held).values()))
                for seq, held in terms.items()
            }
            best = [seq for seq, score in scores.items() if score >= LEAST_REPLY_SCORE]
            found += [
                RecalledTurn(turn, scores[turn.seq])
                for turn in store.turns.by_seqs(best)
                if turn.status == TurnStatus.DONE
                and turn.id not in unseen
                and not self._is_superseded(turn)
            ]
        return sorted(found, key=lambda entry: (-entry.score, -entry.turn.seq))[:limit]

    def replies(self, text: str, limit: int) -> list[RecalledTurn]:
        """Matching exchanges, without the wording that the user has withdrawn."""
        found = self.turns(self.question(text), limit)
        redactor = Redactor(self.stores)
        return [RecalledTurn(redactor.turn(entry.turn), entry.score) for entry in found]

    def shadowed_facts(self) -> set[str]:
        """Safe facts that a private correction overrules; none when only safe is in view."""
        return {id for store in self.stores for id in store.facts.shadowed()}

    def _is_superseded(self, turn: Turn) -> bool:
        return any(turn.id in store.turns.superseded(turn.conversation) for store in self.stores)

    def outdated(self, memories: list[Memory]) -> set[str]:
        """Those that state something since retired, or corrected in private."""
        shadowed = self.shadowed_facts()
        outdated: set[str] = set()
        for store in self.stores:
            ids = [memory.id for memory in memories if memory.hemisphere == store.hemisphere]
            outdated |= store.facts.outdated_memories(ids, shadowed)
        return outdated


def _found(gatherers: list[Gatherer]) -> list[Candidate]:
    return [candidate for gatherer in gatherers for candidate in gatherer.found.values()]
