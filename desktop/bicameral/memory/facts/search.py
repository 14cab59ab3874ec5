"""Finds the facts that a question bears on."""

from collections import Counter
from collections.abc import Iterable
from datetime import datetime
from functools import cache
from typing import TypeAlias

from bicameral.language.languages import own_scripts_in, patterns_for
from bicameral.language.protocol import Language
from bicameral.memory.facts.claims import Act, Claim, key_of
from bicameral.memory.facts.fact import Fact, FactKey, FactStatus
from bicameral.memory.facts.relations import THE_USER, catalog, role_subject
from bicameral.memory.facts.table import Facts
from bicameral.memory.memories.table import joined_terms

MOST_TERMS = 24
CLAIMS_PER_TERM = 12
MOST_SUBJECTS = 4

# How closely a fact bears on the question.
_ASKED_OF_SOMEONE, _ASKED, _MENTIONED, _OF_SOMEONE = 8, 4, 3, 1

_Scripts: TypeAlias = frozenset[Language]


def terms_of(text: str) -> set[str]:
    return set(joined_terms(text).split())


def relations_among(terms: set[str], fields: tuple[str, ...], scripts: _Scripts) -> Counter[str]:
    """The catalog's relations that the terms name, with how many words name each."""
    return Counter(name for name, words in _relation_words(fields, scripts) if words <= terms)


def facts_about(
    facts: Facts, text: str, limit: int = 8, during: tuple[datetime, datetime] | None = None
) -> list[Fact]:
    """The facts that a question bears on, best first: those that hold, or held in a period."""
    ordered = list(dict.fromkeys(joined_terms(text).split()))[-MOST_TERMS:]
    terms, scripts = set(ordered), own_scripts_in(text)
    asked = relations_among(terms, ("nouns", "asks"), scripts)
    asked.update(patterns_for(text).relations_asked(text))
    hits = [
        claim
        for term in ordered
        for claim in facts.claims.with_term(term, Act.STATE, CLAIMS_PER_TERM)
    ]
    scores: Counter[FactKey] = Counter()
    found: dict[FactKey, Fact] = {}

    def credit(candidates: Iterable[Fact], points: int) -> None:
        for fact in candidates:
            if fact.held_during(*during) if during else fact.status != FactStatus.RETIRED:
                found[fact.key] = fact
                scores[fact.key] += points

    def values(subject: str, relation: str) -> list[Fact]:
        return facts.of_relation(subject, key_of(relation), limit=limit, retired=bool(during))

    personal = patterns_for(text).may_ask_of_speaker(text)
    subjects = _subjects(facts, hits, terms, scripts)
    for subject in subjects:
        credit(facts.of_subject(subject, limit * 2), _OF_SOMEONE)
        for relation in asked:
            credit(values(subject, relation), _ASKED_OF_SOMEONE)
    answered_by_others = {found[key].relation for key in scores if scores[key] > _OF_SOMEONE}
    for relation, count in asked.items() if personal else ():
        if relation not in answered_by_others:
            credit(values(key_of(THE_USER), relation), _ASKED + count)
    credit(facts.behind(c for c in hits if _own_relation_asked(c, terms)), _ASKED + 2)
    credit(facts.behind(c for c in hits if _is_named(c.value, terms)), _MENTIONED)
    best = sorted(
        found.values(), key=lambda fact: (scores[fact.key], fact.strength, fact.rank), reverse=True
    )
    return best[:limit]


def _subjects(facts: Facts, hits: list[Claim], terms: set[str], scripts: _Scripts) -> list[str]:
    """Keys of the people and things that the question names, by name or by role."""
    keys = [c.subject_key for c in hits if _is_name(c.subject) and _is_named(c.subject, terms)]
    keys += [c.value_key for c in hits if c.role_key and _is_named(c.value, terms)]
    for role in relations_among(terms, ("nouns",), scripts):
        if catalog()[role].person:
            keys.append(key_of(role_subject(THE_USER, role)))
            keys += [fact.key.value for fact in facts.of_relation(key_of(THE_USER), key_of(role))]
    return list(dict.fromkeys(map(facts.entities.head, keys)))[:MOST_SUBJECTS]


def _is_name(subject: str) -> bool:
    return subject != THE_USER and not subject.startswith(f"{THE_USER}'s ")


def _is_named(words: str, terms: set[str]) -> bool:
    """All of it is in the question, or the first word of a name of two."""
    if _is_in_another_script(words, terms):
        return False
    own = joined_terms(words).split()
    first_name = len(own) == 2 and words.istitle() and own[0] in terms
    return bool(own) and (first_name or terms.issuperset(own))


def _own_relation_asked(claim: Claim, terms: set[str]) -> bool:
    if claim.relation in catalog() or _is_in_another_script(claim.relation, terms):
        return False
    own = terms_of(claim.relation)
    return len(own & terms) * 2 > len(own)


def _is_in_another_script(words: str, terms: set[str]) -> bool:
    """A question cannot name words in a script that it lacks, so their analyser is not loaded."""
    return not own_scripts_in(words) <= own_scripts_in("".join(terms))


@cache
def _relation_words(fields: tuple[str, ...], scripts: _Scripts) -> list[tuple[str, frozenset[str]]]:
    """Words in other scripts are left out, since reading them would load their analyser."""
    pairs = [
        (relation.name, frozenset(terms_of(word)))
        for relation in catalog().values()
        for field in fields
        for word in getattr(relation, field)
        if own_scripts_in(word) <= scripts
    ]
    return [pair for pair in dict.fromkeys(pairs) if pair[1]]
