"""Exact English patterns for name, home, work, people, pets, diet and allergies."""

import re
from collections.abc import Iterator

from bicameral.language.en.words import is_common_word
from bicameral.language.generic import facts as generic
from bicameral.language.values.told import (
    ARTICLE,
    SOMEONE,
    SPEAKER,
    Person,
    RoleOf,
    ToldFact,
    ToldToken,
)

_MAKE_BELIEVE = re.compile(
    r"(?i)\b(?:pretend|imagine|suppose|hypothetical\w*|role-?\s?play\w*|dream(?:t|ed)|translate|"
    r"(?:a|my) dream (?:that|where|i|last)|proofread|let'?s say|(?:in|for) (?:the|my|this) "
    r"(?:story|game|novel|dream|scene))\b"
)
_UNASSERTED = re.compile(
    r"(?i)\b(?:if|unless|wish|maybe|perhaps|might|would|almost|nearly|thinking (?:of|about)|"
    r"used to|when i was|years ago|back (?:in \d+|then|when)|sa(?:ys?|id|ying)|tell(?:s|ing)|"
    r"thinks|thought|assumes?|claims?|not true|(?:wants?|meaning|planning|hoping) to|"
    r"i (?:lived|worked)|my (?:first|old|previous) \w+ was|kidding|jk)\b|[\"“]"
)
_FOR_A_WHILE = re.compile(
    r"(?i)\b(?:(?:until|till|today|tonight|temporarily|for now)|this (?:week|afternoon)|"
    r"for (?:a|the|one|two|a few) (?:day|week|weekend|summer|while|bit)s?)\b"
)
_ADDITION = re.compile(r"(?i)\b(?:also|too|as well|another|second|other|both|on the side)\b")

_ASKED = {
    "likes": re.compile(r"(?i)\bdo(?:es)? (?:\w+ ){1,2}like\b"),
    "works as": re.compile(r"(?i)\bwhat do(?:es)? (?:\w+ ){1,2}do\b"),
    "name": re.compile(r"(?i)\bwho am i\b"),
}
_FIRST_PERSON = re.compile(r"(?i)\b(?:i|me|my|mine|we|our|us)\b")
_ARTICLES = ("a", "an", "the")

_OPENING = re.compile(
    r"(?i)(?:(?:so|and|but|ok|okay|oh|well|yeah|yes|hi|hey|actually|btw|fyi|anyway|also|now|"
    r"these days|update|(?:big |good )?news|(?:last|this) (?:week|month|year)|in \d{4}|"
    r"\d{4}-\d\d-\d\d|"
    r"as of (?:last |this )?\w+|(?:please )?remember(?: that)?)\b[\s,:!-]*)*"
)
_TITLE = r"(?:(?:Dr|Mr|Mrs|Ms|Prof|St)\. )?"
_NAME = rf"(?-i:{_TITLE}(?!I\b)[A-ZÀ-Þ][\w-]*(?: (?!I\b)[A-ZÀ-Þ][\w-]*){{0,2}})"
_OWNED = re.compile(
    r"(?i)(?:my|our) (?:(?:other|new|own|eldest|oldest|youngest|second|current) )?"
    r"(?P<noun>[\w-]+(?: [\w-]+)?)"
)
_APPOSED = re.compile(rf"(?:,| called| named)? (?P<name>{_NAME}),?(?!['’]s)")
_ADVERBS = re.compile(
    r"(?i)\s*(?:(?:now|just|also|still|currently|recently|finally|actually|already) )*"
)
# A value runs up to punctuation or to one of these words.
_AFTER_VALUE = (
    r"and|but|or|with|for|since|last|this|in|on|at|as|near|because|so|now|again|these|two|three|"
    r"too|from|where|which|who|when|while|yesterday|today|recently|btw|lol|tho|atm|after|by|to|"
    r"i|im|its|we|anymore|any|currently|full|part|an?|the|my|our|your|his|her|their|it|that|is|not"
)
_WORD = rf"(?!(?:{_AFTER_VALUE})\b(?!-))\w(?:[\w&+#-]|['’.](?=\w))*"
_WORDS = rf"{_TITLE}{_WORD}(?: (?:& )?{_WORD}){{0,3}}"
_ENDS = rf"(?=\s*(?:[^\w\s]|$)| (?:{_AFTER_VALUE})\b)"
_VALUE = rf"(?P<value>{_WORDS}){_ENDS}"
_PROPER = rf"(?:the (?=(?-i:[A-Z])))?{_VALUE}"
_LIST = rf"(?P<value>{_WORDS}(?:(?:, | and |, and ){_WORDS})*){_ENDS}"
_BE = r"(?:['’]?m|am|['’]s|is|['’]re|are) (?:(?:now|also|still|currently) )?"
_HAVE = r"(?:(?:['’]?ve|have|has|['’]s) (?:just |now |finally )?)"
_DIET = r"(?P<value>vegan|vegetarian|pesc[ae]tarian)(?=\s*(?:[^\w\s]|$)| (?:now|since|and|so)\b)"
_JOB = r"(?:my|the|his|her) job"

