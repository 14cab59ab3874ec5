"""Rules for who is who ("my sister Mina") and for putting a slip right ("I meant Minna")."""

import re
from collections.abc import Iterator

from bicameral.intake.extraction.english_values import NAME, person, setting, tight
from bicameral.intake.extraction.kinds import ANIMALS, kind_of
from bicameral.intake.extraction.reading import Move, Reading, stated
from bicameral.language.words import has_hangul, is_common_word
from bicameral.memory.facts.relations import catalog, role_named

_NOUNS = [noun for role in catalog().values() if role.person for noun in role.nouns]
ROLE = "|".join(re.escape(n) for n in sorted(_NOUNS, key=len, reverse=True) if not has_hangul(n))

_ADJECTIVES = r"(?:(?!ex\b|former|old\b|late\b|and\b|with\b|to\b|of\b|for\b)[a-z\d-]+ ){0,2}?"
_AFTER_ROLE = re.compile(
    rf"\b(?:(?:my|our) |(?P<indefinite>an?|another|one|two|three|four) ){_ADJECTIVES}"
    rf"(?P<role>{ROLE})(?P<plural>s|(?<=children))?(?: too)?(?:,? (?:named|called) (?P<called>.+)"
    rf"|(?:[,:]| -)? \(?(?P<names>{NAME}(?:(?:, | and |, and ){NAME})*)(?!\w))",
    re.IGNORECASE,
)
_BEFORE_ROLE = re.compile(
    rf"({NAME})(?:,| is| is now| became| (?:took|has taken) over as| replaced \w+ as) (?:my|our) "
    rf"{_ADJECTIVES}({ROLE})\b(?!')",
    re.IGNORECASE,
)
_ANIMAL_CALLED = re.compile(r"\b(?:an?|my|our) ((?:\w+ ){1,3}?)(?:named|called) (.+)")
_GAINED = re.compile(r"(?i)\b(?:have|got|adopted|had|welcomed|rescued|seeing|hired)\b")

_IT_IS = r"(?:it's|it is|(?:his|her|their|the) name(?: is|'s)|s?he(?:'s| is)(?: called)?)"
_APOLOGY = (
    r"(?:actually|sorry|oops|whoops|correction|typo|wait|my (?:bad|mistake)|scratch that|no|"
    r"i misspoke|i was wrong|(?:i )?got that wrong)\b"
)
_CORRECTIONS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"(?:\bi meant?(?: to say)?|{_IT_IS}|make that) (?P<new>.+?),? (?:and )?not (?P<old>.+)",
        rf"^{_APOLOGY}\W+(?P<new>[^,]+), not (?P<old>.+)",
        r"(?:it's not|it isn't|^not) (?P<old>.+?)[,;] (?:it's |but )?(?P<new>.+)",
        r"(?:\bi meant(?: to say)?|make that|that should (?:be|say)) (?P<new>.+)(?P<old>)",
        rf"^{_APOLOGY}.{{0,30}}?\b{_IT_IS} (?:actually |spell(?:ed|t) )?(?P<new>.+)(?P<old>)",
        rf"^{_APOLOGY}\W+(?P<new>[^\s,]*\d\S*)(?P<old>)$",
        rf"{_IT_IS} actually (?P<new>.+)(?P<old>)",
    )
]


def namings(text: str) -> Iterator[Reading]:
    """These hold even inside a question or a wish."""
    for found in _AFTER_ROLE.finditer(text):
        if not found["indefinite"] or _GAINED.search(text):
            listed = found["names"] or found["called"]
            each = re.split(r", and |, | and ", listed) if found["plural"] else [listed]
            yield from (stated(role_named(found["role"]) or "", person(name)) for name in each)
    for found in _BEFORE_ROLE.finditer(text):
        if not is_common_word(found[1]):
            yield stated(role_named(found[2]) or "", found[1])
    for found in _ANIMAL_CALLED.finditer(text):
        kind = kind_of(found[1].strip())
        if kind in ANIMALS and not role_named(found[1].split()[-1]):
            yield stated("pet" if kind == "animal" else kind, person(found[2]))


def is_apology(sentence: str) -> bool:
    return bool(
        re.search(
            rf"(?i)^{_APOLOGY}|\b(?:wrong|mistake|misspoke|ignore that|mixed .*up)\b", sentence
        )
    )


def corrections(sentence: str, *, after_apology: bool) -> list[Reading]:
    sentence = f"Sorry, {sentence}" if after_apology else sentence
    for pattern in _CORRECTIONS:
        if found := pattern.search(sentence.rstrip(".!")):
            new, old = setting(found["new"]), tight(re.sub("^(?:on|at|in) ", "", found["old"]))
            is_specific = not new.islower() or not new.replace(" ", "").isalpha() or kind_of(new)
            if new and (old or is_specific):
                return [Reading(Move.CORRECT, "", value=new, old=old)]
    return []
