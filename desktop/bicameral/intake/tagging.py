"""Labels a memory: its kind, category, importance, whose life, how long, and when."""

from dataclasses import dataclass
from datetime import datetime

from bicameral.intake.recipes import STATEMENTS
from bicameral.language.analysis import analyse
from bicameral.memory.memories.about_you import LONGEST_LINE, RULE_SLOT, SLOTS
from bicameral.memory.memories.table import Kind, Lifetime
from bicameral.models.classifier.classifier import Scores, best
from bicameral.models.classifier.shelf import wording_scores

INSTRUCTIONS, GENERAL = "instructions", "general"
CATEGORIES = (
    *("health", "money", "pets", "family", "relationships", "work", "education", "travel", "home"),
    *("food", "hobbies", "things", "plans", "identity", "preferences", INSTRUCTIONS, GENERAL),
)
IMPORTANCE_BY_FEELING = (5, 8, 9)
# What goes into every prompt must be surer than a label needs to be.
SURE_RULE = 0.45
SURE_ABOUT = 0.5
SURE_CLAUSE = 0.7
_METHOD = "method"  # the label of a lasting way to do something


@dataclass(frozen=True)
class Tags:
    """The labels that the user sees, and can change, in the browser."""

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
    whose, time = best(scores["whose"]), best(scores["time"])
    about = RULE_SLOT if is_rule(scores) else _about(scores, SURE_ABOUT) or _about_a_clause(text)
    period = analyse(text).event_period(said)
    start, end = (moment.date().isoformat() for moment in period) if period else ("", "")
    time = Lifetime.LASTING if time == _METHOD else time
    return {"whose": whose, "time": time, "about": about, "event_start": start, "event_end": end}


def _about(scores: Scores, needed: float) -> str:
    """A sentence that gives a name, a town and a job splits its chance between the three."""
    chances, about = scores["about"], best(scores["about"])
    if best(scores["whose"]) != "me" or scores["category"][INSTRUCTIONS] > SURE_RULE:
        return ""
    chance = sum(chances[slot] for slot in SLOTS) if about in SLOTS else chances[about]
    return about if about != "none" and chance * scores["keep"]["yes"] >= needed else ""


def _about_a_clause(text: str) -> str:
    """By wording alone, since labelling may not wait for a model."""
    analysis = analyse(text[:LONGEST_LINE])
    clauses = analysis.clauses if len(analysis.clauses) > 1 else ()
    found = (_about(wording_scores(STATEMENTS, analysis.text_of(c)), SURE_CLAUSE) for c in clauses)
    return next((about for about in found if about in SLOTS), "")


def is_rule(scores: Scores) -> bool:
    return scores["category"][INSTRUCTIONS] * scores["act"]["tell"] >= SURE_RULE
