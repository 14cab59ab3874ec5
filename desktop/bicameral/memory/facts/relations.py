"""The catalog of relations in resources/language/relations.toml."""

import tomllib
from dataclasses import dataclass
from functools import cache
from typing import Any

from bicameral.base.resources import resource_path
from bicameral.language.matching import PhraseSearch
from bicameral.language.words import index_terms

THE_USER = "user"  # the subject of the user's own facts
DETAIL = "detail"  # the relation of what no other label fits
ANY_TOPIC = "any"


@dataclass(frozen=True)
class RelationType:
    name: str
    korean: str
    one: bool  # a new value replaces the old one
    person: bool  # the value names someone, who may be the subject of other facts
    named: bool  # the value is usually a name
    topic: str  # the part of life; a change in it may bear on the relation
    lasts: bool  # it changes only when a remark names it
    nouns: tuple[str, ...]
    asks: tuple[str, ...]


@cache
def catalog() -> dict[str, RelationType]:
    entries = {name: entry for name, entry in _file().items() if isinstance(entry, dict)}
    people = entries.pop("people")
    return {
        name: _relation(name, entry, person=name in people)
        for name, entry in (entries | people).items()
    }


def relations_named(noun: str) -> tuple[RelationType, ...]:
    """The relations that the user may mean by a noun such as "boss" or "cars"."""
    noun = noun.lower()
    named = _by_noun()
    return named.get(noun) or named.get(noun.removesuffix("s")) or ()


def role_named(noun: str) -> str | None:
    """The relation of a person or an animal: "mother" for "mum"."""
    return next((found.name for found in relations_named(noun) if found.person), None)


def role_among(text: str) -> str | None:
    """The first role that a text has a noun for, or else a word such as "dating"."""
    terms = index_terms(text)
    if found := next(filter(None, map(role_named, [text, *text.split(), *terms])), None):
        return found
    hinted = [
        relation.name
        for relation in catalog().values()
        if relation.person
        and any(PhraseSearch(word).found_in(text) for word in (*relation.nouns, *relation.asks))
    ]
    return hinted[0] if len(hinted) == 1 else None


def topic_of(relation: str) -> str:
    return catalog()[relation].topic if relation in catalog() else ANY_TOPIC


def is_verb(relation: str) -> bool:
    first = relation.partition(" ")[0]
    if relation in catalog():
        return first.endswith(("s", "ed")) and first not in ("address", "parents")
    return first in other_verbs()


def other_verbs() -> list[str]:
    return list(_file()["other_verbs"].split())


def is_role(relation: str) -> bool:
    return relation in catalog() and catalog()[relation].person


def holds_one(relation: str) -> bool:
    return relation in catalog() and catalog()[relation].one


def role_subject(owner: str, role: str) -> str:
    """What someone is called while only their role is known: "user's sister"."""
    return f"{owner}'s {role}"


def _relation(name: str, entry: dict[str, Any], person: bool) -> RelationType:
    def words(field: str) -> tuple[str, ...]:
        return tuple(word.strip() for word in entry.get(field, "").split(",") if word.strip())

    one, named, lasts = (entry.get(flag, False) for flag in ("one", "named", "lasts"))
    topic, nouns, asks = entry.get("topic", ANY_TOPIC), words("nouns"), words("asks")
    return RelationType(
        name, entry["korean"], one, person, named or person, topic, lasts, nouns, asks
    )


@cache
def _file() -> dict[str, Any]:
    return tomllib.loads(resource_path("language", "relations.toml").read_text("utf-8"))


@cache
def _by_noun() -> dict[str, tuple[RelationType, ...]]:
    named: dict[str, tuple[RelationType, ...]] = {}
    for relation in catalog().values():
        for noun in relation.nouns:
            named[noun] = (*named.get(noun, ()), relation)
    return named
