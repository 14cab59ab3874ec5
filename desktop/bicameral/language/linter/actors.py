"""Who does a thing, and who has it done to them."""

from collections import defaultdict
from collections.abc import Iterator

from bicameral.base.messages import Message, Phrase
from bicameral.language.linter import vocabulary
from bicameral.language.linter.comparison import Comparison
from bicameral.language.linter.converses import is_person
from bicameral.language.linter.reading import Reading
from bicameral.language.linter.tokens import Kind, Token

ROLE = Phrase("linter.role", "It changes who did what: {name}.")

ACTORS = ("subject", "topic")
_ACTED_ON = ("object", "recipient", "giver")
_AUXILIARIES = ("has", "have", "had", "will")
_BE = ("am", "is", "are", "was", "were")


def reversed_roles(pair: Comparison) -> Iterator[Message]:
    """Someone who did a thing in the evidence has it done to them, or the reverse."""
    before = _parts_played(pair.evidence)
    for (name, verb), acts in _parts_played(pair.rewrite).items():
        if (name, verb) in before and acts.isdisjoint(before[name, verb]):
            yield ROLE(name=pair.rewrite.with_sense([name])[0].text)


def borrowed_deeds(pair: Comparison) -> Iterator[Message]:
    """What only the user did is told of someone else, or the reverse."""
    before = _doers(pair.evidence)
    for verb, doers in _doers(pair.rewrite).items():
        is_the_users = {token.kind is Kind.USER for token in doers}
        if verb in before and is_the_users.isdisjoint(t.kind is Kind.USER for t in before[verb]):
            yield ROLE(name=doers[0].text)


def _doers(reading: Reading) -> dict[str, list[Token]]:
    """For each English verb, those right before it who do it alone."""
    doers = defaultdict(list)
    for clause in reading.clauses:
        for at, token in enumerate(clause):
            if token.tag or not (is_person(token) or token.form in ("he", "she")):
                continue
            earlier = reading.sentences[token.sentence]
            earlier = earlier[: earlier.index(token)]
            is_one_of_two = any(word.form in ("and", "with") for word in earlier[-3:])
            for verb, acts in () if is_one_of_two else _english_part(clause, at, reading):
                if acts and verb.kind is Kind.WORD:
                    doers[verb.key].append(token)
    return doers


def _parts_played(reading: Reading) -> dict[tuple[str, str], set[bool]]:
    """For each person and verb, whether the person is the one who acts."""
    parts = defaultdict(set)
    for clause in reading.clauses:
        for at, token in enumerate(clause):
            if is_person(token) and token.kind is not Kind.GRAMMAR:
                found = (
                    _korean_part(clause, at) if token.tag else _english_part(clause, at, reading)
                )
                for verb, acts in found:
                    parts[token.key, verb.key].add(acts)
    return parts


def _korean_part(clause: list[Token], at: int) -> Iterator[tuple[Token, bool]]:
    role = clause[at].role
    verbs = [
        token
        for token, following in zip(clause[at + 1 :], clause[at + 2 :], strict=False)
        if token.tag == "VV" or following.tag == "XSV"
    ]
    is_passive = any(token.form in ("받다", "되", "당하다") for token in clause)
    if verbs and role in ACTORS + _ACTED_ON and not (is_passive and verbs[0].form != "받다"):
        yield verbs[0], role in ACTORS


def _english_part(clause: list[Token], at: int, reading: Reading) -> Iterator[tuple[Token, bool]]:
    """Only a word right beside the name, with nothing between, is taken for its verb."""
    person = clause[at]
    if person.role in ("passive", "by"):
        by = next((n for n, token in enumerate(clause) if token.form == "by"), 0)
        if by and clause[by - 1].past:
            yield clause[by - 1], person.role == "by"
        return
    if person.role in ("from", "to"):
        yield from ((token, False) for token in clause[:at] if token.past and token.is_meaningful)
        return
    earlier = [token for token in clause[:at] if token.form not in ("the", "my")][-1:]
    later = [token for token in clause[at + 1 :] if token.form not in _AUXILIARIES][:2]
    if later and later[0].form == "'s":
        return
    if len(later) == 2 and later[0].form in _BE and later[1].form.endswith("ing"):
        del later[0]
    for word in later[:1]:
        is_verb = word.past or word.form.endswith(("s", "ing")) or person.form == "i"
        if is_verb and _may_be_the_verb(word, reading):
            yield word, True
    yield from ((word, False) for word in earlier if _may_be_the_verb(word, reading))


def _may_be_the_verb(token: Token, reading: Reading) -> bool:
    """Not the "sister" of "my sister Ann"."""
    if token.kind not in (Kind.WORD, Kind.LIGHT):
        return False
    return reading.is_verb(token) or not vocabulary.family(token.key)
