"""Rules for how things stand: "I live in Porto", "she plays the cello"."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from bicameral.intake.extraction import english_values as values
from bicameral.intake.extraction.english_values import CLOCK, named, person, proper, tight
from bicameral.intake.extraction.kinds import (
    ANIMALS,
    OWNED,
    is_description,
    kind_of,
    relation_of,
)
from bicameral.memory.facts.fact import OTHER_VERBS
from bicameral.memory.facts.relations import role_named

Pair = tuple[str, str]  # a relation and its value
Cut = Callable[[str], str] | None  # None takes a list of values


@dataclass(frozen=True)
class _Rule:
    pattern: str  # matches a predicate; its group is where the value starts
    relation: str | Callable[[str], str]
    cut: Cut = tight
    habit_only: bool = False  # "I'm eating a sandwich" is no habit


def _employer(words: str) -> str:
    value = named(words, "at")
    return "" if re.fullmatch("home|night|weekends?|moment|work|office", value) else value


def _team(words: str) -> str:
    found = re.match(r"(.+?) (?:team|squad|department|division|desk|unit|org)\b", words, re.I)
    return tight(found[0]) if found and tight(found[1]) and tight(found[0]).count(" ") else ""


def _job(words: str) -> str:
    value = tight(words)
    return value if kind_of(value) == "occupation" else ""


def _place(words: str) -> str:
    value = named(words)
    return "" if re.fullmatch(r"fear|hope|denial|moment|past|\w+ times?", value) else value


def _of_kind(*kinds: str) -> Callable[[str], str]:
    return lambda value: relation_of(value) if kind_of(value) in kinds else ""


def _owned(value: str) -> str:
    return relation_of(value) if kind_of(value) in OWNED else "has"


def _had(value: str) -> str:
    """Having a question is no possession, so plain "have" needs a known or a named thing."""
    if role_named(value.rpartition(" ")[2]) and kind_of(value) not in ANIMALS:
        return "has" if " " in value else ""
    if kind_of(value) in (*OWNED, "condition", "instrument"):
        return "has" if kind_of(value) == "instrument" else relation_of(value)
    return "has" if proper(value) and not kind_of(value) and not value[-1].islower() else ""


def _used(value: str) -> str:
    return _of_kind("phone", "computer", "medicine")(value) or "uses"


def _taken(value: str) -> str:
    if kind_of(value) in ("medicine", "transport"):
        return relation_of(value)
    return "takes" if re.fullmatch(r"[A-Za-z]{5,}(?:in|ine|ol|ide|one|ex|ax|an|il)", value) else ""


def _studied(value: str) -> str:
    return "learns" if kind_of(value) == "language" else "studies"


def _attended(value: str) -> str:
    return _of_kind("school", "group", "exercise")(value) or "goes to"


def _been_on(value: str) -> str:
    known = _of_kind("diet", "medicine", "phone", "system", "carrier", "group")(value)
    return known or ("works on" if "project" in value.lower() else _taken(value))


def _activity(value: str) -> str:
    return _of_kind("diet", "sport", "exercise", "craft")(value)


def _first(words: str) -> str:
    return words


_ORG = r"(?:at|for|with)"
_RULES = [
    _Rule(
        r"(?:live|be based|be located|be settled) (?:here |back |\w+ly )?(?:in|near|on|"
        r"outside(?: of)?) (.+)",
        "lives in",
        _place,
    ),
    _Rule(r"live (?:alone|with [\w ]+?) in (.+)", "lives in", _place),
    _Rule(r"call (.+) home\b", "lives in", proper),
    _Rule(r"be (?:at|with) (.+) as an? ", "works at", proper),
    _Rule(r"live at (\d.+)", "address"),
    _Rule(r"live with (?:my \w+,? (?=[A-Z]))?(.+)", "lives with"),
    _Rule(r"stay in (.+) (?:now|these days)", "lives in", proper),
    _Rule(
        r"(?:rent|own|have|share) an? (?:[\w-]+ ){0,2}"
        r"(?:flat|apartment|house|place|studio|room|condo) (?:in|near|outside) (.+)",
        "lives in",
        proper,
    ),
    _Rule(r"(?:be|come) (?:originally )?from (.+)", "comes from", proper),
    _Rule(r"work (?:[\w-]+ ){0,2}?as (.+)", "works as"),
    _Rule(
        r"(?:be|work) (?:[\w -]+ )?(?:on|in|with|part of|member of) ((?:the|our|a|an) .+)",
        "team",
        _team,
    ),
    _Rule(r"(?:lead|manage|run|head) (.+)", "team", _team),
    _Rule(
        r"(?:work|be employed) (?:as [\w -]+? |in [\w -]+? |[\w-]+ )??(?:at|for|by) (.+)",
        "works at",
        _employer,
    ),
    _Rule(rf"(?:teach|have a job)(?: [\w-]+){{0,2}} {_ORG} (.+)", "works at", proper),
    _Rule(
        r"be (?:at|with) (.+) (?:for \w+ (?:years?|months)|since|now|these days)",
        "works at",
        proper,
    ),
    _Rule(r"work in (?!the (?:morning|evening|office))((?-i:[a-z]).+)", "works in"),
    _Rule(r"work on (.+)", "works on"),
    _Rule(r"work (?:from|out of) ((?:my|our|an?|the) .+)", "work pattern", habit_only=True),
    _Rule(
        r"work (remotely|from home|in the office|on-?site|hybrid|nights|[\w-]+ shifts?|"
        r"part[- ]time|full[- ]time)",
        "work pattern",
        _first,
        habit_only=True,
    ),
    _Rule(r"(?:be on|work) (?:the )?([\w-]+ shifts?)", "work pattern", _first),
    _Rule(r"report to (.+)", "manager", person),
    _Rule(r"be (?:an? |the )?(?:[\w-]+ ){0,2}student at (.+)", "studies at", named),
    _Rule(r"be (?:an? |the )(?![\w -]*student)(?=([\w -]+?) (?:at|for|with) )", "works as", _job),
    _Rule(r"be ((?:an? |the |head of ).+)", "works as", _job),
    _Rule(r"be (?:an? )?([\w-]+(?: [\w-]+)?) major\b", "studies"),
    _Rule(
        r"(?:major in|(?:do|get) (?:an?|my) (?:phd|master'?s|degree|bachelor'?s) in) (.+)",
        "studies",
    ),
    _Rule(r"study (?!at\b|for\b)(.+)", _studied),
    _Rule(
        r"(?:study|do (?:an?|my) (?:phd|master'?s|mba|degree))(?: [\w-]+){0,3} at (.+)",
        "studies at",
        proper,
    ),
    _Rule(r"learn (?:how )?(?:to (?:play|speak) |to )?(.+)", "learns", None),
    _Rule(r"(?:take|have|attend|go to|be in) (.+?) (?:class(?:es)?|lessons|course)\b", "learns"),
    _Rule(r"(?:speak|be fluent in) (?!to\b|with\b|at\b)(.+)", "speaks", None),
    _Rule(r"be (?:called|named) (.+)", "name", person),
    _Rule(r"go by (.+)", "also called", person),
    _Rule(r"be (\d{1,3})(?: years? old| now| today|$|,)", "age", _first),
    _Rule(r"be ([a-z]+(?:-[a-z]+)?) years old", "age", _first),
    _Rule(
        r"(?:weigh|be (?:down|up) to) (?:about |around )?(\d[\d.]* ?(?:kg|kilos?|lbs?|pounds|"
        r"stone))",
        "weight",
        _first,
    ),
    _Rule(r"(?:earn|make) (?:about |around )?([$€£]?\d.+)", "salary", habit_only=True),
    _Rule(r"pay ([$€£]?\d\S*).* (?:in |for )?rent\b", "rent", _first),
    _Rule(r"be (?:happily )?(?:married|engaged) to (.+)", "partner", person),
    _Rule(
        r"(?:date|go out with|be in a relationship with) (?:(?:someone|a \w+) (?:called|"
        r"named) )?(.+)",
        "partner",
        person,
    ),
    _Rule(
        r"see (?:someone|a (?:guy|girl|man|woman))(?: new)?,? (?:called |named )?(.+)",
        "partner",
        person,
    ),
    _Rule(
        r"be (?:happily )?(single|married|engaged|divorced|widowed)\b(?! to| in| with)",
        "marital status",
        _first,
    ),
    _Rule(r"be (?:\w+ly |very )?(?:allergic|intolerant) to (.+)", "is allergic to", None),
    _Rule(r"be (\w+)[ -]intolerant", "is allergic to"),
    _Rule(
        r"have (?:an? )?(?:severe |mild |bad |serious )?(.+?) (?:allergy|allergies|intolerance)",
        "is allergic to",
        None,
    ),
    _Rule(r"have an allergy to (.+)", "is allergic to", None),
    _Rule(r"(?:be on|follow|eat|keep|do) (?:an? |the )(?:strict )?(.+?) diet", "diet"),
    _Rule(
        r"(?:be|eat|keep) (?:an? )?(?:strict(?:ly)? |fully |mostly )?(.+)",
        _of_kind("diet", "condition"),
    ),
    _Rule(r"be on (?:\d+ ?(?:mg|mcg) (?:of )?)?(.+)", _been_on),
    _Rule(
        r"be on (\S+) for (?:my )?(?:\w+ )?(?:pressure|anxiety|depression|pain|\w+(?:ia|is|es))",
        "takes",
    ),
    _Rule(r"be (?:an? )?(.+) (?:user|subscriber|customer)\b", lambda v: relation_of(v) or "uses"),
    _Rule(r"take (?:\d+ ?(?:mg|mcg) (?:of )?)?(.+)", _taken, None),
    _Rule(r"take (\w+) (?:for my|daily|every (?:day|morning|night)|twice a day|\d+ ?mg)", "takes"),
    _Rule(
        r"(?:commute|(?:go|get) to (?:work|school|the office)) (?:to \w+ )?(?:by|on) (.+)",
        "commutes by",
    ),
    _Rule(
        r"(bike|cycle|walk|drive) (?:in\b(?! the)|to (?:work|school|the office))",
        "commutes by",
        _first,
        habit_only=True,
    ),
    _Rule(
        r"(?:ride|take|drive) (.+?) to (?:work|school|the office)", "commutes by", habit_only=True
    ),
    _Rule(r"drive ((?:an?|the|my) .+)", "drives"),
    _Rule(r"ride ((?:an?|the|my) .+)", "rides", habit_only=True),
    _Rule(r"bank (?:with|at) (.+)", "bank", named),
    _Rule(r"(?:own|lease) (.+)", _owned, None),
    _Rule(r"have (?:an? )?(.+?) (?:subscription|account)", "subscribes to", proper),
    _Rule(r"have (?:an? )?(.+?) membership$", "belongs to"),
    _Rule(r"have (?!to\b|no\b)(.+)", _had, None, habit_only=True),
    _Rule(r"(?:get|buy) (?:my|our) [\w ]+ (?:at|from) (.+)", "goes to", proper, habit_only=True),
    _Rule(r"use (.+)", _used, None),
    _Rule(r"(?:code|write|program) in (.+)", "uses", proper),
    _Rule(r"be with (.+)", _of_kind("carrier")),
    _Rule(r"(?:keep|store|write|do|track|manage) [\w ]+? (?:in|on|with) (.+)", "uses", proper),
    _Rule(r"(?:subscribe to|be subscribed to|pay for) (.+)", "subscribes to", proper),
    _Rule(
        r"(?:be (?:an? )?member (?:of|at)|belong to|have a membership (?:at|with)) (.+)",
        "belongs to",
        named,
    ),
    _Rule(r"(?:sing|play(?: \w+)?|be) (?:in|on|with|for|part of) (.+)", _of_kind("group")),
    _Rule(r"play(?: \w+)? (?:for|on|with) (.+)", "team", _team),
    _Rule(r"(?:work out|train|climb|swim|lift) at (.+)", "belongs to", proper),
    _Rule(r"(?:work out|train|climb|swim) at (the .+)", "goes to", habit_only=True),
    _Rule(r"volunteer (?:at|for|with) (.+)", "volunteers at"),
    _Rule(r"train for (.+)", "trains for"),
    _Rule(r"(?:support|root for) (.+)", "supports", proper),
    _Rule(r"be an? (?:big |huge |lifelong )?fan of (.+)", "likes", None),
    _Rule(r"be an? (?:big |huge |lifelong )?(.+?) (?:fan|person|lover)\b", "likes"),
    _Rule(
        r"(?:like|love|enjoy|adore|be into|be obsessed with) (?:to |eating |drinking |"
        r"playing )?(.+)",
        "likes",
        None,
    ),
    _Rule(r"(?:hate|dislike|detest|loathe|despise) (.+)", "dislikes", None),
    _Rule(r"pick up (.+)", _of_kind("language")),
    _Rule(r"build ((?:an?|the|my) .+)", "works on"),
    _Rule(r"write (?:my|an?) (?:thesis|dissertation|book|novel) (?:on|about) (.+)", "thesis topic"),
    _Rule(r"prefer (?:to )?(.+)", "prefers"),
    _Rule(r"avoid (.+)", "avoids", None),
    _Rule(r"(?:drink|have) (.+)", _of_kind("drink", "alcohol"), None, habit_only=True),
    _Rule(r"drink (.+)", "drinks", None, habit_only=True),
    _Rule(r"(?:eat|have(?=.* for (?:breakfast|lunch))) (.+)", "eats", None, habit_only=True),
    _Rule(r"smoke (?:about |around )?(?:\w+ (?=cig))?(.+)", "smokes"),
    _Rule(r"(smoke|vape)\b(?! (?:\w+ ){0,2}cig)", "smokes", _first),
    _Rule(r"be an? (?:heavy |social )?(smoker)", "smokes", _first),
    _Rule(r"play (.+)", "plays", None),
    _Rule(
        r"(?:wake up|get up|wake) (?:\w+ \w+ )?(?:at|around) (" + CLOCK + r"|\d+|[a-z]+)",
        "wakes at",
        _first,
        habit_only=True,
    ),
    _Rule(
        r"(?:go to (?:bed|sleep)|sleep) (?:at|around|by) (" + CLOCK + r"|\d+|[a-z]+)",
        "sleeps at",
        _first,
        habit_only=True,
    ),
    _Rule(r"(?:go|do|practi[cs]e) (?!to\b)(.+)", _activity, None),
    _Rule(
        r"(run|swim|jog|climb|hike|cycle|meditate|knit|dance) (?:every|most|on|each|daily|twice|"
        r"\w+ times|\d)",
        "does",
        _first,
        habit_only=True,
    ),
    _Rule(r"(?:go to|attend) (?!bed|sleep|work)(.+)", _attended, habit_only=True),
    _Rule(r"read (.+)", "is reading", proper),
    _Rule(r"watch (.+)", "is watching", proper),
]
_OTHER_HABIT = re.compile(r"(\w+)( (?:to|at|in|on|for|with))? (.+)")
_NOT_HABITS = ("be", "go", "live", "see", "make", "meet")
_OCCUPIED_AT = re.compile(rf"be (?:an? |the |head of )([\w -]+?) {_ORG} (.+)")
_ONE_PER_RELATION = (
    "works as",
    "works at",
    "team",
    "studies",
    "studies at",
    "work pattern",
    "lives in",
    "lives with",
)


def states(predicate: str, *, habitual: bool) -> list[Pair]:
    """What a predicate states. The first rule to fit wins, but a job may name its employer too."""
    found: dict[str, list[str]] = {}
    for rule in _RULES:
        if habitual or not rule.habit_only:
            pairs = list(_apply(rule, predicate))
            adds = all(relation in _ONE_PER_RELATION for relation in (*found, *dict(pairs)))
            if pairs and (not found or (adds and pairs[0][0] not in found)):
                for relation, value in pairs:
                    found.setdefault(relation, []).append(value)
    if drink := re.match(r"(?:take|like|drink|have) my (coffee|tea) (?:with )?(.+)", predicate):
        return [(f"{drink[1]} order", tight(drink[2]))]
    if (dose := re.search(r"\d+ ?(?:mg|mcg)\b", predicate)) and "takes" in found:
        found["dose"] = [dose[0]]
    occupied = _OCCUPIED_AT.match(predicate)
    if occupied and "works as" in found and "studies at" not in found:
        found.setdefault("works at", [_employer(occupied[2])])
    pairs = [(relation, value) for relation, listed in found.items() for value in listed if value]
    return pairs or (_other_habit(predicate) if habitual else []) or _identity(predicate)


def _apply(rule: _Rule, predicate: str) -> Iterator[Pair]:
    if match := re.match(rule.pattern, predicate):
        for value in [rule.cut(match[1])] if rule.cut else values.tight_list(match[1]):
            relation = rule.relation if isinstance(rule.relation, str) else rule.relation(value)
            if value and relation:
                yield relation, value


def _other_habit(predicate: str) -> list[Pair]:
    match = _OTHER_HABIT.match(predicate)
    if not match or match[1] not in OTHER_VERBS or match[1] in _NOT_HABITS:
        return []
    if match[1] == "keep" and not re.fullmatch(r"\w+s", tight(match[3])):
        return []
    relation = OTHER_VERBS[match[1]] + (match[2] or "")
    return [(relation, v) for v in values.tight_list(match[3]) if v != values.schedule(predicate)]


def _identity(predicate: str) -> list[Pair]:
    match = re.match(
        r"be (an? .+|(?:left|right)-handed|retired|unemployed|self-employed)", predicate
    )
    value = tight(match[1]) if match else ""
    if value in ("retired", "unemployed", "self-employed"):
        return [("works as", value)]
    is_noun = (
        value
        and not is_description(value)
        and not re.match("bit|little|lot|.* (?:resident|local)$", value)
    )
    return [("is", value)] if is_noun or value.endswith("-handed") else []
