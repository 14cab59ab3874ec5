"""Names and numbers that are all there, but attached to the wrong things."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations, groupby, permutations
from typing import TypeAlias

from bicameral.base.messages import Message, Phrase
from bicameral.text.linter import vocabulary
from bicameral.text.linter.comparison import Comparison
from bicameral.text.linter.converses import is_person
from bicameral.text.linter.reading import Reading
from bicameral.text.linter.tokens import SPECIFIC, Kind, Token

SWAPPED = Phrase("linter.swapped", "“{one}” and “{other}” have changed places.")
MISPLACED = Phrase("linter.misplaced", "It says of “{one}” what the evidence says of “{other}”.")
ROLE = Phrase("linter.role", "It changes who did what: {name}.")

# Weighted features of a token's surroundings: (neighbour's concept or "", how it relates).
Context: TypeAlias = dict[tuple[str, str], float]

_WINDOW = 5
_SWAP_MARGIN = 0.45
_MISPLACED_MARGIN = 1.2
_ACTORS = ("subject", "topic")
_ACTED_ON = ("object", "recipient", "giver")
_OTHER_END = {"from": "to", "to": "from"}
_AND = ("and", "or", "&", "와", "과", "랑", "이랑", "하고", "및")
_WITHIN_LIST = (",", "·", "the", "my", "their", "이", "씨", "님")


def misplaced_specifics(pair: Comparison) -> Iterator[Message]:
    """Each specific should fit its own surroundings in the evidence better than a rival's."""
    originals: dict[str, list[Context]] = defaultdict(list)
    for token in pair.evidence.tokens:
        if token.kind is not Kind.GRAMMAR:
            context = _context(token, pair.evidence)
            if context not in originals[_label(token)]:
                originals[_label(token)].append(context)
    tokens = [t for t in pair.rewrite.tokens if _class_of(t) and _label(t) in originals]
    contexts = {token: _context(token, pair.rewrite) for token in tokens}
    peers = _listed_together(pair.evidence) | _listed_together(pair.rewrite)

    def gain(token: Token, rival: Token) -> float:
        ignored = (_label(token), _label(rival))
        own, rivals = (
            max(_likeness(contexts[token], original, ignored) for original in originals[label])
            for label in ignored
        )
        return rivals - own

    for one, other in combinations(tokens, 2):
        labels = frozenset([_label(one), _label(other)])
        if _class_of(one) != _class_of(other) or len(labels) == 1 or labels in peers:
            continue
        if is_person(one) and (pair.retold or ("user" in labels and not _meet(labels, pair))):
            continue
        gains = gain(one, other), gain(other, one)
        if min(gains) > 0 and sum(gains) > _SWAP_MARGIN:
            yield SWAPPED(one=one.text, other=other.text)
            return
        apart = one.clause != other.clause and one.kind in SPECIFIC and other.kind in SPECIFIC
        if apart and max(gains) > _MISPLACED_MARGIN:
            wrong, right = (one, other) if gains[0] > gains[1] else (other, one)
            yield MISPLACED(one=wrong.text, other=right.text)
            return


def crossed_subjects(pair: Comparison) -> Iterator[Message]:
    """Two clauses open as two of the evidence do, and each goes on as the other did."""
    originals, copies = _by_opening(pair.evidence), _by_opening(pair.rewrite)
    for one, other in combinations(sorted(originals.keys() & copies.keys()), 2):
        of_one, of_other = originals[one] - originals[other], originals[other] - originals[one]
        is_crossed = copies[one] & of_other and copies[other] & of_one
        if is_crossed and not (copies[one] & of_one or copies[other] & of_other):
            words = (next(t for t in pair.rewrite.tokens if _label(t) == n) for n in (one, other))
            yield SWAPPED(one=next(words).text, other=next(words).text)


def edited_copies(pair: Comparison) -> Iterator[Message]:
    """A sentence copied from the evidence but for one specific, however well that one fits."""
    originals = [_skeleton(sentence) for sentence in pair.evidence.sentences]
    for copy in map(_skeleton, pair.rewrite.sentences):
        differences = [
            [(new, old) for new, old in zip(copy, original, strict=True) if new.key != old.key]
            for original in originals
            if len(original) == len(copy) > 1
        ]
        for changes in differences if all(differences) else ():
            new, old = changes[0]
            if len(changes) == 1 and _displaces(new, old):
                yield MISPLACED(one=new.text, other=old.text)


def reversed_roles(pair: Comparison) -> Iterator[Message]:
    """Someone who did a thing in the evidence has it done to them, or the reverse."""
    before = _parts_played(pair.evidence)
    for (name, verb), acts in _parts_played(pair.rewrite).items():
        if (name, verb) in before and acts.isdisjoint(before[name, verb]):
            yield ROLE(name=pair.rewrite.with_sense([name])[0].text)


def reversed_directions(pair: Comparison) -> Iterator[Message]:
    """In "from A to B", neither end may have been the other end in the evidence."""
    for clause in pair.rewrite.clauses:
        ends = [token for token in clause if token.kind in SPECIFIC and token.role in _OTHER_END]
        for one, other in permutations(ends, 2):
            roles = {token.role for token in pair.evidence.matches(one)}
            if one.kind is other.kind and roles == {other.role} == {_OTHER_END[one.role]}:
                yield SWAPPED(one=one.text, other=other.text)


