"""Finds the facts that a question bears on."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import datetime
from functools import cache

from bicameral.language.languages import patterns_for
from bicameral.language.search_terms import search_terms
from bicameral.memory.facts.claims import Claim, key_of
from bicameral.memory.facts.fact import Fact, FactKey, FactStatus
from bicameral.memory.facts.relations import THE_USER, catalog, role_subject
from bicameral.memory.facts.table import Facts
from bicameral.memory.memories.table import joined_terms

MOST_TERMS = 24
CLAIMS_PER_TERM = 12
MOST_SUBJECTS = 4

# How closely a fact bears on the question.
_ASKED_OF_SOMEONE, _ASKED, _MENTIONED, _OF_SOMEONE = 8, 4, 3, 1


def terms_of(text: str) -> set[str]:
    return set(joined_terms(text).split())


def facts_about(
    facts: Facts,
    text: str,
    its_terms: Sequence[str],
    limit: int = 8,
    during: tuple[datetime, datetime] | None = None,
) -> list[Fact]:
    """The facts that a question bears on, best first: those that hold, or held in a period."""
    ordered = list(dict.fromkeys(its_terms))[-MOST_TERMS:]
    terms = set(ordered)
    asked = _relations_among(terms, ("nouns", "asks"))
    asked.update(patterns_for(text).relations_asked(text))
    hits = facts.claims.stated_with(ordered, CLAIMS_PER_TERM)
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
    subjects = _subjects(facts, hits, terms)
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


def _subjects(facts: Facts, hits: list[Claim], terms: set[str]) -> list[str]:
    """Keys of the people and things that the question names, by name or by role."""
    keys = [c.subject_key for c in hits if _is_name(c.subject) and _is_named(c.subject, terms)]
    keys += [c.value_key for c in hits if c.role_key and _is_named(c.value, terms)]
    for role in _relations_among(terms, ("nouns",)):
        if catalog()[role].person:
            keys.append(key_of(role_subject(THE_USER, role)))
            keys += [fact.key.value for fact in facts.of_relation(key_of(THE_USER), key_of(role))]
    return list(dict.fromkeys(map(facts.entities.head, keys)))[:MOST_SUBJECTS]


def _is_name(subject: str) -> bool:
    return subject != THE_USER and not subject.startswith(f"{THE_USER}'s ")


def _is_named(words: str, terms: set[str]) -> bool:
    """All of it is in the question, or the first word of a name of two."""
    own = search_terms(words).among(terms)
    first_name = len(own) == 2 and words.istitle() and own[0] in terms
    return bool(own) and (first_name or terms.issuperset(own))


def _own_relation_asked(claim: Claim, terms: set[str]) -> bool:
    own = set() if claim.relation in catalog() else set(search_terms(claim.relation).among(terms))
    return len(own & terms) * 2 > len(own)


def _relations_among(terms: set[str], fields: tuple[str, ...]) -> Counter[str]:
    """The catalog's relations that the terms name, with how many words name each."""
    near = sorted({pair for term in terms for pair in _relation_words(fields).get(term, ())})
    read = ((name, frozenset(search_terms(word).among(terms))) for name, word in near)
    return Counter(name for name, own in dict.fromkeys(read) if own and own <= terms)


@cache
def _relation_words(fields: tuple[str, ...]) -> dict[str, list[tuple[str, str]]]:
    """Each relation with each of its words, under every term that the word may have."""
    by_term: dict[str, list[tuple[str, str]]] = {}
    for relation in catalog().values():
        for word in (word for field in fields for word in getattr(relation, field)):
            for term in search_terms(word).possible:
                by_term.setdefault(term, []).append((relation.name, word))
    return by_term
