"""A fact, and how its status follows from the claims about it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from bicameral.base.hemisphere import Hemisphere
from bicameral.memory.facts.claims import Act, Claim
from bicameral.memory.facts.relations import THE_USER, catalog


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
    sources: tuple[str, ...]  # ids of the memories that say it, oldest first
    strength: int  # how many times it was said
    author: str
    doubted_by: str | None  # a memory's id
    retired_by: str | None  # a memory's id; None too when the user retired it by hand
    changed_at: datetime | None  # when it was doubted or retired
    key: FactKey
    rank: str  # of its latest statement
    last_rank: str  # of the latest claim about it
    statement_ids: tuple[str, ...]

    def statement(self) -> str:
        """One line for a prompt: "The user lives in Porto", "The user's sister: Mina"."""
        subject = self.subject
        if subject == THE_USER or subject.startswith(f"{THE_USER}'s "):
            subject = f"The {subject}"
        if is_verb(self.relation):
            return f"{subject} {self.relation} {self.value}"
        return f"{subject}'s {self.relation}: {self.value}"


def is_verb(relation: str) -> bool:
    first = relation.partition(" ")[0]
    if relation in catalog():
        return first.endswith(("s", "ed")) and first not in ("address", "parents")
    return first in OTHER_VERBS.values()


# Habits and ties that need no entry in the catalog, with the form in which they are stored.
OTHER_VERBS = {
    "be": "is",
    "bake": "bakes",
    "breed": "breeds",
    "build": "builds",
    "buy": "buys",
    "coach": "coaches",
    "collect": "collects",
    "cook": "cooks",
    "follow": "follows",
    "go": "goes",
    "grow": "grows",
    "host": "hosts",
    "keep": "keeps",
    "lead": "leads",
    "listen": "listens",
    "live": "lives",
    "make": "makes",
    "manage": "manages",
    "meet": "meets",
    "order": "orders",
    "paint": "paints",
    "park": "parks",
    "pay": "pays",
    "read": "reads",
    "rent": "rents",
    "run": "runs",
    "see": "sees",
    "sell": "sells",
    "shop": "shops",
    "sing": "sings",
    "teach": "teaches",
    "visit": "visits",
    "watch": "watches",
    "wear": "wears",
    "write": "writes",
}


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
