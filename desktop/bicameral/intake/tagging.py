"""A memory's labels: kind, category, importance, whose life, how long, and when it happened."""

from dataclasses import dataclass
from datetime import datetime

from bicameral.language.analysis import analyse
from bicameral.memory.memories.about_you import RULE_SLOT
from bicameral.memory.memories.table import Kind, Lifetime
from bicameral.models.classifier.classifier import Scores, best

INSTRUCTIONS, GENERAL = "instructions", "general"
CATEGORIES = (
    *("health", "money", "pets", "family", "relationships", "work", "education", "travel", "home"),
    *("food", "hobbies", "things", "plans", "identity", "preferences", INSTRUCTIONS, GENERAL),
)
IMPORTANCE_BY_FEELING = (5, 8, 9)
# What goes into every prompt must be surer than a label needs to be.
SURE_RULE = 0.45
SURE_ABOUT = 0.5
_METHOD = "method"  # the label of a lasting way to do something


@dataclass(frozen=True)
class Tags:
    """What the user sees, and can change, in the browser."""

    kind: str
    category: str
    importance: int


def tags_of(text: str, scores: Scores) -> Tags:
    category, time = best(scores["category"]), best(scores["time"])
    if category == INSTRUCTIONS and not is_rule(scores):
        category = GENERAL
    if category == INSTRUCTIONS or time == _METHOD:
        kind = Kind.PROCEDURAL
    else:
        kind = Kind.SEMANTIC if time == Lifetime.LASTING else Kind.EPISODIC
    return Tags(kind, category, IMPORTANCE_BY_FEELING[analyse(text).feeling])


def labels_of(text: str, scores: Scores, said: datetime) -> dict[str, str]:
    """The columns that recall and About you go by. `said` is in the local zone."""
    whose, time, about = (best(scores[head]) for head in ("whose", "time", "about"))
    is_own = whose == "me" and scores["about"][about] * scores["keep"]["yes"] >= SURE_ABOUT
    if is_rule(scores):
        about = RULE_SLOT
    elif about == "none" or not is_own or scores["category"][INSTRUCTIONS] > SURE_RULE:
        about = ""
    period = analyse(text).event_period(said)
    start, end = (moment.date().isoformat() for moment in period) if period else ("", "")
    time = Lifetime.LASTING if time == _METHOD else time
    return {"whose": whose, "time": time, "about": about, "event_start": start, "event_end": end}


def is_rule(scores: Scores) -> bool:
    return scores["category"][INSTRUCTIONS] * scores["act"]["tell"] >= SURE_RULE
