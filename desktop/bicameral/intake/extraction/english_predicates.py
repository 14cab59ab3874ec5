"""Chooses the rules for what a person is said to do, by tense and polarity."""

import re
from dataclasses import replace

from bicameral.intake.extraction.english_clauses import Clause
from bicameral.intake.extraction.english_events import events
from bicameral.intake.extraction.english_states import states
from bicameral.intake.extraction.english_values import NAME, proper, schedule, tight
from bicameral.intake.extraction.english_verbs import Tense
from bicameral.intake.extraction.reading import Reading, ended, ending_of, stated

TEMPORARY = re.compile(
    r"\b(?:today|tonight|this (?:week|weekend|morning|afternoon|evening)|for now|temporar\w+|while|"
    r"for (?:a|the|a few|a couple of|two|three) (?:day|night|week|weekend|bit|summer|holiday)s?|"
    r"until|rental|borrow\w+|loaner|on (?:vacation|holiday)|for lent|visiting)\b",
    re.IGNORECASE,
)
_FOR_A_WHILE = re.compile(
    r"(?i)\b(?:for (?:a|the) (?:day|night|week|weekend)|temporar\w+|for lent|for today|"
    r"(?:courtesy|rental|hire|loaner) (?:car|van|bike|phone|laptop)|while (?:it|mine) is)\b"
)
_DATED = re.compile(r"\b(?:in (?:19|20)\d\d|years ago)\b")
_NOWADAYS = re.compile(r"(?i)\b(?:now|nowadays|these days|instead|from now on|lately|actually)\b")
_ALSO = re.compile(r"(?i)\b(?:also|too|as well|another|second|other|on the side|on top of)\b")
_LASTING = re.compile(r"(?i)\b(?:been|every|now|these days|lately)\b")
_HEDGED = re.compile(r"\b(?:much|often|enough|always|yet|only|just)\b")
_DONE = re.compile(r"be (?:done|off|through|finished|out of)\b")
_CONTINUES = re.compile(r"(?:live|work|be|own|play|use|study|love|drive|teach)\b")
_ACTIVITY = re.compile(r"(?:have|take|go to|go|do|play|attend|teach|see|meet|visit) (.+)|(\w+)")
_ENGAGED_IN = re.compile(
    r"(?:be (?:on|in|at|into|with|part of)|have|own|do|use|take|go to|go|see|play|drive|need|"
    r"touch|wear|ride) (.+)"
)
_OPPOSITES = {"eats": "avoids", "drinks": "avoids", "likes": "dislikes"}


def predicate_readings(clause: Clause) -> list[Reading]:
    """Their subject is left for the caller to fill in."""
    if clause.ceased or (clause.negated and clause.tense != Tense.PAST):
        return _denied(clause)
    if clause.negated:
        return []
    found = _happened(clause) or _stated(clause)
    if _DATED.search(clause.text):
        found = [replace(reading, only_if_new=True) for reading in found]
    adds = bool(_ALSO.search(clause.text))
    replaces = bool(_NOWADAYS.search(clause.text)) and not adds
    return [replace(reading, replaces=replaces, adds=adds) for reading in found]


def _happened(clause: Clause) -> list[Reading]:
    is_past = clause.tense in (Tense.PAST, Tense.PERFECT) or _DONE.match(clause.predicate)
    if not is_past or _FOR_A_WHILE.search(clause.text):
        return []
    found = events(clause.predicate)
    if together := re.match(rf"({NAME}) and I", clause.subject):
        return [replace(r, old=together[1]) if "partner" in r.among else r for r in found]
    return found


def _stated(clause: Clause) -> list[Reading]:
    predicate, is_ongoing = clause.predicate, clause.tense == Tense.ONGOING
    if clause.tense == Tense.PAST or TEMPORARY.search(clause.text):
        return []
    if clause.tense == Tense.PERFECT and not _CONTINUES.match(predicate):
        return []
    if is_ongoing and (partner := re.fullmatch(rf"see ({NAME})(?: now)?", predicate)):
        return [stated("partner", partner[1])]
    habitual = not is_ongoing or bool(_LASTING.search(clause.text))
    found = [stated(relation, value) for relation, value in states(predicate, habitual=habitual)]
    if (days := schedule(predicate)) and (activity := _ACTIVITY.match(predicate)):
        what = tight(activity[1] or activity[2])
        if what and what != "be" and days not in what:
            found.append(stated(f"{what} time", days))
    return found


def _denied(clause: Clause) -> list[Reading]:
    """A plain "I don't eat pork" is a fact; "I don't play chess anymore" only ends one."""
    predicate = clause.predicate
    if TEMPORARY.search(clause.text) or _HEDGED.search(clause.text):
        return []
    if stand := re.match(r"stand (.+)", predicate):
        return [stated("dislikes", tight(stand[1]))]
    if there := re.match(r"(live|work) (?:there|here)", predicate):
        return [ended("", ("lives in" if there[1] == "live" else "works at",))]
    if clause.ceased:
        return _ceased(predicate)
    if clause.tense == Tense.PERFECT:
        return []
    pairs = states(predicate, habitual=clause.tense != Tense.ONGOING)
    found = [ended(value, (relation,)) for relation, value in pairs]
    if not re.match(r"\w+ (?:this|that|the|these|those|my) ", predicate):
        found += [stated(_OPPOSITES[name], value) for name, value in pairs if name in _OPPOSITES]
    return found


def _ceased(predicate: str) -> list[Reading]:
    if re.match(r"be (?:together|a couple)|(?:see|date) (?:him|her|each other)", predicate):
        return [ended("", ("partner",))]
    if re.match(r"be (?:with|at) ", predicate) and (name := proper(predicate.split(" ", 2)[2])):
        return [ended(name, ())]
    if bare := re.match(r"(drink|smoke|drive)\b(?: any ?more| now|$)", predicate):
        return [ended("alcohol" * (bare[1] == "drink"), (f"{bare[1]}s",))]
    if fan := re.match(r"(?:follow|support|watch) (.+)", predicate):
        return [ended(tight(fan[1]), ("likes", "supports", "is watching"))]
    if pairs := states(predicate, habitual=True):
        return [ending_of(relation, value) for relation, value in pairs]
    thing = _ENGAGED_IN.match(predicate)
    return [ended(tight(thing[1]), ())] if thing else []
