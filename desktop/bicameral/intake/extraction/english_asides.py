"""Rules for what a clause gives away whatever its verb: "first day at Acme", "no more bus"."""

import re
from collections.abc import Iterator
from dataclasses import replace

from bicameral.intake.extraction.english_values import NAME, named, proper, setting, tight
from bicameral.intake.extraction.hints import hinted_relations
from bicameral.intake.extraction.kinds import OWNED, kind_of, relation_of, shape_of
from bicameral.intake.extraction.reading import WORK, Reading, ended, stated, switched
from bicameral.memory.facts.relations import relations_named


def _any_case(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns), re.IGNORECASE)


_HOME = r"(?:place|flat|apartment|house|home|condo|studio|neighbou?rhood|lease)"
_NEW_HOME = _any_case(
    rf"\b(?:(?:my|our|the) new {_HOME}|(?:signed|keys to|closed on) (?:\w+ ){{0,3}}{_HOME}|"
    r"unpack\w*(?: \w+){0,4}|settl(?:ed|ing)(?: in(?:to)?)?(?: \w+){0,3}?|"
    r"first (?:night|week|month|winter|summer) (?:living|in (?:my|our|the) \w+)) (?:here )?in (.+)",
    r"\b(?:since|after) (?:moving|relocating|(?:the|my|our) move) to (.+)",
    rf"\b(?:an?|as) ({NAME}) (?:resident|local)s?\b",
    rf"\b({NAME}) is (?:my |our )?(?:new )?home\b",
    rf"\b(?:my|our) new ({NAME}) {_HOME}",
    rf"\b({NAME}) is where (?:i|we) live\b",
)
_HOME_IN_PASSING = _any_case(
    rf"\b(?:(?:my|our) (?:{_HOME}|neighbou?rs|rent|landlord|balcony|garden)|life|living|"
    rf"here) in (.+)",
    rf"\b(?:my|our) ({NAME}) {_HOME}\b",
    rf"\b(?:am|are) (?:back )?in ({NAME}) (?:now|for good|permanently)",
    r"\b(?:the|my|our) move to (.+)",
    rf"\b(?:officially|now) (?:an? )?({NAME}) (?:people|folks?|girl|boy|family|dwellers?)\b",
)
_NEW_WORK = _any_case(
    r"\b(?:first (?:day|week|month|paycheck|shift)|new (?:job|role|gig|position|boss|manager|desk|"
    r"colleagues|coworkers|students|team|office)|onboarding|orientation)(?: as [\w -]+?)? "
    r"(?:at|with|from) (.+)",
    r"\b(?:since|after) (?:joining|starting at) (.+)",
)
_WORK_IN_PASSING = _any_case(
    r"\b(?:my|our) (?:job|work|office|desk|boss|manager|team|colleagues?|coworkers?|shifts?|role|"
    r"salary|students|patients) at (.+)",
    rf"\bmy ({NAME}) (?:badge|paycheck|coworkers|colleagues|job)\b",
    r"\bworking (?:at|for) (.+)",
    r"^(?:as of|since|starting) .*\bi am (?:at|with) (.+)",
)
_NEW_ROLE = _any_case(r"\b(?:first (?:day|week|month)|(?:my|new) (?:job|role)) as (.+)")
_NEW_TEAM = _any_case(r"\bfirst \w+ (?:on|with|in) (the [\w -]+ team)")
_LAST_DAY = _any_case(r"(?:\b(?:was|had|is) my |^)last (?:day|shift)\b(?: (?:at|with|on) (.+))?")
_MY_THING = re.compile(
    r"\b(?i:my|our|the(?= new)|(?:in|on) an?(?= .* now)) (new )?"
    r"((?:[A-Z]|i[A-Z])\w*(?: [A-Z\d]\w*)*)"
)
_ATE_MEAT = _any_case(
    r"\b(?:ate|had|eating|ordered|grilled|eat) (?:\w+ ){0,3}?"
    r"(?:steak|burger|bacon|chicken|meat|ribs|pork|beef|lamb|brisket)s?\b"
)
_MEATLESS = _any_case(r"\b(?:never|vegan|veggie|fake|plant)\b")
_INSTEAD_OF = _any_case(r"\b(?:instead of|rather than) (?:\w+ing (?=\w))?(.+)")
_NO_MORE = _any_case(
    r"(?:^|, |\b(?:so|said) )(?:no more|good ?bye(?: to)?,?|farewell(?: to)?,?|rip) (.+)"
)
_SUCCESSOR = _any_case(
    r"(?:\bsay hello to|, hello|\b(?:rebranded|renamed)(?: \w+)? (?:as|to)) (.+)",
    r"^(?:so |now )?it is (.+) (?:for me|from now on|from here on|these days)$",
    r"\bi am (?:in|on|at) (.+) from (?:now|here) on",
)
_HEADLINE = _any_case(r"^(?:my )?(?:new|updated) ([\w ]{2,30}?)(?::| -) (.+)")
_RESET = _any_case(
    r"\b(?:pushed|postponed|moved|rescheduled|changed|bumped|raised|lowered|extended|shifted|"
    r"brought|increased|reduced|upped|cut) (?:back |up )?(?:my|our|the) ([\w' ]+?) "
    r"(?:back |up |forward |down )?(?:from .+? )?(?:to|until|till) (.+)"
)
_FAVOURITE = _any_case(
    r"^(.+?) (?:is|are|has become|has (?:overtaken|replaced) .+ as) (?:now |officially )?my "
    r"(?:new |all-time )?(favou?rite|go-to|usual|main) ([\w ]+)"
)
_DONE_TO_ME = re.compile(
    r"\b(?:(switched|moved|changed|transferred|reassigned|bumped|upped|rescheduled)|(put|started|"
    r"has)|"
    r"(promoted|made)) (?:me|us) "
    r"(?:from (.+?) )?(?:over |up |down )?(?:to|onto|on|for) (.+)|\bprescribed(?: me)? (.+)"
)
_REPLACED = re.compile(r"(.+?) (?:has |have )?replaced (?!it\b)(.+)")
_TAKEN_OFF = re.compile(r"\b(?:took|taken|weaned) me off (.+)")
_LET_GO = re.compile(r"\b(?:fired me|laid me off|let me go|sacked me)\b")
_LEFT_ME = re.compile(rf"\b(?:({NAME}) )?(?:dumped|left|divorced|broke up with) me\b(?! an?\b)")
_MY_EX = re.compile(rf"({NAME}) is (?:now )?my ex\b|\b[Mm]y ex(?:-\w+)?,? ({NAME})")
_STOLEN = re.compile(r"\b(?:stole|repossessed|totaled|totalled) (.+)")


