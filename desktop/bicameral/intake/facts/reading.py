"""Reads what a text says about facts: exact patterns first, and the classifier for the rest."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import groupby
from math import sqrt
from typing import NamedTuple, TypeAlias

from bicameral.intake.facts.parts import (
    LIKELY,
    POSSIBLE,
    MarkedWords,
    likeliest,
    listed_values,
    marked,
)
from bicameral.intake.facts.recipes import ATTRIBUTE, PERSON, REMARKS, FactPart
from bicameral.intake.pasted import own_lines
from bicameral.language.analysis import analyse
from bicameral.language.languages import has_folder, patterns_for
from bicameral.language.matching import PhraseSearch
from bicameral.language.personal.names import rare_words
from bicameral.language.protocol import Span
from bicameral.language.values.told import SOMEONE, SPEAKER, Person, ToldFact
from bicameral.memory.facts.fact import parse_statement
from bicameral.memory.facts.relations import (
    ANY_TOPIC,
    DETAIL,
    catalog,
    holds_one,
    relations_named,
    role_among,
    role_named,
    topic_of,
)
from bicameral.models.classifier.classifier import Scores, best
from bicameral.models.classifier.shelf import wording_scores

Scorer: TypeAlias = Callable[[str], Scores]

LONGEST_VALUE = 80
LONGEST_REMARK = 320  # characters; more is about too many things for one label
LONGEST_TEXT = 6000  # the patterns read no further
MOST_CLAUSES = 6  # of one remark, that are labelled on their own

# Probabilities, set on the development histories in tests/benchmarks/data.
STATES = 0.5
STATES_WITHIN = 0.7  # for a clause of a remark that as a whole does something else
CHANGES = 0.2
CHANGES_VAGUELY = 0.6  # for what has no topic and may be a passing remark
REPLACES = 0.3  # a fainter change may cast doubt, and gives no value
KNOWN_RELATION = 0.4
OTHER_PERSON = 0.25  # when someone else is the grammatical subject
PERHAPS = 0.05
PLAINLY = 0.7
INDIRECT = 0.7  # too little to retire anything


@dataclass(frozen=True)
class FactReading:
    """One thing that a clause says, before it is matched to what is known."""

    clause: str
    person: Person = SPEAKER
    relation: str = ""
    value: str = ""  # empty if it only tells that something changed
    exact: bool = False  # a pattern read it, so it may retire a fact without naming it
    change: float = 0.0  # how likely it is that it replaces or ends something
    ended: str = ""  # what an exact ending names
    adds: bool = False
    hedged: bool = False  # a wish, a report or a plan, which bears only on a fact that it names
    is_name: bool = False  # its value is
    topics: Mapping[str, float] = field(default_factory=dict)


class _FactClause(NamedTuple):
    span: Span
    person: Person  # its own subject, or the one that it carries on from
    asserted: bool
    exact: list[FactReading]


def by_wording(text: str) -> Scores:
    """Labels that wait for no model, so a transaction may ask for them."""
    return wording_scores(REMARKS, text)


def read(text: str, scorer: Scorer = by_wording) -> list[FactReading]:
    text = text[:LONGEST_TEXT]
    if len(text) <= LONGEST_REMARK and (written := parse_statement(text)):
        return [FactReading(text, Person(name=written[0]), *written[1:], exact=True)]
    scorer, readings = cache(scorer), []
    for is_read, group in groupby(_clauses(text, scorer), lambda clause: bool(clause.exact)):
        clauses = list(group)
        if is_read:
            readings += [reading for clause in clauses for reading in clause.exact]
        elif len(text) <= LONGEST_REMARK:
            readings += _labelled(text, clauses, scorer)
    return readings


def in_own_words(value: str, text: str) -> bool:
    """The one check that every fact passes, whoever found it: the user wrote this value."""
    fits = len(value) <= LONGEST_VALUE and any(map(str.isalnum, value))
    return fits and PhraseSearch(value).found_in(text)


def is_asserted(value: str, text: str) -> bool:
    """Whether the value stands in a clause that is no wish, question, quotation or denial."""
    analysis = analyse(text)
    return any(
        in_own_words(value, analysis.text_of(span)) and not analysis.is_negated(span)
        for span, asserted in _own_clauses(text)
        if asserted
    )


def _own_clauses(text: str) -> Iterator[tuple[Span, bool]]:
    """The writer's own clauses up to any make-believe, less questions, and if each is asserted."""
    analysis, lines = analyse(text), own_lines(text)
    for first, last in analysis.sentences:
        sentence = text[first:last]
        patterns = patterns_for(sentence)
        if patterns.is_make_believe(sentence):
            return
        asserted = not patterns.is_unasserted(sentence)
        for start, end in (span for span in analysis.clauses if first <= span[0] < last):
            line = next((line for line in lines if line[0] < end <= line[1]), None)
            if line and not analysis.is_question((start, end)):
                yield (max(start, line[0]), end), asserted


