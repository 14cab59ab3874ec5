"""Turns the readings of one memory into claims. It retires a fact only when it is sure."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import timedelta
from typing import Any

from bicameral.intake.facts.matching import (
    FactMatch,
    KnownFacts,
    names_relation,
    names_value,
    same_thing,
)
from bicameral.intake.facts.reading import INDIRECT, LONGEST_VALUE, FactReading, in_own_words
from bicameral.language.analysis import analyse
from bicameral.language.phrase_set import ERASED
from bicameral.language.values.told import SPEAKER
from bicameral.memory.facts.claims import Act, Claim, key_of, rank_at
from bicameral.memory.facts.fact import Fact
from bicameral.memory.facts.relations import (
    ANY_TOPIC,
    DETAIL,
    THE_USER,
    catalog,
    holds_one,
    is_role,
    role_subject,
    topic_of,
)
from bicameral.memory.facts.search import terms_of
from bicameral.memory.memories.table import Memory
from bicameral.memory.store import Store

MOST_CLAIMS = 400  # of one memory
LONG_AGO = timedelta(days=400)  # a move before this takes its place in time, not at the end
DOUBTS = 0.14  # the least probability of a change, times its bearing, that casts doubt
DOUBTS_OLDER = 0.3  # some older fact is near almost any remark
SURE = 0.75  # the least probability of a change that retires a fact that it names
SAME_TOPIC = 0.3

_OPPOSITES = {"likes": "dislikes", "dislikes": "likes", "avoids": "eats", "eats": "avoids"}
_GOES_WITH = {"works at": ("team", "manager"), "lives in": ("address",)}


class ClaimWriter:
    """Writes a memory's claims to `store`. A fact in `visible_safe` is shadowed, never changed."""

    def __init__(
        self,
        store: Store,
        memory: Memory,
        visible_safe: Store | None,
        author: str,
        saying: int = 0,
        embedder: str = "",
    ) -> None:
        self._store = store
        self._claims = store.facts.claims
        self._memory = memory
        self._author = author
        self._saying = saying
        self._known = KnownFacts(store, memory, visible_safe, embedder)
        self._position = 0
        safe_claims = visible_safe.facts.claims if visible_safe else None
        self._said = self._moment = self._claims.moment_of(memory, safe_claims, bool(saying))
        self._stated: set[tuple[str, str]] = set()
        self._has_changed = False
        self.terms: set[str] = set()  # by which later changes to what it stated are found

    def write(self, readings: Iterable[FactReading]) -> None:
        change_terms: set[str] = set()
        for reading in sorted(readings, key=lambda reading: not reading.exact):
            if self._position >= MOST_CLAIMS:
                break
            if ERASED in reading.clause and _rests_on_erased_words(reading):
                continue
            if len(reading.value) > LONGEST_VALUE:
                reading = replace(reading, value="", exact=False)
            self._moment = self._when(reading)
            self._known.before = self._rank(self._position + 1)
            if reading.change or reading.person.unnamed:
                change_terms |= terms_of(reading.clause) | {key_of(topic_of(reading.relation))}
            self._write(reading)
        if change_terms:
            self._add(Act.CHANGE, terms=change_terms)

    def replace_value(self, fact: Fact, value: str) -> None:
        """The fact's subject and relation, with another value."""
        self._position = len(self._claims.of_memories([self._memory.id]))
        if key_of(value) != fact.key.value:
            self._end(fact)
        reading = FactReading(self._memory.text, relation=fact.relation, value=value)
        exclusive = holds_one(fact.relation)
        self._write_state(fact.subject, reading, key_of(value), exclusive, self._lenders(fact))

    def state_by_hand(self, subject: str, relation: str, value: str, wrong: Fact | None) -> None:
        """A fact as the user gave it, perhaps in the place of one about the wrong person."""
        if wrong:
            self._end(wrong)
        reading = FactReading(self._memory.text, relation=relation, value=value, exact=True)
        self._state(subject, reading, ())

    def _write(self, reading: FactReading) -> None:
        subject, lent_by = self._subject(reading)
        if not subject:
            return
        if reading.exact and not reading.value:
            self._end_exactly(subject, reading)
        elif reading.change and self._moment == self._said:
            reading = self._without_known_value(subject, reading)
            replaced = self._change(subject, reading)
            if replaced and reading.value and _takes_relation_of(replaced, reading):
                reading = replace(reading, relation=replaced.relation)
                lent_by += self._lenders(replaced)
            elif reading.relation == DETAIL:  # nothing tells what it is the new value of
                return
        if reading.value:
            self._state(subject, reading, lent_by)

    def _state(self, subject: str, reading: FactReading, lent_by: tuple[str, ...]) -> None:
        relation, value = reading.relation, reading.value
        alike = [f for f in self._known.mentioned(subject, value) if same_thing(value, f.value)]
        is_stated = any(self._memory.id in fact.sources for fact in alike)
        if is_stated and not (reading.exact or self._saying):
            return
        is_single = holds_one(relation) or relation not in catalog()
        if reading.adds or (subject, relation) in self._stated:
            is_single = False
        values = self._known.of_relation(subject, relation) if is_single else []
        same = next((f for f in (*values, *alike) if _restates(reading, f)), None)
        rivals = [fact for fact in values if not same or fact.key != same.key]
        rivals += [f for f in alike if _OPPOSITES.get(f.relation) == relation]
        is_sure = reading.exact and not self._has_namesake(reading)
        for fact in rivals:
            if is_sure and (fact.hemisphere != self._memory.hemisphere or not is_single):
                self._end(fact)
            elif not is_sure and not self._known.is_said_together(fact):
                self.doubt(fact)
        self._has_changed |= bool(rivals)
        if is_sure and rivals:
            self._doubt_what_went_with(subject, relation)
        label = self._distinct_name(relation, value) if is_role(relation) else value
        value_key = same.key.value if same and label == value else key_of(label)
        self._write_state(subject, reading, value_key, is_single and is_sure, lent_by)

    def _end_exactly(self, subject: str, reading: FactReading) -> None:
        values = self._known.of_relation(subject, reading.relation)
        meant = [f for f in values if not reading.ended or same_thing(reading.ended, f.value)]
        for fact in meant:
            (self._end if len(meant) == 1 else self.doubt)(fact)
        if meant:
            self._doubt_what_went_with(subject, reading.relation)
        elif not reading.ended:
            for fact in self._known.of_relation(subject, "works as"):
                self.doubt(fact)
        self._has_changed = True

    def _without_known_value(self, subject: str, reading: FactReading) -> FactReading:
        """In "things have changed at Acme", the employer is what changed, and is no new value."""
        is_known = any(
            key_of(fact.value) == key_of(reading.value) and fact.relation != reading.relation
            for fact in self._known.mentioned(subject, reading.value)
            if _OPPOSITES.get(fact.relation) != reading.relation
        )
        return (
            replace(reading, value="", change=min(reading.change, INDIRECT))
            if is_known
            else reading
        )

    def _change(self, subject: str, reading: FactReading) -> Fact | None:
        """Retires or doubts the fact that a labelled change bears on most, and returns it."""
        bearings = [b for b in self._known.bearings(subject, reading) if self._bears(reading, b)]
        if not bearings:
            self._doubt_tie_to(subject, reading)
            return None
        first = bearings[0]
        together = [b for b in bearings if b.fact.sources[-1] == first.fact.sources[-1]]
        meant = (
            [b.fact for b in together if b.named]
            or [b.fact for b in together if b.fact.relation == reading.relation]
            or [b.fact for b in together if b.strength >= first.strength]
        )
        sure = [b.fact for b in bearings if _is_sure(reading, b.fact)]
        for fact in meant:
            (self._end if sure == [fact] else self.doubt)(fact)
        return meant[0]

    def _bears(self, reading: FactReading, bearing: FactMatch) -> bool:
        fact = bearing.fact
        if reading.value and key_of(reading.value) == key_of(fact.value):
            return False
        corrects = bearing.recent and reading.relation == DETAIL and bool(reading.value)
        if not bearing.named and (self._has_changed or (_lasts(fact) and not corrects)):
            return False
        is_own_word = fact.relation not in catalog() and names_relation(reading, fact)
        if reading.hedged and not (is_own_word or names_value(reading, fact)):
            return False
        least = DOUBTS if bearing.recent else DOUBTS_OLDER
        return bearing.strength * reading.change >= least

    def _doubt_tie_to(self, name: str, reading: FactReading) -> None:
        """That Felix moved out is news of Felix, and bears on his being the roommate."""
        for fact in self._known.mentioned(speaker_of(self._memory), name):
            is_on_topic = reading.topics.get(topic_of(fact.relation), 0) >= SAME_TOPIC
            is_tie = is_role(fact.relation) or fact.relation == DETAIL
            may_end = not (_lasts(fact) or reading.hedged or self._known.is_said_together(fact))
            if is_tie and may_end and (is_on_topic or not reading.value):
                self.doubt(fact)

    def _doubt_what_went_with(self, subject: str, relation: str) -> None:
        for dependent in _GOES_WITH.get(relation, ()):
            for fact in self._known.of_relation(subject, dependent):
                if not self._known.is_said_together(fact):
                    self.doubt(fact)

    def _subject(self, reading: FactReading) -> tuple[str, tuple[str, ...]]:
        """Whom it is about, and the memory that lent the name. Empty if nobody can tell."""
        person, speaker = reading.person, speaker_of(self._memory)
        if person == SPEAKER:
            return speaker, ()
        if person.name:
            return self._distinct_name(person.role, person.name), ()
        if person.role:
            return role_subject(speaker, person.role), ()
        for fact in self._known.recent()[:2]:
            who = fact.value if is_role(fact.relation) else fact.subject
            if (who != speaker and fact.relation != reading.relation) or fact.subject != speaker:
                return (who if fact.subject == speaker else fact.subject), fact.sources[-1:]
        return "", ()

    def _distinct_name(self, role: str, name: str) -> str:
        """The neighbour Sam is "Sam (neighbour)" if a colleague was called Sam first."""
        roles = self._roles_of(name) if role else []
        is_other = bool(roles) and roles[-1] not in role and role not in roles[-1]
        return f"{name} ({role})" if is_other else name

    def _has_namesake(self, reading: FactReading) -> bool:
        person = reading.person
        return not person.role and bool(person.name) and len(set(self._roles_of(person.name))) > 1

    def _roles_of(self, name: str) -> list[str]:
        """The latest first."""
        facts = self._known.mentioned(speaker_of(self._memory), name)
        bearers = (fact for fact in facts if key_of(fact.value) == key_of(name))
        return [fact.relation for fact in bearers if is_role(fact.relation)]

    def _when(self, reading: FactReading) -> float:
        """A change that is dated long ago ranks when it happened, so it ends nothing current."""
        said, analysis = self._memory.at, analyse(self._memory.text)
        at = self._memory.text.find(reading.clause)
        sentence = next((s for s in analysis.sentences if s[0] <= at < s[1]), None)
        if sentence and analysis.tense((at, at + len(reading.clause))) == "past":
            period = analysis.event_period(said, sentence)
            if period and said - period[1] > LONG_AGO:
                return period[0].timestamp()
        return self._said

    def _lenders(self, fact: Fact) -> tuple[str, ...]:
        """The memory whose words are borrowed along with this fact's subject or relation."""
        words = [fact.subject] if not fact.subject.startswith(THE_USER) else []
        words += [fact.relation] if fact.relation not in catalog() else []
        is_own = all(in_own_words(part, self._memory.text) for part in words)
        return () if is_own else fact.sources[-1:]

    def _write_state(
        self,
        subject: str,
        reading: FactReading,
        key: str,
        exclusive: bool,
        lent_by: tuple[str, ...],
    ) -> None:
        relation = reading.relation
        terms = terms_of(reading.value)
        terms |= set() if subject.startswith(THE_USER) else terms_of(subject)
        terms |= set() if relation in catalog() else terms_of(relation)
        self.terms |= terms | {key_of(topic_of(relation))}
        self._stated.add((subject, relation))
        self._add(
            Act.STATE,
            terms=terms,
            lent_by=lent_by,
            subject_key=key_of(subject),
            relation_key=key_of(relation),
            value_key=key,
            role_key=key_of(role_subject(subject, relation)) if is_role(relation) else "",
            exclusive=exclusive,
            subject=subject,
            relation=relation,
            value=reading.value,
        )

    def _end(self, fact: Fact) -> None:
        self._mark(fact, Act.END, Act.SHADOW)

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
            return self._claims.rank_of_repeat(self._moment, position)
        return rank_at(self._moment, self._memory.seq, position)