def _by_opening(reading: Reading) -> dict[str, set[str]]:
    """For each word that opens a clause, the content that follows it."""
    said = defaultdict(set)
    for clause in reading.clauses:
        if words := [_label(t) for t in clause if t.is_content or t.kind is Kind.USER]:
            said[words[0]].update(words[1:])
    return said


def _displaces(new: Token, old: Token) -> bool:
    if new.kind is old.kind:
        is_same = new.senses & old.senses or (new.word and new.word == old.word)
        return new.kind in SPECIFIC and not is_same
    if new.word and new.word == old.word:
        return False
    return (
        Kind.NAME in (new.kind, old.kind) and new.form not in old.form and old.form not in new.form
    )


def _meet(labels: frozenset[str], pair: Comparison) -> bool:
    """Whether one sentence of the evidence has both. The user often goes unsaid."""
    return any(labels <= set(map(_label, sentence)) for sentence in pair.evidence.sentences)


def _parts_played(reading: Reading) -> dict[tuple[str, str], set[bool]]:
    """For each person and verb, whether the person is the one who acts."""
    parts = defaultdict(set)
    for clause in reading.clauses:
        for at, token in enumerate(clause):
            if is_person(token) and token.kind is not Kind.GRAMMAR:
                find = _korean_part if token.tag else _english_part
                for verb, acts in find(clause, at):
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
    if verbs and role in _ACTORS + _ACTED_ON and not (is_passive and verbs[0].form != "받다"):
        yield verbs[0], role in _ACTORS


def _english_part(clause: list[Token], at: int) -> Iterator[tuple[Token, bool]]:
    """Only a word right beside the name, with nothing between, is taken for its verb."""
    if clause[at].role in ("passive", "by"):
        by = next((n for n, token in enumerate(clause) if token.form == "by"), 0)
        if by and clause[by - 1].past:
            yield clause[by - 1], clause[at].role == "by"
        return
    if clause[at].role in _OTHER_END:
        yield from ((token, False) for token in clause[:at] if token.past and token.is_meaningful)
        return
    words = [token for token in clause if token.form not in ("the", "my", "has", "had", "will")]
    at = words.index(clause[at]) if clause[at] in words else len(words)
    earlier, later = words[max(0, at - 1) : at], words[at + 1 : at + 2]
    if any(token.form == "'s" for token in later):
        return
    for neighbours, acts in (later, True), (earlier, False):
        for word in neighbours:
            is_verb = word.past or word.form.endswith("s") or not acts
            if word.kind in (Kind.WORD, Kind.LIGHT) and is_verb and not _class_of(word):
                yield word, acts


def _class_of(token: Token) -> str:
    """Tokens of one class can be mistaken for one another."""
    if is_person(token) and token.kind is not Kind.GRAMMAR:
        return "person"
    if token.kind in SPECIFIC:
        return "" if token.optional and not token.unit else token.kind.name
    family = vocabulary.family(token.key) if token.kind is Kind.WORD else None
    if not family and token.kind is Kind.WORD and token.role in ("subject", "complement"):
        return "person"  # perhaps: many Korean names are everyday nouns
    return family.name if family and family.name != "deeds" else ""


def _label(token: Token) -> str:
    return token.key if token.kind is Kind.NAME else vocabulary.concept(token.key)


def _skeleton(sentence: list[Token]) -> list[Token]:
    """The content, with one token for each Korean word however Kiwi cut it."""
    words = groupby(sentence, key=lambda t: t.word if t.word and t.tag[0] != "J" else t.position)
    pieces = ([token for token in word if token.is_meaningful] for _, word in words)
    return [max(word, key=lambda token: token.kind in SPECIFIC) for word in pieces if word]


def _context(token: Token, reading: Reading) -> Context:
    words = [word for word in reading.sentences[token.sentence] if word.kind is not Kind.GRAMMAR]
    at = words.index(token)
    context: Context = {}
    for step in -1, 1:
        for distance, word in enumerate(words[at::step][1 : _WINDOW + 1], start=1):
            weight = 0.6 ** abs(word.clause - token.clause) / distance**0.7
            features = {(_label(word), "near"): weight}
            # Korean marks roles with particles, and its word order is free.
            if (
                not token.tag
                and word.clause == token.clause
                and token.role not in ("by", "passive")
            ):
                features[_label(word), "after" if step > 0 else "before"] = weight / 2
            for feature, value in features.items():
                context[feature] = max(context.get(feature, 0), value)
    if token.role:
        context["", "subject" if token.role in _ACTORS else token.role] = 0.7
    if token.unit:
        context["", token.unit] = 1.0
    return context


def _likeness(one: Context, other: Context, ignored: tuple[str, str]) -> float:
    return sum(
        min(weight, other[feature])
        for feature, weight in one.items()
        if feature in other and feature[0] not in ignored
    )


def _listed_together(reading: Reading) -> set[frozenset[str]]:
    """Pairs whose order means nothing: "Tom and Ann", "my sister Ann", "Ann Lee"."""
    pairs: set[frozenset[str]] = set()
    for sentence in reading.sentences:
        run: list[Token] = []
        for token in sentence:
            if _class_of(token):
                if (
                    token.kind is Kind.NUMBER
                    and reading.tokens[token.position - 1].form not in _AND
                ):
                    run = []
                pairs |= {frozenset([_label(token), _label(other)]) for other in run}
                run.append(token)
            elif token.form not in _AND + _WITHIN_LIST or token.tag in ("JKS", "VCP"):
                run = []
    return pairs
