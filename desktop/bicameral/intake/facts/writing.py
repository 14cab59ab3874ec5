"""Turns the readings of one memory into claims."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from bicameral.intake.extraction.kinds import kind_of, relation_of, same_shape, shape_of
from bicameral.intake.extraction.reading import PETS, SOMEONE, WORK, Move, Reading, in_own_words
from bicameral.intake.facts.matching import Known, names_relation, same_thing
from bicameral.memory.facts.claims import Act, Claim, key_of, rank_of
from bicameral.memory.facts.fact import OTHER_VERBS, Fact
from bicameral.memory.facts.relations import (
    THE_USER,
    catalog,
    holds_one,
    is_role,
    relations_named,
    role_subject,
)
from bicameral.memory.facts.search import terms_of
from bicameral.memory.memories.table import Memory
from bicameral.memory.store import Store

MOST_CLAIMS = 400  # of one memory

_OPPOSITES = {
    "likes": ("dislikes",),
    "dislikes": ("likes",),
    "avoids": ("eats", "drinks"),
    "eats": ("avoids",),
    "drinks": ("avoids",),
}


class ClaimWriter:
    """Writes only to `store`. What it finds in `visible_safe` it can shadow, never change."""

    def __init__(
        self, store: Store, memory: Memory, visible_safe: Store | None, author: str, saying: int = 0
    ) -> None:
        self._store = store
        self._claims = store.facts.claims
        self._memory = memory
        self._author = author
        self._saying = saying
        self._known = Known(store, memory, visible_safe)
        self._position = 0 if saying else len(self._claims.of_memories([memory.id]))
        self._known.before = self._rank(self._position + 1)
        self._just_ended: list[Fact] = []
        self._stated: set[tuple[str, str]] = set()
        self.terms: set[str] = set()  # of what it stated
        self._change_terms: set[str] | None = None

    def write(self, readings: Iterable[Reading]) -> None:
        for reading in readings:
            if self._position >= MOST_CLAIMS:
                break
            if reading.value and not in_own_words(reading.value, self._memory.text):
                continue
            if reading.move != Move.STATE or reading.replaces or reading.subject == SOMEONE:
                self._change_terms = _change_terms(reading).union(self._change_terms or ())
            lent_by: tuple[str, ...] = ()
            if reading.subject == SOMEONE:
                reading, lent_by = self._with_antecedent(reading)
            if reading.subject != SOMEONE:
                self._dispatch(reading, lent_by)
        if self._change_terms is not None:
            self._add(Act.CHANGE, terms=self._change_terms)

    def write_again(self, readings: Iterable[Reading]) -> None:
        """Add what the memory says of facts that have arrived since it was first read."""
        self._position = 0
        self._known.before = self._rank(1)
        self.write(readings)

    def replace_value(self, fact: Fact, value: str) -> None:
        """The fact's subject and relation, with another value."""
        if key_of(value) != fact.key.value:
            self._end(fact)
        reading = Reading(Move.STATE, fact.subject, fact.relation, value)
        self._write_state(reading, key_of(value), holds_one(fact.relation), self._lenders(fact))

    def _dispatch(self, reading: Reading, lent_by: tuple[str, ...]) -> None:
        if reading.move == Move.STATE:
            self._state(reading, lent_by)
        elif reading.move == Move.END:
            facts, is_clear = self._known.ended_by(reading, reading.subject)
            for fact in facts if not reading.only_if_new else ():
                (self._end if is_clear and reading.sure else self.doubt)(fact)
        elif reading.move == Move.HINT:
            for fact in self._known.hinted_at(reading):
                if self._memory.id not in fact.sources:
                    self.doubt(fact)
        else:
            self._switch(reading, lent_by)

    def _state(self, reading: Reading, lent_by: tuple[str, ...]) -> None:
        if not reading.value or not reading.relation:
            return
        if not reading.sure and any(same_thing(reading.value, f.value) for f in self._just_ended):
            return
        is_attribute = _is_attribute(reading.relation)
        if is_attribute and (known := self._same_attribute(reading)):
            reading = replace(reading, relation=known.relation)
            lent_by += self._lenders(known)
        single = holds_one(reading.relation) or is_attribute
        if single or reading.replaces or reading.only_if_known:
            values = self._known.of_relation(reading.subject, reading.relation)
        else:  # someone's likes may run to thousands, and only the like ones matter
            values = self._known.alike(reading.subject, reading.relation, reading.value)
        same = next((fact for fact in values if _restates(reading, fact)), None)
        if reading.only_if_known and not values:
            return
        if (reading.only_if_new and single and values) or (
            same and (reading.only_if_new or not reading.sure)
        ):
            return
        others = [fact for fact in values if fact is not same]
        slot = (reading.subject, reading.relation)
        if is_attribute:
            rivals = [fact for fact in others if same_shape(fact.value, reading.value)]
        elif single:
            rivals = others
        else:
            rivals = _displaced(reading, others) if reading.replaces and not same else []
        if reading.adds or slot in self._stated:
            single, rivals = False, []
        exclusive = (
            single and len(rivals) == len(others) and reading.sure and not reading.only_if_new
        )
        for fact in rivals:
            if not reading.sure:
                self.doubt(fact)
            elif not exclusive or fact.hemisphere != self._memory.hemisphere:
                self._end(fact)
        for opposite in _OPPOSITES.get(reading.relation, ()) if reading.sure else ():
            for fact in self._known.alike(reading.subject, opposite, reading.value):
                if key_of(fact.value) == key_of(reading.value):
                    self._end(fact)
        self._write_state(
            reading, same.key.value if same else key_of(reading.value), exclusive, lent_by
        )
        if reading.sure:
            self._follow_from(reading, replaced=bool(rivals))

    def _follow_from(self, reading: Reading, replaced: bool) -> None:
        """What one fact means for others: a new employer ends the old team."""
        ends: tuple[str, ...] = ()
        if reading.relation == "works at" and replaced:
            ends = ("team", "manager")
        elif reading.relation == "lives in" and replaced:
            ends = ("address",)
        elif reading.relation == "works as" and reading.value in ("retired", "unemployed", "백수"):
            ends = ("works at", "team")
        elif reading.relation == "marital status" and reading.value in (
            "single",
            "divorced",
            "솔로",
        ):
            ends = ("partner",)
        elif reading.relation == "partner":
            for status in self._known.of_relation(reading.subject, "marital status"):
                if status.value in ("single", "솔로"):
                    self._end(status)
        elif reading.relation == "also called" and reading.subject != THE_USER:
            self._add(
                Act.SAME, subject_key=key_of(reading.value), value_key=key_of(reading.subject)
            )
        for relation in ends:
            for fact in self._known.of_relation(reading.subject, relation):
                if self._memory.id not in fact.sources:
                    self._end(fact)

    def _switch(self, reading: Reading, lent_by: tuple[str, ...]) -> None:
        subject = None if reading.move == Move.CORRECT else reading.subject
        targets: list[Fact] = []
        if reading.old:
            wide = replace(reading, among=tuple(catalog())) if subject is None else reading
            targets, is_clear = self._known.ended_by(wide, subject)
            targets = [f for f in targets if _fits(f, reading.value)]
            targets = targets if is_clear else targets[:1]
        if not targets and not self._just_ended and not (reading.old and subject is None):
            targets = self._known.replaced_by(reading, subject)
        ended = [fact for fact in self._just_ended if _fits(fact, reading.value)]
        model = next(iter(targets or ended), None)
        for fact in targets:
            if key_of(fact.value) != key_of(reading.value):
                self._end(fact)
        if model:
            who = model.subject if subject is None else reading.subject
            successor = Reading(Move.STATE, who, _inherited(model, reading.value), reading.value)
            self._state(successor, (*lent_by, *self._lenders(model)))
        elif subject is not None and not reading.only_if_known:
            relation = reading.relation or _relation_by_words(reading)
            self._state(Reading(Move.STATE, reading.subject, relation, reading.value), lent_by)

    def _same_attribute(self, reading: Reading) -> Fact | None:
        """The known "team standup", when the user now says "standup"."""
        if self._known.of_relation(reading.subject, reading.relation):
            return None
        alike = [
            fact
            for fact in self._known.mentioned(reading.subject, reading.relation)
            if _is_attribute(fact.relation)
            and names_relation(reading.relation, fact.relation)
            and same_shape(fact.value, reading.value)
            and len(terms_of(reading.relation.removesuffix(" time").removesuffix(" 시간")))
            <= len(terms_of(fact.relation))
        ]
        return alike[0] if len(alike) == 1 else None

    def _with_antecedent(self, reading: Reading) -> tuple[Reading, tuple[str, ...]]:
        for fact in self._known.recent(None):
            names_someone = is_role(fact.relation) and fact.relation != reading.relation
            who = fact.value if names_someone else fact.subject
            if who not in (THE_USER, self._memory.speaker):
                return replace(reading, subject=who), fact.sources[-1:]
        return reading, ()

    def _lenders(self, fact: Fact) -> tuple[str, ...]:
        """The memory whose words are borrowed along with this fact's subject or relation."""
        words = [fact.subject] if not fact.subject.startswith(THE_USER) else []
        words += (
            [fact.relation.removesuffix(" time").removesuffix(" 시간")]
            if _is_attribute(fact.relation)
            else []
        )
        is_own = all(in_own_words(part, self._memory.text) for part in words)
        return () if is_own else fact.sources[-1:]

    def _write_state(
        self, reading: Reading, value_key: str, exclusive: bool, lent_by: tuple[str, ...]
    ) -> None:
        subject, relation = reading.subject, reading.relation
        terms = terms_of(reading.value)
        terms |= set() if subject.startswith(THE_USER) else terms_of(subject)
        terms |= set() if relation in catalog() else terms_of(relation)
        self.terms |= terms | {key_of(relation)}
        self._stated.add((subject, relation))
        self._add(
            Act.STATE,
            terms=terms,
            lent_by=lent_by,
            subject_key=key_of(subject),
            relation_key=key_of(relation),
            value_key=value_key,
            role_key=key_of(role_subject(subject, relation)) if is_role(relation) else "",
            exclusive=exclusive,
            subject=subject,
            relation=relation,
            value=reading.value,
        )

    def _end(self, fact: Fact) -> None:
        self._just_ended.append(fact)
        self._mark(fact, Act.END, Act.SHADOW)
        if fact.relation == "works at":
            for team in self._known.of_relation(fact.subject, "team"):
                if self._memory.id not in team.sources:
                    self._mark(team, Act.END, Act.SHADOW)
        elif fact.relation in PETS:  # "a beagle" and "Baxter" were said of one dog
            for twin in self._known.of_relation(fact.subject, "pet"):
                if twin.sources == fact.sources and kind_of(twin.value) == fact.relation:
                    self._mark(twin, Act.END, Act.SHADOW)

    def doubt(self, fact: Fact) -> None:
        self._mark(fact, Act.DOUBT, Act.SHADOW_DOUBT)

    def _mark(self, fact: Fact, act: Act, across: Act) -> None:
        if fact.hemisphere == self._store.hemisphere:
            subject, relation, value = fact.key
            self._add(act, subject_key=subject, relation_key=relation, value_key=value)
        else:
            for id in fact.statement_ids:
                self._add(across, value_key=id)

    def _add(
        self, act: Act, terms: Iterable[str] = (), lent_by: Iterable[str] = (), **columns: Any
    ) -> None:
        self._position += 1
        rank, at = self._rank(self._position), self._memory.at.isoformat()
        claim = Claim(self._memory.id, act, rank, at, self._author, saying=self._saying, **columns)
        self._claims.add(claim, terms, lent_by)
        self._known.before = self._rank(self._position + 1)

    def _rank(self, position: int) -> str:
        if self._saying:
            return self._claims.rank_of_repeat(self._memory, position)
        return rank_of(self._memory, position)