def speaker_of(memory: Memory) -> str:
    return memory.speaker or THE_USER


def _rests_on_erased_words(reading: FactReading) -> bool:
    parts = (reading.value, reading.person.name, reading.relation)
    return any(ERASED.strip("[]") in part for part in parts)


def _restates(reading: FactReading, fact: Fact) -> bool:
    """A "Jazz" restates a "Honda Jazz", but "designer" does not restate "junior designer"."""
    if fact.relation != reading.relation:
        return False
    old, new = terms_of(fact.value), terms_of(reading.value)
    # What the user has their own word for may gain a detail: "at 7" becomes "at 7 in the hall".
    less, more = (new, old) if fact.relation in catalog() else (old, new)
    is_within = bool(less) and less < more and fact.relation != "works as" and not reading.change
    return key_of(reading.value) == key_of(fact.value) or is_within


def _lasts(fact: Fact) -> bool:
    """A hometown or a sister stays unless a remark names it."""
    return fact.relation in catalog() and catalog()[fact.relation].lasts


def _is_sure(reading: FactReading, fact: Fact) -> bool:
    """A plain change that names the fact's value, or plainly ends the only one of its kind."""
    topic = topic_of(fact.relation)
    if reading.change < SURE or _lasts(fact):
        return False
    if fact.relation not in catalog():
        has_digits = {any(map(str.isdigit, words)) for words in (fact.value, reading.value)}
        return reading.relation == fact.relation and bool(reading.value) and len(has_digits) == 1
    if names_value(reading, fact):
        return topic == ANY_TOPIC or reading.topics.get(topic, 0) >= SAME_TOPIC
    is_same = reading.relation == fact.relation and holds_one(fact.relation) and topic != "home"
    return is_same and names_relation(reading, fact) and not analyse(reading.clause).is_negated()


def _takes_relation_of(replaced: Fact, reading: FactReading) -> bool:
    """A new value is filed where the old one was, unless it is plainly something else."""
    own, old = topic_of(reading.relation), topic_of(replaced.relation)
    if replaced.relation in catalog() and catalog()[replaced.relation].named > reading.is_name:
        return False
    if reading.relation == DETAIL or replaced.relation not in catalog():
        return own == ANY_TOPIC or names_relation(reading, replaced)
    return own == old != "work" and not is_role(reading.relation)