def asides(text: str) -> Iterator[Reading]:
    """For a clause about the speaker."""
    yield from _of_home_and_work(text)
    for found in _MY_THING.finditer(text):
        if kind_of(tight(text[found.start(2) :])) in OWNED:
            yield replace(stated(relation_of(found[2]), found[2]), sure=bool(found[1]))
    if _ATE_MEAT.search(text) and not _MEATLESS.search(text):
        yield ended("", ("diet",), sure=False)
    if old := tight(_first(_INSTEAD_OF, text)):
        yield ended(old, (), sure=bool(re.search(r"(?i)\b(?:now|these days)\b", text)))
    if old := tight(_first(_NO_MORE, text)):
        yield ended(old, ())
    new = setting(_first(_SUCCESSOR, text))
    if new and (not new.islower() or kind_of(new) or "the " + new in text or "for me" in text):
        yield replace(switched("", new), only_if_known=True)
    if headline := _HEADLINE.match(text):
        known = relations_named(headline[1])
        yield stated(known[0].name if known else headline[1].lower(), setting(headline[2]))


def _of_home_and_work(text: str) -> Iterator[Reading]:
    hinted = hinted_relations(text)
    if home := proper(_first(_NEW_HOME, text)):
        yield stated("lives in", home)
    elif "any" not in hinted:
        near = re.search(rf"\b(?:in|to) ({NAME})", text) if "lives in" in hinted else None
        home = proper(_first(_HOME_IN_PASSING, text) or (near[1] if near else ""))
        yield replace(stated("lives in", home), sure=False)
    if place := proper(_first(_NEW_WORK, text)):
        is_pupil = kind_of(place) == "school" and re.search(r"(?i)\bfirst\b(?!.* as )", text)
        yield stated("studies at" if is_pupil else "works at", place)
    elif "any" not in hinted:
        yield replace(stated("works at", proper(_first(_WORK_IN_PASSING, text))), sure=False)
    yield stated("works as", tight(_first(_NEW_ROLE, text)))
    yield stated("team", tight(_first(_NEW_TEAM, text)))
    if last_day := _LAST_DAY.search(text):
        yield ended(named(last_day[1] or ""), WORK if last_day[1] else ("works at",))


def done_to_speaker(text: str) -> Iterator[Reading]:
    """In "they moved me to the search team" the subject is someone else, and the fact is mine."""
    if found := _DONE_TO_ME.search(text):
        value = setting(found[5] or found[6])
        if re.search(r"(?:team|squad|department)$", value):
            yield stated("team", value)
        elif found[3]:
            yield stated("works as", value)
        elif found[1]:
            yield switched(tight(found[4] or ""), value)
        elif found[6] or kind_of(value) == "medicine" or re.search(r"(?i)doctor|gp|ist\b", text):
            yield stated("takes", value)
    if (found := _RESET.search(text)) and not relations_named(found[1]):
        value = setting(found[2])
        yield replace(stated(found[1], value), only_if_known=shape_of(value) == "words")
    if found := _FAVOURITE.match(text):
        thing = f"{found[2]} {tight(found[3])}".replace("vour", "vor").replace("lour", "lor")
        yield stated(thing, tight(re.sub("(?i)^(?:honestly|i think),? ", "", found[1])))
    if found := _REPLACED.match(text):
        yield switched(tight(found[2]), tight(found[1]))
    if old := tight(_first(_TAKEN_OFF, text)):
        yield ended(old, ("takes", "team", "works on"))
    if _LET_GO.search(text):
        yield from (ended("", (relation,)) for relation in WORK)
    if re.search(r"(?i)(?:my|our|the) divorce (?:is|was|became|has been) (?:now )?final", text):
        yield from (ended("", (relation,)) for relation in ("partner", "marital status"))
    if _LEFT_ME.search(text) or _MY_EX.search(text):
        yield ended(_first(_LEFT_ME, text) or _first(_MY_EX, text), ("partner",))
    if old := tight(_first(_STOLEN, text)):
        yield ended(old, ("drives", "rides", "phone", "computer", "has"))


def _first(pattern: re.Pattern[str], text: str) -> str:
    """The first group that the pattern captures in the text."""
    found = pattern.search(text)
    return next(filter(None, found.groups()), "") if found else ""