_SURE, _AMBIGUOUS, _ENDING = "sure", "ambiguous", "ending"
_PATTERNS = [
    (relation, re.compile(pattern, re.IGNORECASE), kind)
    for relation, pattern, kind in (
        ("name", rf"(?:name(?: is|['’]?s)|{_BE}(?:called|named)) {_VALUE}", _SURE),
        ("lives in", rf"(?:lives?|{_BE}(?:living|based)) in {_PROPER}", _SURE),
        ("lives in", rf"{_HAVE}?(?:moved|relocated)(?: back)? to {_PROPER}", _AMBIGUOUS),
        ("lives in", rf"{_HAVE}?moved from {_WORDS} to {_PROPER}", _AMBIGUOUS),
        ("works at", rf"(?:works?|{_BE}working) (?:as an? {_WORDS} )?(?:at|for) {_PROPER}", _SURE),
        ("works at", rf"works? (?:at|for) (?:the|an?) (?=(?-i:[a-z])){_VALUE}", _AMBIGUOUS),
        ("works at", rf"{_BE}an? {_WORDS} at {_PROPER}", _AMBIGUOUS),
        ("works as", rf"(?:works?|{_BE}working) (?:(?:at|for) {_WORDS} )?as an? {_VALUE}", _SURE),
        ("works as", rf"{_BE}an? (?P<value>{_WORDS}) at {_WORD}", _AMBIGUOUS),
        ("diet", rf"(?:{_BE}|went |{_HAVE}gone )(?:an? )?{_DIET}", _SURE),
        ("is allergic to", rf"{_BE}(?:\w+ly |very )?allergic to {_LIST}", _SURE),
        ("is allergic to", r"(?:have|has) an? (?:severe |mild )?(?P<value>\w+) allergy", _SURE),
        ("is allergic to", rf"{_BE}(?P<value>\w+)[ -]intolerant", _SURE),
        ("pet", rf"(?:have|has) an? (?P<value>{_WORDS} (?:called|named) {_WORD})", _AMBIGUOUS),
        ("lives in", rf"(?:no longer|do(?:es)?n['’]?t) lives? in {_PROPER}", _ENDING),
        ("works at", rf"(?:no longer|do(?:es)?n['’]?t) works? (?:at|for) {_PROPER}", _ENDING),
        ("works at", rf"{_HAVE}?(?:quit|lost|left) {_JOB}(?: at {_PROPER})?{_ENDS}", _ENDING),
        ("works at", rf"(?:got|was|{_HAVE}been) (?:fired|sacked|laid off)(?! up){_ENDS}", _ENDING),
        ("diet", rf"{_BE}no longer (?:an? )?{_DIET}", _ENDING),
    )
]
_HAS_SOMEONE = re.compile(
    rf"(?i)(?:have|has|['’]ve got|got|adopted) (?:an?|another) (?:\w+ )?(?P<noun>\w+),? "
    rf"(?:called|named) {_VALUE}"
)
_IS_NAMED = re.compile(rf"(?:is|['’]s) (?P<value>{_NAME})\s*(?:[.,!]|$| now\b)")


def subject_of(clause: str, role_of: RoleOf) -> tuple[Person | None, str]:
    opening = _OPENING.match(clause)
    clause = clause[opening.end() :] if opening else clause
    if found := re.match(r"(?i)(?:i(?=\b|m\b|ve\b)|we\b|my(?= name))", clause):
        return SPEAKER, clause[found.end() :]
    if found := re.match(r"(?i)(?:s?he(?=s?\b)|they(?=\b|re\b)|(?:his|her|their)\b)", clause):
        return SOMEONE, clause[found.end() :]
    if found := _OWNED.match(clause):
        for noun in (found["noun"], found["noun"].partition(" ")[0]):
            if role := role_of(noun):
                rest = clause[found.start("noun") + len(noun) :]
                if named := _APPOSED.match(rest):
                    return Person(role, named["name"]), rest[named.end() :]
                return Person(role), re.sub(r"^['’]?s(?= name)", "", rest)
    found = re.match(rf"{_NAME}(?= (?:is|was|has|\w+s|\w+ed|just|now|also)\b|['’]s)", clause)
    if found and (role := role_of(found[0])):
        return Person(role), clause[found.end() :]
    if found and not is_common_word(found[0].partition(" ")[0]):
        return Person(name=found[0]), clause[found.end() :]
    return None, clause


def told_in(predicate: str, role_of: RoleOf) -> Iterator[ToldFact]:
    adverbs = _ADVERBS.match(predicate)
    predicate = predicate[adverbs.end() :] if adverbs else predicate
    if (found := _HAS_SOMEONE.match(predicate)) and (role := role_of(found["noun"])):
        yield ToldFact(role, found["value"])
        return
    if found := _IS_NAMED.match(predicate):
        yield ToldFact("name", found["value"], ambiguous=True)
    for relation, pattern, kind in _PATTERNS:
        found = pattern.match(predicate)
        if not found or (kind != _ENDING and _FOR_A_WHILE.search(predicate)):
            continue
        value = found.groupdict().get("value") or ""
        # Only a capital tells "I live in Hope" from "I live in hope".
        is_plain = relation in ("lives in", "works at", "name") and not value[:1].isupper()
        for part in re.split(r",? and |, ", value):
            ambiguous = kind == _AMBIGUOUS or (kind == _SURE and is_plain)
            yield ToldFact(relation, part, kind == _ENDING, ambiguous)


def is_make_believe(text: str) -> bool:
    return _MAKE_BELIEVE.search(text) is not None


def is_unasserted(sentence: str) -> bool:
    return _UNASSERTED.search(sentence) is not None


def is_addition(text: str) -> bool:
    return _ADDITION.search(text) is not None


def joins_list(words: str) -> bool:
    return bool(re.fullmatch(r"(?:,|,? and|,? &) (?:an? |the )?", words))


def relations_asked(question: str) -> list[str]:
    return [relation for relation, words in _ASKED.items() if words.search(question)]


def may_ask_of_speaker(question: str) -> bool:
    return _FIRST_PERSON.search(question) is not None


def tokens(text: str) -> list[ToldToken]:
    """The capital of "The Lintels" makes it part of the name."""
    return [
        token._replace(kind=ARTICLE) if text[token.start : token.end] in _ARTICLES else token
        for token in generic.tokens(text)
    ]
