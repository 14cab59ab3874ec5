"""Cuts a tight value out of the words that follow a verb."""

import re

from bicameral.intake.extraction.kinds import DAY, MONTH, kind_of
from bicameral.language.words import is_common_word

NAME = r"(?-i:(?:(?:Dr|Mr|Mrs|Ms|Prof)\.? )?(?!I\b)[A-ZÀ-Þ][\w-]+(?: (?!I\b)[A-ZÀ-Þ][\w-]+){0,2})"
CLOCK = r"(?:\d{1,2}(?::\d\d)? ?[ap]\.?m\b|\d{1,2}[:.]\d\d|noon|midnight)"
_DAYS = rf"(?:{DAY})(?:(?:, | and |, and )(?:{DAY}))*"
_SCHEDULE = re.compile(
    rf"\b(?:(?:every|each)(?: other)? (?P<every>{_DAYS})|(?P<plural>(?=\w+days\b){_DAYS})"
    rf"|on (?=(?:{DAY}) (?:morning|afternoon|evening|night)s)(?P<part>{DAY}))"
    rf"(?P<time>(?: (?:morning|afternoon|evening|night)s?)?(?: at (?:{CLOCK}|\d+))?)",
    re.IGNORECASE,
)
_OPENER = re.compile(
    r"^(?:(?:a (?:bit|little|lot)(?: of)?|a (?:cup|glass|pack|pair|couple) of|an?|the|my|our|his|"
    r"her|"
    r"their|that|this|those|these|some|another|any|all(?: of)?|both|about|around|only|just|mostly|"
    r"brand[- ]new|new|used|second-hand|second|fluent|myself|ourselves|also|now|actually|"
    r"really|officially|back|over|(?:full|part)[- ]time)\s+)+"
)
_BOUNDARY = re.compile(
    r"[,;!?()](?!\d)|\.(?!\w)(?<!\bDr\.)(?<!\bMr\.)(?<!\bMs\.)(?<!\bMrs\.)(?<!\bSt\.)|\s[-–—]\s|"
    r"[^\w\s$€£₩%&+#'.,:/@°-]|"
    r"(?:^|\s)(?:at|in|on|for|with|from|to|by|as|near|since|because|after|before|when|while|which|"
    r"who|that|where|so|but|and|or|though|although|if|until|during|without|instead|rather|over|"
    r"about|every|each|most|all|last|next|this|these|now|nowadays|today|tonight|yesterday|tomorrow|"
    r"again|anymore|any more|any longer|too|also|already|recently|lately|currently|daily|weekly|"
    r"regularly|fluently|completely|entirely|altogether|finally|either|twice|once|here|there|"
    r"full[- ]time|part[- ]time|called|named|lol|haha|btw|please|is|are|was|were|i|we|not|yet|"
    r"a (?:lot|bit|day|week|month|year|while|few|couple)|very|more|much|really|like|outside|"
    r"(?:\w+ )?(?:days?|weeks?|months?|years?) ago|\w+ times|back|myself|starting|then|anyway)"
    r"(?=\s|$|[,.;!?])"
)
_NOTHING = re.compile(
    r"(?:it|them|that|this|these|those|one|ones|you|him|her|me|us|everything|something|anything|"
    r"nothing|things?|stuff|someone|somebody|people|no|time|way|idea|lot|bit|out|up|off|away|"
    r"how|what|when|why|where|your|yours|an?|the|my|new|some|such|so|other|others)\b(?!-)"
)
_PROPER_RUN = re.compile(
    rf"(?:(?:Dr|Mr|Mrs|Ms|St)\. )?[A-ZÀ-Þ][\w&'.+#-]*(?: (?:(?:of|de|la|del|upon|&|of the) )?"
    rf"(?!I\b|(?i:{DAY}|{MONTH})\b)[A-ZÀ-Þ\d][\w&'+#-]*)*"
)
_LIST_JOIN = re.compile(r",? (?:and|&|plus|as well as) |, ")
MOST_WORDS = 6


def tight(words: str) -> str:
    """The noun phrase that the words begin with, without its article; empty for "it"."""
    words = _OPENER.sub("", words.strip())
    boundary = _BOUNDARY.search(words)
    value = (words[: boundary.start()] if boundary else words).strip(" .:'-")
    if _NOTHING.match(value) or len(value.split()) > MOST_WORDS:
        return ""
    return value


def tight_list(words: str) -> list[str]:
    """French, German and a bit of Thai."""
    values = []
    for position, part in enumerate(_LIST_JOIN.split(words)[:6]):
        value = tight(part)
        if not value or (position and len(value.split()) > 3):
            break
        values.append(value)
        if not re.search(rf"{re.escape(value)}(?: (?:named|called) \w+)?\W*$", part):
            break
    joined_by_and = re.search(r" (?:and|&|plus|as well as) ", words)
    return values if joined_by_and else values[:1]


def proper(words: str) -> str:
    """The name that the words begin with."""
    found = _PROPER_RUN.match(_OPENER.sub("", words.strip()))
    if not found or re.fullmatch(rf"I|{DAY}|{MONTH}", found[0], re.IGNORECASE):
        return ""
    return found[0].rstrip(".").removesuffix("'s") if found[0].endswith(".") else found[0]


def named(words: str, prepositions: str = "in|near|on|outside|of") -> str:
    """A place or an employer: Lyon from "a small flat in Lyon", else the plain phrase."""
    if name := proper(words):
        return name
    plain = tight(words)
    after = words.partition(plain)[2] if plain else ""
    inner = re.match(rf" (?:called|named|{prepositions}) (.+)", after)
    return (proper(inner[1]) if inner else "") or plain


def person(words: str) -> str:
    """A person's or a pet's name; in lower case only if it is no ordinary word."""
    if found := re.match(NAME, words):
        return "" if re.fullmatch(DAY, found[0], re.IGNORECASE) else found[0]
    value = tight(words)
    is_name = value.isalpha() and words.startswith(value) and not is_common_word(value)
    return value if is_name and not kind_of(value) else ""


def schedule(words: str) -> str:
    """The recurring days in the words, with their time."""
    found = _SCHEDULE.search(words)
    return (found["every"] or found["plural"] or found["part"]) + found["time"] if found else ""


def setting(words: str) -> str:
    """The value of an attribute, which may be a time, a date or an amount."""
    words = re.sub(
        r"^(?:(?:now|actually|at|on|in|by|with|through|every|the|called|named|to)\s+)+", "", words
    )
    timing = re.match(
        rf"(?:{_DAYS})(?: (?:morning|afternoon|evening|night)s?)?(?: at (?:{CLOCK}|\d+))?"
        rf"|{CLOCK}(?: (?:on|every) {_DAYS})?|\(?\+?\d[\d() -]{{6,}}\d",
        words,
        re.IGNORECASE,
    )
    return timing[0] if timing else tight(words)
