"""Recall over the stores that a reader may see. It changes nothing."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from bicameral.base.errors import UserError
from bicameral.memory.memories import Memory
from bicameral.memory.recall.candidates import Gatherer
from bicameral.memory.recall.keywords import Keywords
from bicameral.memory.recall.question import Question, read_question
from bicameral.memory.recall.scoring import Score, own_relevance, score_all
from bicameral.memory.redaction import Redactor
from bicameral.memory.store import Store
from bicameral.memory.turns import Turn, TurnStatus
from bicameral.models.interface import Embedder

REPLY_CANDIDATES = 24
LEAST_REPLY_SCORE = 0.55
SPARE = 20  # ranked beyond the limit, to stand in for outdated ones


@dataclass(frozen=True)
class Recalled:
    memory: Memory
    score: Score
    outdated: bool  # what it states has since been retired or corrected


@dataclass(frozen=True)
class RecalledTurn:
    turn: Turn
    score: float


class Recall:
    def __init__(self, stores: Sequence[Store], embedder: Embedder) -> None:
        self.stores = tuple(stores)
        self.embedder = embedder

    def question(self, text: str) -> Question:
        try:
            vector = self.embedder.embed_one(text)
        except UserError:
            vector = None
        return read_question(text, vector, self.stores[0].clock.now())

    def search(self, text: str, limit: int = 10) -> list[Recalled]:
        """Best first. Outdated memories answer only questions about the past."""
        question = self.question(text)
        ranked = self.rank(question, limit + SPARE)
        return [found for found in ranked if question.about_past or not found.outdated][:limit]

    def rank(self, question: Question, limit: int) -> list[Recalled]:
        """Best first, outdated ones included and marked."""
        name = self.embedder.name
        size = sum(store.memory_vectors.size(name) for store in self.stores)
        keywords = Keywords(question.terms, [store.memory_words for store in self.stores], size)
        scored = []
        for place, store in enumerate(self.stores):
            candidates = Gatherer(store, question, keywords, name).gather(limit)
            scores = score_all(candidates, question, store.clock)
            scored += [
                (score.total, place, candidate.seq, score)
                for candidate, score in zip(candidates, scores, strict=True)
            ]
        best = sorted(scored, key=lambda entry: entry[:3], reverse=True)[:limit]
        memories = {
            (place, memory.seq): memory
            for place, store in enumerate(self.stores)
            for memory in store.memories.by_seqs(seq for _, held, seq, _ in best if held == place)
        }
        outdated = self.outdated(list(memories.values()))
        return [
            Recalled(memory, score, memory.id in outdated)
            for _, place, seq, score in best
            if (memory := memories.get((place, seq)))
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
                cosines = dict(vectors.nearest(question.vector, name, REPLY_CANDIDATES))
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
