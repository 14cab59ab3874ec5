"""Gathers the memories of one store that are worth scoring."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

import numpy as np

from bicameral.base.hemisphere import Hemisphere
from bicameral.memory.history.rows import EACH, listed
from bicameral.memory.indexes.sign_bits import distinct
from bicameral.memory.recall.question import RecallQuestion
from bicameral.memory.recall.shortlist import Searched
from bicameral.memory.store import Store

MOST_DUE = 120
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


def searched_memories(store: Store, question: RecallQuestion) -> Searched:
    """With those said in the period that is asked about, and those whose event falls in it."""
    if question.period is None or question.days is None:
        return Searched(store.memory_vectors, store.memory_words)
    start, end = (moment.timestamp() for moment in question.period)
    joined = store.db.scalar(
        "SELECT group_concat(seq, ' ') FROM (SELECT seq FROM memories"
        " WHERE status = 'active' AND epoch >= ? AND epoch < ?"
        " UNION ALL SELECT * FROM (SELECT seq FROM memories WHERE event_end != '' AND event_end > ?"
        " AND event_start < ? AND +status = 'active' ORDER BY event_end, seq LIMIT ?))",
        (start, end + PERIOD_GRACE_SECONDS, *question.days, MOST_DUE),
    )
    dated = distinct(np.fromstring(joined or "", dtype=np.int64, sep=" "))
    return Searched(store.memory_vectors, store.memory_words, dated)


class Gatherer:
    """Reads one store's candidates: its part of the shortlist, and what those lead to."""

    def __init__(self, store: Store, question: RecallQuestion, cosines: dict[int, float]) -> None:
        self.store = store
        self._question = question
        self._cosines = cosines
        self.found: dict[int, Candidate] = {}
        behind_facts = self._seqs_of(
            source
            for fact in question.facts
            if fact.hemisphere is store.hemisphere
            for source in fact.sources[-SOURCES_OF_A_FACT:]
        )
        self.load([*cosines, *behind_facts])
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
        sql, ids = f"SELECT seq FROM memories WHERE id IN {EACH}", list(ids)
        return {seq for (seq,) in self.store.db.query(sql, (listed(ids),))} if ids else set()

    def load(self, seqs: Iterable[int]) -> None:
        new = sorted(set(seqs) - self.found.keys())
        if not new:
            return
        if self._question.vector is not None:
            unscored = [seq for seq in new if seq not in self._cosines]
            vectors = self.store.memory_vectors
            self._cosines |= vectors.similarities(
                self._question.vector, self._question.embedder, unscored
            )
        for row in self.store.db.query(
            "SELECT seq, id, thread, speaker, epoch, importance, substr(text, 1, 600), terms,"
            f" event_start, event_end FROM memories WHERE seq IN {EACH} AND +status = 'active'",
            (listed(new),),
        ):
            candidate = Candidate(self.store.hemisphere, *row)
            candidate.cosine = self._cosines.get(candidate.seq, 0.0)
            candidate.matches = self._question.memory_words.matches(candidate.terms)
            candidate.words = sum(candidate.matches.values())
            self.found[candidate.seq] = candidate