def _clauses(text: str, scorer: Scorer) -> Iterator[_FactClause]:
    """Each with its subject. One that names none carries on from the last, within a sentence."""
    person, openings = SPEAKER, {start for start, _ in analyse(text).sentences}
    named = SOMEONE
    for span, asserted in _own_clauses(text):
        clause = text[slice(*span)]
        patterns = patterns_for(clause)
        subject, predicate = patterns.subject_of(clause, role_named)
        if subject == SOMEONE:
            subject = named
        is_plain = subject is not None or span[0] not in openings or person == SPEAKER
        person = subject if subject is not None else person if span[0] not in openings else SPEAKER
        exact = []
        if asserted and subject and subject.role and subject.name:
            exact.append(FactReading(clause, SPEAKER, subject.role, subject.name, exact=True))
        adds = patterns.is_addition(clause)
        told = list(patterns.told_in(predicate, role_named)) if asserted and is_plain else []
        for one in told:
            if reading := _exact(one, clause, person, scorer):
                exact.append(replace(reading, adds=adds))
                if reading.relation == person.role:
                    person = person._replace(name=reading.value)
        named = person if person != SPEAKER else named
        if len(exact) == 1 and not told:  # "My sister Mina plays the oboe" has more to say
            yield _FactClause(span, person, asserted, exact)
            exact = []
        yield _FactClause(span, person, asserted, exact)


def _exact(told: ToldFact, clause: str, person: Person, scorer: Scorer) -> FactReading | None:
    relation, whose = told.relation, person
    if relation == "name" and person.role:
        relation, whose = person.role, SPEAKER
    elif relation == "name" and person != SPEAKER:
        return None
    if told.ambiguous and relation != person.role and not _agrees(scorer(clause), relation):
        return None
    if told.ends:
        return FactReading(clause, whose, relation, exact=True, change=1.0, ended=told.value)
    return FactReading(clause, whose, relation, told.value, exact=True)


def _agrees(scores: Scores, relation: str) -> bool:
    """Whether the classifier takes an ambiguous clause as its pattern does."""
    topic, label = topic_of(relation), best(scores["relation"])
    if scores["act"]["mentions"] >= PLAINLY or label in ("team", "work pattern", "studies at"):
        return False
    return label == relation if topic == ANY_TOPIC else scores["topic"][topic] >= LIKELY


def _labelled(text: str, clauses: list[_FactClause], scorer: Scorer) -> list[FactReading]:
    """A change is judged on the whole remark; several statements are labelled one by one."""
    first = next((clause for clause in clauses if clause.person != SPEAKER), clauses[0])
    together = _FactClause(
        (clauses[0].span[0], clauses[-1].span[1]),
        first.person,
        all(clause.asserted for clause in clauses),
        [],
    )
    whole = _label(text, together, scorer, STATES)
    if not 1 < len(clauses) <= MOST_CLAUSES:
        return whole
    only_states = bool(whole) and not whole[0].change
    least = STATES if only_states else STATES_WITHIN
    apart = [r for clause in clauses for r in _label(text, clause, scorer, least) if not r.change]
    if only_states:
        return apart or whole
    topics = {topic_of(reading.relation) for reading in whole}
    return whole + [
        reading
        for reading in apart
        if topic_of(reading.relation) not in topics
        and not any(r.value and r.value in reading.clause for r in whole)
    ]


