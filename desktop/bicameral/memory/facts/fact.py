"""A fact, and how its status follows from the claims about it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from bicameral.base.hemisphere import Hemisphere
from bicameral.memory.facts.claims import Act, Claim
from bicameral.memory.facts.relations import THE_USER, catalog, is_verb, other_verbs


class FactStatus(StrEnum):
    CURRENT = "current"
    DOUBTED = "doubted"
    RETIRED = "retired"


class FactKey(NamedTuple):
    subject: str
    relation: str
    value: str


@dataclass(frozen=True)
class Fact:
    id: str  # of its latest statement, so saying a fact again in safe lifts a shadow on it
    hemisphere: Hemisphere
    subject: str
    relation: str
    value: str
    status: FactStatus
    at: datetime  # when it was last said
    since: datetime  # when it was first said, or happened if that was long before
    sources: tuple[str, ...]  # ids of the memories that say it, oldest first
    strength: int  # how many times it was said
    author: str
    doubters: tuple[str, ...]  # ids of the memories that put it in doubt, oldest first
    retired_by: str | None  # a memory's id; None too when the user retired it by hand
    changed_at: datetime | None  # when it was doubted or retired
    key: FactKey
    rank: str  # of its latest statement
    last_rank: str  # of the latest claim about it
    statement_ids: tuple[str, ...]

    @property
    def doubted_by(self) -> str | None:
        return self.doubters[-1] if self.doubters else None

    def held_during(self, start: datetime, end: datetime) -> bool:
        """Whether it was true at some time in the period, as far as its dates tell."""
        until = self.changed_at if self.status == FactStatus.RETIRED else None
        return self.since < end and (until is None or until > start)

    def statement(self) -> str:
        return statement_of(self.subject, self.relation, self.value)


def statement_of(subject: str, relation: str, value: str) -> str:
    """A fact as one line: "The user lives in Porto", "The user's sister: Mina"."""
    if subject == THE_USER or subject.startswith(f"{THE_USER}'s "):
        subject = f"The {subject}"
    return (
        f"{subject} {relation} {value}" if is_verb(relation) else f"{subject}'s {relation}: {value}"
    )


def parse_statement(text: str) -> tuple[str, str, str] | None:
    """The subject, relation and value of a line that `statement_of` wrote."""
    verbs = sorted([*filter(is_verb, catalog()), *other_verbs()], key=len, reverse=True)
    with_noun = r"(?:The (?=user)|(?=[^\s']+'s))(.+)'s ([^:.]{1,40}): (.+)"
    with_verb = rf"The (user(?:'s [\w -]+?)?) ({'|'.join(verbs)}) (.+)"
    found = re.fullmatch(with_noun, text) or re.fullmatch(with_verb, text)
    return (found[1], found[2], found[3]) if found else None


def status_after(own: Sequence[Claim], rival: Claim | None) -> tuple[FactStatus, Claim | None]:
    """The status and its cause, given a fact's claims in order and the first later rival."""
    status, cause = FactStatus.CURRENT, None
    for claim in sorted([*own, rival] if rival else own, key=lambda claim: claim.rank):
        if claim is rival or claim.act == Act.END:
            if status != FactStatus.RETIRED:
                status, cause = FactStatus.RETIRED, claim
        elif claim.act in (Act.STATE, Act.CONFIRM):
            status, cause = FactStatus.CURRENT, None
        elif claim.act == Act.DOUBT and status != FactStatus.RETIRED:
            status, cause = FactStatus.DOUBTED, claim
    return status, cause
