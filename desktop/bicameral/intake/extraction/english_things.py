"""Rules for clauses whose subject is a thing: "my rent is 900", "the class got cancelled"."""

import re
from dataclasses import replace

from bicameral.intake.extraction.english_clauses import Clause
from bicameral.intake.extraction.english_values import named, proper, setting, tight
from bicameral.intake.extraction.english_verbs import Tense
from bicameral.intake.extraction.kinds import is_description, kind_of, relation_of, shape_of
from bicameral.intake.extraction.reading import Reading, ended, stated
from bicameral.memory.facts.relations import is_role, relations_named

_MODIFIERS = re.compile(r"^(?:(?:new|current|main|usual|only|actual|real|daily|own) )+")
_OF_THE_PAST = re.compile(r"(?:old|former|previous|last|first|ex|next|dream|ideal)\b(?! name)")
_CHANGED_TO = re.compile(
    r"(?:(?:get|be) )?(?:moved?|changed?|switch(?:ed)?|rescheduled?|shift(?:ed)?|pushed|bumped|"
    r"raised?|increased?|decreased?|drop(?:ped)?|go up|go down|rise|renamed?|updated?|cut|lowered)"
    r"(?: back| up| down)?(?: from .+?)? to (.+)"
)
_IS = re.compile(r"(?:be|meet|run on|start(?= at)|cost) (.+)")
_OVER = re.compile(
    r"(?:die|pass away|end|expire|fold|disband|shut down|close (?:down|for good)|go (?:bust|under)|"
    r"(?:get|be) (?:cancell?ed|stolen|total+ed|sold|scrapped|written off|discontinued|disbanded|"
    r"shut down|put down|put to sleep|axed|shelved)|be (?:over|gone|history|no more|dead)\b)"
    r"(?! (?:up|at|early|late|today|tonight|this week|for the|again|by|on me)\b)"
)
# Their values are plain words, so they need no capital or digit to be believed.
_TAKES_WORDS = re.compile(
    r"^favou?rite|^go-to|^preferred|\b(?:name|colou?r|type|size|password|passphrase|code|word|sign|"
    r"major|hobby|hobbies|goal|pronouns|username|handle|order|religion|nationality|language|topic|"
    r"hair|project|title|role|job|team|diet|nickname|specialty|field)$"
)
_OWNED_RELATIONS = ("drives", "phone", "computer", "rides")


def thing_readings(noun: str, clause: Clause, *, owned: bool) -> list[Reading]:
    """`owned` is false for a bare or "the" noun, which may be nobody's."""
    noun = _MODIFIERS.sub("", noun)
    if _OF_THE_PAST.match(noun) or len(noun.split()) > 5:
        return []
    if re.search(r"\b(?:today|tonight|this week)\b", clause.text) and "cancel" in clause.text:
        return []
    if clause.negated:
        if re.match(r"last\b|work out|stick", clause.predicate):
            return [ended(noun, ())]
        denied = _IS.match(clause.predicate) if clause.tense != Tense.PAST else None
        attribute = _attribute(noun, denied[1], owned) if denied else None
        return [ended(attribute.value, (attribute.relation,))] if attribute else []
    if over := _OVER.match(clause.predicate):
        # A phone that died may only need charging.
        sure = not (over[0] in ("die", "be dead") and relation_of(noun) in _OWNED_RELATIONS)
        return [ended(re.sub(r" days$", "", noun), (), sure=sure)]
    changed = _CHANGED_TO.match(clause.predicate)
    said = changed or (_IS.match(clause.predicate) if clause.tense != Tense.PAST else None)
    attribute = _attribute(noun, said[1], owned) if said else None
    if attribute and clause.ceased:
        return [ended(attribute.value, (attribute.relation,))]
    return [attribute] if attribute else []


def _attribute(noun: str, words: str, owned: bool) -> Reading | None:
    value = setting(words)
    known = [relation.name for relation in relations_named(noun) if not relation.person]
    if not value:
        return None
    if known and (reading := _known_attribute(known, words, value)):
        is_vague = not owned and reading.relation not in ("lives in", "phone number")
        return replace(reading, only_if_known=is_vague)
    relation = noun if noun[1:] != noun[1:].lower() else noun.lower()
    if re.match(r"(?:called|named) ", words):
        relation = f"{relation}'s name"
    elif known:
        relation = f"{relation} time" if shape_of(value) in ("day", "date") else ""
    if relation and kind_of(value) and relation_of(value) == "uses":
        return replace(stated("uses", value), replaces=True)
    is_specific = proper(value) or kind_of(value) or re.search(r"\b(?:floor|room|level)$", value)
    is_exact = shape_of(value) != "words"
    takes_words = _TAKES_WORDS.search(relation) and (
        relation.startswith("fav") or not is_description(value)
    )
    if not relation or not (is_exact or takes_words or is_specific):
        return None
    relation = relation.replace("favourite", "favorite").replace("colour", "color")
    is_vague = not (owned or is_exact or takes_words)
    return replace(stated(relation, value), only_if_known=is_vague, replaces=is_role(relation))


def _known_attribute(relations: list[str], words: str, value: str) -> Reading | None:
    relation = relations[0]
    preposition = re.match(r"(?:now )?(in|at|on|with|near|every) ", words)
    if relation == "lives in":
        return (
            stated(relation, place)
            if (place := proper(named(re.sub("^(?:now )?in ", "", words))))
            else None
        )
    if relation == "works at" and "works as" in relations and kind_of(value) == "occupation":
        return stated("works as", tight(words))
    if relation in (
        "birthday",
        "age",
        "weight",
        "phone number",
        "address",
        "wakes at",
        "sleeps at",
    ):
        return stated(relation, value) if shape_of(value) != "words" else None
    if (preposition and preposition[1] != "with") or shape_of(value) in ("day", "date"):
        return None
    if relation in _OWNED_RELATIONS:
        is_model = proper(value) or relation_of(value) == relation
        return stated(relation, value) if is_model else None
    if relation == "works at":
        return stated(relation, value) if proper(value) else None
    is_open = relation in ("studies", "does", "learns") and " " not in value
    is_plain = not is_description(value) and not is_description(value.split()[0])
    return stated(relation, value) if is_plain or (is_open and kind_of(value)) else None