def speaker_of(memory: Memory) -> str:
    return memory.speaker or THE_USER


def _change_terms(reading: Reading) -> set[str]:
    """By which an older statement that arrives later finds this change."""
    relations = [named.name for named in relations_named(reading.old)]
    relations += reading.among if len(reading.among) <= len(WORK) else ()
    relations += filter(None, (reading.relation, relation_of(reading.value)))
    return terms_of(reading.old) | set(map(key_of, relations))


def _is_attribute(relation: str) -> bool:
    """The X of the user's own "my X is Y", which holds one value."""
    return relation not in catalog() and relation.partition(" ")[0] not in OTHER_VERBS.values()


def _restates(reading: Reading, fact: Fact) -> bool:
    """A "Jazz" restates a "Honda Jazz", but "designer" does not restate "junior designer"."""
    if key_of(reading.value) == key_of(fact.value):
        return True
    is_exact = reading.relation == "works as" or _is_attribute(reading.relation)
    shortens = terms_of(reading.value) < terms_of(fact.value)
    if is_exact or reading.replaces or not same_thing(reading.value, fact.value):
        return False
    return shortens if holds_one(reading.relation) else is_role(reading.relation)


def _displaced(reading: Reading, others: list[Fact]) -> list[Fact]:
    """What "I drink tea now" displaces: the one earlier value of its kind."""
    if reading.relation in (
        "likes",
        "dislikes",
        "speaks",
        "is allergic to",
        "condition",
        "has",
        "pet",
        "is",
    ):
        return []
    alike = [fact for fact in others if kind_of(fact.value) == kind_of(reading.value)]
    return alike if len(alike) == 1 else []


def _fits(fact: Fact, value: str) -> bool:
    timed = ("day", "date")
    return (shape_of(fact.value) in timed) == (shape_of(value) in timed) or _is_attribute(
        fact.relation
    )


def _inherited(old: Fact, value: str) -> str:
    """The old fact's relation, unless the new value is plainly another kind of thing."""
    differs = old.relation in catalog() and kind_of(old.value) not in ("", kind_of(value))
    return (relation_of(value) if differs else "") or old.relation


def _relation_by_words(reading: Reading) -> str:
    """For a switch from something unknown: "I changed my major to physics"."""
    if named := relations_named(reading.old):
        return named[0].name
    if shape_of(reading.value) != "words" and not kind_of(reading.value):
        return reading.old.lower() if shape_of(reading.old) == "words" else ""
    return (
        relation_of(reading.value)
        or relation_of(reading.old)
        or "uses" * (reading.value[:1].isupper() or not reading.old)
    )
