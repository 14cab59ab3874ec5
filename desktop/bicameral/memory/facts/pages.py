"""Gathers what one hemisphere knows of each person, pet and place."""

from dataclasses import dataclass
from enum import StrEnum

from bicameral.base.hemisphere import Hemisphere
from bicameral.language.matching import PhraseSearch
from bicameral.language.words import index_terms
from bicameral.memory.facts.claims import key_of
from bicameral.memory.facts.fact import Fact
from bicameral.memory.facts.relations import THE_USER, role_subject, topic_of
from bicameral.memory.history.rows import EACH, listed
from bicameral.memory.memories.table import Memory, MemoryStatus
from bicameral.memory.store import Store

PLACE_RELATIONS = ("lives in", "comes from", "works at", "studies at", "graduated from")
MOST_LISTED = 200


class SubjectKind(StrEnum):
    PERSON = "person"
    PET = "pet"
    PLACE = "place"


@dataclass(frozen=True)
class Subject:
    hemisphere: Hemisphere
    key: str
    name: str
    kind: SubjectKind

    @property
    def is_named(self) -> bool:
        """False for "user's sister"."""
        return not self.name.startswith(role_subject(THE_USER, ""))


@dataclass(frozen=True)
class SubjectPage:
    subject: Subject
    other_names: list[str]
    facts: list[Fact]
    timeline: list[Memory]  # by when each happened, or else by when it was said


def subjects_of(store: Store) -> list[Subject]:
    facts, entities = store.facts, store.facts.entities
    relations = listed(map(key_of, PLACE_RELATIONS))
    stated = facts.claims.where(f"relation_key IN {EACH} AND +act = 'state'", (relations,))
    places = {entities.head(claim.value_key) for claim in stated}
    subjects = []
    for key in {*facts.people(), *places}:
        name = entities.name(key)
        roles = [fact.relation for fact in facts.with_value(key, MOST_LISTED)]
        is_pet = "pet" in map(topic_of, [*roles, name.removeprefix(role_subject(THE_USER, ""))])
        kind = SubjectKind.PET if is_pet else SubjectKind.PERSON
        if name:
            kind = SubjectKind.PLACE if key in places else kind
            subjects.append(Subject(store.hemisphere, key, name, kind))
    return subjects


def page_of(store: Store, subject: Subject) -> SubjectPage:
    facts, entities = store.facts, store.facts.entities
    known = [
        *facts.with_value(subject.key, MOST_LISTED),
        *facts.of_subject(subject.key, MOST_LISTED),
    ]
    names = [name for name in map(entities.written, entities.spellings(subject.key)) if name]
    memories = {m.id: m for m in store.memories.by_ids(id for f in known for id in f.sources)}
    for name in names if subject.is_named else ():
        seqs = store.memory_words.holding_all(index_terms(name), limit=MOST_LISTED)
        search = PhraseSearch(name)
        memories |= {m.id: m for m in store.memories.by_seqs(seqs) if search.found_in(m.text)}
    timeline = sorted(
        (memory for memory in memories.values() if memory.status == MemoryStatus.ACTIVE),
        key=lambda m: (m.event_start or store.clock.local(m.at).date().isoformat(), m.seq),
    )
    return SubjectPage(subject, [name for name in names if name != subject.name], known, timeline)
