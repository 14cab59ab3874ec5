"""Gathers the memories of one store that are worth scoring."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

import numpy as np

from bicameral.base.hemisphere import Hemisphere
from bicameral.memory.history.rows import EACH, listed
from bicameral.memory.recall.keywords import Keywords
from bicameral.memory.recall.question import RecallQuestion
from bicameral.memory.store import Store

PER_SIGNAL = 50
IN_PERIOD = 120
SOURCES_OF_A_FACT = 3
# A memory that is said days after its event still belongs to the period asked about.
PERIOD_GRACE_SECONDS = 7 * 86400


@dataclass(slots=True, eq=False)
class Candidate:
    hemisphere: Hemisphere
    seq: int
    id: str
    thread: str
    speaker: str
    epoch: int
    importance: int
    text: str  # its beginning
    terms: str
    event_start: str
    event_end: str
    cosine: float = 0.0
    matches: dict[str, float] = field(default_factory=dict)
    words: float = 0.0  # the sum of its matches
    has_fact: bool = False
    neighbours: dict[int, "Candidate"] = field(default_factory=dict)  # by distance; earlier is < 0
    links: list["Candidate"] = field(default_factory=list)
    outdated: bool = False  # known only for the best, and only in a question about the present
    replaces: list["Candidate"] = field(default_factory=list)


class Gatherer:
    def __init__(
        self, store: Store, question: RecallQuestion, keywords: Keywords, embedder: str
    ) -> None:
        self.store = store
        self._question = question
        self._keywords = keywords
        self._embedder = embedder
        self._cosines: dict[int, float] = {}
        self.found: dict[int, Candidate] = {}

    def gather(self, limit: int) -> None:
        store, question = self.store, self._question
        wanted = max(PER_SIGNAL, limit)
        if question.vector is not None:
            nearest = store.memory_vectors.nearest(question.vector, self._embedder, wanted)
            self._cosines = dict(nearest)
        behind_facts = self._seqs_of(
            source
            for fact in question.facts
            if fact.hemisphere is store.hemisphere
            for source in fact.sources[-SOURCES_OF_A_FACT:]
        )
        by_words = self._keywords.best(store.memory_words, wanted)
        self.load([*self._cosines, *by_words, *self._in_period(), *self._due(), *behind_facts])
        for seq in self.found.keys() & behind_facts:
            self.found[seq].has_fact = True

    def replace_outdated(self, ids: Collection[str]) -> None:
        """Mark these, and add the memories that retired what they state."""
        for old in [candidate for candidate in self.found.values() if candidate.id in ids]:
            old.outdated = True
            facts = self.store.facts.for_memories([old.id])
            successors = self._seqs_of(fact.retired_by for fact in facts if fact.retired_by)
            self.load(successors)
            for seq in successors & self.found.keys():
                self.found[seq].replaces.append(old)

    def _due(self) -> list[int]:
        """Those whose event falls in the period, whenever they were said."""
        found = self.store.db.query(
            "SELECT seq FROM memories WHERE event_end != '' AND event_end > ? AND event_start < ?"
            " AND +status = 'active' ORDER BY event_end, seq LIMIT ?",
            (*(self._question.days or ("~", "")), IN_PERIOD),
        )
        return [seq for (seq,) in found]

    def _in_period(self) -> list[int]:
        if self._question.period is None:
            return []
        start, end = (moment.timestamp() for moment in self._question.period)
        joined = self.store.db.scalar(
            "SELECT group_concat(seq, ' ') FROM (SELECT seq FROM memories"
            " WHERE status = 'active' AND epoch >= ? AND epoch < ? ORDER BY epoch, seq)",
            (start, end + PERIOD_GRACE_SECONDS),
        )
        seqs = np.fromstring(joined or "", dtype=np.int64, sep=" ")
        if len(seqs) <= IN_PERIOD:
            return list(seqs.tolist())
        found = self._keywords.best(self.store.memory_words, PER_SIGNAL, seqs)
        if self._question.vector is None:
            return found + list(seqs[:PER_SIGNAL].tolist())
        vectors = self.store.memory_vectors
        nearest = vectors.nearest(self._question.vector, self._embedder, PER_SIGNAL, seqs)
        self._cosines |= dict(nearest)
        return found + [seq for seq, _ in nearest]

    def add_links(self, seeds: list[Candidate]) -> None:
        """Add what dreams linked to those of these candidates that are in this store."""
        own = [seed.id for seed in seeds if seed.hemisphere is self.store.hemisphere]
        pairs = self.store.memories.links_of(own)
        if not pairs:
            return
        self.load(self._seqs_of(linked for _, linked in pairs))
        by_id = {candidate.id: candidate for candidate in self.found.values()}
        for seed, linked in pairs:
            if linked in by_id:
                by_id[linked].links.append(by_id[seed])

    def _seqs_of(self, ids: Iterable[str]) -> set[int]:
        sql = f"SELECT seq FROM memories WHERE id IN {EACH}"
        return {seq for (seq,) in self.store.db.query(sql, (listed(ids),))}

    def load(self, seqs: Iterable[int]) -> None:
        new = sorted(set(seqs) - self.found.keys())
        if self._question.vector is not None:
            unscored = [seq for seq in new if seq not in self._cosines]
            vectors = self.store.memory_vectors
            self._cosines |= vectors.similarities(self._question.vector, self._embedder, unscored)
        for row in self.store.db.query(
            "SELECT seq, id, thread, speaker, epoch, importance, substr(text, 1, 600), terms,"
            f" event_start, event_end FROM memories WHERE seq IN {EACH} AND +status = 'active'",
            (listed(new),),
        ):
            candidate = Candidate(self.store.hemisphere, *row)
            candidate.cosine = self._cosines.get(candidate.seq, 0.0)
            candidate.matches = self._keywords.matches(candidate.terms)
            candidate.words = sum(candidate.matches.values())
            self.found[candidate.seq] = candidate
