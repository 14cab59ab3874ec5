"""Rules for what happened: "I moved to Porto", "I sold the car", "I switched to tea"."""

import re
from collections.abc import Callable
from dataclasses import replace

from bicameral.intake.extraction.english_clauses import verb_phrase
from bicameral.intake.extraction.english_states import states
from bicameral.intake.extraction.english_values import named, person, proper, setting, tight
from bicameral.intake.extraction.kinds import OWNED, kind_of, relation_of, shape_of
from bicameral.intake.extraction.reading import (
    BELONGINGS,
    PETS,
    PURSUITS,
    WORK,
    Move,
    Reading,
    ended,
    ending_of,
    stated,
    switched,
)

Readings = list[Reading]
_Handler = Callable[[re.Match[str]], Readings]
_RULES: list[tuple[re.Pattern[str], _Handler]] = []

_TEAM = re.compile(r"\b(?:team|squad|department|division)$", re.IGNORECASE)
_HOBBIES = ("sport", "exercise", "craft")
_FROM_TO = (
    r"(?:(?P<what>(?!from |to |over |back )[\w' -]+?) )??(?:over |back |away )?"
    r"(?:from (?P<old>.+?) (?:over |back )?)?(?:to|into) (?P<new>.+?)(?: from (?P<was>.+))?$"
)


def events(predicate: str) -> Readings:
    """What a predicate in the past tells. The subject is left for the caller to fill in."""
    for pattern, handler in _RULES:
        match = pattern.match(predicate)
        if match and (readings := [r for r in handler(match) if r.value or r.move == Move.END]):
            return readings
    return []


def _rule(pattern: str) -> Callable[[_Handler], _Handler]:
    def register(handler: _Handler) -> _Handler:
        _RULES.append((re.compile(pattern), handler))
        return handler

    return register


def _position(words: str, otherwise: str = "") -> Readings:
    """Where someone went: a team, a school, a club, a role or an employer."""
    value = tight(words)
    if _TEAM.search(value):
        return [stated("team", value)] if " " in value else []
    if kind_of(value) in ("school", "group", "occupation"):
        return [stated(relation_of(value), value)]
    return [stated(otherwise, proper(words))] if otherwise else []


def _job_details(words: str) -> Readings:
    found = []
    if employer := re.search(r"\b(?:at|with|for|from|by) (.+)", words):
        is_school = kind_of(proper(employer[1])) == "school" and not re.search("job|as ", words)
        found.append(stated("studies at" if is_school else "works at", proper(employer[1])))
    if role := re.search(r"\bas (?!of\b)(.+)", words):
        found.append(stated("works as", tight(role[1])))
    return found


@_rule(r"(?:get|be) (?:promoted|bumped up|demoted) (?:from .+ )?to (.+)|become (.+)")
def _promoted(match: re.Match[str]) -> Readings:
    words = match[1] or match[2]
    if fan := re.match(r"(.+) (?:person|fan)\b", words):
        return [stated("likes", tight(fan[1]))]
    relation = "works as" if match[1] else relation_of(tight(words))
    return [stated(relation, tight(words)), *_job_details(words)] if relation else []


@_rule(
    r"(?:get|be) (?:moved|transferred|reassigned|switched|put|placed) (?:over )?(?:to|on|onto) (.+)"
)
def _was_moved(match: re.Match[str]) -> Readings:
    return _position(match[1]) or [switched("", tight(match[1]))]


@_rule(
    r"(?:get|be) (?:fired|laid off|let go|sacked|made redundant)(?: from (.+)| by (.+))?|"
    r"(?:resign|retire|step down)(?: from (.+)| as (.+))?\b|lose my job|"
    r"(?:hand|give|put) (?:in )?my (?:\w+ \w+'? )?(?:notice|resignation|badge)|"
    r"(?:quit|leave) (?:my|the|that) (?:job|company|firm)(?: at (.+))?"
)
def _lost_job(match: re.Match[str]) -> Readings:
    old = next((proper(words) or tight(words) for words in match.groups() if words), "")
    if old and not proper(old) and kind_of(old) != "occupation":
        return [ended(old, PURSUITS)]
    leaving = [ended(old, WORK), *(ended("", (relation,)) for relation in WORK if not old)]
    return leaving[1:] or leaving


