"""Finds the known facts that a reading bears on."""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from bicameral.intake.facts.reading import FactReading
from bicameral.language.words import proper_names
from bicameral.memory.facts.claims import Act, end_of_second, key_of
from bicameral.memory.facts.fact import Fact, FactStatus
from bicameral.memory.facts.relations import ANY_TOPIC, catalog, relations_named, topic_of
from bicameral.memory.facts.search import terms_of
from bicameral.memory.memories.table import Memory
from bicameral.memory.store import Store
from bicameral.models.interface import Vector

CLAIMS_PER_TERM = 20
MOST_TERMS = 24
RECENT_MEMORIES = 2  # how far back "it" and "she" reach
RECENT_SECONDS = 3600  # the same, into another conversation or from spicy into safe
LIKELY_TOPIC = 0.15
FACTS_OF_A_RELATION = 4

# What ties a change to a fact, besides the probability of the fact's topic.
NAMED = 0.8
FOLLOWS_ON = 0.15  # for a fact from the last memories
VAGUE = 0.45  # more for such a fact, as far as the change or the fact has no clear topic
CLOSENESS = 0.3  # times the cosine of the two memories; it chooses, and never qualifies


class FactMatch(NamedTuple):
    fact: Fact
    strength: float
    named: bool  # the remark has the fact's own words in it
    recent: bool


class KnownFacts:
    """The facts as they stood before a rank, in the memory's hemisphere and in safe."""

    def __init__(
        self, store: Store, memory: Memory, visible_safe: Store | None, embedder: str = ""
    ) -> None:
        self._store = store
        self._memory = memory
        self._safe = visible_safe
        self._embedder = embedder
        self.before = ""  # moves on as the memory's own claims are written

    def of_relation(self, subject: str, relation: str, limit: int = 20) -> list[Fact]:
        return self._usable(
            fact
            for store, before in self._views()
            for fact in store.facts.of_relation(
                store.facts.entities.head(key_of(subject)), key_of(relation), before, limit
            )
        )

    def mentioned(self, subject: str, words: str) -> list[Fact]:
        """A subject's facts that share a term with the words."""
        found: list[Fact] = []
        for store, before in self._views():
            group = store.facts.entities.group(key_of(subject))
            claims = [
                claim
                for term in sorted(terms_of(words))[:MOST_TERMS]
                for claim in store.facts.claims.with_term(
                    term, Act.STATE, CLAIMS_PER_TERM, before=before
                )
                if claim.subject_key in group
            ]
            found += store.facts.behind(claims, before)
        return self._usable(found)

    def recent(self) -> list[Fact]:
        """What the last memory or two stated, which "it" and "she" may mean."""
        found: list[Fact] = []
        for store, before in self._views():
            claims = store.facts.claims.latest_stated(before, 6)
            sources = store.memories.by_ids(claim.memory for claim in claims)
            ids = {source.id for source in sources if self._is_recent(source)}
            found += store.facts.behind((c for c in claims if c.memory in ids), before)
        return self._usable(found)

    def bearings(self, subject: str, reading: FactReading) -> list[FactMatch]:
        """The subject's earlier facts that a change may be about, the likeliest first."""
        heads = {store.facts.entities.head(key_of(subject)) for store, _ in self._views()}
        recent = [fact for fact in self.recent() if fact.key.subject in heads]
        on_topic = [
            fact
            for name, relation in catalog().items()
            if relation.topic != ANY_TOPIC and reading.topics.get(relation.topic, 0) >= LIKELY_TOPIC
            for fact in self.of_relation(subject, name, FACTS_OF_A_RELATION)
        ]
        clarity = sum(sorted(s for t, s in reading.topics.items() if t != ANY_TOPIC)[-2:])
        found = []
        for fact in self._usable([*self.mentioned(subject, reading.clause), *recent, *on_topic]):
            topic, named = topic_of(fact.relation), _names(reading, fact)
            if self.is_said_together(fact) or not (named or fact in recent or fact in on_topic):
                continue
            strength = NAMED * named + reading.topics.get(topic, 0) * (topic != ANY_TOPIC)
            if fact in recent:
                strength += FOLLOWS_ON + VAGUE * (1 - clarity * (1 if topic != ANY_TOPIC else 0.5))
            found.append(FactMatch(fact, strength, named, fact in recent))
        return sorted(found, key=lambda b: -b.strength - CLOSENESS * self._closeness(b.fact))

    def is_said_together(self, fact: Fact) -> bool:
        """The sentences of one message do not put each other in doubt."""
        source, own = self._store.memories.get(fact.sources[-1]), self._memory
        return source is not None and (source.batch, source.at) == (own.batch, own.at)

    def _closeness(self, fact: Fact) -> float:
        own, source = self._vector(self._memory.id), self._vector(fact.sources[-1])
        return 0.0 if own is None or source is None else float(own @ source)

    def _vector(self, id: str) -> Vector | None:
        for store, _ in self._views() if self._embedder else ():
            if memory := store.memories.get(id):
                return store.memory_vectors.get([memory.seq], self._embedder).get(memory.seq)
        return None

    def _is_recent(self, source: Memory) -> bool:
        own = self._memory
        is_fresh = (own.at - source.at).total_seconds() <= RECENT_SECONDS
        if source.hemisphere != own.hemisphere:
            return is_fresh
        is_near = abs(own.seq - source.seq) <= RECENT_MEMORIES
        return is_near and (is_fresh or source.thread == own.thread)

    def _views(self) -> list[tuple[Store, str]]:
        across = end_of_second(self.before)
        return [
            (store, self.before if store.hemisphere == self._memory.hemisphere else across)
            for store in filter(None, (self._store, self._safe))
        ]

    @cached_property
    def _shadowed(self) -> set[str]:
        return self._store.facts.shadowed() if self._safe else set()

    def _usable(self, facts: Iterable[Fact]) -> list[Fact]:
        live = {
            f.id: f for f in facts if f.status != FactStatus.RETIRED and f.id not in self._shadowed
        }
        return sorted(live.values(), key=lambda fact: fact.rank, reverse=True)


def same_thing(first: str, second: str) -> bool:
    """The "Jazz" is the "Honda Jazz"; the "search team" is not the "payments team"."""
    one, other = terms_of(first), terms_of(second)
    return key_of(first) == key_of(second) or bool(one and other and (one <= other or other <= one))


def names_value(reading: FactReading, fact: Fact) -> bool:
    """Whether the remark has a name from the fact's value, or half of its words."""
    said = terms_of(reading.clause) - terms_of(reading.value)
    own = terms_of(fact.value) - terms_of(reading.value)
    names = terms_of(" ".join(proper_names(fact.value)))
    return bool(own & said) and (len(own & said) * 2 >= len(own) or bool(names & said))


def names_relation(reading: FactReading, fact: Fact) -> bool:
    """Whether the remark says "the car" of what is driven, or "the standup" of that attribute."""
    said = terms_of(reading.clause)
    if fact.relation not in catalog():
        return bool(own := terms_of(fact.relation)) and len(own & said) * 2 >= len(own)
    return catalog()[fact.relation] in [named for term in said for named in relations_named(term)]


def _names(reading: FactReading, fact: Fact) -> bool:
    shared = (terms_of(reading.clause) - terms_of(reading.value)) & terms_of(fact.value)
    return bool(shared) or names_relation(reading, fact)
