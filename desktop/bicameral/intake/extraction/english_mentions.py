"""Rules for what a clause lets slip anywhere in it: "my sister Mina", "first day at Acme"."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from bicameral.intake.extraction.english_values import NAME, named, person, proper, tight
from bicameral.intake.extraction.kinds import ANIMALS, OWNED, kind_of, relation_of
from bicameral.intake.extraction.reading import WORK, Move, Reading, ended, stated, switched
from bicameral.memory.relations import catalog, role_named

_HOME = r"(?:place|flat|apartment|house|home|condo|studio|neighbou?rhood|lease)"
_OF_PLACE = re.compile(
    rf"\b(?:(?:my|our|the) new {_HOME}|(?:signed|keys to) (?:\w+ ){{0,3}}{_HOME}|closed on \w+ {_HOME}|"
    r"unpack\w*(?: \w+){0,4}|settl(?:ed|ing)(?: in(?:to)?)?(?: \w+){0,3}?|"
    r"first (?:night|week|month|winter|summer) (?:living|in (?:my|our|the) \w+)) (?:here )?in (.+)|"
    rf"\b(?:since|after) (?:moving|relocating|(?:the|my|our) move) to (.+)|"
    rf"\bofficially an? ({NAME}) resident|\b({NAME}) is (?:my |our )?(?:new )?home\b|"
    rf"\b(?:my|our) new ({NAME}) {_HOME}",
    re.IGNORECASE,
)
_OF_WORK = re.compile(
    r"\b(?:first (?:day|week|month|paycheck|shift)|new (?:job|role|gig|position|boss|manager|desk|"
    r"colleagues|coworkers|students|team|office)|onboarding|orientation)(?: as [\w -]+?)? "
    r"(?:at|with|from) (.+)|\b(?:since|after) (?:joining|starting at) (.+)",
    re.IGNORECASE,
)
_NEW_ROLE = re.compile(r"\b(?:first (?:day|week|month)|new (?:job|role)) as (.+)", re.IGNORECASE)
_NEW_TEAM = re.compile(r"\bfirst \w+ (?:on|with|in) (the [\w -]+ team)", re.IGNORECASE)
_LAST_DAY = re.compile(
    r"\b(?:(?:was|had|is) my|^) ?last (?:day|shift)\b(?: (?:at|with|on) (.+))?", re.IGNORECASE
)
_PASSING = re.compile(rf"\b(?:my|our) (?:(job|work|office|desk) at|{_HOME} in) (.+)", re.IGNORECASE)
_MY_THING = re.compile(r"\b(?i:my|our|the(?= new)) (new )?((?:[A-Z]|i[A-Z])\w*(?: [A-Z\d]\w*)*)")
_DONE_TO_ME = re.compile(
    r"\b(?:(switched|moved|changed|transferred|reassigned)|(put|started|has)|(promoted|made)) me "
    r"(?:from (.+?) )?(?:over )?(?:to|onto|on) (.+)|\bprescribed(?: me)? (.+)"
)
_TAKEN_OFF = re.compile(r"\b(?:took|taken|weaned) me off (.+)")
_LET_GO = re.compile(r"\b(?:fired me|laid me off|let me go|sacked me)\b")
_LEFT_ME = re.compile(rf"\b(?:({NAME}) )?(?:dumped|left|divorced|broke up with) me\b(?! an?\b)")
_STOLEN = re.compile(r"\b(?:stole|repossessed|totaled|totalled) (.+)")
_ATE_MEAT = re.compile(
    r"\b(?:i )?(?:ate|had|eating|ordered|grilled|eat) (?:\w+ ){0,3}?"
    r"(?:steak|burger|bacon|chicken|meat|ribs|pork|beef|lamb|brisket)\b",
    re.IGNORECASE,
)
_INSTEAD_OF = re.compile(r"\b(?:instead of|rather than) (?:\w+ing (?=\w))?(.+)")


@cache
def role_pattern() -> str:
    nouns = [n for r in catalog().values() if r.person for n in r.nouns if not n[-1] >= "가"]
    return "|".join(map(re.escape, sorted(nouns, key=len, reverse=True)))


def namings(text: str) -> Iterator[Reading]:
    """Who is who. These hold even inside a question or a wish."""
    role, names = role_pattern(), rf"{NAME}(?:(?:, | and |, and ){NAME})*"
    adjectives = r"(?:(?!ex\b|former|old\b|late\b|and\b|with\b|to\b|of\b|for\b)[a-z\d-]+ ){0,2}?"
    after_role = (
        rf"\b(?:(?:my|our) |(?P<indefinite>an?|another|two|three|four) ){adjectives}(?P<role>{role})"
        rf"(?P<plural>s|(?<=children))?(?:,? (?:named|called) (?P<called>.+)|[,:]? \(?(?P<names>{names})(?!\w))"
    )
    for found in re.finditer(after_role, text, re.IGNORECASE):
        if found["indefinite"] and not re.search(
            r"(?i)\b(?:have|got|adopted|had|welcomed|rescued|seeing)\b", text
        ):
            continue
        listed = found["names"] or found["called"]
        each = re.split(r", and |, | and ", listed) if found["plural"] else [listed]
        yield from (stated(role_named(found["role"]) or "", person(name)) for name in each)
    before_role = rf"({NAME})(?:,| is| is now| became| took over as| has taken over as) (?:my|our) {adjectives}({role})\b(?!')"
    for found in re.finditer(before_role, text, re.IGNORECASE):
        if not re.match(
            r"(?:This|That|He|She|It|Here|There|Who|Sorry|Actually|Today|Well|Also|Yes|No)\b",
            found[1],
        ):
            yield stated(role_named(found[2]) or "", found[1])
    for found in re.finditer(r"\b(?:an?|my|our) ((?:\w+ ){1,2}?)(?:named|called) (.+)", text):
        kind = kind_of(found[1].strip())
        if kind in ANIMALS and not role_named(found[1].split()[-1]):
            yield stated("pet" if kind == "animal" else kind, person(found[2]))


def asides(text: str) -> Iterator[Reading]:
    """What a clause about the speaker gives away, whatever its verb."""
    if found := _OF_PLACE.search(text):
        yield stated("lives in", proper(next(filter(None, found.groups()))))
    if found := _OF_WORK.search(text):
        place = proper(found[1] or found[2])
        is_school = kind_of(place) == "school" and found[0].lower().startswith("first")
        yield stated("studies at" if is_school else "works at", place)
    if found := _NEW_ROLE.search(text):
        yield stated("works as", tight(found[1]))
    if found := _NEW_TEAM.search(text):
        yield stated("team", tight(found[1]))
    if found := _LAST_DAY.search(text):
        yield ended(named(found[1] or ""), WORK if found[1] else ("works at",))
    if found := _PASSING.search(text):
        relation = "works at" if found[1] else "lives in"
        yield replace(stated(relation, proper(found[2])), only_if_new=True)
    for found in _MY_THING.finditer(text):
        if kind_of(tight(text[found.start(2) :])) in OWNED:
            yield replace(stated(relation_of(found[2]), found[2]), only_if_new=not found[1])
    if _ATE_MEAT.search(text) and not re.search(r"(?i)\b(?:not|never|vegan|veggie|fake)\b", text):
        yield ended("", ("diet",), sure=False)
    if found := _INSTEAD_OF.search(text):
        yield ended(tight(found[1]), (), sure=bool(re.search(r"(?i)\b(?:now|these days)\b", text)))


def done_to_speaker(text: str) -> Iterator[Reading]:
    """ "They moved me to the search team": the subject is someone else, and the fact is mine."""
    if found := _DONE_TO_ME.search(text):
        value = tight(found[5] or found[6])
        if re.search(r"(?:team|squad|department)$", value):
            yield stated("team", value)
        elif found[3]:
            yield stated("works as", value)
        elif found[1]:
            yield switched(tight(found[4] or ""), value)
        elif found[6] or kind_of(value) == "medicine" or re.search(r"(?i)doctor|gp|ist\b", text):
            yield stated("takes", value)
    if found := _TAKEN_OFF.search(text):
        yield ended(tight(found[1]), ("takes", "team", "works on"))
    if _LET_GO.search(text):
        yield from (ended("", (relation,)) for relation in WORK)
    if found := _LEFT_ME.search(text):
        yield ended(found[1] or "", ("partner",))
    if (found := _STOLEN.search(text)) and tight(found[1]):
        yield ended(tight(found[1]), ("drives", "rides", "phone", "computer", "has"))


def corrections(sentence: str) -> list[Reading]:
    """ "I meant Okoro, not Okafor", "it's not Jon, it's Jonas", "actually it's May 21"."""
    sentence = sentence.rstrip(".!")
    it_is = r"(?:it's|it is|(?:his|her|their|the) name(?: is|'s)|(?:s?he)(?:'s| is) called)"
    apology = r"(?:actually|sorry|oops|correction|typo|wait|my (?:bad|mistake)|scratch that|no)\b"
    for pattern in (
        rf"(?:\bi meant?(?: to say)?|{it_is}|make that) (?P<new>.+?),? (?:and )?not (?P<old>.+)",
        r"(?:it's not|it isn't|^not) (?P<old>.+?)[,;] (?:it's |but )?(?P<new>.+)",
        r"(?:\bi meant(?: to say)?|make that|that should (?:be|say|have been)) (?P<new>.+)(?P<old>)",
        rf"^{apology}.{{0,30}}?\b{it_is} (?:actually |spell(?:ed|t) )?(?P<new>.+)(?P<old>)",
        rf"{it_is} actually (?P<new>.+)(?P<old>)",
    ):
        if found := re.search(pattern, sentence, re.IGNORECASE):
            new, old = tight(re.sub("^(?:on|at|in) ", "", found["new"])), tight(found["old"])
            if new and (old or not new.islower() or kind_of(new) or not new.isalpha()):
                return [Reading(Move.CORRECT, "", value=new, old=old)]
    return []
