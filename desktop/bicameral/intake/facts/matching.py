"""Finds the known facts that a reading speaks of."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property

from bicameral.intake.extraction.kinds import kind_of, relation_of, shape_of
from bicameral.intake.extraction.reading import BELONGINGS, PETS, PURSUITS, WORK, Reading
from bicameral.memory.facts.claims import Act, end_of_second, key_of, rank_of
from bicameral.memory.facts.fact import Fact, FactStatus, is_verb
from bicameral.memory.facts.relations import catalog, is_role, relations_named
from bicameral.memory.facts.search import terms_of
from bicameral.memory.memories.table import Memory
from bicameral.memory.store import Store

CLAIMS_PER_TERM = 20
RECENT_MEMORIES = 2  # how far back "it" and "she" reach
RECENT_SECONDS = 3600  # the same, from spicy into safe, whose sequence says nothing
MOST_DOUBTS = 3

_LASTING = ("comes from", "birthday", "birth year", "name", "graduated from", "speaks", "age")
_SWITCHABLE = (*PURSUITS, *BELONGINGS, "prefers", "lives in")


class Known:
    """The facts as they stood when a memory was said, in its hemisphere and in safe."""

    def __init__(self, store: Store, memory: Memory, visible_safe: Store | None) -> None:
        self._store = store
        self._memory = memory
        self._safe = visible_safe
        self.before = rank_of(memory)  # moves on as the memory's own claims are written

    def of_relation(self, subject: str, relation: str) -> list[Fact]:
        return self._usable(
            fact
            for store, before in self._views()
            for fact in store.facts.of_relation(
                store.facts.entities.head(key_of(subject)), key_of(relation), before
            )
        )

    def mentioned(self, subject: str | None, words: str) -> list[Fact]:
        """A subject's facts, or anyone's, that share a term with the words."""
        found: list[Fact] = []
        for store, before in self._views():
            claims = [
                claim
                for term in sorted(terms_of(words))
                for claim in store.facts.claims.with_term(
                    term, Act.STATE, CLAIMS_PER_TERM, before=before
                )
            ]
            if subject is not None:
                group = store.facts.entities.group(store.facts.entities.head(key_of(subject)))
                claims = [claim for claim in claims if claim.subject_key in group]
            found += store.facts.behind(claims, before)
        return self._usable(found)

    def alike(self, subject: str, relation: str, value: str) -> list[Fact]:
        return [fact for fact in self.mentioned(subject, value) if fact.relation == relation]

    def recent(self, subject: str | None) -> list[Fact]:
        """What the last memory or two stated, which "it" may mean."""
        found: list[Fact] = []
        for store, before in self._views():
            claims = store.facts.claims.latest_stated(before, 6)
            source = store.memories.get(claims[0].memory) if claims else None
            if source and self._is_recent(source):
                facts = store.facts.behind((c for c in claims if c.memory == source.id), before)
                head = store.facts.entities.head(key_of(subject)) if subject else None
                found += [fact for fact in facts if head in (None, fact.key.subject)]
        return self._usable(found)

    def ended_by(self, reading: Reading, subject: str | None) -> tuple[list[Fact], bool]:
        """The facts that a reading ends, and whether it is clear that it means them."""
        who = subject or reading.subject
        if not reading.old:
            if len(reading.among) == 1 or reading.among == WORK:
                found = [f for name in reading.among for f in self.of_relation(who, name)]
            else:
                found = [f for f in self.recent(subject) if _may_end(f, reading)]
                found = [f for f in found if f.relation in catalog()] or found
            return found[:MOST_DOUBTS], len({key_of(fact.value) for fact in found}) == 1
        candidates = [f for f in self.mentioned(subject, reading.old) if _may_end(f, reading)]
        by_value = [fact for fact in candidates if same_thing(reading.old, fact.value)]
        exact = [fact for fact in by_value if key_of(fact.value) == key_of(reading.old)]
        by_name = [fact for fact in candidates if names_relation(reading.old, fact.relation)]
        if by_value or by_name:
            meant = exact or by_value
            return meant + by_name, len({key_of(fact.value) for fact in meant}) <= 1
        found = [fact for fact in self._by_noun(who, reading.old) if _may_end(fact, reading)]
        is_clear = len({fact.relation for fact in found}) == len(found)
        return found[:MOST_DOUBTS], is_clear

    def replaced_by(self, reading: Reading, subject: str | None) -> list[Fact]:
        """What "I switched to tea" replaces: a thing of its kind, or else what was just said."""
        if same_kind := self.of_same_kind(reading.subject, reading.value):
            return same_kind[:1]
        recent = self.recent(subject)
        if subject:
            # "I moved the desk to the window" names what changed, and it is no known fact.
            among = reading.among or (("uses",) if reading.old else _SWITCHABLE)
            recent = [
                f
                for f in recent
                if f.relation in among or not (reading.old or f.relation in catalog())
            ]
        fitting = [fact for fact in recent if could_replace(reading.value, fact)]
        is_name = reading.value[:1].isupper()
        return sorted(fitting, key=lambda fact: fact.value[:1].isupper() != is_name)[:1]

    def of_same_kind(self, subject: str, value: str) -> list[Fact]:
        kind, relation = kind_of(value), relation_of(value)
        relations = dict.fromkeys((relation, "uses", "prefers", "learns")) if relation else ()
        return [
            fact
            for name in relations
            for fact in self.of_relation(subject, name)
            if kind_of(fact.value) == kind and key_of(fact.value) != key_of(value)
        ]

    def hinted_at(self, reading: Reading) -> list[Fact]:
        """The facts that a clause with a word of change in it seems to bear on."""
        terms, anything = terms_of(reading.old), replace(reading, among=())
        found = [
            fact
            for fact in self.mentioned(reading.subject, reading.old)
            if _may_end(fact, anything) and (_distinctive(fact.value) | _own_name(fact)) & terms
        ]
        for name in reading.among:
            values = self.of_relation(reading.subject, name)
            found += values if len(values) <= 2 else []
        return found[:MOST_DOUBTS]

    def _by_noun(self, subject: str, words: str) -> list[Fact]:
        """A bare "car" is whatever the subject drives; a "chess club" is not just any club."""
        names = [relation.name for relation in relations_named(words)]
        found = [fact for name in names for fact in self.of_relation(subject, name)]
        if words in ("alcohol", "술") or set(names) & set(PETS):
            kind = kind_of(words)
            loose = self.of_relation(subject, relation_of(words))
            found += [fact for fact in loose if kind_of(fact.value) == kind]
        if names == ["belongs to"]:
            found = [fact for fact in found if kind_of(fact.value) != "group"]
        return found

    def _is_recent(self, source: Memory) -> bool:
        if source.hemisphere == self._memory.hemisphere:
            return abs(self._memory.seq - source.seq) <= RECENT_MEMORIES
        return (self._memory.at - source.at).total_seconds() <= RECENT_SECONDS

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
        return sorted(live.values(), key=lambda fact: (fact.at, fact.rank), reverse=True)


def same_thing(first: str, second: str) -> bool:
    """The "Jazz" is the "Honda Jazz"; the "search team" is not the "payments team"."""
    if key_of(first) == key_of(second):
        return True
    one, other = terms_of(first), terms_of(second)
    if not one or not other:
        return False
    if one <= other or (other <= one and _distinctive(second)):
        return True
    one, other = _distinctive(first), _distinctive(second)
    return bool(one and other) and (one <= other or other <= one)


def can_change(fact: Fact) -> bool:
    """A birthday or a sister stays unless it is corrected outright."""
    ties = (*PETS, "partner", "roommate", "manager", "doctor", "dentist", "therapist", "teacher")
    is_kin = is_role(fact.relation) and fact.relation not in ties
    return fact.status != FactStatus.RETIRED and fact.relation not in _LASTING and not is_kin


def could_replace(value: str, fact: Fact) -> bool:
    """A day replaces a day and a car a car. A model's number does not make it a number."""
    kind, shape = kind_of(value), shape_of(value)
    if key_of(fact.value) == key_of(value):
        return False
    if fact.relation == relation_of(value):
        return True
    return shape == shape_of(fact.value) and (not kind or kind_of(fact.value) in ("", kind))


def _own_name(fact: Fact) -> set[str]:
    """The words of the user's own relation, such as "dentist appointment"."""
    own = fact.relation not in catalog() and not is_verb(fact.relation)
    return terms_of(fact.relation) - terms_of("time favorite name") if own else set()


def names_relation(words: str, relation: str) -> bool:
    """Whether "the standup" names the user's own relation "team standup"."""
    own, said = (
        terms_of(relation.removesuffix(" time").removesuffix(" 시간")),
        terms_of(words.removesuffix(" time").removesuffix(" 시간")),
    )
    is_own = relation not in catalog() and bool(own and said)
    return is_own and (said <= own or own <= said)


def _distinctive(value: str) -> set[str]:
    nouns: Sequence[str] = [word for word in value.split() if relations_named(word)]
    return terms_of(value) - terms_of(" ".join(nouns)) - {"account", "팀", "모임"}


def _may_end(fact: Fact, reading: Reading) -> bool:
    if fact.relation in reading.among:
        return True
    if fact.relation not in catalog():  # the user's own relations go with any general ending
        return len(reading.among) != 1 and reading.among != PETS
    return not reading.among and fact.relation not in ("likes", "dislikes") and can_change(fact)