@_rule(
    r"(?:get|be) (?:hired|taken on) (.+)|"
    r"(?:start|begin|get|land|take|accept|find|sign|pick up) (?:an?|my|the) (?:new )?(?:[\w-]+ )?"
    r"(?:job|role|position|offer|gig|internship) (.+)|start (?:work(?:ing)? )?((?:at|as) .+)"
)
def _got_job(match: re.Match[str]) -> Readings:
    if match.string.startswith("get an offer"):
        return []
    return _job_details(match[1] or match[2] or match[3])


@_rule(r"(?:re)?join (.+)|(?:sign up|enroll|register) (?:for|at|with|in) (.+)")
def _joined(match: re.Match[str]) -> Readings:
    words = match[1] or match[2]
    if lessons := re.match(r"(.+?) (?:class(?:es)?|lessons|course)\b", words):
        return [stated("learns", tight(lessons[1]))]
    if match[2] or kind_of(tight(words)) in ("music service", "video service"):
        return [stated(relation_of(tight(words)) or "belongs to", tight(words))]
    role = [r for r in _job_details(words) if r.relation == "works as"]
    if role or (found := _position(words)):
        return [stated("works at", proper(words)), *role] if role else found
    return [replace(switched("", proper(words), ("works at", "belongs to")), relation="works at")]


@_rule(
    r"(?:move|relocate|emigrate|settle)(?: house| home| back| out| over| up| down| here| away)*"
    r"(?: from .+?)? (?:to|into|in) (?!with\b)(.+)"
)
def _moved(match: re.Match[str]) -> Readings:
    words = match[1]
    value = named(words)
    if re.match(r"\d+ \w", words):
        return [stated("address", tight(words))]
    if _TEAM.search(tight(words)) or kind_of(tight(words)) == "occupation":
        return _position(words)
    if kind_of(value) not in ("", "school") or shape_of(value) != "words":
        return []
    is_place = proper(value) or re.match(r"(?!the |an? |my )\w+", words)
    return [stated("lives in", value)] if is_place else [ended("", ("lives in",), sure=False)]


@_rule(r"move in with (.+)")
def _moved_in(match: re.Match[str]) -> Readings:
    place = re.search(r"\bin (.+)", match[1])
    together = stated("lives with", proper(match[1]) or tight(match[1]))
    return [together, stated("lives in", proper(place[1]))] if place else [together]


@_rule(r"move (?:out of|away from) (.+)")
def _moved_out(match: re.Match[str]) -> Readings:
    return [ended(named(match[1]), ("lives in", "address"))]


@_rule(
    r"(?:trade|swap|switch|exchange|ditch|drop|leave|replace|sell|dump|quit) (?:in |out )?"
    r"(?!to |from |over |back )(.+?)(?: in| out)? (?:for|with|in favou?r of|to join) (.+)"
)
def _traded(match: re.Match[str]) -> Readings:
    new = proper(match[2]) if match.string.startswith("leave") else tight(match[2])
    if not new or re.match(
        r"good|now|\W?\d|(?:\w+ )?(?:week|weekend|day|month|while|reasons)", new
    ):
        return []
    return [switched(tight(match[1]), new)]


@_rule(
    rf"(?:switch|change|upgrade|downgrade|migrate|transfer|move|convert|go|update|swap|reschedule|"
    rf"shift|set) {_FROM_TO}"
)
def _switched(match: re.Match[str]) -> Readings:
    old, what = tight(match["old"] or match["was"] or ""), tight(match["what"] or "")
    if match["what"] in ("me", "us"):
        return []
    if match.string.startswith("go") and not (old or match.string.startswith("go back to")):
        return []
    words = re.sub(r"^(?:using|drinking|taking|being|playing|driving) ", "", match["new"])
    new = setting(words)
    if match.string.startswith("go") and not (kind_of(new) or kind_of(old)):
        return []
    if _TEAM.search(new):
        return _position(words)
    return [switched(old or what, new)]


@_rule(r"(?:end up|land) (?:on|at|in|with) (.+)|port .+ to (.+)|migrate off (.+?) (?:on)?to (.+)")
def _ended_up(match: re.Match[str]) -> Readings:
    words = match[1] or match[2] or match[4]
    if match[1]:
        return _position(words) if _TEAM.search(tight(words)) else []
    return [switched(tight(match[3] or ""), tight(words))]


