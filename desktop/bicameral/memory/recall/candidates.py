"""Gathers the memories of one store that are worth scoring."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

import numpy as np

from bicameral.memory.recall.keywords import Keywords
from bicameral.memory.recall.question import Question
from bicameral.memory.rows import EACH, listed
from bicameral.memory.store import Store

PER_SIGNAL = 50
IN_PERIOD = 120
SOURCES_OF_A_FACT = 3
REACH = 2  # neighbours on each side
# A memory that is said days after its event still belongs to the period asked about.
PERIOD_GRACE_SECONDS = 7 * 86400


@dataclass(slots=True)
class Candidate:
    seq: int
    id: str
    thread: str
    speaker: str
    epoch: int
    importance: int
    text: str  # its beginning
    terms: str
    cosine: float = 0.0
    matches: dict[str, float] = field(default_factory=dict)
    words: float = 0.0  # the sum of its matches
    has_fact: bool = False
    neighbours: dict[int, "Candidate"] = field(default_factory=dict)  # by distance; earlier is < 0
    links: list["Candidate"] = field(default_factory=list)
    outdated: bool = False  # known only for the best, and only in a question about the present
    replaces: list["Candidate"] = field(default_factory=list)


class Gatherer:
    def __init__(self, store: Store, question: Question, keywords: Keywords, embedder: str) -> None:
        self._store = store
        self._question = question
        self._keywords = keywords
        self._embedder = embedder
        self._cosines: dict[int, float] = {}
        self._found: dict[int, Candidate] = {}

    @property
    def candidates(self) -> list[Candidate]:
        return list(self._found.values())

    def gather(self, limit: int) -> None:
        store, question = self._store, self._question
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
        self._load([*self._cosines, *by_words, *self._in_period(), *behind_facts])
        for seq in self._found.keys() & behind_facts:
            self._found[seq].has_fact = True

    def expand(self, seeds: list[Candidate]) -> None:
        """Add what stands beside these candidates, and what dreams linked to them."""
        if seeds:
            self._add_neighbours(seeds)
            self._add_links(seeds)

    def replace_outdated(self, ids: Collection[str]) -> None:
        """Mark these, and add the memories that retired what they state."""
        for old in [candidate for candidate in self._found.values() if candidate.id in ids]:
            old.outdated = True
            facts = self._store.facts.for_memories([old.id])
            successors = self._seqs_of(fact.retired_by for fact in facts if fact.retired_by)
            self._load(successors)
            for seq in successors & self._found.keys():
                self._found[seq].replaces.append(old)

    def _in_period(self) -> list[int]:
        if self._question.period is None:
            return []
        start, end = (moment.timestamp() for moment in self._question.period)
        joined = self._store.db.scalar(
            "SELECT group_concat(seq, ' ') FROM (SELECT seq FROM memories"
            " WHERE status = 'active' AND epoch >= ? AND epoch < ? ORDER BY epoch, seq)",
            (start, end + PERIOD_GRACE_SECONDS),
        )
        seqs = np.fromstring(joined or "", dtype=np.int64, sep=" ")
        if len(seqs) <= IN_PERIOD:
            return list(seqs.tolist())
        found = self._keywords.best(self._store.memory_words, PER_SIGNAL, seqs)
        if self._question.vector is None:
            return found + list(seqs[:PER_SIGNAL].tolist())
        vectors = self._store.memory_vectors
        nearest = vectors.nearest(self._question.vector, self._embedder, PER_SIGNAL, seqs)
        self._cosines |= dict(nearest)
        return found + [seq for seq, _ in nearest]

    def _add_neighbours(self, seeds: list[Candidate]) -> None:
        side = (
            "SELECT group_concat(seq) FROM (SELECT seq FROM memories WHERE thread = seed.thread"
            " AND thread != '' AND status = 'active' AND seq {} seed.seq ORDER BY seq {} LIMIT {})"
        )
        runs = [
            sorted([seq, *map(int, f"{earlier or ''} {later or ''}".replace(",", " ").split())])
            for seq, earlier, later in self._store.db.query(
                f"SELECT seq, ({side.format('<', 'DESC', REACH)}),"
                f" ({side.format('>', 'ASC', REACH)}) FROM memories AS seed WHERE seq IN {EACH}",
                (listed(seed.seq for seed in seeds if seed.thread),),
            )
        ]
        self._load(seq for run in runs for seq in run)
        for run in runs:
            members = [self._found[seq] for seq in run if seq in self._found]
            for place, member in enumerate(members):
                for other_place, other in enumerate(members):
                    if 0 < abs(other_place - place) <= REACH:
                        member.neighbours[other_place - place] = other

    def _add_links(self, seeds: list[Candidate]) -> None:
        pairs = self._store.memories.links_of([seed.id for seed in seeds])
        if not pairs:
            return
        self._load(self._seqs_of(linked for _, linked in pairs))
        by_id = {candidate.id: candidate for candidate in self._found.values()}
        for seed, linked in pairs:
            if linked in by_id:
                by_id[linked].links.append(by_id[seed])

    def _seqs_of(self, ids: Iterable[str]) -> set[int]:
        sql = f"SELECT seq FROM memories WHERE id IN {EACH}"
        return {seq for (seq,) in self._store.db.query(sql, (listed(ids),))}

    def _load(self, seqs: Iterable[int]) -> None:
        new = sorted(set(seqs) - self._found.keys())
        if self._question.vector is not None:
            unscored = [seq for seq in new if seq not in self._cosines]
            vectors = self._store.memory_vectors
            self._cosines |= vectors.similarities(self._question.vector, self._embedder, unscored)
        for row in self._store.db.query(
            "SELECT seq, id, thread, speaker, epoch, importance, substr(text, 1, 600), terms"
            f" FROM memories WHERE seq IN {EACH} AND +status = 'active'",
            (listed(new),),
        ):
            candidate = Candidate(*row)
            candidate.cosine = self._cosines.get(candidate.seq, 0.0)
            candidate.matches = self._keywords.matches(candidate.terms)
            candidate.words = sum(candidate.matches.values())
            self._found[candidate.seq] = candidate
