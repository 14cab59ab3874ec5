"""The catalog of relations in resources/language/relations.toml."""

import tomllib
from dataclasses import dataclass
from functools import cache
from typing import Any

from bicameral.base.resources import resource_path

THE_USER = "user"  # the subject of the user's own facts


@dataclass(frozen=True)
class RelationType:
    name: str
    korean: str
    one: bool  # a new value replaces the old one
    person: bool  # the value names someone, who may be the subject of other facts
    nouns: tuple[str, ...]
    asks: tuple[str, ...]


@cache
def catalog() -> dict[str, RelationType]:
    entries = tomllib.loads(resource_path("language", "relations.toml").read_text("utf-8"))
    people = entries.pop("people")
    return {
        name: _relation(name, entry, person=name in people)
        for name, entry in (entries | people).items()
    }


def relations_named(noun: str) -> tuple[RelationType, ...]:
    """The relations that the user may mean by a noun such as "boss", "cars" or "회사"."""
    noun = noun.lower()
    named = _by_noun()
    return named.get(noun) or named.get(noun.removesuffix("s")) or ()


def role_named(noun: str) -> str | None:
    """The relation of a person or an animal: "mother" for "mum"."""
    return next((found.name for found in relations_named(noun) if found.person), None)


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

    one = entry.get("one", False)
    return RelationType(name, entry["korean"], one, person, words("nouns"), words("asks"))


@cache
def _by_noun() -> dict[str, tuple[RelationType, ...]]:
    named: dict[str, tuple[RelationType, ...]] = {}
    for relation in catalog().values():
        for noun in relation.nouns:
            named[noun] = (*named.get(noun, ()), relation)
    return named