def _label(text: str, clause: _FactClause, scorer: Scorer, least: float) -> list[FactReading]:
    remark = text[slice(*clause.span)]
    scores, adds = scorer(remark), patterns_for(remark).is_addition(remark)
    act, changed = scores["act"], scores["change"]["yes"]
    change = (changed + sqrt(changed * (act["replaces"] + act["ends"]))) / 2
    hedged = not clause.asserted or analyse(text).tense(clause.span) == "future"
    is_vague = act["mentions"] >= LIKELY and best(scores["topic"]) == ANY_TOPIC
    if change < (PLAINLY if adds else CHANGES_VAGUELY if is_vague else CHANGES):
        change = 0.0
    states = act["states"] + act["replaces"] * (1 if adds else sqrt(changed)) >= least
    if change < REPLACES:
        has_value, change = states, 0.0 if states else change
    else:
        has_value = act["states"] + act["replaces"] > max(act["ends"], POSSIBLE)
    has_value &= clause.asserted
    if not (change or has_value):
        return []
    relation = _relation(remark, scores)
    person = _whose(remark, clause.person, relation, scores)
    if hedged or person != clause.person:  # "my landlord sold up" may be about the speaker
        change = min(change, INDIRECT)
    reading = FactReading(remark, person, relation, change=change, adds=adds, hedged=hedged)
    reading = replace(reading, topics=scores["topic"])
    values = marked(remark, FactPart.VALUE) if has_value and not (hedged and change) else []
    is_single = holds_one(relation) or relation == DETAIL or relation not in catalog()
    if change or is_single:
        values.sort(key=lambda value: -value.certainty)
    else:
        values = listed_values(remark, values)
    found = [r for value in values if (r := _with_value(reading, value, scores))]
    return found[: 1 if change or is_single else None] or [reading] * bool(change)


def _with_value(reading: FactReading, value: MarkedWords, scores: Scores) -> FactReading | None:
    """A wrong value is worse than none. A town, a firm or a person usually has a name."""
    relation, analysis = catalog().get(reading.relation), analyse(reading.clause)
    names = (*analysis.names, *rare_words(reading.clause))
    is_name = not has_folder(reading.clause) or any(name in value.words for name in names)
    plainness = min(1 - scores["act"]["mentions"], value.certainty)
    if relation and relation.named and not is_name:
        fits = min(plainness, scores["topic"][relation.topic]) >= PLAINLY
        fits &= relation.topic != "home"
    elif reading.relation == DETAIL and not reading.change:
        fits = plainness >= PLAINLY
    else:
        is_plain = scores["act"]["states"] >= PLAINLY
        is_specific = is_plain or is_name or any(map(str.isdigit, value.words))
        fits = is_specific or value.certainty >= (LIKELY if reading.change else POSSIBLE)
    return replace(reading, value=value.words, is_name=is_name) if fits else None


def _relation(remark: str, scores: Scores) -> str:
    """The label if it is likely enough, or else the user's own word for what it is."""
    shares, topics = scores["relation"], scores["topic"]
    label = max(shares, key=lambda name: shares[name] * sqrt(topics[topic_of(name)]))
    if label == PERSON:
        return role_among(remark) or DETAIL
    if label != ATTRIBUTE and sqrt(shares[label] * topics[topic_of(label)]) >= KNOWN_RELATION:
        return label
    own = likeliest(remark, FactPart.ATTRIBUTE)
    if own and (label == ATTRIBUTE or own.certainty >= LIKELY):
        named = [r.name for r in relations_named(own.words) if r.one and not r.named]
        return named[0] if len(named) == 1 else own.words.lower()
    return DETAIL


def _whose(remark: str, subject: Person, relation: str, scores: Scores) -> Person:
    """The grammar and the classifier decide together: "my GP took me off it" is the speaker's."""
    other, label = scores["whose"]["other"], best(scores["relation"])
    if subject.role == relation:
        return SPEAKER
    if subject == SPEAKER:
        who = likeliest(remark, FactPart.WHO) if other >= LIKELY else None
        if not who:
            return SPEAKER if other < STATES_WITHIN else SOMEONE
        role = role_among(who.words)
        return Person(role) if role else Person(name=who.words)
    is_tie = label in (PERSON, "partner")
    is_person = bool(subject.name) and other >= PERHAPS
    if is_person and not (is_tie or label == ATTRIBUTE or best(scores["act"]) == "ends"):
        # "Spokane is home now" opens with its value, and "Tove moved to Cork" does not.
        values = marked(remark, FactPart.VALUE)
        if not any(subject.name in value.words for value in values):
            return subject
    is_kin = bool(subject.role) and catalog()[subject.role].lasts
    return subject if other >= (LIKELY if is_tie else 0 if is_kin else OTHER_PERSON) else SPEAKER