@_rule(r"(?:get|be) (?:really |so )?into (.+)|fall in love with (.+)|come around (?:on|to) (.+)")
def _grew_fond(match: re.Match[str]) -> Readings:
    value = tight(match[1] or match[2] or match[3])
    if kind_of(value) == "school" or re.match("an? ", match[1] or ""):
        return []
    return [stated(relation_of(value) if kind_of(value) in _HOBBIES else "likes", value)]


@_rule(r"go with (.+)|go (?:fully |completely )?(.+)")
def _went(match: re.Match[str]) -> Readings:
    if match[1]:
        return [replace(switched("", proper(match[1])), only_if_known=True)]
    value = tight(match[2])
    if proper(value) and value == match[2]:
        return [replace(switched("", value, BELONGINGS), only_if_known=True)]
    if value == "freelance":
        return [ended("", ("works at",)), stated("works as", value)]
    return [stated("diet", value)] if kind_of(value) == "diet" else []


@_rule(r"(?:buy|purchase|get|earn|lease|pick up|adopt|rescue|inherit) (.+)")
def _acquired(match: re.Match[str]) -> Readings:
    if re.search(r"\bfor (?:my|his|her|(?-i:[A-Z]))|^my \w+ an? ", match[1]):
        return []
    value = tight(match[1])
    if re.fullmatch(r"(?:\w+ )?(?:house|flat|apartment|place|condo|home)", value):
        return [stated("lives in", proper(named(match[1])))]
    if value in ("car", "phone", "laptop"):
        model = re.search(rf"{value}[,:]? (?:- )?(an? .+)", match[1])
        relation = relation_of(value)
        return [stated(relation, tight(model[1])) if model else ended("", (relation,), sure=False)]
    if kind_of(value) in OWNED and not match[1].startswith(("the ", "my ")):
        return [stated(relation_of(value), value)]
    is_product = re.match("an? ", match[1]) and proper(value) == value
    return [replace(switched("", value, BELONGINGS), relation="has")] if is_product else []


@_rule(r"(?:start|begin|take up|pick up|be prescribed|get prescribed|resume) (?:on |to )?(.+)")
def _started(match: re.Match[str]) -> Readings:
    predicate = verb_phrase(match[1])[0]
    if re.match(r"eat (?:meat|fish|chicken|dairy|carbs|eggs)", predicate):
        return [ended("", ("diet",)), ended(tight(predicate[4:]), ("avoids",))]
    if " " in predicate and (pairs := states(predicate, habitual=True)):
        return [stated(relation, value) for relation, value in pairs]
    if lessons := re.match(r"(.+?) (?:class(?:es)?|lessons|course)\b", match[1]):
        return [stated("learns", tight(lessons[1]))]
    value = tight(match[1])
    fallback = "takes" if "prescribed" in match.string else "does" * ("up " in match.string[:8])
    relation = relation_of(value) or fallback
    return [stated(relation, value)] if relation and kind_of(value) not in OWNED else []


@_rule(r"(?:be|get) diagnosed with (.+)")
def _diagnosed(match: re.Match[str]) -> Readings:
    return [stated("condition", tight(match[1]))]


@_rule(r"(?:marry|get (?:married|engaged) to) (.+)|get (married|engaged)")
def _married(match: re.Match[str]) -> Readings:
    return [stated("partner", person(match[1])) if match[1] else stated("marital status", match[2])]


@_rule(
    r"(?:break up|split(?: up)?|separate|part ways|"
    r"end (?:things|it)|call it (?:off|quits)|get (?:a )?divorced?|divorce)"
    r"(?: with| from)?(?: (.+))?$|dump (.+)"
)
def _broke_up(match: re.Match[str]) -> Readings:
    words = match[1] or match[2] or ""
    if re.match(r"the |an? ", words):
        return []
    if match.string.startswith("part"):
        return [ended(proper(words), ("partner", "works at", "belongs to"))]
    return [ended(proper(words), ("partner",)), ended("", ("marital status",))]


@_rule(r"turn (\d{1,3})\b")
def _aged(match: re.Match[str]) -> Readings:
    return [stated("age", match[1])]


