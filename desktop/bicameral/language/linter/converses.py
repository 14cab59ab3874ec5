"""Verbs that tell one event from its two ends: "Ann lent it to Tom" is "Tom borrowed it"."""

from bicameral.language.linter import vocabulary
from bicameral.language.linter.reading import Reading
from bicameral.language.linter.tokens import Kind, Token

_PAIRS = [("lend", "borrow"), ("sell", "buy"), ("give", "receiv"), ("teach", "learn")]
_PAIRS += [("빌려주다", "빌리다"), ("팔다", "사다"), ("주다", "받다"), ("가르치다", "배우다")]
_CONVERSE = dict(_PAIRS) | {other: one for one, other in _PAIRS}


def retold_verbs(evidence: Reading, rewrite: Reading) -> set[Token]:
    """The verbs, on both sides, of events that the rewrite tells from the other party's end."""
    retold: set[Token] = set()
    for verb in rewrite.tokens:
        if verb.key not in _CONVERSE or not verb.is_meaningful or evidence.has(verb):
            continue
        actor = _actor(verb, rewrite)
        for original in evidence.with_sense([_CONVERSE[verb.key]]):
            parties = {"user", *(token.key for token in evidence.tokens)}
            if actor in parties and actor != _actor(original, evidence):
                retold |= {verb, original}
    return retold


def is_person(token: Token) -> bool:
    family = vocabulary.family(token.key)
    return token.kind in (Kind.NAME, Kind.USER) or bool(family and family.name == "people")


def _actor(verb: Token, reading: Reading) -> str:
    """The key of the verb's subject. With none, the user is speaking of themselves."""
    roles = ("subject", "topic") if verb.tag else ("",)
    subjects = [
        token.key
        for token in reading.sentences[verb.sentence]
        if token.position < verb.position and is_person(token) and token.role in roles
    ]
    return subjects[-1] if subjects else "user"
