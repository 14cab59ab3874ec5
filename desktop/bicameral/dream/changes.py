"""The values that describe a dream and its changes."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from typing import Any

from bicameral.base.hemisphere import Hemisphere
from bicameral.base.messages import Message
from bicameral.dream.groups import ProposalGroup
from bicameral.language.linter import Verdict
from bicameral.memory.history.revisions import Revision, RevisionStatus

DREAM = "dream"  # the author of a change that needed no model
PLANNED = "planned"  # the status of a dry run's changes


class Action(StrEnum):
    REHEARSE = "rehearse"
    MERGE = "merge"
    RECONCILE = "reconcile"
    LINK = "link"
    REFINE = "refine"
    INSIGHT = "insight"
    PRUNE = "prune"
    JUNK = "junk"
    OVER = "over"
    MISSED = "missed"
    ABOUT = "about"
    REWORD = "reword"


_GROUPS: dict[str, ProposalGroup] = {
    Action.JUNK: ProposalGroup.JUNK,
    Action.MERGE: ProposalGroup.REPEATS,
    Action.OVER: ProposalGroup.OVER,
    Action.RECONCILE: ProposalGroup.CONFLICTS,
    Action.MISSED: ProposalGroup.MISSED,
    Action.ABOUT: ProposalGroup.ABOUT_YOU,
}


@dataclass(frozen=True)
class DreamChange:
    hemisphere: Hemisphere
    revision: Revision
    planned: bool = False

    @property
    def id(self) -> str:
        return self.revision.id

    @property
    def dream(self) -> str:
        return self.revision.batch

    @property
    def action(self) -> str:
        return self.revision.action

    @property
    def group(self) -> ProposalGroup:
        return _GROUPS.get(self.action, ProposalGroup.REWRITES)

    @property
    def status(self) -> str:
        return PLANNED if self.planned else self.revision.status

    @property
    def verdict(self) -> Verdict | None:
        """The linter's, where a model wrote the text."""
        stored = self.revision.details.get("verdict")
        if stored is None:
            return None
        reasons = tuple(map(Message.from_json, stored["reasons"]))
        return Verdict(not reasons, stored["grounding"], reasons, tuple(stored["ungrounded"]))


@dataclass
class Dream:
    id: str
    at: datetime
    hemispheres: set[Hemisphere] = field(default_factory=set)
    applied: Counter[str] = field(default_factory=Counter)  # by action
    statuses: Counter[RevisionStatus] = field(default_factory=Counter)


@dataclass
class DreamOutcome:
    """What one run did."""

    changes: list[DreamChange] = field(default_factory=list)
    examined: int = 0  # new memories
    problems: list[Message] = field(default_factory=list)  # why a model's part was left for later
    stopped: bool = False
    left: Counter[Hemisphere] = field(default_factory=Counter)  # memories for the next instalment


def sources_of(revision: Revision) -> list[str]:
    """The ids of the memories that it worked on, in the order of `before`."""
    return list(revision.details.get("sources", ()))


def verdict_to_json(verdict: Verdict) -> dict[str, Any]:
    return {
        "grounding": verdict.grounding,
        "reasons": [reason.to_json() for reason in verdict.reasons],
        "ungrounded": list(verdict.ungrounded),
    }