@_rule(r"grow up in (.+)|be born (?:and raised )?in (\D.+)|be born on (.+)|be born in (\d{4})")
def _born(match: re.Match[str]) -> Readings:
    if match[4]:
        return [stated("birth year", match[4])]
    if match[3]:
        return [stated("birthday", setting(match[3]))]
    return [stated("comes from", proper(match[1] or match[2]))]


@_rule(r"(?:graduate|drop out)(?: (?:from|of) (.+))?")
def _left_school(match: re.Match[str]) -> Readings:
    school = proper(match[1] or "")
    found = [
        ended(school, ("studies at",)),
        ended("", ("studies",)),
        ended("student", ("works as",)),
    ]
    return [*found, stated("graduated from", school)] if match.string[0] == "g" else found


@_rule(
    r"(?:put|have to put) (.+?) (?:down|to sleep)|(?:rehome|lose) ((?:my|our) (?:dog|cat|"
    r"\w+ (?-i:[A-Z]))\w*|(?-i:[A-Z])\w+)"
)
def _lost_pet(match: re.Match[str]) -> Readings:
    return [ended(tight(match[1] or match[2]), PETS)]


@_rule(
    r"(?:sell|scrap|total|wreck|donate|return|get rid of|give away|throw (?:out|away)|trade in|"
    r"write off) (.+)|"
    r"give (.+?) (?:away|to )"
)
def _parted_with(match: re.Match[str]) -> Readings:
    words = match[1] or match[2]
    if re.match(r"(?:to|from|home|an?|some) |(?:my|our|the) (?:old|other|spare) \w+$", words):
        return []
    return [ended(tight(words), (*BELONGINGS, *PETS, "lives in"))]


@_rule(r"(?:go off|get sick of|get tired of|be (?:sick|tired) of) (.+)")
def _went_off(match: re.Match[str]) -> Readings:
    return [ended(tight(match[1]), ("likes", "takes", "eats", "drinks", "diet"))]


@_rule(r"(?:outgrow|grow out of|recover from|be cured of) (.+)")
def _recovered(match: re.Match[str]) -> Readings:
    return [ended(tight(match[1]), ("is allergic to", "condition"))]


@_rule(r"(?:finish|complete) (?:reading |watching )?(.+)")
def _finished(match: re.Match[str]) -> Readings:
    among = ("is reading", "is watching", "trains for", "works on", "studies", "learns", "takes")
    return [replace(ended(tight(match[1]), among), only_if_known=True)] if tight(match[1]) else []


@_rule(
    r"(?:quit|stop|shelve|give up(?: on)?|drop(?! off| by| in)|ditch|cancel|abandon|leave|delete|"
    r"close|end|"
    r"cut out|come off|get off|wean off|unsubscribe from|step (?:down|away) from|withdraw from|"
    r"pull out of|"
    r"be (?:done|finished|through) with|be off)(?: (.+))?$|give (it|that|them) up|"
    r"let (.+) (?:lapse|expire)"
)
def _gave_up(match: re.Match[str]) -> Readings:
    words, verb = match[1] or match[3] or "", match.string.partition(" ")[0]
    # "I left my phone at home" and "I stopped by the gym" end nothing.
    if re.search(
        r"^(?:by|at|for|to|work|home|an?|early)\b|\b(?:early|late|behind|off|open)$", words
    ):
        return [ended("", ())] if verb == "quit" and words.startswith(("for", "to", "a ")) else []
    if verb in ("leave", "drop", "close") and re.search(
        r" (?:at|in the|in my|on the|with) ", words
    ):
        return []
    if not words and verb not in ("quit", "stop", "give"):
        return []
    if words.partition(" ")[0].endswith("ing") and (activity := _activity_ended(words)):
        return activity
    among = PURSUITS if verb not in ("quit", "stop", "give", "cut") else (*PURSUITS, "likes")
    return [ended(tight(words), (*among, "lives in") if verb == "leave" else among)]


def _activity_ended(words: str) -> Readings:
    predicate = verb_phrase(words)[0]
    if not tight(words.partition(" ")[2]):
        bare = {
            "smoke": "smokes",
            "vape": "smokes",
            "drive": "drives",
            "volunteer": "volunteers at",
        }
        verb = predicate.partition(" ")[0]
        if verb == "drink":
            return [ended("alcohol", ("drinks",))]
        if verb in bare:
            return [ended("", (bare[verb],))]
    return [ending_of(relation, value) for relation, value in states(predicate, habitual=True)]
